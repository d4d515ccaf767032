"""The deal that a question is about: its places, its hands, and its turns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise
from math import comb, prod
from typing import Any

from pokercalc import limits
from pokercalc.asking.kinds import Kinds
from pokercalc.asking.settling import Draw, Settled
from pokercalc.cards import Card, Cards, read_cards
from pokercalc.errors import about
from pokercalc.formulas import Formula, cut, members_of, union
from pokercalc.games.deck import Deck, deck_deal
from pokercalc.games.options import read_integer
from pokercalc.validation import normalised, one_of, whole_number
from pokercalc.wording import _, listed, refusal

_SMALL_TREE = 3


@dataclass(frozen=True)
class Dealing(Kinds):
    """The cards of a `deal` fill its places in turn, the known ones first.

    Several `hands` share the places. With `replace`, each card goes back before the next.
    """

    hands: tuple[int, ...] = ()
    replace: bool = False

    @cached_property
    def pool(self) -> int:
        """The cards that may still come."""
        return self.live if self.replace else self.live & ~self.cards_of(*self.deal.known)

    @cached_property
    def has_twins(self) -> bool:
        """Whether the same card can come twice."""
        return self.replace or any(card.copy and card.suit for card in self.deal.deck)

    def ways(self, supply: int, many: int) -> int:
        """The ways to draw so many cards: in order if they go back, and otherwise as a set."""
        return int(supply**many) if self.replace else comb(supply, many)

    def places(self, first: int = 1, last: int | None = None) -> int:
        """A stretch of the deal, counted from 1."""
        size = self.deal.cards
        last = size if last is None else last
        if last > size or not 1 <= first <= last + 1:
            n = last if last > size else first
            raise refusal("this needs card {n}, and only {size} are dealt", n=n, size=size)
        return (1 << last) - (1 << first - 1)

    def stretch(self, first: int, last: int | None) -> int:
        """The same, as a question names it."""
        if self.hands:
            raise refusal("in a deal of several hands, ask about hands and not about places")
        return self.places(first, last) or self.places(0)

    @cached_property
    def seats(self) -> list[int]:
        """The places of each hand."""
        ends = accumulate(self.hands or [self.deal.cards], initial=0)
        return [self.places(first + 1, last) for first, last in pairwise(ends)]

    @cached_property
    def to_come(self) -> int:
        return self.places(len(self.deal.known) + 1)

    def parts(self, *formulas: Formula) -> list[int]:
        """The places to come that the formulas look at, in sets that they cannot tell apart.

        A few cards in order come one by one, as in a tree, if there are few kinds to tell apart.
        """
        seen = {part.places for formula in formulas for part in formula.walk()}
        looked_at = self.to_come & (union(seen) or self.seats[0])
        is_small = max(looked_at.bit_count(), sum(len(it.sets()) for it in formulas)) <= _SMALL_TREE
        if is_small and not self.hands and not self.is_one_hand([looked_at]):
            seen = {1 << place for place in members_of(looked_at)}
        return cut(looked_at, seen)[::-1] or [0]

    def is_one_hand(self, parts: Sequence[int]) -> bool:
        return not (self.replace or self.hands) and [*parts] == [self.to_come]

    def turns(self, parts: Sequence[int]) -> list[tuple[int, int]]:
        """For each part in turn, how many cards there are to draw from, and how many are drawn."""
        sizes = [places.bit_count() for places in parts]
        gone = accumulate([0] * len(sizes) if self.replace else sizes, initial=0)
        return [(self.pool.bit_count() - n, size) for n, size in zip(gone, sizes, strict=False)]

    def deals(self, parts: Sequence[int]) -> int:
        return prod(self.ways(*turn) for turn in self.turns(parts))

    def settle(self, formula: Formula, cards: Sequence[Card]) -> Settled:
        """What is left to ask once the deal has begun with these cards."""
        heaps = (self.cards_of(str(card) if card.suit else card) for card in cards)
        drawn = [(heap, 1, 1 << place) for place, heap in enumerate(heaps)]
        ahead = [(self.pool, self.deal.cards, self.places(len(cards) + 1))]
        return Draw(drawn, ahead, self.replace).settle(formula)

    def where(self, places: int) -> str:
        """Words for some places: "card 3", "cards 1 to 4" or "hand 2"."""
        if self.hands:
            seats = [n for n, seat in enumerate(self.seats, 1) if seat & places]
            return _("hands {n} together" if seats[1:] else "hand {n}", n=listed(seats))
        first, *others = numbers = [number + 1 for number in members_of(places)]
        if len(others) > 1 and others[-1] == first + len(others):
            return _("cards {first} to {last}", first=first, last=others[-1])
        return _("cards {n}" if others else "card {n}", n=listed(numbers))


def dealing_of(
    deck: Deck, cards: Any, hands: Any, put_back: Any, known: Cards, dead: Cards
) -> Dealing:
    """The deal that the arguments of `ask` describe."""
    put_back, sizes = one_of("replace", put_back, (False, True)), tuple[int, ...]()
    if isinstance(hands, str):
        hands = [*map(read_integer, re.findall(r"[^\s,;、]+", normalised(hands)))] or None
    if hands is not None:
        if cards is not None or put_back or not hands or not isinstance(hands, list | tuple):
            raise refusal("hands are sizes, such as 13,13,13,13, without cards or replace", "hands")
        sizes = tuple(whole_number("hands", size, 1, len(deck)) for size in hands)
        cards = whole_number("hands", sum(sizes), 1, len(deck), _("the number of cards in all"))
        deck_deal(deck, sizes[0], known, dead)  # The known cards must fit in the first hand.
    most = limits.DRAWS if put_back else len(deck)
    cards = whole_number("cards", 5 if cards is None else cards, 1, most)
    with about("known"):
        apart = min(cards, len(read_cards(known)) + 1) if put_back else cards
    deal = replace(deck_deal(deck, apart, known, dead), cards=cards)
    return Dealing(deal, sizes if sizes[1:] else (), put_back)
