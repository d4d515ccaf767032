"""Labelled derivations in `r` ranks and `s` suits, which print as LaTeX and evaluate."""

import re

import sympy

from pokercalc.notation.terms import Case, Term, as_domain, as_expr, as_term
from pokercalc.notation.tree import r, s
from pokercalc.wording import quote, refusal

__all__ = ["Term", "case", "choose", "lemma", "r", "s"]


def choose(n: object, k: object, label: str = "") -> Term:
    """The number of ways to choose `k` things out of `n`, labelled with what is chosen.

    Multiply choices, raise them to powers, add and subtract them. The result is a `Term`.

    >>> pair = choose(r, 1, "its rank") * choose(s, 2, "its suits")
    >>> pair.expr, pair.value((13, 4))
    (r*binomial(s, 2), 78)
    """
    numbers = as_expr(n), as_expr(k)
    return Term("choice", sympy.binomial(*numbers), (), numbers, str(label))


def case(label: str, formula: object, hands: object, domain: object = True) -> Term:
    """One term of a sum, with the `hands` that it counts, so that a check can test it alone.

    `hands` is a category key or an event. `domain` is for a case that holds on fewer decks than
    the sum does.

    >>> case("royal flushes", choose(s, 1, "the suit"), "royal_flush").value()
    4
    """
    if not (isinstance(hands, str) or callable(hands)):
        raise refusal(
            "a case's hands must be a category key or an event, not {hands}", hands=quote(hands)
        )
    body = as_term(formula)
    return Case("case", body.expr, (body,), (), str(label), as_domain(domain), hands=hands)


def lemma(symbol: str, label: str, formula: object, domain: object = True) -> Term:
    """A result with a name. Formulas that use it show just its symbol, and inherit its domain.

    >>> runs = lemma("W_5", "runs", choose(r - 3, 1, "the top card"), domain=r >= 6)
    >>> (runs * choose(s, 1, "the suit")).value()
    40
    """
    if not isinstance(symbol, str) or not re.fullmatch(r"[A-Za-z]+(_[A-Za-z0-9,]+)?", symbol):
        raise refusal(
            'a lemma\'s symbol is a name like "N" or "W_5", not {symbol}', symbol=quote(symbol)
        )
    body = as_term(formula)
    return Term("lemma", body.expr, (body,), (), str(label), as_domain(domain), symbol)
