"""A category is a value. The built-in ones are declared here, and every engine reads them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from pokercalc import limits
from pokercalc.cards import value_of
from pokercalc.wording import quote, refusal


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
        is_name = isinstance(self.key, str) and re.fullmatch(r"\w[\w -]*", self.key)
        if not is_name or len(self.key) > limits.KEY_LETTERS:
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
                return all(a >= b for a, b in zip_longest(mine, theirs, fillvalue=0))
            case Line() as line, Line() as lesser:
                return all(getattr(line, trait) for trait, asked in vars(lesser).items() if asked)
        return other.test == Groups(())


def _is_small(game: Any, ranks: Sequence[str]) -> bool:
    each, total = set(ranks) <= set("A234"), sum(map(value_of, ranks)) <= 10
    return len(ranks) == 5 and {"each": each, "sum": total, "both": each and total}[game.small]


def _faces(ranks: Sequence[str], tens: bool = False) -> int:
    return sum(rank in ("TJQK" if tens else "JQK") for rank in ranks)


def _by_key(*categories: Category) -> dict[str, Category]:
    return {category.key: category for category in categories}


POKER_CATEGORIES = _by_key(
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
"""The categories that a poker game's ranking may name by key."""
SPECIAL_HANDS = _by_key(
    Category("five_small", _is_small),
    Category("five_faces", lambda game, ranks: _faces(ranks, game.tens_are_faces) == 5),
    Category("four_faces", lambda game, ranks: _faces(ranks) == 4 and "T" in ranks),
    Category("bomb", Groups((4,))),
    *(POKER_CATEGORIES[key] for key in ("straight_flush", "full_house", "flush", "straight")),
    POKER_CATEGORIES["three_of_a_kind"],
)
"""Douniu's special hands. A function is given the game and the ranks, less any joker worth ten."""
