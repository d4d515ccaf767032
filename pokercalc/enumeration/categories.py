"""Tally hands by category."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from pokercalc.dealing import Deal
from pokercalc.enumeration import features, kernels
from pokercalc.enumeration.classes import tally_classes
from pokercalc.enumeration.features import Integers
from pokercalc.enumeration.layout import Layout, lay_out
from pokercalc.enumeration.sharing import share
from pokercalc.enumeration.subsets import NONE, design


def by_category(question: Deal, threads: int) -> dict[str, int]:
    """How many hands are in each category, best first.

    >>> from pokercalc import FIVE_CARD
    >>> from pokercalc.dealing import deal
    >>> by_category(deal(FIVE_CARD), threads=1)["flush"]
    5108
    """
    prepare = _prepare if question.game.designed else _prepared
    counts = prepare(question)(threads).tolist()
    return dict(zip(question.game.categories, counts, strict=False))


def _prepare(question: Deal) -> Callable[[int], Integers]:
    """Build the look-up tables, and give what tallies with them."""
    game, layout = question.game, lay_out(question)
    made, subsets = design(question, layout)
    by_ranks = features.best(game, made)
    few = len(game.categories) <= 16 and np.count_nonzero(np.bincount(by_ranks)) <= 8
    if question.one_flush_at_most and few and subsets is NONE:
        return _ranks_then_flushes(question, layout, by_ranks)

    def every_suit(threads: int) -> Integers:
        found = tally_classes(question, layout, by_ranks, subsets, threads)
        counts = np.zeros(len(game.categories), np.int64)
        np.add.at(counts, np.minimum(found.kind, features.best(game, found.made)), found.hands)
        return counts

    return every_suit


_prepared = lru_cache(maxsize=1)(_prepare)
"""The last question's tables are kept, unless a user's test made them. No count ever is."""


def _ranks_then_flushes(
    question: Deal, layout: Layout, best: Integers
) -> Callable[[int], Integers]:
    """The quick way: count every hand by its ranks, then move those that a flush improves."""
    game, by_ranks = question.game, layout.table(best)
    occurring = np.flatnonzero(np.bincount(best))
    one = np.zeros(len(game.categories), np.uint64)
    one[occurring] = [256**byte for byte in range(len(occurring))]
    ones = one[by_ranks]
    by_suit = features.best(game, features.made_by_suit(game, question.most_wilds))
    flush_tables = by_ranks, by_suit, *_flush_lists(layout, game.plays)

    def visit(first: int, last: int, tally: Integers) -> None:
        kernels._tally_ranks(first, last, tally, *layout.parts, ones)
        kernels._tally_flushes(first, last, tally[8:], *layout.parts, *flush_tables)

    def tallier(threads: int) -> Integers:
        tally = share(visit, layout, 8 + 16 * 16 * 4, threads)
        counts = np.zeros(16, np.int64)
        counts[occurring] = tally[: len(occurring)]
        flushes = tally[8:].reshape(16, 16, 4).sum(axis=2)
        np.add.at(counts, np.minimum(*np.indices((16, 16))), flushes)
        moved: Integers = counts - flushes.sum(axis=1)
        return moved

    return tallier


def _flush_lists(layout: Layout, size: int) -> tuple[Integers, Integers]:
    """List the low choices that complete a flush, for each suit and each length that it may have.

    The lists lie end to end, each closed by a number too large to be a choice.
    """
    lists = [
        np.flatnonzero(np.append(lengths >= size - have, True))
        for lengths in features.suit_length(layout.parts[-1].words)
        for have in range(size + 1)
    ]
    starts = np.cumsum([0, *map(len, lists[:-1])], dtype=np.uint64).reshape(-1, size + 1)
    have = np.minimum(features.suit_length(np.arange(256) * features.MASKS), size)
    return np.concatenate(lists).astype(np.uint32), starts.take(have, axis=1)
