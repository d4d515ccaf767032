"""Find the messages that each catalog must translate: the package's, the site's and a page's."""

import ast
import json
import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from jinja2 import Environment
from jinja2.ext import extract_from_ast

from book import contents
from book.contents import ROOT, STATIC, source_of
from book.translation import SITE_CATALOG, THEME, Message, Say, pages
from pokercalc.asking.kinds import GROUPS, NAMES
from pokercalc.asking.meanings import MEANINGS
from pokercalc.games import POINTS
from pokercalc.games.categories import POKER_CATEGORIES
from pokercalc.games.deck import DECK_NUMBERS
from pokercalc.games.douniu import SPECIALS
from pokercalc.presets import PRESETS

PACKAGE_CATALOG = ROOT / "pokercalc" / "locale" / "zh-Hans.po"
MARKS = {"_": 1, "N_": 1, "refusal": 1, "too_large": 1, "ngettext": 2}
"""The functions that mark a message, and how many of their arguments are its English."""
KEYS = (
    *(key.replace("_", " ").capitalize() for key in (*POKER_CATEGORIES, *SPECIALS, *POINTS)),
    *(word for word in GROUPS if word not in NAMES),
    *(
        f"--{name}"
        for name in (
            *DECK_NUMBERS,
            "cards",
            "plays",
            "hole",
            "hands",
            "replace",
            "threads",
            "samples",
        )
    ),
    *(
        meaning.words
        for meaning in MEANINGS.values()
        if re.search("[a-z]", re.sub("{.*?}", "", meaning.words))
    ),
    "{amount} {things}",
    "{amount} {thing}",
    *(kind + s for kind in ("suit", "rank", "colour", "card", "hand") for s in ("", "s")),
    *PRESETS,
    "random",
)
"""What the package looks up by key: categories, groups of cards, settings, games and a hand."""
ARGPARSE = (
    "usage: ",
    "options",
    "positional arguments",
    "show this help message and exit",
    "the following arguments are required: %s",
    "argument %(argument_name)s: %(message)s",
    "invalid choice: %(value)r (choose from %(choices)s)",
    "invalid choice: %(value)r, maybe you meant %(closest)r? (choose from %(choices)s)",
    "ambiguous option: %(option)s could match %(matches)s",
    "expected one argument",
    "ignored explicit argument %r",
)
"""What argparse says by itself. The command makes it speak through `_`."""
LITERAL = r'"(?:[^"\\\n]|\\.)*"|`[^`]*`'
SCRIPT = re.compile(rf"//.*|/\*[\s\S]*?\*/|(?P<text>(?:{LITERAL})(?:\s*\+\s*(?:{LITERAL}))*)")


def literals(node: ast.expr) -> list[str]:
    """The texts that an argument may be: one, or each side of an `if`."""
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [str(node.value)] if isinstance(node, ast.Constant) else []


def _in_python(*patterns: str) -> Iterator[Message]:
    """Babel's own reader misses a call inside an f-string, or inside another call."""
    for path in sorted(path for pattern in patterns for path in ROOT.glob(pattern)):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            marked = call.args[: MARKS.get(getattr(call.func, "id", ""), 0)]
            for text, *plural in product(*map(literals, marked)) if marked else ():
                yield Message(text, plural="".join(plural))


def rewrite_script(script: str, say: Say) -> str:
    """A messages.js in other words. Strings that are joined by + are one message."""

    def said(found: re.Match[str]) -> str:
        pieces = re.findall(LITERAL, found["text"] or "")
        english = "".join(json.loads(it) if it[0] == '"' else it[1:-1] for it in pieces)
        if not english or english.endswith(".js"):
            return found[0]
        text = say(Message(english))
        return f"`{text}`" if "${" in text else json.dumps(text, ensure_ascii=False)

    return SCRIPT.sub(said, script)


def _of_the_site() -> list[Message]:
    found = [Message(text) for text in (*contents.parts(), *THEME) if text]
    for page in contents.pages():
        found += [it for it in pages.messages(source_of(page)) if pages.COMMON.match(it.text)]
    found += _in_python("book/extension/*.py", "book/translation/*.py", "tools/*.py")
    for path in sorted(ROOT.glob("book/extension/templates/*.html")):
        template = Environment().parse(path.read_text(encoding="utf-8"))
        for _, _, text in extract_from_ast(template, ("_",), babel_style=False):
            found.append(Message(str(text[0] if isinstance(text, tuple) else text)))

    def note(message: Message) -> str:
        found.append(message)
        return message.text

    for path in sorted((ROOT / STATIC).rglob("messages.js")):
        rewrite_script(path.read_text(encoding="utf-8"), note)
    return found


def wanted(catalog: Path) -> list[Message]:
    """The messages that a catalog must translate, each once."""
    if catalog == SITE_CATALOG:
        found = _of_the_site()
    elif catalog == PACKAGE_CATALOG:
        found = [Message(text) for text in (*KEYS, *ARGPARSE)]
        found += _in_python("pokercalc/**/*.py", "book/browser/**/*.py")
    else:
        (page,) = (page for page in pages.translated() if pages.catalog(page) == catalog)
        found = [it for it in pages.messages(source_of(page)) if not pages.COMMON.match(it.text)]
    return list({message.text: message for message in found}.values())
