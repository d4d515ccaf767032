"""What `audit` would report of an argument's steps, found from one hand of each class.

Building a million hands one by one would take a browser minutes. Two hands are in one class if
renaming suits, and renaming ranks without changing their order, turns one into the other, and
neither the steps nor the target can tell the old names from the new.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from book.browser.audit.steps import DECK, NAMED, RANKS, SUITS, TOO_COSTLY, Argument, hand_of
from pokercalc import FIVE_CARD, count
from pokercalc.asking.answers import Answer, one_hand
from pokercalc.asking.branching import alike
from pokercalc.auditing.report import Example, Report, repeat_shown, report_of, stray_shown
from pokercalc.running.progress import progress
from pokercalc.scoring import category_of
from pokercalc.wording import _, too_large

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
    families = [[at for at, one in enumerate(suits) if one == sort] for sort in set(suits)]

    def with_rank(pattern: Pattern, rank: int, held: Sequence[int]) -> Pattern:
        rows = [row | 1 << rank if suit in held else row for suit, row in enumerate(pattern)]
        for family in families:
            in_order = sorted((rows[suit] for suit in family), reverse=True)
            for suit, row in zip(family, in_order, strict=True):
                rows[suit] = row
        return tuple(rows)

    partial = Counter([(0,) * len(suits)])
    for rank in range(cards):
        grown, complete = Counter[Pattern](), Counter[Pattern]()
        for pattern, ways in partial.items():
            left = cards - sum(map(int.bit_count, pattern))
            for n in range(1, left + 1):
                found = complete if n == left else grown
                for held in combinations(range(len(suits)), n):
                    found[with_rank(pattern, rank, held)] += ways
        partial = grown
        yield complete


def _classes(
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
        for of_a_sort in sorts.values():
            ranks = of_a_sort[len(of_a_sort) // 2]
            held = [RANKS[DECK.rank_order.index(rank)] for rank in ranks]
            cards_of_row = [
                sum(rank for bit, rank in enumerate(held) if row >> bit & 1)
                for row in range(1 << number)
            ]
            for pattern, ways in patterns.items():
                hand = sum(cards_of_row[row] & SUITS[suit] for suit, row in enumerate(pattern))
                found.append(HandClass(hand, ways * len(of_a_sort), ranks, pattern))
    return sorted(found, key=lambda some: -some.size)  # so that examples are typical hands


def _sorts(argument: Argument, target: str | Answer, kind: str) -> dict[str, Hashable]:
    """For each rank, or suit, all that tells it from the others."""
    names, rows = (DECK.suit_order, SUITS) if kind == "suit" else (DECK.rank_order, RANKS)
    named = [NAMED[step.kind] for step in argument.steps if step.kind in NAMED]
    family_of = {}
    if isinstance(target, Answer):
        for first, family in alike(
            one_hand(target), target.dealing, target.dealing.rows(kind), target.dealing.pool
        ).items():
            family_of |= {getattr(DECK[one[0].bit_length() - 1], kind): first for one in family}
    return {
        name: (family_of.get(name), *((cards & row).bit_count() for cards in named))
        for name, row in zip(names, rows, strict=True)
    }


def _in_runs(ranks: str, runs: Iterable[str]) -> Hashable:
    held = set(ranks)
    return tuple(tuple(map(ranks.index, run)) for run in runs if held.issuperset(run))


def _built(argument: Argument, target: str | Answer) -> tuple[dict[HandClass, int], list[int]]:
    """How many times each hand of a class is built; and a hand of each class that never is."""
    ranks, suits = _sorts(argument, target, "rank"), _sorts(argument, target, "suit")
    runs = [run for n, kind in argument.steps if kind == "run" for run in FIVE_CARD.runs_of(n)]
    straights = FIVE_CARD.runs if isinstance(target, str) else ()

    @cache
    def to_the_steps(held: str) -> Hashable:
        return *map(ranks.get, held), _in_runs(held, runs)

    def to_both(held: str) -> Hashable:
        return to_the_steps(held), _in_runs(held, straights), _in_runs(held, straights[-1:])

    classes = _classes(argument.cards, list(suits.values()), to_both)
    built, unbuilt, times = {}, [], dict[Hashable, int]()
    with progress(_("Hands built"), len(classes)) as report:
        for done, some in enumerate(classes):
            key = to_the_steps(some.ranks), some.pattern
            if key not in times:
                times[key] = argument.times(some.hand)
                report(done)
            if times[key]:
                built[some] = times[key]
            else:
                unbuilt.append(some.hand)
    argument.require_a_product()
    return built, unbuilt


def find(argument: Argument, target: str | Answer) -> Report:
    """Hold finished steps against a category, or against the answer to a question."""
    game = FIVE_CARD.vary(cards=argument.cards) if isinstance(target, str) else FIVE_CARD

    @cache
    def category(hand: int) -> str:
        return category_of(game, hand_of(hand)) if isinstance(target, str) else ""

    @cache
    def wanted(hand: int) -> bool:
        if isinstance(target, str):
            return category(hand) == target
        return bool(target.dealing.settle(one_hand(target), hand_of(hand))[1])

    built, unbuilt = _built(argument, target)
    times, strays, examples = Counter[int](), Counter[str](), {}
    for some, n in built.items():
        times[n] += some.size
        if not wanted(some.hand):
            strays[category(some.hand)] += some.size
    # A wanted hand shows this fault alone, where a stray would show two at once.
    if repeated := [some for some in built if built[some] > 1]:
        plainest = min(repeated, key=lambda one: (not wanted(one.hand), built[one], -one.size, one))
        examples["repeated"] = repeat_shown(argument.ways(plainest.hand), built[plainest])
    if strays:
        hand = next(some.hand for some in built if not wanted(some.hand))
        examples["strays"] = stray_shown(next(argument.ways(hand)), category(hand))
    correct = count(game).get(target, 0) if isinstance(target, str) else target.count
    if times.total() - strays.total() < correct:
        missed = hand_of(next(filter(wanted, unbuilt)))
        examples["missed"] = Example(_("This hand belongs, and is never built:"), (missed,))
    return report_of(times, strays, correct, game, examples=examples, draw=argument.cards)
