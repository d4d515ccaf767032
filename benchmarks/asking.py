"""How long `ask` takes: beside icepool, and as a whole command."""

import shlex
import subprocess
import sys
from statistics import median

from benchmarks.measure import machine, print_row, whole_process

ROUNDS = 15
BRIDGE = {
    "most_of_a_rank >= 4": "Deck(range(13), times=4).deal(13).largest_count() >= 4",
    "suits < 4": "Deck(range(4), times=13).deal(13).unique().size() < 4",
    "4*aces + 3*kings + 2*queens + jacks >= 20": (
        "Deck({0: 36, 1: 4, 2: 4, 3: 4, 4: 4}).deal(13).sum() >= 20"
    ),
}
COMMANDS = (
    "'most_of_a_rank >= 4' --cards 13",
    "'every hand has exactly one ace' --hands 13,13,13,13",
    "'place of the first ace' --cards 52",
    "straight --cards 7",
    "'ranks == 9 and most_of_a_suit == 5' --cards 13",
)


def first_call(setup: str, job: str) -> tuple[float, int]:
    """The seconds and the count, in a fresh Python: icepool would remember its last answer."""
    program = f"import time; {setup}; start = time.perf_counter(); {job}"
    program += "; print(time.perf_counter() - start, count)"
    seconds, count = subprocess.check_output([sys.executable, "-c", program]).split()
    return float(seconds), int(count)


def beside_icepool() -> None:
    """Ours reads the question, counts, and writes every case. No import is timed."""
    print(f"A bridge hand beside icepool, in turns, median of {ROUNDS}")
    for question, theirs in BRIDGE.items():
        jobs = {
            "from pokercalc import ask": f"a = ask({question!r}, 13); str(a); count = a.count",
            "from icepool import Deck": f"count = ({theirs}).quantity(True)",
        }
        runs = [[first_call(*job) for job in jobs.items()] for _ in range(ROUNDS)]
        assert len({count for run in runs for _seconds, count in run}) == 1
        ours, peer = (median(run[side][0] for run in runs) * 1000 for side in (0, 1))
        print(f"  {question:44} {ours:5.1f} ms and {peer:4.1f} ms: {ours / peer:.1f} times")


def main() -> None:
    """The last command ties every rank to every suit."""
    print(f"Questions, on {machine()}\n")
    beside_icepool()
    print("\nThe whole command, median of 5")
    for command in COMMANDS:
        runs = [whole_process("-m", "pokercalc", "ask", *shlex.split(command)) for _ in range(5)]
        print_row(command, median(run.seconds for run in runs), runs[0].megabytes)


if __name__ == "__main__":
    main()
