"""A category alone: the section that derives it, and its count where no formula will serve."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from pokercalc.asking.answers import Answer
from pokercalc.asking.dealing import Dealing
from pokercalc.asking.formulas import FALSE
from pokercalc.asking.meanings import Meaning
from pokercalc.asking.working import WorkedCase, Working
from pokercalc.cards import JOKER, Cards, Hand
from pokercalc.counting import count_categories
from pokercalc.games import Douniu, Game, Poker, game_deal
from pokercalc.games.categories import POKER_CATEGORIES
from pokercalc.wording import _, refusal

_SECTIONS = {
    "five_of_a_kind": "wild-cards.ipynb#Five-of-a-kind",
    "douniu no_niu": "douniu-no-niu.ipynb#What-is-left",
    "douniu niu_niu": "douniu-points.ipynb#Niu-niu",
    "douniu straight": "douniu-article.ipynb#The-straight",
    "douniu flush": "douniu-article.ipynb#The-flush",
    "douniu straight_flush": "douniu-article.ipynb#The-straight-flush",
    "douniu bomb": "douniu-article.ipynb#The-bomb",
    "douniu five_small": "douniu-rules.ipynb#Five-small",
    **dict.fromkeys(["douniu five_faces", "douniu four_faces"], "douniu-rules.ipynb#Five-faces"),
    **dict.fromkeys(
        ["douniu full_house", "douniu three_of_a_kind"],
        "douniu-rules.ipynb#Full-house-and-three-of-a-kind",
    ),
    **{f"douniu niu_{n}": "douniu-points.ipynb#Niu-1-to-niu-9" for n in range(1, 10)},
}


def section_of(key: str, dealing: Dealing) -> str:
    if key in _SECTIONS or key not in POKER_CATEGORIES:
        return _SECTIONS.get(key, "")
    chapter = "five-card"
    if dealing.deal.cards == 7:
        chapter = "holdem-missing" if key in ("straight", "one_pair", "high_card") else "holdem"
    return f"{chapter}.ipynb#{key.capitalize().replace('_', '-')}"


@dataclass(frozen=True, repr=False)
class _Tabled(Answer):
    game: Game = Poker()
    key: str = ""

    def _count(self, known: Cards, dead: Cards) -> int:
        return count_categories(game_deal(self.game, known, dead)).get(self.key, 0)

    @cached_property
    def count(self) -> int:
        return self._count(self.dealing.deal.known, self.dealing.deal.dead)

    @cached_property
    def _working(self) -> Working:
        working = Working([], self.dealing, self.parts)
        working.reasons = [
            _("The cases are too many for a page, so this count is from the game's table.")
        ]
        working.cases = [WorkedCase(1, self.reading, self.count)] if self.count else []
        return working

    @cached_property
    def example(self) -> Hand:
        deal = self.dealing.deal
        hand, dead = deal.known, deal.dead
        for card in Random(0).sample(deal.rest, len(deal.rest)) if self.count else ():
            if len(hand) < deal.cards and self._count((*hand, card), dead):
                hand += (card,)
        return hand if self.count else ()

    def holds(self, hand: Cards) -> bool:
        return bool(self._count(hand, self.dealing.deal.dead))


def from_table(text: str, meaning: Meaning, dealing: Dealing) -> Answer:
    deck, key = dealing.deal.deck, meaning.key.removeprefix("douniu ")
    rules = {
        "cards": dealing.deal.cards,
        "ranks": len(deck.rank_order),
        "suits": len(deck.suit_order),
    }
    rules |= {"decks": deck.supply[str(deck[0])], "jokers": deck.supply[JOKER]}
    if (
        dealing.hands
        or dealing.replace
        or (key != meaning.key and (rules["jokers"] or rules["ranks"] < 13))
    ):
        raise refusal(
            "this category can be counted only for one hand, and in Douniu with 13 ranks and no jokers: see the calculator",
            "question",
        )
    game: Game = Poker().vary(**rules) if key == meaning.key else Douniu().vary(**rules)
    if isinstance(game, Douniu) and key not in game.categories:
        game = game.vary(
            specials=(key, *game.specials)
            if key.startswith("f") and key != "full_house"
            else ("bomb", "straight_flush", "full_house", "flush", "straight", "three_of_a_kind")
        )
    section = section_of(meaning.key, dealing)
    return _Tabled(
        text, meaning.words, dealing, FALSE, [dealing.to_come], [], None, section, game, key
    )
