"""Make a notebook into a page: its folds, its answer boxes, and its "Run this page" button."""

import hashlib
import json
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby, takewhile
from pathlib import Path
from typing import Any

import nbformat
from docutils import nodes
from nbformat.v4 import new_markdown_cell
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ExtensionError

from book.contents import source_of
from book.extension.assets import Context, add_script, checksum
from book.translation import _, edition

FOLDS = ("fold", "hint", "answer")
TITLE = re.compile(r"\*\*([^*\n]+)\*\*[ \t]*(?:\n|$)")
EXERCISE = re.compile(r"\*\*(\d+)\. (Easy\.|Medium\.|Hard\.|[\u3400-\u9fff]+)\*\*")
VALUE = re.compile(r'class="(check|result|result chance)" data-value="(-?\d+(?:/\d+)?)"')
COUNTS_HANDS = re.compile(r"how many [^.?]*\b(hands|deals|flops|ways)\b", re.IGNORECASE)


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


def answer_box(statement: str, answer: str) -> str:
    """An empty form for static/answers to fill, or nothing if the answer shows no value.

    The kind chooses the hints. A tick is kept under the key, which changes with the exercise.
    """
    values = VALUE.findall(answer)
    if not values:
        return ""
    shown_by, value = values[-1]
    if shown_by == "result chance":
        kind = "chance"
    elif shown_by == "check" or ("/" not in value and COUNTS_HANDS.search(statement)):
        kind = "count"
    else:
        kind = "number"
    key = hashlib.sha256(f"{statement}={value}".encode()).hexdigest()[:16]
    data = f'data-answer="{value}" data-kind="{kind}" data-key="{key}"'
    return f'<form class="answer-box" {data}></form>'


def answer_boxes(path: Path) -> dict[str, str]:
    """The box of each exercise that is tagged `number`, by the exercise's number."""
    boxes, runs = {}, list(blocks(read_cells(path)))
    for place, (kind, run) in enumerate(runs):
        if not any("number" in tags(cell) for cell in run):
            continue
        text = " ".join(cell.source for cell in run)
        head = EXERCISE.match(text)
        if kind != "exercise" or not head:
            raise ExtensionError(f"{path.name}: `number` tags a cell that is no exercise")
        statement = " ".join(text[head.end() :].split())
        following = takewhile(lambda block: block[0] != "exercise", runs[place + 1 :])
        answer = [cell for kind, cells in following if kind == "answer" for cell in cells]
        shown = "".join(output for cell in answer for output in markdown_outputs(cell))
        boxes[head[1]] = answer_box(statement, shown)
        if not boxes[head[1]]:
            raise ExtensionError(f"{path.name}: answer {head[1]} shows no check and no result")
    return boxes


def _wrapped(kind: str, run: list[Any], boxes: dict[str, str]) -> list[Any]:
    if kind in FOLDS:
        title = TITLE.match(run[0].source)
        if title:
            run[0].source = run[0].source[title.end() :]
        label = escape(title[1] if title else kind.capitalize())
        opening, closing = f'<details class="{kind}"><summary>{label}</summary>', "</details>"
    elif kind and (head := EXERCISE.match(run[0].source)):
        opening = f'<div class="exercise" id="exercise-{head[1]}">'
        closing = boxes.get(head[1], "") + "</div>"
    else:
        return run
    return [new_markdown_cell(opening), *run, new_markdown_cell(closing)]


def choose_outputs(app: Sphinx, config: Config) -> None:
    if os.environ.get("BOOK_OUTPUTS") == "stored":
        config.nb_execution_mode = "off"


def fold_cells(app: Sphinx, page: str, source: list[str]) -> None:
    path = Path(app.env.doc2path(page))
    if path.suffix != ".ipynb":
        return
    # Every edition has the English exercises' boxes, so that a tick holds in all of them.
    boxes = answer_boxes(path if edition() == "en" else source_of(page))
    cells = [cell for kind, run in blocks(read_cells(path)) for cell in _wrapped(kind, run, boxes)]
    source[0] = json.dumps(json.loads(source[0]) | {"cells": cells})
    app.env.temp_data["code_cells"] = [n for n, it in enumerate(cells) if it.cell_type == "code"]


def number_code_cells(app: Sphinx, tree: nodes.document) -> None:
    """A cell's class says which of the notebook's code cells it is, the hidden ones counted."""
    for cell in tree.findall(nodes.container):
        if cell.get("nb_element") == "cell_code":
            place = app.env.temp_data["code_cells"].index(cell["cell_index"])
            cell["classes"].append(f"code-cell-{place}")


def fold_code(app: Sphinx, tree: nodes.document) -> None:
    """The code goes under its output, so that a formula stands right under its argument."""
    for code in list(tree.findall(nodes.container)):
        cell = code.parent
        if "cell_input" in code["classes"] and "tag_show-code" not in cell["classes"]:
            cell.remove(code)
            if any(raw.astext().startswith("</details>") for raw in cell.findall(nodes.raw)):
                cell["classes"].append("ends-in-a-fold")
            opening = f'<details class="code"><summary>{_("Code")}</summary>'
            cell += nodes.raw("", opening, format="html")
            cell += [code, nodes.raw("", "</details>", format="html")]


def add_run_button(app: Sphinx, page: str, template: str, context: Context, tree: object) -> None:
    if context.get("page_source_suffix") != ".ipynb" or "code-cell-" not in context["body"]:
        return
    source, static = Path(app.env.doc2path(page)), app.outdir / "_static"
    # Named by its content, so that an open page is never given another version's cells.
    notebook = f"run/notebooks/{source.stem}.{checksum(source)}.ipynb"
    (static / notebook).parent.mkdir(exist_ok=True)
    shutil.copy(source, static / notebook)
    script = "run/page.bundle.js"
    context["run"] = {"notebook": notebook, "script": f"{script}?v={checksum(static / script)}"}
    add_script(app, "run/start")
    app.add_css_file("run/run.css", priority=900)
