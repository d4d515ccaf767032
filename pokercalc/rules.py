"""Poker's rules, as every fast engine reads them: which built-in categories a hand contains.

A hand is summed up by its `shape` (the sizes of its groups of equal ranks, largest first), its
number of wild cards, the `Reach` of all its cards, and the most reach that any one suit has.
The slow scorer of poker and `count` do not read this module: they are its second opinions.
"""

from functools import lru_cache
from typing import NamedTuple

from pokercalc.games import Game
from pokercalc.games.categories import Groups, Line


class Reach(NamedTuple):
    """How near some cards come to a flush or a run. More cards never lower any of these."""

    cards: int = 0
    of_a_run: int = 0
    """The most ranks that they hold of any one straight."""
    of_the_top_run: int = 0


def reach(game: Game, ranks: str) -> Reach:
    """The reach of cards that have these ranks, none of them wild."""
    return _reach(game.runs, frozenset(ranks), len(ranks))


@lru_cache(maxsize=1 << 13)
def _reach(runs: tuple[str, ...], held: frozenset[str], cards: int) -> Reach:
    of_each_run = [len(held.intersection(run)) for run in runs] or [0]
    return Reach(cards, max(of_each_run), of_each_run[-1])


def passes(
    test: Groups | Line, plays: int, shape: tuple[int, ...], wilds: int, hand: Reach, suit: Reach
) -> bool:
    """Whether a hand passes a built-in test, with the help of its wild cards."""
    if isinstance(test, Groups):
        # Building the largest group on the commonest rank leaves the least for wild cards to do.
        return sum(test.sizes) - sum(map(min, test.sizes, shape)) <= wilds
    have = suit if test.suited else hand
    if test.run:
        return (have.of_the_top_run if test.top else have.of_a_run) + wilds >= plays
    return have.cards + wilds >= plays


def contained(
    game: Game, shape: tuple[int, ...], wilds: int, hand: Reach, suit: Reach
) -> tuple[str, ...]:
    """The game's categories of groups and lines that a hand contains, best first."""
    return tuple(
        category.key
        for category in game.ranked
        if not callable(category.test)
        and passes(category.test, game.plays, shape, wilds, hand, suit)
    )


def shape_of(ranks: str) -> tuple[int, ...]:
    """The shape of cards that have these ranks."""
    return tuple(sorted(map(ranks.count, set(ranks)), reverse=True))
