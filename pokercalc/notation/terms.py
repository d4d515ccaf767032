"""The parts of a derivation. They keep the author's order and labels, which sympy would not."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from numbers import Integral
from typing import Any, ClassVar, Protocol

import sympy
from sympy.logic.boolalg import Boolean

from pokercalc.games import Game
from pokercalc.language import refusal
from pokercalc.wording import quote

r, s = sympy.symbols("r s", integer=True, positive=True)

Deck = tuple[int, int]
"""A number of ranks and a number of suits."""
Extras = tuple[int, int, str | None]
NO_EXTRAS: Extras = (1, 0, None)


def extras(game: Game) -> Extras:
    """What `r` and `s` do not say of a game's deck: its copies, its jokers and its wild rank.

    >>> from pokercalc import HOLDEM
    >>> extras(HOLDEM) == NO_EXTRAS
    True
    """
    return game.decks, game.jokers, game.wild


def as_expr(number: object) -> sympy.Expr:
    """A whole number, a fraction or a sympy expression, as sympy. Any `r` or `s` becomes ours.

    >>> as_expr(sympy.Symbol("r") - 3) == r - 3
    True
    """
    if isinstance(number, Term):
        return number.expr
    if isinstance(number, sympy.Expr) and not number.has(sympy.Float):
        return in_our_symbols(number)
    if isinstance(number, Integral | Fraction):
        return sympy.Rational(number)
    raise refusal("{number} is not a whole number or a formula in r and s", number=quote(number))


def as_domain(condition: object) -> sympy.Basic:
    """A condition on `r` and `s`, as sympy.

    >>> as_domain(r >= 6)
    r >= 6
    """
    if condition is True or condition is sympy.true:
        return sympy.true
    if not isinstance(condition, Boolean) or condition.is_Atom:  # `s == 4` is plain False
        raise refusal(
            "a domain is like (r >= 6) & sympy.Eq(s, 4), not {condition}",
            condition=quote(condition),
        )
    return in_our_symbols(condition)


def in_our_symbols(formula: sympy.Basic) -> sympy.Basic:
    """The formula with any symbol named r or s replaced by the book's own.

    >>> in_our_symbols(sympy.Symbol("s") > 2).free_symbols == {s}
    True
    """
    ours = {"r": r, "s": s}
    return formula.xreplace({x: ours[x.name] for x in formula.free_symbols if x.name in ours})


def at(formula: sympy.Basic, deck: Deck) -> sympy.Basic:
    """A formula, or a condition, with a deck's numbers put in.

    >>> at(r * s, (13, 4))
    52
    """
    if strangers := formula.free_symbols - {r, s}:
        raise refusal(
            "a formula may use r and s, not {strangers}", strangers=quote(min(map(str, strangers)))
        )
    return formula.xreplace({r: sympy.Integer(deck[0]), s: sympy.Integer(deck[1])}).doit()


class Printer(Protocol):
    """What prints a term. The printer knows every kind of term, so no term may import it."""

    def latex(self, term: Term) -> str: ...
    def markdown(self, term: Term) -> str: ...


class Term:
    """A derivation, or a part of one. Combine them with `*`, `**`, `+` and `-`."""

    printer: ClassVar[Printer]

    @cached_property
    def expr(self) -> sympy.Expr:
        """The plain sympy expression."""
        match self:
            case Plain(number):
                return number
            case Choice(n, k):
                return sympy.binomial(n, k)
            case Power(base, exponent):
                return base.expr**exponent
            case Product(factors):
                return sympy.Mul(*(factor.expr for factor in factors))
            case Sum(terms):
                return sympy.Add(*(sign * term.expr for sign, term in terms))
        return self.parts[0].expr

    @property
    def parts(self) -> tuple[Term, ...]:
        """The terms that this one is directly made of."""
        match self:
            case Power(body) | Case(_, body) | Lemma(_, _, body):
                return (body,)
            case Product(factors):
                return factors
            case Sum(terms):
                return tuple(term for _, term in terms)
        return ()

    def walk(self) -> Iterator[Term]:
        """This term and everything in it."""
        yield self
        for part in self.parts:
            yield from part.walk()

    @cached_property
    def checked_with(self) -> set[Extras]:
        """What the decks had beyond `r` and `s`, in the checks that this was a part of."""
        return {NO_EXTRAS}

    def value(self, deck: Game | Deck = (13, 4)) -> int:
        """The integer for a game's deck, or for a pair of ranks and suits.

        Several decks and wild cards are not in `r` and `s`. A game with them is refused, unless
        each factor in `r` or `s` has been through a `check` of such a game.
        """
        size = (deck.ranks, deck.suits) if isinstance(deck, Game) else deck
        wanted = extras(deck) if isinstance(deck, Game) else NO_EXTRAS
        factors = (part for part in self.walk() if part.expr.free_symbols and not part.parts)
        if any(wanted not in factor.checked_with for factor in factors):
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

    def latex(self) -> str:
        """The formula in the author's order, with a label under each factor."""
        return self.printer.latex(self)

    def _repr_markdown_(self) -> str:
        return self.printer.markdown(self)

    def __repr__(self) -> str:
        return str(self.expr)

    def __mul__(self, other: object) -> Product:
        sides = self, as_term(other)
        return Product(tuple(f for x in sides for f in (x.parts if type(x) is Product else [x])))

    def __rmul__(self, other: object) -> Product:
        return as_term(other) * self

    def __truediv__(self, other: object) -> Product:
        return self * Plain(1 / as_expr(other))

    __floordiv__ = __truediv__  # `value` refuses a quotient that is not whole.

    def __pow__(self, exponent: object) -> Power:
        return Power(self, as_expr(exponent))

    def _then(self, sign: int, other: object) -> Sum:
        so_far = self.terms if isinstance(self, Sum) else ((1, self),)
        return Sum((*so_far, (sign, as_term(other))))

    def __add__(self, other: object) -> Sum:
        return self._then(1, other)

    def __sub__(self, other: object) -> Sum:
        return self._then(-1, other)

    def __radd__(self, other: object) -> Term:
        return self if other == 0 else as_term(other) + self  # so that sum() adds no "0 +"

    def __rsub__(self, other: object) -> Sum:
        return as_term(other) - self


def as_term(formula: object) -> Term:
    """A term as it is, or a bare number or expression as a term.

    >>> as_term(4).value()
    4
    """
    return formula if isinstance(formula, Term) else Plain(as_expr(formula))


@dataclass(frozen=True, eq=False, repr=False)
class Plain(Term):
    """A number or an expression with no label."""

    number: sympy.Expr


@dataclass(frozen=True, eq=False, repr=False)
class Choice(Term):
    """A labelled binomial coefficient."""

    n: sympy.Expr
    k: sympy.Expr
    label: str


@dataclass(frozen=True, eq=False, repr=False)
class Power(Term):
    """The same choice, made several times over."""

    base: Term
    exponent: sympy.Expr


@dataclass(frozen=True, eq=False, repr=False)
class Product(Term):
    """Choices made one after another."""

    factors: tuple[Term, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Sum(Term):
    """Terms added (sign 1) or taken away (sign -1)."""

    terms: tuple[tuple[int, Term], ...]


@dataclass(frozen=True, eq=False, repr=False)
class Case(Term):
    """A formula, with the set of hands that it claims to count."""

    label: str
    body: Term
    hands: Any
    domain: sympy.Basic


@dataclass(frozen=True, eq=False, repr=False)
class Lemma(Term):
    """An earlier result, which later formulas show by its symbol alone."""

    symbol: str
    label: str
    body: Term
    domain: sympy.Basic
