"""Whole tables: every start against every other, and the categories of Omaha."""

from collections import Counter, defaultdict
from functools import partial
from itertools import combinations, combinations_with_replacement

from pokercalc.cards import Cards
from pokercalc.games import Game, Poker
from pokercalc.games.deck import deck_deal
from pokercalc.running.recording import recorded
from pokercalc.running.threads import share, thread_count
from pokercalc.showdowns.deals import Seating, count_deals, count_wins, require_countable
from pokercalc.showdowns.outcome import Player, Showdown, settle
from pokercalc.showdowns.ranges import read_range
from pokercalc.showdowns.values import numbers
from pokercalc.wording import _, refusal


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
    for (a, b, winners), deals in recorded(("matchups", game), count).items():
        tallies[a, b][winners] = deals
    sizes = {name: len(read_range(game, name) or ()) for name in starts(game)}
    seats = {name: Player(name, holds=size, possible=size) for name, size in sizes.items()}
    return {(a, b): settle([seats[a], seats[b]], won) for (a, b), won in tallies.items()}


def _count_pairs(game: Poker, threads: int) -> dict[tuple[str, str, int], int]:
    """Each pair of starts is counted once. With the seats swapped, so are the winners."""
    names = starts(game)
    hands = {s: frozenset(numbers(game, hand) for hand in read_range(game, s) or ()) for s in names}
    count_deals(Seating(game, [hands[names[0]], None]), threads)  # Makes the tables.

    def work(pair: tuple[str, str], tally: dict[tuple[str, str, int], int]) -> None:
        a, b = pair
        won = count_deals(Seating(game, [hands[a], hands[b]]))
        for winners, swapped in [(1, 2), (2, 1), (3, 3)] if won else ():
            tally[a, b, winners] = tally[b, a, swapped] = won[winners]

    tallies: list[dict[tuple[str, str, int], int]] = [{} for __ in range(threads)]
    share(work, list(combinations_with_replacement(names, 2)), tallies, _("Counting deals"))
    return dict(sorted(item for tally in tallies for item in tally.items()))


def count_omaha(game: Game, known: Cards, dead: Cards, threads: int) -> dict[str, int]:
    """Omaha's categories. The first four `known` cards are the player's, the rest the board's."""
    game = require_countable(game)
    deal = deck_deal(game.deck, game.cards, known, dead)
    own, board = numbers(game, deal.known[: game.own]), numbers(game, deal.known[game.own :])
    seating = Seating(game, [None], board, numbers(game, deal.dead))
    if own:
        more = combinations(set(seating.live) - {*own}, game.own - len(own))
        seating = seating._replace(ranges=[frozenset(tuple(sorted(own + m)) for m in more)])
    deals = count_wins(seating, threads, _("give more known cards"))
    return {key: deals[len(game.categories) - n] for n, key in enumerate(game.categories)}
