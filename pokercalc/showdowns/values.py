"""What a player's cards are worth on a board, with the scorer's own values.

A card is the number `4 * rank + suit`. A multiset of ranks is a *key*, with one hexadecimal digit
for each rank. So keys add, and a key of different ranks, shifted by a suit, has those cards' bits.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations, cycle
from typing import cast

from pokercalc import rules
from pokercalc.cards import SUITS, Card
from pokercalc.games import Poker
from pokercalc.games.categories import Groups, Line
from pokercalc.scoring.poker import Play, best_play

ANY_SUIT = 4
"""Each pair of cards has five rows of values: one for a flush in each suit, then this one."""
CATEGORY_SHIFT = 20
"""A value has the place of its category, from 1 up, above this many bits for its five ranks."""


def numbers(game: Poker, cards: Iterable[Card]) -> tuple[int, ...]:
    """The cards as numbers, lowest first."""
    return tuple(sorted(4 * game.rank_order.index(c.rank) + SUITS.index(c.suit) for c in cards))


def key_of(cards: Iterable[int], suit: int = ANY_SUIT) -> int:
    """The key of the cards, or of those in one suit."""
    return sum([1 << (card & ~3) for card in cards if suit in (ANY_SUIT, card & 3)])


class _Values(dict[int, int]):
    """The best five cards for each key, found when first asked for. Too few cards are worth 0.

    `suited` cards are all of one suit. The `forced` ones play, beside the best of the key's.
    """

    def __init__(self, game: Poker, suited: bool, forced: int) -> None:
        self.game, self.suited, self.forced = game, suited, forced
        self.units = [1 << 4 * rank for rank in range(game.ranks)]
        self.free: Mapping[int, int] = _values(game, suited, 0) if forced else self

    def __missing__(self, key: int) -> int:
        size = (key + self.forced) % 15  # A number and its digits' sum are equal modulo 15.
        if size > 5:
            value = max([self[key - unit] for unit in self.units if key & 15 * unit])
        elif self.forced:
            value = self.free[key + self.forced]
        else:
            value = self._score(key) if size == 5 else 0
        self[key] = value
        return value

    def _score(self, key: int) -> int:
        game = self.game
        ranks = "".join(rank * (key >> 4 * n & 15) for n, rank in enumerate(game.rank_order))
        suits = game.suit_order[: 1 if self.suited else None]
        five = tuple(map(Card, ranks, cycle(suits)))
        if len(set(five)) < 5:
            return 0
        # The rules name the category, and the scorer, which is slow, lays out only that one.
        hand = rules.reach(game, ranks)
        suit = hand if self.suited else rules.Reach()
        place = game.categories.index(
            rules.contained(game, rules.shape_of(ranks), 0, hand, suit)[0]
        )
        play = cast(Play, best_play(game, cast(Groups | Line, game.ranked[place].test), five))
        order = sum(height << (16 - 4 * n) for n, height in enumerate(play[1]))
        return (len(game.ranked) - place) << CATEGORY_SHIFT | order


@lru_cache(maxsize=400)
def _values(game: Poker, suited: bool, forced: int) -> _Values:
    return _Values(game, suited, forced)


@lru_cache(maxsize=4)
def lookups_of(game: Poker) -> dict[tuple[int, ...], list[tuple[int, Mapping[int, int]]]]:
    """For each pair of cards and each suit: a key to add to the board's, and the sums' values."""

    @cache
    def lookup(own: int, suited: bool) -> tuple[int, Mapping[int, int]]:
        if not game.hole:
            return own, _values(game, suited, 0)
        return 0, _values(game, suited, own) if own % 15 == 2 else Counter()  # Both must play.

    return {
        pair: [lookup(key_of(pair, suit), suit != ANY_SUIT) for suit in range(ANY_SUIT + 1)]
        for pair in combinations(range(4 * game.ranks), 2)
    }


def winners(game: Poker, hands: Sequence[tuple[int, ...]], board: Sequence[int]) -> int:
    """A bit for each hand that is best on a board of three cards or more. Hands are in order."""
    suit = sorted([card & 3 for card in board])[2]  # If three share a suit, the third has it.
    lookups, top, best = lookups_of(game), 0, 0
    for slot, key in (ANY_SUIT, key_of(board)), (suit, key_of(board, suit)):
        for player, hand in enumerate(hands if key % 15 >= 3 else ()):
            for pair in combinations(hand, 2):
                own, values = lookups[pair][slot]
                if (value := values[own + key]) > top:
                    top, best = value, 1 << player
                elif value == top:
                    best |= 1 << player
    return best
