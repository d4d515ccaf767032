"""Whole tables: every start against every other, and the categories of Omaha."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial
from itertools import combinations, combinations_with_replacement

from pokercalc.dealing import require_supply
from pokercalc.enumeration import thread_count
from pokercalc.games import Game, Poker
from pokercalc.language import _, refusal
from pokercalc.recording import served
from pokercalc.showdowns import exact
from pokercalc.showdowns.ranges import read_range
from pokercalc.showdowns.results import Showdown, settle
from pokercalc.showdowns.tables import numbers, require_countable
from pokercalc.spelling import Cards, read_cards
from pokercalc.table import Table


def starts(game: Game) -> list[str]:
    """The starting hands up to suits, row by row in the usual grid: suited above the diagonal.

    >>> from pokercalc import HOLDEM
    >>> len(starts(HOLDEM)), starts(HOLDEM)[:2], starts(HOLDEM)[13:15]
    (169, ['AA', 'AKs'], ['AKo', 'KK'])
    """
    if require_countable(game).own != 2:
        raise refusal("a start has two cards, and a player of this game holds {own}", own=game.own)
    ranks = list(enumerate(game.rank_order[::-1]))
    return [
        a + b if a == b else a + b + "s" if row < column else b + a + "o"
        for row, a in ranks
        for column, b in ranks
    ]


def matchups(game: Game, threads: int | None = None) -> dict[tuple[str, str], Showdown]:
    """The showdown before the flop of every start against every start, by their two names.

    >>> from pokercalc import HOLDEM
    >>> matchups(HOLDEM.vary(ranks=5))["AA", "KK"].deals  # 6 × 6 × (16 choose 5)
    157248
    """
    game = require_countable(game)
    count = partial(_count_pairs, game, thread_count(threads))
    tallies: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
    for (a, b, winners), deals in served(("matchups", game), "numba", count, count).items():
        tallies[a, b][winners] = deals
    sizes = {name: len(read_range(game, name) or ()) for name in starts(game)}

    def result(pair: tuple[str, str], won: Counter[int]) -> Showdown:
        players = (
            replace(p, holds=sizes[p.hand], possible=sizes[p.hand]) for p in settle(pair, won)
        )
        return Showdown(won.total(), tuple(players))

    return {pair: result(pair, won) for pair, won in tallies.items()}


def _count_pairs(game: Poker, threads: int) -> dict[tuple[str, str, int], int]:
    """Each pair of starts is counted once. With the seats swapped, so are the winners."""
    names = starts(game)
    hands = {s: frozenset(numbers(game, hand) for hand in read_range(game, s) or ()) for s in names}
    exact.count_deals(exact.Question(game, [hands[names[0]], None]), threads)  # Makes the tables.
    pairs = list(combinations_with_replacement(names, 2))
    questions = [exact.Question(game, [hands[a], hands[b]]) for a, b in pairs]
    tallies = {}
    for (a, b), won in zip(pairs, exact.share(exact.count_deals, questions, threads), strict=True):
        for winners, swapped in [(1, 2), (2, 1), (3, 3)] if won else ():
            tallies[a, b, winners] = tallies[b, a, swapped] = won[winners]
    return tallies


def omaha_table(game: Game, known: Cards, dead: Cards, threads: int | None) -> Table:
    """Omaha's categories. The first four `known` cards are the player's, and the rest the board's.

    >>> from pokercalc import OMAHA
    >>> omaha_table(OMAHA, "As Ks 2d 2c Qs Js 7h", "", threads=1)["royal_flush"]
    44
    """
    game = require_countable(game)
    held, gone = read_cards(known), read_cards(dead)
    require_supply(game, held + gone)
    if len(held) > game.cards:
        raise refusal(
            "too many known cards: {n}, and a hand has only {cards}", n=len(held), cards=game.cards
        )
    if len(game.deck) - len(gone) < game.cards:
        raise refusal(
            "too many dead cards: {n}, and a hand needs {cards}", n=len(gone), cards=game.cards
        )
    own = numbers(game, held[: game.own])
    question = exact.Question(game, [None], numbers(game, held[game.own :]), numbers(game, gone))
    if own:
        more = combinations(set(question.live) - {*own}, game.own - len(own))
        question = question._replace(ranges=[frozenset(tuple(sorted(own + m)) for m in more)])
    deals = exact.tally(question, thread_count(threads), _("give more known cards"))
    return Table({key: deals[len(game.categories) - n] for n, key in enumerate(game.categories)})
