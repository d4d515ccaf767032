"""Inclusion and exclusion, for a question that asks only which groups are missing, or complete."""

from collections.abc import Iterator
from itertools import product
from math import comb, prod
from typing import NamedTuple

from pokercalc.asking.branching import alike
from pokercalc.asking.dealing import Dealing
from pokercalc.asking.settling import Draw
from pokercalc.formulas import Formula, union

_MOST_TERMS = 64


class Overlap(NamedTuple):
    """The hands that miss (or `complete`) so many groups of each family, counted so many times.

    They have so many cards `left` to come from the rest of the `supply`.
    """

    times: int
    chosen: list[tuple[list[int], int]]
    complete: bool
    supply: int
    left: int


def overlaps_of(formula: Formula, dealing: Dealing, places: int) -> list[Overlap]:
    """The shorter of the two sums; or none, if the question is not of this kind."""
    groups = sorted(formula.sets(), reverse=True)
    if any(weight != 1 for part in formula.walk() for weight, _cards in part.weights):
        return []
    families = [[group] for group in groups]
    if sum(groups) == union(groups):  # Of groups that are apart and alike, only the number matters.
        found = alike(formula, dealing, groups, dealing.pool).values()
        families = [[next(g for g in groups if g & sum(one)) for one in some] for some in found]
    if prod(len(family) + 1 for family in families) > _MOST_TERMS:
        return []

    def terms(complete: bool) -> Iterator[Overlap]:
        """In all, a hand is counted once if it fits. Nothing, if the groups do not settle that."""
        draw, truth = places.bit_count(), {}
        for numbers in sorted(product(*(range(len(family) + 1) for family in families)), key=sum):
            supposing = Draw()
            for family, many in zip(families, numbers, strict=True):
                size = draw if dealing.replace else (family[0] & dealing.pool).bit_count()
                some, other = ((size, size), (0, size - 1)) if complete else ((0, 0), (1, size))
                supposing.supposed |= {it: some if it in family[:many] else other for it in family}
            _rest, truth[numbers], high = supposing.settle(formula)
            if truth[numbers] != high:
                return
        for numbers in truth:
            chosen = [(family, n) for family, n in zip(families, numbers, strict=True) if n]
            taken = (union(sum(family[:n]) for family, n in chosen) & dealing.pool).bit_count()
            supply, left = dealing.pool.bit_count() - taken, draw - taken if complete else draw
            # Möbius inversion undoes the counting of a hand under every choice of its groups.
            pairs = (zip(numbers, fewer, strict=True) for fewer in truth if truth[fewer])
            times = sum(prod(comb(n, k) * (-1) ** abs(n - k) for n, k in pair) for pair in pairs)
            if times and left >= 0 and dealing.ways(supply, left):
                yield Overlap(times, chosen, complete, supply, left)

    tried = [[*terms(False)], [] if dealing.replace else [*terms(True)]]
    return min(filter(None, tried), key=len, default=[])
