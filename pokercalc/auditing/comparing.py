"""Hold what an argument built against what was wanted, and pick an example of each fault."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations, compress, count, islice, tee
from typing import Any, Generic, NamedTuple, TypeVar

from pokercalc.auditing.report import Example, Report, stray_shown
from pokercalc.cards import Hand
from pokercalc.formulas import Formula
from pokercalc.games import GameDeal, Poker
from pokercalc.games.events import Question, Target
from pokercalc.hand_classes import SomeRuns, named, unnamed
from pokercalc.hand_profiles import profiler
from pokercalc.selecting import DealtHands, passing
from pokercalc.selecting.sets import as_flags, these_hands
from pokercalc.wording import refusal

_FEW_HANDS = 2_000  # With no more left than this, the search for a missed hand looks at them all.

Places = tuple[int, ...]
"""Physical cards, each as its place in the deck."""
Outcome = TypeVar("Outcome", int, Places)


class Built(ABC, Generic[Outcome]):
    """Each of the `outcomes` is built so many `times`, and stands for a class of some size."""

    deal: GameDeal
    outcomes: Sequence[Outcome]
    times: Sequence[int]
    sizes: Sequence[int]
    compared: int | None = None
    """An example is the lowest of so many outcomes that show its fault, or else of them all."""

    @abstractmethod
    def ways(self, outcome: Outcome) -> Iterator[Hand]:
        """Each way in which an outcome was built, with its cards in the order taken."""

    @abstractmethod
    def miscounted(self, outcome: Outcome, times: int) -> Example:
        """Show an outcome that is counted so many times, and should not be."""


class Wanted:
    """A target within a deal."""

    def __init__(self, deal: GameDeal, target: Any) -> None:
        if isinstance(target, Question):
            target = target.key_in(deal) or target
        self.deal, self.target, self.hands = deal, target, DealtHands(deal, target)
        self.event = self.hands.event(target)

    @cached_property
    def size(self) -> int:
        return self.hands.size(self.target)

    def sight(self) -> tuple[list[Formula], list[SomeRuns]]:
        """All that the target looks at: some formulas, and some runs."""
        game, ranks, suits = self.deal.game, self.deal.deck.ranks, self.deal.deck.suits
        if self.event.formula:
            return [self.event.formula], []
        if self.event.is_opaque or game.designed:
            self.hands.require_few()
            return [named(1 << place for place in range(len(self.deal.deck)))], []
        if isinstance(game, Poker) and not game.has_wilds and not self.event.conditions:
            return [unnamed(ranks.values()), unnamed(suits.values())], [game.runs, game.runs[-1:]]
        return [named(ranks.values()), unnamed(suits.values())], []

    def strays(self, hands: Iterable[Hand], bits: Iterable[int], many: int) -> list[str | None]:
        """For each hand, None if it is wanted, and otherwise its category, if that matters.

        The hands are given both as cards and as sets, and only one of those is gone through.
        """
        profile, event = profiler(self.deal.game), self.event
        if event.formula:
            fitting = these_hands(bits, len(self.deal.deck)).fitting(event.formula)
            return [*map(["", None].__getitem__, as_flags(fitting, many)[:many])]
        if event.by_profile:
            # Finding a profile is the slow part, so each is found once and used twice.
            profiles = [*map(profile, hands)]
            judged = zip(profiles, passing(event.test, profiles, many), strict=True)
            return [None if fits else one.category for one, fits in judged]
        tested, hands = tee(hands)
        passed = zip(hands, passing(event.test, tested, many), strict=True)
        return [None if fits else profile(hand).category for hand, fits in passed]

    def first_missed(self, built: Collection[Places]) -> Hand:
        """The first hand of the target that is not in `built`, which is a part of the target.

        If the target has more hands with the next card than were built, a missed hand holds that
        card; if not, it can be thrown away. So a count for each card leads to even a rare hand.
        """
        part, deck, event = self.deal, self.deal.deck, self.event
        target: Target = self.target if isinstance(self.target, str) else replace(event, count=None)
        while part.total > _FEW_HANDS and not event.is_opaque:
            card, rest, place = part.rest[:1], part.rest[1:], deck.index(part.rest[0])
            holding = replace(part, known=part.known + card, rest=rest)
            found = DealtHands(holding, target).size(target) > sum(place in it for it in built)
            part = holding if found else replace(part, dead=part.dead + card, rest=rest)
            built = [hand for hand in built if (place in hand) == found]
        held, built = tuple(map(deck.index, part.known[len(self.deal.known) :])), set(built)
        for more in combinations(map(deck.index, part.rest), part.draw):
            if held + more not in built:
                hand = (*self.deal.known, *map(deck.__getitem__, held + more))
                if event.test(profiler(part.game)(hand) if event.by_profile else hand):
                    return hand
        raise refusal("the target does not always give the same answer for the same hand", "target")


class _Fate(NamedTuple):
    """So many `times`, in a class of this `size`; and the category of a `stray`."""

    times: int
    stray: str | None
    size: int


def report_on(built: Built[Any], strays: Sequence[str | None], correct: int | None) -> Report:
    """Count each fault, and show one of each: the plainest, and then the most typical.

    The `correct` count is not needed where the outcomes stand for every hand of the deal.
    """

    def fates() -> Iterator[tuple[int, str | None, int]]:
        return zip(built.times, strays, built.sizes, strict=True)

    hands = {_Fate(*fate): classes * fate[-1] for fate, classes in Counter(fates()).items()}
    times, unwanted = Counter[int](), Counter[str]()
    for fate, many in hands.items():
        times[fate.times] += many
        if fate.times > 0 and fate.stray is not None:
            unwanted[fate.stray] += many

    def plainest(among: list[_Fate], key: Callable[[_Fate], Any]) -> tuple[Any, int, Any]:
        least = min(map(key, among))
        best = {fate for fate in among if key(fate) == least}
        places = islice(compress(count(), map(best.__contains__, fates())), built.compared)
        at = min(places, key=built.outcomes.__getitem__)
        return built.outcomes[at], built.times[at], strays[at]

    examples = {}
    # A wanted hand shows this fault alone, where a stray would show two at once.
    if among := [fate for fate in hands if fate.times > 1]:
        outcome, n, __ = plainest(among, lambda it: (it.stray is not None, it.times, -it.size))
        examples["repeated"] = built.miscounted(outcome, n)
    if among := [fate for fate in hands if fate.times > 0 and fate.stray is not None]:
        outcome, __, category = plainest(among, lambda it: -it.size)
        examples["strays"] = stray_shown(next(built.ways(outcome)), category)
    for name, among in {
        "missed": [fate for fate in hands if fate.times < 1 and fate.stray is None],
        "overdrawn": [fate for fate in hands if fate.times < 0 and fate.stray is not None],
    }.items():
        if among:
            examples[name] = built.miscounted(*plainest(among, lambda it: -it.size)[:2])

    if correct is None:
        correct = sum(many for fate, many in hands.items() if fate.stray is None)
    counted = {n: times[n] for n in sorted(times) if n > 0}
    distinct, categories = sum(counted.values()), built.deal.game.categories
    return Report(
        built=sum(n * many for n, many in times.items()),
        invalid=0,
        distinct=distinct,
        repeated=distinct - times[1],
        strays=unwanted.total(),
        missed=correct - (distinct - unwanted.total()),
        correct=correct,
        times=counted,
        stray_categories={key: unwanted[key] for key in categories if key in unwanted},
        examples=examples,
        draw=built.deal.draw,
        overdrawn=-sum(n * many for n, many in times.items() if n < 0),
    )
