"""Poker's tables, by inclusion–exclusion over the suits.

What a hand contains depends on its pattern of ranks, and on the highest *level* that any suit
reaches: flush, straight flush or royal flush. Each level contains those below it, whatever the
ranking says. So

    hands in which some suit reaches a level
        = Σ hands in which one given suit does − Σ hands in which two given suits do + …,

which stops where a hand has no room for more suits. Each number of wild cards is counted by
itself: with `w` of them, the other cards need be only all but `w` of a flush, a run or some groups.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import combinations, product
from math import comb

from pokercalc.counting.sweep import MADE, Need, Rank, Runs, Suit, fewest, lacking, sweep
from pokercalc.games import GameDeal, Poker
from pokercalc.running.progress import progress
from pokercalc.wording import _

LEVELS = ("flush", "straight_flush", "royal_flush")
LARGEST = {
    **{"five_of_a_kind": (5, 0), "four_of_a_kind": (4, 0), "full_house": (3, 2)},
    **{"three_of_a_kind": (3, 0), "two_pair": (2, 2), "one_pair": (2, 0), "high_card": (0, 0)},
}
"""What a category asks of a hand's two largest groups. A sweep remembers them up to (5, 2)."""
POKER_KEYS = {*LEVELS, *LARGEST, "straight"}


_Term = tuple[int, int, tuple[Suit, ...]]
"""A number of wild cards, a level, and the suits that must all reach it."""


def count_poker(game: Poker, deal: GameDeal) -> Counter[str]:
    """Count each category."""
    held = Counter(card.rank for card in deal.known if not game.is_wild(card))
    left = Counter(card.rank for card in deal.rest if not game.is_wild(card))
    # The ace goes first, since it may start the lowest run.
    ranks = tuple(Rank(name, held[name], left[name]) for name in "A" + game.rank_order[:-1])
    in_hand, in_deck = len(deal.known) - held.total(), len(deal.rest) - left.total()
    terms: Counter[_Term] = Counter()  # Like suits share one term.
    for wilds in range(in_hand, deal.most_wilds + 1):
        for term, sign in _terms(game, deal, ranks, wilds):
            terms[term] += sign * comb(in_deck, wilds - in_hand)
    counts: Counter[str] = Counter()
    with progress(_("Counting hands"), len(terms)) as report:
        for done, ((wilds, level, suits), times) in enumerate(terms.items()):
            report(done)
            straight = MADE if level > 1 else _lacking(game, game.runs, held, wilds)
            draw, unwanted = game.cards - wilds - held.total(), _outranking(game, wilds, level)
            for pattern, hands in sweep(ranks, suits, draw, straight, unwanted).items():
                # The hands that reach a level were counted at the level below: move them up.
                counts[_category(game, wilds, *pattern, level)] += times * hands
                if level:
                    counts[_category(game, wilds, *pattern, level - 1)] -= times * hands
    return counts


def _terms(
    game: Poker, deal: GameDeal, ranks: tuple[Rank, ...], wilds: int
) -> Iterator[tuple[_Term, int]]:
    """Each term for hands with so many wild cards, with its sign."""
    known = [card for card in deal.known if not game.is_wild(card)]
    left = Counter((card.rank, card.suit) for card in deal.rest if not game.is_wild(card))
    kinds = Counter(  # Of suit, by the ranks held in it and the cards left of it.
        (
            "".join(card.rank for card in known if card.suit == suit),
            tuple(left[rank.name, suit] for rank in ranks),
        )
        for suit in game.suit_order
    )
    yield (wilds, 0, ()), +1
    for level, key in enumerate(LEVELS, start=1):
        alike: Counter[Suit] = Counter()
        for (held, supply), copies in kinds.items() if key in game.categories else ():
            alike[Suit(_need(game, key, held, wilds), supply)] += copies
        for size in range(1, game.suits + 1):
            for suits in combinations(alike.elements(), size):
                if sum(fewest(suit.need) for suit in suits) <= game.cards - wilds - len(known):
                    yield (wilds, level, suits), +1 if size % 2 else -1


def _need(game: Poker, key: str, held: str, wilds: int) -> Need:
    """What a suit that holds these ranks must draw to make a category of `LEVELS`."""
    if key == "flush":
        return max(game.plays - wilds - len(held), 0)
    return _lacking(game, game.runs[-1:] if key == "royal_flush" else game.runs, held, wilds)


def _lacking(game: Poker, runs: Iterable[str], held: Collection[str], wilds: int) -> Runs:
    size = max(game.plays - wilds, 0)
    return lacking(("".join(part) for run in runs for part in combinations(run, size)), held)


def _outranking(game: Poker, wilds: int, level: int) -> set[tuple[int, int]]:
    """The two largest groups that beat a level. Such hands need no moving, however they go on."""
    if not level:
        return set()
    better = game.categories[: game.categories.index(LEVELS[level - 1])]
    pairs = product(range(6), range(3))
    return {pair for pair in pairs if _category(game, wilds, *pair, False, 0) in better}


def _category(game: Poker, wilds: int, first: int, second: int, straight: bool, level: int) -> str:
    """The best category of a hand with these two largest groups, at this level."""
    contains = {*_grouped(wilds, first, second), *LEVELS[:level], "straight" if straight else ""}
    return next(filter(contains.__contains__, game.categories))


@cache
def _grouped(wilds: int, first: int, second: int) -> frozenset[str]:
    """The categories of `LARGEST` that a hand with these two largest groups contains."""
    # Wild cards make up what the first group lacks, the second lacks, or both do.
    return frozenset(
        key
        for key, (a, b) in LARGEST.items()
        if a <= first + wilds and b <= second + wilds and a + b <= first + second + wilds
    )
