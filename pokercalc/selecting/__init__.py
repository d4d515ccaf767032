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
from pokercalc.formulas import TRUE
from pokercalc.games import Game, GameDeal, game_deal, require_category
from pokercalc.games.events import NOT_ONE_HAND, Event, Question, Target, Test, as_event
from pokercalc.hand_classes import Viewpoint
from pokercalc.running.progress import progress
from pokercalc.scoring import Profile
from pokercalc.scoring.designed import GIVEN_CARDS, GIVEN_PROFILE, failure
from pokercalc.selecting.sets import HandList, as_set, chosen, every_hand, these_hands
from pokercalc.validation import spellings
from pokercalc.wording import N_, _, labelled, quote, refusal, too_large

_BATCH = 500  # small enough that a batch is gone before the garbage collector looks at it

# A chapter asks about the same few decks again and again.
_kept_profiles = lru_cache(maxsize=64)(visit_profiles)


def subject_of(game: Any, target: Any, known: Cards, dead: Cards) -> tuple[GameDeal, Any]:
    """The deal and the target that a caller means. A question may stand in place of both."""
    if hasattr(game, "distribution") or hasattr(target, "distribution"):
        raise refusal(NOT_ONE_HAND, "question")
    if isinstance(game, Question):
        if target is not None:
            raise refusal("a question in place of the game is the target too: give no other")
        return game.subject(None, known, dead)
    if isinstance(target, Question):
        return target.subject(game, known, dead)
    deal = game_deal(game, known, dead)
    if isinstance(target, str) and " " in target and {*spellings(target)}.isdisjoint(game.keys):
        message = N_("{target} is no category of this game: for a question, write ask({target})")
        raise refusal(message, "target", target=quote(target))
    return deal, target


def count_event(
    game: Game | Question, event: Target | None = None, known: Cards = "", dead: Cards = ""
) -> int:
    """Count the hands in an event, among those that hold `known` and nothing `dead`.

    A plain function is given every hand in turn, as a tuple of cards with the known ones first.

    >>> from pokercalc import FIVE_CARD
    >>> def two_aces(hand):
    ...     return sum(card.rank == "A" for card in hand) >= 2
    >>> count_event(FIVE_CARD, two_aces, known="As")
    55320
    """
    deal, target = subject_of(game, event, known, dead)
    hands = DealtHands(deal, target)
    size = hands.size(target)
    hands.warn_of_slips(target, size)
    return size


class Members(NamedTuple):
    """The set of a deal's profiles, or else of its hands or its classes, that are in an event."""

    bits: int
    size: int
    by_profile: bool = False


class DealtHands:
    """The hands of a deal, to be put to some `targets`.

    It keeps what a designer's tests said, so must not outlive a call.
    """

    def __init__(self, deal: GameDeal, *targets: Target | None) -> None:
        self.deal, self._targets, self._asked = deal, targets, dict[int, Event]()

    @cached_property
    def profiles(self) -> Mapping[Profile, int]:
        """How many hands have each profile."""
        return visit_profiles(self.deal) if self.deal.game.designed else _kept_profiles(self.deal)

    def require_few(self) -> None:
        """Refuse more hands than can be given to a plain function."""
        deal = self.deal
        if deal.total > limits.HANDS_IN_PYTHON:
            raise too_large(
                "{total:,} hands are too many for a plain function (the limit is "
                "{most:,}): use ask(...), which visits no hand, a category key, "
                "where(...), a smaller deck or more known cards",
                total=deal.total,
                most=limits.HANDS_IN_PYTHON,
            )

    def __iter__(self) -> Iterator[Hand]:
        self.require_few()
        return map(self.deal.known.__add__, combinations(self.deal.rest, self.deal.draw))

    @cached_property
    def classes(self) -> dict[int, int]:
        """Where questions have too many hands to visit: one hand of each class, and its size."""
        events = [self.event(target) for target in self._targets if target is not None]
        formulas = [event.formula for event in events if event.formula]
        if self.deal.total <= limits.HANDS_VISITED or not formulas:
            return {}
        if any(event.is_opaque for event in events):
            self.require_few()
            return {}
        return Viewpoint(self.deal, formulas).sizes()

    @cached_property
    def _listed(self) -> HandList:
        if self.classes:
            return these_hands(self.classes, len(self.deal.deck))
        return every_hand(self.deal)

    def event(self, target: Target | None) -> Event:
        """The target, with its category keys held against the game. None is every hand."""
        if isinstance(target, Question):
            if id(target) not in self._asked:
                self._asked[id(target)] = target.event_in(self.deal)
            return self._asked[id(target)]
        if target is None and any(isinstance(other, Question) for other in self._targets):
            return Event(bool, by_profile=False, formula=TRUE)
        event = Event(bool) if target is None else as_event(target)
        for key in sorted(event.keys):
            require_category(self.deal.game, key)
        return event

    def members(self, target: Target | None) -> Members:
        event = self.event(target)
        if event.formula:
            bits = self._listed.fitting(event.formula)
            size = sum(chosen(self.classes.values(), bits)) if self.classes else bits.bit_count()
            return Members(bits, size)
        if event.count is not None and self.deal.total > limits.PROFILED_HANDS:
            raise too_large(
                "a category of so many cards is only counted from its table, so nothing can check "
                'it: see the question\'s count, or ask what a hand "contains"'
            )
        if event.by_profile:
            flags = passing(event.test, self.profiles, len(self.profiles))
            return Members(as_set(flags), sum(compress(self.profiles.values(), flags)), True)
        flags = passing(event.test, self, self.deal.total)
        return Members(as_set(flags), flags.count(1))

    def size(self, target: Target) -> int:
        """How many hands are in the target. A built-in category or a question visits none."""
        if isinstance(target, str) and not self.deal.game.designed:
            return count_categories(self.deal).get(require_category(self.deal.game, target), 0)
        event = self.event(target if isinstance(target, Question) else as_event(target))
        return self.members(event).size if event.count is None else event.count

    def warn_of_slips(self, target: Target, size: int) -> None:
        """Give any caution to the caller of a public function."""
        if caution := self.caution(target, size):
            warnings.warn(caution, stacklevel=3)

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
        flags = passing(test or (lambda thing: True), self.things, len(self.things))
        return Members(as_set(flags), flags.count(1))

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
