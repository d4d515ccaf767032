"""Count a reader's own question about a hand, without visiting hands, and show the working."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, reduce
from operator import mul
from random import Random
from typing import TYPE_CHECKING, Any

from pokercalc.asking.branching import flat, heaps_of, split
from pokercalc.asking.formulas import Draw, Formula, combined
from pokercalc.asking.parsing import parse
from pokercalc.asking.working import WorkedCase, working_of
from pokercalc.cards import RANK_PATTERN, Card, Cards, Hand, read_cards, spell
from pokercalc.errors import about
from pokercalc.games.deck import MOST_IN_HAND, Deal, deck_deal, make_deck
from pokercalc.results import Block, Hands, Paragraph, Result, as_text, emphasised
from pokercalc.validation import whole_number
from pokercalc.wording import _, likelihood, quote, refusal

if TYPE_CHECKING:
    from pokercalc.notation import Term

_SPADE_OR_PLURAL = re.compile(rf"(?<![a-z\d])({RANK_PATTERN})s\b", re.IGNORECASE)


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
        for rank in dict.fromkeys(_SPADE_OR_PLURAL.findall(self.question)):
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
        cards, size = read_cards(hand), self.deal.cards
        self.deal.deck.require(cards)
        if len(cards) != size:
            raise refusal("a hand has {cards} cards, not {n}", "hand", cards=size, n=len(cards))
        drawn = Counter(map(str, cards)) - Counter(map(str, self.deal.known))
        can_be_dealt = drawn.total() == self.deal.draw and not drawn - self._supply
        return can_be_dealt and self.formula.holds(drawn.elements())

    @cached_property
    def _supply(self) -> Counter[str]:
        return Counter(map(str, self.deal.rest))

    def derivation(self) -> "Term":
        """The working in the book's notation, with each case's hands, for `check`."""
        from pokercalc.notation import case, choose  # which loads sympy

        moves = (move for part in self.working for path in part.paths for move in path)
        kinds = {move.family.kind for move in moves if move.family.kind}
        heaps = heaps_of(self.deal.rest, self.formula, *kinds)
        total: Any = 0
        for part in self.working:
            steps = [(choose(n, k, label), power) for n, k, power, label in part.factors]
            factors: list[Any] = [step**power if power > 1 else step for step, power in steps]
            term = reduce(mul, factors) if factors else part.count
            if part.paths or not factors:  # A term of inclusion and exclusion is no set of hands.
                test = part.holds if part.paths else self._is_in_unshown_case
                term = case(part.label, term, _by_heaps(test, heaps))
            total = total + term if part.sign > 0 else total - term
        return case(self.question, total, _by_heaps(self.formula.holds, heaps))

    def _is_in_unshown_case(self, drawn: Hand) -> bool:
        sign = self.working[-1].sign
        is_shown = any(part.holds(drawn) for part in self.working if part.sign == sign)
        return not is_shown and self.formula.holds(drawn) == (sign > 0)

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


def _by_heaps(test: Callable[[Hand], bool], heaps: list[Hand]) -> Callable[[Hand], bool]:
    """A check tries millions of hands, and those that draw from the same heaps fare alike."""
    heap_of = {card: number for number, heap in enumerate(heaps) for card in heap}

    @cache
    def test_one(numbers: tuple[int, ...]) -> bool:
        return test(flat(heaps[number][:k] for number, k in Counter(numbers).items()))

    return lambda hand: test_one(tuple(sorted(n for n in map(heap_of.get, hand) if n is not None)))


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
        condition = _answer(str(given), news, deal)
        if not condition.count:
            raise refusal(
                "no hand fits what is given, {given}, so there is no chance", given=quote(given)
            )
    both = combined("min", [formula, news])
    return _answer(f"({question}) and ({given})", both, deal, condition)


def _answer(text: str, formula: Formula, deal: Deal, condition: Answer | None = None) -> Answer:
    formula = Draw(deal.known, deal.rest, deal.draw).settle(formula).rest
    fail, fit = split(formula, deal)
    working = tuple(working_of(formula, deal, fail, fit))
    example: Hand = ()
    if fit.hands:
        chance, picks = Random(0), (pick for move in next(fit.paths()) for pick in move.picks())
        example = (*deal.known, *(card for heap, k in picks for card in chance.sample(heap, k)))
    return Answer(" ".join(text.split()), fit.hands, working, example, deal, formula, condition)
