"""The same tables as the enumerator's, without visiting a hand, in the standard library alone.

It reasons about each built-in category by itself, so as to be a second opinion on the others.
"""

from pokercalc.counting import douniu, poker
from pokercalc.games import GameDeal, Poker
from pokercalc.wording import refusal


def count_categories(deal: GameDeal) -> dict[str, int]:
    """How many hands are in each category, best first."""
    game = deal.game
    known_keys = poker.POKER_KEYS if isinstance(game, Poker) else douniu.DOUNIU_KEYS
    for key in game.categories:
        if key not in known_keys or key in (category.key for category in game.designed):
            raise refusal(
                'count does not know "{key}": use census() or --method enumerate', key=key
            )
    if isinstance(game, Poker):
        counts = poker.count_poker(game, deal)
    else:
        counts = douniu.count_douniu(game, deal)
    return {key: counts[key] for key in game.categories}
