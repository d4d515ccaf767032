"""Small things to list in full: tiny decks, and sets of ranks."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from pokercalc.cards import RANKS, SUITS, Card
from pokercalc.games import Game
from pokercalc.presets import FIVE_CARD
from pokercalc.scoring import longest_run
from pokercalc.validation import whole_number


class RankSet(NamedTuple):
    """Some different ranks, lowest first, and the length of the longest run among them."""

    ranks: str
    run: int


def small_deck(ranks: int, suits: int) -> list[Card]:
    """The highest ranks in the first suits, even where they are too few for a game.

    >>> small_deck(3, 2)
    [As, Ah, Ks, Kh, Qs, Qh]
    """
    highest = FIVE_CARD.rank_order[::-1][: whole_number("ranks", ranks, 1, len(RANKS))]
    first = SUITS[: whole_number("suits", suits, 1, len(SUITS))]
    return [Card(rank, suit) for rank in highest for suit in first]


def rank_sets(size: int, game: Game = FIVE_CARD) -> Callable[[int, int], Iterator[RankSet]]:
    """A listing for `check_list`: every set of `size` ranks, with the game's rule for runs.

    >>> [found.ranks for found in rank_sets(5)(6, 4) if found.run == 5]
    ['9TJQK', '9TJQA', 'TJQKA']
    """

    def listing(ranks: int, _suits: int) -> Iterator[RankSet]:
        variant = game.vary(ranks=ranks)
        for chosen in combinations(variant.rank_order, size):
            yield RankSet("".join(chosen), longest_run(chosen, variant.ladder))

    return listing
