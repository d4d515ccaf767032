"""What a designer's tests make of each list of ranks, with every way to give it suits."""

from functools import cache, cached_property
from itertools import combinations, combinations_with_replacement, product, starmap
from typing import Any

import numpy as np

from pokercalc.cards import Card
from pokercalc.enumeration.features import MASKS, WILD, Integers, longest_runs
from pokercalc.games import Poker
from pokercalc.scoring.designed import Hidden, Judge
from pokercalc.wording import too_large

Heights = tuple[int, ...]
"""The ranks of the cards that play, numbered and in order."""
Row = Any
"""A bit for each of `game.designed`: an array with an axis for each card's suit, or else an int."""


class Rows:
    """Each row is worked out when it is first wanted. `suited` has the bits that suits affect."""

    def __init__(self, game: Poker, copies: int, most: float) -> None:
        self.game, self.copies, self.most, self.suited = game, copies, most, 0
        self.judges = [Judge(game, category) for category in game.designed]
        self.shape = (game.suits,) * game.plays
        self.runs = bytes(longest_runs(game, np.arange(MASKS)).tolist())
        cards = starmap(Card, product(game.rank_order, game.suit_order, range(game.plays)))
        self.cards = np.reshape(np.array([*cards]), (game.ranks, game.suits, game.plays))
        self.alike: dict[bytes, Row] = {}
        self.of, self.spread = cache(self._row), cache(self._spread)
        self.by_suits, self.in_order = cache(self._by_suits), cache(self._in_order)

    def _row(self, ranks: Heights) -> Row:
        row: Row = 0
        if ranks[-1] == WILD:  # It may be any rank, in any suit.
            for rank in range(self.game.ranks):
                read = tuple(sorted([*ranks[:-1], rank]))
                if np.ndim(made := self.of(read)):
                    made = np.bitwise_or.reduce(made, axis=read.index(rank))[..., None]
                row = row | made
        else:
            for bit, judge in enumerate(self.judges):
                passes: Row = judge.by_ranks(ranks)
                if passes is None:
                    self.suited |= 1 << bit
                    passes = (self._event if judge.event.by_profile else self._function)(
                        judge, ranks
                    )
                row = row | passes << bit
        return row if isinstance(row, int) else self.alike.setdefault(row.tobytes(), row)

    @cached_property
    def suits(self) -> Integers:
        """Every list of suits: a column each."""
        return np.indices(self.shape, np.uint8).reshape(self.game.plays, -1)

    def _event(self, judge: Judge, ranks: Heights) -> Integers:
        words = [0]  # The set of ranks of each choice among the cards.
        for rank in ranks:
            words += [word | 1 << rank for word in words]
        passing = tuple(key for key, passes in judge.by_suits(ranks).items() if passes)
        return self.spread(passing, bytes(self.runs[word] for word in words))

    def _spread(self, passing: tuple[tuple[int, int], ...], runs: bytes) -> Integers:
        """Which lists of suits have one of these longest suits and longest suited runs."""
        each_suit = self.suits == np.arange(self.game.suits)[:, None, None]
        choices = np.packbits(each_suit, axis=1, bitorder="little")[:, 0]
        table = np.zeros((8, 8), np.uint16)
        table[tuple(np.transpose(passing))] = 1
        longest, run = np.bitwise_count(choices), np.frombuffer(runs, np.uint8)[choices]
        return np.reshape(table[longest.max(axis=0), run.max(axis=0)], self.shape)

    def _function(self, judge: Judge, ranks: Heights) -> Integers:
        settled, unsettled = self.by_suits(judge)
        twin, dealt = self.in_order(tuple(np.flatnonzero(np.diff(ranks)) + 1))
        row, asked = settled.copy(), np.flatnonzero(unsettled & dealt)
        suits = self.suits[:, asked]
        copies = np.zeros_like(suits)  # Equal cards are told apart, as they are in a deck.
        for earlier, later in combinations(range(len(ranks)), 2):
            if ranks[earlier] == ranks[later]:
                copies[later] += suits[earlier] == suits[later]
        hands = self.cards[np.array(ranks)[:, None], suits, copies]
        row[asked] = np.array(judge.ask(zip(*hands.tolist(), strict=True)), bool)
        return np.reshape(row[twin], self.shape)

    def _by_suits(self, judge: Judge) -> tuple[Integers, Any]:
        """What a function says from the suits alone, and where it needs the ranks too."""
        # Each place has cards of its own: `in` and `count` take one object for equal to itself.
        places = ([Hidden(suit=suit) for suit in self.game.suit_order] for __ in self.shape)
        answers = np.array(judge.ask(product(*places)), float)
        lists = combinations_with_replacement(range(self.game.ranks), self.game.plays)
        unsettled = np.isnan(answers)
        if unsettled.sum() * sum(judge.by_ranks(ranks) is None for ranks in lists) > self.most:
            raise too_large(
                'the test of "{key}" reads both the ranks and the suits of too many hands: '
                "write it with where(...), or try a smaller deck",
                key=judge.key,
            )
        return (answers == 1).astype(np.uint16), unsettled

    def _in_order(self, cuts: tuple[int, ...]) -> tuple[Any, Any]:
        """Each list of suits sorted within each rank, and which lists are so and can be dealt."""
        groups = [np.sort(group, axis=0) for group in np.split(self.suits, cuts)]
        twin = np.ravel_multi_index(tuple(np.vstack(groups)), self.shape)
        too_many = np.vstack([group[self.copies :] == group[: -self.copies] for group in groups])
        return twin, (twin == np.arange(len(twin))) & ~too_many.any(axis=0)
