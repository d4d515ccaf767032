"""Cut all hands into classes whose members fare alike, so that one hand can speak for each.

Two hands are in one class if renaming suits, and renaming ranks without changing their order, turns
one into the other, and neither the steps nor the target can tell the old names from the new.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from book.browser.audit.steps import DECK, TOO_COSTLY
from pokercalc.wording import too_large

MOST_CLASSES = 200_000
Pattern = tuple[int, ...]
"""For each suit, which of a hand's ranks it holds: a bit for each, from the lowest."""


class HandClass(NamedTuple):
    """`size` hands like the `hand`, which has these `ranks`, and its suits in this `pattern`."""

    hand: int
    size: int
    ranks: str
    pattern: Pattern


def _patterns(suits: Sequence[Hashable], cards: int) -> Iterator[Counter[Pattern]]:
    """The ways to give suits to one rank, to two, and so on. Suits of one sort are kept sorted."""
    sorts = [[at for at, x in enumerate(suits) if x == sort] for sort in dict.fromkeys(suits)]
    place = sorted(range(len(suits)), key=[at for sort in sorts for at in sort].__getitem__)
    partial = Counter([(0,) * len(suits)])
    for rank in range(cards):
        grown, complete = Counter[Pattern](), Counter[Pattern]()
        for pattern, ways in partial.items():
            left = cards - sum(map(int.bit_count, pattern))
            for n in range(1, left + 1):
                for held in combinations(range(len(suits)), n):
                    rows = [
                        row | 1 << rank if at in held else row for at, row in enumerate(pattern)
                    ]
                    tidy = [row for sort in sorts for row in sorted(rows[at] for at in sort)[::-1]]
                    (complete if n == left else grown)[tuple(tidy[at] for at in place)] += ways
        partial = grown
        yield complete


def classes(
    cards: int, suits: Sequence[Hashable], sort_of: Callable[[str], Hashable]
) -> list[HandClass]:
    """Every class. `suits` gives the sort of each suit, and `sort_of` that of a set of ranks."""
    found: list[HandClass] = []
    for number, patterns in enumerate(_patterns(suits, cards), 1):
        sorts = defaultdict(list)
        for ranks in map("".join, combinations(DECK.rank_order, number)):
            sorts[sort_of(ranks)].append(ranks)
        if len(found) + len(sorts) * len(patterns) > MOST_CLASSES:
            raise too_large(TOO_COSTLY)
        for alike in sorts.values():
            ranks = alike[len(alike) // 2]
            places = [DECK.rank_order.index(rank) * len(suits) for rank in ranks]
            spades = [
                sum(1 << place for at, place in enumerate(places) if row >> at & 1)
                for row in range(1 << number)
            ]
            for pattern, ways in patterns.items():
                hand = sum(spades[row] << suit for suit, row in enumerate(pattern))
                found.append(HandClass(hand, ways * len(alike), ranks, pattern))
    return sorted(found, key=lambda some: -some.size)  # so that examples are typical hands
