"""A notebook's cells, their tags, and the runs that they make."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import nbformat

FOLDS = ("fold", "hint", "answer")
TITLE = re.compile(r"\*\*([^*\n]+)\*\*[ \t]*(?:\n|$)")
EXERCISE = re.compile(r"\*\*(\d+)\. (Easy\.|Medium\.|Hard\.|[\u3400-\u9fff]+)\*\*")


def read_cells(path: Path) -> list[Any]:
    """A notebook's cells. `nbformat.read` would validate them too, which is most of its time."""
    return list(nbformat.v4.to_notebook(json.loads(path.read_bytes())).cells)


def tags(cell: Any) -> list[str]:
    return list(cell.metadata.get("tags", []))


def markdown_outputs(cell: Any) -> list[str]:
    shown = (output.get("data", {}) for output in cell.get("outputs", []))
    return [forms["text/markdown"] for forms in shown if "text/markdown" in forms]


def _kind(cell: Any) -> str:
    return next((tag for tag in (*FOLDS, "exercise") if tag in tags(cell)), "")


def blocks(cells: Sequence[Any]) -> Iterator[tuple[str, list[Any]]]:
    """The cells in runs: each fold, each exercise's statement, and ("") the text between them."""
    for kind, group in groupby(cells, _kind):
        run: list[Any] = []
        for cell in group:
            if run and kind in FOLDS and TITLE.match(cell.source):
                yield kind, run
                run = []
            run.append(cell)
        yield kind, run
