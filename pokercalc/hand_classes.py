"""One hand of each class, where all the hands of a class are sure to fare alike.

A hand is a set of cards, as in `formulas`. Two hands are of one class if they hold as many of each
heap that is counted; or if renaming suits, and renaming ranks in their order, turns one into the
other, and nothing that looks at them can tell the new names from the old.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache, partial
from itertools import combinations, combinations_with_replacement, groupby
from math import comb
from operator import add
from random import Random
from typing import NamedTuple

from pokercalc import limits
from pokercalc.formulas import Formula, combined, counting, cut, members_of
from pokercalc.games.deck import Deal
from pokercalc.wording import too_large

FEW_HEAPS = 16

_Splits = dict[tuple[Hashable, ...], tuple[int, int]]
"""For so many cards of each of some heaps: one such hand, and how many there are."""
SomeRuns = Sequence[str]
Suited = Callable[[tuple[str, ...]], list[int]]
Column = tuple[tuple[tuple[str, bool], ...], int]
"""One rank of a hand: each live card's suit, and whether it is known; and how many are drawn."""


class Suiting(NamedTuple):
    """Suits for a hand's ranks, lettered from "a", and how many `ways` there are like it.

    Each suit has its `letters`. Each rank has its `picks`, by their places in its column.
    """

    letters: dict[str, str]
    picks: tuple[tuple[int, ...], ...]
    ways: int


class SomeClasses(NamedTuple):
    """One hand of each of some classes, and their sizes. They may share `ranks` and `columns`."""

    hands: list[int]
    sizes: list[int]
    ranks: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()


def unnamed(rows: Iterable[int]) -> Formula:
    """A formula that tells these ranks or suits apart, but treats them alike."""
    return combined("max", map(counting, rows))


def named(rows: Iterable[int]) -> Formula:
    """A formula that treats no two of them alike."""
    return Formula(weights=tuple(enumerate(rows, 1)))


class Viewpoint:
    """A deal's hands, as seen by some formulas, and by whatever looks for one of some `runs`."""

    def __init__(
        self, deal: Deal, formulas: Iterable[Formula], runs: Sequence[SomeRuns] = ()
    ) -> None:
        self.deal, self.runs = deal, runs
        self.known, self.rest = (deal.deck.bits(cards) for cards in (deal.known, deal.rest))
        self._formulas = [formula.swapped() for formula in formulas]
        self.heaps = cut(self.rest, set[int]().union(*map(Formula.sets, self._formulas)))[::-1]
        self._suitings: dict[tuple[Column, ...], list[Suiting]] = {}

    def _families(self, rows: dict[str, int]) -> dict[str, str]:
        """For each rank, or suit, the first that it can be swapped with."""
        firsts, families = list[str](), {}
        for name, row in rows.items():
            rivals = (first for first in firsts if not (row | rows[first]) & ~self.rest)
            alike = (one for one in rivals if self._can_swap(rows[one], row))
            families[name] = next(alike, name)
            firsts += [name] if families[name] == name else []
        return families

    def _can_swap(self, one: int, other: int) -> bool:
        return all(formula.swapped(one, other) == formula for formula in self._formulas)

    @cached_property
    def rank_families(self) -> dict[str, str]:
        return self._families(self.deal.deck.ranks)

    @cached_property
    def suit_families(self) -> dict[str, str]:
        return self._families(self.deal.deck.suits)

    def sort_of(self, ranks: Sequence[str]) -> Hashable:
        """All that is seen of a hand's different ranks."""
        held, places = set(ranks), partial(map, ranks.index)
        runs = (tuple((*places(it),) for it in some if held.issuperset(it)) for some in self.runs)
        return *map(self.rank_families.get, ranks), *runs

    def classes(self) -> list[SomeClasses]:
        """Every class."""
        is_coarse = len(self.heaps) <= FEW_HEAPS or self.deal.draw > 7
        return [self._by_heaps()] if is_coarse else self._by_ranks_and_suits()

    def sizes(self) -> dict[int, int]:
        """One hand of every class, and the size of that class."""
        return {
            hand: size
            for some in self.classes()
            for hand, size in zip(some.hands, some.sizes, strict=True)
        }

    def _by_heaps(self) -> SomeClasses:
        """Choose so many of each heap in turn. Whole ranks of one family can stand for another."""
        rows = {} if self.runs else self.deal.deck.ranks
        families = {row: self.rank_families[rank] for rank, row in rows.items()}
        splits: _Splits = {(): (self.known, 1)}
        later, chance = len(self.deal.rest), Random(1)
        for heap in self.heaps:
            cards, grown = [1 << n for n in members_of(heap)], _Splits()
            chance.shuffle(cards)  # so that an example has no pattern but the one meant
            later -= len(cards)
            for split, (hand, ways) in splits.items():
                left = self.deal.cards - hand.bit_count()
                for n in range(max(0, left - later), min(left, len(cards)) + 1):
                    longer = (*split, (families.get(heap, heap), n)) if n else split
                    first, before = grown.get(longer, (hand + sum(cards[:n]), 0))
                    grown[longer] = first, before + ways * comb(len(cards), n)
                _require_few(len(grown), limits.SPLITS)
            splits = grown
        return SomeClasses(
            [hand for hand, _ in splits.values()], [ways for _, ways in splits.values()]
        )

    @cached_property
    def _live(self) -> dict[str, list[int]]:
        """The numbers of each rank's live cards. The jokers are one more rank."""
        deck, numbers = self.deal.deck, members_of(self.known | self.rest)
        return {rank: [*some] for rank, some in groupby(numbers, lambda n: deck[n].rank)}

    def rank_lists(self) -> Iterator[tuple[tuple[str, ...], tuple[Column, ...]]]:
        """Each way to give ranks to the cards to come: the hand's ranks, and their columns."""

        def suit(n: int) -> str:  # Jokers of one heap are as if of one suit.
            heap = next((heap for heap in self.heaps if heap >> n & 1), 0)
            return self.deal.deck[n].suit or str(heap)

        cards = {
            rank: tuple((suit(n), bool(self.known >> n & 1)) for n in numbers)
            for rank, numbers in self._live.items()
        }
        held = {card.rank for card in self.deal.known}
        for drawn in combinations_with_replacement(cards, self.deal.draw):
            ranks = tuple(rank for rank in cards if rank in drawn or rank in held)
            yield ranks, tuple((cards[rank], drawn.count(rank)) for rank in ranks)

    def suitings(self, columns: tuple[Column, ...]) -> list[Suiting]:
        """The ways to give suits to some ranks, where suits of a family stand for one another."""
        if not columns:
            return [Suiting({}, (), 1)]
        if columns not in self._suitings:
            (cards, drawn), letter = columns[-1], chr(ord("a") + len(columns) - 1)
            known = tuple(at for at, (_suit, is_known) in enumerate(cards) if is_known)
            free = [at for at in range(len(cards)) if at not in known]
            found, family = dict[Hashable, Suiting](), self.suit_families.get
            for more in combinations(free, drawn):
                for letters, picks, ways in self.suitings(columns[:-1]):
                    letters = dict(letters)
                    for suit, _is_known in map(cards.__getitem__, known + more):
                        letters[suit] = letters.get(suit, "") + letter
                    key = tuple(sorted((family(suit, suit), it) for suit, it in letters.items()))
                    first = found.get(key) or Suiting(letters, (*picks, known + more), 0)
                    found[key] = Suiting(first.letters, first.picks, first.ways + ways)
            self._suitings[columns] = [*found.values()]
        return self._suitings[columns]

    def suited(self, suitings: Sequence[Suiting]) -> Suited:
        """What makes a hand in each of these suitings, out of any ranks that have their columns."""

        @cache
        def cards(at: int, rank: str) -> list[int]:
            return [sum(1 << self._live[rank][n] for n in it.picks[at]) for it in suitings]

        @lru_cache(maxsize=16)  # Lists of ranks come in order, so the next begins like the last.
        def hands(ranks: tuple[str, ...]) -> list[int]:
            last = cards(len(ranks) - 1, ranks[-1])
            return [*map(add, hands(ranks[:-1]), last)] if ranks[1:] else last

        return hands

    def _by_ranks_and_suits(self) -> list[SomeClasses]:
        sorts, sort_of = defaultdict(list), cache(self.sort_of)
        for ranks, columns in self.rank_lists():
            sorts[sort_of(ranks), columns].append(ranks)
        classes = 0
        for _sort, columns in sorts:
            classes += len(self.suitings(columns))
            _require_few(classes, limits.CLASSES)
        suited = cache(lambda columns: self.suited(self.suitings(columns)))
        sizes = cache(lambda columns, n: [n * suiting.ways for suiting in self.suitings(columns)])
        found = []
        for (_sort, columns), lists in sorts.items():
            ranks = lists[len(lists) // 2]
            hands = suited(columns)(ranks)
            found.append(SomeClasses(hands, sizes(columns, len(lists)), ranks, columns))
        return found


def _require_few(classes: int, most: int) -> None:
    if classes > most:
        raise too_large(
            "this tells too many kinds of hand apart: "
            "try a smaller deck or fewer cards, or name fewer ranks and suits"
        )
