"""Which things are in an event, and how many: the hands of a deal, or the things of a listing."""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import combinations, compress, islice
from typing import Any, NamedTuple

from pokercalc import limits
from pokercalc.cards import Cards, Hand
from pokercalc.counting import count_categories
from pokercalc.enumeration import visit_profiles
from pokercalc.games import Game, GameDeal, game_deal, require_category
from pokercalc.games.events import Event, Target, Test, as_event
from pokercalc.running.progress import progress
from pokercalc.scoring import Profile
from pokercalc.scoring.designed import GIVEN_CARDS, GIVEN_PROFILE, failure
from pokercalc.wording import _, labelled, quote, refusal, too_large

_BATCH = 500  # small enough that a batch is gone before the garbage collector looks at it

# A chapter asks about the same few decks again and again.
_kept_profiles = lru_cache(maxsize=64)(visit_profiles)


def count_event(game: Game, event: Target, known: Cards = "", dead: Cards = "") -> int:
    """Count the hands in an event, among those that hold `known` and nothing `dead`.

    A plain function is given every hand in turn, as a tuple of cards with the known ones first.

    >>> from pokercalc import FIVE_CARD
    >>> def two_aces(hand):
    ...     return sum(card.rank == "A" for card in hand) >= 2
    >>> count_event(FIVE_CARD, two_aces, known="As")
    55320
    """
    hands = DealtHands(game_deal(game, known, dead))
    size = hands.size(event)
    if caution := hands.caution(event, size):
        warnings.warn(caution, stacklevel=2)
    return size


class Members(NamedTuple):
    """A byte for each profile of a deal, or else each thing, that is 1 if it is in an event."""

    mask: bytes
    size: int
    by_profile: bool = False


class DealtHands:
    """The hands of a deal. It keeps what a designer's tests said, so must not outlive a call."""

    def __init__(self, deal: GameDeal) -> None:
        self.deal = deal

    @cached_property
    def profiles(self) -> Mapping[Profile, int]:
        """How many hands have each profile."""
        return visit_profiles(self.deal) if self.deal.game.designed else _kept_profiles(self.deal)

    def __iter__(self) -> Iterator[Hand]:
        deal = self.deal
        if deal.total > limits.HANDS_IN_PYTHON:
            raise too_large(
                "{total:,} hands are too many for a plain function (the limit is "
                "{most:,}): use ask(...), which visits no hand, a category key, "
                "where(...), a smaller deck or more known cards",
                total=deal.total,
                most=limits.HANDS_IN_PYTHON,
            )
        return map(deal.known.__add__, combinations(deal.rest, deal.draw))

    def event(self, target: Target | None) -> Event:
        """The target, with its category keys held against the game. None is every hand."""
        event = Event(bool) if target is None else as_event(target)
        for key in sorted(event.keys):
            require_category(self.deal.game, key)
        return event

    def members(self, target: Target | None) -> Members:
        event = self.event(target)
        if event.by_profile:
            mask = passing(event.test, self.profiles, len(self.profiles))
            return Members(mask, sum(compress(self.profiles.values(), mask)), by_profile=True)
        mask = passing(event.test, self, self.deal.total)
        return Members(mask, mask.count(1))

    def size(self, target: Target) -> int:
        """How many hands are in the target. A built-in category is counted, and not visited."""
        if isinstance(target, str) and not self.deal.game.designed:
            return count_categories(self.deal).get(require_category(self.deal.game, target), 0)
        return self.members(as_event(target)).size

    def caution(self, target: Target | None, size: int) -> str:
        """Why a target that has `size` hands may not be what its writer meant; or nothing."""
        event, is_uniform = self.event(target), size in (0, self.deal.total)
        if not (event.by_profile or is_uniform):  # A lone function, which tells some hands apart.
            return ""
        for test in event.conditions:
            # A condition may raise where it relies on another to keep some hands from it.
            with suppress(Exception):
                hands = iter(self.profiles if event.by_profile else self)
                answer = test(next(hands))
                varies = event.by_profile and any(bool(test(one)) != bool(answer) for one in hands)
                if not (varies or _is_always_true(test)):
                    return _surprise(answer, GIVEN_PROFILE if event.by_profile else GIVEN_CARDS)
        if is_uniform and max(len(event.conditions), event.categories) > 1:
            note = _("& means both, | means either, and a hand has one category")
            return labelled(_verdict(size), note)
        return ""


class Listing(NamedTuple):
    """Things that are not the hands of a game."""

    things: Sequence[Any]

    def members(self, test: Test | None) -> Members:
        mask = passing(test or (lambda thing: True), self.things, len(self.things))
        return Members(mask, mask.count(1))

    def caution(self, test: Test | None, size: int) -> str:
        return "" if size else _("the condition is true of nothing listed")


def _is_always_true(test: Test) -> bool:
    """Whether it does not even look at the hand, as `lambda hand: True`, which is no slip."""
    with suppress(Exception):
        return test(None) is True
    return False


def _verdict(answer: object) -> str:
    return _(
        "the condition is true of every hand" if answer else "the condition is true of no hand"
    )


def _surprise(answer: object, note: str) -> str:
    verdict = _verdict(answer)
    if answer not in (True, False):
        return labelled(verdict, _("it gives {answer}, not True or False", answer=quote(answer)))
    return _("{verdict}. If that is a surprise: {note}", verdict=verdict, note=_(note))


def passing(test: Test, things: Iterable[Any], total: int) -> bytes:
    """A byte for each thing, 1 if it passes a user's test. If the test raises, say on which."""
    stream, batches = iter(things), []
    with progress(_("Testing hands"), total) as report:
        while batch := list(islice(stream, _BATCH)):
            answers = []
            try:
                for thing in batch:
                    answers.append(test(thing))
                batches.append(bytes(map(bool, answers)))
            except Exception as error:
                raise failure(_("the event"), error, thing) from error
            if isinstance(answers[0], Iterator):
                raise refusal("the event gave a generator, not true or false: add any() or all()")
            report(len(batches) * _BATCH)
    return b"".join(batches)
