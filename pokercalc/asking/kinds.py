"""The cards of a deal as sets, and the words for any set of them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import product

from pokercalc.cards import JOKER, RANKS, SYMBOLS, Card
from pokercalc.formulas import union
from pokercalc.games.deck import Deal
from pokercalc.wording import N_, _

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


def singular(name: str) -> str:
    """Of an English name. Chinese has no plural, and is left as it is."""
    head, than, rest = name.partition(" other than ")
    return re.sub(r"(?<=x)es\b|s\b", "", head) + than + rest


def either(names: Iterable[str]) -> str:
    return reduce(lambda one, other: _("{one} or {other}", one=one, other=other), names)


@dataclass(frozen=True)
class Kinds:
    deal: Deal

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

    def jokers(self, which: int) -> int:
        """The big jokers, which are every other one from the first; or else the small."""
        return self.cards_of(*[card for card in self.deal.deck if card.rank == JOKER][which::2])

    def is_one_card(self, cards: int) -> bool:
        """Whether they are one card and its twins."""
        card = self.deal.deck[cards.bit_length() - 1]
        return bool(card.suit) and cards == self.cards_of(str(card))

    @cached_property
    def _named(self) -> dict[str, int]:
        """Every name for some cards. Of two that fit equally, the earlier is the plainer."""
        groups = {word: self.cards_of(*GROUPS[word]) for word in GROUPS}
        named = {card.face: self.cards_of(str(card)) for card in self.deal.deck[::-1] if card.suit}
        named |= {_(NAMES.get(word, word)): groups[word] for word in GROUPS}
        named |= {SYMBOLS[suit]: self.cards_of(suit) for suit in self.deal.deck.suit_order[4:]}
        named |= {_("big jokers"): self.jokers(0), _("small jokers"): self.jokers(1)}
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
            gains = {it: (some & cards).bit_count() for it, some in inside.items()}
            names.append(max(gains, key=lambda name: (gains[name], inside[name].bit_count())))
            cards &= ~inside[names[-1]]
        return names

    def names(self, cards: int, pool: int = -1) -> tuple[list[str], list[str]]:
        """The names that make up some cards of a pool, and any to leave out of those."""
        ways = [(self._cover(cards, pool), list[str]())]
        wider = self._named | {_("cards"): self.deck} if ways[0][0][1:] else {}
        for name, some in wider.items():
            more = some & pool & ~cards
            # To leave out more than twice what is kept is seldom the shorter way.
            if more and not cards & ~some and more.bit_count() <= 2 * cards.bit_count():
                ways.append(([name], self._cover(more, pool)))
        return min(ways, key=lambda way: (len(way[0]) + len(way[1]), way[0] != [_("cards")]))

    def name(self, cards: int, pool: int = -1, each: Callable[[str], str] = str) -> str:
        """Words for some cards of a pool. "Other aces" are those that the pool still has."""

        def said(name: str) -> str:
            is_broken = self._named.get(name, self.deck) & self.live & ~pool
            return _("other {cards}", cards=name) if is_broken else each(name)

        names, lacking = self.names(cards, pool)
        whole = either(map(said, names))
        if lacking:
            return _("{cards} other than {others}", cards=whole, others=either(lacking))
        return whole

    def is_named(self, cards: int) -> bool:
        return cards in self._named.values()

    def signs(self, members: Iterable[Iterable[int]], kind: str) -> list[str]:
        """The rank, the suit or the face of each member of a family."""
        cards = [self.deal.deck[sum(cells).bit_length() - 1] for cells in members]
        if kind == "suit":
            return [SYMBOLS[card.suit] for card in cards]
        return [Card(card.rank).face if kind == "rank" else card.face for card in cards]
