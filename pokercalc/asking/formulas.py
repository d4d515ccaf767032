"""A question as arithmetic on counts of cards, which shrinks as the cards are drawn."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import prod
from typing import NamedTuple

from pokercalc.cards import Card

Weights = frozenset[tuple[str, int]]
"""What each card, spelled like "As", adds to a count."""


class Formula(NamedTuple):
    """A `number` plus the `weights` of the cards to come; or an operation on it and the `parts`.

    True is 1 and false is 0, so "and" is `min` and "or" is `max`. ">=" and "==" compare with 0.
    """

    operation: str = "count"
    number: int = 0
    parts: tuple["Formula", ...] = ()
    weights: Weights = frozenset()

    def __str__(self) -> str:
        """A text that is the same in whatever order the parts were written."""
        parts = " ".join(sorted(map(str, self.parts)))
        return f"{self[:2]}[{parts}]{sorted(self.weights)}"

    def counts(self) -> set[Weights]:
        """Every count that is still open."""
        return {self.weights}.union(*(part.counts() for part in self.parts)) - {frozenset()}

    def holds(self, drawn: Iterable[Card | str]) -> bool:
        """Whether it is true when these are all the cards to come."""
        return bool(Draw(drawn, (), 0).settle(self)[1])

    def renamed(self, names: Mapping[str, str]) -> "Formula":
        """The same question about other cards."""
        weights = frozenset((names.get(card, card), weight) for card, weight in self.weights)
        return self._replace(parts=tuple(p.renamed(names) for p in self.parts), weights=weights)

    def plus(self, other: "Formula") -> "Formula":
        """Two counts add up to one, so that `aces + kings` treats eight cards alike."""
        if self.parts or other.parts:
            return combined("+", 0, (self, other))
        weights = Counter(dict(self.weights))
        weights.update(dict(other.weights))
        kept = frozenset(item for item in weights.items() if item[1])
        return Formula(number=self.number + other.number, weights=kept)

    def times(self, other: "Formula") -> "Formula":
        """A count times a number is a count too."""
        for a, b in (self, other), (other, self):
            if not (a.parts or a.weights or b.parts):
                weights = frozenset((card, a.number * w) for card, w in b.weights if a.number)
                return Formula(number=a.number * b.number, weights=weights)
        return combined("*", 1, (self, other))


def combined(operation: str, number: int, parts: Iterable[Formula]) -> Formula:
    """One operation on all the parts, with no brackets among them."""
    flat = (p.parts if p[:2] == (operation, number) else (p,) for p in parts)
    return Formula(operation, number, tuple(part for some in flat for part in some))


class Draw:
    """Some cards have been `drawn`, and `left` more will come from the `pool`."""

    def __init__(self, drawn: Iterable[Card | str], pool: Sequence[Card], left: int) -> None:
        self.drawn, self.pool, self.left = list(map(str, drawn)), list(map(str, pool)), left
        self.work = 0  # a rough measure of the time spent
        self.settled: dict[Formula, tuple[Formula, int, int]] = {}
        self.reach: dict[Weights, tuple[int, int, int]] = {}  # a count now, at least, and at most

    def settle(self, formula: Formula) -> tuple[Formula, int, int]:
        """What is left to ask, and bounds on its value. If they meet, it is just that number."""
        if formula not in self.settled:
            self.work += 1 + len(formula.parts) // 4
            rest, low, high = self._combine(formula) if formula.parts else self._count(formula)
            self.settled[formula] = Formula(number=low) if low == high else rest, low, high
        return self.settled[formula]

    def _count(self, formula: Formula) -> tuple[Formula, int, int]:
        if formula.weights not in self.reach:
            self.work += len(self.pool) // 20
            weight = dict(formula.weights).get
            ahead = sorted(weight(card, 0) for card in self.pool)
            gain = sum(weight(card, 0) for card in self.drawn)
            least, most = sum(ahead[: self.left]), sum(ahead[::-1][: self.left])
            self.reach[formula.weights] = gain, gain + least, gain + most
        now, low, high = (formula.number + more for more in self.reach[formula.weights])
        return Formula("count", now, (), formula.weights), low, high

    def _combine(self, formula: Formula) -> tuple[Formula, int, int]:
        operation, number = formula[:2]
        settled = [self.settle(part) for part in formula.parts]
        if operation in (">=", "=="):
            ((part, low, high),) = settled
            sure = (
                (low >= 0, high >= 0) if operation == ">=" else (low == high == 0, low <= 0 <= high)
            )
            return Formula(operation, 0, (part,)), int(sure[0]), int(sure[1])
        apply = _OPERATIONS[operation]
        number = low = high = apply([number, *(a for _, a, b in settled if a == b)])
        for _, a, b in (unsettled := [bounded for bounded in settled if bounded[1] < bounded[2]]):
            corners = [apply((x, y)) for x in (low, high) for y in (a, b)]
            low, high = min(corners), max(corners)
        return Formula(operation, number, tuple(part for part, _, _ in unsettled)), low, high


_OPERATIONS: dict[str, Callable[[Iterable[int]], int]]
_OPERATIONS = {"+": sum, "*": prod, "max": max, "min": min}
