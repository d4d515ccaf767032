"""Tables by which a kernel tries a designer's categories on every choice of the cards that play.

`Rows` asks the designer's tests about each list of ranks, with every way to give it suits. What
they say is a *mark*: a bit for each of `game.designed`. If suits never matter to them, the marks
join the table of ranks. Otherwise the rows are laid end to end, as `Subsets`, for the kernel.
"""

from collections import Counter
from functools import cache, cached_property, reduce
from itertools import combinations, combinations_with_replacement, product, starmap
from math import comb
from operator import itemgetter, or_
from typing import Any, NamedTuple

import numpy as np

from pokercalc import limits
from pokercalc.cards import Card
from pokercalc.enumeration import features
from pokercalc.enumeration.features import MASKS, WILD, Integers
from pokercalc.enumeration.layout import Layout
from pokercalc.games import Game, GameDeal, Poker
from pokercalc.running.progress import progress
from pokercalc.scoring.designed import Hidden, Judge
from pokercalc.wording import _, too_large

Heights = tuple[int, ...]
"""The ranks of the cards that play, numbered and in order."""
Row = Any
"""Marks, in an array with an axis for each card's suit; or just one, if suits do not matter."""


class Subsets(NamedTuple):
    """For each way to pick from a draw, each part's shares of a rank index and of a suit index.

    The rank index is in the upper 32 bits. What the picked cards make, with any of the known ones,
    is `marks[starts[rank index] + suit index]`.
    """

    high: Integers
    middle: Integers
    low: Integers
    starts: Integers
    marks: Integers


_NO_WAYS = np.zeros((0, 1), np.uint64)
NO_SUBSETS = Subsets(_NO_WAYS, _NO_WAYS, _NO_WAYS, np.zeros(1, np.uint32), np.zeros(1, np.uint16))


def design(deal: GameDeal, layout: Layout) -> tuple[Integers, Subsets]:
    """What each of `layout.packed` makes whatever its suits, and tables for what suits decide."""
    game, built_in = deal.game, features.made_by_ranks(deal.game, layout.packed)
    if not (isinstance(game, Poker) and game.designed):
        return built_in, NO_SUBSETS
    rows = Rows(game, deal)

    @cache
    def mark(ranks: Heights) -> int:
        """What any choice among these cards makes, with the first list of suits."""
        if len(ranks) == game.plays:
            return int(np.ravel(rows.of(ranks))[0])
        return reduce(or_, (mark(ranks[:at] + ranks[at + 1 :]) for at in range(len(ranks))))

    by_ranks: list[int] = []
    with progress(_("Trying your categories"), len(layout.packed)) as report:
        for packed in layout.packed.tolist():
            ranks = (rank for rank in range(WILD + 1) for __ in range((packed >> 4 * rank) & 15))
            by_ranks.append(mark(tuple(ranks)))
            report(len(by_ranks))
    subsets = _subsets(deal, layout, rows) if rows.suited else NO_SUBSETS
    return built_in | made_by_marks(game, np.array(by_ranks) & ~rows.suited), subsets


def made_by_marks(game: Game, marks: Integers) -> Integers:
    """Marks as bit sets of categories."""
    bits = np.array([features.bit_set(game, [one.key]) for one in game.designed], np.int64)
    return np.asarray(((marks[:, None] >> np.arange(len(bits))) & 1) @ bits)


def _subsets(deal: GameDeal, layout: Layout, rows: "Rows") -> Subsets:
    """Tables for each number of drawn cards that can play, the others being known ones."""
    game, draw = deal.game, deal.draw

    def face(card: Card) -> tuple[int, int]:
        suit = 0 if game.is_wild(card) else game.suit_order.index(card.suit)
        return features.rank_of(game, card), suit

    known, left = list(map(face, deal.known)), list(map(face, layout.cards))
    supply = Counter(rank for rank, _ in left)
    starts: list[int] = []
    kept: dict[bytes, int] = {}  # Rows that are alike are kept once.
    ways: list[list[Integers]] = []
    for size in range(max(game.plays - len(known), 0), min(game.plays, draw) + 1):
        first, others = len(starts), set(combinations(known, game.plays - size))
        lists = combinations_with_replacement(supply, size)
        for drawn in sorted(lists, key=lambda ranks: ranks[::-1]):  # in order of rank index
            can_be_drawn = all(drawn.count(rank) <= supply[rank] for rank in drawn)
            made = [rows.beside(drawn, cards) for cards in others] if can_be_drawn else []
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


class Rows:
    """Each row is worked out when it is first wanted. `suited` has the bits that suits affect."""

    def __init__(self, game: Poker, deal: GameDeal) -> None:
        self.game, self.suited = game, 0
        self.copies = game.decks + deal.most_wilds  # The most times that one card can play.
        self.choices = deal.total * comb(game.cards, game.plays)
        self.judges = [Judge(game, category) for category in game.designed]
        self.shape = (game.suits,) * game.plays
        self.runs = bytes(features.longest_runs(game, np.arange(MASKS)).tolist())
        cards = starmap(Card, product(game.rank_order, game.suit_order, range(game.plays)))
        self.cards = np.reshape(np.array([*cards]), (game.ranks, game.suits, game.plays))
        self.alike: dict[bytes, Row] = {}  # Equal rows share their memory.
        self.of, self.spread = cache(self._row), cache(self._spread)
        self.by_suits, self.in_order = cache(self._by_suits), cache(self._in_order)

    def beside(self, drawn: Heights, known: tuple[tuple[int, int], ...]) -> Row:
        """The row of these drawn ranks with these known cards, whose suits are fixed."""
        cards = sorted([*known, *((rank, slice(None)) for rank in drawn)], key=itemgetter(0))
        row = self.of(tuple(rank for rank, _ in cards))
        return row if isinstance(row, int) else row[tuple(suit for _, suit in cards)]

    def _row(self, ranks: Heights) -> Row:
        row: Row = 0
        if ranks[-1] == WILD:  # It may be any rank, in any suit.
            for rank in range(self.game.ranks):
                read = tuple(sorted([*ranks[:-1], rank]))
                made = self.of(read)
                if np.ndim(made):
                    made = np.bitwise_or.reduce(made, axis=read.index(rank))[..., None]
                row = row | made
        else:
            for bit, judge in enumerate(self.judges):
                passes: Row = judge.by_ranks(ranks)
                if passes is None:
                    self.suited |= 1 << bit
                    ask = self._ask_event if judge.event.by_profile else self._ask_function
                    passes = ask(judge, ranks)
                row = row | (passes << bit)
        return row if isinstance(row, int) else self.alike.setdefault(row.tobytes(), row)

    @cached_property
    def suits(self) -> Integers:
        """Every list of suits: a column each."""
        return np.indices(self.shape, np.uint8).reshape(self.game.plays, -1)

    def _ask_event(self, judge: Judge, ranks: Heights) -> Integers:
        """A profile has just two numbers about suits, so an event is asked about each pair."""
        words = [0]  # The set of ranks of each choice among the cards.
        for rank in ranks:
            words += [word | (1 << rank) for word in words]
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

    def _ask_function(self, judge: Judge, ranks: Heights) -> Integers:
        """A function is shown real cards only where neither ranks nor suits alone settle it."""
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
        tests = unsettled.sum() * sum(judge.by_ranks(ranks) is None for ranks in lists)
        if min(tests, self.choices) > limits.OWN_TESTS:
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
