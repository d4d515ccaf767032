"""How fast a showdown is: beside poker-equity, without numba, and for the whole tables."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version

import poker_equity

from benchmarks.measure import machine, median_times, print_row, whole_process
from pokercalc.display import grid
from pokercalc.presets import preset
from pokercalc.showdowns import showdown

ROUNDS = 7
QUESTIONS = [
    ("holdem", "AsAh KsKh", ""),
    ("holdem", "AsKs JhTh", ""),
    ("holdem", "AsKh JdTd 2s2c", ""),
    ("holdem", "AsAh random", ""),
    ("holdem", "7s2h random", ""),
    ("holdem", "AsKs random", "Qs7s2d"),
    ("short-deck", "AsKs JhTh", ""),
    ("omaha", "AsAhKsKh JdTd9c8c", ""),
]
_START = "from pokercalc import *; from pokercalc.showdowns import matchups"
_NO_NUMBA = f"import sys; sys.modules['numba'] = None; {_START}"
PROGRAMS = {
    "169 × 169 match-ups, 1 thread": f"{_START}; matchups(HOLDEM, threads=1)",
    "169 × 169 match-ups, all threads": f"{_START}; matchups(HOLDEM)",
    "Omaha's table, 1 thread": f"{_START}; census(OMAHA, threads=1)",
    "Omaha's table, all threads": f"{_START}; census(OMAHA)",
    "AsKs JhTh": f"{_START}; showdown(HOLDEM, ['AsKs', 'JhTh'])",
    "AsKs JhTh, without numba": f"{_NO_NUMBA}; showdown(HOLDEM, ['AsKs', 'JhTh'])",
    "Nine random hands, 100,000 samples": (
        f"{_START}; showdown(HOLDEM, ['random'] * 9, samples=100_000)"
    ),
}


def beside_peer() -> None:
    """Each question, exactly, by both. The peer declines those with too many deals."""
    rows = [("", "Deals", "Ours, ms", "Peer, ms", "Ratio")]
    for game, hands, board in QUESTIONS:
        ours = partial(showdown, preset(game), hands.split(), board, threads=1)
        theirs = hands.replace("random", "**").split()
        peer = partial(poker_equity.exact_from_text, game.replace("-", "_"), theirs, board)
        result, second = ours(), peer()
        jobs: dict[str, Callable[[], object]] = {"ours": ours}
        if second:
            assert second["win_count"] == [player.win for player in result.players]
            jobs["peer"] = peer
        ms = {name: 1000 * seconds for name, seconds in median_times(jobs, ROUNDS).items()}
        cells = (f"{ms['peer']:,.0f}", f"{ms['peer'] / ms['ours']:,.0f}") if second else ("-", "-")
        rows.append((f"{game} {hands} {board}", f"{result.deals:,}", f"{ms['ours']:.2f}", *cells))
    print(f"One thread, median of {ROUNDS}, compiled, look-up tables built")
    print(grid(rows[0], rows[1:]))
    print(f"The peer is poker-equity {version('poker-equity')}; a dash marks what it declines.")


def main() -> None:
    """Print both."""
    print(f"Showdowns, on {machine()}\n")
    beside_peer()
    print("\nWhole processes, with the compiled code on disk")
    for label, program in PROGRAMS.items():
        seconds, megabytes, _ = whole_process("-c", program)
        print_row(label, seconds, megabytes)


if __name__ == "__main__":
    main()
