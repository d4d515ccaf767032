"""Tables by which a kernel tries a designer's categories on every choice of the cards that play."""

from collections import Counter
from functools import cache, reduce
from itertools import combinations, combinations_with_replacement, product
from math import comb, inf
from operator import itemgetter, or_
from typing import NamedTuple

import numpy as np

from pokercalc import limits
from pokercalc.cards import Card
from pokercalc.enumeration.features import WILD, Integers, bit_set, made_by_ranks, rank_of
from pokercalc.enumeration.judging import Heights, Row, Rows
from pokercalc.enumeration.layout import Layout
from pokercalc.games import Game, GameDeal, Poker
from pokercalc.running.progress import progress
from pokercalc.wording import _


class Subsets(NamedTuple):
    """For each way to pick from a draw, each part's shares of a rank index and of a suit index.

    The rank index is in the upper 32 bits. What the picked cards make, with any of the known ones,
    is `marks[starts[rank index] + suit index]`: a bit for each of `game.designed`.
    """

    high: Integers
    middle: Integers
    low: Integers
    starts: Integers
    marks: Integers


_NO_WAYS = np.zeros((0, 1), np.uint64)
NONE = Subsets(_NO_WAYS, _NO_WAYS, _NO_WAYS, np.zeros(1, np.uint32), np.zeros(1, np.uint16))


def design(deal: GameDeal, layout: Layout) -> tuple[Integers, Subsets]:
    """What each of `layout.packed` makes whatever its suits, and tables for what suits decide."""
    game, built_in = deal.game, made_by_ranks(deal.game, layout.packed)
    if not (isinstance(game, Poker) and game.designed):
        return built_in, NONE
    is_large = deal.total * comb(game.cards, game.plays) > limits.OWN_TESTS
    rows = Rows(game, game.decks + deal.most_wilds, limits.OWN_TESTS if is_large else inf)

    @cache
    def marks(ranks: Heights) -> int:
        if len(ranks) == game.plays:
            return int(np.ravel(rows.of(ranks))[0])
        return reduce(or_, (marks(ranks[:at] + ranks[at + 1 :]) for at in range(len(ranks))))

    by_ranks: list[int] = []
    with progress(_("Trying your categories"), len(layout.packed)) as report:
        for packed in layout.packed.tolist():
            ranks = (rank for rank in range(WILD + 1) for __ in range(packed >> 4 * rank & 15))
            by_ranks.append(marks(tuple(ranks)))
            report(len(by_ranks))
    subsets = _subsets(deal, layout, rows) if rows.suited else NONE
    return built_in | made_by_marks(game, np.array(by_ranks) & ~rows.suited), subsets


def made_by_marks(game: Game, marks: Integers) -> Integers:
    """Marks as bit sets of categories."""
    bits = np.array([bit_set(game, [category.key]) for category in game.designed], np.int64)
    return np.asarray((marks[:, None] >> np.arange(len(bits)) & 1) @ bits)


def _subsets(deal: GameDeal, layout: Layout, rows: Rows) -> Subsets:
    game, draw = deal.game, deal.draw

    def face(card: Card) -> tuple[int, int]:
        return rank_of(game, card), 0 if game.is_wild(card) else game.suit_order.index(card.suit)

    known, left = list(map(face, deal.known)), list(map(face, layout.cards))
    supply = Counter(rank for rank, _ in left)
    starts: list[int] = []
    kept: dict[bytes, int] = {}  # Rows that are alike are kept once.
    ways: list[list[Integers]] = []
    for size in range(max(game.plays - len(known), 0), min(game.plays, draw) + 1):
        first, others = len(starts), set(combinations(known, game.plays - size))
        for falling in [*combinations_with_replacement(reversed(supply), size)][::-1]:
            can_be = all(falling.count(rank) <= supply[rank] for rank in falling)
            made = [_beside(rows, falling[::-1], cards) for cards in others if can_be]
            row = np.full(rows.shape[:size], reduce(or_, made, 0) & rows.suited, np.uint16)
            starts.append(kept.setdefault(row.tobytes(), len(kept)))
        shares = np.zeros((size, len(left)), np.uint64)
        for i, (place, (rank, suit)) in product(range(size), enumerate(left)):
            by_rank = comb(list(supply).index(rank) + i, i + 1)
            shares[i, place] = (by_rank << 32) + suit * game.suits ** (size - 1 - i)
        for picked in combinations(range(draw), size):
            ways.append(_by_part(layout, dict(zip(picked, shares, strict=True))))
            ways[-1][0] += np.uint64(first << 32)
    offsets = np.cumsum([0, *(len(row) // 2 for row in kept)], dtype=np.uint32)
    high, middle, low = map(np.array, zip(*ways, strict=True))
    return Subsets(
        high, middle, low, offsets[starts], np.frombuffer(bytearray().join(kept), np.uint16)
    )


def _beside(rows: Rows, drawn: Heights, known: tuple[tuple[int, int], ...]) -> Row:
    """The row of these drawn ranks with these known cards, whose suits are fixed."""
    cards = sorted([*known, *((rank, slice(None)) for rank in drawn)], key=itemgetter(0))
    row = rows.of(tuple(rank for rank, _ in cards))
    return row if isinstance(row, int) else row[tuple(suit for _, suit in cards)]


def _by_part(layout: Layout, shares: dict[int, Integers]) -> list[Integers]:
    """Add up, for each choice of each part, the shares of the cards at these places in the draw."""
    sums: list[Integers] = []
    place = 0
    for choices in reversed(layout.places):
        total = np.zeros(choices.shape[1], np.uint64)
        for cards in choices:
            total += shares[place][cards] if place in shares else np.uint64(0)
            place += 1
        sums.append(total)
    return sums[::-1]
