"""A working as text, as Markdown and as LaTeX."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from pokercalc.asking.working import Factor, Stage, WorkedCase, Working
from pokercalc.results import Block, Fold, Paragraph, Shown
from pokercalc.results.latex import inline, tex_integer, tex_text, underbraced
from pokercalc.wording import _, escape_markdown

_UNFOLDED = 8
_CARD_BY_CARD = 5


class Notation(NamedTuple):
    """How each part of a line of working is written."""

    integer: Callable[[int], str]
    binomial: str
    power: str
    times: str
    fraction: str
    labelled: Callable[[str, str], str]

    def factor(self, factor: Factor) -> str:
        n, k, power, _label = factor
        base = str(n) if k == 1 else self.binomial.format(n, k)
        return self.power.format(base, power) if power > 1 else base

    def chance(self, chance: Fraction) -> str:
        parts = [*map(self.integer, chance.as_integer_ratio())]
        return parts[0] if chance.denominator == 1 else self.fraction.format(*parts)


TEXT = Notation("{:,}".format, "C({}, {})", "{}^{}", "×", "{}/{}", "{} [{}]".format)
TEX = Notation(
    tex_integer,
    r"\binom{{{}}}{{{}}}",
    "{{{}}}^{{{}}}",
    r"{\times}\;",
    r"\frac{{{}}}{{{}}}",
    underbraced,
)


def is_tree(working: Working) -> bool:
    """Whether it multiplies chances, and not numbers of ways."""
    dealing, cases = working.dealing, working.cases
    is_ordered = dealing.replace or (not dealing.hands and working.parts != [dealing.to_come])
    return bool(working.parts[1:]) or (is_ordered and all(len(it.factors) == 1 for it in cases))


def _chance_of(stage: Stage, working: Working, form: Notation) -> str:
    """The ways for a turn to fit, over all its ways. A few cards of one heap come one by one."""
    dealing, factors = working.dealing, stage.factors
    supply, many = stage.turn.stock.bit_count(), stage.turn.places.bit_count()
    ways = f" {form.times} ".join(map(form.factor, factors)) or "1"
    if (
        len(factors) == 1
        and factors[0].k * factors[0].power == many <= _CARD_BY_CARD
        and not dealing.hands
    ):
        gone = [0] * many if dealing.replace or factors[0].power > 1 else range(many)
        if dealing.replace or factors[0].power == 1:
            return f" {form.times} ".join(
                form.fraction.format(factors[0].n - n, supply - n) for n in gone
            )
    every = Factor(supply, 1, many, "") if dealing.replace else Factor(supply, many, 1, "")
    return form.fraction.format(
        f"({ways})" if factors[1:] and form is TEXT else ways, form.factor(every)
    )


def _line(case: WorkedCase, working: Working, total: int, form: Notation) -> list[str]:
    """The pieces of a case's arithmetic, between which a line may break. With a total, a chance."""
    factors = case.copies if total else case.factors
    pieces = [form.labelled(form.factor(factor), factor.label) for factor in factors]
    for stage in case.stages if total else ():
        if stage.headings:
            where = working.dealing.where(stage.turn.places)
            pieces.append(form.labelled(_chance_of(stage, working, form), where))
    pieces[1:] = [f"{form.times} {piece}" for piece in pieces[1:]]
    if not total and factors[1:] and any(factor.ways != factor.n for factor in factors):
        first, *others = (form.integer(factor.ways) for factor in factors)
        pieces += [f"= {first}", *(f"{form.times} {other}" for other in others)]
    value = form.chance(Fraction(case.count, total or 1))
    return [*pieces, f"= {value}" if pieces else value]


def blocks_of(working: Working, total: int, typeset: bool) -> list[Block]:
    """The reasons, the cases and their sum, out of a `total` of deals."""
    total, lines = total if is_tree(working) else 0, []
    for case in working.cases:
        heading = f"{'+' if case.sign > 0 else '−'} {case.label}"
        markdown = (
            typeset
            and f"**{escape_markdown(heading)}**\n\n{inline(_line(case, working, total, TEX))}"
        )
        text = f"{heading}\n    {' '.join(_line(case, working, total, TEXT))}"
        lines.append(Shown(text, markdown=markdown or None))
    blocks: list[Block] = [Paragraph([working.reason]), Paragraph(lines[:_UNFOLDED])]
    if further := lines[_UNFOLDED:]:
        blocks.append(
            Fold("cases", _("The other cases ({n})", n=len(further)), [Paragraph(further)])
        )
    if lines[1:]:
        count = sum(case.sign * case.count for case in working.cases)
        blocks.append(
            Paragraph([_("Together: {sum}", sum=TEXT.chance(Fraction(count, total or 1)))])
        )
    return blocks


def rows_of(working: Working, total: int) -> list[str]:
    """The cases, as rows of LaTeX."""
    total = total if is_tree(working) else 0
    return [
        f"{'+' if case.sign > 0 else '-'} & {' '.join(_line(case, working, total, TEX))} && {tex_text(case.label)}"
        for case in working.cases
    ]


def aligned(rows: Sequence[str]) -> str:
    return "\n".join([r"\begin{aligned}", " \\\\\n".join(rows), r"\end{aligned}"])
