"""Report on a recipe, which is followed hand by hand: its order, its slips, and its limit."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice, permutations, product
from math import factorial
from warnings import warn

from pokercalc.auditing.comparing import Built, Places, Wanted, report_on
from pokercalc.auditing.reading import Constructions
from pokercalc.auditing.report import Example, Report, clauses, repeat_shown
from pokercalc.cards import Hand, spell
from pokercalc.games import game_deal
from pokercalc.selecting import DealtHands
from pokercalc.wording import N_, _, bracketed, joined, sentences

_HANDS_REVERSED = 2_000  # So many are shown to a target backwards too, to see if it minds.


class BuiltByRecipe(Built[Places]):
    """Each outcome that a recipe built is a class of its own."""

    def __init__(self, made: Constructions, wanted: Wanted) -> None:
        self.deal, self._made, self._wanted = made.deal, made, wanted
        self.outcomes, self.times = [*made.times], [*made.times.values()]
        self.sizes = [1] * len(self.times)
        self._card_at = list(self.deal.deck).__getitem__  # A list's is quicker than a tuple's.

    def _cards(self, drawn: Iterable[int]) -> Hand:
        return (*self.deal.known, *map(self._card_at, drawn))

    def _strays(self, outcomes: Collection[Places], reverse: bool = False) -> list[str | None]:
        """The target sees a hand's cards sorted."""
        known, bit = self.deal.deck.bits(self.deal.known), (1).__lshift__
        hands = (self._cards(sorted(outcome, reverse=reverse)) for outcome in outcomes)
        bits = (sum(map(bit, outcome), known) for outcome in outcomes)
        return self._wanted.strays(hands, bits, len(outcomes))

    def ways(self, outcome: Places) -> Iterator[Hand]:
        return self._made.ways(outcome)

    def miscounted(self, outcome: Places, times: int) -> Example:
        ordered = self._made.ordered
        example = repeat_shown(self.ways(outcome), times, ordered)
        all_differ = len(set(example.hands)) == len(example.hands)
        if not ordered and len(outcome) > 3 and times == factorial(len(outcome)) and all_differ:
            advice = _("If you meant to count deals, pass ordered=True.")
            return Example(sentences(advice, example.caption), example.hands)
        return example

    def report(self, finished: bool = True) -> Report:
        """An unfinished recipe has not yet missed a hand."""
        made, wanted, strays = self._made, self._wanted, self._strays(self.outcomes)
        hits = [it for it, stray in zip(self.outcomes, strays, strict=True) if stray is None]
        correct, orders = wanted.size, Counter[Places]()  # In how many orders each hand was built.
        if made.ordered:
            sample = list(islice(self.outcomes, _HANDS_REVERSED))
            if self._strays(sample) != self._strays(sample, reverse=True):
                warning = _("the target looks at the order of the cards, but gets them sorted")
                warn(warning, stacklevel=3)
            correct *= factorial(self.deal.draw)
            orders.update(tuple(sorted(hit)) for hit in hits)
        report, examples = report_on(self, strays, correct if finished else len(hits)), {}
        if made.invalid:
            caption = _("This is no legal hand: {reason}.", reason=made.reason)
            examples["invalid"] = Example(caption, (made.first_invalid,))
        examples |= report.examples
        if report.missed:
            examples["missed"] = self._missed(hits, orders)
        in_equal_orders = len(orders) == wanted.size and len(set(orders.values())) == 1
        return replace(
            report,
            built=report.built + made.invalid,
            invalid=made.invalid,
            examples=examples,
            ordered=made.ordered,
            orders_built=len(hits) // wanted.size if in_equal_orders else 0,
            untested="" if self.outcomes else _untested(made, wanted),
        )

    def _missed(self, hits: list[Places], orders: Counter[Places]) -> Example:
        if partly := [hand for hand in orders if orders[hand] < factorial(len(hand))]:
            order = next(it for it in permutations(min(partly)) if it not in self._made.times)
            caption = _("These cards were built, but never in this order:")
            return Example(caption, (self._cards(order),))
        hand, game = self._wanted.first_missed(orders or hits), self.deal.game
        said = _("This hand was never built")
        # A picture cannot tell copies apart, so a hand that looks the same may have been built.
        if any((game.decks if card.suit else game.jokers) > 1 for card in hand):
            remark = N_("each copy of a card counts separately, and these are copies {copies}")
            said = bracketed(said, _(remark, copies=joined(card.copy for card in hand)))
        used = {game.deck[place] for place in set(self._made.log)}
        unused = [card for card in hand if card not in used]
        if used and unused:
            longer = N_("{said}, nor any with {card} (was the recipe run on another deck?)")
            said = _(longer, said=said, card=spell(unused[:1]))
        return Example(_("{caption}:", caption=said), (hand,))


def _untested(built: Constructions, wanted: Wanted) -> str:
    """Why a recipe that built no legal hand did not."""
    if not wanted.size:
        return _(
            "no hand of this deal is in the target, and the recipe built none. Try another deck"
        )
    if built.invalid:
        return _("the recipe built no legal hand. In its first, {reason}", reason=built.reason)
    return _("the recipe gave no hands. If it is a generator, it can be used only once")


def stopped(built: Constructions, wanted: Wanted) -> str:
    """What a recipe had done wrong when it reached the limit, and what to do about the limit."""
    report = BuiltByRecipe(built, wanted).report(finished=False)
    faults = clauses(report.faults())
    said = sentences(
        _("the recipe was stopped after {built:,} constructions, the limit.", built=report.built),
        _("So far it {faults}.", faults=faults)
        if faults
        else _("So far it has no fault, though it may yet miss hands."),
    )
    return "\n\n".join([said, *map(str, report.examples.values()), _way_to_finish(wanted)])


def _way_to_finish(wanted: Wanted) -> str:
    deal, game = wanted.deal, wanted.deal.game
    for ranks, suits in product(range(7, game.ranks), range(min(3, game.suits), game.suits + 1)):
        with suppress(ValueError):  # The deck may lack a known card.
            part = game_deal(game.vary(ranks=ranks, suits=suits), deal.known, deal.dead)
            if DealtHands(part, wanted.target).size(wanted.target):
                return _(
                    "If it ends, pass a larger limit, or run it on a smaller deck: "
                    "put {smaller} after the game, in the recipe too.",
                    smaller=f".vary(ranks={ranks}, suits={suits})",
                )
    return _("If it ends, pass a larger limit.")
