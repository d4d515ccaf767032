"""Count by branching only on what a question asks. Each path through the branches is one case.

The deal is made in *turns*, one for each set of places that the question tells apart. In a turn,
the deck is cut into *families*. A family is some ranks, or some suits, that the question treats
alike, or else one heap of cards. Each member is cut into cells, whose cards the question cannot
tell apart. A step asks how many members give one *pattern*: so many cards from each cell.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from math import comb, factorial, perm, prod
from typing import NamedTuple

from pokercalc import limits
from pokercalc.asking.dealing import Dealing
from pokercalc.asking.settling import Draw
from pokercalc.formulas import TRUE, Formula, combined, counting, cut, union
from pokercalc.wording import too_large

_MOST_PATTERNS = 999  # With more than these, a family is left to be cut into heaps.
_FEW_HEAPS = 3  # So few are plainer by their names than as a family.
_Member = tuple[int, ...]
_Pattern = tuple[int, ...]


class Turn(NamedTuple):
    """Some `places` are filled from the `stock`. The question tells its `heaps` apart."""

    places: int
    stock: int
    heaps: tuple[int, ...]

    def size(self, cards: int) -> int:
        return (cards & self.stock).bit_count()


@dataclass(frozen=True, eq=False)
class Family:
    """Its `kind` is "rank", "suit", "card", or "" for a heap. The `later` cards come after it."""

    turn: Turn
    kind: str
    members: Sequence[_Member]
    later: int

    def pool(self, used: int) -> int:
        """The cards not yet decided, when so many members are."""
        return sum(map(sum, self.members[used:])) + self.later


class Move(NamedTuple):
    """With `left` cards to come and `used` members decided, `many` more give the pattern.

    The last move of a turn has no pattern: it takes what is left from any cards not yet decided.
    """

    family: Family
    used: int
    left: int
    pattern: _Pattern = ()
    many: int = 0

    def test(self) -> Formula:
        """Whether a hand makes this move."""

        def gives(member: _Member) -> Formula:
            amounts = zip(member, self.pattern, strict=True)
            return combined("min", (counting(cell).compared("==", k) for cell, k in amounts))

        if not self.pattern:
            return TRUE
        return combined("+", map(gives, self.family.members)).compared("==", self.many)

    def picks(self) -> list[tuple[int, int]]:
        """One way to make this move: some cells, and how many to take of each."""
        if not self.pattern:
            return [(self.family.pool(self.used), self.left)]
        chosen = self.family.members[self.used : self.used + self.many]
        return [pick for member in chosen for pick in zip(member, self.pattern, strict=True)]


Moves = tuple[Move, ...]
_Step = tuple[Family, list[_Pattern]]


@dataclass(slots=True)
class Junction:
    """All the ways to reach one state: how many `hands`, in how many `cases`."""

    hands: int = 0
    cases: int = 0
    sources: list[tuple["Junction", Move, int]] = field(default_factory=list)

    def join(self, source: "Junction", move: Move, ways: int) -> None:
        self.hands += source.hands * ways
        self.cases += source.cases
        self.sources.append((source, move, ways))

    def paths(self) -> Iterator[Moves]:
        stack: list[tuple[Junction, Moves]] = [(self, ())] if self.cases else []
        while stack:
            junction, path = stack.pop()
            if not junction.sources:
                yield path
            stack += [(source, (move, *path)) for source, move, _ways in junction.sources]


def alike(
    formula: Formula, dealing: Dealing, rows: list[int], stock: int
) -> dict[int, list[_Member]]:
    """Ranks, suits or other rows of cards, in families: swapping two members changes nothing."""
    unswapped, heaps = formula.swapped(), cut(dealing.deck, formula.sets())
    families: dict[int, list[_Member]] = {}  # each under the cards of its first member
    for row in rows:
        cells = sorted((heap & row for heap in heaps if heap & row), reverse=True)
        member = tuple(cell & dealing.pool for cell in sorted(cells, key=int.bit_count))
        for first, members in families.items():
            sizes = [[(cell & stock).bit_count() for cell in one] for one in (member, members[0])]
            if sizes[0] == sizes[1] and formula.swapped(*sorted([row, first])) == unswapped:
                members.append(member)
                break
        else:
            families[row] = [member]
    return families


class Brancher:
    """Counts for one question, which share a limit on their `steps`."""

    def __init__(self, dealing: Dealing) -> None:
        self.dealing, self.steps = dealing, 0

    def spend(self, steps: int, foreseen: int = 0) -> None:
        self.steps += steps
        if self.steps + foreseen > limits.QUESTION_STEPS:
            raise too_large(
                "the question is too costly: it takes over {most:,} steps. "
                "Ask about fewer ranks and suits at once, or about fewer cards",
                "question",
                most=limits.QUESTION_STEPS,
            )

    def split(self, formula: Formula, parts: Sequence[int]) -> tuple[Junction, Junction]:
        """The deals that fail, and those that fit."""
        starts = {self._end(formula, self.dealing.pool, sum(parts)): Junction(1, 1)}
        for done, places in enumerate(parts, 1):
            ends = defaultdict[tuple[Formula, int], Junction](Junction)
            for (asked, stock), start in starts.items():
                turn = Turn(places, stock, tuple(cut(self.dealing.pool, asked.sets())))
                for end, source, move, ways in self._branch(asked, turn, sum(parts[done:]), start):
                    ends[end].join(source, move, ways)
                self.spend(0, foreseen=40 * len(ends))
            starts = ends
        failing, fitting = (starts.get((Formula(number=n), 0), Junction()) for n in (0, 1))
        return failing, fitting

    def _plan(self, formula: Formula, turn: Turn, kind: str) -> list[_Step]:
        """The steps: first for the heaps that are counted, then for any families of this kind."""
        draw, loose = turn.places.bit_count(), self.dealing.pool
        grouped: list[tuple[str, list[_Member]]] = []

        def amounts(cell: int) -> range:
            most = draw if self.dealing.replace and cell else min(draw, turn.size(cell))
            return range(most, -1, -1)

        rows = self.dealing.rows(kind) if kind else []
        for members in alike(formula, self.dealing, rows, turn.stock).values() if rows else ():
            cards = sum(map(sum, members))
            # Where the question cannot tell the members apart, their cards are better as heaps.
            is_worthwhile = sum(1 for heap in turn.heaps if heap & cards) > len(members[0])
            if is_worthwhile and prod(len(amounts(cell)) for cell in members[0]) <= _MOST_PATTERNS:
                grouped.append((kind, members))
                loose &= ~cards
        counted = union(formula.sets())
        heaps = [heap & loose for heap in turn.heaps if heap & loose & counted]
        suits = self.dealing.rows("suit")
        if len(heaps) <= 3 * _FEW_HEAPS:
            heaps.sort(key=int.bit_count)
        elif all(any(some & suit == some for suit in suits) for some in formula.sets()):
            # Many go rank by rank, or here suit by suit, which keeps each run together.
            heaps.sort(key=lambda heap: [not heap & suit for suit in suits])
        steps, later = list[_Step](), self.dealing.pool
        alone: list[tuple[str, list[_Member]]] = [("", [(heap,)]) for heap in heaps]
        for its_kind, members in alone + grouped:
            later &= ~sum(map(sum, members))
            family = Family(turn, its_kind, members, later)
            patterns = [one for one in product(*map(amounts, members[0])) if sum(one) <= draw]
            patterns.sort(key=sum, reverse=True)
            steps += [(family, [one]) for one in patterns] if its_kind else [(family, patterns)]
        return [*steps, (Family(turn, "", [], later), [])]

    def _moves(
        self, step: _Step, used: int, left: int, later: int
    ) -> Iterator[tuple[Move, int, int, Draw]]:
        """Each answer to a step: its move, in how many ways, the cards to come, and whence."""
        (family, patterns), dealing = step, self.dealing
        turn, free = family.turn, len(family.members) - used
        for pattern in patterns:
            size = sum(pattern)
            ways_each = prod(map(dealing.ways, map(turn.size, family.members[0]), pattern))
            # The empty pattern comes last, and is what all the other members give.
            choices = range(min(free, left // size) + 1) if size and family.kind else [free]
            for many in choices:
                pool, still = family.pool(used + many) & turn.stock, left - many * size
                room = left if dealing.replace and family.later else turn.size(family.later)
                has_room = 0 <= still <= (free - many) * size + room
                if has_room and dealing.ways(turn.size(pool), still):
                    move, ways = Move(family, used, left, pattern, many), ways_each**many
                    if dealing.replace:  # Which of the draws bring these cards.
                        ways *= perm(left, many * size) // prod(map(factorial, pattern)) ** many
                    drawn = [(cell, k, turn.places) for cell, k in move.picks() if k]
                    ahead = [(pool, still, turn.places), (turn.stock, later.bit_count(), later)]
                    yield move, comb(free, many) * ways, still, Draw(drawn, ahead, dealing.replace)

    def _branch(
        self, formula: Formula, turn: Turn, later: int, start: Junction
    ) -> Iterator[tuple[tuple[Formula, int], Junction, Move, int]]:
        """One turn, before the `later` places. Each last move leaves a question and a stock."""
        counts = [part.weights for part in formula.walk() if part.weights]
        kinds = ["rank", "suit"] if len(turn.heaps) > _FEW_HEAPS and len({*counts}) > 1 else []
        if self.dealing.has_twins and all(map(self.dealing.is_one_card, turn.heaps[1:])):
            kinds.append("card")
        self.spend((40 + len(kinds) * len(counts)) * len(turn.heaps))
        plans = (self._plan(formula, turn, kind) for kind in ["", *kinds])
        plan = min(plans, key=lambda steps: sum(len(patterns) for _family, patterns in steps))
        states, last_size = {(formula, turn.places.bit_count(), 0, turn.stock): start}, 0
        for done, step in enumerate(plan):
            family, patterns = step
            moves = cache(lambda used, left, step=step: [*self._moves(step, used, left, later)])
            after = defaultdict[tuple[Formula, int, int, int], Junction](Junction)
            size = sum(patterns[0]) if family.kind else 0
            for (asked, left, used, stock), junction in states.items():
                # Once the answer is sure, any cards will do that cannot make an earlier pattern.
                is_sure = not asked.parts and (not last_size or left < last_size)
                if is_sure or not left or not patterns:
                    last = Move(family, used, left)
                    if ways := self.dealing.ways(turn.size(family.pool(used)), left):
                        kept = self._without(stock, last) if later else 0
                        end = self._end(asked, kept, later) if later else (asked, 0)
                        yield end, junction, last, ways
                    continue
                steps = 0
                for move, ways, still, draw in moves(used, left):
                    steps -= len(draw.settled) - 1
                    rest = draw.settle(asked)[0] if move.many else asked
                    steps += len(draw.settled) + len(asked.parts) // 4
                    kept = self._without(stock, move) if later else stock
                    now_used = used + move.many if size else 0  # The empty pattern ends its family.
                    after[rest, still, now_used, kept].join(junction, move, ways)
                # Give up early if the states that there are already could not be seen through.
                self.spend(steps, foreseen=len(after) * (len(plan) - done))
            states, last_size = after, size

    def _without(self, stock: int, move: Move) -> int:
        for cell, many in [] if self.dealing.replace else move.picks():
            stock &= ~_some(cell & stock, many)
        return stock

    def _end(self, asked: Formula, stock: int, later: int) -> tuple[Formula, int]:
        """Stocks that the rest of the question cannot tell apart become one."""
        draw = Draw((), [(stock, later.bit_count(), later)], self.dealing.replace)
        rest = draw.settle(asked)[0]
        heaps = cut(self.dealing.pool, rest.sets())
        self.spend(len(draw.settled) + 5 * len(heaps))
        return rest, sum(_some(heap, (heap & stock).bit_count()) for heap in heaps)


def _some(cards: int, many: int) -> int:
    """The first so many of some cards."""
    others = cards
    for _card in range(many):
        others &= others - 1
    return cards - others
