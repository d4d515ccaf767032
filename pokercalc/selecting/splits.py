"""The kinds of hand that a question holds: the cases that a person would count one by one."""

from typing import Literal, NamedTuple

from pokercalc.formulas import Formula
from pokercalc.games.deck import Deal
from pokercalc.hand_classes import Viewpoint, unnamed
from pokercalc.selecting.sets import chosen, these_hands

_FEW_KINDS_OF_CARD = 6
Split = tuple[int, ...]


class Splits(NamedTuple):
    """For each way to split the cards drawn: one such hand, and how many there are.

    Among `heaps`, a split has a number for each. Among ranks or suits it has the largest first.
    """

    by: Literal["heap", "suit", "rank"]
    heaps: list[int]
    found: dict[Split, tuple[int, int]]


def splits_of(deal: Deal, formula: Formula) -> Splits:
    """Split by what the question counts, if that is little, and otherwise by rank."""
    view, suits, ranks = Viewpoint(deal, [formula]), deal.deck.suits, deal.deck.ranks
    if {*view.heaps} == {*suits.values()} and len({*view.suit_families.values()}) == 1:
        splits = Splits("suit", view.heaps, {})
    elif len(view.heaps) <= _FEW_KINDS_OF_CARD and {*view.heaps} != {*ranks.values()}:
        splits = Splits("heap", view.heaps, {})
    else:
        splits = Splits("rank", [*ranks.values()], {})
        view = Viewpoint(deal, [formula, unnamed(ranks.values())])
    sizes = view.sizes()
    for hand, size in chosen(sizes.items(), these_hands(sizes, len(deal.deck)).fitting(formula)):
        split = tuple((hand & heap).bit_count() for heap in splits.heaps)
        if splits.by != "heap":
            split = tuple(sorted(filter(None, split), reverse=True))
        first, before = splits.found.get(split, (hand, 0))
        splits.found[split] = first, before + size
    return splits
