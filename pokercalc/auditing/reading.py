"""Run a reader's recipe, decide which physical hand each construction is, and count them."""

from array import array
from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import cycle, islice
from typing import Any, NamedTuple, cast

from pokercalc import limits
from pokercalc.auditing.comparing import Places
from pokercalc.cards import Card, Hand, read_cards, spell
from pokercalc.games import Game, GameDeal
from pokercalc.running.progress import progress
from pokercalc.wording import N_, _, quote, refusal, times_in_words


class Name(NamedTuple):
    """A `card` as written, and the physical cards that it `fits`, or else its `fault`."""

    card: Card
    fits: Places
    fault: str = ""
    place: int = -1
    """The one card that it fits, if there is just one."""


class _Names(dict[Card | str, Name]):
    """What each `Card` or spelling means. A `Card` is one physical card; "As" fits every copy."""

    def __init__(self, game: Game) -> None:
        self.game = game
        for place, card in enumerate(game.deck):
            keys: set[Card | str] = {card, str(card), card.face}
            if card.suit and not game.suits_matter:
                keys |= {card.rank, Card(card.rank)}
            for key in keys:
                if key in self:
                    self[key] = Name(card, (*self[key].fits, place))
                else:
                    self[key] = Name(card, (place,), place=place)
        self.by_identity = {id(card): self[card] for card in game.deck}  # A hash is slower.

    def read(self, item: Any, ordered: bool) -> list[Name]:
        """The names in one item of a recipe. The commonest forms are tried first, for speed."""
        if type(item) is tuple and len(item) <= limits.CARDS_IN_LIST:
            names = list(map(self.by_identity.get, map(id, item)))
            if all(names):
                return cast(list[Name], names)
        if isinstance(item, set | frozenset):
            if ordered:
                raise refusal("a set has no order, and ordered=True needs one")
            item = sorted(item, key=str)  # so that the report is the same on every run
        many = isinstance(item, Iterable) and not isinstance(item, str | bytes | dict)
        parts = list(islice(item, limits.CARDS_IN_LIST + 1)) if many else [item]
        pieces = item.split() if isinstance(item, str) else parts
        try:
            if len(pieces) <= limits.CARDS_IN_LIST:
                return [self[piece] for piece in pieces]
        except (KeyError, TypeError):
            pass
        if isinstance(item, Iterator) and isinstance(parts[0], tuple):
            raise refusal("it is many hands, so write yield from")
        read_cards(parts)  # This names the cause, if they are not cards.
        return [self._name(card, part) for part in parts for card in read_cards(part)]

    def _name(self, card: Card, part: Card | str) -> Name:
        key = card if isinstance(part, Card) else str(card)
        if key not in self:
            fault = _("this deck has no {face} with copy={copy}", face=card.face, copy=card.copy)
            try:
                self.game.deck.require([card], self.game.suits_matter)
            except ValueError as error:
                fault = str(error)
            self[key] = Name(card, (), fault)
        return self[key]


def constructions(recipe: Iterable[Any], game: Game, ordered: bool) -> Iterator[list[Name]]:
    """The names in each item of a recipe. If something goes wrong, say where."""
    names, done, item, not_a_hand = _Names(game), 0, None, None
    try:
        with progress(_("Hands built")) as report:
            for done, item in enumerate(recipe, 1):
                report(done)
                try:
                    yield names.read(item, ordered)
                except ValueError as error:
                    message = N_("item {done:,} of the recipe, {item}, is not a hand: {error}")
                    shown = quote(item, 120)
                    not_a_hand = refusal(message, "hands", done=done, item=shown, error=error)
                    if isinstance(recipe, Generator):
                        recipe.throw(not_a_hand)  # so that the line which gave it can be shown
                    raise not_a_hand from None
    except Exception as error:
        if error is not_a_hand:
            raise
        raise refusal(
            "the recipe raised {cause} after item {done:,}, {item}"
            if done
            else "the recipe raised {cause} before its first item",
            "hands",
            cause=f"{type(error).__name__} ({error})",
            done=done,
            item=quote(item, 120),
        ) from error


class Constructions:
    """What a recipe built. An *outcome* is a hand's drawn cards, sorted unless order counts."""

    def __init__(self, made: Iterable[list[Name]], deal: GameDeal, ordered: bool) -> None:
        self.deal, self.ordered = deal, ordered
        self.known = set(map(deal.deck.index, deal.known))
        self.free = set(map(deal.deck.index, deal.rest))
        self.times: dict[Places, int] = {}
        self.log = array("H")  # the cards of every legal hand, in the order written
        self.invalid = 0
        self.first_invalid: Hand = ()
        self.reason = ""  # why that one is no legal hand
        waiting, live = defaultdict(list), self.known | self.free
        for names in made:
            hand = [name.place for name in names]
            held = set(hand)
            if len(names) == len(held) == deal.cards and self.known <= held <= live:
                self._count(hand)
                continue
            pools = self._pools(names)
            if isinstance(pools, list):
                layout = sorted(range(deal.cards), key=lambda slot: self._turn(pools[slot]))
                waiting[tuple(pools[slot] for slot in layout)].append(layout)
                continue
            self.invalid += 1
            if not self.reason:
                self.first_invalid, self.reason = tuple(name.card for name in names[:52]), pools
        # Texts with the same names take each physical hand in turn, and then start again.
        for alike, layouts in waiting.items():
            for layout, way in zip(layouts, cycle(_physical_hands(alike, ordered))):
                self._count([place for _slot, place in sorted(zip(layout, way, strict=True))])

    def _pools(self, names: Sequence[Name]) -> list[Places] | str:
        """For each name, the physical cards that it may be; or why no legal hand fits them all.

        If two names share a card, one fits all that the other does, as "A" and "As". So when the
        narrowest choose first, none takes a card that a later one needed.
        """
        n, size = len(names), self.deal.cards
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
        for slot in sorted(range(size), key=lambda slot: len(pools[slot])):
            if known := unseen.intersection(pools[slot]):
                pools[slot] = (min(known),)
                unseen.remove(min(known))
            elif free := left.intersection(pools[slot]):
                pools[slot] = tuple(place for place in pools[slot] if place in self.free)
                left.remove(min(free))
            else:
                return names[slot].fault or self._used_up(names[slot], names.count(names[slot]))
        if unseen:
            return _("it lacks the known card {card}", card=spell([self.deal.deck[min(unseen)]]))
        return pools

    def _used_up(self, name: Name, times: int) -> str:
        card = spell([name.card])
        if (self.known | self.free).isdisjoint(name.fits):
            return _("{card} is dead", card=card)
        if len(name.fits) == 1 and times > 1:
            return _("{card} is used {times}", card=card, times=times_in_words(times))
        return _("it needs {card} more often than the deck has it left", card=card)

    def _turn(self, pool: Places) -> tuple[bool, Places]:
        """A sort key that brings two writings of the same outcome to the same order."""
        is_drawn = pool[0] not in self.known
        return is_drawn, () if is_drawn and self.ordered else pool

    def _count(self, hand: list[int]) -> None:
        outcome = self._outcome(hand)
        self.times[outcome] = self.times.get(outcome, 0) + 1
        self.log.fromlist(hand)

    def _outcome(self, hand: Sequence[int]) -> Places:
        drawn = [place for place in hand if place not in self.known] if self.known else hand
        return tuple(drawn if self.ordered else sorted(drawn))

    def ways(self, outcome: Places) -> Iterator[Hand]:
        """Each way in which an outcome was built, as the recipe laid it out."""
        size = self.deal.cards
        hands = (self.log[start : start + size] for start in range(0, len(self.log), size))
        for hand in hands:
            if self._outcome(hand) == outcome:
                yield tuple(self.deal.deck[place] for place in hand)


def _physical_hands(pools: Sequence[Places], ordered: bool) -> Iterator[Places]:
    """Each way to take a different card from every pool. Without order, each set comes once."""
    seen = set()
    for start in _physical_hands(pools[:-1], ordered) if len(pools) > 1 else [()]:
        for hand in ((*start, place) for place in pools[-1] if place not in start):
            if ordered or frozenset(hand) not in seen:
                seen.add(frozenset(hand))
                yield hand
