"""The messages of Markdown: each paragraph, heading, table row and formula that has words."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from book.translation import Message, Say
from pokercalc.wording.regional import in_c_notation, with_myriads

MARKDOWN = MarkdownIt().enable("table").use(dollarmath_plugin)
WORDS_IN_FORMULA = re.compile(r"\\text\{[^{}]*\}")
NOT_WORDS = re.compile(r"\$[^$]*\$|`[^`]*`|\]\([^)]*\)|<[^>]*>|&\w+;")
CODE_SPAN = re.compile(r"(`[^`\n]+`)")
EXERCISE = re.compile(r"(\*\*\d+\. )(Easy\.|Medium\.|Hard\.)(\*\*\s*)")
TITLE = re.compile(r"(\*\*[^*\n]+\*\*)\n")
TERM = re.compile(r"\| \[(.*)\](\(\S*\)) \| (\S*[^ -~]\S*) \| (\S*[^ -~]\S*) \| (.*) \|")
"""A row of the glossary: the English, its link, the two Chinese columns and the meaning."""


def _said(text: str, say: Say) -> str:
    words = NOT_WORDS.sub(" ", text) + "".join(WORDS_IN_FORMULA.findall(text))
    if not re.search("[A-Za-z][a-z]", words):
        return text
    return say(Message(" ".join(text.split()), "markdown"))


def _paragraph(text: str, say: Say) -> str:
    """An exercise's level and a fold's title are messages of their own."""
    if head := EXERCISE.match(text):
        return head[1] + _said(head[2], say) + head[3] + _said(text[head.end() :], say)
    if title := TITLE.match(text):
        return _said(title[1], say) + "\n" + _said(text[title.end() :], say)
    return _said(text, say)


def _row(row: str, say: Say) -> str:
    """The glossary has its terms in Chinese already: they move to the front."""
    if term := TERM.fullmatch(row):
        english, link, simplified, traditional, meaning = term.groups()
        kept = (
            f'<span lang="zh-Hans">{simplified}</span>',
            f'<span lang="zh-Hant">{traditional}</span>',
        )
        names = f'[{kept[0]}]{link} | [{kept[1]}]{link} | <span lang="en">{english}</span>'
        return f"| {names} | {_said(meaning, say)} |"
    return _said(row, say)


def _changes(lines: list[str], say: Say) -> Iterator[tuple[int, int, str]]:
    """Runs of lines, and what replaces each."""
    tokens = MARKDOWN.parse("\n".join(lines))
    for token, inner in zip(tokens, [*tokens[1:], *tokens[-1:]], strict=True):
        start, end = token.map or (0, 0)
        if token.type in ("paragraph_open", "heading_open"):
            marker = lines[start][: lines[start].rindex(inner.content.split("\n")[0].strip())]
            yield start, end, marker + _paragraph(inner.content, say)
        elif token.type == "tr_open":
            yield start, end, _row(lines[start], say)
        elif token.type == "math_block" and WORDS_IN_FORMULA.search(token.content):
            yield start, end, lines[start].partition("$$")[0] + _said(f"$${token.content}$$", say)
        elif token.type == "fence" and token.info == "{hands}":
            for place in range(start + 1, end - 1):
                cards, colon, caption = lines[place].partition(": ")
                yield place, place + 1, cards + colon + _said(caption, say)


def rewrite(markdown: str, say: Say) -> str:
    """The same Markdown in other words."""
    lines = markdown.split("\n")
    for start, end, text in reversed(list(_changes(lines, say))):
        lines[start:end] = [text]
    return "\n".join(lines)


def in_chinese_style(markdown: str, seen: set[int]) -> str:
    """Formulas get the C notation, and paragraphs 万 or 亿 beside each number not yet `seen`."""
    lines = markdown.split("\n")
    for token in MARKDOWN.parse(markdown):
        if token.type == "paragraph_open" and token.map:
            rows = slice(*token.map)
            lines[rows] = with_myriads("\n".join(lines[rows]), seen, "zh-Hans").split("\n")
    parts = CODE_SPAN.split("\n".join(lines))
    parts[::2] = [in_c_notation(part, "zh-Hans") for part in parts[::2]]
    return "".join(parts)


def headings(markdown: str) -> list[str]:
    """The text of each heading."""
    tokens = MARKDOWN.parse(markdown)
    return [tokens[i + 1].content for i, it in enumerate(tokens) if it.type == "heading_open"]
