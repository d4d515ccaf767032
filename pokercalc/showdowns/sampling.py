"""Estimate a showdown that is too large to count, from deals drawn at random."""

from collections import Counter
from random import Random

from pokercalc.running.progress import progress
from pokercalc.showdowns.exact import Seating
from pokercalc.showdowns.values import winners
from pokercalc.wording import _, refusal

_MOST_TRIES = 2_000
"""The most tries for each sample, on average, to find hands of the ranges that share no card."""


def sample_wins(seating: Seating, samples: int, seed: int) -> Counter[int]:
    """How many of the sampled deals each set of players wins, with a bit for each player."""
    # Of the generator's methods, only `random` gives the same numbers in every version of Python.
    game, random, live = seating.game, Random(seed).random, seating.live
    ranges = [sorted(hands) for hands in seating.ranges if hands]
    wins, tries = Counter[int](), 0

    def draw(cards: int) -> tuple[int, ...]:
        drawn: list[int] = []
        while len(drawn) < cards:
            if (card := live[int(random() * len(live))]) not in held:
                held.add(card)
                drawn.append(card)
        return tuple(sorted(drawn))

    with progress(_("Sampling deals"), samples) as report:
        for done in range(samples):
            while (tries := tries + 1) < _MOST_TRIES * (done + 100):
                # A clash starts all the ranges afresh: to redraw only one would favour some deals.
                chosen = [hands[int(random() * len(hands))] for hands in reversed(ranges)]
                held = set[int]().union(*chosen)
                if len(held) == game.own * len(ranges):
                    break
            else:
                raise refusal("these ranges share so many cards that deals cannot be drawn")
            dealt = [chosen.pop() if hands else draw(game.own) for hands in seating.ranges]
            wins[winners(game, dealt, seating.board + draw(5 - len(seating.board)))] += 1
            report(done)
    return wins
