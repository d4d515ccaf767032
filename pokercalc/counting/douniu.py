"""Douniu's tables. A category depends only on the ranks, and on whether they share a suit.

The rules are worked out afresh here, without the scorer, so that each is a check on the other.
"""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod

from pokercalc.cards import JOKER, RANKS
from pokercalc.games import POINTS, Douniu, GameDeal

DOUNIU_KEYS = {*POINTS, "five_small", "five_faces", "bomb", "full_house", "three_of_a_kind"}
DOUNIU_KEYS |= {"straight_flush", "flush", "straight", "four_faces"}
RANK_NUMBERS = {rank: number for number, rank in enumerate(RANKS, start=1)} | {JOKER: 99}


def count_douniu(game: Douniu, deal: GameDeal) -> Counter[str]:
    """Score each multiset of ranks, and weight it by the ways to give it suits."""
    held = [card.rank for card in deal.known]
    of_rank = Counter(card.rank for card in deal.rest)
    # What is left of each suit that the whole hand could still be in.
    of_suit = [
        Counter(card.rank for card in deal.rest if card.suit == suit or game.is_wild(card))
        for suit in game.suit_order
        if game.suits_matter and all(card.suit == suit or game.is_wild(card) for card in deal.known)
    ]

    @cache
    def best(numbers: tuple[int, ...], one_suit: bool) -> str:
        if numbers[-1] != RANK_NUMBERS[JOKER] or not game.has_wilds:
            return _category(game, numbers, one_suit)
        read = (tuple(sorted([*numbers[:-1], rank + 1])) for rank in range(game.ranks))
        return min((best(five, one_suit) for five in read), key=game.categories.index)

    counts: Counter[str] = Counter()
    for drawn in combinations_with_replacement(of_rank, deal.draw):
        wanted = {rank: drawn.count(rank) for rank in set(drawn)}
        every = _ways(wanted, of_rank)
        # Five wild jokers are in every suit at once, and count once.
        suited = min(sum(_ways(wanted, supply) for supply in of_suit), every) if of_suit else 0
        numbers = tuple(sorted(map(RANK_NUMBERS.__getitem__, (*held, *drawn))))
        if suited:
            counts[best(numbers, True)] += suited
        if every > suited:
            counts[best(numbers, False)] += every - suited
    return counts


def _ways(wanted: dict[str, int], supply: Counter[str]) -> int:
    return prod(map(comb, map(supply.__getitem__, wanted), wanted.values()))


def _category(game: Douniu, numbers: tuple[int, ...], one_suit: bool) -> str:
    """The category of five cards in rising order, by their `RANK_NUMBERS`. None is wild."""
    a, b, c, d, e = numbers
    if e > 13:  # A joker has no rank, so give each a number of its own, far from any other.
        a, b, c, d, e = (n if n <= 13 else n + 10 * place for place, n in enumerate(numbers))
    values = [number if number < 10 else 10 for number in numbers]
    total = sum(values)
    ace_on_top = game.ace_high and a == 1 and e == game.ranks
    run = a < b < c < d < e and (e - a == 4 or (ace_on_top and e - b == 3))
    triple = a == c or b == d or c == e
    made = {
        "five_small": (e < 5 or game.small == "sum") and (total <= 10 or game.small == "each"),
        "five_faces": a >= (10 if game.tens_are_faces else 11) and e <= 13,
        "four_faces": a == 10 < b and e <= 13,
        "bomb": a == d or b == e,
        "straight_flush": run and one_suit,
        "full_house": triple and a == b < d == e,
        "flush": one_suit,
        "straight": run,
        "three_of_a_kind": triple,
    }
    for key in game.specials:
        if made[key]:
            return key
    # Three cards make a niu just when all five, less the other two, end in 0.
    points = 0
    for x, y in combinations(values, 2):
        if (total - x - y) % 10 == 0:
            points = total % 10 or 10
            break
    if triple and game.triple_niu:  # Any three of one rank include the middle card.
        points = max(points, (total - 3 * values[2]) % 10 or 10)
    return POINTS[points]
