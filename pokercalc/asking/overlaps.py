"""Inclusion and exclusion, for a question that asks only which groups are missing, or complete."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import comb, prod

from pokercalc.asking.branching import alike, flat, order_of
from pokercalc.asking.formulas import Draw, Formula, Weights
from pokercalc.asking.working import Factor, WorkedCase, multiplied, name_cards, signs
from pokercalc.cards import Hand
from pokercalc.games.deck import Deal
from pokercalc.wording import N_, _, labelled

_MOST_TERMS = 64
_CHOSEN = {
    ("suit", False): (N_("void suits"), N_("void suits among {signs}")),
    ("rank", False): (N_("missing ranks"), N_("missing ranks among {signs}")),
    ("suit", True): (N_("complete suits"), N_("complete suits among {signs}")),
    ("rank", True): (N_("complete ranks"), N_("complete ranks among {signs}")),
}
Counted = dict[Weights, Hand]


def overlapping(formula: Formula, deal: Deal) -> list[WorkedCase]:
    """Terms that overlap, and add up to the count; or none, if the question is not of this kind."""
    counts = sorted(formula.counts(), key=sorted)
    groups = {w: tuple(card for card in deal.rest if (str(card), 1) in w) for w in counts}
    if any(weight != 1 for weights in counts for _, weight in weights):
        return []
    kind, families = "", [[weights] for weights in counts]
    for each in "rank", "suit":
        rows = [[set(flat(member)) for member in f] for f in alike(formula, deal, each)]
        found = [[w for w in counts if set(groups[w]) in row] for row in rows]
        if sum(map(len, found)) == len(counts) == len(set(groups.values())):
            kind, families = each, [family for family in found if family]
    if prod(len(family) + 1 for family in families) > _MOST_TERMS:
        return []
    tried = (list(_terms(formula, deal, groups, families, kind, full)) for full in (False, True))
    return min(filter(None, tried), key=len, default=[])


def _terms(
    formula: Formula,
    deal: Deal,
    groups: Counted,
    families: Sequence[Sequence[Weights]],
    kind: str,
    full: bool,
) -> Iterator[WorkedCase]:
    """A term says that so many groups of each family are missing (or `full`), and no more."""
    truth, rest = {}, deal.rest
    for numbers in product(*(range(len(family) + 1) for family in families)):
        chosen = [w for family, n in zip(families, numbers, strict=True) for w in family[:n]]
        draw = Draw((), (), 0)
        for weights, size in zip(groups, map(len, groups.values()), strict=True):
            if full:
                draw.reach[weights] = (0, size, size) if weights in chosen else (0, 0, size - 1)
            else:
                draw.reach[weights] = (0, 0, 0) if weights in chosen else (0, 1, size)
        low, high = draw.settle(formula)[1:]
        if low != high or not all(groups.values()):
            return
        truth[numbers] = low, {card for weights in chosen for card in groups[weights]}
    for numbers, (_true, cards) in sorted(truth.items(), key=lambda item: sum(item[0])):
        # Möbius inversion: the weight with which each hand comes to be counted once or never.
        weight = sum(
            true * prod(comb(n, k) * (-1) ** abs(n - k) for n, k in zip(numbers, some, strict=True))
            for some, (true, _cards) in truth.items()
        )
        undoing = Factor(abs(weight), 1, 1, _("times, to undo the overlap"))
        factors = [undoing] if abs(weight) > 1 else []
        said, left = [], deal.draw - len(cards) if full else deal.draw
        for family, n in zip(families, numbers, strict=True):
            if n and family[1:]:
                of_all, of_some = _CHOSEN[kind, full]
                among = signs([groups[weights][0] for weights in family], kind, deal)
                which = _(
                    of_some if len(family) < len(order_of(deal, kind)) else of_all, signs=among
                )
                said.append(labelled(which, n))
                factors.append(Factor(len(family), n, 1, which))
            elif n:
                group = groups[family[0]]
                said.append(labelled(name_cards(group, rest, deal), len(group) if full else 0))
        if weight and 0 <= left <= len(rest) - len(cards):
            others = _("other cards") if cards else name_cards(rest, rest, deal)
            if cards and not any(family[1:] for family in families):  # No factor has named them.
                named = name_cards([card for card in rest if card in cards], rest, deal)
                if full:
                    factors.append(Factor(len(cards), len(cards), 1, named))
                else:
                    others = _("cards that are not {cards}", cards=named)
            factors.append(Factor(len(rest) - len(cards), left, 1, others))
            count = multiplied(factors)
            yield WorkedCase(
                weight // abs(weight), _("; ").join(said) or _("all hands"), (*factors,), count
            )
