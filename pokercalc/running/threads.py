"""The package's threads, which take jobs from one list and stop at a Ctrl-C."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from pokercalc import limits
from pokercalc.running.progress import progress
from pokercalc.validation import whole_number

_Job = TypeVar("_Job")
_Tally = TypeVar("_Tally")


def thread_count(threads: int | None) -> int:
    """The number of threads asked for, or else one for each core that this process may use."""
    if threads is not None:
        return whole_number("threads", threads, 1, limits.THREADS)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, limits.THREADS)


def share(
    work: Callable[[_Job, _Tally], None], jobs: Sequence[_Job], tallies: Sequence[_Tally], what: str
) -> None:
    """Call `work(job, tally)` for every job, in a thread for each tally. Keep the jobs short.

    The first tally's thread is the caller's own. So a single tally starts none: a browser cannot.
    """
    pending = list(reversed(jobs))  # The enumerator's last jobs are its longest: begin them first.
    waiting = enumerate(pending, start=1)

    def take_jobs(tally: _Tally) -> None:
        for __, job in waiting:
            work(job, tally)

    with progress(what, len(jobs)) as report, ThreadPoolExecutor(len(tallies)) as pool:
        try:
            others = [pool.submit(take_jobs, tally) for tally in tallies[1:]]
            for begun, job in waiting:
                work(job, tallies[0])
                report(begun)
        finally:
            pending.clear()  # After a Ctrl-C, each thread stops at the end of its job.
    for other in others:
        other.result()


def uninterrupted(work: Callable[..., object], *arguments: object) -> None:
    """Do work that would lose a Ctrl-C, as importing numba and compiling do, and raise it after."""
    with ThreadPoolExecutor(1) as pool:
        pool.submit(work, *arguments).result()
