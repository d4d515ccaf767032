"""Inclusion and exclusion, for a question that asks only which groups are missing, or complete."""

from collections.abc import Iterator
from itertools import product
from math import comb, prod
from typing import NamedTuple

from pokercalc.asking.branching import alike
from pokercalc.asking.dealing import Dealing, union
from pokercalc.asking.formulas import Draw, Formula

_MOST_TERMS = 64
_Families = list[list[int]]


class Overlap(NamedTuple):
    """The hands that miss (or `complete`) so many groups of each family, counted so many times."""

    times: int
    chosen: list[tuple[list[int], int]]
    complete: bool

    @property
    def cards(self) -> int:
        return union(group for family, many in self.chosen for group in family[:many])


def overlaps_of(formula: Formula, dealing: Dealing, places: int) -> list[Overlap]:
    """The shorter of the two sums; or none, if the question is not of this kind."""
    if any(weight != 1 for part in formula.walk() for weight, _cards in part.weights):
        return []
    groups = sorted(formula.sets())
    families = [[group] for group in groups]
    if sum(groups) == union(groups):  # Of groups that are apart and alike, only the number matters.
        found = alike(formula, dealing, groups, dealing.pool).values()
        families = [[next(g for g in groups if g & sum(one)) for one in some] for some in found]
    if prod(len(family) + 1 for family in families) > _MOST_TERMS:
        return []
    senses = [False] if dealing.replace else [False, True]
    tried = ([*_terms(formula, dealing, places, families, complete)] for complete in senses)
    return min(filter(None, tried), key=len, default=[])


def _terms(
    formula: Formula, dealing: Dealing, places: int, families: _Families, complete: bool
) -> Iterator[Overlap]:
    """In all, a hand is counted once if it fits. Nothing, if the groups do not settle that."""
    draw, truth = places.bit_count(), {}
    for numbers in sorted(product(*(range(len(family) + 1) for family in families)), key=sum):
        supposing = Draw()
        for family, many in zip(families, numbers, strict=True):
            for place, group in enumerate(family):
                size = draw if dealing.replace else (group & dealing.pool).bit_count()
                chosen, other = ((size, size), (0, size - 1)) if complete else ((0, 0), (1, size))
                supposing.supposed[group] = chosen if place < many else other
        _rest, low, high = supposing.settle(formula)
        if low != high:
            return
        truth[numbers] = low
    for numbers in truth:
        term = Overlap(0, [it for it in zip(families, numbers, strict=True) if it[1]], complete)
        taken = (term.cards & dealing.pool).bit_count()
        left = draw - taken if complete else draw
        if left >= 0 and dealing.ways(dealing.pool.bit_count() - taken, left):
            # Möbius inversion undoes the counting of a hand under every choice of its groups.
            pairs = (zip(numbers, fewer, strict=True) for fewer in truth if truth[fewer])
            if times := sum(prod(comb(n, k) * (-1) ** abs(n - k) for n, k in it) for it in pairs):
                yield term._replace(times=times)
