"""Run notebooks side by side, in kernels that cannot get in each other's way."""

import os
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory, gettempdir

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode
from traitlets.config import Config


def address() -> dict[str, str]:
    """A kernel manager's settings for Unix sockets that no other kernel has.

    Left to itself, Jupyter finds free ports and lets go of them before the kernel binds them. If
    another kernel takes one in that moment, the client can wait for ever, whatever its timeouts.

    >>> address()["ip"] == address()["ip"]
    False
    """
    return {"transport": "ipc", "ip": str(Path(gettempdir(), f"kernel-{token_hex(8)}"))}


def execute(notebook: NotebookNode, settings: Mapping[str, str], cell_seconds: int) -> NotebookNode:
    """Fill in a notebook's outputs, in an empty folder and with these environment variables."""
    config = Config(KernelManager=address())
    client = NotebookClient(
        notebook, timeout=cell_seconds, record_timing=False, kernel_name="python3", config=config
    )
    client.shutdown_kernel = "immediate"  # A kernel has nothing to save, and is slow to tidy up.
    with TemporaryDirectory() as folder:
        return client.execute(cwd=folder, env={**os.environ, "POKERCALC_PROGRESS": "0", **settings})


def side_by_side(
    paths: Iterable[Path],
    settings: Mapping[str, str],
    keep: Callable[[NotebookNode, Path], None],
    cell_seconds: int,
    failure: str = "{} fails.",
) -> list[str]:
    """Run notebooks, several at once. `keep` gets each that runs; give the others' errors."""
    errors = []
    with ProcessPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        runs = {
            path: pool.submit(execute, nbformat.read(path, 4), settings, cell_seconds)
            for path in paths
        }
        for path, run in runs.items():
            try:
                keep(run.result(), path)
            except CellExecutionError as error:
                errors.append(f"{failure.format(path.name)} {error}")
    return errors
