"""The loop that counts every deal. It is plain Python that numba can compile, and runs either way.

No board is visited. Flushes aside, only a board's ranks matter, so each multiset of ranks is
judged once, and weighed by the ways to give it suits. Then, suit by suit, the boards on which a
flush wins are moved to its holders. Five cards hold three of at most one suit, so none moves twice.
"""

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

from pokercalc.showdowns.runouts import CARDS, PairValues, Runouts
from pokercalc.showdowns.values import ANY_SUIT, CATEGORY_SHIFT

_SPADES = 0x1_1111_1111_1111
Numbers = MutableSequence[int]
Scratch = tuple[Numbers, ...]
"""Room to work in, so that the loop makes no array."""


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
    tally: Numbers,
    seats: Seats,
    runs: Runouts,
    rows: PairValues,
    room: Scratch,
) -> None:
    """Add the deals of these match-ups to `tally`, at the number with a bit for each winner.

    A player who is alone wins them all, and they are tallied by the place of the category instead.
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


def _seat(matchup: int, seats: Seats, held: Numbers) -> int:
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


def _alike(seats: Seats, held: Numbers) -> int:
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


def _count_ways(live: int, runs: Runouts, ways: Numbers) -> None:
    """The ways to deal each node from the live cards."""
    parents, shifts, copies, choose = runs.parents, runs.shifts, runs.copies, runs.choose
    ways[0] = 1
    for node in range(1, len(ways)):
        ways[node] = ways[parents[node]] * choose[copies[node] | live >> shifts[node] & 15]


def _contest(
    own: int, held: Numbers, suit: int, rows: PairValues, top: Numbers, who: Numbers
) -> bool:
    """The best value in each column of the players' rows, and who has it. False if none has any."""
    found = False
    for high in range(len(held)):
        player = high // own
        for low in range(player * own, high):
            begin = rows.begins[5 * (CARDS * held[low] + held[high]) + suit]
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
