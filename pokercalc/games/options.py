"""A game's options, as the command, the calculator and the reference all list and read them."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pokercalc.games import Douniu, Game
from pokercalc.games.douniu import JOKER_VALUES, MULTIPLIERS, SMALL_RULES, SPECIALS, TIES
from pokercalc.wording import N_


def read_integer(text: str) -> Any:
    """A number; or else the text itself, which the rule's own check will refuse by name."""
    return int(text) if re.fullmatch(r"[+-]?\d{1,30}", text) else text


def read_keys(text: str) -> list[str]:
    return [key for key in re.findall(r"[^\s,、]+", text) if key != "none"]


def read_switch(text: str) -> object:
    return {"true": True, "false": False}.get(text, text)


class Option(NamedTuple):
    """How a value is written in the help, what it decides, and what reads it from text."""

    placeholder: str
    meaning: str
    read: Callable[[str], object] = str


DECK_OPTIONS = {
    "ranks": Option(
        "R",
        N_("ranks in the deck, 5 to 13; poker keeps the highest, Douniu the lowest"),
        read_integer,
    ),
    "suits": Option("S", N_("suits in the deck, 2 to 8"), read_integer),
    "decks": Option("D", N_("decks shuffled together, 1 to 8"), read_integer),
    "jokers": Option("J", N_("jokers added, 0 to 32; in poker they are wild"), read_integer),
}
POKER_OPTIONS = {
    "cards": Option("N", N_("cards in a hand, up to 13"), read_integer),
    "plays": Option("P", N_("how many of a poker hand's cards play, 2 to 7"), read_integer),
    "wild": Option("RANK", N_("a wild rank (poker only)")),
    "ace": Option("both|high", N_("whether a poker ace may also start the lowest run")),
    "ranking": Option(
        "CATEGORIES",
        N_("poker's categories, best first, such as flush,one_pair,high_card"),
        read_keys,
    ),
}
DOUNIU_OPTIONS = {
    "specials": Option(
        "CATEGORIES",
        N_(
            "Douniu's special hands, best first: none, or any of {specials}. "
            "Four faces is four of J, Q and K with a 10"
        ),
        read_keys,
    ),
    "joker_value": Option(
        "|".join(JOKER_VALUES), N_("a Douniu joker is a ten with no rank or suit, or is wild")
    ),
    "small": Option(
        "|".join(SMALL_RULES), N_("five small needs each card under 5, a sum up to 10, or both")
    ),
    "ace_high": Option("", N_("in Douniu, 10-J-Q-K-A is a run"), read_switch),
    "triple_niu": Option("", N_("in Douniu, three cards of one rank make a niu"), read_switch),
    "tens_are_faces": Option("", N_("in Douniu, tens count towards five faces"), read_switch),
}
BANKER_OPTIONS = {
    "ties": Option(
        "|".join(TIES),
        N_(
            "equal categories push (the default), or go to the banker, or to the high-card. "
            "by-rank first compares the rank of a bomb, full house or three of a kind. "
            "dou-dizhu is the article's: points push, runs compare their tops, and other special "
            "hands their groups, in the order 3 to K, A, 2"
        ),
    ),
    "commission": Option("C", N_("the banker's share of winnings, such as 0.05 or 1/20")),
}
OPTIONS = DECK_OPTIONS | POKER_OPTIONS | DOUNIU_OPTIONS | BANKER_OPTIONS
UNPAID = [key for key in SPECIALS if key not in MULTIPLIERS]
"""The special hands that have no usual multiplier."""


def with_options(game: Game, typed: Mapping[str, str]) -> Game:
    """The game, varied by those of the texts that are options. The `UNPAID` hands are paid 1."""
    rules = {name: OPTIONS[name].read(text) for name, text in typed.items() if name in OPTIONS}
    if isinstance(game, Douniu):
        rules["multipliers"] = dict.fromkeys(UNPAID, 1)
    return game.vary(**rules)
