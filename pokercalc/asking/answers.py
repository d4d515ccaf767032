"""What `ask` gives: the answer to a condition, or the distribution of a quantity."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, reduce
from operator import mul
from random import Random
from typing import TYPE_CHECKING, Any

from pokercalc.asking.branching import Move
from pokercalc.asking.examples import example_of
from pokercalc.asking.printing import TEX, TEXT, blocks_of
from pokercalc.asking.targets import Asked
from pokercalc.asking.working import Count, WorkedCase, Working
from pokercalc.cards import Hand, spell
from pokercalc.formulas import combined, members_of
from pokercalc.results import Block, Grid, Hands, Paragraph, Result, Shown, as_text, emphasised
from pokercalc.results.latex import aligned, tex_text
from pokercalc.wording import _, equals_sign, fixed, get_language, labelled, likelihood, percent
from pokercalc.wording.regional import hedged_if_rounded, in_c_notation

if TYPE_CHECKING:
    from pokercalc.notation import Term

_TRIES = 2_000
_LONGEST_BAR = 20


@dataclass(frozen=True, repr=False)
class Answer(Asked, Result):
    """`count` deals of the `total` fit the question, as the `example` does.

    The `reading` is the question as it was understood. The `working` adds up to the count.
    With something given, the `condition` works out the total. A category's `section` derives it.
    An answer about one hand is also a target for `check`, `count_event`, `hints` and `audit`.
    """

    counts: Sequence[Count] = ()
    condition: "Answer | None" = None
    section: str = ""

    @property
    def total(self) -> int:
        """How many ways there are to deal the cards asked about, or to meet the condition."""
        return self.condition.count if self.condition else self.dealing.deals(self.parts)

    @property
    def chance(self) -> Fraction:
        """The exact probability."""
        return Fraction(self.count, self.total)

    outcome = chance

    @cached_property
    def _working(self) -> Working:
        return Working(self.counts if self.count else [], self.dealing, self.parts)

    @property
    def working(self) -> list[WorkedCase]:
        """The cases, each with its `sign`, `label`, `factors` and `count`."""
        return self._working.cases

    @cached_property
    def example(self) -> Hand:
        """A deal that fits, in its order."""
        chance, added = Random(0), [fit for tier, _fail, fit in self.counts if tier.times > 0]
        for _try in range(_TRIES if self.count else 0):  # A later step may take a hand back.
            hand = example_of(chance.choice(added), self.dealing, chance)
            if not self.counts[1:] or self._fits(hand):
                return hand
        return ()

    def derivation(self) -> "Term":
        """The working in the book's notation, with each case's hands, for `check`."""
        from pokercalc.notation import case, choose  # which loads sympy

        self.require_one_hand()
        total: Any = 0
        for part in self.working:
            steps = [(choose(n, k, label), power) for n, k, power, label in part.factors]
            factors: list[Any] = [step**power if power > 1 else step for step, power in steps]
            term = reduce(mul, factors) if factors else part.count
            if part.paths:  # A term that overlaps others is no set of hands.
                paths = (combined("min", map(Move.test, path)) for path in part.paths)
                formula = combined("max", paths)
                hands = Asked("", part.count, self.dealing, self.parts, formula)
                term = case(part.label, term, hands)
            total = total + term if part.sign > 0 else total - term
        return case(self.reading, total, self)

    def as_dict(self) -> dict[str, Any]:
        """The answer as plain data, for JSON."""
        data: dict[str, Any] = {"reading": self.reading, "count": self.count, "total": self.total}
        data["example"] = [*map(str, self.example)]
        data["working"] = [case.as_dict() for case in self.working]
        data |= {"section": self.section} if self.section else {}
        return data | ({"given": self.condition.as_dict()} if self.condition else {})

    def latex(self) -> str:
        """The working, as one formula of LaTeX."""
        rows = []
        for part in filter(None, [self, self.condition]):
            rows.append(f"& {tex_text(part.reading)}")
            for case in part.working:
                line = " ".join(TEX.line(case, part._working))
                rows.append(f"{'+' if case.sign > 0 else '-'} & {line} && {tex_text(case.label)}")
        top, bottom = (TEX.share(count, self._working) for count in (self.count, self.total))
        rows.append(rf"& {top} \div {bottom} = {TEX.chance(self.chance)}")
        return in_c_notation(aligned(rows))

    def _notes(self, chapters: str) -> Iterator[str | Shown]:
        if not self.count:
            yield _("No hand fits.")
        if link := self.section and chapters + self.section:
            said = _("The book derives this category in {section}.", section=link)
            linked = _("See [how the book derives this category]({link}).", link=link)
            yield Shown(said, markdown=linked)
        if known := self.dealing.deal.known:
            yield _("The cases count the cards drawn to {known}.", known=spell(known))
        if sum(self.parts) != self.dealing.to_come:
            yield _("Cards that nobody looks at change no chance, so they are left undealt.")

    def _headline(self) -> str:
        if self.dealing.is_one_hand(self.parts):
            share = _("**{count:,}** of {total:,} hands", count=self.count, total=self.total)
            return labelled(hedged_if_rounded(share, self.chance), likelihood(self.chance))
        exact, said = TEXT.chance(self.chance), likelihood(self.chance, beside_fraction=True)
        sign = equals_sign(percent(self.chance), self.chance)
        return f"**{exact}**: {said}" if get_language() == "en" else f"**{exact}** {sign} {said}"

    def blocks(self, chapters: str = "", typeset: bool = True) -> list[Block]:
        """A link to a section begins with `chapters`."""
        blocks: list[Block] = [_opening(self.reading), Paragraph([emphasised(self._headline())])]
        if self.example:
            hands = [tuple(self.example[n] for n in members_of(it)) for it in self.dealing.seats]
            blocks.append(Hands(_("For example:"), hands))
        blocks.append(Paragraph([*self._notes(chapters)]))
        for heading, part in (_("The working"), self), (_("What is given"), self.condition):
            if part and part.count:
                blocks += [Paragraph([heading], "heading"), *blocks_of(part._working, typeset)]
        return [*blocks, Paragraph([*self._division()])]

    def _division(self) -> Iterator[str]:
        top, bottom = (TEXT.share(count, self._working) for count in (self.count, self.total))
        if not self.condition and not self.parts[1:]:
            every = TEXT.every(*self.dealing.turns(self.parts)[0], self.dealing.replace)
            every = " = ".join(dict.fromkeys([every, bottom]))
            yield _("In all there are {every} ways to deal.", every=every)
        if bottom != "1":
            division, exact = f"{top} ÷ {bottom}", TEXT.chance(self.chance)
            division += "" if exact == f"{top}/{bottom}" else f" = {exact}"
            yield _("The chance is {division}.", division=division)

    def __repr__(self) -> str:
        return as_text(self.blocks(typeset=False))


@dataclass(frozen=True, repr=False)
class Distribution(Result):
    """The chance of each value that a quantity may take, and its `mean`."""

    reading: str
    distribution: dict[int, Fraction]

    @property
    def mean(self) -> Fraction:
        """The expected value."""
        return sum((value * chance for value, chance in self.distribution.items()), Fraction())

    @property
    def outcome(self) -> object:
        """What two readings must share, to be the same question. It is 0 if nothing is in doubt."""
        return tuple(self.distribution.items()) if len(self.distribution) > 1 else 0

    def as_dict(self) -> dict[str, Any]:
        """The same as plain data, for JSON, with exact fractions as text."""
        chances = {str(value): str(chance) for value, chance in self.distribution.items()}
        return {"reading": self.reading, "mean": str(self.mean), "distribution": chances}

    def latex(self) -> str:
        """The mean as a sum, in one formula of LaTeX."""
        rows = [rf"+ & {n} \times {TEX.chance(chance)}" for n, chance in self.distribution.items()]
        return aligned([f"& {tex_text(self.reading)}", *rows, f"= & {TEX.chance(self.mean)}"])

    def blocks(self, chapters: str = "") -> list[Block]:
        rows, likeliest = [], max(self.distribution.values())
        for value, chance in self.distribution.items():
            bar = "█" * round(_LONGEST_BAR * chance / likeliest)
            rows.append([str(value), bar.ljust(_LONGEST_BAR), percent(chance), TEXT.chance(chance)])
        terms = [f"{value} × {TEXT.chance(chance)}" for value, chance in self.distribution.items()]
        terms[3:-1] = ["…"] if terms[5:] else terms[3:-1]
        mean = f"**{TEXT.chance(self.mean)}**"
        mean += "" if self.mean.denominator == 1 else f" ≈ {fixed(self.mean, 4)}"
        return [
            _opening(self.reading),
            Paragraph([emphasised(_("The mean is {mean}.", mean=mean))]),
            Grid([_("Value"), "", _("Chance"), _("Exactly")], rows),
            Paragraph(
                [_("The mean adds each value times its chance: {sum}.", sum=" + ".join(terms))]
            ),
        ]


def _opening(reading: str) -> Paragraph:
    return Paragraph([_("Read as: {reading}", reading=reading)])
