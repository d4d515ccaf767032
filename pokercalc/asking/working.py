"""Write out the cases of a count, with a label on every factor."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import combinations, compress, islice
from math import comb, prod
from typing import NamedTuple

from pokercalc.asking.branching import Junction, Move, Step, flat, order_of
from pokercalc.asking.vocabulary import GROUPS, cards_among
from pokercalc.cards import SYMBOLS, Card, spell
from pokercalc.games.deck import Deal
from pokercalc.wording import N_, _, joined, labelled

MOST_CASES = 12
_LARGEST_SHOWN = 5
_MOST_MERGED = 300
NAMES = {"red": N_("red cards"), "black": N_("black cards"), "faces": N_("face cards")}
"""The groups that their own words do not name."""
_WORDS = {
    "rank": {
        **{"all": N_("ranks"), "other": N_("other ranks"), "some": N_("ranks {signs}")},
        **{"one": N_("the rank with {cards}"), "many": N_("ranks with {cards}")},
        **{"each": N_("cards of each rank"), "rest": N_("cards of each other rank")},
        "last": N_("cards of the last rank"),
    },
    "suit": {
        **{"all": N_("suits"), "other": N_("other suits"), "some": N_("suits {signs}")},
        **{"one": N_("the suit with {cards}"), "many": N_("suits with {cards}")},
        **{"each": N_("cards of each suit"), "rest": N_("cards of each other suit")},
        "last": N_("cards of the last suit"),
    },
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
    paths: tuple[Sequence[Move], ...] = field(default=(), repr=False, compare=False)

    def holds(self, hand: Sequence[Card]) -> bool:
        """Whether a hand is in this case."""
        return any(all(move.fits(set(hand)) for move in path) for path in self.paths)

    def as_dict(self) -> dict[str, object]:
        """The case as plain data."""
        factors = [factor._asdict() for factor in self.factors]
        return {"sign": self.sign, "label": self.label, "count": self.count, "factors": factors}

    def __str__(self) -> str:
        steps = filter(None, [" × ".join(map(str, self.factors)), f"{self.count:,}"])
        return f"{'+' if self.sign > 0 else '−'} {self.label}\n    {' = '.join(steps)}"


def name_cards(cards: Sequence[Card], pool: Sequence[Card], deal: Deal) -> str:
    """Words for some of the cards in a pool. "Other aces" are those that the pool still has."""
    unnamed, names, everything = set(cards), [], deal.known + deal.rest
    words = GROUPS | {SYMBOLS[suit]: (suit,) for suit in deal.deck.suit_order[4:]}
    held = {word: set(cards_among(pool, words[word])) for word in words}
    said = {word: _(NAMES.get(word, word)) for word in words}
    fitting = {word: held[word] for word in words if held[word] <= unnamed}
    several = len(set(map(str, cards))) > 1 or unnamed == held["jokers"]
    while several and any(some & unnamed for some in fitting.values()):
        word = max(fitting, key=lambda word: len(fitting[word] & unnamed))
        unnamed -= fitting[word]
        is_all = len(fitting[word]) == len(cards_among(everything, words[word]))
        names.append(said[word] if is_all else _("other {cards}", cards=said[word]))
    for one, other in combinations(words, 2) if several and len(unnamed) > 2 else ():
        if unnamed and unnamed == held[one] & held[other]:
            both = _("{cards} among {others}", cards=said[other], others=said[one])
            is_all = len(unnamed) == len(
                cards_among(cards_among(everything, words[one]), words[other])
            )
            names.append(both if is_all else _("other {cards}", cards=both))
            unnamed = set()
    wider = min((w for w in words if unnamed < held[w]), key=lambda w: len(held[w]), default="")
    but = [card for card in cards_among(everything, words.get(wider, ())) if card not in unnamed]
    if several and 0 < len(but) < len(unnamed) - 2:
        names.append(_("{cards} except {others}", cards=said[wider], others=spell(but)))
    elif unnamed:
        names.append(" ".join(dict.fromkeys(spell([card]) for card in cards if card in unnamed)))
    if len(cards) == len(pool) and (len(names) > 1 or len(unnamed) > 1 or not names):
        return _("any cards") if len(pool) == len(everything) else _("other cards")
    return reduce(lambda one, other: _("{one} or {other}", one=one, other=other), names or [""])


def _describe(path: Sequence[Move], deal: Deal) -> tuple[str, list[Factor]]:
    """A case's label, such as "aces: 2; suits: 2-1-0-0", and its factors."""
    said: dict[str, list[int | str]] = defaultdict(list)
    factors, suits = [], Counter[str]()
    for step, used, many, left in path:
        (__, family, pattern, later), pool = step, step.pool(used)
        if many is None:
            last = bool(used) and used + 1 == len(family) and not later
            others = _(_WORDS[step.kind]["last"]) if last else _("other cards")
            factors.append(
                Factor(len(pool), left, 1, others if used else name_cards(pool, pool, deal))
            )
            if used and left and used < len(family):
                said[_family_name(step, deal)].append(left if last else "…")
        elif many and len(family) == 1:
            heap = name_cards(family[0][0], pool, deal)
            said[heap].append(pattern[0])
            factors.append(Factor(len(family[0][0]), pattern[0], 1, heap))
        elif many and (any(pattern) or len(family) <= 4):
            said[_family_name(step, deal)] += [sum(pattern)] * many
            factors += _member_factors(step, len(family) - used, many, deal)
            suits.update(_suits_given(step) * many)
    if suits.total() == deal.draw > 0:
        said[_("suits")] += sorted(suits.values(), reverse=True)
    label = _("; ").join(
        labelled(what, "-".join(map(str, numbers))) for what, numbers in said.items()
    )
    return label or _("all hands"), [factor for factor in factors if factor.k]


def _suits_given(step: Step) -> list[str]:
    """The suits of the cards that a rank gives, if the step names each."""
    if step.kind == "suit" or any(len(cell) != 1 for cell in step.family[0]):
        return []
    return [SYMBOLS[card.suit] for card in compress(flat(step.family[0]), step.pattern)]


def signs(cards: Sequence[Card], kind: str, deal: Deal) -> str:
    """The ranks of some cards, highest first, or else their suits."""
    order, held = order_of(deal, kind), {getattr(card, kind) for card in cards}
    return " ".join(SYMBOLS.get(letter) or Card(letter).face for letter in order if letter in held)


def _family_name(step: Step, deal: Deal) -> str:
    words, cards = _WORDS[step.kind], [flat(member)[0] for member in step.family]
    if len(cards) == len(order_of(deal, step.kind)):
        return _(words["all"])
    some = _(words["some"], signs=signs(cards, step.kind, deal))
    return _(words["other"]) if len(cards) > 6 else some


def _member_factors(step: Step, free: int, many: int, deal: Deal) -> Iterator[Factor]:
    """Which members give the pattern, and then the cards of each."""
    words, columns = _WORDS[step.kind], [flat(cells) for cells in zip(*step.family, strict=True)]
    names = [name_cards(column, flat(columns[at:]), deal) for at, column in enumerate(columns)]
    cells = zip(map(len, step.family[0]), step.pattern, names, strict=True)
    given = [(n, k, heap) for n, k, heap in cells if k]
    each = (
        _("{cards}: {k}", cards=heap, k=k) if names[1:] else _("{k}", k=k) for __, k, heap in given
    )
    what = joined(each)
    if many < free:
        what = " ".join(_suits_given(step)) if names[1:] and _suits_given(step) else what
        yield Factor(free, many, 1, _(words["many" if many > 1 else "one"], cards=what))
    for n, k, heap in given:
        label = _("{cards} of each", cards=heap) if many > 1 else _("its {cards}", cards=heap)
        if not names[1:]:
            mine = _("cards of each") if many > 1 else _("its cards")
            remaining = "last" if many == 1 else "each" if free == len(step.family) else "rest"
            label = mine if many < free else _(words[remaining])
        if n > 1 or many == free:
            yield Factor(n, k, many, label)


def worked_cases(node: Junction, sign: int, deal: Deal, merge: bool) -> Iterator[WorkedCase]:
    """The cases that reach a node. With `merge`, those that differ only in their suits are one."""
    like, merge = defaultdict(list), merge and node.cases <= _MOST_MERGED
    for place, path in enumerate(islice(node.paths(), None if merge else MOST_CASES + 1)):
        key: object = place
        if merge and path[0].step.kind == "rank" and len(path[0].step.pattern) > 1:
            label, factors = _describe(path, deal)
            key = label, multiplied(factors)
        like[key].append(path)
    shown = []
    for paths in sorted(
        like.values(), key=lambda p: [(m[0].pattern, m.many) for m in p[0] if m.many]
    ):
        label, factors = _describe(paths[0], deal)
        if len(paths) > 1:
            factors.insert(0, Factor(len(paths), 1, 1, _("like cases, in other suits")))
        shown.append(WorkedCase(sign, label, tuple(factors), multiplied(factors), tuple(paths)))
    largest = sorted(shown, key=lambda case: -case.count)[:_LARGEST_SHOWN]
    return iter(largest if len(shown) > MOST_CASES else shown)


def multiplied(factors: Sequence[Factor]) -> int:
    """The product of the factors."""
    return prod(comb(n, k) ** power for n, k, power, _ in factors)
