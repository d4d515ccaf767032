"""Print a derivation. Each factor is a formula of its own, so that a line can wrap on a phone."""

import re
from collections.abc import Callable
from itertools import groupby

import sympy

from pokercalc.language import _
from pokercalc.notation.terms import Case, Choice, Deck, Lemma, Plain, Power, Product, Sum, Term, at
from pokercalc.wording import escape_markdown, joined, labelled, wrap

LABEL_WIDTH = 14
# Renderers disagree on escapes inside \text, so these give way to their full-width twins.
_HARMLESS = {ord(sign): ord(sign) + 0xFEE0 for sign in "\\{}$%&#_^~<>`"}
_SIGNS = {1: "+", -1: "-"}

Leaf = Callable[[Term], str]
"""Writes a choice, a lemma, a case or a bare number."""


def _number(number: sympy.Basic) -> str:
    return f"{int(number):,}".replace(",", "{,}") if number.is_Integer else sympy.latex(number)


def _as_factor(number: sympy.Basic) -> str:
    tex = _number(number)
    return rf"\left({tex}\right)" if number.is_Add or tex.startswith("-") else tex


def _in_symbols(term: Term) -> str:
    if isinstance(term, Choice):
        return rf"\binom{{{sympy.latex(term.n)}}}{{{sympy.latex(term.k)}}}"
    if isinstance(term, Lemma):
        return str(sympy.latex(sympy.Symbol(term.symbol)))
    return _as_factor(term.expr)


def _braced(tex: str, term: Term) -> str:
    if not (label := getattr(term, "label", "")):
        return tex
    lines = [line.translate(_HARMLESS) for line in wrap(label, LABEL_WIDTH)]
    stack = r"\\".join(rf"\text{{{line}}}" for line in lines)
    # The strut puts every brace at one depth, whatever stands above it.
    return rf"\underbrace{{{tex}\rule[-1em]{{0em}}{{1em}}}}_{{\substack{{{stack}}}}}"


def _pieces(term: Term, leaf: Leaf, labels: bool) -> list[str]:
    """The formula as a list of pieces, between which a line may break."""

    def enclosed(part: Term, *kinds: type) -> list[str]:
        inner = _pieces(part, leaf, labels)
        if isinstance(part, kinds) and len(inner) > 1:
            size = "bigg" if any("binom" in p or "underbrace" in p for p in inner) else "big"
            inner[0], inner[-1] = rf"\{size}l[{inner[0]}", rf"{inner[-1]}\{size}r]"
        return inner

    def linked(parts: list[tuple[str, list[str]]]) -> list[str]:
        pieces = parts[0][1]
        for operator, (first, *others) in parts[1:]:
            pieces += [rf"{{{operator}}}\; {first}", *others]
        return pieces

    match term:
        case Product(factors):
            return linked([(r"\times", enclosed(factor, Sum, Case)) for factor in factors])
        case Sum(terms):
            return linked([(_SIGNS[sign], enclosed(part, Sum, Case)) for sign, part in terms])
        case Case(_, body):
            return _pieces(body, leaf, labels)
        case Power(Choice() | Lemma() | Plain() as base, exponent):
            tex = f"{{{leaf(base)}}}^{{{sympy.latex(exponent)}}}"
            return [_braced(tex, base) if labels else tex]
        case Power(base, exponent):
            *others, last = enclosed(base, Term)
            power = f"^{{{sympy.latex(exponent)}}}"
            return [*others, last + power] if others else [rf"\left({last}\right){power}"]
    return [_braced(leaf(term), term) if labels else leaf(term)]


def _labelled(term: Term) -> list[str]:
    if isinstance(term, Plain) and term.expr.is_Add:
        first, *others = map(sympy.latex, term.expr.as_ordered_terms())
        return [first, *(r"{-}\;" + x[1:] if x[0] == "-" else r"{+}\; " + x for x in others)]
    return _pieces(term, _in_symbols, labels=True)


def _letters(term: Term) -> list[Term]:
    """The lemmas that the printed formula names, and `r` and `s` where it shows them."""
    if isinstance(term, Lemma):
        return [term]
    shown = [getattr(term, it) for it in ("n", "k", "number", "exponent") if hasattr(term, it)]
    own = [Plain(letter) for formula in shown for letter in formula.free_symbols]
    return [*own, *(letter for part in term.parts for letter in _letters(part))]


def _added(term: Sum, deck: Deck) -> list[str]:
    values = Sum(tuple((sign, Plain(at(part.expr, deck))) for sign, part in term.terms))
    return _pieces(values, _in_symbols, labels=False)


def _chain(steps: list[list[str]]) -> list[str]:
    """Steps joined by equals signs, without repeats. One that fits a phone is never broken."""
    pieces = []
    for place, (step, __) in enumerate(groupby(steps)):
        step = [r"{=}\; " * bool(place) + tex for tex in step[:1]] + step[1:]
        whole = r" \; ".join(step)
        signs = len(re.sub(r"\\\w*|[{} ;]", "", whole))
        fits = 0 < signs < 22 - len(step) and whole.count("binom") < 6
        pieces += [whole] if fits else step
    return [piece.replace(r"\bigg", r"\big") for piece in pieces]


def _working(term: Term, deck: Deck) -> str:
    """What is put for each letter, and then the formula worked out in steps."""

    def value(part: Term) -> str:
        return _as_factor(at(part.expr, deck))

    def numbers(part: Term) -> str:
        if isinstance(part, Choice):
            return rf"\tbinom{{{at(part.n, deck)}}}{{{at(part.k, deck)}}}"
        return value(part)

    steps = [_pieces(term, numbers, False), _pieces(term, value, False)]
    if isinstance(term, Product):
        steps.append(_pieces(Product(tuple(Plain(f.expr) for f in term.factors)), value, False))
    elif isinstance(term, Sum):
        steps.append(_added(term, deck))
    steps.append([_number(at(term.expr, deck))])
    put = {f"${_in_symbols(x)} = {_number(at(x.expr, deck))}$" for x in _letters(term)}
    if not put:
        return _inline(_chain([[], *steps[1:]]))
    values = joined(sorted(put, key=str.swapcase))
    return _("With {values}, this is {working}", values=values, working=_inline(_chain(steps)))


def _inline(pieces: list[str]) -> str:
    return " ".join(rf"$\displaystyle {piece}$" for piece in pieces)


def condition(domain: sympy.Basic) -> str:
    r"""A condition on `r` and `s`, as Markdown.

    >>> from pokercalc import r, s
    >>> print(condition((r >= 6) & (s < 5)))
    $r \geq 6$ and $s < 5$
    """
    parts = domain.args if isinstance(domain, sympy.And) else [domain]
    return _(" and ").join(sorted(f"${sympy.latex(part)}$" for part in parts))


def has_cases(term: Term) -> bool:
    """Whether the term is a sum with a case among its terms.

    >>> has_cases(Plain(sympy.Integer(1)) + 1)
    False
    """
    return isinstance(term, Sum) and any(isinstance(p, Case) or has_cases(p) for p in term.parts)


def _paragraphs(term: Term, deck: Deck | None, sign: str = "") -> list[str]:
    """One case to a line, under its label, and then their sum. Cases within a case are indented."""
    heading = [f"**{sign.strip()}**"] if sign else []
    if isinstance(term, Case):
        heading, term = [f"**{sign}{escape_markdown(term.label)}**"], term.body
    if isinstance(term, Lemma) or (isinstance(term, Plain) and term.expr.is_number):
        known = [[_in_symbols(term)], *([[_number(at(term.expr, deck))]] if deck else [])]
        line = _inline(_chain(known))
        return [labelled(heading[0], line) if heading else line]
    if not (isinstance(term, Sum) and has_cases(term)):
        return [*heading, _inline(_labelled(term)), *([_working(term, deck)] if deck else [])]
    lines = []
    for place, (plus, part) in enumerate(term.terms):
        lines += _paragraphs(part, deck, "" if place == 0 else "+ " if plus > 0 else "− ")
    if deck:
        total = _chain([_added(term, deck), [_number(at(term.expr, deck))]])
        lines.append(_("**Together**: {total}", total=_inline(total)))
    return [*heading, "> " + "\n\n".join(lines).replace("\n", "\n> ")] if heading else lines


def markdown(term: Term, deck: Deck | None = None) -> str:
    r"""The derivation as Markdown, worked out for a deck if one is given.

    >>> from pokercalc.notation import choose, s
    >>> print(markdown(choose(s, 2), (13, 4)).replace("\\displaystyle ", ""))
    $\binom{s}{2}$
    <BLANKLINE>
    With $s = 4$, this is $\tbinom{4}{2}$ ${=}\; 6$
    """
    heading = []
    if isinstance(term, Lemma):
        name = labelled(f"${_in_symbols(term)}$", f"**{escape_markdown(term.label)}**")
        if term.domain is not sympy.true:
            name = _("{name}, for {domain}", name=name, domain=condition(term.domain))
        heading = [name]
        term = term.body
    return "\n\n".join(heading + _paragraphs(term, deck))


def latex(term: Term) -> str:
    r"""The derivation as one LaTeX formula, with one case to a line.

    >>> from pokercalc.notation import choose, r, s
    >>> print(latex(choose(s, 2) * choose(r, 1)))
    \binom{s}{2} {\times}\; \binom{r}{1}
    """
    if isinstance(term, Lemma):
        return f"{_in_symbols(term)} = {latex(term.body)}"
    if not (isinstance(term, Sum) and has_cases(term)):
        return " ".join(_labelled(term))
    lines = []
    for place, (sign, part) in enumerate(term.terms):
        label = part.label.translate(_HARMLESS) if isinstance(part, Case) else ""
        tex = latex(part.body if isinstance(part, Case) else part)
        if sign < 0:
            tex = rf"\left[{tex}\right]"
        lines.append(rf"{_SIGNS[sign] if place else ''} & {tex} && \text{{{label}}}")
    return r"\begin{aligned}" + r" \\ ".join(lines) + r"\end{aligned}"
