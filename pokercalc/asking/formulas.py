"""A question as arithmetic on counts of cards, which shrinks as the cards are drawn.

A set of cards is an `int`, with a bit for each card of the deck. So is a set of places in the deal.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import prod
from typing import NamedTuple

Weights = tuple[tuple[int, int], ...]
"""Each weight, and the cards that add so much to a count."""
Batch = tuple[int, int, int]
"""Some cards, how many are drawn from them, and the places that those go to."""
_OPERATIONS: dict[str, Callable[[Iterable[int]], int]]
_OPERATIONS = {"+": sum, "*": prod, "max": max, "min": min}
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

    def plus(self, other: "Formula") -> "Formula":
        """Two counts add up to one, so that `aces + kings` treats eight cards alike."""
        if self.parts or other.parts or len({self.places, other.places} - {0}) > 1:
            return combined("+", [self, other])
        sums = defaultdict[int, int](int)
        for weight, cards in _with_zero(self.weights):
            for more, others in _with_zero(other.weights):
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


def _with_zero(weights: Weights) -> list[tuple[int, int]]:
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


Settled = tuple[Formula, int, int]
"""The rest of a formula, and bounds on its value. If they meet, the rest is that number."""


class Draw:
    """Some batches have been `drawn`, and others lie `ahead`. Cards go back if `replace`."""

    def __init__(
        self, drawn: Sequence[Batch] = (), ahead: Sequence[Batch] = (), replace: bool = False
    ) -> None:
        self.drawn, self.ahead, self.replace = drawn, ahead, replace
        self.settled: dict[Formula, Settled] = {}
        self._gains: dict[tuple[Weights, int], tuple[int, int, int]] = {}
        self.supposed: dict[int, tuple[int, int]] = {}
        """Bounds on the counts of some sets of cards, to be taken as they are."""

    def settle(self, formula: Formula) -> Settled:
        """What is left to ask."""
        settled = self.settled.get(formula)
        if settled is None:
            if not formula.parts:
                settled = self._count(formula)
            elif formula.operation in _OPERATIONS:
                settled = self._combine(formula)
            else:
                settled = self._compare(formula)
            _rest, low, high = settled
            if low == high:
                settled = Formula("count", low), low, high
            self.settled[formula] = settled
        return settled

    def _count(self, formula: Formula) -> Settled:
        _operation, number, _parts, weights, places = formula
        if (gains := self._gains.get((weights, places))) is None:
            gains = self._gains[weights, places] = self._gain(weights, places)
        gained, least, most = gains
        now = number + gained
        return Formula("count", now, (), weights, places), now + least, now + most

    def _gain(self, weights: Weights, places: int) -> tuple[int, int, int]:
        """What a count has gained so far; and what it will, at least and at most."""
        gained, (least, most) = (
            0,
            self.supposed[weights[0][1]] if self.supposed and weights else (0, 0),
        )
        for heap, many, where in self.drawn:
            for weight, cards in weights if where & places else ():
                gained += weight * many if cards & heap else 0
        for pool, many, where in self.ahead:
            if many and (many := min(many, (where & places).bit_count())):
                stock = sorted(
                    [(w, (cards & pool).bit_count()) for w, cards in _with_zero(weights)]
                )
                least += self._first(many, stock)
                most += self._first(many, stock[::-1])
        return gained, least, most

    def _first(self, many: int, stock: list[tuple[int, int]]) -> int:
        """The weight of the first so many cards, where the stock has so many of each weight."""
        total = 0
        for weight, supply in stock:
            taken = many if supply >= many or (self.replace and supply) else supply
            total, many = total + weight * taken, many - taken
        return total

    def _compare(self, formula: Formula) -> Settled:
        rest, low, high = self.settle(formula.parts[0])
        if formula.operation == "line":
            return formula._replace(parts=(rest,)), low, min(high, 1)
        if formula.operation == ">=":
            is_certain, is_possible = low >= 0, high >= 0
        else:
            is_certain, is_possible = low == high == 0, low <= 0 <= high
        return Formula(formula.operation, 0, (rest,)), int(is_certain), int(is_possible)

    def _combine(self, formula: Formula) -> Settled:
        apply, parts = _OPERATIONS[formula.operation], list(map(self.settle, formula.parts))
        number = apply([formula.number, *[low for _rest, low, high in parts if low == high]])
        low, high, still_open = number, number, []
        for rest, least, most in parts:
            if least < most:
                still_open.append(rest)
                if apply is prod:
                    low, *_, high = sorted([low * least, low * most, high * least, high * most])
                else:
                    low, high = apply((low, least)), apply((high, most))
        return Formula(formula.operation, number, tuple(still_open)), low, high
