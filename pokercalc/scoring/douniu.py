"""Which Douniu categories a hand contains. Only its ranks matter, and whether it is one suit."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from pokercalc import rules
from pokercalc.cards import JOKER, RANKS, SUITS, Card, Hand, value_of
from pokercalc.games.categories import SPECIAL_HANDS, Groups, Line
from pokercalc.games.douniu import BY_HIGH_CARD, POINTS, Douniu

DOU_DIZHU = "3456789TJQKA2"
_VALUES = {rank: value_of(rank) for rank in RANKS} | {JOKER: 10}


class Reading(NamedTuple):
    """The best that a hand can be read as. Readings compare as the hands do, suits apart."""

    strength: int
    """How many categories it beats."""
    order: tuple[int, ...]
    spade: bool
    """Whether a wild joker stands for the spade of the highest rank."""
    ranks: tuple[str, ...]


def best_split(game: Douniu, ranks: Sequence[str]) -> tuple[int, tuple[int, ...]]:
    """The points (0 for no niu, 10 for niu niu) and the places of the niu's three cards."""
    values = [_VALUES[rank] for rank in ranks]
    best: tuple[int, tuple[int, ...]] = (0, ())
    for a, b, c in combinations(range(5), 3):
        three = values[a] + values[b] + values[c]
        if three % 10 == 0 or (game.triple_niu and ranks[a] == ranks[b] == ranks[c]):
            points = (sum(values) - three) % 10 or 10
            if points > best[0]:
                best = points, (a, b, c)
            if not game.triple_niu:  # Every niu then leaves the same points.
                break
    return best


def can_make(game: Douniu, ranks: Sequence[str], one_suit: bool) -> tuple[str, ...]:
    """The special hands that these five cards can make, best first, then their best points."""
    if JOKER not in ranks or not game.has_wilds:
        return _makes(game, ranks, one_suit)
    made, suited = _remembering(game), one_suit or set(ranks) == {JOKER}
    keys = {key for read in _stand_ins(game, ranks) for key in made(tuple(sorted(read)), suited)}
    points = max(keys.intersection(POINTS), key=POINTS.index)
    return (*(key for key in game.specials if key in keys), points)


def reading(game: Douniu, ranks: Sequence[str], one_suit: bool) -> Reading:
    """The best that these five cards can be read as, by the game's tie rule."""
    made, weakest_first, readings = _remembering(game), game.categories[::-1], []
    all_wild = set(ranks) == {JOKER}
    for suited in {False, one_suit or all_wild}:  # A wild card need not follow the others' suit.
        for read in _stand_ins(game, ranks):
            key = made(tuple(sorted(read)), suited)[0]
            order = _order(game, key, [rank for rank in read if rank != JOKER])
            top = RANKS[order[-1]] if game.ties in BY_HIGH_CARD else ""
            spade = read.count(top) > list(ranks).count(top) and (all_wild or not suited)
            readings.append(Reading(weakest_first.index(key), order, spade, read))
    return max(readings)


def arranged(game: Douniu, hand: Sequence[Card]) -> tuple[str, Hand, tuple[int, ...]]:
    """The category, the cards with the niu first, and what settles a tie."""
    strength, order, spade, ranks = reading(game, *ranks_and_suit(game, hand))
    if game.ties in BY_HIGH_CARD:
        tops = [card for card, rank in zip(hand, ranks, strict=True) if rank == RANKS[order[-1]]]
        flush = next((card.suit for card in hand if card.suit), "")
        suits = ["s"] if spade else [flush if game.is_wild(card) else card.suit for card in tops]
        order += (-min(map(SUITS.index, filter(None, suits)), default=len(SUITS)),)
    _, niu = best_split(game, ranks)
    places = sorted(range(len(hand)), key=lambda place: place not in niu)
    return game.categories[-1 - strength], tuple(hand[place] for place in places), order


def deciding(game: Douniu, key: str, hand: Sequence[Card], order: Sequence[int], at: int) -> Card:
    """The card behind one place of a hand's order."""
    suit = None
    if game.ties in BY_HIGH_CARD:
        rank = RANKS[order[min(at, len(order) - 2)]]
        suit = -order[-1] if at == len(order) - 1 else None
    else:
        rank = game.runs[order[at]][-1] if "straight" in key else DOU_DIZHU[order[at]]
    held = [card for card in hand if card.rank == rank and suit in (None, SUITS.index(card.suit))]
    return min(held, key=lambda card: SUITS.index(card.suit), default=Card(JOKER))


def ranks_and_suit(game: Douniu, hand: Sequence[Card]) -> tuple[list[str], bool]:
    """A hand's ranks, and whether the cards that are not wild share a suit."""
    suits = {card.suit for card in hand if not game.is_wild(card)}
    return [card.rank for card in hand], len(suits) == 1


def _stand_ins(game: Douniu, ranks: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """The ranks, with the wild jokers read in each possible way."""
    wilds = list(ranks).count(JOKER) if game.has_wilds else 0
    for chosen in map(iter, combinations_with_replacement(game.rank_order, wilds)):
        yield tuple(next(chosen, rank) if rank == JOKER else rank for rank in ranks)


@lru_cache(maxsize=8)
def _remembering(game: Douniu) -> Callable[[Sequence[str], bool], tuple[str, ...]]:
    return cache(partial(_makes, game))


def _makes(game: Douniu, ranks: Sequence[str], one_suit: bool) -> tuple[str, ...]:
    """With no wild card. A joker is then a ten with no rank or suit."""
    held, keys = "".join(ranks).replace(JOKER, ""), []
    shape, hand = rules.shape_of(held), rules.reach(game, held)
    suit = hand if one_suit else rules.Reach()
    for category in game.ranked:
        test = category.test
        if test(game, held) if callable(test) else rules.passes(test, 5, shape, 0, hand, suit):
            keys.append(category.key)
    return (*keys, POINTS[best_split(game, ranks)[0]])


def _order(game: Douniu, key: str, held: list[str]) -> tuple[int, ...]:
    """What the tie rule compares, as far as ranks go."""
    test = SPECIAL_HANDS[key].test if key in SPECIAL_HANDS else None
    if game.ties in BY_HIGH_CARD:
        by_group = game.ties == "by-rank" and isinstance(test, Groups)
        group = [RANKS.index(max(held, key=held.count))] if by_group else []
        return *group, max(map(RANKS.index, held), default=-1)
    if game.ties != "dou-dizhu" or not test:
        return ()
    if isinstance(test, Line) and test.run:
        return (max(place for place, run in enumerate(game.runs) if set(run) == set(held)),)
    groups = sorted(((held.count(rank), DOU_DIZHU.index(rank)) for rank in held), reverse=True)
    return tuple(height for _, height in groups)
