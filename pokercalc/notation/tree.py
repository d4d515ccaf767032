"""A derivation as data. It keeps the author's order and labels, which sympy would not."""

from dataclasses import dataclass
from typing import Literal

import sympy

from pokercalc.wording import quote, refusal

r, s = sympy.symbols("r s", integer=True, positive=True)

DeckSize = tuple[int, int]
"""A number of ranks and a number of suits."""


@dataclass(frozen=True, eq=False, repr=False)
class Node:
    """One step of a derivation, whose value is the plain sympy `expr`.

    Its `numbers` are a choice's n and k, a power's exponent, or the sign of each part of a sum.
    A case and a lemma hold on their `domain`, and a lemma has a `symbol`.
    """

    kind: Literal["number", "choice", "power", "product", "sum", "case", "lemma"]
    expr: sympy.Expr
    parts: tuple["Node", ...] = ()
    numbers: tuple[sympy.Expr, ...] = ()
    label: str = ""
    domain: sympy.Basic = sympy.true
    symbol: str = ""

    def has_cases(self) -> bool:
        return self.kind == "sum" and any(p.kind == "case" or p.has_cases() for p in self.parts)


def at(formula: sympy.Basic, deck: DeckSize) -> sympy.Basic:
    """A formula, or a condition, with a deck's numbers put in."""
    if strangers := formula.free_symbols - {r, s}:
        raise refusal(
            "a formula may use r and s, not {strangers}", strangers=quote(min(map(str, strangers)))
        )
    return formula.xreplace({r: sympy.Integer(deck[0]), s: sympy.Integer(deck[1])}).doit()
