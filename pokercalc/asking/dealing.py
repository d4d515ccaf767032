"""The deal that a question is about: its cards and places as sets, and the words for those."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import accumulate, pairwise, product
from math import comb, prod
from operator import or_
from typing import Any

from pokercalc import limits
from pokercalc.asking.formulas import Draw, Formula, Settled, cut
from pokercalc.cards import JOKER, RANKS, SYMBOLS, Card, Cards, read_cards
from pokercalc.errors import about
from pokercalc.games.deck import Deal, Deck, deck_deal
from pokercalc.games.options import read_integer
from pokercalc.validation import normalised, one_of, whole_number
from pokercalc.wording import N_, _, listed, refusal

_SMALL_TREE = 3
_RANKS = "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings"
RANK_WORDS = dict(zip(RANKS, _RANKS.split(), strict=True))
SUIT_WORDS = {"s": "spades", "h": "hearts", "c": "clubs", "d": "diamonds"}
GROUPS: dict[str, tuple[str, ...]] = {
    **{word: (letter,) for letter, word in (RANK_WORDS | SUIT_WORDS).items()},
    **{"red": ("h", "d"), "black": ("s", "c"), "faces": ("J", "Q", "K"), "jokers": (JOKER,)},
}
"""The words that count cards, each with its ranks or suits."""
NAMES = {"red": N_("red cards"), "black": N_("black cards"), "faces": N_("face cards")}
"""The groups that their own words do not name."""


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def members_of(bits: int) -> list[int]:
    """The numbers of the cards, or of the places, in a set."""
    return [number for number in range(bits.bit_length()) if bits >> number & 1]


def singular(name: str) -> str:
    """Of an English name. Chinese has no plural, and is left as it is."""
    return re.sub(r"(?<=x)es\b|s\b", "", name, count=1)


def either(names: Iterable[str]) -> str:
    return reduce(lambda one, other: _("{one} or {other}", one=one, other=other), names)


@dataclass(frozen=True)
class Dealing:
    """The cards of a `deal` fill its places in turn, the known ones first.

    Several `hands` share the places. With `replace`, each card goes back before the next.
    """

    deal: Deal
    hands: tuple[int, ...] = ()
    replace: bool = False

    @cached_property
    def _sets(self) -> dict[object, int]:
        sets = defaultdict[object, int](int)
        for number, card in enumerate(self.deal.deck):
            for key in {card.rank, card.suit, str(card), card}:
                sets[key] |= 1 << number
        return sets

    def cards_of(self, *keys: str | Card) -> int:
        """The cards of these ranks, suits and names, such as "K", "h" and "Kh"; or these cards."""
        return union(self._sets.get(key, 0) for key in keys)

    def rows(self, kind: str) -> list[int]:
        """The cards of each "suit" or "colour"; or of each "rank" or "card", from the highest."""
        deck = self.deal.deck
        if kind == "colour":
            return [self.cards_of(*GROUPS[colour]) for colour in ("red", "black")]
        if kind == "card":
            return [*map(self.cards_of, dict.fromkeys(str(c) for c in deck[::-1] if c.suit))]
        return [*map(self.cards_of, deck.suit_order if kind == "suit" else deck.rank_order[::-1])]

    @cached_property
    def deck(self) -> int:
        return (1 << len(self.deal.deck)) - 1

    @cached_property
    def live(self) -> int:
        return self.deck & ~self.cards_of(*self.deal.dead)

    @cached_property
    def pool(self) -> int:
        """The cards that may still come."""
        return self.live if self.replace else self.live & ~self.cards_of(*self.deal.known)

    @cached_property
    def has_twins(self) -> bool:
        """Whether the same card can come twice."""
        return self.replace or any(card.copy and card.suit for card in self.deal.deck)

    def is_one_card(self, cards: int) -> bool:
        """Whether they are one card and its twins."""
        card = self.deal.deck[cards.bit_length() - 1]
        return bool(card.suit) and cards == self.cards_of(str(card))

    def ways(self, supply: int, many: int) -> int:
        """The ways to draw so many cards: in order if they go back, and otherwise as a set."""
        return int(supply**many) if self.replace else comb(supply, many)

    def places(self, first: int = 1, last: int | None = None) -> int:
        """A stretch of the deal, counted from 1."""
        size = self.deal.cards
        last = size if last is None else last
        if last > size or not 1 <= first <= last + 1:
            raise refusal(
                "the deal has cards 1 to {size}, and no card {n}: set the number of cards",
                size=size,
                n=last if last > size else first,
            )
        return (1 << last) - (1 << first - 1)

    def stretch(self, first: int, last: int) -> int:
        """The same as a question names it, where -1 is the last."""
        if self.hands:
            raise refusal("in a deal of several hands, ask about hands and not about places")
        first, last = (n + self.deal.cards + 1 if n < 0 else n for n in (first, last))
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
        drawn = [(self.cards_of(str(card)), 1, 1 << place) for place, card in enumerate(cards)]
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

    @cached_property
    def _named(self) -> dict[str, int]:
        """Every name for some cards. Of two that fit equally, the earlier is the plainer."""
        groups = {word: self.cards_of(*GROUPS[word]) for word in GROUPS}
        named = {card.face: self.cards_of(str(card)) for card in self.deal.deck[::-1] if card.suit}
        named |= {_(NAMES.get(word, word)): groups[word] for word in GROUPS}
        named |= {SYMBOLS[suit]: self.cards_of(suit) for suit in self.deal.deck.suit_order[4:]}
        for colour, word in product(("red", "black"), (*RANK_WORDS.values(), "faces")):
            cards = _(NAMES.get(word, word))
            name = _("red {cards}" if colour == "red" else "black {cards}", cards=cards)
            named[name] = groups[colour] & groups[word]
        for suit in SUIT_WORDS.values():
            named[_("face cards of {suit}", suit=_(suit))] = groups[suit] & groups["faces"]
        return named

    def _cover(self, cards: int, pool: int) -> list[str]:
        """Few names that, within the pool, make up just these cards."""
        if exact := next((name for name, some in self._named.items() if some & pool == cards), ""):
            return [exact]
        outside, names = pool & ~cards, []
        inside = {name: some & pool for name, some in self._named.items() if not some & outside}
        while cards:
            touching = (name for name in inside if inside[name] & cards)
            names.append(
                max(
                    touching,
                    key=lambda it: ((inside[it] & cards).bit_count(), inside[it].bit_count()),
                )
            )
            cards &= ~inside[names[-1]]
        return names

    def names(self, cards: int, pool: int = -1) -> tuple[list[str], list[str]]:
        """The names that make up some cards of a pool, and any to leave out of those."""
        ways = [(self._cover(cards, pool), list[str]())]
        if len(ways[0][0]) > 2:
            named = self._named | {_("cards"): self.deck}
            wider = (
                (name, some & pool) for name, some in named.items() if cards & some == cards != some
            )
            ways += [([name], self._cover(some & ~cards, pool)) for name, some in wider]
        return min(ways, key=lambda way: len(way[0]) + len(way[1]))

    def name(self, cards: int, pool: int = -1, each: Callable[[str], str] = str) -> str:
        """Words for some cards of a pool. "Other aces" are those that the pool still has."""
        (names, lacking), taken = self.names(cards, pool), self.live & ~pool
        said = either(
            _("other {cards}", cards=n) if self._named.get(n, -1) & taken else each(n)
            for n in names
        )
        return (
            _("{cards} other than {others}", cards=said, others=either(lacking))
            if lacking
            else said
        )

    def is_named(self, cards: int) -> bool:
        return cards in self._named.values()

    def signs(self, members: Iterable[Iterable[int]], kind: str) -> list[str]:
        """The rank, the suit or the face of each member of a family."""
        cards = [self.deal.deck[sum(cells).bit_length() - 1] for cells in members]
        if kind == "suit":
            return [SYMBOLS[card.suit] for card in cards]
        return [Card(card.rank).face if kind == "rank" else card.face for card in cards]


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
    cards = whole_number(
        "cards", 5 if cards is None else cards, 1, limits.DRAWS if put_back else len(deck)
    )
    with about("known"):
        apart = min(cards, len(read_cards(known)) + 1) if put_back else cards
    deal = replace(deck_deal(deck, apart, known, dead), cards=cards)
    return Dealing(deal, sizes if sizes[1:] else (), put_back)
