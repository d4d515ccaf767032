"""Run notebooks side by side, in kernels that cannot get in each other's way."""

import os
from collections.abc import Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory, gettempdir

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode
from traitlets.config import Config

from book.contents import RECORDINGS, ROOT

# A count is millions of small tuples, and none is in a cycle: looking for cycles among them, as
# often as Python does by default, takes a tenth to a fifth of a run.
ARGUMENTS = ["--IPKernelApp.code_to_run=import gc; gc.set_threshold(100_000); del gc"]


def address() -> dict[str, str]:
    """A kernel manager's settings for Unix sockets that no other kernel has.

    Left to itself, Jupyter finds free ports and lets go of them before the kernel binds them. If
    another kernel takes one in that moment, the client can wait for ever, whatever its timeouts.
    """
    return {"transport": "ipc", "ip": str(Path(gettempdir(), f"kernel-{token_hex(8)}"))}


def environment(recorder: str, recordings: Path = RECORDINGS) -> dict[str, str]:
    """The environment of a Python that is to `record` its large counts, or to `replay` them."""
    return os.environ | {
        "PYTHONPATH": str(ROOT),
        "POKERCALC_RECORDER": f"book.browser.recordings:{recorder}",
        "POKERCALC_PROGRESS": "0",  # A busy machine would print more lines of it.
        "BOOK_RECORDINGS": str(recordings),
    }


def execute(notebook: NotebookNode, variables: Mapping[str, str]) -> NotebookNode:
    """Fill in a notebook's outputs, in an empty folder and with these environment variables."""
    config = Config(KernelManager=address())
    client = NotebookClient(notebook, kernel_name="python3", timeout=300, config=config)
    client.record_timing = False
    client.extra_arguments = ARGUMENTS
    client.shutdown_kernel = "immediate"  # A kernel has nothing to save, and is slow to tidy up.
    with TemporaryDirectory() as folder:
        return client.execute(cwd=folder, env=variables)


def side_by_side(paths: Iterable[Path], recorder: str) -> dict[Path, NotebookNode]:
    """Run notebooks, several at once. If any fail, exit with the errors of them all."""
    notebooks, errors = {}, []
    with ProcessPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        variables = environment(recorder)
        runs = {path: pool.submit(execute, nbformat.read(path, 4), variables) for path in paths}
        for path, run in runs.items():
            try:
                notebooks[path] = run.result()
            except CellExecutionError as error:
                errors.append(f"{os.path.relpath(path)} fails. {error}")
    if errors:
        raise SystemExit("\n".join(errors))
    return notebooks
