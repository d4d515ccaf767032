"""The engines' results as files, for a Python that has no numba or numpy, such as a browser's.

`record` and `replay` are recorders for `pokercalc.recording`. The files are in the folder that
`POKERCALC_TALLIES` names, each named after its question.
"""

import gc
import gzip
import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from tallies_bridge.naming import name_of

Counts = Mapping[Any, int]

# Tallies are millions of small tuples: looking among them for cycles would take a fifth of a run.
gc.set_threshold(100_000)


def settings(recorder: str) -> dict[str, str]:
    """The environment variables that make another Python `record` or `replay`.

    >>> settings("replay")["POKERCALC_RECORDER"]
    'tallies_bridge:replay'
    """
    places = os.environ.get("PYTHONPATH"), str(Path(__file__).parents[1])
    path = os.pathsep.join(filter(None, places))
    return {"POKERCALC_RECORDER": f"tallies_bridge:{recorder}", "PYTHONPATH": path}


def read(name: str) -> bytes | None:
    """The recorded file of that name, if there is one. A web page puts its own function here.

    >>> read("no such file")
    """
    folder = os.environ.get("POKERCALC_TALLIES")
    return Path(folder, name).read_bytes() if folder and Path(folder, name).is_file() else None


def record(question: tuple[object, ...], count: Callable[[], Counts]) -> Counts:
    """Count afresh, and keep the result."""
    counts = count()
    if (folder := os.environ.get("POKERCALC_TALLIES")) and (name := name_of(question)):
        Path(folder).mkdir(parents=True, exist_ok=True)
        draft = Path(folder, f"{name}.{os.getpid()}")  # Chapters are run side by side.
        draft.write_bytes(_pack(counts))
        draft.replace(Path(folder, name))
    return counts


def replay(question: tuple[object, ...], count: Callable[[], Counts]) -> Counts:
    """The result that was kept, or else a fresh one."""
    if (name := name_of(question)) and (data := read(name)):
        return _unpack(data)
    return record(question, count)


def _pack(counts: Counts) -> bytes:
    """A column for each part of the keys: its few different values, and each row's among them."""
    columns = []
    for column in zip(*(key if isinstance(key, tuple) else [key] for key in counts), strict=True):
        places = {value: place for place, value in enumerate(dict.fromkeys(column))}
        columns.append([list(places), [places[value] for value in column]])
    text = json.dumps([columns, list(counts.values())], default=lambda keys: {"set": sorted(keys)})
    return gzip.compress(text.encode(), 6, mtime=0)


def _unpack(data: bytes) -> dict[Any, int]:
    columns, counts = json.loads(gzip.decompress(data), object_hook=lambda o: frozenset(o["set"]))
    parts = []
    for values, places in columns:
        frozen = [tuple(value) if isinstance(value, list) else value for value in values]
        parts.append(map(frozen.__getitem__, places))
    return dict(zip(parts[0] if len(parts) == 1 else zip(*parts, strict=True), counts, strict=True))
