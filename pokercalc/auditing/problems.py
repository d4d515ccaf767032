"""What is known of a counting problem, for those who would go wrong at it on purpose."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import product
from random import Random
from typing import Any, NamedTuple

from pokercalc.asking import Answer, ask
from pokercalc.asking.kinds import GROUPS, Kinds
from pokercalc.asking.targets import arguments_of
from pokercalc.auditing.comparing import Wanted
from pokercalc.errors import InputError, TooLargeError
from pokercalc.games import GameDeal, require_category
from pokercalc.games.categories import Category
from pokercalc.scoring import Profile
from pokercalc.wording import Exact

_MOST_VISITED = 200_000_000  # A guess is not worth the wait for a visit to more hands.
_HANDS_TRIED = 300


class Slip(NamedTuple):
    """The count that a slip `gives`. One that `is_remote` takes two, or is seldom made."""

    gives: Exact
    said: str
    is_remote: bool = False
    opening: str = ""
    """What the number is. That may give away the right one, as the rest does not."""


class Problem:
    """`correct` hands of the `total` are wanted. It may be a category's `key`, or an `answer`."""

    def __init__(self, deal: GameDeal, target: Any) -> None:
        self.deal, self.wanted = deal, Wanted(deal, target)
        self.correct, self.total = self.wanted.size, getattr(target, "total", deal.total)
        self._asked, target = target if isinstance(target, Answer) else None, self.wanted.target
        key = target.key if isinstance(target, Category) else target
        self.key = require_category(deal.game, key) if isinstance(key, str) else ""

    @cached_property
    def profiles(self) -> Mapping[Profile, int]:
        """Those of all hands, if the target has no more to it and they are soon found."""
        with suppress(TooLargeError):
            if self.wanted.event.by_profile and self.deal.total < _MOST_VISITED:
                return self.wanted.hands.profiles
        return {}

    @cached_property
    def answer(self) -> Answer | None:
        """The target as a question. A user's own function is recognised, if it is a simple one."""
        if self._asked or self.key:
            return self._asked
        deal, chance = self.deal, Random(0)
        drawn = (tuple(chance.sample(deal.rest, deal.draw)) for _try in range(_HANDS_TRIED))
        hands = [deal.known + tuple(sorted(cards, key=deal.deck.index)) for cards in drawn]
        for answer in self._equally_common():
            tried = [*hands, deal.deck.hand(deal.deck.bits(answer.example))]
            strays = self.wanted.strays(tried, map(deal.deck.bits, tried), len(tried))
            if [stray is None for stray in strays] == [*map(answer.holds, tried)]:
                return answer
        return None

    def _equally_common(self) -> Iterator[Answer]:
        deal, kinds, others = self.deal, Kinds(self.deal), set[object]()
        things = [*GROUPS, "different suits"]
        for amount, n, thing in product(("at least", "exactly"), range(1, deal.cards + 1), things):
            # Once the aces have failed to give the count, the kings need not be tried.
            cards = kinds.cards_of(*GROUPS[thing]) if thing in GROUPS else kinds.deck
            size = cards.bit_count(), (cards & deal.deck.bits(deal.rest)).bit_count()
            if (amount, n, size) not in others:
                with suppress(InputError):
                    answer = ask(f"{amount} {n} {thing}", **arguments_of(deal))
                    if answer.count == self.correct > 0:
                        yield answer
                    else:
                        others.add((amount, n, size))
