"""What the cases of a derivation may ask about a hand."""

from collections import Counter
from collections.abc import Container, Sequence
from typing import NamedTuple

from pokercalc.cards import JOKER, Card
from pokercalc.games import Game, Poker


class Profile(NamedTuple):
    """All that the enumerator remembers of a hand. Wild cards count in the first three only."""

    category: str
    contains: frozenset[str]
    wilds: int
    ranks: str
    shape: tuple[int, ...]
    run: int
    longest_suit: int
    suited_run: int
    values: tuple[int, ...] = ()

    @property
    def tens(self) -> int:
        """In Douniu, how many of its cards are worth ten."""
        return self.values.count(10)


Profile.category.__doc__ = "The best category that the hand contains: what it *is*."
Profile.contains.__doc__ = "Every category that its cards can make."
Profile.wilds.__doc__ = "How many of its cards are wild."
Profile.ranks.__doc__ = 'Its different ranks, each once and lowest first, such as `"27TJA"`.'
Profile.shape.__doc__ = "How many cards it has of each rank, most first, such as `(3, 2, 1, 1)`."
Profile.run.__doc__ = "The length of its longest run of ranks."
Profile.longest_suit.__doc__ = "The most cards that it has of one suit."
Profile.suited_run.__doc__ = "The length of its longest run within one suit."
Profile.values.__doc__ = "In Douniu, the values of its five cards, lowest first."


def describe(game: Game, hand: Sequence[Card], contained: Sequence[str]) -> Profile:
    """The profile of a hand that contains these categories, best first."""
    tame = [card for card in hand if not game.is_wild(card)]
    held = Counter(card.rank for card in tame if card.rank != JOKER)
    suits = [[card.rank for card in tame if card.suit == suit] for suit in game.suit_order]
    values = (10 if card.rank == JOKER else card.value for card in tame)
    return Profile(
        category=contained[0],
        contains=frozenset(contained),
        wilds=len(hand) - len(tame),
        ranks="".join(rank for rank in game.rank_order if rank in held),
        shape=tuple(sorted(held.values(), reverse=True)),
        run=longest_run(held, game.ladder),
        longest_suit=max(map(len, suits)),
        suited_run=max(longest_run(ranks, game.ladder) for ranks in suits),
        values=() if isinstance(game, Poker) else tuple(sorted(values)),
    )


def longest_run(ranks: Container[str], ladder: str) -> int:
    """The most ranks in a row along a game's `ladder`. The ace counts once, even at both ends.

    >>> longest_run("A234K", "A23456789TJQKA"), longest_run("TJQKA", "ATJQKA")
    (4, 5)
    """
    stretches = "".join(rank if rank in ranks else " " for rank in ladder).split()
    return max((len(set(stretch)) for stretch in stretches), default=0)
