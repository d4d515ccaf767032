"""The rules of a poker game."""

import warnings
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

from pokercalc import limits
from pokercalc.cards import read_rank
from pokercalc.errors import about
from pokercalc.games.base import BaseGame
from pokercalc.games.categories import POKER_CATEGORIES, Category, Groups
from pokercalc.games.deck import MOST_IN_HAND
from pokercalc.games.events import as_event
from pokercalc.validation import one_of, ordered_keys, spellings, whole_number
from pokercalc.wording import _, labelled, quote, refusal, too_large

ACE_RULES = ("both", "high")
USUAL_RANKING = (
    *("five_of_a_kind", "royal_flush", "straight_flush", "four_of_a_kind", "full_house", "flush"),
    *("straight", "three_of_a_kind", "two_pair", "one_pair", "high_card"),
)
THREE_CARD_RANKING = (
    *("three_of_a_kind", "straight_flush", "flush", "straight", "one_pair", "high_card"),
)


@dataclass(frozen=True, kw_only=True)
class Poker(BaseGame):
    """A poker game: `cards` are dealt, and the best `plays` of them (2 to 7) make the hand.

    The deck keeps the highest `ranks` ranks. `jokers` and every card of the rank `wild` are wild.
    In a run the `ace` is `high`, or at `both` ends. `ranking` lists categories, best first, by key
    or as a `Category` of your own; a hand belongs to the first one that it contains. With `hole=4`
    the game is Omaha: exactly two of a hand's first four cards play, with three of the other five.

    >>> Poker(ranks=6).runs, Poker(ranks=6, plays=4, ace="high").runs
    (('A9TJQ', '9TJQK', 'TJQKA'), ('9TJQ', 'TJQK', 'JQKA'))
    """

    plays: int = 5
    hole: int = 0
    ace: str = "both"
    ranking: tuple[str | Category, ...] = USUAL_RANKING
    suits_matter: ClassVar[bool] = True
    """Whether a hand's suits can change its category."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._set("plays", one_of("plays", self.plays, range(2, 8)))
        self._set("cards", whole_number("cards", self.cards, self.plays, MOST_IN_HAND))
        self._set("hole", one_of("hole", self.hole, (0, 4)))
        if self.hole and (self.cards, self.plays) != (9, 5):
            raise refusal("an Omaha hand has 9 cards, 4 in the hole, and 5 of them play", "cards")
        self._set("ace", one_of("ace", self.ace, ACE_RULES, _("the ace")))
        if self.cards > (n := self.ranks * self.suits * self.decks + self.jokers):
            raise refusal(
                "a deck of {n} cards cannot deal a hand of {cards}", "cards", n=n, cards=self.cards
            )
        with about("wild"):
            self._set("wild", None if self.wild is None else read_rank(self.wild))
            if self.wild and self.wild not in self.rank_order:
                raise refusal("the wild rank {wild} is not in this deck", wild=quote(self.wild))
        with about("ranking"):
            self._set("ranking", _read_ranking(self.ranking, self.plays))

    def vary(self, **changes: Any) -> Self:
        """The same game with some rules changed."""
        three_card = (self.cards, self.ranking) == (3, THREE_CARD_RANKING)
        if three_card and changes.get("cards", 3) != 3 and not {"plays", "ranking"} & set(changes):
            raise refusal(
                "a three-card hand has 3 cards, not {n}", "cards", n=quote(changes["cards"])
            )
        return super().vary(**changes)

    @property
    def ladder(self) -> str:
        """The ranks in the order that runs follow. The ace may be at both ends."""
        return "A" + self.rank_order if self.ace == "both" else self.rank_order

    @cached_property
    def keys(self) -> tuple[str, ...]:
        """The key of everything in the ranking."""
        return tuple(entry if isinstance(entry, str) else entry.key for entry in self.ranking)

    @cached_property
    def ranked(self) -> tuple[Category, ...]:
        """The ranking, without what takes too many cards, or five of a kind if there is none."""
        ranked = map(_as_category, self.ranking)
        lacking = None if self.has_wilds or self.suits * self.decks > 4 else Groups((5,))
        return tuple(one for one in ranked if one.fits(self.plays) and one.test != lacking)

    @cached_property
    def categories(self) -> tuple[str, ...]:
        """The key of each category that a table lists, best first."""
        return tuple(category.key for category in self.ranked)

    @cached_property
    def designed(self) -> tuple[Category, ...]:
        """The categories whose tests are events or functions."""
        return tuple(category for category in self.ranked if callable(category.test))


def _as_category(entry: str | Category) -> Category:
    return POKER_CATEGORIES[entry] if isinstance(entry, str) else entry


def _read_ranking(given: object, plays: int) -> tuple[str | Category, ...]:
    """A ranking of keys and categories, each of which a hand might reach."""
    if not isinstance(given, list | tuple):
        raise refusal(
            "the ranking must be a list of categories or keys, not {given}", given=quote(given)
        )
    each = _("each category in the ranking")
    ranking = tuple(
        one if isinstance(one, Category) else one_of("ranking", one, POKER_CATEGORIES, each)
        for one in given
    )
    ranked = [_as_category(entry) for entry in ranking]
    keys = [category.key for category in ranked]
    ordered_keys("ranking", keys, keys, _("the ranking"))
    if POKER_CATEGORIES["high_card"] not in ranked:
        raise refusal('the ranking leaves out "high_card", which must take the other hands')
    if sum(callable(category.test) for category in ranked) > limits.OWN_CATEGORIES:
        raise too_large(
            "a ranking may have at most {most} categories of your own", most=limits.OWN_CATEGORIES
        )
    # Moving one category of the usual order to the top is a way to count all that contain it.
    usual = {key for key in USUAL_RANKING if POKER_CATEGORIES[key].fits(plays)}
    reordered = usual - {"five_of_a_kind", "royal_flush"} <= set(keys) <= set(USUAL_RANKING)
    for place, category in enumerate(ranked):
        for other in set(spellings(category.key)[1:]).intersection(keys):
            raise refusal(
                '"{key}" and "{other}" are two names for one key', key=category.key, other=other
            )
        never = _('"{key}" can never be reached', key=category.key)
        if callable(category.test) and "high_card" in keys[:place]:
            raise refusal(
                '{never}: every hand contains "high_card", which ranks above it', never=never
            )
        if not category.fits(plays) and not set(keys) >= set(USUAL_RANKING):  # That is trimmed.
            raise refusal("{never}: only {plays} cards play", never=never, plays=plays)
        for above in filter(category.implies, [] if reordered else ranked[:place]):
            cause = _('every such hand contains "{key}", which ranks above it', key=above.key)
            warnings.warn(labelled(never, cause), stacklevel=4)
        for key in sorted(as_event(category.test).keys) if callable(category.test) else ():
            named = _('a category named in the test of "{key}"', key=category.key)
            one_of("ranking", key, POKER_CATEGORIES, named)
    return ranking
