"""Give each notebook's page its "Run this page" button, and what that button fetches."""

import json
import shutil
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from page_scripts import add_script, bundle
from python_runtime import checksum


def _is_notebook(app: Sphinx, page: str) -> bool:
    return page in app.env.found_docs and Path(app.env.doc2path(page)).suffix == ".ipynb"


def _find_code(app: Sphinx, docname: str, source: list[str]) -> None:
    if _is_notebook(app, docname):
        kinds = (cell["cell_type"] for cell in json.loads(source[0])["cells"])
        app.env.temp_data["code"] = [index for index, kind in enumerate(kinds) if kind == "code"]


def _number_cells(app: Sphinx, doctree: nodes.document) -> None:
    """A cell's class says which of the notebook's code cells it is, the hidden ones counted."""
    for cell in doctree.findall(nodes.container):
        if cell.get("nb_element") == "cell_code":
            place = app.env.temp_data["code"].index(cell["cell_index"])
            cell["classes"].append(f"code-cell-{place}")


def _add_button(app: Sphinx, page: str, _: str, context: dict[str, Any], __: object) -> None:
    if not (_is_notebook(app, page) and "code-cell-" in context.get("body", "")):
        return
    source, static = Path(app.env.doc2path(page)), app.outdir / "_static"
    # Named by its content, so that an open page is never given another version's cells.
    notebook = f"run/notebooks/{source.stem}.{checksum(source)}.ipynb"
    (static / notebook).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, static / notebook)
    script = bundle(app.outdir, "run/page.js")
    context["run"] = {"notebook": notebook, "script": f"{script}?v={checksum(static / script)}"}
    add_script(app, "run/start.js")
    app.add_css_file("run/run.css", priority=900)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("source-read", _find_code, priority=900)  # after the folds' cells are put in
    app.connect("doctree-read", _number_cells)
    app.connect("html-page-context", _add_button)
    return {"parallel_read_safe": True}
