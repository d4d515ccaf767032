"""A formula shrinks as the cards are drawn."""

from collections.abc import Sequence
from math import prod

from pokercalc.formulas import FOLDS, Formula, Weights, with_zero

Batch = tuple[int, int, int]
"""Some cards, how many are drawn from them, and the places that those go to."""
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
            elif formula.operation in FOLDS:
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
        gained = 0
        least, most = self.supposed[weights[0][1]] if self.supposed and weights else (0, 0)
        for heap, many, where in self.drawn:
            for weight, cards in weights if where & places else ():
                gained += weight * many if cards & heap else 0
        for pool, many, where in self.ahead:
            if many and (many := min(many, (where & places).bit_count())):
                stock = sorted([(w, (cards & pool).bit_count()) for w, cards in with_zero(weights)])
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
        apply, parts = FOLDS[formula.operation], list(map(self.settle, formula.parts))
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
