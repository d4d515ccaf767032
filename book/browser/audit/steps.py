"""An argument set out as steps: its formula, and the ways in which it builds a given hand.

A set of cards is an integer, with a bit for each place in the deck. So a rank, a suit and a hand
are all integers. Ranks or suits that have been chosen *wait* until a later step gives them cards.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import combinations, product
from operator import mul
from typing import NamedTuple

from pokercalc import FIVE_CARD, InputError, Term, choose
from pokercalc.asking.vocabulary import GROUPS, cards_among, name_cards
from pokercalc.cards import Hand, spell
from pokercalc.games import game_deal
from pokercalc.wording import N_, _, quote, refusal, sentences, too_large

DECK = FIVE_CARD.deck
MOST_STEPS = 14
MOST_MOVES = 1_000_000
TOO_COSTLY = N_("These steps are too costly to audit here. Try fewer cards, or name fewer of them.")
NAMED = [word for word in GROUPS if word != "jokers"]
LABELS = {
    "ranks": N_("the ranks"),
    "run": N_("the run"),
    "suits": N_("the suits"),
    "some": N_("which of those"),
    "highest": N_("the highest of those"),
    "lowest": N_("the lowest of those"),
    "suits-each": N_("suits for each rank"),
    "suits-shared": N_("suits for them all"),
    "ranks-each": N_("ranks for each suit"),
    "cards": N_("any cards left"),
    "other-ranks": N_("cards of other ranks"),
    "other-suits": N_("cards of other suits"),
}
"""Each kind of step, and its factor's label. So are `NAMED` words, such as aces and non-aces."""
_OF_ONE = {
    "ranks": N_("a rank"),
    "suits": N_("a suit"),
    "suits-each": N_("its suits"),
    "suits-shared": N_("a suit for them all"),
    "ranks-each": N_("its ranks"),
    "cards": N_("any card left"),
    "other-ranks": N_("a card of another rank"),
    "other-suits": N_("a card of another suit"),
}
_SPLITTING = ("some", "highest", "lowest")
_NEEDS = {"suits-each": "ranks", "suits-shared": "ranks", "ranks-each": "suits"}
_NEEDS |= {"highest": "ranks", "lowest": "ranks", "some": "either"}
_LACKING = {
    "ranks": N_("Step {step} speaks of ranks, so a step just before it must choose some."),
    "suits": N_("Step {step} speaks of suits, so a step just before it must choose some."),
    "either": N_("Step {step} chooses among earlier ranks or suits, and there are none."),
}


class Step(NamedTuple):
    """Choose `n` of a `kind`."""

    n: int
    kind: str


class State(NamedTuple):
    """The cards `taken`, those of the `ranks` and `suits` chosen, and the groups that wait."""

    taken: int = 0
    ranks: int = 0
    suits: int = 0
    waiting: tuple[tuple[int, ...], ...] = ()


def read_steps(text: str) -> list[Step]:
    """The steps as an address spells them."""
    if len(words := text.split()) > MOST_STEPS:
        raise refusal("There are too many steps: the limit is {most}.", most=MOST_STEPS)
    steps = []
    for word in words:
        found = re.fullmatch(r"([1-7])\.(.*)", word)
        if not found or not (found[2] in LABELS or found[2].removeprefix("non-") in NAMED):
            raise refusal("{word} is not a step of the menus.", word=quote(word))
        steps.append(Step(int(found[1]), found[2]))
    return steps


def _bits(cards: int) -> Iterator[int]:
    while cards:
        yield (lowest := cards & -cards)
        cards ^= lowest


def _sets(pool: int, n: int) -> Iterator[int]:
    return map(sum, combinations(_bits(pool), n))


class Argument:
    """Steps on the usual deck. Their `formula` is a product, and they take so many `cards`."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps, self.moves = steps, 0
        self.deck = (1 << len(DECK)) - 1
        self.ranks = {rank: self._holding([rank]) for rank in DECK.rank_order}
        self.suits = [self._holding([suit]) for suit in DECK.suit_order]
        named = {word: self._holding(GROUPS[word]) for word in NAMED}
        named |= {f"non-{word}": self.deck - cards for word, cards in named.items()}
        self.named = {kind: named[kind] for _n, kind in steps if kind in named}
        self.runs = {n: FIVE_CARD.runs_of(n) for n, kind in steps if kind == "run"}
        self._pools: dict[int, dict[int, int]] = defaultdict(dict)
        self.formula, last = self._follow()
        self.cards, self.finished = last.taken.bit_count(), not last.waiting

    def _holding(self, kinds: Sequence[str]) -> int:
        return sum(1 << DECK.index(card) for card in cards_among(DECK, kinds))

    def cards_of(self, hand: int) -> Hand:
        """A set of cards, highest first."""
        return tuple(DECK[bit.bit_length() - 1] for bit in _bits(hand))[::-1]

    def _follow(self) -> tuple[Term, State]:
        """Make the first choice at every step, and note how many there were to choose from."""
        state, factors = State(), []
        for at, (n, kind) in enumerate(self.steps):
            group = state.waiting[-1] if state.waiting else ()
            has = "" if not group else "suits" if group[0] in self.suits else "ranks"
            if (need := _NEEDS.get(kind, has)) != has and not (need == "either" and has):
                raise refusal(_LACKING[need], step=at + 1)
            after = next(self._next(at, state, self.deck), None)
            size = min(self._pools[at])
            if after is None:
                raise refusal(
                    "Step {step} chooses {n}, and has only {size} to choose from.",
                    step=at + 1,
                    n=n,
                    size=size,
                )
            label = self._label(kind, len(group) if "each" in kind else n)
            factor = choose(size, 1 if kind == "run" else n, label)
            if kind not in ("highest", "lowest"):
                factors.append(factor ** len(group) if "each" in kind and group[1:] else factor)
            state = after
        return reduce(mul, factors), state

    def _label(self, kind: str, many: int) -> str:
        if kind in LABELS:
            return _(_OF_ONE.get(kind, LABELS[kind]) if many == 1 else LABELS[kind])
        word = kind.removeprefix("non-")
        cards = name_cards(cards_among(DECK, GROUPS[word]), DECK, game_deal(FIVE_CARD))
        return cards if kind == word else _("not {cards}", cards=cards)

    def _next(self, at: int, state: State, hand: int) -> Iterator[State]:
        """The states after a step, among those that can lead to the hand."""
        (n, kind), (taken, ranks, suits, waiting) = self.steps[at], state
        pools, free = self._pools[at], self.deck - taken
        if kind in ("ranks", "suits", "run", "other-ranks", "other-suits"):
            rows, used = (self.suits, suits) if "suits" in kind else (self.ranks.values(), ranks)
            unused = [row for row in rows if not row & (used | taken)]
            free = sum(unused)
        if kind in ("ranks", "suits", "run"):
            groups: Iterable[tuple[int, ...]] = combinations([x for x in unused if x & hand], n)
            size = len(unused)
            if kind == "run":
                rungs = (tuple(map(self.ranks.__getitem__, run)) for run in self.runs[n])
                size = len(groups := [run for run in rungs if not sum(run) & ~free])
                groups = [run for run in groups if all(rank & hand for rank in run)]
            pools.setdefault(size, taken)
            for group in groups:
                now = (
                    (ranks, suits | sum(group)) if kind == "suits" else (ranks | sum(group), suits)
                )
                yield State(taken, *now, (*waiting, group))
        elif kind in _SPLITTING:
            pools.setdefault(len(waiting[-1]), taken)
            ways = [*combinations(waiting[-1], n)]
            for some in {"some": ways, "highest": ways[-1:], "lowest": ways[:1]}[kind]:
                others = tuple(row for row in waiting[-1] if row not in some)
                yield state._replace(waiting=(*waiting[:-1], *filter(None, [others, some])))
        elif kind == "suits-shared":
            shared = [
                cards for suit in self.suits if not (cards := suit & sum(waiting[-1])) & taken
            ]
            pools.setdefault(len(shared), taken)
            for some in combinations([cards for cards in shared if cards & hand == cards], n):
                yield State(taken + sum(some), ranks, suits, waiting[:-1])
        else:
            sources = waiting[-1] if "each" in kind else (self.named.get(kind, self.deck),)
            for source in sources:
                pools.setdefault((source & free).bit_count(), taken)
            each = [_sets(source & free & hand, n) for source in sources]
            # `product` would first list every way, and one source may have millions.
            for some in product(*each) if each[1:] else zip(*each, strict=True):
                yield State(
                    taken + sum(some), ranks, suits, waiting[: -1 if "each" in kind else None]
                )

    def times(self, hand: int) -> int:
        """How many ways through the steps end in this hand."""

        @cache
        def onwards(at: int, state: State) -> int:
            if at == len(self.steps):
                return 1
            after = [*self._next(at, state, hand)]
            self.moves += 1 + len(after)
            return sum(onwards(at + 1, state) for state in after)

        if self.moves > MOST_MOVES:
            raise too_large(TOO_COSTLY)
        return onwards(0, State())

    def ways(self, hand: int, at: int = 0, state: State | None = None) -> Iterator[Hand]:
        """Each way that builds the hand, as its cards in the order taken."""
        state = state or State()
        if at == len(self.steps):
            yield ()
            return
        for after in self._next(at, state, hand):
            cards = self.cards_of(after.taken - state.taken)
            yield from (cards + rest for rest in self.ways(hand, at + 1, after))

    def require_a_product(self) -> None:
        """Choices multiply only if each has the same number of ways, whatever came before it."""
        for at, pools in self._pools.items():
            if len(pools) > 1:
                (few, one), *_between, (many, other) = sorted(pools.items())
                said = _(
                    "These steps cannot be multiplied: step {step} has {few} to choose from in "
                    "some cases, and {many} in others. Split the count into cases.",
                    step=at + 1,
                    few=few,
                    many=many,
                )
                if one != other:
                    cards = {"one": spell(self.cards_of(one)), "other": spell(self.cards_of(other))}
                    said = sentences(said, _("Try it after {one}, and after {other}.", **cards))
                raise InputError(said)
