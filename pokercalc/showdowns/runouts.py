"""The kernel's tables: the ways to finish a board, and each pair of cards' value on each."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, combinations, combinations_with_replacement
from math import comb
from typing import NamedTuple

from pokercalc.games import Poker
from pokercalc.showdowns.values import ANY_SUIT, key_of, lookups_of

CARDS = 52


class Runouts(NamedTuple):
    """The ways to deal the cards to come, by ranks and by the suit of a flush.

    A *node* is a multiset of ranks. They are listed smallest first, so the last ones are the
    *runouts*, which finish the board. A *set* is the ranks that come in the suit of a flush.
    """

    parents: Sequence[int]
    """For each node, the node that is left without its highest rank."""
    shifts: Sequence[int]
    """Where that rank's digit is."""
    copies: Sequence[int]
    """How many cards it has of that rank, times 16."""
    choose: Sequence[int]
    """At `copies + suits`, the ways to choose that many cards from the suits whose bits are set."""
    sets: Sequence[int]
    """The key of each set. At most two cards fall outside it: a flush needs three of the board."""
    firsts: Sequence[int]
    """Where each set's entries begin in the next two."""
    rests: Sequence[int]
    """A node of cards in the other suits."""
    joins: Sequence[int]
    """The runout that this node and the set make together."""


@lru_cache(maxsize=12)
def list_runouts(ranks: int, to_come: int) -> tuple[list[int], Runouts]:
    """The key of each runout, and the tables that count the ways to deal it."""
    units = [1 << 4 * rank for rank in range(ranks)]
    sizes = range(to_come + 1)
    levels = [list(map(sum, combinations_with_replacement(units, size))) for size in sizes]
    node = {key: place for place, key in enumerate(key for level in levels for key in level)}
    runout = {key: place for place, key in enumerate(levels[-1])}
    tops = {key: max(key.bit_length() - 1, 0) & ~3 for key in node}
    sets = [sum(chosen) for size in sizes[-3:] for chosen in combinations(units, size)]
    rests = {key: levels[to_come - key % 15] for key in sets}
    return levels[-1], Runouts(
        array("H", [node[key % (1 << top)] for key, top in tops.items()]),
        array("H", tops.values()),
        array("H", [16 * (key >> top) for key, top in tops.items()]),
        array("H", [comb(suits.bit_count(), size) for size in range(6) for suits in range(16)]),
        array("q", sets),
        array("I", accumulate(map(len, rests.values()), initial=0)),
        array("H", [node[rest] for key in sets for rest in rests[key]]),
        array("H", [runout[key + rest] for key in sets for rest in rests[key]]),
    )


class PairValues(NamedTuple):
    """Rows of values, end to end. Where a row begins is in `begins`, or 0 if it is all noughts."""

    begins: Sequence[int]
    """At `5 * (CARDS * low + high) + suit`, for the pair of cards `low` and `high`."""
    values: Sequence[int]
    """For `ANY_SUIT` a row has a value for each runout; for a suit, one for each set."""


@lru_cache(maxsize=8)
def pair_values(game: Poker, board: tuple[int, ...], cards: tuple[int, ...]) -> PairValues:
    """The rows of every pair among the cards."""
    keys, ways = list_runouts(game.ranks, 5 - len(board))
    begins, values = array("I", [0]) * (5 * CARDS * CARDS), array("i", [0])
    lookups = lookups_of(game)
    for suit in range(ANY_SUIT + 1):
        shown, suited = key_of(board, suit), suit != ANY_SUIT
        boards = [shown + key for key in (ways.sets if suited else keys)]
        placed = {}
        for low, high in combinations(cards, 2):
            own = key_of((low, high), suit)
            if own not in placed:
                added, value = lookups[low, high][suit]
                made = [0 if suited and own & key else value[added + key] for key in boards]
                placed[own] = len(values) if any(made) else 0
                values.extend(made if any(made) else ())
            begins[5 * (CARDS * low + high) + suit] = placed[own]
    return PairValues(begins, values)
