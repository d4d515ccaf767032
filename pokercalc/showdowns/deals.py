"""Who wins each deal of a seating: all of them, by the kernel, or else some drawn at random."""

from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from importlib import import_module
from itertools import chain, combinations, permutations
from math import comb, prod
from random import Random
from typing import Any, NamedTuple

from pokercalc import limits
from pokercalc.games import Game, Poker, require_game
from pokercalc.running.progress import progress
from pokercalc.running.recording import HAS_NUMBA, recorded
from pokercalc.running.threads import share, uninterrupted
from pokercalc.showdowns import kernel
from pokercalc.showdowns.values import winners
from pokercalc.wording import N_, _, refusal, too_large

_SHARE = 2_000
"""A call of the kernel takes on the limit's match-ups over this, so that it lasts milliseconds."""
_NOT_WORTH_NUMBA = 250_000
"""A job this many times smaller than its limit is over before numba could load."""
_SAMPLE = N_("for an estimate, add --samples 10000 (in Python, samples=10000)")

Range = frozenset[tuple[int, ...]]


class Seating(NamedTuple):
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


def require_countable(game: Game) -> Poker:
    """The game, if its deals can be counted by ranks and flushes."""
    require_game(game, omaha=True)
    if not isinstance(game, Poker) or game.own == game.cards:
        raise refusal(
            "this game has no board: name all {cards} cards of every hand", cards=game.cards
        )
    if game.has_wilds or game.designed or game.decks > 1 or game.suits > 4:
        raise refusal(
            "deals with a board are counted from one deck of at most four suits, with no wild "
            "cards and the usual categories; for other rules, name every hand and the whole board"
        )
    return game


def count_wins(seating: Seating, threads: int = 1, advice: str = _SAMPLE) -> Counter[int]:
    """How many deals each set of players wins, with a bit for each player."""
    count = partial(count_deals, seating, threads, advice)
    if seating.board and all(hands and len(hands) == 1 for hands in seating.ranges):
        return count()  # This is quicker than reading a recording.
    return Counter(recorded(("showdown", seating), count))


def count_deals(seating: Seating, threads: int = 1, advice: str = _SAMPLE) -> Counter[int]:
    """The same as `count_wins`, and never a recorded result."""
    game, ranges, board, dead = seating
    live, to_come = seating.live, 5 - len(board)
    given = [*filter(None, ranges), frozenset({board}), frozenset({dead})]
    renamings = frozenset.intersection(*(_renamings(hands, game.suits) for hands in given))
    unnamed = sorted(set(live).difference(*(min(hands) for hands in given if len(hands) == 1)))
    sizes = [len(hands) if hands else comb(len(unnamed), game.own) for hands in ranges]
    matchups, most = prod(sizes), limits.MATCHUPS[to_come]
    limit = most if HAS_NUMBA else most // limits.SLOWER_WITHOUT_NUMBA
    if matchups // len(renamings) > limit:
        raise too_large(
            "too many match-ups to count exactly: {matchups:,}, "
            "and the limit with {n} cards on the board is {limit:,}; {advice}",
            "samples",
            matchups=matchups // len(renamings),
            n=len(board),
            limit=limit,
            advice=_(advice),
        )
    with_numba = HAS_NUMBA and matchups > most // _NOT_WORTH_NUMBA
    count, view = _kernel(with_numba)
    hands = chain.from_iterable(hands or combinations(unnamed, game.own) for hands in ranges)
    cards = array("q", chain.from_iterable(hands))
    lists = array("q", sizes), cards, array("q", chain.from_iterable(renamings))
    seats = kernel.Seats(game.own, sum(1 << card for card in live), *map(view, lists))
    keys, runs = kernel.list_runouts(game.ranks, to_come)
    # For numba every card's rows are made, so that the next job finds them ready.
    wanted = range(4 * game.ranks) if with_numba else sorted(set(cards))
    rows = kernel.pair_values(game, board, tuple(wanted))
    tables = seats, kernel.Runouts(*map(view, runs)), kernel.PairValues(*map(view, rows))
    others = comb(game.ranks + min(to_come, 2), game.ranks)  # the nodes of at most two cards
    lengths = len(runs.parents), others, len(keys), len(keys), len(runs.sets), len(runs.sets)
    step = most // _SHARE * len(renamings)

    def work(first: int, wins: Counter[int]) -> None:
        counts, held = array("q", [0]) * 2 ** max(len(ranges), 4), array("q", [0] * game.own)
        room = held * len(ranges), *(array("i", [0]) * length for length in lengths)
        count(first, min(first + step, matchups), view(counts), *tables, tuple(map(view, room)))
        wins.update({who: deals for who, deals in enumerate(counts) if deals})

    jobs = range(0, matchups, step)
    tallies = [Counter[int]() for __ in range(min(threads, len(jobs)) if with_numba else 1)]
    if with_numba and not getattr(count, "overloads", True):
        uninterrupted(work, matchups, tallies[0])  # This counts nothing, and compiles.
    share(work, jobs, tallies, _("Counting deals"))
    return sum(tallies[1:], start=tallies[0])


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
def _kernel(with_numba: bool) -> tuple[Callable[..., None], Callable[[Any], Any]]:
    """The kernel, compiled or not, and what turns an array into the kind that it takes."""
    if not with_numba:
        return kernel.count_matchups, memoryview
    uninterrupted(import_module, "pokercalc.running.compiling")
    from numba.extending import register_jitable
    from numpy import asarray

    from pokercalc.running.compiling import compiled

    for helper in kernel.HELPERS:
        register_jitable(helper)
    return compiled(kernel.count_matchups), asarray


def sample_wins(seating: Seating, samples: int, seed: int) -> Counter[int]:
    """How many of the sampled deals each set of players wins, with a bit for each player."""
    # Of the generator's methods, only `random` gives the same numbers in every version of Python.
    game, random, live = seating.game, Random(seed).random, seating.live
    ranges = [sorted(hands) for hands in seating.ranges if hands]
    wins, tries, to_come = Counter[int](), 0, 5 - len(seating.board)

    def draw(cards: int) -> tuple[int, ...]:
        drawn: list[int] = []
        while len(drawn) < cards:
            card = live[int(random() * len(live))]
            if card not in held:
                held.add(card)
                drawn.append(card)
        return tuple(sorted(drawn))

    with progress(_("Sampling deals"), samples) as report:
        for done in range(samples):
            while tries < limits.SAMPLE_TRIES * (done + 100):
                tries += 1
                # A clash starts all the ranges afresh: to redraw only one would favour some deals.
                chosen = [hands[int(random() * len(hands))] for hands in reversed(ranges)]
                held = set[int]().union(*chosen)
                if len(held) == game.own * len(ranges):
                    break
            else:
                raise refusal("these ranges share so many cards that deals cannot be drawn")
            dealt = [chosen.pop() if hands else draw(game.own) for hands in seating.ranges]
            wins[winners(game, dealt, seating.board + draw(to_come))] += 1
            report(done)
    return wins
