"""An argument set out as steps: its formula, and the ways in which it builds a given hand.

A set of cards is an integer, with a bit for each place in the deck. So a rank, a suit and a hand
are all integers. Ranks or suits that have been chosen *wait* until a later step gives them cards.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import combinations, product
from operator import mul
from typing import NamedTuple

from pokercalc import FIVE_CARD, InputError, Term, choose
from pokercalc.asking.dealing import GROUPS, NAMES
from pokercalc.cards import Hand, spell
from pokercalc.wording import N_, _, quote, refusal, sentences, too_large

DECK = FIVE_CARD.deck
MOST_STEPS = 14
MOST_MOVES = 1_000_000
TOO_COSTLY = N_("These steps are too costly to audit here. Try fewer cards, or name fewer of them.")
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


def _cards_with(*ranks_or_suits: str) -> int:
    return sum(1 << n for n, card in enumerate(DECK) if {card.rank, card.suit} & {*ranks_or_suits})


ALL_CARDS = (1 << len(DECK)) - 1
RANKS = [_cards_with(rank) for rank in DECK.rank_order]
SUITS = [_cards_with(suit) for suit in DECK.suit_order]
NAMED = {word: _cards_with(*kinds) for word, kinds in GROUPS.items() if word != "jokers"}
NAMED |= {f"non-{word}": ALL_CARDS - cards for word, cards in NAMED.items()}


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


START = State()
Options = tuple[list[int], Iterable[State]]
"""How many things a step has to choose from, and where each choice that fits a hand leads."""


def read_steps(text: str) -> list[Step]:
    """The steps as an address spells them."""
    words = text.split()
    if len(words) > MOST_STEPS:
        raise refusal("There are too many steps: the limit is {most}.", most=MOST_STEPS)
    steps = []
    for word in words:
        found = re.fullmatch(r"([1-7])\.(.*)", word)
        if not found or not (found[2] in LABELS or found[2] in NAMED):
            raise refusal("{word} is not a step of the menus.", word=quote(word))
        steps.append(Step(int(found[1]), found[2]))
    return steps


def _bits(cards: int) -> Iterator[int]:
    while cards:
        lowest = cards & -cards
        yield lowest
        cards ^= lowest


def hand_of(cards: int) -> Hand:
    """A set of cards, highest first."""
    return tuple(DECK[bit.bit_length() - 1] for bit in _bits(cards))[::-1]


def _label(kind: str, many: int) -> str:
    if kind in LABELS:
        return _(_OF_ONE.get(kind, LABELS[kind]) if many == 1 else LABELS[kind])
    word = kind.removeprefix("non-")
    cards = _(NAMES.get(word, word))
    return cards if kind == word else _("not {cards}", cards=cards)


def _require_waiting(kind: str, group: tuple[int, ...], number: int) -> None:
    """Refuse a step that speaks of ranks or suits, unless such a group is waiting."""
    if kind in ("suits-each", "suits-shared", "highest", "lowest") and set(group).isdisjoint(RANKS):
        message = N_("Step {step} speaks of ranks, so a step just before it must choose some.")
    elif kind == "ranks-each" and set(group).isdisjoint(SUITS):
        message = N_("Step {step} speaks of suits, so a step just before it must choose some.")
    elif kind == "some" and not group:
        message = N_("Step {step} chooses among earlier ranks or suits, and there are none.")
    else:
        return
    raise refusal(message, step=number)


def _unused(kind: str, state: State) -> list[int]:
    """The suits, or else the ranks, that no step has chosen or taken a card of."""
    rows, chosen = (SUITS, state.suits) if "suits" in kind else (RANKS, state.ranks)
    return [row for row in rows if not row & (chosen | state.taken)]


def _choose_rows(step: Step, state: State, hand: int) -> Options:
    """Ranks, suits or a run, which then wait for their cards."""
    unused, (taken, ranks, suits, waiting) = _unused(step.kind, state), state
    if step.kind == "run":
        runs = [run for run in _runs_of(step.n) if not sum(run) & ~sum(unused)]
        size, groups = len(runs), [run for run in runs if all(rank & hand for rank in run)]
    else:
        size, groups = len(unused), [*combinations([row for row in unused if row & hand], step.n)]
    if step.kind == "suits":
        return [size], (State(taken, ranks, suits | sum(new), (*waiting, new)) for new in groups)
    return [size], (State(taken, ranks | sum(new), suits, (*waiting, new)) for new in groups)


@cache
def _runs_of(n: int) -> list[tuple[int, ...]]:
    return [tuple(_cards_with(rank) for rank in run) for run in FIVE_CARD.runs_of(n)]


def _split(step: Step, state: State, hand: int) -> Options:
    """Some of the group that waits. They are next for cards, and the others wait behind them."""
    *earlier, group = state.waiting
    ways, states = list(combinations(group, step.n)), []
    for some in {"some": ways, "highest": ways[-1:], "lowest": ways[:1]}[step.kind]:
        others = tuple(row for row in group if row not in some)
        waiting = (*earlier, others, some) if others else (*earlier, some)
        states.append(state._replace(waiting=waiting))
    return [len(group)], states


def _share_suits(step: Step, state: State, hand: int) -> Options:
    """Suits, in each of which every waiting rank gets its card."""
    taken, ranks, suits, waiting = state
    in_suits = (suit & sum(waiting[-1]) for suit in SUITS)
    free = [cards for cards in in_suits if not cards & taken]
    ways = combinations([cards for cards in free if cards & hand == cards], step.n)
    return [len(free)], (State(taken + sum(way), ranks, suits, waiting[:-1]) for way in ways)


def _take_cards(step: Step, state: State, hand: int) -> Options:
    """Cards from each rank or suit that waits, or else from one part of the deck."""
    taken, ranks, suits, waiting = state
    if step.kind.endswith("-each"):
        sources, waiting = waiting[-1], waiting[:-1]
    elif step.kind.startswith("other-"):
        sources = (sum(_unused(step.kind, state)),)
    else:
        sources = (NAMED.get(step.kind, ALL_CARDS),)
    pools = [source & ~taken for source in sources]
    each = [map(sum, combinations(_bits(pool & hand), step.n)) for pool in pools]
    # `product` would first list every way, and one source may have millions.
    ways = map(sum, product(*each)) if len(each) > 1 else each[0]
    sizes = [pool.bit_count() for pool in pools]
    return sizes, (State(taken + cards, ranks, suits, waiting) for cards in ways)


_MOVES = {
    **dict.fromkeys(["ranks", "suits", "run"], _choose_rows),
    **dict.fromkeys(["some", "highest", "lowest"], _split),
    "suits-shared": _share_suits,
}


class Argument:
    """Steps on the usual deck. Their `formula` is a product, and they take so many `cards`."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps, self._moves = steps, 0
        self._sizes: list[dict[int, int]] = [{} for _step in steps]
        """For each step, each number that it has had to choose from, and the cards taken then."""
        self.formula, last = self._follow()
        self.cards, self.finished = last.taken.bit_count(), not last.waiting

    def after(self, at: int, state: State, hand: int) -> Iterable[State]:
        """The states after a step, among those that can lead to the hand."""
        step = self.steps[at]
        sizes, states = _MOVES.get(step.kind, _take_cards)(step, state, hand)
        for size in sizes:
            self._sizes[at].setdefault(size, state.taken)
        return states

    def _follow(self) -> tuple[Term, State]:
        """Make the first choice at every step, and note how many there were to choose from."""
        state, factors = START, []
        for at, (n, kind) in enumerate(self.steps):
            group = state.waiting[-1] if state.waiting else ()
            _require_waiting(kind, group, at + 1)
            first = next(iter(self.after(at, state, ALL_CARDS)), None)
            size = min(self._sizes[at])
            if first is None:
                message = N_("Step {step} chooses {n}, and has only {size} to choose from.")
                raise refusal(message, step=at + 1, n=n, size=size)
            if kind.endswith("-each"):
                factor = choose(size, n, _label(kind, len(group)))
                factors.append(factor ** len(group) if len(group) > 1 else factor)
            elif kind not in ("highest", "lowest"):
                factors.append(choose(size, 1 if kind == "run" else n, _label(kind, n)))
            state = first
        return reduce(mul, factors), state

    def times(self, hand: int) -> int:
        """How many ways through the steps end in this hand."""

        @cache
        def onwards(at: int, state: State) -> int:
            if at == len(self.steps):
                return 1
            states = list(self.after(at, state, hand))
            self._moves += 1 + len(states)
            return sum(onwards(at + 1, later) for later in states)

        if self._moves > MOST_MOVES:
            raise too_large(TOO_COSTLY)
        return onwards(0, START)

    def ways(self, hand: int, at: int = 0, state: State = START) -> Iterator[Hand]:
        """Each way that builds the hand, as its cards in the order taken."""
        if at == len(self.steps):
            yield ()
            return
        for later in self.after(at, state, hand):
            cards = hand_of(later.taken - state.taken)
            yield from (cards + rest for rest in self.ways(hand, at + 1, later))

    def require_a_product(self) -> None:
        """Choices multiply only if each has the same number of ways, whatever came before it."""
        for number, taken in enumerate(self._sizes, 1):
            if len(taken) > 1:
                few, many = min(taken), max(taken)
                said = _(
                    "These steps cannot be multiplied: step {step} has {few} to choose from in "
                    "some cases, and {many} in others. Split the count into cases.",
                    step=number,
                    few=few,
                    many=many,
                )
                if taken[few] != taken[many]:
                    one, other = spell(hand_of(taken[few])), spell(hand_of(taken[many]))
                    advice = _("Try it after {one}, and after {other}.", one=one, other=other)
                    said = sentences(said, advice)
                raise InputError(said)
