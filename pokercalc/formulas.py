"""A question as arithmetic on counts of cards.

A set of cards is an `int`, with a bit for each card of the deck. So is a set of places in the deal.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from math import prod
from operator import or_
from typing import NamedTuple

Weights = tuple[tuple[int, int], ...]
"""Each weight, and the cards that add so much to a count."""
FOLDS: dict[str, Callable[[Iterable[int]], int]] = {"+": sum, "*": prod, "max": max, "min": min}
_STARTING_NUMBER = {"+": 0, "*": 1, "max": 0, "min": 1}


class Formula(NamedTuple):
    """A `number` plus the `weights` of the cards in some `places`; or an operation on `parts`.

    True is 1 and false is 0, so "and" is `min` and "or" is `max`. ">=" and "==" compare with 0.
    A "line" is its one part, marked as a straight or a flush.
    """

    operation: str = "count"
    number: int = 0
    parts: tuple["Formula", ...] = ()
    weights: Weights = ()
    places: int = 0

    def walk(self) -> Iterator["Formula"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def sets(self) -> set[int]:
        """Every set of cards that it counts."""
        return {cards for _weight, cards in self.weights}.union(*map(Formula.sets, self.parts))

    def swapped(self, one: int = 0, other: int = 0) -> "Formula":
        """With its parts in order, and the cards of `one` changed for the later ones of `other`."""
        if self.parts:
            parts = sorted(part.swapped(one, other) for part in self.parts)
            return Formula(self.operation, self.number, tuple(parts), (), self.places)
        shift, kept = other.bit_length() - one.bit_length(), ~(one | other)
        weights = tuple(
            (weight, cards & kept | (cards & one) << shift | (cards & other) >> shift)
            for weight, cards in self.weights
        )
        return Formula("count", self.number, (), weights, self.places)

    def recounted(self, change: Callable[[int], int]) -> "Formula":
        """With each set of cards that it counts changed for another."""
        parts = tuple(part.recounted(change) for part in self.parts)
        return self._replace(parts=parts, weights=tuple((n, change(it)) for n, it in self.weights))

    def plus(self, other: "Formula") -> "Formula":
        """Two counts add up to one, so that `aces + kings` treats eight cards alike."""
        if self.parts or other.parts or len({self.places, other.places} - {0}) > 1:
            return combined("+", [self, other])
        sums = defaultdict[int, int](int)
        for weight, cards in with_zero(self.weights):
            for more, others in with_zero(other.weights):
                sums[weight + more] |= cards & others
        weights = tuple(sorted(pair for pair in sums.items() if all(pair)))
        return Formula("count", self.number + other.number, (), weights, self.places | other.places)

    def times(self, other: "Formula") -> "Formula":
        """A count times a number is a count too."""
        if self.parts or other.parts or (self.weights and other.weights):
            return combined("*", [self, other])
        count, scale = (self, other.number) if self.weights else (other, self.number)
        weights = tuple(sorted((scale * weight, cards) for weight, cards in count.weights if scale))
        return Formula("count", scale * count.number, (), weights, count.places if scale else 0)

    def compared(self, sign: str, other: "Formula | int") -> "Formula":
        other = Formula(number=other) if isinstance(other, int) else other
        larger, smaller = (other, self) if "<" in sign else (self, other)
        margin = Formula(number=-1 if sign in ("<", ">") else 0)
        gap = larger.plus(smaller.times(Formula(number=-1)).plus(margin))
        test = Formula("==" if sign in ("==", "!=") else ">=", 0, (gap,))
        return test.denied() if sign == "!=" else test

    def denied(self) -> "Formula":
        return Formula("==", 0, (self,))


TRUE, FALSE = Formula(number=1), Formula(number=0)


def with_zero(weights: Weights) -> list[tuple[int, int]]:
    return [*weights, (0, ~sum([cards for _weight, cards in weights]))]


def combined(operation: str, parts: Iterable[Formula]) -> Formula:
    """One operation on all the parts, with no brackets among them."""
    number, operands = _STARTING_NUMBER[operation], list[Formula]()
    for part in parts:
        operands += part.parts if (part.operation, part.number) == (operation, number) else [part]
    return Formula(operation, number, tuple(operands)) if operands else Formula(number=number)


def cut(whole: int, sets: Iterable[int]) -> list[int]:
    """The whole, in the fewest heaps of which each is inside or outside every set."""
    heaps = [whole]
    for some in sets:
        heaps = [half for heap in heaps for half in (heap & some, heap & ~some) if half]
    return sorted(heaps, reverse=True)


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def members_of(bits: int) -> list[int]:
    """The numbers of the cards, or of the places, in a set."""
    numbers = []
    while bits:
        numbers.append(bits.bit_length() - 1)
        bits ^= 1 << numbers[-1]
    return numbers[::-1]


def counting(cards: int) -> Formula:
    """How many of these cards a hand holds."""
    return Formula(weights=((1, cards),) if cards else ())
