"""What every game has: a deck, a hand dealt from it, and runs of ranks."""

from abc import abstractmethod
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from functools import cached_property
from math import comb
from typing import Any, ClassVar, Self

from pokercalc.cards import JOKER, Card
from pokercalc.games.deck import DECK_NUMBERS, Deck, make_deck
from pokercalc.validation import whole_number
from pokercalc.wording import joined, quote, refusal


@dataclass(frozen=True)
class BaseGame:
    """The rules that poker and Douniu share."""

    _keywords: KW_ONLY
    cards: int = 5
    ranks: int = 13
    suits: int = 4
    decks: int = 1
    jokers: int = 0
    wild: str | None = None
    plays: int = field(default=5, init=False, repr=False)
    hole: int = field(default=0, init=False, repr=False)
    _keeps_lowest_ranks: ClassVar[bool] = False

    def __post_init__(self) -> None:
        for name, bounds in DECK_NUMBERS.items():
            self._set(name, whole_number(name, getattr(self, name), *bounds))

    def _set(self, name: str, value: object) -> None:
        """Put a rule in its usual form, while the game is being made."""
        object.__setattr__(self, name, value)

    def vary(self, **changes: Any) -> Self:
        """The same game with some rules changed.

        >>> from pokercalc import Poker
        >>> Poker().vary(ranks=7, suits=3).total
        20349
        """
        rules = [rule.name for rule in fields(self) if rule.init]
        for name in changes:
            if name not in rules:
                raise refusal(
                    "a rule of this game must be one of {rules}; not {name}",
                    name,
                    rules=joined(rules),
                    name=quote(name),
                )
        return replace(self, **changes)

    @cached_property
    def deck(self) -> Deck:
        """Every physical card, lowest rank first, then the jokers."""
        return make_deck(self.ranks, self.suits, self.decks, self.jokers, self._keeps_lowest_ranks)

    @cached_property
    def rank_order(self) -> str:
        """The deck's ranks, lowest first. Poker keeps the highest, and Douniu the lowest."""
        return self.deck.rank_order

    @cached_property
    def suit_order(self) -> str:
        """The deck's suits."""
        return self.deck.suit_order

    @property
    @abstractmethod
    def ladder(self) -> str: ...

    @cached_property
    def runs(self) -> tuple[str, ...]:
        """The ranks of each straight, lowest first."""
        return self.runs_of(self.plays)

    def runs_of(self, length: int) -> tuple[str, ...]:
        """Each run of so many ranks, lowest first. A run of them all is one, from either end.

        >>> from pokercalc import SUOHA
        >>> SUOHA.runs_of(5)
        ('A89TJ', '89TJQ', '9TJQK', 'TJQKA')
        """
        stretches = (self.ladder[low : low + length] for low in range(len(self.ladder)))
        return tuple({frozenset(run): run for run in stretches if len(set(run)) == length}.values())

    @property
    def own(self) -> int:
        """How many cards of a hand are the player's own. Any others are a board of five."""
        return self.hole or (2 if (self.cards, self.plays) == (7, 5) else self.cards)

    @property
    def total(self) -> int:
        """How many hands the deck can deal."""
        return comb(len(self.deck), self.cards) * comb(self.cards, self.hole)

    @cached_property
    def has_wilds(self) -> bool:
        """Whether any card of the deck is wild."""
        return any(map(self.is_wild, self.deck))

    def is_wild(self, card: Card) -> bool:
        """Whether the card may stand for any other."""
        return card.rank in (JOKER, self.wild)
