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
from itertools import chain, count, product
from math import comb, prod
from typing import NamedTuple

from pokercalc import limits
from pokercalc.asking.formulas import Draw, Formula
from pokercalc.asking.vocabulary import order_of
from pokercalc.cards import Card, Hand
from pokercalc.games.deck import Deal
from pokercalc.wording import too_large

_MOST_PATTERNS = 999  # With more than these, a family is left to be cut into heaps.
_Member = tuple[Hand, ...]
_Pattern = tuple[int, ...]
_State = tuple[Formula, int, int]  # what is left to ask, the cards to come, and the members used


def flat(cells: Iterable[Hand]) -> Hand:
    """The cards of some cells."""
    return tuple(chain.from_iterable(cells))


class Family(NamedTuple):
    """Its `kind` is "rank", "suit", or "" for a heap. The `later` cards are decided after it."""

    kind: str
    members: list[_Member]
    later: Hand

    def pool(self, used: int) -> Hand:
        """The cards not yet decided, when so many members are."""
        return flat(map(flat, self.members[used:])) + self.later


class Move(NamedTuple):
    """After `used` members of a family are decided, `many` more give the pattern.

    The last move of a path has no pattern: it takes any `many` cards of those not yet decided.
    """

    family: Family
    used: int
    pattern: _Pattern
    many: int

    def fits(self, hand: set[Card]) -> bool:
        """Whether a hand makes this move."""
        given = [tuple(len(hand.intersection(cell)) for cell in one) for one in self.family.members]
        return not self.pattern or given.count(self.pattern) == self.many

    def picks(self) -> list[tuple[Hand, int]]:
        """One way to make this move: some heaps of cards, and how many to take of each."""
        if not self.pattern:
            return [(self.family.pool(self.used), self.many)]
        chosen = self.family.members[self.used : self.used + self.many]
        return [pick for member in chosen for pick in zip(member, self.pattern, strict=True)]


Moves = tuple[Move, ...]
_Plan = list[tuple[Family, _Pattern]]
_Ends = tuple["Junction", "Junction"]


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

    def paths(self) -> Iterator[Moves]:
        """The cases, largest first. Since `largest` is exact, the search never goes astray."""
        heap: list[tuple[int, int, Junction, int, Moves]] = [(0, 0, self, 1, ())]
        newest_first = count(-1, -1)
        while heap and self.cases:
            *_order, junction, ways, path = heappop(heap)
            if not junction.sources:
                yield path
            for source, move, more in junction.sources:
                order = -source.largest * ways * more, next(newest_first)
                heappush(heap, (*order, source, ways * more, (move, *path)))


def heaps_of(cards: Iterable[Card], formula: Formula, *kinds: str) -> list[Hand]:
    """Heaps of cards that weigh the same in every count, and agree in rank or suit if asked."""
    counts, heaps = list(map(dict, formula.counts())), defaultdict(list)
    for card in cards:
        name = str(card)
        weights = (weight.get(name) for weight in counts)
        heaps[*weights, *(getattr(card, kind) for kind in kinds)].append(card)
    return list(map(tuple, heaps.values()))


def alike(formula: Formula, deal: Deal, kind: str) -> list[list[_Member]]:
    """The ranks, or the suits, in families: swapping two members changes nothing."""
    rest, signature = set(deal.rest), formula.signature({})
    families: dict[Hand, list[_Member]] = {}  # each under the cards of its first member
    for letter in order_of(deal, kind):
        row = tuple(card for card in deal.deck if getattr(card, kind) == letter)
        heaps = sorted(heaps_of(row, formula), key=len)
        cells = tuple(tuple(card for card in heap if card in rest) for heap in heaps)
        for first, members in families.items():
            swaps = dict(zip(map(str, row + first), map(str, first + row), strict=True))
            is_same_size = list(map(len, cells)) == list(map(len, members[0]))
            if is_same_size and formula.signature(swaps) == signature:
                members.append(cells)
                break
        else:
            families[row] = [cells]
    return list(families.values())


def _plan(formula: Formula, deal: Deal, kind: str) -> _Plan:
    """The steps: first for the heaps that are counted, then for any families of this kind."""
    grouped: list[tuple[str, list[_Member]]] = []
    loose = deal.rest[::-1]
    for members in alike(formula, deal, kind) if kind else ():
        cards = set(flat(map(flat, members)))
        # Where the question cannot tell the members apart, their cards are better as heaps.
        is_worthwhile = len(heaps_of(cards, formula)) > len(members[0])
        if is_worthwhile and prod(len(cell) + 1 for cell in members[0]) <= _MOST_PATTERNS:
            grouped.append((kind, members))
            loose = tuple(card for card in loose if card not in cards)
    counted = {card for weights in formula.counts() for card, _weight in weights}
    heaps = [heap for heap in sorted(heaps_of(loose, formula), key=len) if str(heap[0]) in counted]
    alone: list[tuple[str, list[_Member]]] = [("", [(heap,)]) for heap in heaps]
    steps, later = [], deal.rest
    for its_kind, members in alone + grouped:
        cards = set(flat(map(flat, members)))
        later = tuple(card for card in later if card not in cards)
        patterns = product(*(range(len(cell), -1, -1) for cell in members[0]))
        for pattern in sorted(patterns, key=sum, reverse=True):
            if sum(pattern) <= deal.draw:
                steps.append((Family(its_kind, members, later), pattern))
    return [*steps, (Family("", [], later), ())]


def _moves(family: Family, pattern: _Pattern, used: int, left: int) -> list[tuple[Move, int, Draw]]:
    """Each answer to a step, with `left` cards to come: its move, in how many ways, and to what."""
    free, size, moves = len(family.members) - used, sum(pattern), []
    ways_each = prod(map(comb, map(len, family.members[0]), pattern))
    # The empty pattern comes last, and is what all the other members give.
    for many in range(min(free, left // size) + 1) if size else [free]:
        pool, still = family.pool(used + many), left - many * size
        if still <= min(len(pool), (free - many) * size + len(family.later)):
            move = Move(family, used, pattern, many)
            drawn = flat(cell[:k] for cell, k in move.picks())
            moves.append((move, comb(free, many) * ways_each**many, Draw(drawn, pool, still)))
    return moves


def _branch(formula: Formula, draw: int, plan: _Plan, most: int) -> _Ends | None:
    """The hands that fail and those that fit; or None, if that takes over `most` steps."""
    failing, fitting = Junction(), Junction()
    states = {(formula, draw, 0): Junction(1, 1, 1)}
    spent = last_size = 0
    for done, (family, pattern) in enumerate(plan):
        moves, size = cache(partial(_moves, family, pattern)), sum(pattern)
        after = defaultdict[_State, Junction](Junction)
        for (asked, left, used), junction in states.items():
            # Once the answer is sure, any cards will do, unless they could make an earlier pattern.
            if not asked.parts and (not last_size or left < last_size):
                if ways := comb(len(family.pool(used)), left):
                    end = fitting if asked.number else failing
                    end.join(junction, Move(family, used, (), left), ways)
                continue
            for move, ways, drawn in moves(used, left):
                work_before = drawn.work
                rest = drawn.settle(asked).rest if move.many else asked
                now_used = used + move.many if size else 0  # The empty pattern ends its family.
                after[rest, drawn.left, now_used].join(junction, move, ways)
                spent += 1 + drawn.work - work_before
                # Give up early if the states that there are already could not be seen through.
                if spent + len(after) * (len(plan) - done) > most:
                    return None
        states, last_size = after, size
    return failing, fitting


def split(formula: Formula, deal: Deal) -> _Ends:
    """The hands that fail and those that fit, cut in whichever way takes the fewest cases."""
    plans = [_plan(formula, deal, kind) for kind in ("", "rank", "suit")]
    shortest, *others = sorted(plans, key=len)
    tried = [_branch(formula, deal.draw, shortest, limits.QUESTION_STEPS)]
    tried += [_branch(formula, deal.draw, plan, limits.QUESTION_STEPS // 30) for plan in others]
    if not any(tried):
        raise too_large(
            "the question is too costly: it takes over {most:,} steps. "
            "Ask about fewer ranks and suits at once, or about fewer cards",
            "question",
            most=limits.QUESTION_STEPS,
        )
    # Taking the hands that fail away from all hands costs one more case.
    return min(filter(None, tried), key=lambda ends: min(ends[0].cases + 1, ends[1].cases))
