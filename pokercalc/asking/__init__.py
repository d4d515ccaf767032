"""Count a reader's own question about a hand, without visiting hands, and show the working."""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from pokercalc.asking.branching import alike, split
from pokercalc.asking.formulas import Draw, Formula, combined
from pokercalc.asking.overlaps import overlapping
from pokercalc.asking.parsing import parse
from pokercalc.asking.working import Factor, WorkedCase, worked_cases
from pokercalc.cards import RANK_PATTERN, Card, Cards, Hand, read_cards, spell
from pokercalc.errors import about
from pokercalc.games.deck import MOST_IN_HAND, Deal, deck_deal, make_deck
from pokercalc.results import Block, Hands, Paragraph, Result, as_text, emphasised
from pokercalc.validation import whole_number
from pokercalc.wording import _, likelihood, quote, refusal

if TYPE_CHECKING:
    from pokercalc.notation import Term


@dataclass(frozen=True, repr=False)
class Answer(Result):
    """`count` hands of the `total` fit the `question`, as the `example` does.

    The `working` adds up to the count. With `given`, the `condition` works out the total.
    """

    question: str
    count: int
    working: tuple[WorkedCase, ...]
    example: Hand
    deal: Deal
    formula: Formula
    condition: "Answer | None" = None

    @property
    def total(self) -> int:
        """How many hands there are, or how many of them meet the condition."""
        return self.condition.count if self.condition else self.deal.total

    @property
    def chance(self) -> Fraction:
        """The exact probability."""
        return Fraction(self.count, self.total)

    @property
    def notes(self) -> list[str]:
        """What a reader needs to know to follow the working."""
        notes = []
        for rank in dict.fromkeys(
            re.findall(rf"(?i)(?<![a-z\d])({RANK_PATTERN})s\b", self.question)
        ):
            card = Card(rank.upper(), "s").face
            notes += [_('"{rank}s" is read as one card, the {card}.', rank=rank, card=card)]
        if self.deal.known:
            known = spell(self.deal.known)
            notes += [_("The cases count the cards drawn to {known}.", known=known)]
        working = self.working + (self.condition.working if self.condition else ())
        if any(case.factors and not case.paths for case in working):
            notes += [
                _("The terms overlap, so they are added and taken away: inclusion and exclusion.")
            ]
        return notes

    def holds(self, hand: Cards) -> bool:
        """Whether a whole hand, known cards included, is one of those counted."""
        self.deal.deck.require(cards := read_cards(hand))
        if len(cards) != self.deal.cards:
            raise refusal("a hand has {cards} cards, not {n}", cards=self.deal.cards, n=len(cards))
        drawn = Counter(map(str, cards)) - Counter(map(str, self.deal.known))
        can_be_dealt = drawn.total() == self.deal.draw and not drawn - self._supply
        return can_be_dealt and self.formula.holds(drawn.elements())

    @cached_property
    def _supply(self) -> Counter[str]:
        return Counter(map(str, self.deal.rest))

    def derivation(self) -> "Term":
        """The working in the book's notation, with each case's hands, for `check`."""
        from pokercalc.asking.deriving import derivation  # which loads sympy

        return derivation(self.question, self.working, self.formula, self.deal)

    def as_dict(self) -> dict[str, Any]:
        """The answer as plain data, for JSON."""
        data = {"count": self.count, "total": self.total, "example": [*map(str, self.example)]}
        data["working"] = [case.as_dict() for case in self.working]
        return data | ({"given": self.condition.as_dict()} if self.condition else {})

    def blocks(self, typeset: bool = True) -> list[Block]:
        count = _(
            "**{count:,}** of {total:,} hands: {chance}",
            count=self.count,
            total=self.total,
            chance=likelihood(self.chance),
        )
        example = Hands(_("For example:" if self.count else "No hand fits."), [self.example])
        blocks: list[Block] = [Paragraph([emphasised(count)]), example, Paragraph(self.notes)]
        for part in filter(None, [self if self.count else None, self.condition]):
            heading = _("Hands with {question}", question=part.question)
            cases = [*map(str, part.working), f"= {part.count:,}"]
            working = [part.derivation().parts[0].worked()] if typeset else cases
            blocks += [Paragraph([heading], "heading"), Paragraph(working)]
        return blocks

    def __repr__(self) -> str:
        return as_text(self.blocks(typeset=False))  # which needs no sympy


def ask(
    question: str,
    cards: int = 5,
    *,
    given: str | None = None,
    known: Cards = "",
    dead: Cards = "",
    ranks: int = 13,
    suits: int = 4,
    decks: int = 1,
    jokers: int = 0,
) -> Answer:
    """Count the hands of 1 to 13 `cards` that fit a question, among those that fit `given`.

    A question compares counts: `aces >= 1 and hearts == 2`. Its words are `twos` to `aces`, the
    four suits, `red`, `black`, `faces`, `jokers`, a card such as `Kh`, `ranks` and `suits` (how
    many different ones), `most_of_a_rank` and `most_of_a_suit`. A joker has no rank and no suit.

    >>> ask("aces >= 1")  # doctest: +ELLIPSIS
    886,656 of 2,598,960 hands: 34.1158%, or 1 in 2.93
    ...
    + all hands
        C(52, 5) [any cards] = 2,598,960
    − aces: 0
        C(48, 5) [other cards] = 1,712,304
    = 886,656
    """
    deck = make_deck(ranks, suits, decks, jokers)
    cards = whole_number("cards", cards, 1, min(MOST_IN_HAND, len(deck)))
    deal = deck_deal(deck, cards, known, dead)
    with about("question"):
        formula = parse(question, deal)
    if given in (None, ""):
        return _answer(question, formula, deal)
    with about("given"):
        news = parse(given, deal)
        if not (condition := _answer(str(given), news, deal)).count:
            raise refusal(
                "no hand fits what is given, {given}, so there is no chance", given=quote(given)
            )
    both = combined("min", 1, [formula, news])
    return _answer(f"({question}) and ({given})", both, deal, condition)


def _answer(text: str, formula: Formula, deal: Deal, condition: Answer | None = None) -> Answer:
    formula = Draw(deal.known, deal.rest, deal.draw).settle(formula)[0]
    fail, fit = split(formula, deal)
    merge = len(alike(formula, deal, "suit")) == 1
    node, sign, working = fit, 1, []
    if fail.cases + 1 < fit.cases:
        everything = Factor(len(deal.rest), deal.draw, 1, _("any cards"))
        node, sign, working = (
            fail,
            -1,
            [WorkedCase(1, _("all hands"), (everything,), deal.total, ((),))],
        )
    shown = list(worked_cases(node, sign, deal, merge))
    if left := node.hands - sum(case.count for case in shown):
        more = node.cases - sum(len(case.paths) for case in shown)
        label = _("{more:,} more cases, of {cases:,} in all", more=more, cases=node.cases)
        shown.append(WorkedCase(sign, label, (), left))
    working += shown
    if len(working) > 3 and 0 < len(terms := overlapping(formula, deal)) < len(working):
        working = terms
    chance = Random(0)
    drawn = [card for move in next(fit.paths(), ()) for card in move.cards(chance)]
    example = (*deal.known, *drawn) if fit.hands else ()
    words = " ".join(text.split())
    return Answer(words, fit.hands, tuple(working), example, deal, formula, condition)
