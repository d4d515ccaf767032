"""Write a working in the book's notation, with each case's hands, so that it can be checked."""

from collections.abc import Callable, Sequence
from functools import cache, reduce
from operator import mul
from typing import Any

from pokercalc.asking.branching import heaps_of
from pokercalc.asking.formulas import Formula
from pokercalc.asking.working import WorkedCase
from pokercalc.cards import Hand
from pokercalc.games.deck import Deal
from pokercalc.notation import Term, case, choose


def derivation(label: str, working: Sequence[WorkedCase], formula: Formula, deal: Deal) -> Term:
    """The sum of the cases, as one case whose hands are those that fit the question."""
    moves = (move for part in working for path in part.paths for move in path)
    kinds = {move.step.kind for move in moves if len(move.step.family) > 1}
    cells = heaps_of(deal.rest, formula, *kinds)
    cell_of = {card: number for number, cell in enumerate(cells) for card in cell}

    def hands(test: Callable[[Hand], bool]) -> Callable[[Hand], bool]:
        """A check tries millions of hands, and those that draw from the same cells fare alike."""
        once = cache(lambda key: test(tuple(c for n in {*key} for c in cells[n][: key.count(n)])))
        return lambda hand: once(tuple(sorted(n for n in map(cell_of.get, hand) if n is not None)))

    def unshown(drawn: Hand) -> bool:
        shown = any(part.holds(drawn) for part in working if part.sign == working[-1].sign)
        return not shown and formula.holds(drawn) == (working[-1].sign > 0)

    total: Any = 0
    for part in working:
        steps = [(choose(n, k, words), power) for n, k, power, words in part.factors]
        factors: list[Any] = [x**power if power > 1 else x for x, power in steps]
        product = reduce(mul, factors or [part.count])
        term = case(part.label, product, hands(part.holds if part.paths else unshown))
        term = product if part.factors and not part.paths else term  # which is no set of hands
        total = total + term if part.sign > 0 else total - term
    return case(label, total, hands(formula.holds))
