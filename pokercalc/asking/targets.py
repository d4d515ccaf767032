"""A question about one hand, as the target of a check, an audit or a hint."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from pokercalc.asking.dealing import Dealing
from pokercalc.cards import JOKER, Cards, Hand, read_cards
from pokercalc.formulas import Formula, cut
from pokercalc.games import Game, GameDeal, Poker, game_deal
from pokercalc.games.base import BaseGame
from pokercalc.games.deck import MOST_IN_HAND, Deal, Deck
from pokercalc.games.events import NOT_ONE_HAND, Event, Question, category
from pokercalc.games.poker import THREE_CARD_RANKING
from pokercalc.hand_classes import FEW_HEAPS
from pokercalc.wording import N_, _, refusal

_USUAL_DECK = Poker().deck
_ANOTHER_DEAL = N_(
    "the question was asked of {other}: make them agree, "
    "or give the question in place of the game, to use its own deal"
)


class _AnyDraw(Poker):
    """A hand of a size that has no categories."""

    def __post_init__(self) -> None:
        BaseGame.__post_init__(self)


def deck_rules(deck: Deck) -> dict[str, Any]:
    """The four numbers that make a deck."""
    sizes = {"ranks": len(deck.rank_order), "suits": len(deck.suit_order)}
    return sizes | {"decks": deck.supply[str(deck[0])], "jokers": deck.supply[JOKER]}


def arguments_of(deal: Deal, **changes: Any) -> dict[str, Any]:
    """What tells `ask` of a deal, or of one with some changes."""
    piles = {"cards": deal.cards, "known": deal.known, "dead": deal.dead}
    return piles | deck_rules(deal.deck) | changes


@dataclass(frozen=True, repr=False)
class Asked(Question):
    """`count` deals fit the `formula`. Or it is just a category, by its `key`, of some `rules`.

    `again` asks it of another deal, given the arguments of `ask`. A case of a working cannot be.
    """

    reading: str
    count: int
    dealing: Dealing
    parts: Sequence[int]
    formula: Formula | None = None
    key: str = field(default="", kw_only=True)
    rules: Game | None = field(default=None, kw_only=True)
    again: Callable[..., Any] | None = field(default=None, kw_only=True, compare=False)

    def _fits(self, cards: Hand) -> bool:
        return bool(self.formula and self.dealing.settle(self.formula, cards)[1])

    def holds(self, hand: Cards) -> bool:
        """Whether a whole deal, known cards included, is one of those counted."""
        deal, cards = self.dealing.deal, read_cards(hand)
        deal.deck.require([*set(cards)] if self.dealing.replace else cards)
        if len(cards) != (size := deal.cards):
            raise refusal("a hand has {cards} cards, not {n}", "hand", cards=size, n=len(cards))
        known, held = Counter(map(str, deal.known)), Counter(map(str, cards))
        live = known + Counter(map(str, deal.rest))
        is_live = set(held) <= set(live) if self.dealing.replace else held <= live
        return known <= held and is_live and self._fits(cards)

    __call__ = holds

    def require_one_hand(self) -> None:
        if not self.dealing.is_one_hand(self.parts):
            raise refusal(NOT_ONE_HAND, "question")

    @property
    def game(self) -> Game:
        """The game whose deck and categories it speaks of."""
        cards, rules = self.dealing.deal.cards, deck_rules(self.dealing.deal.deck)
        if self.rules:
            return self.rules
        if cards == 3:
            return Poker(cards=3, plays=3, ranking=THREE_CARD_RANKING, **rules)
        if 5 <= cards <= MOST_IN_HAND:
            return Poker(cards=cards, **rules)
        return _AnyDraw(cards=cards, plays=min(cards, 5), ranking=("high_card",), **rules)

    def subject(self, game: Any, known: Cards, dead: Cards) -> tuple[GameDeal, "Asked"]:
        """A question that names no deck, or no cards, takes those of the caller."""
        self.require_one_hand()
        own, piles = self.dealing.deal, []
        for its, given in (own.known, read_cards(known)), (own.dead, read_cards(dead)):
            if its and given and Counter(map(str, its)) != Counter(map(str, given)):
                raise refusal(_ANOTHER_DEAL, "target", other=_("other known or dead cards"))
            piles.append(given or its)
        deal = game_deal(self.game if game is None else game, *piles)
        if own.cards != deal.cards:
            other = _("{n} cards, and the game deals {cards}", n=own.cards, cards=deal.cards)
            raise refusal(_ANOTHER_DEAL, "target", other=other)
        if set(own.deck) not in (set(deal.deck), set(_USUAL_DECK)):
            raise refusal(_ANOTHER_DEAL, "target", other=_("another deck"))
        return deal, self._asked_of(deal)

    def _asked_of(self, deal: GameDeal) -> "Asked":
        def cards(asked: Deal) -> object:
            return asked.cards, set(asked.known), set(asked.rest)

        self.require_one_hand()
        asked = self
        if cards(self.dealing.deal) != cards(deal) and self.again:
            asked = self.again(**arguments_of(deal))
        if cards(asked.dealing.deal) != cards(deal):
            other = _("poker's deck, with the highest ranks" if self.again else "another deck")
            raise refusal(_ANOTHER_DEAL, "target", other=other)
        if not asked.formula and asked.game != deal.game:
            raise refusal(_ANOTHER_DEAL, "target", other=_("another game"))
        return asked

    def key_in(self, deal: GameDeal) -> str:
        return self.key if self.game == deal.game and self.key in deal.game.keys else ""

    def event_in(self, deal: GameDeal) -> Event:
        asked = self._asked_of(deal)
        formula, deck = asked.formula, asked.dealing.deal.deck
        is_fine = not formula or len(cut(asked.dealing.deck, formula.sets())) > FEW_HEAPS
        if not formula or (is_fine and asked.key_in(deal)):  # The enumerator knows its categories.
            return Event(category(asked.key).test, count=asked.count)
        if deck != deal.deck:  # Douniu's deck begins with the aces.
            formula = formula.recounted(lambda cards: deal.deck.bits(deck.hand(cards)))
        return Event(asked, by_profile=False, formula=formula, count=asked.count)
