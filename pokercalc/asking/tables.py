"""A category alone: the section that derives it, and its count where no formula would serve."""

from functools import cached_property
from random import Random

from pokercalc.asking.answers import Answer
from pokercalc.asking.dealing import Dealing
from pokercalc.asking.targets import deck_rules
from pokercalc.asking.words import lines_of
from pokercalc.asking.working import WorkedCase, Working
from pokercalc.cards import Hand
from pokercalc.counting import count_categories
from pokercalc.games import Douniu, Poker, game_deal
from pokercalc.games.deck import MOST_IN_HAND
from pokercalc.wording import _, refusal

_SECTIONS = dict(line.split(": ") for line in lines_of("sections.txt"))


def section_of(key: str, dealing: Dealing) -> str:
    return _SECTIONS.get(f"{key} in {dealing.deal.cards}") or _SECTIONS.get(key, "")


def _count(game: Douniu | Poker, key: str, known: Hand, dealing: Dealing) -> int:
    return count_categories(game_deal(game, known, dealing.deal.dead)).get(key, 0)


class _FromTable(Answer):
    @cached_property
    def _working(self) -> Working:
        working = Working([], self.dealing, self.parts)
        working.reason = _("The cases are too many for a page, so this is from the game's table.")
        working.cases = [WorkedCase(1, self.reading, self.count)]
        return working

    @cached_property
    def example(self) -> Hand:
        deal, hand = self.dealing.deal, self.dealing.deal.known
        for card in Random(0).sample(deal.rest, len(deal.rest)) if self.count else ():
            hand += (card,) if len(hand) < deal.cards and self._fits((*hand, card)) else ()
        return hand if self.count else ()

    def _fits(self, cards: Hand) -> bool:
        return bool(_count(self.game, self.key, cards, self.dealing))


def from_table(reading: str, key: str, dealing: Dealing) -> Answer | None:
    """For Douniu; and for poker where wild cards, or over seven cards, make the cases too many."""
    deal, deck, name = dealing.deal, dealing.deal.deck, key.removeprefix("douniu ")
    rules = {"cards": deal.cards} | deck_rules(deck)
    is_one_hand = not (dealing.hands or dealing.replace)
    if name == "bomb":  # It has a formula, which serves for Dou Dizhu too.
        return None
    if name == key:
        if not is_one_hand or not (4 if rules["jokers"] else 7) < deal.cards <= MOST_IN_HAND:
            return None
        game: Douniu | Poker = Poker().vary(**rules)
    elif not is_one_hand or rules["jokers"] or rules["ranks"] < 13:
        raise refusal("for Douniu with another deck or deal, use the calculator", "question")
    elif name not in (game := Douniu().vary(**rules)).categories:
        specials = [name] if name != "three_of_a_kind" else ["bomb", "full_house", name]
        game = game.vary(specials=specials, multipliers=dict.fromkeys(specials, 1))
    count, section = _count(game, name, deal.known, dealing), section_of(key, dealing)
    parts = [dealing.to_come]
    return _FromTable(reading, count, dealing, parts, section=section, rules=game, key=name)
