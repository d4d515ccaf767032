"""The hands that the reader meant to count: how many, whether a hand is one, and one not built."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import combinations, compress

from pokercalc.auditing.reading import Places
from pokercalc.cards import Hand
from pokercalc.games import GameDeal
from pokercalc.games.events import Target
from pokercalc.profiling import profiler
from pokercalc.scoring import Profile
from pokercalc.selecting import DealtHands, passing
from pokercalc.wording import refusal

_FEW_HANDS = 2_000  # With no more left than this, the search for a missed hand looks at them all.


class Wanted:
    """A target within a deal. A hand is given as the places in the deck of its drawn cards."""

    def __init__(self, deal: GameDeal, target: Target) -> None:
        self.deal, self.game, self.target, self.hands = deal, deal.game, target, DealtHands(deal)
        self.size = self.hands.size(target)
        self._event, self._profile = self.hands.event(target), profiler(self.game)

    def cards(self, drawn: Iterable[int]) -> Hand:
        """The whole hand, known cards first."""
        return (*self.deal.known, *map(self.deal.deck.__getitem__, drawn))

    def profile(self, drawn: Iterable[int]) -> Profile:
        return self._profile(self.cards(drawn))

    def _holds(self, hand: Hand) -> object:
        return self._event.test(self._profile(hand) if self._event.by_profile else hand)

    def among(self, outcomes: Collection[Places], reverse: bool = False) -> list[Places]:
        """Those that are in the target, which is shown their cards in the deck's order."""
        hands = (self.cards(sorted(outcome, reverse=reverse)) for outcome in outcomes)
        return list(compress(outcomes, passing(self._holds, hands, len(outcomes))))

    def first_missed(self, built: Collection[Places]) -> Places:
        """The first hand of the target that is not in `built`, which is a part of the target.

        If the target has more hands with the next card than were built, a missed hand holds that
        card; if not, it can be thrown away. So a count for each card leads to even a rare hand.
        """
        part, deck = self.deal, self.game.deck
        while part.total > _FEW_HANDS and self._event.by_profile:
            card, rest, place = part.rest[:1], part.rest[1:], deck.index(part.rest[0])
            holding = replace(part, known=part.known + card, rest=rest)
            found = DealtHands(holding).size(self.target) > sum(place in hand for hand in built)
            part = holding if found else replace(part, dead=part.dead + card, rest=rest)
            built = [hand for hand in built if (place in hand) == found]
        held, built = tuple(map(deck.index, part.known[len(self.deal.known) :])), set(built)
        for more in combinations(map(deck.index, part.rest), part.draw):
            if held + more not in built and self._holds(self.cards(held + more)):
                return held + more
        raise refusal("the target does not always give the same answer for the same hand")
