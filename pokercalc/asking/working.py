"""Write out a count: why these are the cases, a heading for each, and a label on every factor."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, islice
from math import comb, prod
from typing import NamedTuple

from pokercalc import limits
from pokercalc.asking.branching import Junction, Move, Moves
from pokercalc.asking.dealing import Dealing
from pokercalc.asking.kinds import singular
from pokercalc.asking.overlaps import Overlap, overlaps_of
from pokercalc.asking.poker import Tier
from pokercalc.wording import N_, _, joined, labelled

_FEW_CASES = 3
_REASONS = {
    "turns": N_("Each case is one branch of a tree, and along a branch the chances multiply."),
    "tiers": N_("Straights and flushes overlap other hands, so each has a step of its own."),
    "overlaps": N_("The terms overlap, so they are added and taken away: inclusion and exclusion."),
    "complement": N_(
        "Fewer cases fail than fit, so those are taken away from all: the complement."
    ),
    "rank": N_("The question treats ranks alike, so a case says only how the cards fall in them."),
    "suit": N_("The question treats suits alike, so a case says only how the cards fall in them."),
    "card": N_("The question treats cards alike, so a case says only how often each comes."),
    "": N_("Only the number of cards of each kind matters, so each such split is one case."),
}
Count = tuple[Tier, Junction, Junction]
"""A tier, the deals that fail it, and those that fit."""


class Factor(NamedTuple):
    """Choose `k` of `n`, and do so `power` times over."""

    n: int
    k: int
    power: int
    label: str


class Stage(NamedTuple):
    """What a case says of one turn. With no `heading`, any cards of the stock will do."""

    heading: str
    factors: list[Factor]


class WorkedCase(NamedTuple):
    """A `count` of deals, to be added or taken away as the `sign` says.

    It is the product of the `factors`: first how many `copies` of the case there are, then its
    `stages`. The cases that are too many to show are one, with none. A term that counts some
    deals several times has no `paths`.
    """

    sign: int
    label: str
    count: int  # type: ignore[assignment]
    stages: Sequence[Stage] = ()
    paths: Sequence[Moves] = ()
    copies: Sequence[Factor] = ()

    @property
    def factors(self) -> list[Factor]:
        return [*self.copies, *(factor for stage in self.stages for factor in stage.factors)]

    def as_dict(self) -> dict[str, object]:
        factors = [factor._asdict() for factor in self.factors]
        return {"sign": self.sign, "label": self.label, "count": self.count, "factors": factors}

    def times(self, many: int, label: str) -> "WorkedCase":
        if many == 1:
            return self
        copies = [Factor(abs(many), 1, 1, label), *self.copies] if abs(many) > 1 else self.copies
        sign = self.sign if many > 0 else -self.sign
        return self._replace(sign=sign, count=abs(many) * self.count, copies=copies)


def _so_many(many: int, name: str) -> str:
    return _("{amount} {things}", amount=many, things=singular(name) if many == 1 else name)


class Working:
    """The `cases` of some counts, whose turns fill the `parts`, and the `reason` for them."""

    def __init__(self, counts: Sequence[Count], dealing: Dealing, parts: Sequence[int]) -> None:
        self.dealing, self.parts, self.cases = dealing, parts, list[WorkedCase]()
        self._used = {"", "turns"} if parts[1:] else {""}
        self._name, self._described = cache(dealing.name), cache(self._describe)
        for step, (tier, fail, fit) in enumerate(counts, 1):
            for case in self._shortest(tier, fail, fit):
                if counts[1:] or tier.label:
                    self._used.add("tiers")
                    name = joined(filter(None, [_("step {n}", n=step), tier.label]))
                    case = case._replace(label=labelled(name, case.label), paths=())
                case = case.times(tier.times, _("times, to undo the overlap"))
                self.cases.append(case.times(tier.suits, _("the suit")))
        self.reason = next(_(_REASONS[name]) for name in _REASONS if name in self._used)

    def _shortest(self, tier: Tier, fail: Junction, fit: Junction) -> list[WorkedCase]:
        """Of the cases that fit; all deals, less the cases that fail; and overlapping terms."""
        fewest = min(fit.cases, fail.cases + 1)
        is_weighted = any(part.weights[1:] for part in tier.formula.walk())
        if fewest > _FEW_CASES and not self.parts[1:]:
            terms = overlaps_of(tier.formula, self.dealing, self.parts[0])
            if 0 < len(terms) < fewest:
                self._used.add("overlaps")
                return [*map(self._term, terms)]
        if fit.cases == fewest:
            return [*self._cases(fit, 1, is_weighted)]
        self._used.add("complement")
        turns = self.dealing.turns(self.parts)
        stages = [Stage("", self._any(supply, size, _("any cards"))) for supply, size in turns]
        return [self._case(1, stages, [()]), *self._cases(fail, -1, is_weighted)]

    def _case(self, sign: int, stages: Sequence[Stage], paths: Sequence[Moves] = ()) -> WorkedCase:
        labels = [stage.heading for stage in stages]
        if stages[1:]:
            pairs = zip(self.parts, labels, strict=True)
            labels = [labelled(self.dealing.where(places), said) for places, said in pairs if said]
        count = prod([comb(n, k) ** power for it in stages for n, k, power, _label in it.factors])
        return WorkedCase(sign, _("; ").join(labels) or _("all hands"), count, stages, paths)

    def _cases(self, end: Junction, sign: int, is_weighted: bool) -> Iterator[WorkedCase]:
        """Several with the same product are written once, unless their cards are worth more."""
        like = defaultdict[object, list[WorkedCase]](list)
        most, shown = limits.CASES_SHOWN // (1 + len(self.parts) // 8), 0
        for path in islice(end.paths(), most):
            turns = groupby(path, lambda move: move.family.turn)
            case = self._case(sign, [self._stage([*moves]) for _turn, moves in turns], [path])
            like[case.label if is_weighted else (case.count, len(case.factors))].append(case)
            shown += case.count
        largest_first = sorted(like.values(), key=lambda cases: -cases[0].count)
        for cases in largest_first if len(like) > _FEW_CASES else like.values():
            if len(cases) >= _FEW_CASES:
                label = _("{case} (and {n} like it)", case=cases[0].label, n=len(cases) - 1)
                first = cases[0]._replace(label=label, paths=[case.paths[0] for case in cases])
                cases = [first.times(len(cases), _("like cases"))]
            yield from cases
        if (more := end.cases - most) > 0:
            label = _("{more:,} more cases, of {cases:,} in all", more=more, cases=end.cases)
            yield WorkedCase(sign, label, end.hands - shown)

    def _stage(self, moves: list[Move]) -> Stage:
        stages = [*map(self._described, moves)]
        headings = [stage.heading for stage in stages if stage.heading]
        families = [move.family for move in moves[:-1] if not move.used and not any(move.pattern)]
        lacking = sum(family.pool(0) - family.later for family in families)
        # What a case lacks goes without saying if it names every card, unless "other" rests on it.
        if lacking and (lacking.bit_count() == 1 or (moves[-1].left and not stages[-1].heading)):
            headings.insert(0, _("no {things}", things=self._name(lacking, self.dealing.pool)))
        return Stage(joined(headings), [factor for stage in stages for factor in stage.factors])

    def _any(self, supply: int, many: int, label: str, left: int = 0) -> list[Factor]:
        """So many cards of a supply. If they go back, say which of the draws `left` bring them."""
        if not many or not self.dealing.replace:
            return [Factor(supply, many, 1, label)] if many else []
        draws = [Factor(left, many, 1, _("which draws"))] if left > many else []
        return [*draws, Factor(supply, 1, many, label)]

    def _describe(self, move: Move) -> Stage:
        family, used, left, pattern, many = move
        pool, many_cards = family.pool(used), sum(pattern) * many if pattern else left
        self._used.add(family.kind)
        if not many_cards:
            return Stage("", [])
        if family.kind and pattern:
            return self._describe_members(move)
        heap = family.members[0][0] if pattern else pool
        if not pattern and (heap == self.dealing.live or not self.dealing.is_named(heap)):
            name = _("any cards" if heap == self.dealing.live else "other cards")
            return Stage("", self._any(family.turn.size(heap), left, name))
        name = self._name(heap, pool)
        heading = name if heap.bit_count() == many_cards == 1 else _so_many(many_cards, name)
        return Stage(heading, self._any(family.turn.size(heap), many_cards, name, left))

    def _describe_members(self, move: Move) -> Stage:
        """Which members give the pattern, unless all that are free do; then the cards of each."""
        (family, used, left, pattern, many), dealing = move, self.dealing
        members, kind, free = family.members, family.kind, len(family.members) - used
        columns = [sum(cells) for cells in zip(*members, strict=True)]
        names = [self._name(column, sum(columns[at:])) for at, column in enumerate(columns)]
        if kind != "rank" or not names[1:]:
            names[-1] = _("other cards" if names[1:] else "cards")
        gives = [_so_many(k, name) for name, k in zip(names, pattern, strict=True) if k]
        rows, signs = _(kind if many == 1 else f"{kind}s"), dealing.signs(members, kind)
        if len(members) < len(dealing.rows(kind)):
            rows = _("{rows} among {signs}", rows=rows, signs=" ".join(signs))
        said = N_("{n} {rows} with {cards} each") if many > 1 else N_("{n} {rows} with {cards}")
        heading = _(said, n=many, rows=rows, cards=_(" and ").join(gives))
        if family.turn.places != self.parts[-1]:  # A later turn may speak of it.
            heading = _("{case} (say {signs})", case=heading, signs=" ".join(signs[used:][:many]))
        factors = [Factor(free, many, 1, _("which {rows}", rows=rows))] if many < free else []
        for size, k, name in zip(map(family.turn.size, members[0]), pattern, names, strict=True):
            label = _("{cards} of each" if many > 1 else "its {cards}", cards=name)
            for _member in range(many if dealing.replace else 0):
                factors, left = factors + self._any(size, k, label, left), left - k
            if k and not dealing.replace and (size > 1 or many == free):
                factors.append(Factor(size, k, many, label))
        return Stage(heading, factors)

    def _term(self, term: Overlap) -> WorkedCase:
        pool, headings, factors = self.dealing.pool, [], []
        for family, many in term.chosen:
            cards = sum(family[:many]) & pool
            names, lacking = self.dealing.names(cards, pool)
            things = joined(names) if term.complete and not lacking else self._name(cards, pool)
            said = _("all the {things}" if term.complete else "no {things}", things=things)
            if many < len(family):
                said = _("{case} (and {n} like it)", case=said, n=comb(len(family), many) - 1)
                factors.append(Factor(len(family), many, 1, _("like cases")))
            headings.append(said)
        name = _("other cards" if headings else "any cards")
        stage = Stage(joined(headings), factors + self._any(term.supply, term.left, name))
        return self._case(1, [stage]).times(term.times, _("times, to undo the overlap"))
