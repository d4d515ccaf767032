"""Which of poker's built-in categories a hand contains, found by trying to lay each one out."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from operator import itemgetter
from typing import Any

from pokercalc.cards import Card, Hand
from pokercalc.games import Poker
from pokercalc.games.categories import Groups, Line

Play = tuple[Hand, Any]
"""The cards that play, and what compares them with others of their category."""


def best_play(game: Poker, test: Groups | Line, hand: Sequence[Card]) -> Play | None:
    """The best cards of the hand that pass the test, if any do."""
    wilds = [card for card in hand if game.is_wild(card)]
    naturals = [card for card in hand if not game.is_wild(card)]
    naturals.sort(key=lambda card: _height(game, card), reverse=True)
    if isinstance(test, Groups):
        return next(_groups(game, test.sizes, naturals, wilds), None)
    pools = [naturals]
    if test.suited:
        pools = [[card for card in naturals if card.suit == suit] for suit in game.suit_order]
    pools = [cards for cards in pools if len(cards) + len(wilds) >= game.plays]
    if not test.run:
        flushes = (_top_up(game, "", [], wilds + cards) for cards in pools)
        return max(flushes, key=itemgetter(1), default=None)
    for run in game.runs[-1:] if test.top else reversed(game.runs):
        for pool in pools:
            if laid := _fill(run[::-1], pool, wilds):
                return tuple(laid), (game.rank_order.index(run[-1]),)
    return None


def _height(game: Poker, card: Card) -> int:
    """A wild card that is free to be anything is an ace."""
    return game.rank_order.index("A" if game.is_wild(card) else card.rank)


def _fill(ranks: str, naturals: Sequence[Card], wilds: Sequence[Card]) -> list[Card]:
    """A card for each of the ranks, wild where there is no other; nothing if the wilds run out."""
    left, spare, laid = list(naturals), list(wilds), []
    for rank in ranks:
        if card := next((card for card in left if card.rank == rank), None):
            left.remove(card)
            laid.append(card)
        elif spare:
            laid.append(spare.pop(0))
        else:
            return []
    return laid


def _groups(
    game: Poker, sizes: tuple[int, ...], naturals: Sequence[Card], wilds: Sequence[Card]
) -> Iterator[Play]:
    """Each way to make groups of these sizes, highest ranks first."""
    held = [card.rank for card in naturals]
    smallest = min(sizes, default=0)
    usable = [rank for rank in game.rank_order[::-1] if held.count(rank) + len(wilds) >= smallest]
    for ranks in permutations(usable, len(sizes)):
        wanted = "".join(rank * size for rank, size in zip(ranks, sizes, strict=True))
        laid = _fill(wanted, naturals, wilds)
        if len(laid) == len(wanted):
            yield _top_up(game, wanted, laid, [*wilds, *naturals])


def _top_up(game: Poker, ranks: str, laid: list[Card], cards: list[Card]) -> Play:
    """Add kickers, the first of the other cards, to those that are laid as these ranks."""
    for card in laid:
        cards.remove(card)
    kickers = cards[: game.plays - len(laid)]
    heights = *map(game.rank_order.index, ranks), *(_height(game, card) for card in kickers)
    return (*laid, *kickers), heights
