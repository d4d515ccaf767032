"""Write out a count, with a label on every factor: case by case, or by inclusion and exclusion."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress, islice, product
from math import comb, prod
from typing import NamedTuple

from pokercalc.asking.branching import Family, Junction, Move, Moves, alike, flat
from pokercalc.asking.formulas import Draw, Formula, Weights
from pokercalc.asking.vocabulary import name_cards, order_of
from pokercalc.cards import SYMBOLS, Card, Hand
from pokercalc.games.deck import Deal
from pokercalc.wording import N_, _, joined, labelled

_MOST_CASES = 12
_LARGEST_SHOWN = 5
_MOST_MERGED = 300
_MOST_TERMS = 64
_OF_SUITS = {
    N_("ranks"): N_("suits"),
    N_("other ranks"): N_("other suits"),
    N_("ranks {signs}"): N_("suits {signs}"),
    N_("the rank with {cards}"): N_("the suit with {cards}"),
    N_("ranks with {cards}"): N_("suits with {cards}"),
    N_("cards of each rank"): N_("cards of each suit"),
    N_("cards of each other rank"): N_("cards of each other suit"),
    N_("cards of the last rank"): N_("cards of the last suit"),
    N_("missing ranks"): N_("void suits"),
    N_("missing ranks among {signs}"): N_("void suits among {signs}"),
    N_("complete ranks"): N_("complete suits"),
    N_("complete ranks among {signs}"): N_("complete suits among {signs}"),
}


class Factor(NamedTuple):
    """Choose `k` of `n`, and do so `power` times over."""

    n: int
    k: int
    power: int
    label: str

    def __str__(self) -> str:
        power = f"^{self.power}" if self.power > 1 else ""
        return f"C({self.n}, {self.k}){power} [{self.label}]"


@dataclass(frozen=True)
class WorkedCase:
    """A `count` of hands, to be added or taken away as the `sign` says.

    It is the product of the `factors`. The cases that are too many to show are one, with none.
    A term of inclusion and exclusion counts some hands several times, and so has no `paths`.
    """

    sign: int
    label: str
    factors: tuple[Factor, ...]
    count: int
    paths: tuple[Moves, ...] = field(default=(), repr=False, compare=False)

    def holds(self, hand: Sequence[Card]) -> bool:
        """Whether a hand is in this case."""
        cards = set(hand)
        return any(all(move.fits(cards) for move in path) for path in self.paths)

    def as_dict(self) -> dict[str, object]:
        """The case as plain data."""
        factors = [factor._asdict() for factor in self.factors]
        return {"sign": self.sign, "label": self.label, "count": self.count, "factors": factors}

    def __str__(self) -> str:
        steps = filter(None, [" × ".join(map(str, self.factors)), f"{self.count:,}"])
        return f"{'+' if self.sign > 0 else '−'} {self.label}\n    {' = '.join(steps)}"


def working_of(formula: Formula, deal: Deal, fail: Junction, fit: Junction) -> list[WorkedCase]:
    """The shortest of: the cases that fit; all hands, less the cases that fail; and overlaps."""
    merge = len(alike(formula, deal, "suit")) == 1
    if fail.cases + 1 < fit.cases:
        any_cards = Factor(len(deal.rest), deal.draw, 1, _("any cards"))
        working = [_case(1, [], [any_cards], paths=[()]), *_cases(fail, -1, deal, merge)]
    else:
        working = _cases(fit, 1, deal, merge)
    terms = overlapping(formula, deal) if len(working) > 3 else []
    return terms if 0 < len(terms) < len(working) else working


def _case(
    sign: int, labels: Sequence[str], factors: Sequence[Factor], paths: Sequence[Moves] = ()
) -> WorkedCase:
    label = _("; ").join(labels) or _("all hands")
    count = prod(comb(factor.n, factor.k) ** factor.power for factor in factors)
    return WorkedCase(sign, label, tuple(factors), count, tuple(paths))


def _say(kind: str, of_ranks: str, **values: str) -> str:
    """A message about ranks, or its twin about suits."""
    return _(_OF_SUITS[of_ranks] if kind == "suit" else of_ranks, **values)


def _signs(cards: Sequence[Card], kind: str, deal: Deal) -> str:
    """The ranks of some cards, highest first, or else their suits."""
    order, held = order_of(deal, kind), {getattr(card, kind) for card in cards}
    return " ".join(SYMBOLS.get(letter) or Card(letter).face for letter in order if letter in held)


def _cases(end: Junction, sign: int, deal: Deal, merge: bool) -> list[WorkedCase]:
    """The cases that reach an end. With `merge`, those that differ only in their suits are one."""
    merge = merge and end.cases <= _MOST_MERGED
    like: dict[object, list[WorkedCase]] = defaultdict(list)
    for place, path in enumerate(islice(end.paths(), None if merge else _MOST_CASES + 1)):
        case = _case(sign, *_describe(path, deal), paths=[path])
        names_suits = path[0].family.kind == "rank" and len(path[0].pattern) > 1
        like[(case.label, case.count) if merge and names_suits else place].append(case)
    shown = []
    for first, *others in like.values():
        paths = [case.paths[0] for case in (first, *others)]
        copies = [Factor(len(paths), 1, 1, _("like cases, in other suits"))] if others else []
        shown.append(_case(sign, [first.label], [*copies, *first.factors], paths))
    shown.sort(key=lambda case: [(m.pattern, m.many) for m in case.paths[0][:-1] if m.many])
    if len(shown) > _MOST_CASES:
        shown = sorted(shown, key=lambda case: -case.count)[:_LARGEST_SHOWN]
        more = end.cases - sum(len(case.paths) for case in shown)
        label = _("{more:,} more cases, of {cases:,} in all", more=more, cases=end.cases)
        shown.append(WorkedCase(sign, label, (), end.hands - sum(case.count for case in shown)))
    return shown


def _describe(path: Moves, deal: Deal) -> tuple[list[str], list[Factor]]:
    """A case's labels, such as "aces: 2" and "suits: 2-1-0-0", and its factors."""
    amounts: dict[str, list[int | str]] = defaultdict(list)
    factors, suits = [], Counter[str]()
    for move in (move for move in path[:-1] if move.many):
        family, used, pattern, many = move
        if not family.kind:
            heap = flat(family.members[0])
            name = name_cards(heap, family.pool(used), deal)
            amounts[name].append(pattern[0])
            factors.append(Factor(len(heap), pattern[0], 1, name))
        elif any(pattern) or len(family.members) <= 4:
            amounts[_family_name(family, deal)] += [sum(pattern)] * many
            factors += _member_factors(move, deal)
            suits.update(_suits_given(move) * many)

    family, used, _pattern, left = path[-1]
    pool, free = family.pool(used), len(family.members) - used
    name = _("other cards") if used else name_cards(pool, pool, deal)
    if used and free and left:
        is_last = free == 1 and not family.later
        name = _say(family.kind, "cards of the last rank") if is_last else name
        amounts[_family_name(family, deal)].append(left if is_last else "…")
    factors.append(Factor(len(pool), left, 1, name))

    if suits.total() == deal.draw > 0:
        amounts[_("suits")] += sorted(suits.values(), reverse=True)
    labels = [labelled(what, "-".join(map(str, numbers))) for what, numbers in amounts.items()]
    return labels, [factor for factor in factors if factor.k]


def _family_name(family: Family, deal: Deal) -> str:
    cards = [flat(member)[0] for member in family.members]
    if len(cards) == len(order_of(deal, family.kind)):
        return _say(family.kind, "ranks")
    if len(cards) > 6:
        return _say(family.kind, "other ranks")
    return _say(family.kind, "ranks {signs}", signs=_signs(cards, family.kind, deal))


def _suits_given(move: Move) -> list[str]:
    """The suits of the cards that a rank gives, if the move names each."""
    cells = move.family.members[0]
    if move.family.kind == "suit" or any(len(cell) != 1 for cell in cells):
        return []
    return [SYMBOLS[card.suit] for card in compress(flat(cells), move.pattern)]


def _member_factors(move: Move, deal: Deal) -> Iterator[Factor]:
    """Which members give the pattern, unless all that are free do; and then the cards of each."""
    (kind, members, _later), used, pattern, many = move
    free = len(members) - used
    if len(pattern) == 1:
        cards = _("{k}", k=pattern[0])
        if many < free:
            label = _("cards of each" if many > 1 else "its cards")
        elif many == 1:
            label = _say(kind, "cards of the last rank")
        else:
            label = _say(kind, "cards of each other rank" if used else "cards of each rank")
        labels = [label]
    else:
        columns = [flat(cells) for cells in zip(*members, strict=True)]
        names = [name_cards(column, flat(columns[at:]), deal) for at, column in enumerate(columns)]
        given = [_("{cards}: {k}", cards=n, k=k) for n, k in zip(names, pattern, strict=True) if k]
        cards = " ".join(_suits_given(move)) or joined(given)
        labels = [_("{cards} of each" if many > 1 else "its {cards}", cards=name) for name in names]
    if many < free:
        which = "ranks with {cards}" if many > 1 else "the rank with {cards}"
        yield Factor(free, many, 1, _say(kind, which, cards=cards))
    for cell, k, label in zip(members[0], pattern, labels, strict=True):
        if len(cell) > 1 or many == free:
            yield Factor(len(cell), k, many, label)


class _Group(NamedTuple):
    """A count in which each card weighs 1, and the cards that it counts."""

    weights: Weights
    cards: Hand


def overlapping(formula: Formula, deal: Deal) -> list[WorkedCase]:
    """Inclusion and exclusion, if the question asks only which groups are missing, or complete."""
    groups = []
    for weights in sorted(formula.counts(), key=sorted):
        cards = tuple(card for card in deal.rest if (str(card), 1) in weights)
        if not cards or any(weight != 1 for _card, weight in weights):
            return []
        groups.append(_Group(weights, cards))
    # If the groups are distinct ranks, or suits, it matters only how many of a family are chosen.
    kind, families = "", [[group] for group in groups]
    for each in "rank", "suit":
        rows = [[set(flat(member)) for member in some] for some in alike(formula, deal, each)]
        found = [[group for group in groups if set(group.cards) in row] for row in rows]
        if sum(map(len, found)) == len(groups) == len({group.cards for group in groups}):
            kind, families = each, [family for family in found if family]
    if prod(len(family) + 1 for family in families) > _MOST_TERMS:
        return []
    tried = [list(_terms(formula, deal, kind, families, complete)) for complete in (False, True)]
    return min(filter(None, tried), key=len, default=[])


def _multiples(
    formula: Formula, families: Sequence[Sequence[_Group]], complete: bool
) -> dict[tuple[int, ...], int]:
    """For so many groups of each family, how often to count the hands that miss (or complete) them.

    In all, a hand is counted once if it fits. Empty, if such numbers do not settle the question.
    """
    truth = {}
    for numbers in sorted(product(*(range(len(family) + 1) for family in families)), key=sum):
        draw = Draw(drawn=())
        for family, n in zip(families, numbers, strict=True):
            for place, (weights, cards) in enumerate(family):
                size = len(cards)
                chosen, other = ((size, size), (0, size - 1)) if complete else ((0, 0), (1, size))
                draw.suppose(weights, *(chosen if place < n else other))
        _rest, low, high = draw.settle(formula)
        if low != high:
            return {}
        truth[numbers] = low

    def mobius(numbers: Sequence[int], fewer: Sequence[int]) -> int:
        return prod(comb(n, k) * (-1) ** abs(n - k) for n, k in zip(numbers, fewer, strict=True))

    # Möbius inversion undoes the counting of a hand under every choice of its groups.
    return {some: sum(mobius(some, fewer) for fewer in truth if truth[fewer]) for some in truth}


def _chosen_name(cards: Sequence[Card], kind: str, complete: bool, deal: Deal) -> str:
    if len(cards) == len(order_of(deal, kind)):
        return _say(kind, "complete ranks" if complete else "missing ranks")
    message = "complete ranks among {signs}" if complete else "missing ranks among {signs}"
    return _say(kind, message, signs=_signs(cards, kind, deal))


def _terms(
    formula: Formula, deal: Deal, kind: str, families: Sequence[Sequence[_Group]], complete: bool
) -> Iterator[WorkedCase]:
    """A term says that so many groups of each family are missing (or `complete`), and no more."""
    for numbers, times in _multiples(formula, families, complete).items():
        chosen = [(family, n) for family, n in zip(families, numbers, strict=True) if n]
        in_chosen = {card for family, n in chosen for group in family[:n] for card in group.cards}
        cards = [card for card in deal.rest if card in in_chosen]
        others, left = len(deal.rest) - len(cards), deal.draw - (len(cards) if complete else 0)
        if not times or not 0 <= left <= others:
            continue
        labels, factors = [], []
        if abs(times) > 1:
            factors.append(Factor(abs(times), 1, 1, _("times, to undo the overlap")))
        for family, n in chosen:
            if len(family) > 1:
                which = _chosen_name([group.cards[0] for group in family], kind, complete, deal)
                labels.append(labelled(which, n))
                factors.append(Factor(len(family), n, 1, which))
            else:
                held = len(family[0].cards) if complete else 0
                labels.append(labelled(name_cards(family[0].cards, deal.rest, deal), held))
        name = _("other cards") if cards else name_cards(deal.rest, deal.rest, deal)
        if cards and all(len(family) == 1 for family in families):  # No factor has named them.
            named = name_cards(cards, deal.rest, deal)
            if complete:
                factors.append(Factor(len(cards), len(cards), 1, named))
            else:
                name = _("cards that are not {cards}", cards=named)
        yield _case(1 if times > 0 else -1, labels, [*factors, Factor(others, left, 1, name)])
