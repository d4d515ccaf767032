"""A game's options, as the command, the calculator and the reference all list and read them."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from pokercalc.games import Douniu
from pokercalc.games.base import BaseGame
from pokercalc.games.douniu import JOKER_VALUES, MULTIPLIERS, SMALL_RULES, SPECIALS, TIES
from pokercalc.games.poker import ACE_RULES
from pokercalc.wording import N_

_Game = TypeVar("_Game", bound=BaseGame)


def read_integer(text: str) -> Any:
    """A number; or else the text itself, which the rule's own check will refuse by name."""
    return int(text) if re.fullmatch(r"[+-]?\d{1,30}", text) else text


def read_keys(text: str) -> list[str]:
    return [key for key in re.findall(r"[^\s,、]+", text) if key != "none"]


def read_switch(text: str) -> object:
    return {"true": True, "false": False}.get(text, text)


class Option(NamedTuple):
    """What an option decides, and what reads it from text. The help shows its `placeholder`."""

    meaning: str
    placeholder: str = ""
    read: Callable[[str], object] = str
    choices: tuple[str, ...] = ()


_RANKS = N_("ranks in the deck, 5 to 13; poker keeps the highest, Douniu the lowest")
_RANKING = N_("poker's categories, best first, such as flush,one_pair,high_card")
_SPECIALS = N_(
    "Douniu's special hands, best first: none, or any of {specials}. "
    "Four faces is four of J, Q and K with a 10"
)
_JOKER = N_("a Douniu joker is a ten with no rank or suit, or is wild")
_SMALL = N_("five small needs each card under 5, a sum up to 10, or both")
_TIES = N_(
    "equal categories push (the default), or go to the banker, or to the high-card. "
    "by-rank first compares the rank of a bomb, full house or three of a kind. "
    "dou-dizhu is the article's: points push, runs compare their tops, and other special "
    "hands their groups, in the order 3 to K, A, 2"
)

DECK_OPTIONS = {
    "ranks": Option(_RANKS, "R", read_integer),
    "suits": Option(N_("suits in the deck, 2 to 8"), "S", read_integer),
    "decks": Option(N_("decks shuffled together, 1 to 8"), "D", read_integer),
    "jokers": Option(N_("jokers added, 0 to 32; in poker they are wild"), "J", read_integer),
}
POKER_OPTIONS = {
    "cards": Option(N_("cards in a hand, up to 13"), "N", read_integer),
    "plays": Option(N_("how many of a poker hand's cards play, 2 to 7"), "P", read_integer),
    "wild": Option(N_("a wild rank (poker only)"), "RANK"),
    "ace": Option(N_("whether a poker ace may also start the lowest run"), choices=ACE_RULES),
    "ranking": Option(_RANKING, "CATEGORIES", read_keys),
}
DOUNIU_OPTIONS = {
    "specials": Option(_SPECIALS, "CATEGORIES", read_keys, SPECIALS),
    "joker_value": Option(_JOKER, choices=JOKER_VALUES),
    "small": Option(_SMALL, choices=SMALL_RULES),
    "ace_high": Option(N_("in Douniu, 10-J-Q-K-A is a run"), read=read_switch),
    "triple_niu": Option(N_("in Douniu, three cards of one rank make a niu"), read=read_switch),
    "tens_are_faces": Option(N_("in Douniu, tens count towards five faces"), read=read_switch),
}
BANKER_OPTIONS = {
    "ties": Option(_TIES, choices=TIES),
    "commission": Option(N_("the banker's share of winnings, such as 0.05 or 1/20"), "C"),
}
OPTIONS = DECK_OPTIONS | POKER_OPTIONS | DOUNIU_OPTIONS | BANKER_OPTIONS
UNPAID = [key for key in SPECIALS if key not in MULTIPLIERS]
"""The special hands that have no usual multiplier."""


def with_options(game: _Game, typed: Mapping[str, str]) -> _Game:
    """The game, varied by those of the texts that are options. The `UNPAID` hands are paid 1."""
    rules = {name: OPTIONS[name].read(text) for name, text in typed.items() if name in OPTIONS}
    if isinstance(game, Douniu):
        rules["multipliers"] = dict.fromkeys(UNPAID, 1)
    return game.vary(**rules)
