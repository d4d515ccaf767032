"""The terms that an author writes with: they combine, take a value, and print themselves."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Integral
from typing import Any

import sympy
from sympy.logic.boolalg import Boolean

from pokercalc.games import Game
from pokercalc.notation import typeset
from pokercalc.notation.tree import DeckSize, Node, at, r, s
from pokercalc.results import Shown
from pokercalc.wording import quote, refusal
from pokercalc.wording.regional import in_c_notation

_NO_EXTRAS = (1, 0, None)


def _extras(game: Game) -> tuple[object, ...]:
    """What `r` and `s` do not say of a game's deck."""
    return game.decks, game.jokers, game.wild


@dataclass(frozen=True, eq=False, repr=False)
class Term(Node):
    """A derivation, or a part of one. Combine them with `*`, `**`, `+` and `-`.

    Its `expr` is the plain sympy expression, without the labels. Sympy's functions take a term in
    its place, as in `expand_func(formula)`, and its methods work too, as in `formula.factor()`.
    """

    parts: tuple[Term, ...] = ()
    _checked_with: set[object] = field(default_factory=lambda: {_NO_EXTRAS}, init=False)
    """What the decks had beyond `r` and `s`, in the checks that this was a part of."""
    _op_priority = 20  # Sympy's is 10. So `r * term` is left to us, and keeps the labels.

    def walk(self) -> Iterator[Term]:
        """This term and everything in it."""
        yield self
        for part in self.parts:
            yield from part.walk()

    def note_check(self, game: Game) -> None:
        for part in self.walk():
            part._checked_with.add(_extras(game))

    def value(self, deck: Game | DeckSize = (13, 4)) -> int:
        """The integer for a game's deck, or for a pair of ranks and suits.

        Several decks and wild cards are not in `r` and `s`. A game with them is refused, unless
        each factor in `r` or `s` has been through a `check` of such a game.
        """
        size = (deck.ranks, deck.suits) if isinstance(deck, Game) else deck
        wanted = _extras(deck) if isinstance(deck, Game) else _NO_EXTRAS
        factors = (part for part in self.walk() if part.expr.free_symbols and not part.parts)
        if any(wanted not in factor._checked_with for factor in factors):
            raise refusal(
                "r and s say nothing of several decks, jokers or wild cards: count this game with "
                "count or check, or write value({size}) if the formula was made for it",
                size=size,
            )
        number = at(self.expr, size)
        if not number.is_Integer:
            ranks, suits = size
            raise refusal(
                "on {ranks} × {suits} cards this is {number}, not a whole number",
                ranks=ranks,
                suits=suits,
                number=number,
            )
        return int(number)

    def cases(self) -> list[Case]:
        """Every `case` in it, each with its `label` and its `hands`."""
        return [part for part in self.walk() if isinstance(part, Case)]

    def latex(self) -> str:
        """The formula in the author's order, with a label under each factor."""
        return in_c_notation(typeset.latex(self))

    def worked(self, deck: DeckSize = (13, 4), *, in_full: bool = False) -> Shown:
        """The formula with a line of arithmetic, for so many ranks and suits.

        `in_full` writes even a choice of one thing as a binomial coefficient, and every step of
        putting the numbers in.
        """
        return Shown(f"{self.value(deck):,}", markdown=typeset.markdown(self, deck, in_full))

    def subs(self, *args: Any, **options: Any) -> sympy.Expr:
        """Put values for letters, as sympy does. Any symbol named r or s stands for the book's."""
        given = dict([args] if len(args) == 2 else args[0])
        ours = [(as_expr(sympy.sympify(old)), new) for old, new in given.items()]
        return self.expr.subs(ours, **options)

    def _sympy_(self) -> sympy.Expr:
        return self.expr

    def _latex(self, printer: Any) -> str:
        return str(printer.doprint(self.expr))

    def __getattr__(self, name: str) -> Any:
        """What a term lacks, its expression may have."""
        if name.startswith("_") or not hasattr(sympy.Expr, name):
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        return getattr(self.expr, name)

    def _repr_markdown_(self) -> str:
        return in_c_notation(typeset.markdown(self))

    def __repr__(self) -> str:
        return str(self.expr)

    def __mul__(self, other: object) -> Term:
        factors: list[Term] = []
        for side in self, as_term(other):
            factors += side.parts if side.kind == "product" else [side]
        return Term("product", sympy.Mul(*(factor.expr for factor in factors)), tuple(factors))

    def __rmul__(self, other: object) -> Term:
        return as_term(other) * self

    def __truediv__(self, other: object) -> Term:
        return self * as_term(1 / as_expr(other))

    __floordiv__ = __truediv__  # `value` refuses a quotient that is not whole.

    def __pow__(self, exponent: object) -> Term:
        return Term("power", self.expr ** as_expr(exponent), (self,), (as_expr(exponent),))

    def _then(self, sign: int, other: Term) -> Term:
        parts, signs = (self.parts, self.numbers) if self.kind == "sum" else ((self,), (1,))
        return Term("sum", self.expr + sign * other.expr, (*parts, other), (*signs, sign))

    def __add__(self, other: object) -> Term:
        return self._then(1, as_term(other))

    def __sub__(self, other: object) -> Term:
        return self._then(-1, as_term(other))

    def __radd__(self, other: object) -> Term:
        return self if other == 0 else as_term(other) + self  # so that sum() adds no "0 +"

    def __rsub__(self, other: object) -> Term:
        return as_term(other) - self

    def __neg__(self) -> Term:
        return -1 * self

    def __rtruediv__(self, other: object) -> Term:
        return as_term(other) / self

    def __lt__(self, other: Any) -> Boolean:
        return self.expr < other

    def __gt__(self, other: Any) -> Boolean:
        return self.expr > other

    def __le__(self, other: Any) -> Boolean:
        return self.expr <= other

    def __ge__(self, other: Any) -> Boolean:
        return self.expr >= other


@dataclass(frozen=True, eq=False, repr=False)
class Case(Term):
    """A formula, with the `hands` that it claims to count."""

    hands: Any = None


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
            "a case's hands must be a category key or an event, not {hands}",
            hands=quote(hands),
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


def as_term(formula: object) -> Term:
    """A term as it is, or a bare number or expression as a term."""
    return formula if isinstance(formula, Term) else Term("number", as_expr(formula))


def as_expr(number: object) -> sympy.Expr:
    """A whole number, a fraction or a sympy expression, as sympy. Any `r` or `s` becomes ours."""
    if isinstance(number, Term):
        return number.expr
    if isinstance(number, sympy.Expr) and not number.has(sympy.Float):
        return _in_our_symbols(number)
    if isinstance(number, Integral | Fraction):
        return sympy.Rational(number)
    raise refusal("{number} is not a whole number or a formula in r and s", number=quote(number))


def as_domain(condition: object) -> sympy.Basic:
    """A condition on `r` and `s`, as sympy."""
    if condition is True or condition is sympy.true:
        return sympy.true
    if not isinstance(condition, Boolean) or condition.is_Atom:  # `s == 4` is plain False
        raise refusal(
            "a domain is like (r >= 6) & sympy.Eq(s, 4), not {condition}",
            condition=quote(condition),
        )
    return _in_our_symbols(condition)


def _in_our_symbols(formula: sympy.Basic) -> sympy.Basic:
    """The formula with any symbol named r or s replaced by the book's own."""
    ours = {"r": r, "s": s}
    return formula.xreplace({x: ours[x.name] for x in formula.free_symbols if x.name in ours})
