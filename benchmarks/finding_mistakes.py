"""How long an audit from steps and a check of a question take, as whole processes."""

from statistics import median

from benchmarks.measure import print_row, whole_process

_SETUP = "from pokercalc import *\n"
_EACH_SUIT = "1 heart, 1 spade, 1 club, 1 diamond, 1 card"
_RUNS = 3

AUDITS = [
    ("1 rank, 2 suits, 1 rank, 2 suits, 1 other rank", 'FIVE_CARD, "two_pair"'),
    ("5 ranks, 1 suit each - 5 run, 1 suit each - 1 suit, 5 ranks", 'FIVE_CARD, "high_card"'),
    ("1 card, 1 card, 1 card, 1 card, 1 card", 'FIVE_CARD, "straight"'),
    ("1 ace, 4 cards", 'ask("at least one ace")'),
    ("4 suits, 1 rank each, 1 card", 'ask("all four suits")'),
    ("4 run, 1 suit each, 1 card", 'ask("the longest run is at least 4")'),
    ("5 run, 1 suit each", 'DOUNIU, "straight"'),
    ("5 ranks, 1 suit each", 'FIVE_CARD.vary(jokers=1), "high_card"'),
    # From here on every rank and every suit is told apart, so each hand is a class of its own.
    (_EACH_SUIT, 'ask("the longest run is at least 4")'),
    (_EACH_SUIT, 'ask("a flush and an ace")'),
    ("1 rank, 2 suits, 3 other ranks - 5 run, 1 suit each", 'ask("As and Kh and Qd and run >= 3")'),
    (_EACH_SUIT, 'DOUNIU, "niu_niu"'),
    (_EACH_SUIT, 'FIVE_CARD, where(lambda hand: "A" in hand.ranks)'),
    ("1 ace, 4 cards", 'FIVE_CARD, lambda hand: any(card.rank == "A" for card in hand)'),
]
JOBS = [f'audit(Steps("{steps}"), {target})' for steps, target in AUDITS]
JOBS.append('check(ask("exactly two aces and three hearts").derivation(), FIVE_CARD)')


def main() -> None:
    """Print each job's median time, and its peak memory."""
    print(f"Audits from steps, and a check of a question (whole processes, {_RUNS} runs each)")
    for job in JOBS:
        runs = [whole_process("-c", _SETUP + job, POKERCALC_PROGRESS="0") for _ in range(_RUNS)]
        print_row(job, median(run.seconds for run in runs), max(run.megabytes for run in runs))


if __name__ == "__main__":
    main()
