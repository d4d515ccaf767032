"""Make a notebook into a page: its folds and exercises, and its "Run this page" button."""

import json
import os
import posixpath
import shutil
from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from nbformat.v4 import new_markdown_cell
from sphinx.application import Sphinx
from sphinx.config import Config

from book.contents import source_of
from book.extension.answer_boxes import cached_boxes
from book.extension.assets import Context, add_script, checksum
from book.extension.cells import EXERCISE, FOLDS, TITLE, blocks, read_cells
from book.extension.moved import taken_over_by
from book.translation import _, edition


def _wrapped(kind: str, run: list[Any], boxes: dict[str, str]) -> list[Any]:
    if kind in FOLDS:
        title = TITLE.match(run[0].source)
        if title:
            run[0].source = run[0].source[title.end() :]
        label = escape(title[1] if title else kind.capitalize())
        opening, closing = f'<details class="{kind}"><summary>{label}</summary>', "</details>"
    elif kind and (head := EXERCISE.match(run[0].source)):
        anchor = run[0].metadata.get("anchor", f"exercise-{head[1]}")
        opening = f'<div class="exercise" id="{anchor}" data-number="{head[1]}">'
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
    boxes = cached_boxes(path if edition() == "en" else source_of(page))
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
    files = {"notebook": notebook, "script": "run/page.bundle.js"}
    context["run"] = {name: context["pathto"](f"_static/{it}", 1) for name, it in files.items()}
    context["run"]["taken_over"] = " ".join(map(posixpath.basename, taken_over_by(page)))
    add_script(app, "run/start", context)
    app.add_css_file("run/run.css", priority=900)
