"""Count pairs of Douniu hands from one deck, by inclusion and exclusion over the cards they share.

    pairs that share no card = Σ (−1)^|S| × (player's hands that hold S) × (banker's that hold S)

The sum is over every set S of cards. Flushes apart, both counts depend only on the ranks of S. So
every hand is first valued as if of mixed suits, and then a *layer* for each suit moves the hands of
that suit to their true value.
"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import accumulate, combinations, combinations_with_replacement, product
from math import comb, prod
from typing import NamedTuple

from pokercalc.cards import RANKS, SUITS, Card, Hand
from pokercalc.games import Douniu, GameDeal
from pokercalc.games.douniu import BY_HIGH_CARD
from pokercalc.running.progress import progress
from pokercalc.scoring.douniu import reading
from pokercalc.wording import _

Ranks = tuple[str, ...]
Outcomes = Counter[tuple[int, int, int]]
"""Deals by the player's strength, the banker's, and who wins on the tie rule: 1, -1 or else 0."""


class Value(NamedTuple):
    """A hand's `Reading`, and how many `tops` it has of its highest rank, if suits may decide."""

    strength: int
    order: tuple[int, ...]
    tops: int
    spade: bool


Holding = Mapping[Ranks, Mapping[Value, int]]
"""For the ranks of a set S, how many hands of each value hold it."""


class Layer(NamedTuple):
    """The hands that add cards of the `pool` to `known`: all, or a correction for one `suit`."""

    suit: str
    known: Hand
    pool: Hand
    holding: Holding


@lru_cache(maxsize=64)
def count_pairs(game: Douniu, deal: GameDeal) -> Outcomes:
    """Every deal of two hands. The result is cached: do not change it."""
    bankers = list(_layers(game, (), deal.rest))
    players = list(_layers(game, deal.known, deal.rest)) if deal.known else bankers
    outcomes: Outcomes = Counter()
    met = {}  # Suits that have the same ranks left meet in the same way.
    with progress(_("Counting deals"), len(players) * len(bankers)) as report:
        for done, (player, banker) in enumerate(product(players, bankers)):
            shared = Counter(card.rank for card in player.pool if card in banker.pool)
            key = id(player.holding), id(banker.holding), *shared.items()
            if key not in met:
                met[key] = _meet(player.holding, banker.holding, shared, game.ties in BY_HIGH_CARD)
            settled, level = met[key]
            outcomes.update(settled)
            for (mine, theirs), deals in level.items():
                shares = _by_suit(player, mine, banker, theirs) if deals else Counter()
                for lead, share in shares.items():
                    outcomes[mine.strength, mine.strength, lead] += deals * share // shares.total()
            report(done)
    return outcomes


def _layers(game: Douniu, known: Hand, rest: Hand) -> Iterator[Layer]:
    """All the hands, and then the correction for each suit that they could be in."""
    held = tuple(card.rank for card in known)

    @cache
    def value(drawn: Ranks, suited: bool) -> Value:
        strength, order, spade, __ = reading(game, held + drawn, suited)
        tops = (held + drawn).count(RANKS[order[-1]]) if game.ties in BY_HIGH_CARD else 0
        return Value(strength, order, tops, spade)

    @cache
    def holding(pool: Ranks, suited: bool) -> Holding:
        found: dict[Ranks, dict[Value, int]] = defaultdict(lambda: defaultdict(int))
        supply = Counter(pool)
        for drawn in combinations_with_replacement(supply, game.cards - len(known)):
            for part, ways in _parts(drawn, supply):
                found[part][value(drawn, suited)] += ways
                if suited:
                    found[part][value(drawn, False)] -= ways
        return found

    yield Layer("", known, rest, holding(tuple(card.rank for card in rest), False))
    for suit in game.suit_order if game.suits_matter else ():
        if all(card.suit == suit or game.is_wild(card) for card in known):
            pool = tuple(card for card in rest if card.suit == suit or game.is_wild(card))
            yield Layer(suit, known, pool, holding(tuple(card.rank for card in pool), True))


def _parts(drawn: Ranks, supply: Counter[str]) -> list[tuple[Ranks, int]]:
    """The ranks of each part of a draw, and the ways to draw the rest, given that part's cards."""
    parts: list[tuple[Ranks, int]] = [((), 1)]
    for rank in dict.fromkeys(drawn):
        if (n := drawn.count(rank)) > supply[rank]:
            return []
        steps = [((rank,) * k, comb(supply[rank] - k, n - k)) for k in range(n + 1)]
        parts = [(part + more, ways * times) for part, ways in parts for more, times in steps]
    return parts


def _meet(
    player: Holding, banker: Holding, shared: Counter[str], by_suit: bool
) -> tuple[Outcomes, Counter[tuple[Value, Value]]]:
    """The deals that ranks settle; and, by their two values, those that are left to a suit."""
    settled: Outcomes = Counter()
    level: Counter[tuple[Value, Value]] = Counter()
    for part in player.keys() & banker.keys():
        if not (sets := prod(comb(shared[rank], part.count(rank)) for rank in set(part))):
            continue
        sets *= (-1) ** len(part)
        theirs = sorted(banker[part].items())
        orders, below = [value[:2] for value, __ in theirs], [0, *accumulate(n for __, n in theirs)]
        for (one, n), (other, m) in product(_by_strength(player[part]), _by_strength(banker[part])):
            if one != other:
                settled[one, other, 0] += sets * n * m
        for mine, n in player[part].items():
            strength, times = mine.strength, sets * n
            first, last = bisect_left(orders, (strength,)), bisect_left(orders, (strength + 1,))
            low, high = bisect_left(orders, mine[:2]), bisect_right(orders, mine[:2])
            settled[strength, strength, 1] += times * (below[low] - below[first])
            settled[strength, strength, -1] += times * (below[last] - below[high])
            for value, m in theirs[low:high]:
                if by_suit:
                    level[mine, value] += times * m
                else:
                    settled[strength, strength, 0] += times * m
    return settled, level


def _by_strength(hands: Mapping[Value, int]) -> list[tuple[int, int]]:
    strengths: dict[int, int] = defaultdict(int)
    for value, n in hands.items():
        strengths[value.strength] += n
    return list(strengths.items())


def _by_suit(player: Layer, mine: Value, banker: Layer, theirs: Value) -> Counter[int]:
    """The ways to share the highest rank, by who has its best suit: 1 for the player."""

    def tops(layer: Layer, value: Value) -> Iterator[tuple[set[Card], int]]:
        rank = RANKS[value.order[-1]]
        held = [card for card in layer.known if card.rank == rank]
        free = [card for card in layer.pool if card.rank == rank]
        for drawn in combinations(free, value.tops - len(held)):
            suits = ["s" if value.spade else layer.suit, *(card.suit for card in (*held, *drawn))]
            yield set(drawn), min(map(SUITS.index, filter(None, suits)), default=len(SUITS))

    both = product(tops(player, mine), tops(banker, theirs))
    gaps = (their - my for (one, my), (other, their) in both if one.isdisjoint(other))
    return Counter(gap // abs(gap) if gap else 0 for gap in gaps)
