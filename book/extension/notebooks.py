"""Lay a notebook out for a reader: fold its code, its hints, its answers and its long lists."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any

import nbformat
from docutils import nodes
from nbformat.v4 import new_markdown_cell
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from translation.words import _

FOLDS = ("fold", "hint", "answer")
TITLE = re.compile(r"\*\*([^*\n]+)\*\*[ \t]*(?:\n|$)")
EXERCISE = re.compile(r"\*\*(\d+)\. (Easy\.|Medium\.|Hard\.|[\u3400-\u9fff]+)\*\*")


def tags(cell: Any) -> Sequence[str]:
    """A cell's tags."""
    found: Sequence[str] = cell.metadata.get("tags", [])
    return found


def _kind(cell: Any) -> str:
    return next((tag for tag in (*FOLDS, "exercise") if tag in tags(cell)), "")


def blocks(cells: Sequence[Any]) -> Iterator[tuple[str, list[Any]]]:
    """The cells in runs: each fold, each exercise's statement, and ("") the text between them.

    >>> cells = [new_markdown_cell(text, metadata={"tags": ["fold"]}) for text in
    ...          ("**One**", "more", "**Two**")]
    >>> [(kind, len(run)) for kind, run in blocks(cells)]
    [('fold', 2), ('fold', 1)]
    """
    for kind, group in groupby(cells, _kind):
        run: list[Any] = []
        for cell in group:
            if run and kind in FOLDS and TITLE.match(cell.source):
                yield kind, run
                run = []
            run.append(cell)
        yield kind, run


def _wrapped(kind: str, run: list[Any]) -> list[Any]:
    if kind in FOLDS:
        title = TITLE.match(run[0].source)
        if title:
            run[0].source = run[0].source[title.end() :]
        label = escape(title[1] if title else kind.capitalize())
        ends = f'<details class="{kind}"><summary>{label}</summary>', "</details>"
    elif kind and (number := EXERCISE.match(run[0].source)):
        ends = f'<div class="exercise" id="exercise-{number[1]}">', "</div>"
    else:
        return run
    return [new_markdown_cell(ends[0]), *run, new_markdown_cell(ends[1])]


def _fold_cells(app: Sphinx, docname: str, source: list[str]) -> None:
    if Path(app.env.doc2path(docname)).suffix == ".ipynb":
        notebook = nbformat.reads(source[0], as_version=4)
        notebook.cells = [cell for block in blocks(notebook.cells) for cell in _wrapped(*block)]
        source[0] = nbformat.writes(notebook)


def _fold_code(app: Sphinx, doctree: nodes.document) -> None:
    """The code goes under its output, so that a formula stands right under its argument."""
    for code in list(doctree.findall(nodes.container)):
        cell = code.parent
        if "cell_input" in code["classes"] and "tag_show-code" not in cell["classes"]:
            cell.remove(code)
            if any(raw.astext().startswith("</details>") for raw in cell.findall(nodes.raw)):
                cell["classes"].append("ends-in-a-fold")
            opening = f'<details class="code"><summary>{_("Code")}</summary>'
            cell += nodes.raw("", opening, format="html")
            cell += [code, nodes.raw("", "</details>", format="html")]


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("source-read", _fold_cells)
    app.connect("doctree-read", _fold_code)
    return {"parallel_read_safe": True}
