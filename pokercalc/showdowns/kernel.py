"""The loop that counts every deal, and its tables. The loop is plain Python that numba can compile.

No board is visited. Flushes aside, only a board's ranks matter, so each multiset of ranks is
judged once, and weighed by the ways to give it suits. Then, suit by suit, the boards on which a
flush wins are moved to its holders. Five cards hold three of at most one suit, so none moves twice.
"""

from array import array
from collections.abc import MutableSequence, Sequence
from functools import lru_cache
from itertools import accumulate, combinations, combinations_with_replacement
from math import comb
from typing import NamedTuple

from pokercalc.games import Poker
from pokercalc.showdowns.values import ANY_SUIT, CATEGORY_SHIFT, key_of, lookups_of

_CARDS = 52
_SPADES = 0x1_1111_1111_1111
_Numbers = MutableSequence[int]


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
    rests = {key: levels[to_come - key.bit_count()] for key in sets}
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
    """At `5 * (_CARDS * low + high) + suit`, for the pair of cards `low` and `high`."""
    values: Sequence[int]
    """For `ANY_SUIT` a row has a value for each runout; for a suit, one for each set."""


@lru_cache(maxsize=8)
def pair_values(game: Poker, board: tuple[int, ...], cards: tuple[int, ...]) -> PairValues:
    """The rows of every pair among the cards."""
    keys, ways = list_runouts(game.ranks, 5 - len(board))
    begins, values = array("I", [0]) * (5 * _CARDS * _CARDS), array("i", [0])
    lookups = lookups_of(game)
    for suit in range(ANY_SUIT + 1):
        shown, suited = key_of(board, suit), suit != ANY_SUIT
        boards = [shown + key for key in (ways.sets if suited else keys)]
        placed = {}
        for low, high in combinations(cards, 2):
            own, value = lookups[low, high][suit]
            if own not in placed:
                made = [0 if suited and own & key else value[own + key] for key in boards]
                placed[own] = len(values) if any(made) else 0
                values.extend(made if any(made) else ())
            begins[5 * (_CARDS * low + high) + suit] = placed[own]
    return PairValues(begins, values)


class Seats(NamedTuple):
    """Who may hold what. A *match-up* gives each player one hand of their range."""

    own: int
    """How many cards a hand has."""
    live: int
    """A bit for each card that is neither on the board nor dead."""
    sizes: Sequence[int]
    """How many hands each range has."""
    cards: Sequence[int]
    """The cards of each hand of each range, end to end."""
    renamings: Sequence[int]
    """For each renaming of the suits that leaves the question as it is, the four new suits."""


def count_matchups(
    first: int,
    last: int,
    tally: _Numbers,
    seats: Seats,
    runs: Runouts,
    rows: PairValues,
    room: tuple[_Numbers, ...],
) -> None:
    """Add the deals of these match-ups to `tally`, at the number with a bit for each winner.

    A player who is alone wins them all, and they are tallied by the place of the category instead.
    `room` has the arrays to work in, since numba and plain Python cannot make the same kind.
    """
    held, ways, others, top, winners, flush, flushers = room
    sets, firsts, rests, joins = runs.sets, runs.firsts, runs.rests, runs.joins
    final = ways[len(ways) - len(top) :]
    for matchup in range(first, last):
        live = _seat(matchup, seats, held)
        alike = _alike(seats, held) if live >= 0 else 0
        if not alike:
            continue
        _count_ways(live, runs, ways)
        _contest(seats.own, held, ANY_SUIT, rows, top, winners)
        for suit in range(4):
            if not _contest(seats.own, held, suit, rows, flush, flushers):
                continue
            _count_ways(live & ~(_SPADES << suit), runs, others)
            for place in range(len(sets)):
                value = flush[place]
                if value and not sets[place] << suit & ~live:
                    moved = 0
                    for entry in range(firsts[place], firsts[place + 1]):
                        runout = joins[entry]
                        boards = others[rests[entry]] if value > top[runout] else 0
                        final[runout] -= boards
                        moved += boards
                    tally[flushers[place]] += alike * moved
        for runout in range(len(top)):
            tally[winners[runout]] += alike * final[runout]


def _seat(matchup: int, seats: Seats, held: _Numbers) -> int:
    """Put the match-up's cards in `held`. Give the cards left, or -1 if one is held twice."""
    own, live, begin = seats.own, seats.live, 0
    for player, size in enumerate(seats.sizes):
        matchup, hand = divmod(matchup, size)
        for place in range(own):
            card = held[player * own + place] = seats.cards[(begin + hand) * own + place]
            if not live >> card & 1:
                return -1
            live ^= 1 << card
        begin += size
    return live


def _alike(seats: Seats, held: _Numbers) -> int:
    """How many match-ups are this one with the suits renamed, or 0 if it is not the least."""
    unchanged = 0
    for renaming in range(0, len(seats.renamings), 4):
        rise = 0
        for place in range(len(held)):
            card = held[place]
            rise += (1 << (card & ~3 | seats.renamings[renaming + (card & 3)])) - (1 << card)
            if rise and (place + 1) % seats.own == 0:
                break
        if rise < 0:
            return 0
        if rise == 0:
            unchanged += 1
    return len(seats.renamings) // 4 // unchanged


def _count_ways(live: int, runs: Runouts, ways: _Numbers) -> None:
    """The ways to deal each node from the live cards."""
    parents, shifts, copies, choose = runs.parents, runs.shifts, runs.copies, runs.choose
    ways[0] = 1
    for node in range(1, len(ways)):
        ways[node] = ways[parents[node]] * choose[copies[node] | live >> shifts[node] & 15]


def _contest(
    own: int, held: _Numbers, suit: int, rows: PairValues, top: _Numbers, who: _Numbers
) -> bool:
    """The best value in each column of the players' rows, and who has it. False if none has any."""
    found = False
    for high in range(len(held)):
        player = high // own
        for low in range(player * own, high):
            begin = rows.begins[5 * (_CARDS * held[low] + held[high]) + suit]
            if not begin:
                continue
            values, bit = rows.values[begin : begin + len(top)], 1 << player
            for column in range(len(top)):
                value, best = values[column], top[column] if found else 0
                tied = bit if value == best else 0
                who[column] = bit if value > best else who[column] | tied
                top[column] = max(value, best)
            found = True
    if found and len(held) == own:
        for column in range(len(top)):
            who[column] = top[column] >> CATEGORY_SHIFT
    return found


HELPERS = (_seat, _alike, _count_ways, _contest)
