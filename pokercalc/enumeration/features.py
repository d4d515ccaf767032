"""The rules as tables: what the ranks of a hand make, and what one of its suits makes.

A set of categories is a bit set: bit `i` stands for `game.categories[i]`. A hand contains what its
ranks make and what each of its suits makes, so its category is the lowest bit of their union.

Ranks are *packed*: four bits count the cards of each rank, and four more the wild cards. A suit is
a *word*: a bit for each rank that it holds, then its number of cards, then the hand's wild cards.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pokercalc import rules
from pokercalc.cards import JOKER, Card
from pokercalc.games import Douniu, Game
from pokercalc.games.categories import Line
from pokercalc.scoring import douniu

Integers = NDArray[np.integer[Any]]
WILD = 13
"""The rank given to every joker and wild card, above all the others."""
MASKS = 1 << 13
"""How many sets of ranks there are."""
ONE_CARD, ONE_WILD = MASKS, 16 * MASKS
"""What one more card of a suit, and one more wild card, add to the suit's word."""


def rank_of(game: Game, card: Card) -> int:
    """A card's rank as a number from 0."""
    return WILD if card.rank in (JOKER, game.wild) else game.rank_order.index(card.rank)


def unpack(game: Game, packed: int) -> str:
    """The ranks of the cards that are not wild, lowest first: 0x3011 is "23555"."""
    sizes = zip(game.rank_order, reversed(f"{packed:x}"), strict=False)
    return "".join([rank * int(size, 16) for rank, size in sizes if size != "0"])


def copies(packed: Any, rank: int) -> Any:
    """How many cards of this rank the packed ranks have. They may be one number, or an array."""
    return (packed >> 4 * rank) & 15


def rank_set(packed: Integers) -> Integers:
    """A bit for each rank that is held."""
    return np.asarray(sum(np.minimum(copies(packed, rank), 1) << rank for rank in range(WILD)))


def shape_numbers(packed: Integers) -> Integers:
    """A number for each shape: four bits for how many ranks are held never, once, and so on."""
    return np.asarray(sum(1 << 4 * copies(packed, rank) for rank in range(WILD)))


def made_by_ranks(game: Game, packed: Integers) -> Integers:
    """The built-in categories that hands with these ranks contain, whatever their suits."""
    if isinstance(game, Douniu):
        # Ranks score alike on any number of suits, so a check's decks can share one memory.
        scorer = _scorer(game.vary(suits=4, decks=1))
        return np.array(list(map(scorer, packed.tolist())), np.int64)
    # The rules are asked about one example of each shape and reach. The shape gives the wild cards.
    reaches, reach_of = _reaches(game.rank_order, game.runs)
    kinds = shape_numbers(packed) * len(reaches) + reach_of[rank_set(packed)]
    _, examples, kind = np.unique(kinds, return_index=True, return_inverse=True)
    return np.array(list(map(_scorer(game), packed[examples].tolist())), np.int64)[kind]


@lru_cache(maxsize=8)
def _scorer(game: Game) -> Callable[[int], int]:
    """From packed ranks to the built-in categories that they make. It judges each list once."""

    def made(packed: int) -> int:
        ranks, jokers = unpack(game, packed), copies(packed, WILD)
        if isinstance(game, Douniu):
            return bit_set(game, douniu.can_make(game, [*ranks, *[JOKER] * jokers], one_suit=False))
        shape, hand = rules.shape_of(ranks), rules.reach(game, ranks)
        return bit_set(game, rules.contained(game, shape, jokers, hand, rules.Reach()))

    return cache(made)


def made_by_suit(game: Game, most_wilds: int) -> Integers:
    """The categories that one suit makes with the hand's wild cards, for every word."""
    reaches, reach_of = _reaches(game.rank_order, game.runs)
    made = np.zeros((most_wilds + 1, 16, len(reaches)), np.uint32)
    lines = [(one.key, one.test) for one in game.ranked if isinstance(one.test, Line)]
    for wilds, (kind, runs) in product(range(most_wilds + 1), enumerate(reaches)):
        # Fewer cards than play make nothing, and more make no more.
        suit = rules.Reach(game.plays, *runs)
        keys = (
            key
            for key, test in lines
            if test.suited and rules.passes(test, game.plays, (), wilds, suit, suit)
        )
        made[wilds, max(game.plays - wilds, 0) :, kind] = bit_set(game, keys)
    return made.take(reach_of, axis=2).ravel()


@lru_cache(maxsize=64)
def _reaches(rank_order: str, runs: tuple[str, ...]) -> tuple[list[tuple[int, int]], Integers]:
    """The different pairs of runs that a `Reach` can have, and which each set of ranks has."""
    wanted = np.array([sum(1 << rank_order.index(rank) for rank in run) for run in runs] or [0])
    of_each_run = np.bitwise_count(wanted[:, None] & np.arange(MASKS))
    found, reach_of = np.unique(8 * of_each_run.max(axis=0) + of_each_run[-1], return_inverse=True)
    return [divmod(both, 8) for both in found.tolist()], reach_of


def words_of(game: Game, cards: Sequence[Card]) -> Integers:
    """Each card's word in each suit: a row for a suit, a column for a card."""
    words = np.zeros((game.suits, len(cards)), np.uint32)
    for place, card in enumerate(cards):
        if game.is_wild(card):
            words[:, place] = ONE_WILD
        elif card.suit:
            words[game.suit_order.index(card.suit), place] = ONE_CARD + (1 << rank_of(game, card))
    return words


def join(one: Integers, other: Integers) -> Integers:
    """The word of two lots of cards together. With several decks both may hold the same rank."""
    return one + other - (one & other & (MASKS - 1))


def suit_length(words: Integers) -> Integers:
    """How many cards each word brings to a flush, wild ones included."""
    return ((words // ONE_CARD) & 15) + words // ONE_WILD


def longest_runs(game: Game, held: Integers) -> Integers:
    """The length of the longest run in each set of ranks."""
    run: Integers = np.zeros(len(held), np.int64)
    longest = run
    for rank in game.ladder:
        run = np.where(held & (1 << game.rank_order.index(rank)), run + 1, 0)
        longest = np.maximum(longest, run)
    return np.minimum(longest, game.ranks)  # An ace at both ends counts once.


def best(game: Game, made: Integers) -> Integers:
    """The place of the best category, which is the lowest bit. With no bit, the last place."""
    made = made | np.uint32(1 << (len(game.categories) - 1))
    place: Integers = np.bitwise_count(~made & (made - 1))  # the bits below the lowest
    return place


def bit_set(game: Game, keys: Iterable[str]) -> int:
    """The bit set of these keys."""
    return sum(1 << game.categories.index(key) for key in keys)
