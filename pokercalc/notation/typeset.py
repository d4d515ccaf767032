"""Print a derivation. Each factor is a formula of its own, so that a line can wrap on a phone."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby

import sympy

from pokercalc.notation.tree import DeckSize, Node, at
from pokercalc.results.latex import aligned, inline, tex_integer, tex_text, underbraced
from pokercalc.wording import _, escape_markdown, joined, labelled

_SIGNS = {1: "+", -1: "-"}
_USUAL_DECK = 13, 4

Leaf = Callable[[Node], str]
"""Writes a choice, a lemma, a case or a bare number."""


def _number(number: sympy.Basic) -> str:
    return tex_integer(int(number)) if number.is_Integer else sympy.latex(number)


def _as_factor(number: sympy.Basic) -> str:
    tex = _number(number)
    return rf"\left({tex}\right)" if number.is_Add or tex.startswith("-") else tex


def _in_symbols(term: Node) -> str:
    if term.kind == "choice":
        n, k = map(sympy.latex, term.numbers)
        return rf"\binom{{{n}}}{{{k}}}"
    if term.kind == "lemma":
        return str(sympy.latex(sympy.Symbol(term.symbol)))
    return _as_factor(term.expr)


def _pieces(term: Node, leaf: Leaf, labels: bool = False) -> list[str]:
    """The formula as a list of pieces, between which a line may break."""

    def enclosed(part: Node, always: bool = False) -> list[str]:
        inner = _pieces(part, leaf, labels)
        if (always or part.kind in ("sum", "case")) and len(inner) > 1:
            size = "bigg" if any("binom" in p or "underbrace" in p for p in inner) else "big"
            inner[0], inner[-1] = rf"\{size}l[{inner[0]}", rf"{inner[-1]}\{size}r]"
        return inner

    match term.kind:
        case "product":
            return _linked([r"\times"] * len(term.parts), map(enclosed, term.parts))
        case "sum":
            return _linked([_SIGNS[sign] for sign in term.numbers], map(enclosed, term.parts))
        case "case":
            return _pieces(term.parts[0], leaf, labels)
        case "power":
            base, power = term.parts[0], f"^{{{sympy.latex(term.numbers[0])}}}"
            if base.kind in ("choice", "lemma", "number"):
                tex = f"{{{leaf(base)}}}{power}"
                return [underbraced(tex, base.label) if labels else tex]
            *others, last = enclosed(base, always=True)
            return [*others, last + power] if others else [rf"\left({last}\right){power}"]
    return [underbraced(leaf(term), term.label) if labels else leaf(term)]


def _linked(signs: list[str], parts: Iterable[list[str]]) -> list[str]:
    """The parts' pieces, with its sign before each part but the first."""
    pieces: list[str] = []
    for sign, (first, *others) in zip(signs, parts, strict=True):
        pieces += [rf"{{{sign}}}\; {first}" if pieces else first, *others]
    return pieces


def _shortened(term: Node) -> Node:
    """The same formula, with each choice of one thing out of `n` written as `n`."""
    if term.kind == "choice" and term.numbers[1] == 1:
        return Node("number", term.expr, label=term.label)
    return replace(term, parts=tuple(map(_shortened, term.parts)))


def _labelled(term: Node) -> list[str]:
    if term.kind == "number" and term.expr.is_Add and not term.label:
        first, *others = map(sympy.latex, term.expr.as_ordered_terms())
        return [first, *(r"{-}\;" + x[1:] if x[0] == "-" else r"{+}\; " + x for x in others)]
    return _pieces(term, _in_symbols, labels=True)


def _letters(term: Node) -> set[tuple[str, sympy.Expr]]:
    """How each lemma that the formula names is printed, and its value; so too for `r` and `s`."""
    if term.kind == "lemma":
        return {(_in_symbols(term), term.expr)}
    shown = [term.expr] if term.kind == "number" else term.numbers
    own = {(str(letter), letter) for letter in sympy.Tuple(*shown).free_symbols}
    return own.union(*map(_letters, term.parts))


def _of_values(term: Node, deck: DeckSize) -> list[str]:
    """A sum or a product, with each of its parts worked out."""
    values = tuple(Node("number", at(part.expr, deck)) for part in term.parts)
    return _pieces(Node(term.kind, term.expr, values, term.numbers), _in_symbols)


def _has_brackets(product: Node) -> bool:
    return any(part.kind in ("sum", "case") for part in product.parts)


def _chain(steps: list[list[str]]) -> list[str]:
    """Steps joined by equals signs, without repeats. One that fits a phone is never broken."""
    pieces = []
    for place, (step, __) in enumerate(groupby(steps)):
        if place:
            step = [rf"{{=}}\; {step[0]}", *step[1:]]
        line = r" \; ".join(step)
        characters = len(re.sub(r"\\\w*|[{} ;]", "", line))
        fits = 0 < characters < 22 - len(step) and line.count("binom") < 6
        pieces += [line] if fits else step
    return [piece.replace(r"\bigg", r"\big") for piece in pieces]


def _working(term: Node, deck: DeckSize, in_full: bool) -> str:
    """The formula worked out. What is put for each letter is said, unless it is the usual."""

    def value(part: Node) -> str:
        return _as_factor(at(part.expr, deck))

    def numbers(part: Node) -> str:
        if part.kind == "choice":
            n, k = (at(number, deck) for number in part.numbers)
            return rf"\tbinom{{{n}}}{{{k}}}"
        return value(part)

    letters = _letters(term)
    steps = [_pieces(term, value)]
    if letters and (in_full or term.kind == "choice"):
        steps.insert(0, _pieces(term, numbers))
    if term.kind == "sum" or (term.kind == "product" and (in_full or _has_brackets(term))):
        steps.append(_of_values(term, deck))
    steps.append([_number(at(term.expr, deck))])
    if not letters:
        news = [step for step in steps if step != _pieces(term, _in_symbols)]
        return inline(_chain([[], *news]))
    is_usual = all(at(expr, deck) == at(expr, _USUAL_DECK) for __, expr in letters)
    if is_usual and not in_full and steps[0] != steps[-1]:
        return inline(_chain(steps))
    put = {f"${letter} = {_number(at(expr, deck))}$" for letter, expr in letters}
    values = joined(sorted(put, key=str.swapcase))
    return _("With {values}, this is {working}", values=values, working=inline(_chain(steps)))


def condition(domain: sympy.Basic) -> str:
    """A condition on `r` and `s`, as Markdown."""
    parts = domain.args if isinstance(domain, sympy.And) else [domain]
    return _(" and ").join(sorted(f"${sympy.latex(part)}$" for part in parts))


def _paragraphs(term: Node, deck: DeckSize | None, in_full: bool, sign: str = "") -> list[str]:
    """One case to a line, under its label, and then their sum. Cases within a case are indented."""
    heading = [f"**{sign.strip()}**"] if sign else []
    if term.kind == "case":
        heading, term = [f"**{sign}{escape_markdown(term.label)}**"], term.parts[0]
    if term.kind == "lemma" or (term.kind == "number" and term.expr.is_number and not term.label):
        value = [[_number(at(term.expr, deck))]] if deck else []
        line = inline(_chain([[_in_symbols(term)], *value]))
        return [labelled(heading[0], line) if heading else line]
    if not term.has_cases():
        working = _working(term, deck, in_full) if deck else ""
        return [*heading, inline(_labelled(term)), *([working] if working else [])]
    lines: list[str] = []
    for its_sign, part in zip(term.numbers, term.parts, strict=True):
        before = "+ " if its_sign > 0 else "− "
        lines += _paragraphs(part, deck, in_full, before if lines else "")
    if deck:
        total = _chain([_of_values(term, deck), [_number(at(term.expr, deck))]])
        lines.append(_("**Together**: {total}", total=inline(total)))
    return [*heading, "> " + "\n\n".join(lines).replace("\n", "\n> ")] if heading else lines


def markdown(term: Node, deck: DeckSize | None = None, in_full: bool = False) -> str:
    """The derivation as Markdown, worked out for a deck if one is given."""
    term, heading = term if in_full else _shortened(term), []
    if term.kind == "lemma":
        name = labelled(f"${_in_symbols(term)}$", f"**{escape_markdown(term.label)}**")
        if term.domain is not sympy.true:
            name = _("{name}, for {domain}", name=name, domain=condition(term.domain))
        heading = [name]
        term = term.parts[0]
    return "\n\n".join(heading + _paragraphs(term, deck, in_full))


def latex(term: Node) -> str:
    """The derivation as one LaTeX formula, with one case to a line."""
    if term.kind == "lemma":
        return f"{_in_symbols(term)} = {latex(term.parts[0])}"
    if not term.has_cases():
        return " ".join(_labelled(term))
    lines: list[str] = []
    for sign, part in zip(term.numbers, term.parts, strict=True):
        label = part.label if part.kind == "case" else ""
        tex = latex(part.parts[0] if part.kind == "case" else part)
        if sign < 0:
            tex = rf"\left[{tex}\right]"
        lines.append(rf"{_SIGNS[sign] if lines else ''} & {tex} && {tex_text(label)}")
    return aligned(lines)
