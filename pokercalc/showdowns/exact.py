"""Count every deal: accept the job or refuse it, lay it out for the kernel, and share it out."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache, partial
from importlib import import_module
from itertools import chain, combinations, permutations
from math import comb, prod
from typing import Any, NamedTuple, TypeVar

from pokercalc.games import Poker
from pokercalc.language import N_, _, refusal
from pokercalc.progress import aside, progress
from pokercalc.recording import installed, served
from pokercalc.showdowns import kernel, tables

MOST_MATCHUPS = (30_000_000, 20_000_000, 5_000_000, 1_000_000, 400_000, 220_000)
"""The most match-ups, after renaming suits, that are counted with 0 to 5 board cards to come."""
SLOWER_WITHOUT_NUMBA = 1_200
"""Without numba the limits are this many times smaller."""
_SHARE = 2_000
"""A call of the kernel takes on the limit's match-ups over this, so that it lasts milliseconds."""
_HAS_NUMBA = installed("numba")
_SAMPLE = N_("for an estimate, add --samples 100000 --seed 1 (in Python, samples= and seed=)")

_Job = TypeVar("_Job")
_Done = TypeVar("_Done")
Range = frozenset[tuple[int, ...]]


class Question(NamedTuple):
    """A showdown in cards' numbers. A range of `None` is every hand."""

    game: Poker
    ranges: Sequence[Range | None]
    board: tuple[int, ...] = ()
    dead: tuple[int, ...] = ()

    @property
    def live(self) -> list[int]:
        """The cards that are neither on the board nor dead."""
        game, gone = self.game, {*self.board, *self.dead}
        return [c for c in range(4 * game.ranks) if c & 3 < game.suits and c not in gone]


def tally(question: Question, threads: int = 1, advice: str = _SAMPLE) -> Counter[int]:
    """How many deals each set of players wins, with a bit for each player.

    >>> tally(Question(Poker(cards=7), [frozenset({(48, 49)}), None], (0, 5, 22, 31, 44)))
    Counter({1: 884, 2: 105, 3: 1})
    """
    count = partial(count_deals, question, threads, advice)
    if question.board and all(hands and len(hands) == 1 for hands in question.ranges):
        return count()  # This is quicker than reading a recording.
    return Counter(served(("showdown", question), "numba", count, count))


def count_deals(question: Question, threads: int = 1, advice: str = _SAMPLE) -> Counter[int]:
    """The same as `tally`, and never a recorded result.

    >>> count_deals(Question(Poker(cards=7), [frozenset({(48, 49)}), None], (0, 5, 22, 31, 44)))[1]
    884
    """
    game, ranges, board, dead = question
    live, to_come = question.live, 5 - len(board)
    fixed = [*filter(None, ranges), frozenset({board}), frozenset({dead})]
    renamings = frozenset.intersection(*(_renamings(hands, game.suits) for hands in fixed))
    unnamed = sorted(set(live).difference(*(min(hands) for hands in fixed if len(hands) == 1)))
    sizes = [len(hands) if hands else comb(len(unnamed), game.own) for hands in ranges]
    matchups, most = prod(sizes), MOST_MATCHUPS[to_come]
    limit = most if _HAS_NUMBA else most // SLOWER_WITHOUT_NUMBA
    if matchups // len(renamings) > limit:
        raise refusal(
            "too many match-ups to count exactly: {matchups:,}, "
            "and the limit with {n} cards on the board is {limit:,}; {advice}",
            matchups=matchups // len(renamings),
            n=len(board),
            limit=limit,
            advice=_(advice),
        )
    hands = chain.from_iterable(hands or combinations(unnamed, game.own) for hands in ranges)
    cards = array("q", chain.from_iterable(hands))
    suits = array("q", chain.from_iterable(renamings))
    # A small job is over before numba could load. For numba, all the rows are made, and kept.
    quick = _HAS_NUMBA and matchups > most // 250_000
    count, view = _kernel(quick)
    keys, runs = tables.runouts(game.ranks, to_come)
    rows = tables.rows(game, board, tuple(range(4 * game.ranks) if quick else sorted({*cards})))
    mask = sum(1 << card for card in live)
    seats = kernel.Seats(game.own, mask, *map(view, (array("q", sizes), cards, suits)))
    laid_out = seats, tables.Runouts(*map(view, runs)), tables.Rows(*map(view, rows))
    others = comb(game.ranks + min(to_come, 2), game.ranks)  # the nodes of at most two cards
    lengths = len(runs.parents), others, len(keys), len(keys), len(runs.sets), len(runs.sets)
    step = most // _SHARE * len(renamings)

    def part(first: int) -> Counter[int]:
        counts, held = array("q", [0]) * 2 ** max(len(ranges), 4), array("q", [0] * game.own)
        room = held * len(ranges), *(array("i", [0]) * length for length in lengths)
        count(first, min(first + step, matchups), view(counts), *laid_out, tuple(map(view, room)))
        return Counter({winners: deals for winners, deals in enumerate(counts) if deals})

    if quick and not getattr(count, "overloads", True):
        aside(part, matchups)  # This counts nothing, and compiles.
    if matchups <= step:
        return part(0)
    return sum(share(part, range(0, matchups, step), threads if quick else 1), Counter())


def share(work: Callable[[_Job], _Done], jobs: Sequence[_Job], threads: int) -> Iterator[_Done]:
    """The result of each job, in order.

    >>> list(share(abs, [-1, 2], threads=2))
    [1, 2]
    """
    with progress(_("Counting deals"), len(jobs)) as report, ThreadPoolExecutor(threads) as pool:
        for done, result in enumerate((pool.map if threads > 1 else map)(work, jobs)):
            report(done)
            yield result


@lru_cache(maxsize=512)
def _renamings(hands: Range, suits: int) -> frozenset[tuple[int, ...]]:
    """The orders of the suits that turn the range into itself."""
    orders = ((*order, *range(suits, 4)) for order in permutations(range(suits)))
    return frozenset(
        order
        for order in orders
        if all(tuple(sorted([c & ~3 | order[c & 3] for c in hand])) in hands for hand in hands)
    )


@cache
def _kernel(quick: bool) -> tuple[Callable[..., None], Callable[[Any], Any]]:
    """The kernel, compiled or not, and what turns an array into the kind that it takes."""
    if not quick:
        return kernel.count, memoryview
    aside(import_module, "pokercalc.enumeration.compiling")
    from numba.extending import register_jitable
    from numpy import asarray

    from pokercalc.enumeration.compiling import compiled

    for helper in kernel.HELPERS:
        register_jitable(helper)
    return compiled(kernel.count), asarray
