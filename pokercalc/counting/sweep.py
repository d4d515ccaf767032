"""Deal the ranks one after another, and add up the part-hands that have the same future.

A part-hand is remembered by its pattern of ranks, by how many cards are still to come, and by
what each *watched* suit still needs. The other suits are merged into one pool.
"""

from collections import Counter
from collections.abc import Collection, Container, Iterable
from functools import lru_cache
from math import comb
from typing import NamedTuple

Runs = frozenset[str]
"""For each run that is still possible, the ranks that it lacks."""
Need = int | Runs
"""A number of cards of any ranks (for a flush), or the rest of any one run."""

MADE: Runs = frozenset({""})
OUT_OF_REACH = 99
"""More cards than any hand has."""

_remembered = lru_cache(maxsize=1 << 15)
"""Room for the steps of the largest count, without growing for ever over many counts."""


class Rank(NamedTuple):
    """How many cards of a rank the hand is known to hold, and how many are left to draw."""

    name: str
    held: int
    supply: int


class Suit(NamedTuple):
    """What a watched suit must get from the draw, and how many cards it has left of each rank."""

    need: Need
    supply: tuple[int, ...]


TwoLargest = tuple[int, int]
"""The sizes of the two largest groups of equal ranks."""
Pattern = tuple[TwoLargest, Runs]
"""Those groups, and what a straight lacks."""
Needs = tuple[Need, ...]
PartHands = dict[tuple[int, Needs], dict[Pattern, int]]
"""The number of part-hands, by the cards to come and the suits' needs, then by pattern."""


def sweep(
    ranks: tuple[Rank, ...],
    suits: tuple[Suit, ...],
    draw: int,
    straight: Runs,
    unwanted: Container[TwoLargest],
) -> Counter[tuple[int, int, bool]]:
    """Count the draws that meet every suit's need, by two largest groups and having a straight.

    A part-hand is dropped as soon as its two largest groups are `unwanted`.
    """
    parts: PartHands = {(draw, tuple(suit.need for suit in suits)): {((0, 0), straight): 1}}
    later = sum(rank.supply for rank in ranks)
    for place, rank in enumerate(ranks):
        later -= rank.supply
        supplies = tuple(suit.supply[place] for suit in suits)
        parts = _deal_rank(parts, rank, supplies, later, unwanted)
    counts: Counter[tuple[int, int, bool]] = Counter()
    # Needs never exceed the cards to come, so with none to come they are all met.
    for (to_come, _), patterns in parts.items():
        if to_come == 0:
            for ((first, second), runs), ways in patterns.items():
                counts[first, second, runs == MADE] += ways
    return counts


def _deal_rank(
    parts: PartHands,
    rank: Rank,
    supplies: tuple[int, ...],
    later: int,
    unwanted: Container[TwoLargest],
) -> PartHands:
    """Extend every part-hand by one more rank, in each way that the `later` cards can fill up."""
    pool = rank.supply - sum(supplies)
    extended: PartHands = {}  # Most keys are new, so `get` is quicker than a `defaultdict`.
    for (before, needs), patterns in parts.items():
        # Only a run asks which rank this is. Without one, all ranks share their splits.
        name = rank.name if frozenset in map(type, needs) else ""
        for taken in range(max(before - later, 0), min(before, rank.supply) + 1):
            to_come, size = before - taken, rank.held + taken
            splits = _splits(needs, supplies, pool, name, taken, to_come)
            if not splits:
                continue
            grown: dict[Pattern, int] = {}
            for (groups, runs), hands in patterns.items():
                larger = _grow(groups, size)
                if larger not in unwanted:
                    # A straight that is made, or out of reach, stays so.
                    lacks = _runs_after(runs, rank.name, size > 0, to_come) if any(runs) else runs
                    grown[larger, lacks] = grown.get((larger, lacks), 0) + hands
            for still, ways in splits if grown else ():
                target = extended.setdefault((to_come, still), {})
                for pattern, hands in grown.items():
                    target[pattern] = target.get(pattern, 0) + hands * ways
    return extended


@_remembered
def _grow(groups: TwoLargest, size: int) -> TwoLargest:
    """Add a group. No category asks for more than five and then two."""
    first, second = groups
    return min(max(first, size), 5), max(second, min(first, size, 2))


@_remembered
def _splits(
    needs: Needs, supplies: tuple[int, ...], pool: int, rank: str, taken: int, to_come: int
) -> tuple[tuple[Needs, int], ...]:
    """Share `taken` cards of a rank among the watched suits and the pool.

    Each outcome is what the suits then need of the cards to come, and its number of ways.
    """
    if not needs:
        return (((), comb(pool, taken)),) if taken <= pool else ()
    outcomes: dict[Needs, int] = {}
    for own in range(min(taken, supplies[0]) + 1):
        need = needs[0]
        if isinstance(need, int):
            need = max(need - own, 0)
        else:
            need = _runs_after(need, rank, own > 0, to_come)
        spare = to_come - fewest(need)  # No card serves two suits, so their needs add up.
        if spare >= 0:
            for others, ways in _splits(needs[1:], supplies[1:], pool, rank, taken - own, spare):
                still = (need, *others)
                outcomes[still] = outcomes.get(still, 0) + comb(supplies[0], own) * ways
    return tuple(outcomes.items())


def lacking(runs: Iterable[str], held: Collection[str]) -> Runs:
    """What the runs lack, once these ranks are held. One that lacks all that another does goes."""
    gaps = {frozenset(run).difference(held) for run in runs}
    return frozenset("".join(sorted(gap)) for gap in gaps if not any(map(gap.__gt__, gaps)))


@_remembered
def _runs_after(runs: Runs, rank: str, taken: bool, to_come: int) -> Runs:
    """What the runs lack after a rank's turn, leaving out those that can no longer be made.

    A rank has one turn, so a run that lacks it afterwards is lost.
    """
    gaps = [gap for gap in runs if rank not in gap and len(gap) <= to_come]
    helped = runs if taken else ()
    shorter = [gap.replace(rank, "") for gap in helped if rank in gap and len(gap) <= to_come + 1]
    if not shorter:
        return frozenset(gaps)
    # As in `lacking`, a run that lacks all that another does goes.
    return frozenset(shorter + [gap for gap in gaps if not any(map(set(gap).issuperset, shorter))])


@_remembered
def fewest(need: Need) -> int:
    """The fewest cards that could meet the need."""
    return need if isinstance(need, int) else min(map(len, need), default=OUT_OF_REACH)
