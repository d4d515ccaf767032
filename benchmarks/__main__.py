"""Run every benchmark: `python -m benchmarks`, or `make bench`, which first installs the peers."""

import os

from benchmarks import (
    ask_page,
    asking,
    calculator,
    counting,
    designing,
    duel_and_audit,
    enumerator,
    finding_mistakes,
    pages,
    running,
    showdown,
)

os.environ["POKERCALC_PROGRESS"] = "0"
in_python = enumerator, counting, asking, designing, duel_and_audit, finding_mistakes, showdown
for benchmark in (*in_python, calculator, ask_page, pages, running):
    benchmark.main()
    print()
