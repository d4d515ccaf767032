"""The games that have names."""

from pokercalc.games import Douniu, Game, Poker
from pokercalc.games.poker import THREE_CARD_RANKING, USUAL_RANKING
from pokercalc.validation import one_of
from pokercalc.wording import _

_SWAPPED = {"full_house": "flush", "flush": "full_house"}

FIVE_CARD = Poker()
HOLDEM = Poker(cards=7)
OMAHA = Poker(cards=9, hole=4)
SHORT_DECK = Poker(cards=7, ranks=9, ranking=tuple(_SWAPPED.get(key, key) for key in USUAL_RANKING))
SUOHA = Poker(ranks=7)
THREE_CARD = Poker(cards=3, plays=3, ranking=THREE_CARD_RANKING)
DOUNIU = Douniu()
DOUNIU_PLAIN = Douniu(specials=())
DOUNIU_40 = Douniu(specials=(), ranks=10)

PRESETS: dict[str, Game] = {
    "five-card": FIVE_CARD,
    "holdem": HOLDEM,
    "omaha": OMAHA,
    "short-deck": SHORT_DECK,
    "suoha": SUOHA,
    "three-card": THREE_CARD,
    "douniu": DOUNIU,
    "douniu-plain": DOUNIU_PLAIN,
    "douniu-40": DOUNIU_40,
}


def preset(name: str) -> Game:
    """The game of that name."""
    key = str(name).replace("牛牛", "斗牛").replace("妞妞", "斗牛")  # Also a category's names.
    return PRESETS[one_of("game", key, PRESETS, _("the game"))]
