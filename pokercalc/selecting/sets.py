"""Put a question's formula to millions of hands at once, by no method but its definition.

A set of hands is an `int`, with a bit for each hand of a list. So one `&` or `|` serves them all.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from io import BytesIO
from itertools import compress, product, repeat
from math import comb
from operator import add
from typing import TypeVar

from pokercalc.formulas import FOLDS, Formula, members_of, union
from pokercalc.games.deck import Deal

_Thing = TypeVar("_Thing")
Valued = dict[int, int]
"""Each value that something takes, and the set of hands for which it does."""
_TESTS: dict[str, Callable[[int], int]] = {
    "==": lambda value: value == 0,
    ">=": lambda value: value >= 0,
    "line": lambda value: value,
}


def as_set(flags: bytes) -> int:
    """The set that has a byte of 1 for each member, and of 0 for anything else."""
    return int(b"0" + flags[::-1].translate(bytes.maketrans(b"\0\1", b"01")), 2)


def as_flags(members: int, size: int = 0) -> bytes:
    """The other way round, with at least so many bytes."""
    return f"{members:0{size}b}".encode()[::-1].translate(bytes.maketrans(b"01", b"\0\1"))


def chosen(things: Iterable[_Thing], members: int) -> Iterator[_Thing]:
    """Those of a list that are in a set."""
    return compress(things, as_flags(members))


def paired(one: Valued, other: Valued, apply: Callable[[int, int], int] = add) -> Valued:
    """Two values of each hand, made into one."""
    values = defaultdict[int, int](int)
    for (value, hands), (more, others) in product(one.items(), other.items()):
        if both := hands & others:
            values[apply(value, more)] |= both
    return values


class HandList:
    """So many hands. `holding` gives the set of those that hold a card, by its number."""

    def __init__(self, size: int, holding: Callable[[int], int]) -> None:
        self._all, self._holding = (1 << size) - 1, holding
        self._values = lru_cache(maxsize=128)(self._evaluate)

    def fitting(self, formula: Formula) -> int:
        """The set of those for which a condition is true."""
        return union(hands for value, hands in self._values(formula).items() if value)

    def _evaluate(self, formula: Formula) -> Valued:
        values = {formula.number: self._all}
        if formula.operation in _TESTS:
            test = _TESTS[formula.operation]
            return paired(self._values(formula.parts[0]), values, lambda value, _: test(value))
        for part in formula.parts:
            values = paired(values, self._values(part), lambda *two: FOLDS[formula.operation](two))
        for weight, cards in formula.weights:
            held = {0: self._all}
            for hands in map(self._holding, members_of(cards)):
                held = paired(held, {weight: hands, 0: self._all ^ hands})
            values = paired(values, held)
        return values


def these_hands(hands: Iterable[int], cards: int) -> HandList:
    """Hands from a deck of so many cards, each given as a set of them."""
    width = cards // 8 + 1
    written = BytesIO()
    written.writelines(map(int.to_bytes, hands, repeat(width)))
    eights = [written.getvalue()[at::width] for at in reversed(range(width))]

    @cache
    def holding(card: int) -> int:
        return as_set(eights[card // 8].translate(bytes(n >> card % 8 & 1 for n in range(256))))

    return HandList(len(eights[0]), holding)


def every_hand(deal: Deal) -> HandList:
    """Every hand of a deal, in the order of `itertools.combinations`."""
    # For each number drawn from the last n cards, and each of those cards, the draws that hold it.
    holders: dict[int, Sequence[int]] = {0: []}
    for n in range(1, len(deal.rest) + 1):
        shorter, none, holders = holders, [0] * (n - 1), {}
        for draw in range(max(0, deal.draw - len(deal.rest) + n), min(n, deal.draw) + 1):
            with_it = comb(n - 1, draw - 1) if draw else 0  # The draws with the new card are first.
            halves = zip(shorter.get(draw - 1, none), shorter.get(draw, none), strict=True)
            holders[draw] = [(1 << with_it) - 1, *(one | other << with_it for one, other in halves)]
    sets = dict(zip(deal.rest, holders[deal.draw], strict=True))
    sets |= dict.fromkeys(deal.known, (1 << deal.total) - 1)
    return HandList(deal.total, lambda card: sets.get(deal.deck[card], 0))
