"""Count pairs of Douniu hands from one deck, by inclusion and exclusion over the cards they share.

    pairs that share no card = Σ (−1)^|S| × (player's hands that hold S) × (banker's that hold S)

The sum is over every set S of cards. Flushes apart, both counts depend only on the ranks of S. So
every hand is first valued as if of mixed suits, and then a *layer* for each suit moves the hands of
that suit to their true value.
"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache, partial
from itertools import accumulate, combinations, combinations_with_replacement, product
from math import comb, factorial, prod
from typing import NamedTuple

from pokercalc.cards import RANKS, SUITS, Card, Hand
from pokercalc.games import Douniu, GameDeal
from pokercalc.games.douniu import BY_HIGH_CARD
from pokercalc.running.progress import progress
from pokercalc.scoring.douniu import reading
from pokercalc.wording import _

_Ranks = tuple[str, ...]
_Outcomes = dict[tuple[int, int, int], int]
"""Deals by the player's strength, the banker's, and who wins on the tie rule: 1, -1 or else 0."""


class _Value(NamedTuple):
    """A hand's `Reading`, and how many `tops` it has of its highest rank, if suits may decide."""

    strength: int
    order: tuple[int, ...]
    tops: int
    spade: bool


_Hands = dict[_Value, int]
_Holding = Mapping[_Ranks, _Hands]
"""For the ranks of a set S, how many hands of each value hold it."""
_Level = dict[tuple[_Value, _Value], int]
"""The deals that only a suit can settle, by the two hands' values."""
_Draw = tuple[_Ranks, _Ranks, bool]
"""A layer's ranks, held and to draw from, and whether it is a suit's. Like suits have the same."""


class _Layer(NamedTuple):
    """The hands that add cards of the `pool` to `known`: all, or a correction for one `suit`."""

    suit: str
    known: Hand
    pool: Hand

    def by_ranks(self) -> _Draw:
        held, pool = (tuple(card.rank for card in cards) for cards in (self.known, self.pool))
        return held, pool, bool(self.suit)


@lru_cache(maxsize=64)
def count_pairs(game: Douniu, deal: GameDeal) -> _Outcomes:
    """Every deal of two hands. The result is cached: do not change it."""
    # The hands can share no more cards than the player draws.
    holding = cache(partial(_holding, cache(partial(_value, game)), deal.draw))

    @cache
    def meet(player: _Draw, banker: _Draw, shared: _Ranks) -> tuple[_Outcomes, _Level]:
        return _meet(holding(*player), holding(*banker), Counter(shared), game.ties in BY_HIGH_CARD)

    layers = list(product(_layers(game, deal.known, deal.rest), _layers(game, (), deal.rest)))
    outcomes = Counter[tuple[int, int, int]]()
    with progress(_("Counting deals"), len(layers)) as report:
        for done, (player, banker) in enumerate(layers):
            shared = tuple(card.rank for card in player.pool if card in banker.pool)
            by_ranks, level = meet(player.by_ranks(), banker.by_ranks(), shared)
            outcomes.update(by_ranks)
            for (mine, theirs), deals in level.items():
                leads = _leads_by_suit(player, mine, banker, theirs) if deals else Counter()
                for lead, ways in leads.items():
                    _settle(outcomes, mine.strength, lead, deals * ways // leads.total())
            report(done)
    return outcomes


def _layers(game: Douniu, known: Hand, rest: Hand) -> Iterator[_Layer]:
    """All the hands, and then the correction for each suit that they could be in."""
    yield _Layer("", known, rest)
    for suit in game.suit_order if game.suits_matter else ():
        fitting = {card for card in known + rest if card.suit == suit or game.is_wild(card)}
        if fitting.issuperset(known):
            yield _Layer(suit, known, tuple(card for card in rest if card in fitting))


def _value(game: Douniu, ranks: _Ranks, suited: bool) -> _Value:
    strength, order, spade, __ = reading(game, ranks, suited)
    tops = ranks.count(RANKS[order[-1]]) if game.ties in BY_HIGH_CARD else 0
    return _Value(strength, order, tops, spade)


def _holding(
    value: Callable[[_Ranks, bool], _Value], most: int, held: _Ranks, pool: _Ranks, suited: bool
) -> _Holding:
    """Begin with whole draws, and take away a card at a time. Keep the sets of `most` or fewer.

    A hand with `more` cards beyond S is reached once for each order of taking them away.
    """
    supply, draw = Counter(pool), 5 - len(held)
    larger: dict[_Ranks, _Hands] = {}
    for drawn in combinations_with_replacement(sorted(supply), draw):
        if any(drawn.count(rank) > supply[rank] for rank in drawn):
            continue
        hand = tuple(sorted(held + drawn))
        larger[drawn] = {value(hand, suited): 1}
        if suited:
            mixed = value(hand, False)
            larger[drawn][mixed] = larger[drawn].get(mixed, 0) - 1
    holding = dict(larger) if draw <= most else {}
    for more in range(1, draw + 1):
        sums: dict[_Ranks, _Hands] = defaultdict(lambda: defaultdict(int))
        for ranks, hands in larger.items():
            for rank in set(ranks):
                place, cards = ranks.index(rank), supply[rank] - ranks.count(rank) + 1
                total = sums[ranks[:place] + ranks[place + 1 :]]
                for its_value, n in hands.items():
                    total[its_value] += cards * n
        larger, orders = sums, factorial(more)
        for ranks in sums if draw - more <= most else ():
            holding[ranks] = {v: n // orders for v, n in sums[ranks].items() if n}
    return holding


def _meet(
    player: _Holding, banker: _Holding, shared: Counter[str], by_suit: bool
) -> tuple[_Outcomes, _Level]:
    """The sum over the sets of `shared` cards, with ties settled as far as ranks go."""
    outcomes: _Outcomes = defaultdict(int)
    level: _Level = defaultdict(int)
    for ranks in player.keys() & banker.keys():
        sets = (-1) ** len(ranks) * prod([comb(shared[r], ranks.count(r)) for r in set(ranks)])
        if not sets:
            continue
        mine, theirs = player[ranks], banker[ranks]
        for (one, n), (other, m) in product(_by_strength(mine), _by_strength(theirs)):
            outcomes[one, other, 0] += sets * n * m
        values = sorted(value for value in theirs if value.order)
        if not values:  # The tie rule compares nothing.
            continue
        standings = [value[:2] for value in values]
        below = [0, *accumulate(theirs[value] for value in values)]
        for value, n in mine.items():
            # Theirs have this strength from `first` to `last`, and this order from `low` to `high`.
            strength = value.strength
            first, last = (bisect_left(standings, (end,)) for end in (strength, strength + 1))
            low, high = bisect_left(standings, value[:2]), bisect_right(standings, value[:2])
            _settle(outcomes, strength, +1, sets * n * (below[low] - below[first]))
            _settle(outcomes, strength, -1, sets * n * (below[last] - below[high]))
            for equal in values[low:high] if by_suit else ():
                level[value, equal] += sets * n * theirs[equal]
    return outcomes, level


def _settle(outcomes: _Outcomes, strength: int, lead: int, deals: int) -> None:
    """Give some deals of equal strength to whoever wins on the tie rule."""
    outcomes[strength, strength, 0] -= deals
    outcomes[strength, strength, lead] += deals


def _by_strength(hands: _Hands) -> list[tuple[int, int]]:
    strengths: dict[int, int] = defaultdict(int)
    for value, n in hands.items():
        strengths[value.strength] += n
    return list(strengths.items())


def _leads_by_suit(player: _Layer, mine: _Value, banker: _Layer, theirs: _Value) -> Counter[int]:
    """The ways to share the highest rank, by who has its best suit: 1 for the player."""

    def tops(layer: _Layer, value: _Value) -> Iterator[tuple[set[Card], int]]:
        rank = RANKS[value.order[-1]]
        held = [card for card in layer.known if card.rank == rank]
        free = [card for card in layer.pool if card.rank == rank]
        for drawn in combinations(free, value.tops - len(held)):
            suits = ["s" if value.spade else layer.suit, *(card.suit for card in (*held, *drawn))]
            yield set(drawn), min(map(SUITS.index, filter(None, suits)), default=len(SUITS))

    leads: Counter[int] = Counter()
    for (one, my_suit), (other, their_suit) in product(tops(player, mine), tops(banker, theirs)):
        if one.isdisjoint(other):
            leads[0 if my_suit == their_suit else 1 if my_suit < their_suit else -1] += 1
    return leads
