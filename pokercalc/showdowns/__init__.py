"""Who wins, and how often: several hands from one deck, counted exactly.

All of it runs on the standard library. Where numba is installed, the larger counts use it.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from pokercalc import limits
from pokercalc.cards import Card, Cards, Hand, read_cards, spell
from pokercalc.errors import about
from pokercalc.games import Douniu, Game, Poker, require_game
from pokercalc.games.douniu import BY_HIGH_CARD
from pokercalc.running.threads import thread_count
from pokercalc.scoring import score
from pokercalc.showdowns.deals import Range, Seating, count_wins, require_countable, sample_wins
from pokercalc.showdowns.grids import matchups, starts
from pokercalc.showdowns.outcome import Player, Showdown, settle
from pokercalc.showdowns.ranges import read_range
from pokercalc.showdowns.values import numbers, winners
from pokercalc.validation import normalised, whole_number
from pokercalc.wording import _, listed, quote, refusal

__all__ = ["Player", "Showdown", "matchups", "showdown", "starts"]


def showdown(
    game: Game,
    hands: Iterable[Cards],
    board: Cards = "",
    dead: Cards = "",
    threads: int | None = None,
    *,
    samples: int | None = None,
    seed: int | None = None,
) -> Showdown:
    """Count the deals that each player wins and ties, and their share of the pot.

    In Hold'em, the short deck and Omaha a hand is cards, `random`, or a range such as `QQ+,AKs`.
    In any other game it is a complete hand. With `samples`, the result is an estimate.

    >>> from pokercalc import HOLDEM
    >>> showdown(HOLDEM, ["As Ks", "Qd Qc"], board="Qs 7s 2d")
    Hand     Wins   Ties  Equity
    A♠ K♠  25.56%  0.00%  25.56%
    Q♦ Q♣  74.44%  0.00%  74.44%
    Exact, over all 990 deals.
    Ahead now: Q♦ Q♣.
    <BLANKLINE>
    Cards that put A♠ K♠ ahead (8):
      3♠ 4♠ 5♠ 6♠ 8♠ 9♠ 10♠ J♠
    <BLANKLINE>
    Hand   Deals won  Deals tied  Equity
    A♠ K♠        253           0   23/90
    Q♦ Q♣        737           0   67/90
    """
    require_game(game, omaha=True)
    workers, seed = thread_count(threads), _seed(samples, seed)
    seen: list[Card] = []

    def from_deck(cards: Hand) -> Hand:
        seen.extend(cards)
        game.deck.require(seen, game.suits_matter)
        return cards

    names, ranges, named = [], [], []
    for number, written in enumerate(_listed_hands(hands), start=1):
        with about(f"hand{number}"):
            held = read_range(game, written) or ()
            ranges.append(held)
            if len(held) == 1:
                named.append(from_deck(held[0]))
                names.append(spell(held[0]))
            else:
                names.append(" ".join(normalised(str(written)).split()))
    with about("board"):
        shown = from_deck(_board(game, board))
    with about("dead"):
        gone = from_deck(read_cards(dead))
    if len(named) == len(names) and game.own + len(shown) == game.cards:
        return _complete(game, names, [hand + shown for hand in named])

    game = require_countable(game)
    wanted, left = game.own * len(names) + 5, len(game.deck) - len(gone)
    if wanted > left:
        raise refusal(
            "these players and the board need {wanted} cards; the deck has {left}",
            wanted=wanted,
            left=left,
        )
    seats, possible = zip(*map(partial(_seat, game, seen), names, ranges), strict=True)
    seating = Seating(game, list(possible), numbers(game, shown), numbers(game, gone))
    if samples is None or seed is None:
        tally = count_wins(seating, workers)
    else:
        tally = sample_wins(seating, int(samples), seed)
    if not tally:
        together = quote(listed(names), 99)
        raise refusal("one deck cannot deal all these hands: {hands}", hands=together)
    result = settle(seats, tally, seed)
    if len(named) < len(names) or not shown:
        return result
    numbered = [numbers(game, hand) for hand in named]

    def leaders(*cards: Card) -> tuple[int, ...]:
        ahead = winners(game, numbered, numbers(game, cards))
        return tuple(place for place in range(len(named)) if ahead >> place & 1)

    now, after = leaders(*shown), {c: leaders(*shown, c) for c in game.deck if c not in seen}
    return replace(result, leaders=now, changes={c: to for c, to in after.items() if to != now})


def _seat(
    game: Poker, seen: Sequence[Card], name: str, held: Sequence[Hand]
) -> tuple[Player, Range | None]:
    """A player, and those of their hands that the cards seen elsewhere leave possible."""
    if not held:
        return Player(name), None
    if len(held) == 1:
        return Player(name), frozenset({numbers(game, held[0])})
    taken = set(numbers(game, seen))
    possible = frozenset(filter(taken.isdisjoint, (numbers(game, hand) for hand in held)))
    if not possible:
        raise refusal("the range {name} is empty: its cards are all elsewhere", name=quote(name))
    return Player(name, holds=len(held), possible=len(possible)), possible


def _seed(samples: int | None, seed: int | None) -> int | None:
    if samples is None:
        if seed is not None:
            raise refusal("a seed is for an estimate: give the number of samples too", "seed")
        return None
    whole_number("samples", samples, 1, limits.SAMPLES)
    return whole_number("seed", 0 if seed is None else seed, 0, 2**64 - 1, _("the seed"))


def _listed_hands(hands: Iterable[Cards]) -> list[Cards]:
    if isinstance(hands, str | bytes) or not isinstance(hands, Iterable):
        raise refusal(
            'hands must be a list, like ["AsKs", "QQ+"], and not {hands}', hands=quote(hands)
        )
    seats = list(islice(hands, 1000))
    if not 2 <= len(seats) <= limits.PLAYERS:
        raise refusal(
            "a showdown has 2 to {most} players, and this has {n}",
            most=limits.PLAYERS,
            n=len(seats),
        )
    return seats


def _board(game: Game, board: Cards) -> Hand:
    cards = read_cards(board)
    name = quote(" ".join(map(str, cards)))
    if cards and game.own == game.cards:
        raise refusal("this game has no board, so {name} cannot be one", name=name)
    if len(cards) not in (0, 3, 4, 5):
        raise refusal(
            "a board has 3, 4 or 5 cards, or none, and {name} has {n}", name=name, n=len(cards)
        )
    return cards


def _complete(game: Game, names: Sequence[str], hands: Sequence[Hand]) -> Showdown:
    """The scorer's verdict. Where equal hands go to the banker, the last hand is the banker's."""
    if isinstance(game, Douniu) and game.ties in BY_HIGH_CARD:  # These rules look at suits.
        game.deck.require([card for hand in hands for card in hand], suited=True)
    scores = [score(game, hand) for hand in hands]
    top = max(scored.value for scored in scores)
    leaders = tuple(seat for seat, scored in enumerate(scores) if scored.value == top)
    if isinstance(game, Douniu) and game.ties == "banker" and len(hands) - 1 in leaders:
        leaders = leaders[-1:]
    seats = [Player(name, score=scored) for name, scored in zip(names, scores, strict=True)]
    return replace(settle(seats, Counter([sum(1 << seat for seat in leaders)])), leaders=leaders)
