"""The cases of a working as text, as Markdown and as LaTeX."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from pokercalc.asking.working import Factor, WorkedCase, Working
from pokercalc.results import Block, Fold, Paragraph, Shown
from pokercalc.results.latex import inline, tex_integer, underbraced
from pokercalc.wording import _, escape_markdown

_UNFOLDED = 8


class Notation(NamedTuple):
    """How each part of a line of working is written."""

    integer: Callable[[int], str] = "{:,}".format
    labelled: Callable[[str, str], str] = "{} [{}]".format
    binomial: str = "C(%s, %s)"
    power: str = "%s^%s"
    times: str = "×"
    fraction: str = "%s/%s"

    @lru_cache(maxsize=1_000)  # noqa: B019 (There are only two notations.)
    def factor(self, n: int, k: int, power: int, label: str = "") -> str:
        base = str(n) if k == 1 else self.binomial % (n, k)
        written = self.power % (base, power) if power > 1 else base
        return self.labelled(written, label) if label else written

    def every(self, supply: int, size: int, replace: bool) -> str:
        """All the ways to make one turn."""
        return self.factor(supply, 1, size) if replace else self.factor(supply, size, 1)

    def chance(self, chance: Fraction) -> str:
        top, bottom = map(self.integer, chance.as_integer_ratio())
        return top if bottom == "1" else self.fraction % (top, bottom)

    def product(self, factors: Sequence[Factor], value: int) -> list[str]:
        """Some factors multiplied out, in pieces between which a line may break."""
        pieces = [self.factor(*factor) for factor in factors]
        pieces[1:] = [f"{self.times} {piece}" for piece in pieces[1:]]
        if factors[1:] and any(k * power > 1 for _n, k, power, _label in factors):
            *others, last = (self.integer(comb(n, k) ** power) for n, k, power, _label in factors)
            steps = [*(f"{number} {self.times}" for number in others), last]
            pieces += [f"= {steps[0]}", *steps[1:]]
        return [*pieces, f"= {self.integer(value)}" if pieces else self.integer(value)]

    def line(self, case: WorkedCase, working: Working) -> list[str]:
        """A case's arithmetic, in such pieces. A tree's is of chances."""
        dealing, parts = working.dealing, working.parts
        if not parts[1:]:
            return self.product(case.factors, case.count)
        pieces = [self.factor(*factor) for factor in case.copies]
        stages = zip(case.stages, parts, dealing.turns(parts), strict=False)
        for (heading, fitting), places, (supply, size) in stages:
            ways = f" {self.times} ".join(self.factor(*factor[:3]) for factor in fitting) or "1"
            chance = self.fraction % (ways, self.every(supply, size, dealing.replace))
            pieces += [self.labelled(chance, dealing.where(places))] if heading else []
        pieces[1:] = [f"{self.times} {piece}" for piece in pieces[1:]]
        value = self.share(case.count, working)
        return [*pieces, f"= {value}" if pieces else value]

    def share(self, count: int, working: Working) -> str:
        """So many deals; or, in a tree, their chance."""
        if working.parts[1:]:
            return self.chance(Fraction(count, working.dealing.deals(working.parts)))
        return self.integer(count)


TEXT = Notation()
TEX = Notation(
    tex_integer, underbraced, r"\binom{%s}{%s}", "{%s}^{%s}", r"{}\times{}", r"\frac{%s}{%s}"
)


def blocks_of(working: Working, typeset: bool) -> list[Block]:
    """The reason, the cases and their sum."""
    lines: list[Shown] = []
    for case in working.cases:
        heading = f"{'+' if case.sign > 0 else '−'} {case.label}"
        heading = heading if lines else heading.removeprefix("+ ")
        text = f"{heading}\n    {' '.join(TEXT.line(case, working))}"
        tex = typeset and f"**{escape_markdown(heading)}**\n\n{inline(TEX.line(case, working))}"
        lines.append(Shown(text, markdown=tex or None))
    blocks: list[Block] = [Paragraph([working.reason]), Paragraph(lines[:_UNFOLDED])]
    if rest := lines[_UNFOLDED:]:
        blocks.append(Fold("cases", _("The other cases ({n})", n=len(rest)), [Paragraph(rest)]))
    total = TEXT.share(sum(case.sign * case.count for case in working.cases), working)
    return [*blocks, Paragraph([_("Together: {sum}", sum=total)] if lines[1:] else [])]
