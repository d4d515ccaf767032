"""A deck, and a hand dealt from it. Neither knows any game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product, starmap
from math import comb

from pokercalc.cards import JOKER, RANKS, SUITS, Card, Cards, Hand, read_cards
from pokercalc.errors import about
from pokercalc.formulas import members_of
from pokercalc.validation import whole_number
from pokercalc.wording import _, joined, quote, refusal, times_in_words

ACE_HIGH = RANKS[1:] + "A"
DECK_NUMBERS = {"ranks": (5, 13), "suits": (2, 8), "decks": (1, 8), "jokers": (0, 32)}
"""The least and the most of each number that makes a deck."""
MOST_IN_HAND = 13


class Deck(tuple[Card, ...]):
    """Every physical card, lowest rank first, then the jokers."""

    @cached_property
    def rank_order(self) -> str:
        return "".join(dict.fromkeys(card.rank for card in self if card.suit))

    @cached_property
    def suit_order(self) -> str:
        return "".join(dict.fromkeys(card.suit for card in self))

    @cached_property
    def _bit_of(self) -> dict[Card, int]:
        return {card: 1 << number for number, card in enumerate(self)}

    def bits(self, cards: Iterable[Card]) -> int:
        """Some of its physical cards, as a set with a bit for each."""
        return sum(map(self._bit_of.__getitem__, cards))

    def hand(self, bits: int) -> Hand:
        """The cards of such a set, lowest first."""
        return tuple(map(self.__getitem__, members_of(bits)))

    @cached_property
    def ranks(self) -> dict[str, int]:
        """The set of each rank's cards."""
        return {rank: self.bits(it for it in self if it.rank == rank) for rank in self.rank_order}

    @cached_property
    def suits(self) -> dict[str, int]:
        """The set of each suit's cards."""
        return {suit: self.bits(it for it in self if it.suit == suit) for suit in self.suit_order}

    @cached_property
    def supply(self) -> Counter[str]:
        """How many cards it has of each rank, such as "A", and of each name, such as "As"."""
        return _by_name(self)

    def require(self, cards: Sequence[Card], suited: bool = True, twice: bool = False) -> None:
        """Refuse a card that the deck lacks, or holds fewer times than it is named.

        If they must be `suited`, each needs a suit. With `twice`, they are the known and the dead.
        """
        for card in cards:
            self._require_card(card, suited)
        for name, times in _by_name(cards).items():
            if times > (supply := self.supply[name]):
                raise refusal(
                    "{card} is both known and dead: it appears {times}, "
                    "and this deck has only {supply}"
                    if twice
                    else "{card} appears {times}, and this deck has only {supply}",
                    card=quote(name),
                    times=times_in_words(times),
                    supply=_("one") if supply == 1 else supply,
                )

    def _require_card(self, card: Card, suited: bool) -> None:
        name = quote(str(card))
        if card.rank == JOKER and not card.suit:
            if not self.supply[JOKER]:
                raise refusal("{name} is not in this deck, which has no jokers", name=name)
        elif card.rank not in (*RANKS,) or card.suit not in ("", *SUITS):
            raise refusal(
                '{name} is not a card: a Card is made of letters, like Card("T", "s")', name=name
            )
        elif card.rank not in self.rank_order:
            raise refusal(
                "{name} is not in this deck, whose ranks are {low} to {high}",
                name=name,
                low=Card(self.rank_order[0]).face,
                high=Card(self.rank_order[-1]).face,
            )
        elif suited and not card.suit:
            raise refusal(
                '{name} has no suit, and suits matter here: write it like "{card}s"',
                name=name,
                card=card,
            )
        elif card.suit not in self.suit_order:
            suits = joined(self.suit_order)
            raise refusal(
                "{name} is not in this deck, whose suits are {suits}", name=name, suits=suits
            )

    def take(self, cards: Sequence[Card]) -> tuple[Hand, Hand]:
        """A physical card for each card, and all the others. Those with no suit choose last."""
        rest, taken = list(self), {}
        for place, card in sorted(enumerate(cards), key=lambda item: not item[1].suit):
            fits = (
                real for real in rest if real.rank == card.rank and card.suit in ("", real.suit)
            )
            taken[place] = card if card in rest else next(fits)
            rest.remove(taken[place])
        return tuple(taken[place] for place in range(len(cards))), tuple(rest)


def _by_name(cards: Sequence[Card]) -> Counter[str]:
    return Counter([*(str(card) for card in cards if card.suit), *(card.rank for card in cards)])


def make_deck(ranks: int, suits: int, decks: int, jokers: int, lowest: bool = False) -> Deck:
    """The deck of the highest ranks, with the ace on top; or else of the `lowest`, from the ace."""
    ranks, suits, decks, jokers = (
        whole_number(name, number, *DECK_NUMBERS[name])
        for name, number in zip(DECK_NUMBERS, (ranks, suits, decks, jokers), strict=True)
    )
    order = RANKS[:ranks] if lowest else ACE_HIGH[-ranks:]
    naturals = starmap(Card, product(order, SUITS[:suits], range(decks)))
    return Deck([*naturals, *(Card(JOKER, "", copy) for copy in range(jokers))])


@dataclass(frozen=True)
class Deal:
    """A hand of so many `cards` from a `deck`. It holds `known`, and more come from `rest`."""

    deck: Deck
    cards: int
    known: Hand
    dead: Hand
    rest: Hand

    @property
    def draw(self) -> int:
        """How many cards are still to come."""
        return self.cards - len(self.known)

    @property
    def total(self) -> int:
        """How many ways there are to complete the hand."""
        return comb(len(self.rest), self.draw)


def deck_deal(
    deck: Deck, cards: int, known: Cards = "", dead: Cards = "", suited: bool = True
) -> Deal:
    """Take the known and the dead cards out of the deck."""
    with about("known"):
        held = read_cards(known)
        if len(held) > cards:
            raise refusal(
                "too many known cards: {n}, and a hand has only {cards}", n=len(held), cards=cards
            )
        deck.require(held, suited)
    with about("dead"):
        gone = read_cards(dead)
        deck.require(gone, suited)
        deck.require(held + gone, suited, twice=True)
        taken, rest = deck.take(held + gone)
        if (draw := cards - len(held)) > len(rest):
            raise refusal(
                "too many dead cards: the hand needs {draw} more, and the deck has {n} left",
                draw=draw,
                n=len(rest),
            )
    return Deal(deck, cards, taken[: len(held)], taken[len(held) :], rest)
