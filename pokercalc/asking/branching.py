"""Count by branching only on what a question asks. Each path through the branches is one case.

The deck is cut into *families*. A family is some ranks, or some suits, that the question treats
alike, or else one heap of cards. Each member is cut into cells, whose cards the question cannot
tell apart. A step asks how many members give the hand one *pattern*: so many cards from each cell.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from heapq import heappop, heappush
from itertools import chain, count, filterfalse, pairwise, product
from math import comb, prod
from random import Random
from typing import NamedTuple

from pokercalc import limits
from pokercalc.asking.formulas import Draw, Formula
from pokercalc.cards import Card, Hand
from pokercalc.games.deck import Deal
from pokercalc.wording import too_large

Family = tuple[tuple[Hand, ...], ...]
State = tuple[Formula, int, int]  # what is left to ask, the cards to come, and the members used


def flat(cells: Iterable[Hand]) -> Hand:
    """The cards of some cells."""
    return tuple(chain.from_iterable(cells))


class Step(NamedTuple):
    """How many members of a `family` of this `kind` give the `pattern`? Larger ones come first."""

    kind: str
    family: Family
    pattern: tuple[int, ...]
    later: Hand

    def pool(self, used: int) -> Hand:
        """The cards not yet decided, when so many members are."""
        return flat(map(flat, self.family[used:])) + self.later


class Move(NamedTuple):
    """After `used` members, `many` more give the step's pattern. If None, any `left` cards do."""

    step: Step
    used: int
    many: int | None
    left: int

    def fits(self, hand: set[Card]) -> bool:
        """Whether a hand makes this move."""
        given = [tuple(len(hand.intersection(cell)) for cell in m) for m in self.step.family]
        return self.many in (None, given.count(self.step.pattern))

    def cards(self, chance: Random) -> list[Card]:
        """Some cards that make this move."""
        if self.many is None:
            return chance.sample(self.step.pool(self.used), self.left)
        members, pattern = self.step.family[self.used :][: self.many], self.step.pattern
        return [
            c
            for m in members
            for cell, k in zip(m, pattern, strict=True)
            for c in chance.sample(cell, k)
        ]


@dataclass
class Junction:
    """All the ways to reach one state: how many `hands`, in how many `cases`, and the `largest`."""

    hands: int = 0
    cases: int = 0
    largest: int = 0
    sources: list[tuple["Junction", Move, int]] = field(default_factory=list)

    def join(self, source: "Junction", move: Move, ways: int) -> None:
        self.hands += source.hands * ways
        self.cases += source.cases
        self.largest = max(self.largest, source.largest * ways)
        self.sources.append((source, move, ways))

    def paths(self) -> Iterator[tuple[Move, ...]]:
        """The cases, largest first. Since `largest` is exact, the search never goes astray."""
        heap: list[tuple[int, int, Junction, int, tuple[Move, ...]]] = [(0, 0, self, 1, ())]
        newest = count(-1, -1)
        while heap and self.cases:
            *_, node, ways, path = heappop(heap)
            if not node.sources:
                yield path
            for source, move, more in node.sources:
                entry = source, ways * more, (move, *path)
                heappush(heap, (-source.largest * ways * more, next(newest), *entry))


def order_of(deal: Deal, kind: str) -> str:
    """The deck's ranks, highest first, or else its suits."""
    return deal.deck.rank_order[::-1] if kind == "rank" else deal.deck.suit_order


def alike(formula: Formula, deal: Deal, kind: str) -> list[Family]:
    """The ranks, or the suits, in families: swapping two members changes nothing."""
    rest, order = set(deal.rest), order_of(deal, kind)
    rows = {x: [card for card in deal.deck if getattr(card, kind) == x] for x in order}
    families: dict[str, list[tuple[Hand, ...]]] = defaultdict(list)
    for name, row in rows.items():
        heaps = sorted(heaps_of(row, formula), key=len)
        cells = tuple(tuple(card for card in heap if card in rest) for heap in heaps)
        for first, (member, *_) in families.items():
            pairs = zip(map(str, row + rows[first]), map(str, rows[first] + row), strict=True)
            same_size = list(map(len, cells)) == list(map(len, member))
            if same_size and str(formula.renamed(dict(pairs))) == str(formula):
                name = first
                break
        families[name].append(cells)
    return [tuple(family) for family in families.values()]


def heaps_of(cards: Iterable[Card], formula: Formula, *kinds: str) -> list[Hand]:
    """Heaps of cards that weigh the same in every count, and agree in rank or suit if asked."""
    counts, heaps = list(map(dict, formula.counts())), defaultdict(list)
    for card in cards:
        weights = (weight.get(str(card)) for weight in counts)
        heaps[*weights, *(getattr(card, kind) for kind in kinds)].append(card)
    return list(map(tuple, heaps.values()))


def _steps(formula: Formula, deal: Deal, kind: str) -> list[Step]:
    counted, families = {card for weights in formula.counts() for card, _ in weights}, []
    for family in alike(formula, deal, kind) if kind else ():
        told_apart = len(heaps_of(flat(map(flat, family)), formula))
        if told_apart > len(family[0]) and prod(len(cell) + 1 for cell in family[0]) < 1000:
            families.append(family)
    taken = {card for family in families for member in family for card in flat(member)}
    heaps = heaps_of((card for card in deal.rest[::-1] if card not in taken), formula)
    asked = [heap for heap in heaps if str(heap[0]) in counted]
    families = [*(((heap,),) for heap in sorted(asked, key=len)), *families]
    steps, later = [], deal.rest
    for family in families:
        later = tuple(filterfalse(set(flat(map(flat, family))).__contains__, later))
        patterns = product(*(range(len(cell), -1, -1) for cell in family[0]))
        for pattern in sorted(patterns, key=sum, reverse=True):
            if sum(pattern) <= deal.draw:
                steps.append(Step(kind, family, pattern, later))
    return [*steps, Step(kind, (), (), later)]


def _branch(formula: Formula, deal: Deal, steps: list[Step], most: int) -> list[Junction] | None:
    """The hands that fail and those that pass; or None, if that takes over `most` steps."""
    ends = [Junction(), Junction()]
    states = {(formula, deal.draw, 0): Junction(1, 1, 1)}
    for done, (last, step) in enumerate(pairwise([steps[-1], *steps])):
        fresh, ahead = not done or last.family is not step.family, len(steps) - done
        choices, after = cache(partial(_choices, step)), defaultdict[State, Junction](Junction)
        for (asked, left, used), node in states.items():
            used = 0 if fresh else used
            # Once the answer is sure, any cards will do, unless they could make an earlier pattern.
            if not asked.parts and (fresh or left < sum(last.pattern)):
                if ways := comb(len(step.pool(used)), left):
                    ends[asked.number].join(node, Move(step, used, None, left), ways)
                continue
            for move, ways, draw in choices(used, left):
                most += draw.work
                rest = draw.settle(asked)[0] if move.many else asked
                after[rest, draw.left, used + (move.many or 0)].join(node, move, ways)
                # Give up early if the states that there are already could not be seen through.
                if (most := most - draw.work - 1) < len(after) * ahead:
                    return None
        states = after
    return ends


def _choices(step: Step, used: int, left: int) -> list[tuple[Move, int, Draw]]:
    free, size, choices = len(step.family) - used, sum(step.pattern), []
    each = prod(map(comb, map(len, step.family[0]), step.pattern))
    for many in range(min(free, left // size) + 1) if size else [free]:
        pool, still = step.pool(used + many), left - many * size
        if still <= min(len(pool), (free - many) * size + len(step.later)):
            move, ways = Move(step, used, many, left), comb(free, many) * each**many
            choices.append((move, ways, Draw(move.cards(Random(0)), pool, still)))
    return choices


def split(formula: Formula, deal: Deal) -> tuple[Junction, Junction]:
    """The hands that fail and those that pass, cut in whichever way takes the fewest cases."""
    plans = sorted((_steps(formula, deal, kind) for kind in ("", "rank", "suit")), key=len)
    allowed = limits.QUESTION_STEPS, limits.QUESTION_STEPS // 30, limits.QUESTION_STEPS // 30
    tried = map(partial(_branch, formula, deal), plans, allowed)
    if not (found := [ends for ends in tried if ends]):
        raise too_large(
            "the question is too costly: it takes over {most:,} steps. "
            "Ask about fewer ranks and suits at once, or about fewer cards",
            most=limits.QUESTION_STEPS,
        )
    fail, fit = min(found, key=lambda ends: min(ends[0].cases + 1, ends[1].cases))
    return fail, fit
