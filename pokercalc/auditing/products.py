"""One case of an argument: how its steps are read, its formula, and the ways it builds a hand."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from math import comb, prod
from typing import NamedTuple

from pokercalc import limits
from pokercalc.asking.kinds import NAMES
from pokercalc.asking.working import Factor
from pokercalc.auditing.choices import Chooser, Group, State
from pokercalc.auditing.steps import STEP_LABELS, Serves, Step
from pokercalc.cards import Hand, spell
from pokercalc.errors import InputError
from pokercalc.wording import N_, _, refusal, sentences, too_large

_NO_CHOICE = ("highest", "lowest")
_OF_RANKS = ("suits-each", "suits-shared", *_NO_CHOICE)
_MAY_MEAN = {"suits": ["suits-each", "suits-shared"], "ranks": ["ranks-each"], "run": ["run-each"]}
_MAY_MEAN |= {kind: [kind] for kind in ("suits-each", "suits-shared", "ranks-each")}
_TURNS: list[tuple[Serves, bool]] = [
    ("last", False),
    ("first", False),
    ("first", True),
    ("last", True),
]
_SPARE = 2  # A reading may take so many cards too many, and be told so.
_SOME_OF_THOSE = N_(
    "Step {step} gives cards to all {n} that were chosen. If it is meant for only some of them, "
    'a step is missing before it: choose which "of those".'
)


class _Taken(NamedTuple):
    """A `step` as read, and its first choice. It `served` some of a group, and `left` some."""

    step: Step
    served: Group
    left: Group
    factor: Factor
    state: State


def _label(step: Step, served: int) -> str:
    kind = step.kind.replace("run-each", "run")
    if step.alone and kind != "run":
        return _("suits of the highest rank left" if "suits" in kind else "ranks of one suit")
    if kind in STEP_LABELS:
        one, several = STEP_LABELS[kind]
        return _(one if (served if "-each" in kind else step.n) == 1 else several)
    word = kind.removeprefix("non-")
    cards = _(NAMES.get(word, word))
    return cards if kind == word else _("not {cards}", cards=cards)


def _uneven(taken: Sequence[_Taken]) -> list[int]:
    """The steps that give one of a group a part that is not that of the others."""
    giving = [it for it in taken if it.step.kind.endswith(("-each", "-shared"))]
    return [
        number
        for number, one in enumerate(taken, 1)
        if any({*it.served} & {*one.left} and it.step.n != one.step.n for it in giving)
    ]


class Product:
    """Steps whose `factors` multiply. Unless they make a whole hand, `unfinished` says why not."""

    def __init__(self, steps: Sequence[Step], chooser: Chooser) -> None:
        self._chooser, self._moves = chooser, 0
        self._sizes: list[dict[int, int]] = [{} for _step in steps]
        """For each step, each number that it has had to choose from, and the cards taken then."""
        self._taken = self._best_reading(steps)
        self.steps = [taken.step for taken in self._taken]
        self.factors = [it.factor for it in self._taken if it.step.kind not in _NO_CHOICE]
        self.value = prod(comb(n, k) ** power for n, k, power, _label in self.factors)
        self.unfinished = self._lack()

    def _last(self, taken: Sequence[_Taken]) -> State:
        return taken[-1].state if taken else self._chooser.start

    def _take(self, step: Step, taken: Sequence[_Taken]) -> _Taken:
        """Make a step's first choice, and note how many there were to choose from."""
        chooser, state, number = self._chooser, self._last(taken), len(taken) + 1
        group, _others = state.served_by(step)
        message = ""
        if step.kind in _OF_RANKS and set(group).isdisjoint(chooser.ranks):
            message = N_("Step {step} speaks of ranks, so a step before it must choose new ranks.")
        elif step.kind in ("ranks-each", "run-each") and set(group).isdisjoint(chooser.suits):
            message = N_("Step {step} speaks of suits, so a step before it must choose new suits.")
        elif step.kind == "some" and not group:
            message = N_("Step {step} chooses among earlier ranks or suits, and there are none.")
        if message:
            raise InputError(sentences(_(message, step=number), _spent(taken)), "steps")
        sizes, states = chooser.choices(step, state, chooser.live)
        if (first := next(iter(states), None)) is None:
            message = N_("Step {step} chooses {n}, and has only {size} to choose from.")
            raise refusal(message, "steps", step=number, n=step.n, size=min(sizes))
        k = 1 if step.kind.startswith("run") else step.n
        whole, _others = state.served_by(step._replace(alone=False))
        factor = Factor(min(sizes), k, len(sizes), _label(step, len(group)))
        return _Taken(step, group, whole[:-1] if step.alone else (), factor, first)

    def _best_reading(self, steps: Sequence[Step]) -> list[_Taken]:
        """One that makes a whole hand, and if it can be, treats alike those chosen together."""
        whole, others = [], []
        for reading in self._readings(steps, []):
            is_whole = self._last(reading).taken.bit_count() == self._chooser.deal.cards
            if is_whole and not _uneven(reading):
                return reading
            if is_whole:
                whole.append(reading)
            elif not _uneven(reading):
                others.append(reading)
        if whole or others:
            return (whole or others)[0]
        taken: list[_Taken] = []
        for step in steps:  # As they are written, which shows what is amiss.
            taken.append(self._take(step, taken))
        return taken

    def _readings(self, steps: Sequence[Step], taken: list[_Taken]) -> Iterator[list[_Taken]]:
        """Each reading that fits in a hand and leaves nothing waiting, the most literal first.

        A formula may choose all its ranks first, and then give them suits in turn. It says just
        "3 suits" where it means those of a rank. And it may choose a suit for the hand to lack.
        """
        state, (step, later, *_others) = self._last(taken), [*steps[len(taken) :], None, None]
        least = state.taken.bit_count() + sum(map(len, state.waiting))
        if least > self._chooser.deal.cards + _SPARE:
            return
        if step is None:
            yield from [] if state.waiting else [taken]
            return
        tried, kinds = set(), _MAY_MEAN.get(step.kind, [])
        readings = [step, *(Step(step.n, kind, *turn) for turn in _TURNS for kind in kinds)]
        if later and later.kind == f"other-{step.kind}":
            readings.append(step._replace(serves="none"))
        for reading in readings:
            with suppress(InputError):
                after = self._take(reading, taken)
                is_same_factor = after.factor.power == 1 or reading.kind == step.kind
                if is_same_factor and after.state not in tried:
                    tried.add(after.state)
                    yield from self._readings(steps, [*taken, after])

    def _lack(self) -> str:
        state = self._last(self._taken)
        sizes = {"taken": state.taken.bit_count(), "cards": self._chooser.deal.cards}
        if not self._taken:
            return _("Add the first step.")
        if sizes["taken"] > sizes["cards"]:
            said = _("These steps take too many cards: {taken}, and the hand has {cards}.", **sizes)
            return sentences(said, _spent(self._taken))
        if state.waiting:
            return _(
                'A step is missing: some ranks have no cards yet. Add "suits for each rank".'
                if state.waiting[-1][0] in self._chooser.ranks
                else 'A step is missing: some suits have no cards yet. Add "ranks for each suit".'
            )
        if sizes["taken"] < sizes["cards"]:
            return _("So far the steps take {taken} of the hand's {cards} cards.", **sizes)
        return ""

    @property
    def fixed_part(self) -> str:
        """Words on a step that gives one rank or suit a part of its own, without choosing which."""
        said = N_(
            "Step {step} always goes to the same one of those chosen. If any of them may "
            'play that part, a step is missing before it: choose which "of those".'
        )
        return next((_(said, step=number) for number in _uneven(self._taken)), "")

    def _after(self, at: int, state: State, hand: int) -> Iterable[State]:
        """The states after a step, among those that can lead to the hand."""
        sizes, states = self._chooser.choices(self.steps[at], state, hand)
        for size in sizes:
            self._sizes[at].setdefault(size, state.taken)
        return states

    def times(self, hand: int) -> int:
        """How many ways through the steps end in this hand."""

        @cache
        def onwards(at: int, state: State) -> int:
            if at == len(self.steps):
                return 1
            ways = 0
            for later in self._after(at, state, hand):
                self._moves += 1
                if self._moves > limits.MOVES:
                    message = N_("These steps are too costly. Try fewer cards, or name fewer.")
                    raise too_large(message, "steps")
                ways += onwards(at + 1, later)
            return ways

        return onwards(0, self._chooser.start)

    def ways(self, hand: int) -> Iterator[Hand]:
        """Each way that builds the hand, as its cards in the order taken."""
        deal = self._chooser.deal

        def onwards(at: int, state: State) -> Iterator[Hand]:
            if at == len(self.steps):
                yield ()
                return
            for later in self._after(at, state, hand):
                cards = deal.deck.hand(later.taken - state.taken)[::-1]
                yield from (cards + rest for rest in onwards(at + 1, later))

        return (deal.known + drawn for drawn in onwards(0, self._chooser.start))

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
                    one, other = (
                        spell(self._chooser.deal.deck.hand(taken[n])) for n in (few, many)
                    )
                    advice = _("Try it after {one}, and after {other}.", one=one, other=other)
                    said = sentences(said, advice)
                raise InputError(said, "steps")


def _spent(taken: Sequence[_Taken]) -> str:
    """Words on a step that gave cards to several ranks or suits, and may not have meant to."""
    for number, one in enumerate(taken, 1):
        if one.step.kind.endswith("-each") and one.served[1:]:
            return _(_SOME_OF_THOSE, step=number, n=len(one.served))
    return ""
