"""What `ask` gives: the answer to a condition, or the distribution of a quantity."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, reduce
from itertools import accumulate, pairwise
from math import prod
from operator import mul
from random import Random
from typing import TYPE_CHECKING, Any

from pokercalc.asking.branching import example_of
from pokercalc.asking.dealing import Dealing
from pokercalc.asking.formulas import FALSE, Formula, cut
from pokercalc.asking.printing import TEX, TEXT, Notation, aligned, blocks_of, is_tree, rows_of
from pokercalc.asking.working import Count, WorkedCase, Working
from pokercalc.cards import Cards, Hand, read_cards, spell
from pokercalc.results import Block, Grid, Hands, Paragraph, Result, Shown, as_text, emphasised
from pokercalc.results.latex import inline, tex_text
from pokercalc.wording import _, fixed, likelihood, percent, refusal

if TYPE_CHECKING:
    from pokercalc.notation import Term

_TRIES = 2_000
_LONGEST_BAR = 20


def _opening(reading: str) -> Paragraph:
    return Paragraph([_("Read as: {reading}", reading=reading)])


@dataclass(frozen=True, repr=False)
class Answer(Result):
    """`count` deals of the `total` fit the `question`, as the `example` does.

    The `reading` is the question as it was understood. The `working` adds up to the count.
    With something given, the `condition` works out the total. A category's `section` derives it.
    """

    question: str
    reading: str
    dealing: Dealing
    formula: Formula
    parts: Sequence[int]
    counts: Sequence[Count]
    condition: "Answer | None" = None
    section: str = ""

    @cached_property
    def count(self) -> int:
        """How many deals fit. Cards that the question does not look at are left undealt."""
        return sum(tier.times * tier.suits * fit.hands for tier, _fail, fit in self.counts)

    @cached_property
    def _deals(self) -> int:
        dealing, sizes = self.dealing, [places.bit_count() for places in self.parts]
        gone = accumulate([0] * len(sizes) if dealing.replace else sizes, initial=0)
        return prod(map(dealing.ways, (dealing.pool.bit_count() - n for n in gone), sizes))

    @property
    def total(self) -> int:
        """How many deals there are, or how many of them meet the condition."""
        return self.condition.count if self.condition else self._deals

    @property
    def chance(self) -> Fraction:
        """The exact probability."""
        return Fraction(self.count, self.total)

    outcome = chance

    @cached_property
    def _working(self) -> Working:
        return Working(
            [it for it in self.counts if self.count and it[2].hands], self.dealing, self.parts
        )

    @property
    def working(self) -> tuple[WorkedCase, ...]:
        """The cases, each with its `sign`, `label`, `factors` and `count`."""
        return tuple(self._working.cases)

    @cached_property
    def example(self) -> Hand:
        """A deal that fits, in its order."""
        chance, added = (
            Random(0),
            [fit for tier, _fail, fit in self.counts if tier.times > 0 < fit.hands],
        )
        for _try in range(_TRIES if self.count else 0):  # A later step may take a hand back.
            hand = example_of(chance.choice(added).random_path(chance), self.dealing, chance)
            if not self.counts[1:] or self.holds(hand):
                return hand
        return ()

    @property
    def notes(self) -> list[str]:
        """What a reader needs to know to follow the working."""
        dealing, notes = self.dealing, []
        if dealing.deal.known:
            notes += [
                _("The cases count the cards drawn to {known}.", known=spell(dealing.deal.known))
            ]
        if sum(self.parts) != dealing.to_come:
            notes += [
                _(
                    "Cards that nobody looks at change no chance, so only those asked about are dealt."
                )
            ]
        return notes

    def holds(self, hand: Cards) -> bool:
        """Whether a whole deal, known cards included, is one of those counted."""
        dealing, deal, cards = self.dealing, self.dealing.deal, read_cards(hand)
        deal.deck.require([*set(cards)] if dealing.replace else cards)
        if len(cards) != deal.cards:
            raise refusal(
                "a hand has {cards} cards, not {n}", "hand", cards=deal.cards, n=len(cards)
            )
        names, known = Counter(map(str, cards)), Counter(map(str, deal.known))
        extra = names - Counter(map(str, deal.known + deal.rest))
        is_dealt = not known - names and (
            not extra
            or (dealing.replace and all(dealing.cards_of(name) & dealing.live for name in extra))
        )
        return is_dealt and bool(dealing.settle(self.formula, cards)[1])

    def derivation(self) -> "Term":
        """The working in the book's notation, with each case's hands, for `check`."""
        from pokercalc.notation import case, choose  # which loads sympy

        one_hand(self)
        dealing, total = self.dealing, list[Any]([0])[0]
        for part in self.working:
            steps = [(choose(n, k, label), power) for n, k, power, label in part.factors]
            factors: list[Any] = [step**power if power > 1 else step for step, power in steps]
            term = reduce(mul, factors) if factors else part.count
            if part.paths:  # A term that overlaps others is no set of hands.

                def is_in_case(hand: Hand, part: WorkedCase = part) -> bool:
                    cards = dealing.cards_of(*hand)
                    return any(all(move.fits(cards) for move in path) for path in part.paths)

                term = case(part.label, term, is_in_case)
            total = total + term if part.sign > 0 else total - term
        return case(self.reading, total, self._by_heaps())

    def _by_heaps(self) -> Callable[[Hand], bool]:
        """A check tries millions of hands, and those that draw from the same heaps fare alike."""
        dealing, deck = self.dealing, self.dealing.deal.deck
        heaps = cut(dealing.deck, self.formula.sets())
        first = {
            card: next(h for h in heaps if h >> n & 1).bit_length() - 1
            for n, card in enumerate(deck)
        }

        @cache
        def test(numbers: tuple[int, ...]) -> bool:
            return bool(dealing.settle(self.formula, [deck[n] for n in numbers])[1])

        return lambda hand: test(tuple(sorted(map(first.__getitem__, hand))))

    def as_dict(self) -> dict[str, Any]:
        """The answer as plain data, for JSON."""
        data: dict[str, Any] = {"reading": self.reading, "count": self.count, "total": self.total}
        data["example"] = [*map(str, self.example)]
        data["working"] = [case.as_dict() for case in self.working]
        data |= {"section": self.section} if self.section else {}
        return data | ({"given": self.condition.as_dict()} if self.condition else {})

    def _division(self, form: Notation, sign: str) -> list[str]:
        scale = self._deals if is_tree(self._working) else 1
        top, bottom = (form.chance(Fraction(n, scale)) for n in (self.count, self.total))
        return [top, f"{sign} {bottom}", f"= {form.chance(self.chance)}"]

    def latex(self) -> str:
        """The working, as one formula of LaTeX."""
        rows = []
        for part in filter(None, [self, self.condition]):
            rows += [f"& {tex_text(part.reading)}", *rows_of(part._working, self._deals)]
        return aligned([*rows, "& " + " ".join(self._division(TEX, r"\div"))])

    def blocks(self, chapters: str = "", typeset: bool = True) -> list[Block]:
        dealing, chance = self.dealing, likelihood(self.chance)
        is_plain = not (dealing.replace or dealing.hands or is_tree(self._working))
        result = _(
            "**{count:,}** of {total:,} hands: {chance}",
            count=self.count,
            total=self.total,
            chance=chance,
        )
        result = (
            result
            if is_plain
            else _("**{exact}**: {chance}", exact=TEXT.chance(self.chance), chance=chance)
        )
        ends = accumulate(dealing.hands or [dealing.deal.cards], initial=0)
        hands = [self.example[first:last] for first, last in pairwise(ends)]
        blocks: list[Block] = [_opening(self.reading), Paragraph([emphasised(result)])]
        if self.example or not self.count:
            blocks.append(Hands(_("For example:" if self.count else "No hand fits."), hands))
        if self.section:
            said = _("The book derives this category in {section}.")
            name, link = self.section.replace(".ipynb#", ": "), chapters + self.section
            blocks.append(
                Paragraph(
                    [
                        Shown(
                            said.format(section=link),
                            markdown=said.format(section=f"[{name}]({link})"),
                        )
                    ]
                )
            )
        blocks.append(Paragraph(self.notes))
        headings = (
            [_("The question and what is given"), _("What is given")]
            if self.condition
            else [_("The working")]
        )
        for heading, part in zip(headings, [self, self.condition], strict=False):
            if part and part.count:
                blocks += [
                    Paragraph([heading], "heading"),
                    *blocks_of(part._working, self._deals, typeset),
                ]
        if self.condition or not is_tree(self._working):
            said = _("The chance is {division}.")
            text, tex = (
                " ".join(self._division(TEXT, "÷")),
                inline(self._division(TEX, r"{\div}\;")),
            )
            blocks.append(
                Paragraph([Shown(said.format(division=text), markdown=said.format(division=tex))])
            )
        return blocks

    def __repr__(self) -> str:
        return as_text(self.blocks(typeset=False))


@dataclass(frozen=True, repr=False)
class Distribution(Result):
    """The chance of each value that a quantity may take, and its `mean`."""

    question: str
    reading: str
    distribution: dict[int, Fraction]

    @property
    def mean(self) -> Fraction:
        """The expected value."""
        return sum((value * chance for value, chance in self.distribution.items()), Fraction())

    @property
    def outcome(self) -> object:
        return tuple(self.distribution.items()) if len(self.distribution) > 1 else 0

    def as_dict(self) -> dict[str, Any]:
        """The same as plain data, for JSON, with exact fractions as text."""
        chances = {str(value): str(chance) for value, chance in self.distribution.items()}
        return {"reading": self.reading, "mean": str(self.mean), "distribution": chances}

    def latex(self) -> str:
        """The mean as a sum, as one formula of LaTeX."""
        rows = [rf"+ & {n} \times {TEX.chance(chance)}" for n, chance in self.distribution.items()]
        return aligned([f"& {tex_text(self.reading)}", *rows, f"= & {TEX.chance(self.mean)}"])

    def blocks(self, chapters: str = "") -> list[Block]:
        rows, likeliest = [], max(self.distribution.values())
        for value, chance in self.distribution.items():
            bar = "█" * round(_LONGEST_BAR * chance / likeliest)
            rows.append([str(value), TEXT.chance(chance), percent(chance), bar.ljust(_LONGEST_BAR)])
        mean = _(
            "The mean is **{exact}**, or {rounded}.",
            exact=TEXT.chance(self.mean),
            rounded=fixed(self.mean, 4),
        )
        return [
            _opening(self.reading),
            Paragraph([emphasised(mean)]),
            Grid([_("Value"), _("Exactly"), _("Chance"), ""], rows),
            Paragraph(
                [
                    _(
                        "The mean adds up each value times its chance. To see the working of one chance, ask for that value."
                    )
                ]
            ),
        ]


def one_hand(result: Answer | Distribution) -> Answer:
    """The result, if it is a formula's count of the hands of a game."""
    if isinstance(result, Answer) and not result.dealing.replace and result.formula != FALSE:
        if list(result.parts) == [result.dealing.to_come]:
            return result
    raise refusal("this needs a condition on one hand of poker, in no order", "question")
