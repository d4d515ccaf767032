"""Sets of hands: a category, a condition on profiles, or any Python function of the cards."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, compress, islice
from typing import Any, NamedTuple, cast

from pokercalc.cards import Card
from pokercalc.categories import Category
from pokercalc.counting import count
from pokercalc.dealing import Deal, deal
from pokercalc.enumeration import profiles
from pokercalc.games import Game, require_category
from pokercalc.language import _, refusal
from pokercalc.progress import progress
from pokercalc.scoring.profile import CARDS, PROFILE, Profile, failure
from pokercalc.slips import VERDICTS, diagnose, plain_errors
from pokercalc.spelling import Cards
from pokercalc.validation import spellings
from pokercalc.wording import labelled, quote

MOST_HANDS_IN_PYTHON = 25_000_000
_BATCH = 500  # small enough that a batch is gone before the garbage collector looks at it

Hand = tuple[Card, ...]


@dataclass(frozen=True, eq=False)
class Event:
    """A set of hands that their profiles can tell apart. Combine events with `&`, `|` and `~`."""

    test: Callable[[Profile], object]
    keys: frozenset[str] = frozenset()
    """The category keys that it names, to be held against the game."""
    conditions: tuple[Callable[[Profile], object], ...] = ()
    """The user's own functions in it, each of which may hold a slip."""
    categories: int = 0
    """How many times it asks what a hand is."""

    def __call__(self, profile: Profile) -> bool:
        return bool(self.test(profile))

    @plain_errors()
    def _with(self, other: object, test: Callable[[Profile], object]) -> Event:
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

    @plain_errors()
    def __bool__(self) -> bool:
        raise refusal("combine events with &, | and ~, not with and, or and not")


Target = str | Category | Event | Callable[[Hand], object]
"""A category or its key, an event, or a plain function of each hand as a tuple of cards."""


@plain_errors()
def where(test: Callable[[Profile], object]) -> Event:
    """The hands whose `Profile` passes the test. This is quick even for seven cards.

    >>> from pokercalc import FIVE_CARD
    >>> count_event(FIVE_CARD, where(lambda hand: hand.shape == (3, 2)))
    3744
    """
    if not callable(test):
        raise refusal("where needs a function of a hand's profile, not {test}", test=quote(test))
    return test if isinstance(test, Event) else Event(test, conditions=(test,))


@plain_errors()
def category(*keys: str | Category) -> Event:
    """The hands that **are** of one of these categories: they contain nothing better.

    >>> from pokercalc import FIVE_CARD
    >>> count_event(FIVE_CARD, category("flush"))
    5108
    """
    named, meant = _named(keys)
    return Event(lambda hand: hand.category in meant, named, categories=1)


@plain_errors()
def contains(*keys: str | Category) -> Event:
    """The hands that **contain** one of these categories, whatever else they contain.

    >>> from pokercalc import FIVE_CARD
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


@plain_errors()
def count_event(game: Game, event: Target, known: Cards = "", dead: Cards = "") -> int:
    """Count the hands in an event, among those that hold `known` and nothing `dead`.

    A plain function is given every hand in turn, as a tuple of cards with the known ones first.

    >>> from pokercalc import FIVE_CARD
    >>> def two_aces(hand):
    ...     return sum(card.rank == "A" for card in hand) >= 2
    >>> count_event(FIVE_CARD, two_aces, known="As")
    55320
    """
    question = deal(game, known, dead)
    resolve(game, event)
    if isinstance(event, str) and not game.designed:
        return count(game, question.known, question.dead).get(event, 0)
    size = members(question, event).size
    if warning := doubt(question, event, size):
        warnings.warn(warning, stacklevel=3)
    return size


def doubt(question: Deal, target: Target, size: int) -> str:
    """Why a target that has `size` hands may not be what its writer meant; or nothing.

    >>> from pokercalc import SUOHA
    >>> doubt(deal(SUOHA), where(lambda hand: "10" in hand.ranks), 0)
    'the condition is true of no hand: a ten has the rank "T", not "10"'
    """
    event = resolve(question.game, target)
    whole = {0: {False}, question.total: {True}}.get(size, {False, True})
    if not isinstance(event, Event):
        return diagnose(event, question.game, whole, next(each_hand(question)))
    for test in event.conditions:
        kinds, answers = tally(question), set()
        with suppress(Exception):  # It may rely on another condition to keep some hands from it.
            for kind in kinds:
                answers.add(bool(test(kind)))
                if len(answers) == 2:
                    break
            if found := diagnose(test, question.game, answers, kind):
                return found
    if len(whole) == 1 and max(len(event.conditions), event.categories) > 1:
        return labelled(
            _(VERDICTS[size > 0]), _("& means both, | means either, and a hand has one category")
        )
    return ""


def resolve(game: Game, target: Target) -> Event | Callable[[Hand], object]:
    """A target as an event or a plain function, with its category keys held against the game.

    >>> from pokercalc import FIVE_CARD
    >>> resolve(FIVE_CARD, "flush").keys
    frozenset({'flush'})
    """
    event = category(target) if isinstance(target, str | Category) else target
    if isinstance(event, Event):
        for key in sorted(event.keys):
            require_category(game, key)
    elif not callable(event):
        raise refusal(
            "{target} is not a category key, an event or a function", target=quote(target)
        )
    return event


class Members(NamedTuple):
    """A byte for each profile of a deal, or else each hand, that is 1 if it is in a set."""

    mask: bytes
    size: int
    by_profile: bool


def members(question: Deal, target: Target | None) -> Members:
    """Which of a deal's hands are in the target, and how many. With no target, all are.

    >>> from pokercalc import FIVE_CARD
    >>> found = members(deal(FIVE_CARD, "As Ks Qs Js"), lambda hand: hand[4].rank == "2")
    >>> list(found.mask[:6]), found.size
    ([1, 1, 1, 1, 0, 0], 4)
    """
    event = Event(bool) if target is None else resolve(question.game, target)
    if isinstance(event, Event):
        kinds = tally(question)
        mask = passing(event.test, kinds, len(kinds))
        return Members(mask, sum(compress(kinds.values(), mask)), by_profile=True)
    mask = passing(event, each_hand(question), question.total)
    return Members(mask, mask.count(1), by_profile=False)


def tally(question: Deal) -> Mapping[Profile, int]:
    """The hands of each profile.

    A chapter asks about the same few decks again and again, so their tallies are kept. But a user's
    test may say something else next time: what it said goes with the `Deal`, which one call made.

    >>> from pokercalc import THREE_CARD
    >>> sum(tally(deal(THREE_CARD)).values())
    22100
    """
    if not question.game.designed:
        return _kept_tally(question)
    if "tally" not in vars(question):
        vars(question)["tally"] = profiles(question.game, question.known, question.dead)
    return cast(Mapping[Profile, int], vars(question)["tally"])


@lru_cache(maxsize=64)
def _kept_tally(question: Deal) -> Mapping[Profile, int]:
    return profiles(question.game, question.known, question.dead)


def each_hand(question: Deal) -> Iterator[Hand]:
    """Every hand of a deal, in the order of `itertools.combinations`.

    >>> from pokercalc import FIVE_CARD
    >>> next(each_hand(deal(FIVE_CARD, known="As Ks")))
    (As, Ks, 2s, 2h, 2c)
    """
    if question.total > MOST_HANDS_IN_PYTHON:
        raise refusal(
            "{total:,} hands are too many for a plain function (the limit is "
            "{most:,}): use ask(...), which visits no hand, a category key, "
            "where(...), a smaller deck or more known cards",
            total=question.total,
            most=MOST_HANDS_IN_PYTHON,
        )
    return map(question.known.__add__, combinations(question.rest, question.draw))


def passing(test: Callable[[Any], object], things: Iterable[Any], total: int) -> bytes:
    """A byte for each thing, 1 if it passes a user's test. If the test fails on one, say on which.

    >>> passing(lambda n: 6 % n == 0, [3, 0], 2)  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    ValueError: the event raised ZeroDivisionError (...) on 0
    """
    stream, batches = iter(things), []
    with progress(_("Testing hands"), total) as report:
        while batch := list(islice(stream, _BATCH)):
            answers = []
            try:
                for thing in batch:
                    answers.append(test(thing))
                batches.append(bytes(map(bool, answers)))
            except Exception as error:
                cards = type(thing) is tuple and all(isinstance(card, Card) for card in thing)
                note = PROFILE if isinstance(thing, Profile) else CARDS if cards else ""
                raise ValueError(failure(_("the event"), error, thing, note)) from error
            if isinstance(answers[0], Iterator):
                raise refusal("the event gave a generator, not true or false: add any() or all()")
            report(len(batches) * _BATCH)
    return b"".join(batches)
