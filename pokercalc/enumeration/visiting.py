"""Build a deal's tables, send the kernels over every hand, and read their tallies."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise
from math import prod
from typing import NamedTuple

import numpy as np

from pokercalc import limits, rules
from pokercalc.cards import value_of
from pokercalc.enumeration import features, kernels
from pokercalc.enumeration.designed import NO_SUBSETS, Subsets, design, made_by_marks
from pokercalc.enumeration.features import MASKS, WILD, Integers
from pokercalc.enumeration.layout import Layout, lay_out
from pokercalc.games import Douniu, Game, GameDeal
from pokercalc.running.threads import share, uninterrupted
from pokercalc.scoring import Profile
from pokercalc.wording import _, too_large

STRETCH = 2_000_000
"""Roughly how many hands one call of a kernel visits. Ctrl-C takes effect between calls."""


def by_category(deal: GameDeal, threads: int) -> dict[str, int]:
    """How many hands are in each category, best first."""
    prepare = _prepare if deal.game.designed else _prepared
    return dict(zip(deal.game.categories, prepare(deal)(threads).tolist(), strict=False))


def _prepare(deal: GameDeal) -> Callable[[int], Integers]:
    """Build the look-up tables, and give what tallies with them."""
    game, layout = deal.game, lay_out(deal)
    made, subsets = design(deal, layout)
    by_ranks = features.best(game, made)
    # The quick kernels keep a category in four bits, and eight counters in a register.
    are_few = len(game.categories) <= 16 and np.count_nonzero(np.bincount(by_ranks)) <= 8
    if deal.one_flush_at_most and are_few and subsets is NO_SUBSETS:
        return _ranks_then_flushes(deal, layout, by_ranks)

    def every_suit(threads: int) -> Integers:
        found = _visit_classes(deal, layout, by_ranks, subsets, threads)
        counts = np.zeros(len(game.categories), np.int64)
        np.add.at(counts, np.minimum(found.kind, features.best(game, found.made)), found.hands)
        return counts

    return every_suit


_prepared = lru_cache(maxsize=1)(_prepare)
"""The last deal's tables are kept, unless a user's test made them. No count ever is."""


def _ranks_then_flushes(
    deal: GameDeal, layout: Layout, best: Integers
) -> Callable[[int], Integers]:
    """The quick way: count every hand by its ranks, then move those that a flush improves."""
    game, by_ranks = deal.game, layout.table(best)
    occurring = np.flatnonzero(np.bincount(best))
    one_in_its_byte = np.zeros(len(game.categories), np.uint64)
    one_in_its_byte[occurring] = [256**byte for byte in range(len(occurring))]
    ones = one_in_its_byte[by_ranks]
    by_suit = features.best(game, features.made_by_suit(game, deal.most_wilds))
    flush_tables = by_ranks, by_suit, *_flush_lists(layout, game.plays)

    def visit(first: int, last: int, tally: Integers) -> None:
        kernels.tally_ranks(first, last, tally, *layout.parts, ones)
        kernels.tally_flushes(first, last, tally[8:], *layout.parts, *flush_tables)

    def tallier(threads: int) -> Integers:
        tally = _visit_all(visit, layout, 8 + 16 * 16 * 4, threads)
        counts = np.zeros(16, np.int64)
        counts[occurring] = tally[: len(occurring)]
        flushes = tally[8:].reshape(16, 16, 4).sum(axis=2)  # by what ranks, and the suit, make
        counts -= flushes.sum(axis=1)
        np.add.at(counts, np.minimum(*np.indices((16, 16))), flushes)
        return counts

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
    have = np.minimum(features.suit_length(np.arange(256) * MASKS), size)
    return np.concatenate(lists).astype(np.uint32), starts.take(have, axis=1)


class Classes(NamedTuple):
    """The classes of hands that occur, a place in each array for each."""

    kind: Integers
    longest_suit: Integers
    suited_run: Integers
    made: Integers
    """The categories that the suits make."""
    hands: Integers


def _visit_classes(
    deal: GameDeal, layout: Layout, kinds: Integers, subsets: Subsets, threads: int
) -> Classes:
    """The way that suits every game. `kinds` numbers the lists of ranks to be told apart."""
    game, size = deal.game, int(kinds.max()) + 1
    made = features.made_by_suit(game, deal.most_wilds).reshape(-1, 16, MASKS)
    levels = np.unique(made)  # Nothing, a flush, and so on up: each contains those before it.
    runs = features.longest_runs(game, np.arange(MASKS))
    # A hand needs the largest length, run and level of any of its suits. Write each number as
    # that many 1 bits, and `|` finds all three at once. Counting the bits reads them back.
    length, run, level = map(_ones, (np.arange(16)[:, None], runs, levels.searchsorted(made)))
    traits = ((length << 16) | (run << 3) | level).ravel()
    marks = single = np.unique(subsets.marks)
    for __ in subsets.low[1 : len(game.designed)]:  # What several choices of cards can earn.
        marks = np.unique(marks[:, None] | single)
    # The tally has an axis for each. The kernel finds a cell from the traits' halves and the marks.
    shape = len(marks), game.cards + 1, game.cards + 1, len(levels), size
    choices = deal.total * len(subsets.low)
    if game.designed and (prod(shape) > limits.OWN_COUNTERS or choices > limits.OWN_CHOICES):
        raise too_large("too much work for categories that depend on suits: try a smaller deck")
    per_mark, per_length, per_run, per_level = (prod(shape[axis:]) for axis in range(1, 5))
    cells, half = np.zeros((3, 1 << 16), np.uint32), np.arange(1 << 16)
    ones = np.bitwise_count(half).astype(np.uint32)
    cells[0] = ones[half >> 3] * per_run + ones[half & 7] * per_level
    cells[1] = ones * per_length
    cells[2, marks] = np.arange(len(marks)) * per_mark
    rows = layout.table(kinds.astype(np.uint32))

    def visit(first: int, last: int, tally: Integers) -> None:
        kernels.tally_classes(first, last, tally, *layout.parts, rows, traits, cells, subsets)

    tally = _visit_all(visit, layout, prod(shape), threads)
    found = np.flatnonzero(tally)
    mark, longest_suit, suited_run, level, kind = np.unravel_index(found, shape)
    made = levels[level] | made_by_marks(game, marks)[mark]
    return Classes(kind, longest_suit, suited_run, made, tally[found])


def _ones(how_many: Integers) -> Integers:
    return (1 << how_many.astype(np.uint32)) - 1


def by_profile(deal: GameDeal, threads: int) -> dict[Profile, int]:
    """How many hands have each profile: what their ranks say, joined to what their suits say."""
    game, layout = deal.game, lay_out(deal)
    by_ranks, subsets = design(deal, layout)
    examples, kinds = _kinds(game, layout.packed, by_ranks)
    found = _visit_classes(deal, layout, kinds, subsets, threads)
    found = found._replace(made=found.made | by_ranks[examples][found.kind])
    ranks, values = _describe(game, layout.packed[examples])

    @cache
    def categories(made: int) -> tuple[str, frozenset[str]]:
        keys = [key for place, key in enumerate(game.categories) if made & (1 << place)]
        return keys[0], frozenset(keys)

    return {
        Profile._make((*categories(made), *ranks[kind], longest, suited_run, values[kind])): hands
        for kind, longest, suited_run, made, hands in np.transpose(found).tolist()
    }


def _kinds(game: Game, packed: Integers, made: Integers) -> tuple[Integers, Integers]:
    """The kinds of lists of ranks that profiles tell apart: one of each, and each list's kind."""
    traits = [features.shape_numbers(packed), made]
    if isinstance(game, Douniu):
        traits.append(packed % 16**9)  # Its values follow from the nine ranks below the ten.
    kinds = features.rank_set(packed)
    for trait in traits:
        kinds = kinds * len(packed) + np.unique(trait, return_inverse=True)[1]
        __, examples, kinds = np.unique(kinds, return_index=True, return_inverse=True)
    return examples, kinds


def _describe(game: Game, packed: Integers) -> tuple[list[tuple[object, ...]], list[object]]:
    """For each list of ranks: its profile's `wilds`, `ranks`, `shape` and `run`; its `values`."""
    held = features.rank_set(packed)
    spelled = [""]  # Every set of ranks, in the order of their bits.
    for rank in game.rank_order:
        spelled += [lower + rank for lower in spelled]
    jokers, ranks = features.copies(packed, WILD), [spelled[bits] for bits in held.tolist()]
    wilds = jokers if game.has_wilds else np.zeros_like(jokers)  # Any other joker is worth ten.
    numbers = features.shape_numbers(packed).tolist()
    examples = dict(zip(numbers, packed.tolist(), strict=True))
    shapes = {n: rules.shape_of(features.unpack(game, one)) for n, one in examples.items()}
    runs = features.longest_runs(game, held).tolist()
    values: list[object] = [()] * len(packed)
    if isinstance(game, Douniu):
        for at, (bits, tens) in enumerate(np.transpose([packed, jokers - wilds]).tolist()):
            values[at] = tuple(map(value_of, features.unpack(game, bits) + "T" * tens))
    return list(zip(wilds.tolist(), ranks, map(shapes.get, numbers), runs, strict=True)), values


def _visit_all(
    visit: Callable[[int, int, Integers], None], layout: Layout, counters: int, threads: int
) -> Integers:
    """Have `visit(first, last, tally)` cover every choice of the high part, and add the tallies."""
    before = layout.hands_before
    cuts = np.searchsorted(before, np.arange(0, before[-1], STRETCH))
    stretches = list(pairwise(sorted({*cuts.tolist(), len(before) - 1})))
    tallies = [np.zeros(counters, np.int64) for __ in range(min(threads, len(stretches)))]
    uninterrupted(visit, 0, 0, tallies[0])  # Any compiling happens here.
    share(lambda ends, tally: visit(*ends, tally), stretches, tallies, _("Visiting hands"))
    return sum(tallies[1:], start=tallies[0])
