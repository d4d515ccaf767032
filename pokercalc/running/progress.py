"""A line on standard error, for work that turns out to be slow."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from pokercalc.wording import labelled, width

QUIET_SECONDS = 2.0
SECONDS_BETWEEN_LINES = 0.5


@contextmanager
def progress(what: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Give a function to call with the amount done so far. Quick work prints nothing.

    `POKERCALC_PROGRESS=0` in the environment silences it, so that stored outputs never vary.
    """
    wanted = os.environ.get("POKERCALC_PROGRESS") != "0"
    due = time.monotonic() + QUIET_SECONDS
    line = ""

    def report(done: int) -> None:
        nonlocal due, line
        if wanted and time.monotonic() >= due:
            due = time.monotonic() + SECONDS_BETWEEN_LINES
            line = labelled(what, f"{done * 100 // total}%" if total else f"{done:,}")
            _show("\r" + line)

    try:
        yield report
    finally:
        if line:
            _show("\r" + " " * width(line) + "\r")


def _show(text: str) -> None:
    with suppress(AttributeError, OSError, ValueError):  # Standard error may be missing or closed.
        sys.stderr.write(text)
        sys.stderr.flush()
