"""What each command takes, and its help."""

import argparse
from typing import Any

from pokercalc.asking.vocabulary import WORDS
from pokercalc.cli.commands import DEALING, RUN
from pokercalc.cli.terminal import Parser, Version
from pokercalc.games.douniu import SPECIALS
from pokercalc.games.options import (
    BANKER_OPTIONS,
    DECK_OPTIONS,
    OPTIONS,
    POKER_OPTIONS,
    read_integer,
)
from pokercalc.methods import METHODS
from pokercalc.presets import PRESETS
from pokercalc.results.table import FORMATS
from pokercalc.wording import N_, _, joined
from pokercalc.wording.language import LANGUAGES

_COMMANDS = {
    "table": N_("Count the hands of each category."),
    "hand": N_("Name one hand, and show the cards that play and, before the river, its outs."),
    "duel": N_("Count a Douniu player's deals against the banker."),
    "showdown": N_("Count how often each player wins."),
    "ask": N_("Count your own question about a hand of 1 to 13 cards, and show the working."),
}
# Each argument's placeholder and meaning. One with no placeholder is a switch.
_ARGUMENTS = {
    "game": ("GAME", N_("one of {games}")),
    "hand": ("CARDS", N_('such as "As 10h 3d 3c 7s"')),
    "hands": ("HAND", N_("each player's cards, a range such as QQ+,AKs, or random")),
    "question": ("QUESTION", N_('such as "aces >= 1 and Kh"; the words are {words}')),
    "given": ("QUESTION", N_("count only among the hands that fit this; may be repeated")),
    **{
        name: (one.placeholder or "|".join(one.choices), one.meaning)
        for name, one in OPTIONS.items()
    },
    "known": ("CARDS", N_('cards that the hand holds, such as "As 10h"; may be repeated')),
    "dead": ("CARDS", N_("cards that are out of the deck; may be repeated")),
    "board": ("CARDS", N_("the flop, turn and river, so far as they are dealt; may be repeated")),
    "samples": ("N", N_("estimate from this many random deals, and do not count them all")),
    "seed": ("S", N_("the same seed gives the same estimate (default: 0)")),
    "method": ("|".join(METHODS), N_("enumerate visits every hand; count, none (default: auto)")),
    "threads": ("T", N_("threads to work in (default: all cores)")),
    "pay": (
        "CATEGORY=N",
        N_("a winning category's multiplier, such as niu_niu=4; may be repeated"),
    ),
    "safe": ("", N_("write as text the numbers that a spreadsheet or JavaScript would alter")),
    "lang": (
        "|".join(LANGUAGES),
        N_("the language: English, or simplified or traditional Chinese"),
    ),
}
_RULES = [name for name in OPTIONS if name not in BANKER_OPTIONS]
_TAKEN = {
    "table": ("game", *_RULES, "known", "dead", "method", "threads", "safe"),
    "hand": ("game", "hand", *_RULES),
    "duel": ("game", *_RULES, "known", "dead", *BANKER_OPTIONS, "pay", "safe"),
    "showdown": ("game", "hands", *_RULES, "ties", "dead", *DEALING, "safe"),
    "ask": ("question", "given", "cards", *DECK_OPTIONS, "known", "dead", "safe"),
}
_NOT_IN_DUELS = ("decks", *POKER_OPTIONS)  # Read only to say why not.
_POSITIONAL = {"game": None, "hand": "+", "hands": "+", "question": "+"}
_REPEATED = ("wild", "known", "dead", "board", "pay", "given")
_EXAMPLES = (
    "table holdem",
    'table holdem --known "As Ks" --dead "2s 7h"',
    "table five-card --jokers 1 --format markdown",
    "table 斗牛 --jokers 2 --joker-value wild --specials 五花牛,bomb --triple-niu",
    'hand holdem "As Ac 6c 6s 3s 3d Qd"',
    'hand douniu-plain "J Q A 10 3" --format json',
    "duel douniu --ties banker",
    'duel douniu --known "Ks Qh Td 9c" --commission 5% --pay niu_7=2',
    "showdown holdem AhQh TT+,AQs+ --board Qd7h2h",
    "showdown omaha AsAhKsKh random random --samples 100000 --seed 1",
    'ask "aces == 2 and hearts == 3"',
    'ask "aces >= 2" --cards 13 --given As',
)


def build_parser() -> argparse.ArgumentParser:
    """The command's arguments. Their values are left for the package to judge, in its own words."""
    about = _("Exact counts of poker and Douniu hands.")
    parser = Parser("pokercalc", description=about, epilog=_examples(""))
    parser.add_argument("--version", action=Version, nargs=0, help=_("show the version and exit"))
    _add(parser, "lang")
    commands = parser.add_subparsers(title=_("commands"), dest="command", required=True)
    for name, job in _COMMANDS.items():
        sub = commands.add_parser(name, help=_(job), description=_(job), epilog=_examples(name))
        formats = list(FORMATS) if name == "table" else ["text", "json"]
        sub.set_defaults(run=RUN[name], formats=formats, method="auto")
        for argument in _TAKEN[name]:
            _add(sub, argument, hidden=name == "duel" and argument in _NOT_IN_DUELS)
        sub.add_argument(
            "--format", default="text", metavar="|".join(formats), help=_("how to print")
        )
        _add(sub, "lang")
    return parser


def _examples(command: str) -> str:
    lines = (f"pokercalc {example}" for example in _EXAMPLES if example.startswith(command))
    return "\n  ".join([_("examples:"), *lines])


def _add(parser: argparse.ArgumentParser, name: str, hidden: bool = False) -> None:
    metavar, meaning = _ARGUMENTS[name]
    meaning = _(meaning, games=joined(PRESETS), specials=joined(SPECIALS), words=joined(WORDS))
    if name in _POSITIONAL:
        parser.add_argument(name, nargs=_POSITIONAL[name], metavar=metavar, help=meaning)
        return
    settings: dict[str, Any]
    settings = {"metavar": metavar} if metavar else {"action": "store_const", "const": "true"}
    if name in _REPEATED:
        settings |= {"action": "append", "default": []}
    if name in ("threads", "samples", "seed"):
        settings["type"] = read_integer
    option = "--" + name.replace("_", "-")
    parser.add_argument(option, help=argparse.SUPPRESS if hidden else meaning, **settings)
