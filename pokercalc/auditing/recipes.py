"""Three words for writing a counting argument as a recipe that runs on any deck."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, combinations, product
from typing import Any, TypeVar
from warnings import warn

from pokercalc import limits
from pokercalc.cards import (
    CARD_PATTERN,
    JOKER,
    RANKS,
    SUITS,
    Card,
    Hand,
    read_cards,
    read_rank,
    read_suit,
)
from pokercalc.games import Game, require_game
from pokercalc.validation import whole_number
from pokercalc.wording import N_, _, quote, refusal

Thing = TypeVar("Thing")


class _Ways(Iterator[Thing]):
    """An iterator that speaks up when a second loop finds it empty."""

    def __init__(self, ways: Iterator[Thing]) -> None:
        self._ways, self._spent = ways, False

    def __next__(self) -> Thing:
        for way in self._ways:
            return way
        if self._spent:
            warn(_("a choice can be gone through only once: make it inside the loop"), stacklevel=2)
        self._spent = True
        raise StopIteration


def cards_of(game: Game, rank: str | None = None, suit: str | None = None) -> Hand:
    """The deck's cards of one rank, of one suit, or of both. A joker's rank is `"joker"`.

    >>> from pokercalc import FIVE_CARD
    >>> cards_of(FIVE_CARD, rank="A"), cards_of(FIVE_CARD.vary(ranks=5), suit="♥")
    ((As, Ah, Ac, Ad), (Th, Jh, Qh, Kh, Ah))
    """
    require_game(game)
    if isinstance(rank, tuple) or isinstance(suit, tuple):
        raise refusal("pick gives tuples, even of one: write `for (rank,) in pick(1, ...)`")
    rank = rank if rank in (None, JOKER, *RANKS) else read_rank(rank)
    suit = suit if suit in (None, *SUITS) else read_suit(suit)
    of_rank = (card for card in game.deck if rank in (None, card.rank))
    cards = tuple(card for card in of_rank if suit in (None, card.suit))
    if not cards:
        name = f"{rank or ''}{suit or ''}"
        warn(_("this deck has no such card as {card}", card=name), stacklevel=2)
    return cards


def pick(
    k: int, things: Iterable[Thing], but: Iterable[object] = ()
) -> Iterator[tuple[Thing, ...]]:
    """Every way to choose `k` of the things, without order, leaving out those in `but`.

    The things may be cards, ranks or suits. Among cards, `but="A"` leaves out every ace.

    >>> list(pick(2, "JQKA", but="Q"))
    [('J', 'K'), ('J', 'A'), ('K', 'A')]
    """
    k = whole_number("k", k, 0, limits.CARDS_IN_LIST, _("the number to pick"))
    if not isinstance(things, Iterable):
        message = N_("pick needs things to choose from, like game.deck, not {things}")
        raise refusal(message, "things", things=quote(things))
    if isinstance(things, str) and re.search(f"{CARD_PATTERN}|10", things, re.IGNORECASE):
        message = N_("{things} would be read letter by letter: give a list")
        raise refusal(message, "things", things=quote(things))
    pool = list(things)
    return _Ways(combinations(_without(pool, but) if pool else pool, k))


def _without(pool: list[Any], but: Any) -> list[Any]:
    if isinstance(pool[0], Card):
        named = set(read_cards(but))
        ranks = {card.rank for card in named if not card.suit} - {JOKER}
        return [card for card in pool if card not in named and card.rank not in ranks]
    if not isinstance(but, Iterable):
        raise refusal("put but={but} in a list", "but", but=quote(but))
    banned = but.split() if isinstance(but, str) and len(str(pool[0])) > 1 else list(but)
    for thing in banned:
        if thing not in pool and _kind(thing) != _kind(pool[0]):
            message = N_("{thing} in but= can match nothing: write it like {like}")
            raise refusal(message, "but", thing=quote(thing), like=quote(pool[0]))
    return [thing for thing in pool if thing not in banned]


def _kind(thing: object) -> object:
    """Ranks are of one kind and suits of another, as are the spellings "As", "A♠" and "AS"."""
    if not isinstance(thing, str):
        return type(thing)
    return thing in (*RANKS, JOKER), thing in (*SUITS,), thing[-1:].islower() and thing != JOKER


def combine(*choices: Iterable[Any]) -> Iterator[tuple[Any, ...]]:
    """Every way to make one of each of the choices, joined into one hand: the product rule.

    >>> from pokercalc import FIVE_CARD
    >>> next(combine(pick(3, cards_of(FIVE_CARD, "K")), pick(2, cards_of(FIVE_CARD, "A"))))
    (Ks, Kh, Kc, As, Ah)
    """
    if not all(isinstance(choice, Iterable) for choice in choices):
        raise refusal("each choice lists its ways, as pick does: it is not a number or a card")
    # A lone card, or a text, is one piece of the hand and not a list of pieces.
    parts = [
        [(way,) if isinstance(way, str | Card) else tuple(way) for way in ways] for ways in choices
    ]
    return _Ways(map(tuple, map(chain.from_iterable, product(*parts))))
