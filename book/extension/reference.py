"""The sections of the reference page that are written from the code."""

import argparse
import inspect
from collections import Counter
from collections.abc import Iterable
from types import ModuleType

import pokercalc
from pokercalc import auditing, checking, display, duels, limits, showdowns
from pokercalc.cli import build_parser
from pokercalc.display import grid, markup
from pokercalc.games import Game
from pokercalc.games.deck import DECK_NUMBERS, MOST_IN_HAND
from pokercalc.games.douniu import SPECIALS
from pokercalc.games.options import BANKER_OPTIONS, DOUNIU_OPTIONS
from pokercalc.presets import PRESETS
from pokercalc.wording import _, bracketed, escape_markdown, joined

HELPERS = (auditing, checking, duels, showdowns)
"""The parts that document names of their own, beside `pokercalc` and `pokercalc.display`."""
# A public name goes under the heading of the module that defines it.
HEADINGS = {
    "Games and cards": ("games.poker", "games.douniu", "games.categories", "cards", "scoring"),
    "Counting": ("tabulating", "enumeration", "results", "asking", "duels", "showdowns"),
    "Derivations and checks": ("notation", "checking"),
    "Your own events and recipes": ("games.events", "selecting", "auditing"),
}


def _autodoc(module: ModuleType, names: Iterable[str]) -> str:
    lines = []
    for name in names:
        if inspect.isclass(getattr(module, name)):
            lines += [f".. autoclass:: {module.__name__}.{name}", "   :members:"]
            lines += ["   :inherited-members: Mapping, tuple, BaseException", ""]
        else:
            lines += [f".. autofunction:: {module.__name__}.{name}", ""]
    return "\n".join(["```{eval-rst}", *lines, "```"])


def _callables(module: ModuleType) -> list[str]:
    things = {name: getattr(module, name) for name in module.__all__}
    return [name for name, it in things.items() if inspect.isclass(it) or inspect.isroutine(it)]


def package() -> str:
    """Every function and class of `pokercalc.__all__`."""
    groups: dict[str, list[str]] = {heading: [] for heading in HEADINGS}
    for name in _callables(pokercalc):
        home = getattr(pokercalc, name).__module__.removeprefix("pokercalc.")
        fitting = (heading for heading, homes in HEADINGS.items() if home.startswith(homes))
        groups.setdefault(next(fitting, "Others"), []).append(name)
    return "\n\n".join(
        f"### {heading}\n\n{_autodoc(pokercalc, names)}" for heading, names in groups.items()
    )


def pictures() -> str:
    """Every function and class of `pokercalc.display`."""
    return _autodoc(display, _callables(display))


def helpers() -> str:
    """What the `HELPERS` offer beside the names that `pokercalc` has."""
    return "\n\n".join(
        _autodoc(module, (name for name in _callables(module) if name not in pokercalc.__all__))
        for module in HELPERS
    )


def presets() -> str:
    """A row for each named game, and then their categories."""
    values = {name: getattr(pokercalc, name) for name in pokercalc.__all__}
    in_python = {value: name for name, value in values.items() if isinstance(value, Game)}
    rows = [
        (f"`{name}`", f"`{in_python[game]}`", str(game.cards), str(len(game.deck)))
        for name, game in PRESETS.items()
    ]
    orders: dict[tuple[str, ...], list[str]] = {}
    for name, game in PRESETS.items():
        orders.setdefault(game.categories, []).append(name)
    return "\n\n".join(
        [
            markdown_table(("Command", "Python", "Hand", "Deck"), rows),
            *(f"{_as_code(names)}\n: {_as_code(keys)}" for keys, names in orders.items()),
        ]
    )


def markdown_table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    return grid([*header], [[*map(markup, row)] for row in rows]).markdown or ""


def _as_code(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def _arguments(parser: argparse.ArgumentParser) -> dict[str, str]:
    """Each argument's entry, and its name."""
    entries = {}
    for action in parser._actions:
        if action.dest != "help" and action.help != argparse.SUPPRESS:
            usage = " ".join([*action.option_strings, str(action.metavar or "")]).strip()
            meaning = escape_markdown((action.help or "") % vars(action))
            entries[f"`{usage}`\n: {meaning}"] = usage.split()[0]
    return entries


def command() -> str:
    """Each subcommand's examples and own arguments, and then those that several share."""
    # argparse offers no public way to walk a parser.
    (commands,) = (a for a in build_parser()._actions if isinstance(a, argparse._SubParsersAction))
    arguments = {parser: _arguments(parser) for parser in commands.choices.values()}
    uses = Counter(entry for entries in arguments.values() for entry in entries)
    shared = [entry for entry in uses if uses[entry] > 1]
    sections = []
    for parser, entries in arguments.items():
        sections += [f"### {parser.prog}", parser.description]
        if parser.epilog:
            examples = "\n".join(line.strip() for line in parser.epilog.splitlines()[1:])
            sections.append(f"```sh\n{examples}\n```")
        sections += [entry for entry in entries if entry not in shared]
        names = _as_code(name for entry, name in entries.items() if entry in shared)
        sections.append(f"[Shared arguments](#Shared-arguments): {names}.")
    return "\n\n".join([*sections, "### Shared arguments", *shared])


def house_rules() -> str:
    """The options of a game of Douniu, by their names in Python."""
    entries = []
    for name, option in (DOUNIU_OPTIONS | BANKER_OPTIONS).items():
        meaning = escape_markdown(_(option.meaning, specials=joined(SPECIALS)))
        values = "" if option.placeholder else _as_code(f'"{one}"' for one in option.choices)
        entries.append(f"{bracketed(f'`{name}`', values)}\n: {meaning}")
    return "\n\n".join(entries)


def stated_limits() -> str:
    """The range of each number that makes a deck, and the limits on the size of a job."""
    ranges = {"cards in a poker hand, when five play": (5, MOST_IN_HAND), **DECK_NUMBERS}
    rows = [(what.capitalize(), f"{least} to {most}") for what, (least, most) in ranges.items()]
    rows += [(what, f"{most:,}") for what, most in limits.STATED.items()]
    return markdown_table(("What", "Limit"), rows)
