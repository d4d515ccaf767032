"""The messages of a code cell: the strings that a reader sees, and never cards or keys."""

import ast
import io
import json
import re
import tokenize
from collections.abc import Iterator
from string import Formatter

from book.contents import ROOT
from book.translation import Message, Say
from pokercalc.games.douniu import SPECIALS, TIES
from pokercalc.games.poker import USUAL_RANKING
from pokercalc.presets import PRESETS

KEYS = {
    *(*USUAL_RANKING, *SPECIALS, *TIES, *PRESETS, "joker", "random", "niu", "multipliers"),
    *("invalid", "missed", "strays", "black", "white", "color", "edgecolor", "hatch", "linewidth"),
    *(chapter.stem for chapter in ROOT.glob("notebooks/*-*.ipynb")),
}
"""Words that code reads. They are translated only where they are plainly a label."""
LABELLED = {"choose", "lemma", "overlap", "ladder", "deck_grid", "tree", "pictures", "facts"}
SETTINGS = {
    *("ace", "align", "aspect", "cmap", "color", "ha", "joker_value", "linestyle", "loc"),
    *("method", "origin", "small", "ties", "va", "value", "weight"),
}
"""Keyword arguments that take no reader's words."""
WORDLESS = {"ask", "getattr", "hlines", "imshow", "observe", "to_bytes", "unobserve", "vlines"}
"""Functions that take none."""
CARDS = re.compile(r"(?:(?:10|[2-9TJQKA])[shcdox?]?|jokers?|[\s+|,-])+|[shcd]+")
NOT_WORDS = re.compile(r"\\[A-Za-z]+|\{\d*\}|<[^>]*>|#[\da-f]{3,6}\b|\w*_\w*|\.ipynb")
LINK = re.compile(r"([a-z]+(?:-[a-z]+)*)#(.*)")
"""A chapter and one of its headings, from which a cell makes a link."""

Text = ast.Constant | ast.JoinedStr


def _template(node: Text) -> str:
    """An f-string's places are numbered, so that an edit of their code outdates nothing."""
    if isinstance(node, ast.Constant):
        return str(node.value)
    places = iter(range(len(node.values)))
    return "".join(
        re.sub("[{}]", r"\g<0>\g<0>", str(part.value))
        if isinstance(part, ast.Constant)
        else f"{{{next(places)}}}"
        for part in node.values
    )


def _is_message(text: str, label: bool) -> bool:
    if CARDS.fullmatch(text) or (text in KEYS and not label):
        return False
    link = LINK.fullmatch(text)
    return bool(re.search("[A-Za-z][a-z]", NOT_WORDS.sub(" ", link[2] if link else text)))


def _texts(node: ast.AST, label: bool = False) -> Iterator[tuple[Text, bool]]:
    """The outermost strings under a node, and whether each stands where only a label can."""
    match node:
        case ast.JoinedStr() | ast.Constant(value=str()):
            yield node, label
        case ast.keyword(arg=name) if name in SETTINGS:
            pass
        case ast.Raise():
            pass
        case ast.Assert(test=test):
            yield from _texts(test)
        case ast.Call(func=function, args=arguments, keywords=keywords):
            name = getattr(function, "id", None) or getattr(function, "attr", "")
            yield from _texts(function)
            given = [] if name in WORDLESS else [*arguments, *keywords]
            for place, argument in enumerate(given):
                yield from _texts(argument, name in LABELLED or (name, place) == ("case", 0))
        case _:
            holds_labels = label and isinstance(node, ast.Dict | ast.List | ast.keyword)
            for child in ast.iter_child_nodes(node):
                yield from _texts(child, holds_labels)


def _translate(node: Text, label: bool, say: Say) -> bool:
    """Change a string's node in place, and tell whether it changed."""
    english = _template(node)
    places = [it for it in getattr(node, "values", ()) if isinstance(it, ast.FormattedValue)]
    text = say(Message(english)) if _is_message(english, label) else english
    inner = [_translate(*found, say) for place in places for found in _texts(place.value)]
    if isinstance(node, ast.Constant):
        node.value = text
    else:
        node.values = []
        for words, number, _, _ in Formatter().parse(text):
            node.values += [ast.Constant(words), *([places[int(number)]] if number else [])]
    return text != english or any(inner)


def _strings(code: str, say: Say, explained: bool) -> str:
    tree, lines = ast.parse(code), code.encode().splitlines(keepends=True)
    functions = (it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef | ast.ClassDef))
    docstrings = [it.body[0].value for it in functions if isinstance(it.body[0], ast.Expr)]
    changes = []
    for node, label in sorted(_texts(tree), key=lambda it: (it[0].lineno, it[0].col_offset)):
        if (explained or node not in docstrings) and _translate(node, label, say):
            start = sum(map(len, lines[: node.lineno - 1])) + node.col_offset
            end = sum(map(len, lines[: (node.end_lineno or 0) - 1])) + (node.end_col_offset or 0)
            if isinstance(node, ast.JoinedStr):
                changes.append((start, end, ast.unparse(node)))
            else:
                literal = json.dumps(node.value, ensure_ascii=False)
                changes.append((start, end, f'""{literal}""' if node in docstrings else literal))
    written = bytearray(code.encode())  # Python counts columns in bytes.
    for start, end, text in reversed(changes):
        written[start:end] = text.encode()
    return written.decode()


def _comments(code: str, say: Say) -> str:
    lines = code.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        text = token.string.removeprefix("#").strip()
        if token.type == tokenize.COMMENT and not re.match("noqa|fmt:|type:|NBVAL", text):
            row, column = token.start
            lines[row - 1] = f"{lines[row - 1][:column]}# {say(Message(text))}"
    return "\n".join(lines)


def rewrite(code: str, say: Say, explained: bool = True) -> str:
    """The same code in other words, with its comments and docstrings too if it is `explained`."""
    code = _strings(code, say, explained)
    return _comments(code, say) if explained else code
