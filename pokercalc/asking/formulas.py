"""A question as arithmetic on counts of cards, which shrinks as the cards are drawn."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from math import prod
from typing import NamedTuple

from pokercalc.cards import Card, Hand

Weights = frozenset[tuple[str, int]]
"""What each card, spelled like "As", adds to a count."""
_OPERATIONS: dict[str, Callable[[Iterable[int]], int]]
_OPERATIONS = {"+": sum, "*": prod, "max": max, "min": min}
_STARTING_NUMBER = {"+": 0, "*": 1, "max": 0, "min": 1}


class Formula(NamedTuple):
    """A `number` plus the `weights` of the cards to come; or an operation on it and the `parts`.

    True is 1 and false is 0, so "and" is `min` and "or" is `max`. ">=" and "==" compare with 0.
    """

    operation: str = "count"
    number: int = 0
    parts: tuple["Formula", ...] = ()
    weights: Weights = frozenset()

    def counts(self) -> set[Weights]:
        """Every count that is still open."""
        own = {self.weights} if self.weights else set()
        return own.union(*(part.counts() for part in self.parts))

    def holds(self, drawn: Iterable[Card | str]) -> bool:
        """Whether it is true when these are all the cards to come."""
        return bool(Draw(drawn).settle(self).low)

    def signature(self, swaps: Mapping[str, str]) -> str:
        """The formula with some cards swapped, as a text in which the order of parts is lost."""
        parts = " ".join(sorted(part.signature(swaps) for part in self.parts))
        weights = sorted((swaps.get(card, card), weight) for card, weight in self.weights)
        return f"{self.operation}({self.number} {parts} {weights})"

    def plus(self, other: "Formula") -> "Formula":
        """Two counts add up to one, so that `aces + kings` treats eight cards alike."""
        if self.parts or other.parts:
            return combined("+", [self, other])
        weights = Counter(dict(self.weights))
        weights.update(dict(other.weights))
        kept = frozenset((card, weight) for card, weight in weights.items() if weight)
        return Formula(number=self.number + other.number, weights=kept)

    def times(self, other: "Formula") -> "Formula":
        """A count times a number is a count too."""
        if self.parts or other.parts or (self.weights and other.weights):
            return combined("*", [self, other])
        count, scale = (self, other.number) if self.weights else (other, self.number)
        weights = frozenset((card, scale * weight) for card, weight in count.weights if scale)
        return Formula(number=scale * count.number, weights=weights)


def combined(operation: str, parts: Iterable[Formula]) -> Formula:
    """One operation on all the parts, with no brackets among them."""
    number, operands = _STARTING_NUMBER[operation], list[Formula]()
    for part in parts:
        operands += part.parts if (part.operation, part.number) == (operation, number) else [part]
    return Formula(operation, number, tuple(operands))


class Settled(NamedTuple):
    """The `rest` of a formula, and bounds on its value. If they meet, the rest is that number."""

    rest: Formula
    low: int
    high: int


class Draw:
    """Some cards have been `drawn`, and `left` more will come from the `pool`."""

    def __init__(self, drawn: Iterable[Card | str], pool: Hand = (), left: int = 0) -> None:
        self.drawn, self.pool, self.left = list(map(str, drawn)), list(map(str, pool)), left
        self.work = 0  # a rough measure of the time spent
        self._settled: dict[Formula, Settled] = {}
        self._gains: dict[Weights, tuple[int, int, int]] = {}  # so far; to come, at least and most

    def suppose(self, count: Weights, least: int, most: int) -> None:
        """Take these as the bounds on a count, whatever the cards."""
        self._gains[count] = 0, least, most

    def settle(self, formula: Formula) -> Settled:
        """What is left to ask."""
        settled = self._settled.get(formula)
        if settled is None:
            self.work += 1 + len(formula.parts) // 4
            if not formula.parts:
                rest, low, high = self._count(formula)
            elif formula.operation in _OPERATIONS:
                rest, low, high = self._combine(formula)
            else:
                rest, low, high = self._compare(formula)
            settled = Settled(Formula("count", low) if low == high else rest, low, high)
            self._settled[formula] = settled
        return settled

    def _count(self, formula: Formula) -> tuple[Formula, int, int]:
        if formula.weights not in self._gains:
            self.work += len(self.pool) // 20
            weights = dict(formula.weights)
            ahead = sorted([weights.get(card, 0) for card in self.pool])
            gained = sum([weights.get(card, 0) for card in self.drawn])
            least, most = sum(ahead[: self.left]), sum(ahead[::-1][: self.left])
            self._gains[formula.weights] = gained, least, most
        gained, least, most = self._gains[formula.weights]
        now = formula.number + gained
        return Formula("count", now, (), formula.weights), now + least, now + most

    def _compare(self, formula: Formula) -> tuple[Formula, int, int]:
        rest, low, high = self.settle(formula.parts[0])
        if formula.operation == ">=":
            is_certain, is_possible = low >= 0, high >= 0
        else:
            is_certain, is_possible = low == high == 0, low <= 0 <= high
        return Formula(formula.operation, 0, (rest,)), int(is_certain), int(is_possible)

    def _combine(self, formula: Formula) -> tuple[Formula, int, int]:
        apply, parts = _OPERATIONS[formula.operation], list(map(self.settle, formula.parts))
        number = apply([formula.number, *(part.low for part in parts if part.low == part.high)])
        low, high, still_open = number, number, []
        for rest, least, most in parts:
            if least < most:
                still_open.append(rest)
                corners = [apply((one, other)) for one in (low, high) for other in (least, most)]
                low, high = min(corners), max(corners)
        return Formula(formula.operation, number, tuple(still_open)), low, high
