"""Write out a count: why these are the cases, a heading for each, and a label on every factor."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby, islice
from math import comb, prod
from typing import NamedTuple

from pokercalc import limits
from pokercalc.asking.branching import Junction, Move, Moves, Turn
from pokercalc.asking.dealing import Dealing, either, singular
from pokercalc.asking.overlaps import Overlap, overlaps_of
from pokercalc.asking.poker import Tier
from pokercalc.wording import N_, _, joined, labelled

_FEW_CASES = 3
_REASONS = {
    "turns": N_("Each case is one branch of a tree. Along a branch the chances multiply."),
    "tiers": N_(
        "Straights and flushes overlap other hands, so each is counted in a step of its own."
    ),
    "": N_("The cases split by how many cards come of each kind named, so no deal is in two."),
    "rank": N_("The question treats ranks alike, so a case says only how the cards fall in them."),
    "suit": N_("The question treats suits alike, so a case says only how the cards fall in them."),
    "card": N_("The question treats cards alike, so a case says only how often each comes."),
    "complement": N_("It is shorter to start from all, and take away those that fail."),
    "overlaps": N_("The terms overlap, so they are added and taken away: inclusion and exclusion."),
    "like": N_("Cases that differ only in their ranks or suits are equal, and are written once."),
}


class Factor(NamedTuple):
    """Choose `k` of `n`, and do so `power` times over."""

    n: int
    k: int
    power: int
    label: str

    @property
    def ways(self) -> int:
        return int(comb(self.n, self.k) ** self.power)


class Stage(NamedTuple):
    """What a case says of one turn of the deal. If that is nothing, any cards will do."""

    turn: Turn
    headings: tuple[str, ...]
    factors: tuple[Factor, ...]


@dataclass(frozen=True)
class WorkedCase:
    """A `count` of deals, to be added or taken away as the `sign` says.

    It is the product of the `factors`: those that say how many `copies` of the case there are,
    then those of its `stages`. The cases that are too many to show are one, with none.
    A term that counts some deals several times has no `paths`.
    """

    sign: int
    label: str
    count: int
    stages: tuple[Stage, ...] = field(default=(), repr=False)
    copies: tuple[Factor, ...] = ()
    paths: tuple[Moves, ...] = field(default=(), repr=False, compare=False)

    @property
    def factors(self) -> tuple[Factor, ...]:
        return (*self.copies, *(factor for stage in self.stages for factor in stage.factors))

    def times(self, many: int, label: str) -> "WorkedCase":
        copies = (Factor(many, 1, 1, label), *self.copies) if many > 1 else self.copies
        return replace(self, count=many * self.count, copies=copies)

    def as_dict(self) -> dict[str, object]:
        """The case as plain data."""
        factors = [factor._asdict() for factor in self.factors]
        return {"sign": self.sign, "label": self.label, "count": self.count, "factors": factors}


Count = tuple[Tier, Junction, Junction]
"""A tier, the deals that fail it, and those that fit."""


def _so_many(many: int, name: str) -> str:
    return _("{amount} {cards}", amount=many, cards=singular(name) if many == 1 else name)


class Working:
    """The `cases` of some counts, and the `reasons` for them."""

    def __init__(self, counts: Sequence[Count], dealing: Dealing, parts: Sequence[int]) -> None:
        self.dealing, self.parts, self.cases = dealing, parts, list[WorkedCase]()
        self._used = {"turns"} if parts[1:] else set()
        self._described = cache(self._describe)
        for step, (tier, fail, fit) in enumerate(counts, 1):
            for case in self._shortest(tier, fail, fit):
                if counts[1:] or tier.label:
                    self._used.add("tiers")
                    name = joined(filter(None, [_("step {n}", n=step), tier.label]))
                    case = case.times(abs(tier.times), _("times, to undo the overlap"))
                    case = case.times(tier.suits, _("the suit"))
                    sign = case.sign if tier.times > 0 else -case.sign
                    case = replace(case, sign=sign, label=labelled(name, case.label), paths=())
                self.cases.append(case)
        self.reason = next((_(_REASONS[name]) for name in _REASONS if name in self._used), "")

    def _shortest(self, tier: Tier, fail: Junction, fit: Junction) -> list[WorkedCase]:
        """Of the cases that fit; all deals, less the cases that fail; and overlapping terms."""
        fewest = min(fit.cases, fail.cases + 1)
        if fewest > _FEW_CASES and not self.parts[1:]:
            terms = overlaps_of(tier.formula, self.dealing, self.parts[0])
            if 0 < len(terms) < fewest:
                self._used.add("overlaps")
                return [*map(self._term, terms)]
        is_weighted = any(part.weights[1:] for part in tier.formula.walk())
        if fit.cases == fewest:
            return self._cases(fit, 1, may_merge=not is_weighted)
        self._used.add("complement")
        turns = dict.fromkeys(move.family.turn for move in next(fit.paths()))
        stages = [
            Stage(turn, (), self._any(turn.stock, turn.places.bit_count(), _("any cards")))
            for turn in turns
        ]
        return [self._case(1, stages, [()]), *self._cases(fail, -1, may_merge=not is_weighted)]

    def _case(self, sign: int, stages: Sequence[Stage], paths: Sequence[Moves] = ()) -> WorkedCase:
        labels = [joined(stage.headings) for stage in stages]
        if stages[1:]:
            wheres = (self.dealing.where(stage.turn.places) for stage in stages)
            labels = [labelled(*pair) for pair in zip(wheres, labels, strict=True) if pair[1]]
        count = prod([factor.ways for stage in stages for factor in stage.factors])
        label = _("; ").join(labels) or _("all deals" if stages[1:] else "all hands")
        return WorkedCase(sign, label, count, tuple(stages), (), tuple(paths))

    def _cases(self, end: Junction, sign: int, may_merge: bool) -> list[WorkedCase]:
        like, cases = defaultdict[object, list[WorkedCase]](list), []
        for path in islice(end.paths(), limits.CASES_SHOWN):
            turns = groupby(path, lambda move: move.family.turn)
            case = self._case(sign, [self._stage(turn, [*moves]) for turn, moves in turns], [path])
            merges = may_merge and end.cases > _FEW_CASES
            numbers = [sorted(one[:3] for one in it.factors) for it in case.stages if merges]
            like[str(numbers) if merges else case.label].append(case)
        for first, *others in like.values():
            if others:
                self._used.add("like")
                label = _("{case} (and {n} like it)", case=first.label, n=len(others))
                paths = tuple(case.paths[0] for case in (first, *others))
                first = replace(first, label=label, paths=paths).times(len(paths), _("like cases"))
            cases.append(first)
        if (more := end.cases - limits.CASES_SHOWN) > 0:
            label = _("{more:,} more cases, of {cases:,} in all", more=more, cases=end.cases)
            cases.append(WorkedCase(sign, label, end.hands - sum(case.count for case in cases)))
        return cases

    def _stage(self, turn: Turn, moves: list[Move]) -> Stage:
        headings, lacking, factors = [], [], list[Factor]()
        for move in moves:
            heading, lacked, its_factors = self._described(move)
            headings += [heading] if heading else []
            lacking += [lacked] if lacked else []
            factors += its_factors
        if lacking and moves[-1].left:  # Otherwise it goes without saying.
            headings.append(_("no {cards}", cards=either(lacking)))
        return Stage(turn, tuple(headings), tuple(factors))

    def _any(self, supply: int, many: int, label: str, left: int = 0) -> tuple[Factor, ...]:
        """So many cards of a supply. If they go back, say which of the draws `left` bring them."""
        if not many or not self.dealing.replace:
            return (Factor(supply.bit_count(), many, 1, label),) if many else ()
        draws = [Factor(left, many, 1, _("which draws"))] if left > many else []
        return (*draws, Factor(supply.bit_count(), 1, many, label))

    def _describe(self, move: Move) -> tuple[str, str, Sequence[Factor]]:
        """What a move says that the deal has, what it lacks, and the factors for that."""
        family, used, left, pattern, many = move
        dealing, stock, pool = self.dealing, family.turn.stock, family.pool(used)
        if not pattern:
            name = _("any cards" if pool == dealing.live else "other cards")
            return "", "", self._any(pool & stock, left, name)
        self._used.add(family.kind)
        if not any(pattern):
            return "", "" if used else dealing.name(pool - family.later, pool), ()
        if family.kind:
            return self._describe_members(move) if many else ("", "", ())
        ((heap,),), (k,) = family.members, pattern
        name = dealing.name(heap, pool)
        is_card = heap.bit_count() == k == 1
        return name if is_card else _so_many(k, name), "", self._any(heap & stock, k, name, left)

    def _describe_members(self, move: Move) -> tuple[str, str, Sequence[Factor]]:
        """Which members give the pattern, unless all that are free do; then the cards of each."""
        (family, used, left, pattern, many), dealing = move, self.dealing
        members, kind, turn = family.members, family.kind, family.turn
        columns = [sum(cells) for cells in zip(*members, strict=True)]
        names = [dealing.name(column, sum(columns[at:])) for at, column in enumerate(columns)]
        names[-1] = (
            names[-1]
            if kind == "rank" and names[1:]
            else _("other cards" if names[1:] else "cards")
        )
        gives = _(" and ").join(
            _so_many(k, name) for name, k in zip(names, pattern, strict=True) if k
        )
        which = _(kind if many == 1 else f"{kind}s")
        if len(members) < len(dealing.rows(kind)):
            which = _(
                "{rows} among {signs}", rows=which, signs=dealing.signs(map(sum, members), kind)
            )
        heading = _("{n} {rows} with {cards}", n=many, rows=which, cards=gives)
        if turn.places != self.parts[-1]:  # A later turn may speak of it.
            chosen = dealing.signs(map(sum, members[used : used + many]), kind)
            heading = _("{heading} (say {signs})", heading=heading, signs=chosen)
        free = len(members) - used
        factors = [Factor(free, many, 1, _("which {rows}", rows=which))] if many < free else []
        for cell, k, name in zip(members[0], pattern, names, strict=True):
            label = _("{cards} of each" if many > 1 else "its {cards}", cards=name)
            if dealing.replace:
                for _member in range(many):
                    factors += self._any(cell, k, label, left)
                    left -= k
            elif k and (turn.size(cell) > 1 or many == free):
                factors.append(Factor(turn.size(cell), k, many, label))
        return heading, "", factors

    def _term(self, term: Overlap) -> WorkedCase:
        dealing, headings, factors = self.dealing, [], []
        for family, many in term.chosen:
            name = dealing.name(family[0] & dealing.pool, dealing.pool)
            headings.append(_("all the {cards}" if term.complete else "no {cards}", cards=name))
            if family[1:]:
                names = [
                    dealing.name(group & dealing.pool, dealing.pool) for group in family[:many]
                ]
                headings[-1] = _(
                    "{n} of {groups} groups complete, say {cards}"
                    if term.complete
                    else "{n} of {groups} groups missing, say {cards}",
                    n=many,
                    groups=len(family),
                    cards=joined(names),
                )
                factors.append(Factor(len(family), many, 1, _("which groups")))
        (places,), taken = self.parts, term.cards & dealing.pool
        left = places.bit_count() - (taken.bit_count() if term.complete else 0)
        factors += self._any(dealing.pool - taken, left, _("other cards" if taken else "any cards"))
        stage = Stage(Turn(places, dealing.pool, ()), tuple(headings), tuple(factors))
        case = self._case(1 if term.times > 0 else -1, [stage])
        return case.times(abs(term.times), _("times, to undo the overlap"))
