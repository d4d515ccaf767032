"""Tables and equations as Markdown, which notebooks and the book both typeset."""

import re
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from numbers import Integral, Rational

import sympy

from pokercalc.results import Grid, Shown, as_markdown, as_text
from pokercalc.results.latex import inline, tex_integer
from pokercalc.results.printers import in_markdown
from pokercalc.wording import (
    _,
    equals_sign,
    escape_markdown,
    fixed,
    get_language,
    labelled,
    likelihood,
    percent_in_prose,
    quote,
    refusal,
)

_ENDS_IN_ARITHMETIC = re.compile(r"(^|[,:即] |[，：])(?=.*[+−×÷!²³])[\d ,./()+−×÷!²³⁴-⁹]+$")


def markup(source: str) -> Shown:
    """Markdown that is meant as Markdown, such as a link or `$math$`. Plain strings stay text.

    >>> markup("[the working](holdem.ipynb)")
    [the working](holdem.ipynb)
    """
    return Shown(source, markdown=source)


def _cell(value: object) -> Shown:
    if isinstance(value, Shown):
        return value
    if isinstance(value, bool | sympy.logic.boolalg.BooleanAtom):
        return Shown(_("yes") if value else _("no"))
    if isinstance(value, Integral):
        return Shown(f"{int(value):,}".replace("-", "−"))
    if isinstance(value, sympy.Basic) and not value.is_Rational:
        return Shown(str(value), markdown=f"${sympy.latex(value)}$")
    return Shown(f"{value:.4g}" if isinstance(value, float) else str(value))


def grid(header: Sequence[object], rows: Iterable[Sequence[object]]) -> Shown:
    """A table. Integers get commas, and sympy formulas are typeset.

    >>> grid(["Hand", "Ways"], [("Flush", 5108)])
    Hand    Ways
    Flush  5,108
    """
    top, *cells = ([_cell(value) for value in row] for row in [header, *rows])
    if not top:
        raise refusal("a table needs at least one column")
    if any(len(row) != len(top) for row in cells):
        raise refusal("every row must have {n} cells, like the header", n=len(top))
    table = [Grid(top, cells)]
    return Shown(as_text(table), markdown=as_markdown(table))


def facts(values: Mapping[str, object]) -> Shown:
    """A few named results, as a list.

    >>> facts({"Hands": 2598960})
    Hands: 2,598,960
    """
    cells = {name: _cell(value) for name, value in values.items()}
    text = (labelled(name, cell) for name, cell in cells.items())
    rich = (labelled(in_markdown(name), f"**{in_markdown(cell)}**") for name, cell in cells.items())
    return Shown("\n".join(text), markdown="\n".join(f"- {line}" for line in rich))


def result(
    label: str, value: int | Fraction, *, chance: bool = False, share: bool = False
) -> Shown:
    """The exact number that a piece of working ends in, with its decimal or its percentage.

    A `share`, such as an equity or an edge, is a percentage too, but is not "1 in" anything.
    A label that is arithmetic, or has arithmetic after a comma, is the left side of an equation.

    >>> result("An ace", Fraction(1, 13), chance=True)
    An ace: 7.6923%, or 1 in 13.0 (exactly 1/13)
    >>> result("Aces expected", Fraction(5, 13))
    Aces expected: 0.3846 (exactly 5/13)
    >>> result("The edge", Fraction(1, 11), share=True)
    The edge: 9.0909% (exactly 1/11)
    >>> result("120 × 24", 2880)
    120 × 24 = 2,880
    """
    if not isinstance(value, Rational):
        raise refusal("a result is a whole number or a Fraction, not {value}", value=quote(value))
    exact = Fraction(int(value.numerator), int(value.denominator))
    places = next((n for n in range(4) if 10**n % exact.denominator == 0), 4)
    number = percent_in_prose(exact) if chance or share else fixed(exact, places)
    fraction, sign = str(exact).replace("-", "−"), equals_sign(number, exact)
    has_fraction = 1 < exact.denominator < 10**6  # A longer fraction helps nobody.
    rich = likelihood(exact, beside_fraction=has_fraction) if chance else f"**{number}**"
    if has_fraction and get_language() == "en":
        rich = f"{rich} (exactly {fraction})"
    elif has_fraction:
        rich, sign = f"{fraction} {sign} {rich}", "="
    rest = f" {sign} {rich}" if _ENDS_IN_ARITHMETIC.search(label) else labelled("", rich)
    kind = "result chance" if chance else "result"
    line = f'<span class="{kind}" data-value="{exact}">{escape_markdown(label)}{rest}</span>'
    return Shown(label + rest.replace("*", ""), markdown=line)


def equation(*sides: object) -> Shown:
    """Sympy expressions, or LaTeX strings, joined by equals signs. Long sums wrap on a phone.

    It only prints: assert the equality beside it.

    >>> equation("x", sympy.Rational(1, 2))
    x = 1/2
    """
    pieces: list[str] = []
    for side in sides:
        terms = side.as_ordered_terms() if isinstance(side, sympy.Add) else [side]
        for place, term in enumerate(terms):
            tex = term if isinstance(term, str) else sympy.latex(term)
            if isinstance(term, Integral):
                tex = tex_integer(int(term))
            joint = "=" if place == 0 else "-" if tex.startswith("-") else "+"
            tex = tex.removeprefix("-") if place else tex
            pieces.append(rf"{{{joint}}}\; {tex}" if pieces else tex)
    return Shown(" = ".join(map(str, sides)), markdown=inline(pieces))
