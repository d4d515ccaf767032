"""The package's threads, which take jobs from one list and stop at a Ctrl-C."""

import os
from collections.abc import Callable, Sequence
from concurrent import futures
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

    A single tally needs no thread, and a browser has none.
    """
    pending = list(jobs)
    waiting = reversed(pending)  # The enumerator's last jobs are its longest, and best begun first.
    done = [0] * len(tallies)

    def run(worker: int) -> None:
        for job in waiting:
            work(job, tallies[worker])
            done[worker] += 1
            if len(tallies) == 1:
                report(done[0])

    with progress(what, len(jobs)) as report:
        if len(tallies) == 1:
            return run(0)
        with futures.ThreadPoolExecutor(len(tallies)) as pool:
            try:
                workers = [pool.submit(run, worker) for worker in range(len(tallies))]
                while futures.wait(workers, timeout=0.1).not_done:
                    report(sum(done))
            finally:
                pending.clear()  # After a Ctrl-C, each thread stops at the end of its job.
    for worker in workers:
        worker.result()


def uninterrupted(work: Callable[..., object], *arguments: object) -> None:
    """Do work that would lose a Ctrl-C, as importing numba and compiling do, and raise it after."""
    with futures.ThreadPoolExecutor(1) as pool:
        pool.submit(work, *arguments).result()
