"""A category is a value. The scorer and the enumerator read the built-in ones from here."""

import re
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from operator import ge
from typing import Any

from pokercalc.cards import value_of
from pokercalc.language import _, refusal
from pokercalc.validation import one_of, ordered_keys, spellings
from pokercalc.wording import labelled, quote

MOST_DESIGNED = 16


@dataclass(frozen=True)
class Groups:
    """The test for groups of equal ranks, largest first, each of a different rank."""

    sizes: tuple[int, ...]


@dataclass(frozen=True)
class Line:
    """The test that all the cards that play are of one suit, or in a run, or in the top run."""

    suited: bool = False
    run: bool = False
    top: bool = False


@dataclass(frozen=True)
class Category:
    """A kind of hand, to put in the `ranking` of a `Poker` game.

    `test` judges the cards that play. It is an event, which sees them as a hand of their own under
    the usual ranking, or a plain function, which is given them as a tuple, lowest first. It never
    sees a wild card, only what that might stand for. Equal cards differ in their `copy`, from 0 up.

    Two such hands compare rank by rank, largest group first and kickers last, or else by what
    `order` makes of the same tuple: the greater wins. Suits break no tie.

    >>> from pokercalc import Poker, score
    >>> blaze = Category("blaze", lambda cards: all(card.rank in "JQK" for card in cards))
    >>> print(score(Poker(cards=6, ranking=(blaze, "one_pair", "high_card")), "KsQhAd Js Jc Kd"))
    Blaze: K♠ K♦ J♠ J♣ Q♥
    """

    key: str
    test: Groups | Line | Callable[..., object] = field(hash=False, repr=False)
    order: Callable[..., Any] | None = field(default=None, hash=False, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.key, str) or not re.fullmatch(r"\w[\w -]{0,39}", self.key):
            raise refusal(
                'a key is a short name such as "three_pair", not {key}', key=quote(self.key)
            )
        if not callable(self.test) and not isinstance(self.test, Groups | Line):
            raise refusal(
                '"{key}" needs an event or a function, not {test}',
                key=self.key,
                test=quote(self.test),
            )
        if not callable(self.order) and self.order is not None:
            raise refusal(
                '"{key}" needs a function as its order, not {order}',
                key=self.key,
                order=quote(self.order),
            )

    def fits(self, plays: int) -> bool:
        """Whether so many cards have room for its groups."""
        return not isinstance(self.test, Groups) or sum(self.test.sizes) <= plays

    def implies(self, other: "Category") -> bool:
        """Whether it is plain from the declarations that every such hand contains the other."""
        match self.test, other.test:
            case Groups(mine), Groups(theirs):
                return all(map(ge, (*mine, *[0] * len(theirs)), theirs))
            case Line(suited, run, top), Line() as line:
                return suited >= line.suited and run >= line.run and top >= line.top
        return other.test == Groups(())


def read_ranking(given: object, plays: int) -> tuple[str | Category, ...]:
    """A ranking of keys and categories, each of which a hand might reach.

    >>> read_ranking(["葫芦", "high_card"], plays=4)
    Traceback (most recent call last):
    ValueError: "full_house" can never be reached: only 4 cards play
    """
    if not isinstance(given, list | tuple):
        raise refusal(
            "the ranking must be a list of categories or keys, not {given}", given=quote(given)
        )
    name = _("each category in the ranking")
    ranking = [one if isinstance(one, Category) else one_of(name, one, POKER) for one in given]
    ranked = [POKER[one] if isinstance(one, str) else one for one in ranking]
    keys = [category.key for category in ranked]
    ordered_keys(_("the ranking"), keys, keys)
    if POKER["high_card"] not in ranked:
        raise refusal('the ranking leaves out "high_card", which must take the other hands')
    if sum(callable(category.test) for category in ranked) > MOST_DESIGNED:
        raise refusal(
            "a ranking may have at most {most} categories of your own", most=MOST_DESIGNED
        )
    # Moving one category of the usual order to the top is a way to count all that contain it.
    usual = {key for key, category in POKER.items() if category.fits(plays)}
    reordered = usual - {"five_of_a_kind", "royal_flush"} <= set(keys) <= set(POKER)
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
        if not category.fits(plays) and not set(keys) >= set(POKER):  # A whole order is trimmed.
            raise refusal("{never}: only {plays} cards play", never=never, plays=plays)
        for above in filter(category.implies, [] if reordered else ranked[:place]):
            cause = _('every such hand contains "{key}", which ranks above it', key=above.key)
            warnings.warn(labelled(never, cause), stacklevel=4)
        for key in sorted(getattr(category.test, "keys", ())):
            one_of(_('a category named in the test of "{key}"', key=category.key), key, POKER)
    return tuple(ranking)


def _is_small(game: Any, ranks: Sequence[str]) -> bool:
    each, total = set(ranks) <= set("A234"), sum(map(value_of, ranks)) <= 10
    return len(ranks) == 5 and {"each": each, "sum": total, "both": each and total}[game.small]


def _faces(ranks: Sequence[str], tens: bool = False) -> int:
    return sum(rank in "JQK" + "T" * tens for rank in ranks)


def _by_key(*categories: Category) -> dict[str, Category]:
    return {category.key: category for category in categories}


POKER = _by_key(
    Category("five_of_a_kind", Groups((5,))),
    Category("royal_flush", Line(suited=True, run=True, top=True)),
    Category("straight_flush", Line(suited=True, run=True)),
    Category("four_of_a_kind", Groups((4,))),
    Category("full_house", Groups((3, 2))),
    Category("flush", Line(suited=True)),
    Category("straight", Line(run=True)),
    Category("three_of_a_kind", Groups((3,))),
    Category("two_pair", Groups((2, 2))),
    Category("one_pair", Groups((2,))),
    Category("high_card", Groups(())),
)
"""Poker's categories, in their usual order."""
DOUNIU = _by_key(
    Category("five_small", _is_small),
    Category("five_faces", lambda game, ranks: _faces(ranks, game.tens_are_faces) == 5),
    Category("four_faces", lambda game, ranks: _faces(ranks) == 4 and "T" in ranks),
    Category("bomb", Groups((4,))),
    *(POKER[key] for key in ("straight_flush", "full_house", "flush", "straight")),
    POKER["three_of_a_kind"],
)
"""Douniu's special hands. A function is given the game and the ranks; a ten-joker has none."""
