"""How fast the enumerator is: beside two evaluators, on other questions, and as a command."""

from collections import deque
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from itertools import combinations, starmap
from math import comb
from tempfile import TemporaryDirectory

import pkrbot
from phevaluator.evaluator import evaluate_7cards

from benchmarks.measure import machine, median_times, whole_process
from pokercalc import HOLDEM
from pokercalc.display import grid
from pokercalc.enumeration import profiles
from pokercalc.games import game_deal
from pokercalc.running.threads import thread_count
from pokercalc.tabulating import census

ROUNDS = 15
SAMPLE_CARDS = [rank + suit for rank in "345679TQA" for suit in "shc"]
"""The peers are timed on every seven of these cards."""
QUESTIONS = {
    "7 cards": (HOLDEM, "", ""),
    "6 cards": (HOLDEM.vary(cards=6), "", ""),
    "8 cards": (HOLDEM.vary(cards=8), "", ""),
    "9 cards": (HOLDEM.vary(cards=9), "", ""),
    "7 cards, 11 ranks": (HOLDEM.vary(ranks=11), "", ""),
    "9 cards, 9 ranks": (HOLDEM.vary(cards=9, ranks=9), "", ""),
    "8 cards, As known": (HOLDEM.vary(cards=8), "As", ""),
    "9 cards, As Ks known": (HOLDEM.vary(cards=9), "As Ks", ""),
    "7 cards, 2c 7d Jh dead": (HOLDEM, "", "2c 7d Jh"),
    "7 cards, 2 jokers": (HOLDEM.vary(jokers=2), "", ""),
    "7 cards, 3 jokers": (HOLDEM.vary(jokers=3), "", ""),
}


def beside_peers(threads: int) -> None:
    """Hands a second for the seven-card table, and for the peers on a sample."""
    cards = [pkrbot.Card(card) for card in SAMPLE_CARDS]
    numbers = ["23456789TJQKA".index(card[0]) * 4 + "cdhs".index(card[1]) for card in SAMPLE_CARDS]
    sample, everything = comb(len(cards), 7), HOLDEM.total
    one, many = "census, 1 thread", f"census, all threads ({threads})"
    peer = f"pkrbot {version('pkrbot')}"
    jobs: dict[str, tuple[int, Callable[[], object]]] = {
        one: (everything, partial(census, HOLDEM, threads=1)),
        many: (everything, partial(census, HOLDEM, threads=threads)),
        "profiles, 1 thread": (everything, partial(profiles, HOLDEM, threads=1)),
        f"profiles, all threads ({threads})": (everything, partial(profiles, HOLDEM)),
        peer: (sample, lambda: deque(map(pkrbot.evaluate, map(list, combinations(cards, 7))), 0)),
        f"phevaluator {version('phevaluator')}": (
            sample,
            lambda: deque(starmap(evaluate_7cards, combinations(numbers, 7)), 0),
        ),
    }
    seconds = median_times({name: job for name, (_, job) in jobs.items()}, ROUNDS)
    rate = {name: hands / seconds[name] for name, (hands, _) in jobs.items()}
    rows = [
        (name, f"{hands:,}", f"{seconds[name]:.3f}", f"{rate[name]:,.0f}")
        for name, (hands, _) in jobs.items()
    ]
    print(f"Seven cards of 52 (median of {ROUNDS}, compiled, look-up tables built)")
    print(grid(("", "Hands", "Seconds", "Hands a second"), rows))
    print(f"{threads} threads are {rate[many] / rate[one]:.2f} times as fast as one.")
    print(f"One thread is {rate[one] / rate[peer]:,.0f} times as fast as pkrbot.")
    print(f"The peers ran on a sample, every seven of {len(cards)} cards, called from Python.")
    print("They rank hands fully, kickers included; we only classify them.")


def other_questions() -> None:
    """The cost of a hand. The questions take turns, so each builds its look-up tables anew."""
    jobs = {name: partial(census, *asked, threads=1) for name, asked in QUESTIONS.items()}
    seconds = median_times(jobs, rounds=5)
    hands = {name: game_deal(*asked).total for name, asked in QUESTIONS.items()}
    cost = {name: seconds[name] / hands[name] * 1e9 for name in QUESTIONS}
    rows = [
        (
            name,
            f"{hands[name]:,}",
            f"{seconds[name]:.3f}",
            f"{ns:.2f}",
            f"{ns / cost['7 cards']:.1f}",
        )
        for name, ns in cost.items()
    ]
    print("Other questions (1 thread, median of 5, building the look-up tables included)")
    print(grid(("", "Hands", "Seconds", "ns a hand", "Against 7 cards"), rows))


def as_a_command() -> None:
    """The whole process, first with nothing compiled and then with the compiled code on disk."""
    command = "-m", "pokercalc", "table", "holdem", "--method", "enumerate"
    with TemporaryDirectory() as cache:
        cold, *warm = (whole_process(*command, NUMBA_CACHE_DIR=cache) for _ in range(4))
    rows = [
        (name, f"{seconds:.2f}", f"{megabytes:.0f}")
        for name, (seconds, megabytes, _) in {"cold start": cold, "warm start": min(warm)}.items()
    ]
    print(" ".join(command[1:]), "(whole process; warm is best of 3)")
    print(grid(("", "Seconds", "Peak memory, MB"), rows))


def main() -> None:
    """Print all three."""
    print(f"Visiting every hand, on {machine()}\n")
    beside_peers(thread_count(None))
    print()
    other_questions()
    print()
    as_a_command()


if __name__ == "__main__":
    main()
