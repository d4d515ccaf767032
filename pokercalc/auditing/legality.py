"""Decide which physical hand each construction is, if it is any, and count them."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice

from pokercalc.auditing.reading import Name, Places
from pokercalc.cards import Hand, spell
from pokercalc.games import GameDeal
from pokercalc.wording import _, times_in_words


class Built:
    """What a recipe built. An *outcome* is a hand's drawn cards, sorted unless order counts."""

    def __init__(self, made: Iterable[list[Name]], deal: GameDeal, ordered: bool) -> None:
        self.deal, self.deck, self.ordered = deal, deal.game.deck, ordered
        self.size = deal.game.cards
        self.known = set(map(self.deck.index, deal.known))
        self.free = set(map(self.deck.index, deal.rest))
        self.built = 0
        self.times: Counter[Places] = Counter()
        self.invalid: Hand = ()  # the first construction that is no legal hand
        self.reason = ""  # and why it is none
        self.log = array("H")  # the cards of every legal hand, in the order written
        waiting, live = defaultdict(list), self.known | self.free
        for names in made:
            self.built += 1
            hand = [name.fits[0] for name in names if len(name.fits) == 1]
            if len(names) == len(held := set(hand)) == self.size and self.known <= held <= live:
                self._count(hand)
            elif isinstance(pools := self._pools(names), list):
                layout = sorted(range(self.size), key=lambda slot: self._turn(pools[slot]))
                waiting[tuple(pools[slot] for slot in layout)].append(layout)
            elif not self.reason:
                self.invalid, self.reason = tuple(name.card for name in names[:52]), pools
        # Texts with the same names take each physical hand in turn, and then start again.
        for alike, layouts in waiting.items():
            for layout, way in zip(layouts, cycle(_physical_hands(alike, ordered))):
                self._count([place for _, place in sorted(zip(layout, way, strict=True))])

    def _pools(self, names: Sequence[Name]) -> list[Places] | str:
        """For each name, the physical cards that it may be; or why no legal hand fits them all.

        If two names share a card, one fits all that the other does, as "A" and "As". So when the
        narrowest are served first, none takes a card that a later one needed.
        """
        n, size = len(names), self.size
        if n == self.deal.draw < size:
            held = spell(self.deal.known)
            return _("the known cards are missing, so add {known} to each hand", known=held)
        if n == 1:
            return _("it has too few cards. Yield a whole hand, not one card at a time")
        if n > size:
            return _("it has too many cards, {n:,} where a hand has {size}", n=n, size=size)
        if n < size:
            return _("it has too few cards, {n:,} where a hand has {size}", n=n, size=size)
        pools, unseen, left = [name.fits for name in names], set(self.known), set(self.free)
        for slot in sorted(range(self.size), key=lambda slot: len(pools[slot])):
            if known := unseen.intersection(pools[slot]):
                pools[slot] = (min(known),)
                unseen.remove(min(known))
            elif free := left.intersection(pools[slot]):
                pools[slot] = tuple(place for place in pools[slot] if place in self.free)
                left.remove(min(free))
            else:
                return self._unavailable(names[slot], names.count(names[slot]))
        if unseen:
            return _("it lacks the known card {card}", card=spell([self.deck[min(unseen)]]))
        return pools

    def _unavailable(self, name: Name, times: int) -> str:
        if name.fault:
            return name.fault
        card = spell([name.card])
        if (self.known | self.free).isdisjoint(name.fits):
            return _("{card} is dead", card=card)
        if len(name.fits) == 1 < times:
            return _("{card} is used {times}", card=card, times=times_in_words(times))
        return _("it needs {card} more often than the deck has it left", card=card)

    def _turn(self, pool: Places) -> tuple[bool, Places]:
        """A sort key that brings two writings of the same outcome to the same order."""
        known = pool[0] in self.known
        return not known, pool if known or not self.ordered else ()

    def _count(self, hand: list[int]) -> None:
        outcome = self._outcome(hand)
        self.times[outcome] = self.times.get(outcome, 0) + 1
        self.log.fromlist(hand)

    def _outcome(self, hand: Sequence[int]) -> Places:
        drawn = [place for place in hand if place not in self.known] if self.known else hand
        return tuple(drawn if self.ordered else sorted(drawn))

    def ways(self, outcome: Places, most: int) -> tuple[Hand, ...]:
        """The first few ways in which an outcome was built, as the recipe laid them out."""
        hands = (self.log[at : at + self.size] for at in range(0, len(self.log), self.size))
        found = (hand for hand in hands if self._outcome(hand) == outcome)
        first = islice(found, min(most, self.times[outcome]))
        return tuple(tuple(self.deck[place] for place in hand) for hand in first)


def _physical_hands(pools: Sequence[Places], ordered: bool) -> Iterator[Places]:
    """Each way to take a different card from every pool. Without order, each set comes once."""
    seen = set()
    for start in _physical_hands(pools[:-1], ordered) if len(pools) > 1 else [()]:
        for hand in ((*start, place) for place in pools[-1] if place not in start):
            if ordered or frozenset(hand) not in seen:
                seen.add(frozenset(hand))
                yield hand
