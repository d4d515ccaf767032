"""What one step may choose, after the choices so far.

A set of cards is an `int`, as in `formulas`, and so is a rank or a suit. Ranks or suits that have
been chosen *wait* until a later step gives them cards.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, product
from typing import NamedTuple

from pokercalc.asking.kinds import GROUPS, Kinds
from pokercalc.auditing.steps import Step
from pokercalc.games import GameDeal

Group = tuple[int, ...]


class State(NamedTuple):
    """The cards `taken`, those of the `ranks` and `suits` chosen, and the groups that wait."""

    taken: int = 0
    ranks: int = 0
    suits: int = 0
    waiting: tuple[Group, ...] = ()

    def served_by(self, step: Step) -> tuple[Group, tuple[Group, ...]]:
        """The ranks or suits that a step speaks of, and the groups that go on waiting."""
        if not self.waiting:
            return (), ()
        at = len(self.waiting) - 1 if step.serves == "last" else 0
        group = self.waiting[at]
        served, rest = (group[-1:], [group[:-1]]) if step.alone and group[1:] else (group, [])
        return served, (*self.waiting[:at], *rest, *self.waiting[at + 1 :])


Choices = tuple[list[int], Iterable[State]]
"""How many things a step has to choose from, and where each choice that fits a hand leads."""


def _cards_in(cards: int) -> Iterator[int]:
    while cards:
        lowest = cards & -cards
        yield lowest
        cards ^= lowest


class Chooser:
    """Takes steps in one deal."""

    def __init__(self, deal: GameDeal) -> None:
        self.deal, self.start = deal, State(deal.deck.bits(deal.known))
        self.live = self.start.taken | deal.deck.bits(deal.rest)
        self.ranks, self.suits = [*deal.deck.ranks.values()], [*deal.deck.suits.values()]
        kinds = Kinds(deal)
        self.named = {word: kinds.cards_of(*GROUPS[word]) for word in GROUPS}
        self.named |= {f"non-{word}": self.live & ~cards for word, cards in self.named.items()}

    def choices(self, step: Step, state: State, hand: int) -> Choices:
        match step.kind:
            case "ranks" | "suits" | "run":
                return self._choose_rows(step, state, hand)
            case "some" | "highest" | "lowest":
                return self._split(step, state)
            case "suits-shared":
                return self._share_suits(step, state, hand)
            case "run-each":
                return self._run_in_suit(step, state, hand)
        return self._take_cards(step, state, hand)

    def _runs(self, length: int) -> list[Group]:
        cards_of = self.deal.deck.ranks.__getitem__
        return [tuple(map(cards_of, run)) for run in self.deal.game.runs_of(length)]

    def _run_in_suit(self, step: Step, state: State, hand: int) -> Choices:
        """A run, with its cards in each of the suits that wait."""
        suits, waiting = state.served_by(step)
        every = (sum(run) & sum(suits) for run in self._runs(step.n))
        free = [cards for cards in every if not cards & (state.taken | ~self.live)]
        held = (state.taken + cards for cards in free if cards & hand == cards)
        return [len(free)], (state._replace(taken=taken, waiting=waiting) for taken in held)

    def _unused(self, kind: str, state: State) -> list[int]:
        """The suits, or else the ranks, that no step has chosen or taken a card of."""
        rows, chosen = (self.suits, state.suits) if "suits" in kind else (self.ranks, state.ranks)
        return [row for row in rows if row & self.live and not row & (chosen | state.taken)]

    def _choose_rows(self, step: Step, state: State, hand: int) -> Choices:
        """Ranks, suits or a run, which then wait for their cards."""
        unused, (taken, ranks, suits, waiting) = self._unused(step.kind, state), state
        groups: Iterable[Group]
        if step.serves == "none":
            left_out = map(sum, combinations(unused, step.n))
            if step.kind == "suits":
                return [len(unused)], (state._replace(suits=suits | it) for it in left_out)
            return [len(unused)], (state._replace(ranks=ranks | it) for it in left_out)
        if step.kind == "run":
            runs = [run for run in self._runs(step.n) if not sum(run) & ~sum(unused)]
            size, groups = len(runs), [run for run in runs if all(rank & hand for rank in run)]
        else:
            size, groups = len(unused), combinations([row for row in unused if row & hand], step.n)
        if step.kind == "suits":
            return [size], (State(taken, ranks, suits | sum(it), (*waiting, it)) for it in groups)
        return [size], (State(taken, ranks | sum(it), suits, (*waiting, it)) for it in groups)

    def _split(self, step: Step, state: State) -> Choices:
        """Some of the group that waits. They are next for cards, and the others wait behind."""
        group, earlier = state.served_by(step)
        ways, states = list(combinations(group, step.n)), []
        for some in {"some": ways, "highest": ways[-1:], "lowest": ways[:1]}[step.kind]:
            others = tuple(row for row in group if row not in some)
            waiting = (*earlier, others, some) if others else (*earlier, some)
            states.append(state._replace(waiting=waiting))
        return [len(group)], states

    def _share_suits(self, step: Step, state: State, hand: int) -> Choices:
        """Suits, in each of which every waiting rank gets its card."""
        (taken, ranks, suits, _groups), (group, waiting) = state, state.served_by(step)
        in_suits = (suit & sum(group) for suit in self.suits)
        free = [cards for cards in in_suits if not cards & (taken | ~self.live)]
        ways = combinations([cards for cards in free if cards & hand == cards], step.n)
        return [len(free)], (State(taken + sum(way), ranks, suits, waiting) for way in ways)

    def _take_cards(self, step: Step, state: State, hand: int) -> Choices:
        """Cards from each rank or suit that waits, or else from one part of the deck."""
        taken, ranks, suits, waiting = state
        if step.kind.endswith("-each"):
            sources, waiting = state.served_by(step)
        elif step.kind.startswith("other-"):
            sources = (sum(self._unused(step.kind, state)),)
        else:
            sources = (self.named.get(step.kind, self.live),)
        pools = [source & self.live & ~taken for source in sources]
        each = [map(sum, combinations(_cards_in(pool & hand), step.n)) for pool in pools]
        # `product` would first list every way, and one source may have millions.
        ways = map(sum, product(*each)) if len(each) > 1 else each[0]
        sizes = [pool.bit_count() for pool in pools]
        return sizes, (State(taken + cards, ranks, suits, waiting) for cards in ways)
