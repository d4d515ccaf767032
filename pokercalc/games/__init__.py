"""The rules of a game, as a value. A variant is another value, made with `vary`."""

from dataclasses import dataclass

from pokercalc.cards import Cards
from pokercalc.games.deck import Deal, deck_deal
from pokercalc.games.douniu import POINTS, Douniu
from pokercalc.games.poker import Poker
from pokercalc.validation import one_of
from pokercalc.wording import _, quote, refusal

__all__ = ["POINTS", "Douniu", "Game", "GameDeal", "Poker"]
__all__ += ["game_deal", "require_category", "require_game"]

Game = Poker | Douniu


@dataclass(frozen=True)
class GameDeal(Deal):
    """A deal of a hand of a `game`."""

    game: Game

    @property
    def most_wilds(self) -> int:
        """The most wild cards that one hand can have."""
        held, left = (sum(map(self.game.is_wild, cards)) for cards in (self.known, self.rest))
        return held + min(left, self.draw)

    @property
    def one_flush_at_most(self) -> bool:
        """Whether this is poker with no room for two flushes, though wild cards serve in both."""
        return isinstance(self.game, Poker) and self.cards + self.most_wilds < 2 * self.game.plays


def game_deal(game: Game, known: Cards = "", dead: Cards = "") -> GameDeal:
    """Take the known and the dead cards out of the game's deck."""
    require_game(game)
    deal = deck_deal(game.deck, game.cards, known, dead, game.suits_matter)
    return GameDeal(**vars(deal), game=game)


def require_game(game: object, omaha: bool = False) -> None:
    """Refuse anything that is not a game, and Omaha too unless the caller knows its rule."""
    if not isinstance(game, Game):
        raise refusal(
            "{game} is not a game: use a preset such as pokercalc.HOLDEM", "game", game=quote(game)
        )
    if game.hole and not omaha:
        raise refusal(
            "this takes a game in which any cards may play, and Omaha is not one: for Omaha, "
            "use pokercalc.count, census, score or showdown",
            "game",
        )


def require_category(game: Game, key: object) -> str:
    """The key, if it is in the game's order of categories."""
    return one_of("target", key, game.keys, _("a category of this game"))
