"""The engines' results as files, for a Python that has no numba, such as a browser's.

`record` and `replay` are recorders for `pokercalc.running.recording`. The files are in the folder
that `BOOK_RECORDINGS` names, each named after the inputs of its count.
"""

import gzip
import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from book.browser.recordings.naming import name_of

Counts = Mapping[Any, int]

__tracebackhide__ = True  # A refusal that passes through here is not laid to these lines.


def read(name: str) -> bytes | None:
    """The recorded file of that name, if there is one. A web page puts its own function here."""
    folder = os.environ.get("BOOK_RECORDINGS")
    return Path(folder, name).read_bytes() if folder and Path(folder, name).is_file() else None


def record(inputs: tuple[object, ...], compute: Callable[[], Counts]) -> Counts:
    """Count afresh, and keep the result."""
    counts = compute()
    folder, name = os.environ.get("BOOK_RECORDINGS"), name_of(inputs)
    if folder and name:
        Path(folder).mkdir(parents=True, exist_ok=True)
        draft = Path(folder, f"{name}.{os.getpid()}")  # Chapters are run side by side.
        draft.write_bytes(_pack(counts))
        draft.replace(Path(folder, name))
    return counts


def replay(inputs: tuple[object, ...], compute: Callable[[], Counts]) -> Counts:
    """The result that was kept, or else a fresh one."""
    name = name_of(inputs)
    data = read(name) if name else None
    return _unpack(data) if data else record(inputs, compute)


def _pack(counts: Counts) -> bytes:
    """A column for each part of the keys: its few different values, and each row's among them.

    That is half the size of a pickle, and a reader has to download it.
    """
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
