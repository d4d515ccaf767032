"""The package's messages, and the two catalogs that are compiled from their translations."""

import ast
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import polib

from pokercalc.asking.vocabulary import GROUPS
from pokercalc.asking.working import NAMES
from pokercalc.categories import POKER
from pokercalc.games import POINTS, RANGES, SPECIALS
from pokercalc.presets import PRESETS
from traditional import to_traditional

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "pokercalc" / "locale" / "zh-Hans.po"
MARKS = {"_": 1, "N_": 1, "refusal": 1, "ngettext": 2}
"""The functions that mark a message, and how many of their arguments are its English."""
KEYS = (
    *(key.replace("_", " ").capitalize() for key in (*POKER, *SPECIALS, *POINTS)),
    *(word for word in GROUPS if word not in NAMES),
    *(f"--{name}" for name in (*RANGES, "cards", "plays", "hole", "threads", "samples")),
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
    "ambiguous option: %(option)s could match %(matches)s",
    "expected one argument",
    "ignored explicit argument %r",
)
"""What argparse says by itself. The command makes it speak through `_`."""


def literals(node: ast.expr) -> list[str]:
    """The texts that an argument may be: one, or each side of an `if`.

    >>> literals(ast.parse('"high" if gap > 0 else "low"', mode="eval").body)
    ['high', 'low']
    """
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [str(node.value)] if isinstance(node, ast.Constant) else []


def messages() -> Iterator[tuple[str | tuple[str, ...], str]]:
    """Each message of the package and of the pages' bridges, with its file.

    Babel's own reader misses a call inside an f-string, or inside another call.
    """
    yield from ((message, "pokercalc") for message in (*KEYS, *ARGPARSE))
    places = "pokercalc/**/*.py", "book/_ext/*_bridge.py", "book/_ext/*_bridge/*.py"
    for path in sorted(path for place in places for path in ROOT.glob(place)):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            marked = call.args[: MARKS.get(getattr(call.func, "id", ""), 0)]
            for forms in product(*map(literals, marked)) if marked else ():
                yield forms if len(forms) > 1 else forms[0], path.relative_to(ROOT).as_posix()


def compiled() -> dict[Path, bytes]:
    """What each .mo file must hold."""
    source = SOURCE.read_text(encoding="utf-8")
    traditional = polib.pofile(source)
    for entry in traditional:
        entry.msgstr = to_traditional(entry.msgstr)
        entry.msgstr_plural = {n: to_traditional(text) for n, text in entry.msgstr_plural.items()}
    traditional.metadata["Language"] = "zh_Hant"
    return {
        SOURCE.with_name("zh-Hans.mo"): polib.pofile(source).to_binary(),
        SOURCE.with_name("zh-Hant.mo"): traditional.to_binary(),
    }


def write() -> None:
    """Bring the compiled catalogs up to date."""
    for path, content in compiled().items():
        path.write_bytes(content)
