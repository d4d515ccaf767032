"""The rules of a game of Douniu."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, Self

from pokercalc.cards import JOKER, Card
from pokercalc.games.base import BaseGame
from pokercalc.games.categories import SPECIAL_HANDS, Category
from pokercalc.validation import exact_number, one_of, ordered_keys
from pokercalc.wording import _, quote, refusal

POINTS = ("no_niu", *(f"niu_{points}" for points in range(1, 10)), "niu_niu")
"""Douniu's point hands, indexed by their points."""
SPECIALS = tuple(SPECIAL_HANDS)
TIES = ("push", "banker", "high-card", "by-rank", "dou-dizhu")
BY_HIGH_CARD = ("high-card", "by-rank")
"""The tie rules that end with the highest rank, and then with its best suit."""
JOKER_VALUES = ("ten", "wild")
SMALL_RULES = ("both", "sum", "each")
MULTIPLIERS = dict.fromkeys(POINTS, 1) | {
    **{"niu_8": 2, "niu_9": 2, "niu_niu": 3},
    **{"straight": 5, "flush": 5, "straight_flush": 10, "bomb": 10},
}


@dataclass(frozen=True, kw_only=True)
class Douniu(BaseGame):
    """A game of Douniu. The deck keeps the lowest `ranks` ranks.

    Its other fields are the house rules: `specials` are the hands that beat niu niu, best first,
    and `multipliers` are what a winning hand of each category is paid. `vary` adds to those.

    >>> game = Douniu().vary(specials=["five_faces", "bomb"], multipliers={"five_faces": 5})
    >>> game.categories[:4]
    ('five_faces', 'bomb', 'niu_niu', 'niu_9')
    """

    specials: tuple[str, ...] = ("bomb", "straight_flush", "flush", "straight")
    ace_high: bool = False
    triple_niu: bool = False
    tens_are_faces: bool = False
    small: str = "both"
    multipliers: Mapping[str, int | Fraction] = field(default_factory=MULTIPLIERS.copy, hash=False)
    ties: str = "push"
    commission: int | Fraction = 0
    joker_value: str | None = None
    designed: ClassVar[tuple[Category, ...]] = ()
    _keeps_lowest_ranks: ClassVar[bool] = True

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.wild is not None:
            raise refusal("Douniu has no wild rank: only its jokers can be wild", "wild")
        if self.joker_value is not None:
            self._set("joker_value", one_of("joker_value", self.joker_value, JOKER_VALUES))
        elif self.jokers:
            raise refusal(
                "a Douniu joker needs a joker_value (--joker-value): ten or wild", "joker_value"
            )
        if self.cards != 5:
            raise refusal(
                "a Douniu hand has 5 cards, split 3 + 2, not {cards}",
                "cards",
                cards=quote(self.cards),
            )
        self._set("cards", 5)
        called = _("the order of special hands")
        self._set("specials", ordered_keys("specials", self.specials, SPECIALS, called))
        for switch in ("ace_high", "triple_niu", "tens_are_faces"):
            self._set(switch, one_of(switch, getattr(self, switch), (False, True)))
        self._set("small", one_of("small", self.small, SMALL_RULES, _("the rule for five small")))
        self._set("ties", one_of("ties", self.ties, TIES, _("the tie rule")))
        self._set("commission", exact_number("commission", self.commission, _("the commission"), 1))
        self._set("multipliers", _Multipliers(self.multipliers))
        for key in self.categories:
            if key not in self.multipliers:
                raise refusal(
                    '"{key}" has no multiplier: give it one in multipliers, or by --pay',
                    "multipliers",
                    key=key,
                )

    def vary(self, **changes: Any) -> Self:
        """The same game with some rules changed. Multipliers that are not named stay."""
        if "multipliers" in changes:
            changes["multipliers"] = {**self.multipliers, **_Multipliers(changes["multipliers"])}
        return super().vary(**changes)

    @property
    def ladder(self) -> str:
        """The ranks in the order that runs follow. The ace may be at both ends."""
        return self.rank_order + "A" if self.ace_high else self.rank_order

    @cached_property
    def categories(self) -> tuple[str, ...]:
        """Every category, best first."""
        return (*self.specials, *reversed(POINTS))

    @property
    def keys(self) -> tuple[str, ...]:
        """The same as `categories`, since Douniu leaves none out of a table."""
        return self.categories

    @cached_property
    def ranked(self) -> tuple[Category, ...]:
        """The special hands, best first."""
        return tuple(SPECIAL_HANDS[key] for key in self.specials)

    def is_wild(self, card: Card) -> bool:
        """Whether the card may stand for any other."""
        return card.rank == JOKER and self.joker_value == "wild"

    @property
    def suits_matter(self) -> bool:
        """Whether a hand's suits can change its category."""
        return "flush" in self.specials or "straight_flush" in self.specials


class _Multipliers(Mapping[str, Fraction]):
    """Checked multipliers that cannot be edited, so that a preset stays what it is."""

    def __init__(self, given: object) -> None:
        if not isinstance(given, Mapping):
            raise refusal(
                "multipliers must map categories to numbers, not {given}",
                "multipliers",
                given=quote(given),
            )
        keys = ordered_keys("multipliers", list(given), POINTS + SPECIALS, _("the multipliers"))
        self._paid = {
            key: exact_number("multipliers", times, _('the multiplier of "{key}"', key=key))
            for key, times in zip(keys, given.values(), strict=True)
        }

    def __getitem__(self, key: str) -> Fraction:
        return self._paid[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._paid)

    def __len__(self) -> int:
        return len(self._paid)

    def __repr__(self) -> str:
        return "{" + ", ".join(f"{key!r}: {paid}" for key, paid in self.items()) + "}"
