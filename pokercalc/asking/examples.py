"""Deal one example of what the brancher has counted."""

from itertools import groupby
from random import Random

from pokercalc.asking.branching import Family, Junction, Moves
from pokercalc.asking.dealing import Dealing
from pokercalc.cards import Card, Hand
from pokercalc.formulas import members_of


def _random_path(junction: Junction, chance: Random) -> Moves:
    path = Moves()
    while junction.sources:
        shares = [one.hands * ways / junction.hands for one, _move, ways in junction.sources]
        ((junction, move, _ways),) = chance.choices(junction.sources, shares)
        path = (move, *path)
    return path


def example_of(end: Junction, dealing: Dealing, chance: Random) -> Hand:
    """A whole deal that reaches this end."""
    path, deck, unused = _random_path(end, chance), dealing.deal.deck, dealing.pool
    placed: dict[int, Card] = dict(enumerate(dealing.deal.known))

    def drawn(cards: int, many: int) -> list[int]:
        numbers = members_of(cards)
        return chance.choices(numbers, k=many) if dealing.replace else chance.sample(numbers, many)

    for turn, moves in groupby(path, lambda move: move.family.turn):
        numbers, shuffled = [], dict[Family, Family]()
        for move in moves:
            family = move.family
            # Any member can stand for another, unless a later turn has named it.
            if turn == path[-1].family.turn:
                members = chance.sample(family.members, len(family.members))
                family = shuffled.setdefault(family, Family(turn, "", members, family.later))
            picks = move._replace(family=family).picks()
            numbers += [n for cell, k in picks if k for n in drawn(cell & turn.stock, k)]
        real = []
        for number in numbers:
            # The stock only stands for the cards that are left: one of the same heap is real.
            heap = next(heap for heap in turn.heaps if heap >> number & 1)
            real += drawn(heap & unused, 1)
            unused &= ~(0 if dealing.replace else 1 << real[-1])
        cards = (deck[number] for number in sorted(real, reverse=True))
        placed.update(zip(members_of(turn.places), cards, strict=True))
    others = iter(drawn(unused, dealing.deal.cards - len(placed)))
    return tuple(placed.get(place) or deck[next(others)] for place in range(dealing.deal.cards))
