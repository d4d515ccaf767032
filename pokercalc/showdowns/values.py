"""What a player's cards are worth on a board, as numbers that compare as the hands do.

A card is the number `4 * rank + suit`. A multiset of ranks is a *key*, with one hexadecimal digit
for each rank. So keys add, and a key of different ranks, shifted by a suit, has those cards' bits.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations

from pokercalc import rules
from pokercalc.cards import SUITS, Card
from pokercalc.games import Poker
from pokercalc.games.categories import Groups, Line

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

    `suited` cards are all of one suit. Each key includes the `forced` ones, which must play.
    """

    def __init__(self, game: Poker, suited: bool, forced: int) -> None:
        self.game, self.suited, self.forced = game, suited, forced
        self.units = [1 << 4 * rank for rank in range(game.ranks)]
        self.unforced: Mapping[int, int] = _values(game, suited, 0) if forced else self

    def __missing__(self, key: int) -> int:
        size = key % 15  # A number and its digits' sum are equal modulo 15.
        if size > 5:
            spare = key - self.forced
            value = max([self[key - unit] for unit in self.units if spare & 15 * unit])
        elif self.forced:
            value = self.unforced[key]
        else:
            value = _value_of_five(self.game, key, self.suited) if size == 5 else 0
        self[key] = value
        return value


def _value_of_five(game: Poker, key: int, suited: bool) -> int:
    ranks = "".join(rank * (key >> 4 * n & 15) for n, rank in enumerate(game.rank_order))[::-1]
    shape, hand = rules.shape_of(ranks), rules.reach(game, ranks)
    if shape[0] > (1 if suited else game.suits):  # No deck has these cards.
        return 0
    category = rules.contained(game, shape, 0, hand, hand if suited else rules.Reach())[0]
    place = game.categories.index(category)
    test, grouped = game.ranked[place].test, ""
    if isinstance(test, Line) and test.run:
        ranks = next(run[-1] for run in game.runs if set(run) == set(ranks))
    for size in test.sizes if isinstance(test, Groups) else ():
        group = next(r * size for r in ranks if r not in grouped and ranks.count(r) >= size)
        grouped, ranks = grouped + group, ranks.replace(group, "", 1)
    order = sum(game.rank_order.index(r) << (16 - 4 * n) for n, r in enumerate(grouped + ranks))
    return (len(game.ranked) - place) << CATEGORY_SHIFT | order


@lru_cache(maxsize=400)
def _values(game: Poker, suited: bool, forced: int) -> _Values:
    return _Values(game, suited, forced)


@lru_cache(maxsize=4)
def lookups_of(game: Poker) -> dict[tuple[int, ...], list[tuple[int, Mapping[int, int]]]]:
    """For each pair of cards and each suit: its key, and the values of that plus a board's."""

    @cache
    def lookup(own: int, suited: bool) -> tuple[int, Mapping[int, int]]:
        if game.hole and own % 15 < 2:  # In Omaha both cards play, so a flush needs both.
            return own, Counter()
        return own, _values(game, suited, own if game.hole else 0)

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
                value = values[own + key]
                if value > top:
                    top, best = value, 1 << player
                elif value == top:
                    best |= 1 << player
    return best
