"""Which hands are meant. Whatever a user gives as a target becomes an `Event`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pokercalc.cards import Cards, Hand
from pokercalc.formulas import Formula
from pokercalc.games.categories import Category
from pokercalc.validation import spellings
from pokercalc.wording import N_, quote, refusal

NOT_ONE_HAND = N_(
    "this needs a condition on one hand, in no order: for any other question, "
    "compare your working with the one that ask gives"
)
Test = Callable[[Any], object]


@dataclass(frozen=True, eq=False)
class Event:
    """A set of hands. Combine events with `&`, `|` and `~`."""

    test: Test
    keys: frozenset[str] = frozenset()
    """The category keys that it names, to be held against the game."""
    conditions: tuple[Test, ...] = ()
    """The user's own functions in it, each of which may hold a slip."""
    categories: int = 0
    """How many times it asks what a hand is."""
    by_profile: bool = True
    """Whether the test is given a hand's `Profile`, and not its cards."""
    formula: Formula | None = None
    """A question's test, in a form that can be put to many hands at once."""
    count: int | None = None
    """How many hands a question's own working finds. No check reads it."""

    @property
    def is_opaque(self) -> bool:
        """Whether it is a plain function, which must be given every hand in turn."""
        return not (self.by_profile or self.formula)

    def __call__(self, hand: Any) -> bool:
        return bool(self.test(hand))

    def _with(self, other: object, test: Test) -> Event:
        if not isinstance(other, Event):
            raise refusal(
                "{other} is not an event from where, category or contains", other=quote(other)
            )
        conditions = self.conditions + other.conditions
        return Event(test, self.keys | other.keys, conditions, self.categories + other.categories)

    def __and__(self, other: Event) -> Event:
        return self._with(other, lambda hand: self.test(hand) and other.test(hand))

    def __or__(self, other: Event) -> Event:
        return self._with(other, lambda hand: self.test(hand) or other.test(hand))

    __rand__, __ror__ = __and__, __or__

    def __invert__(self) -> Event:
        return Event(lambda hand: not self.test(hand), self.keys, self.conditions)

    def __bool__(self) -> bool:
        raise refusal("combine events with &, | and ~, not with and, or and not")


class Question(ABC):
    """What `ask` gives. It brings a deal of its own."""

    @abstractmethod
    def subject(self, game: Any, known: Cards, dead: Cards) -> tuple[Any, Question]:
        """The game's deal, or its own if there is no game; and the question as asked of that."""

    @abstractmethod
    def key_in(self, deal: Any) -> str:
        """The category of a deal's game that it is, if it is one."""

    @abstractmethod
    def event_in(self, deal: Any) -> Event:
        """The hands of a game's deal that fit it."""


Target = str | Category | Event | Question | Callable[[Hand], object]
"""A category or its key, an event, a question, or a plain function of a hand's cards."""


def as_event(target: Target) -> Event:
    """The event that a target means."""
    if isinstance(target, Event):
        return target
    if isinstance(target, str | Category):
        return category(target)
    if callable(target):
        return Event(target, conditions=(target,), by_profile=False)
    raise refusal(
        "{target} is not a category key, an event, a function or a condition from ask",
        "target",
        target=quote(target),
    )


def where(test: Test) -> Event:
    """The hands whose `Profile` passes the test. This is quick even for seven cards.

    >>> from pokercalc import FIVE_CARD, count_event
    >>> count_event(FIVE_CARD, where(lambda hand: hand.shape == (3, 2)))
    3744
    """
    if not callable(test):
        raise refusal("where needs a function of a hand's profile, not {test}", test=quote(test))
    return test if isinstance(test, Event) else Event(test, conditions=(test,))


def category(*keys: str | Category) -> Event:
    """The hands that **are** of one of these categories: they contain nothing better.

    >>> from pokercalc import FIVE_CARD, count_event
    >>> count_event(FIVE_CARD, category("flush"))
    5108
    """
    named, meant = _named(keys)
    return Event(lambda hand: hand.category in meant, named, categories=1)


def contains(*keys: str | Category) -> Event:
    """The hands that **contain** one of these categories, whatever else they contain.

    >>> from pokercalc import FIVE_CARD, count_event
    >>> count_event(FIVE_CARD, contains("flush"))
    5148
    """
    named, meant = _named(keys)
    return Event(lambda hand: not hand.contains.isdisjoint(meant), named)


def _named(given: tuple[str | Category, ...]) -> tuple[frozenset[str], frozenset[str]]:
    """The keys as they were written, and all that they might spell."""
    keys = tuple(one.key if isinstance(one, Category) else one for one in given)
    if not keys or not all(isinstance(key, str) for key in keys):
        raise refusal(
            'name one or more category keys, such as "flush", not {keys}', keys=quote(keys)
        )
    return frozenset(keys), frozenset(form for key in keys for form in spellings(key))
