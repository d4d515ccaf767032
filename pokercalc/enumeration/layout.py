"""Lay a deal out as the arrays that the kernels read.

The cards left in the deck are sorted by rank, wild cards last, and a draw is a rising list of
places in that order. Its ranks then rise too, and the sum of `C(rank + i, i + 1)` over its cards
`i = 0, 1, ...` numbers the possible lists of ranks with no clashes: this is the *rank index*.

A draw is cut into a low, a middle and a high part, and each part's choices are listed once, in
order of their highest card. So the choices that fit below any card are the first few on the list.
"""

from collections import Counter
from math import comb
from typing import NamedTuple

import numpy as np

from pokercalc.cards import Card
from pokercalc.enumeration.features import Integers, join, rank_of, words_of
from pokercalc.games import GameDeal

LOW_CHOICES = 30_000
"""A draw of five or six puts three cards in its low part if they have at most this many choices."""


class Part(NamedTuple):
    """The choices for one part of a draw."""

    shares: Integers
    """What each choice adds to the rank index."""
    words: Integers
    """`words[suit, choice]` is its word in that suit."""
    fits: Integers
    """How many choices of the next part down lie wholly below it."""


class Layout(NamedTuple):
    """A deal in numbers."""

    parts: tuple[Part, Part, Part]
    """The high part, whose words include the known cards, then the middle and the low."""
    hands_before: Integers
    """How many hands come before each choice of the high part, and lastly how many there are."""
    indices: Integers
    """Each rank index that can be drawn, lowest first."""
    packed: Integers
    """The packed ranks of the whole hand, known cards included, for each of `indices`."""
    cards: list[Card]
    """The cards left, in order."""
    places: list[Integers]
    """For each part, the places in `cards` of each choice: a column."""

    def table(self, values: Integers) -> Integers:
        """Values given in the order of `indices`, arranged to be looked up by rank index."""
        table = np.zeros(self.indices[-1] + 1, values.dtype)
        table[self.indices] = values
        return table


def lay_out(deal: GameDeal) -> Layout:
    """The arrays for a deal."""
    game, draw = deal.game, deal.draw
    cards = sorted(deal.rest, key=lambda card: rank_of(game, card))
    supply = Counter(rank_of(game, card) for card in cards)
    # A card's height is its rank among those that are left, so that absent ranks take no room.
    heights = np.repeat(np.arange(len(supply)), list(supply.values()))
    words, chosen = words_of(game, cards), []

    def part(below: int, start: int, stop: int) -> Part:
        """Cards `start` to `stop` of the draw, above a part that begins at card `below`."""
        places = start + _choices(len(cards) - draw + stop - start, stop - start)
        chosen.append(places)
        shares = np.zeros(places.shape[1], np.uint32)
        held: Integers = np.zeros((game.suits, places.shape[1]), np.uint32)
        for i, card in enumerate(places, start):
            by_height = np.array([comb(h + i, i + 1) for h in range(len(supply))], np.uint32)
            shares += by_height[heights][card]
            held = join(held, words.take(card, axis=1))
        room = np.array([comb(size, start - below) for size in range(len(cards) - below + 1)])
        return Part(shares, held, room[places.min(axis=0, initial=len(cards)) - below])

    # The innermost loop runs over the low part, so that part takes the most cards.
    lower = (draw + 2) // 3
    if draw in (5, 6) and comb(len(cards), 3) <= LOW_CHOICES:
        lower = 3
    upper = (draw + lower) // 2 if draw > 2 else draw  # Only the highest parts may be empty.
    high, middle, low = part(lower, upper, draw), part(0, lower, upper), part(0, 0, lower)
    for card in deal.known:
        high.words[:] = join(high.words, words_of(game, [card]))
    hands = np.cumsum(middle.fits)[high.fits - 1]
    indices, packed = _rank_lists(supply, draw)
    return Layout(
        parts=(high, middle, low),
        hands_before=np.append(0, np.cumsum(hands)),
        indices=indices,
        packed=packed + sum(16 ** rank_of(game, card) for card in deal.known),
        cards=cards,
        places=chosen,
    )


def _choices(cards: int, size: int) -> Integers:
    """Every rising list of `size` places, a column each, in order of their highest place."""
    chosen: Integers = np.zeros((0, 1), np.int64)
    for i in range(size):
        tops = range(i, cards - size + i + 1)
        fits = [comb(top, i) for top in tops]
        chosen = np.vstack([np.hstack([chosen[:, :n] for n in fits]), np.repeat(tops, fits)])
    return chosen


def _rank_lists(supply: Counter[int], draw: int) -> tuple[Integers, Integers]:
    """The index and the packed ranks of every draw's ranks, grown a card at a time. Both rise."""
    lists = np.zeros((2, 1), np.int64)  # a row of indices, and a row of packed ranks
    for i in range(draw):
        longer = []
        for height, rank in enumerate(supply):
            # The lists below this number have no higher rank, and leave a card of this one.
            fits = lists[1].searchsorted(min(supply[rank], draw) * 16**rank)
            longer.append(lists[:, :fits] + [[comb(height + i, i + 1)], [16**rank]])
        lists = np.concatenate(longer, axis=1)
    return lists[0], lists[1]
