"""Hold what a recipe built against what was wanted, and pick an example of each fault."""

from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, islice, permutations, product, tee
from math import factorial
from warnings import warn

from pokercalc.auditing.reading import Built, Places
from pokercalc.auditing.report import Example, Report, clauses, repeat_shown, report_of, stray_shown
from pokercalc.cards import Hand, spell
from pokercalc.games import GameDeal, game_deal
from pokercalc.games.events import Target
from pokercalc.hand_profiles import profiler
from pokercalc.selecting import DealtHands, passing
from pokercalc.wording import N_, _, bracketed, joined, refusal, sentences

_FEW_HANDS = 2_000  # With no more left than this, the search for a missed hand looks at them all.
_HANDS_REVERSED = 2_000  # So many are shown to a target backwards too, to see if it minds.


class Wanted:
    """A target within a deal. A hand is given as the places in the deck of its drawn cards."""

    def __init__(self, deal: GameDeal, target: Target) -> None:
        self.deal, self.target, self.hands = deal, target, DealtHands(deal)
        self.size = self.hands.size(target)
        self.event, self._profile = self.hands.event(target), profiler(deal.game)
        self._card_at = list(deal.deck).__getitem__  # A list's is quicker than a tuple's.

    def cards(self, drawn: Iterable[int]) -> Hand:
        """The whole hand, known cards first."""
        return (*self.deal.known, *map(self._card_at, drawn))

    def strays(self, outcomes: Collection[Places], reverse: bool = False) -> dict[Places, str]:
        """The category of each outcome that is outside the target, which sees its cards sorted."""
        hands = (self.cards(sorted(outcome, reverse=reverse)) for outcome in outcomes)
        if self.event.by_profile:
            # Finding a profile is the slow part, so each is found once and used twice.
            tested, profiles = tee(map(self._profile, hands))
            passed = passing(self.event.test, tested, len(outcomes))
            judged = zip(outcomes, profiles, passed, strict=True)
            return {outcome: profile.category for outcome, profile, fits in judged if not fits}
        passed = passing(self.event.test, hands, len(outcomes))
        failed = (outcome for outcome, fits in zip(outcomes, passed, strict=True) if not fits)
        return {outcome: self._profile(self.cards(outcome)).category for outcome in failed}

    def first_missed(self, built: Collection[Places]) -> Hand:
        """The first hand of the target that is not in `built`, which is a part of the target.

        If the target has more hands with the next card than were built, a missed hand holds that
        card; if not, it can be thrown away. So a count for each card leads to even a rare hand.
        """
        part, deck = self.deal, self.deal.deck
        while part.total > _FEW_HANDS and self.event.by_profile:
            card, rest, place = part.rest[:1], part.rest[1:], deck.index(part.rest[0])
            holding = replace(part, known=part.known + card, rest=rest)
            found = DealtHands(holding).size(self.target) > sum(place in hand for hand in built)
            part = holding if found else replace(part, dead=part.dead + card, rest=rest)
            built = [hand for hand in built if (place in hand) == found]
        held, built = tuple(map(deck.index, part.known[len(self.deal.known) :])), set(built)
        for more in combinations(map(deck.index, part.rest), part.draw):
            if held + more not in built:
                hand = self.cards(held + more)
                if self.event.test(self._profile(hand) if self.event.by_profile else hand):
                    return hand
        raise refusal("the target does not always give the same answer for the same hand", "target")


def report_on(built: Built, wanted: Wanted, finished: bool = True) -> Report:
    """Count each fault, and show one of each. An unfinished recipe has not yet missed a hand."""
    times, deal = built.times, wanted.deal
    strays = wanted.strays(times)
    hits = [outcome for outcome in times if outcome not in strays]
    correct, orders = wanted.size, Counter[Places]()  # In how many orders each hand was built.
    if built.ordered:
        sample = list(islice(times, _HANDS_REVERSED))
        if wanted.strays(sample) != wanted.strays(sample, reverse=True):
            warning = _("the target looks at the order of the cards, but gets them sorted")
            warn(warning, stacklevel=3)
        correct *= factorial(deal.draw)
        orders.update(tuple(sorted(hit)) for hit in hits)

    examples = {}
    if built.invalid:
        caption = _("This is no legal hand: {reason}.", reason=built.reason)
        examples["invalid"] = Example(caption, (built.first_invalid,))
    # A wanted hand shows this fault alone, where a stray would show two at once.
    if repeated := [outcome for outcome, n in times.items() if n > 1]:
        plainest = min(repeated, key=lambda outcome: (outcome in strays, times[outcome], outcome))
        examples["repeated"] = _repeated(built, plainest)
    if strays:
        first = min(strays)
        examples["strays"] = stray_shown(next(built.ways(first)), strays[first])
    if finished and len(hits) < correct:
        examples["missed"] = _missed(built, wanted, hits, orders)

    in_equal_orders = len(orders) == wanted.size and len(set(orders.values())) == 1
    return report_of(
        Counter(times.values()),
        Counter(strays.values()),
        correct if finished else len(hits),
        deal.game,
        invalid=built.invalid,
        examples=examples,
        draw=deal.draw,
        ordered=built.ordered,
        orders_built=len(hits) // wanted.size if in_equal_orders else 0,
        untested="" if times else _untested(built, wanted),
    )


def _repeated(built: Built, outcome: Places) -> Example:
    times = built.times[outcome]
    example = repeat_shown(built.ways(outcome), times, built.ordered)
    all_differ = len(set(example.hands)) == len(example.hands)
    if not built.ordered and len(outcome) > 3 and times == factorial(len(outcome)) and all_differ:
        advice = _("If you meant to count deals, pass ordered=True.")
        return Example(sentences(advice, example.caption), example.hands)
    return example


def _missed(built: Built, wanted: Wanted, hits: list[Places], orders: Counter[Places]) -> Example:
    if partly := [hand for hand in orders if orders[hand] < factorial(len(hand))]:
        order = next(order for order in permutations(min(partly)) if order not in built.times)
        caption = _("These cards were built, but never in this order:")
        return Example(caption, (wanted.cards(order),))
    hand, game = wanted.first_missed(orders or hits), wanted.deal.game
    said = _("This hand was never built")
    # A picture cannot tell copies apart, so a hand that looks the same may have been built.
    if any((game.decks if card.suit else game.jokers) > 1 for card in hand):
        remark = N_("each copy of a card counts separately, and these are copies {copies}")
        said = bracketed(said, _(remark, copies=joined(card.copy for card in hand)))
    used = {game.deck[place] for place in set(built.log)}
    unused = [card for card in hand if card not in used]
    if used and unused:
        longer = N_("{said}, nor any with {card} (was the recipe run on another deck?)")
        said = _(longer, said=said, card=spell(unused[:1]))
    return Example(_("{caption}:", caption=said), (hand,))


def _untested(built: Built, wanted: Wanted) -> str:
    """Why a recipe that built no legal hand did not."""
    if not wanted.size:
        return _(
            "no hand of this deal is in the target, and the recipe built none. Try another deck"
        )
    if built.invalid:
        return _("the recipe built no legal hand. In its first, {reason}", reason=built.reason)
    return _("the recipe gave no hands. If it is a generator, it can be used only once")


def stopped(built: Built, wanted: Wanted) -> str:
    """What a recipe had done wrong when it reached the limit, and what to do about the limit."""
    report = report_on(built, wanted, finished=False)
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
            if DealtHands(part).size(wanted.target):
                return _(
                    "If it ends, run it on a smaller deck, such as {smaller}, "
                    "or pass a larger limit.",
                    smaller=f"game.vary(ranks={ranks}, suits={suits})",
                )
    return _("If it ends, pass a larger limit.")
