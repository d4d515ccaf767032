"""Run notebooks afresh and store their outputs: `python tools/refresh.py [NOTEBOOK...]`."""

import os
import sys
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

CHAPTERS = Path(__file__).parent.parent / "notebooks"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "file_extension": ".py", "pygments_lexer": "ipython3"},
}
KEPT = ("anchor", "ask", "tags", "tick")
"""The metadata of a cell that the book reads."""


def refresh(path: Path) -> None:
    """Store one notebook's outputs, with nothing in the file that depends on the machine."""
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, timeout=120, record_timing=False, kernel_name="python3").execute()
    notebook.metadata = nbformat.from_dict(METADATA)
    notebook.nbformat_minor = 5
    for place, cell in enumerate(notebook.cells):
        cell.id = f"cell-{place}"
        tags = cell.metadata.get("tags", [])
        kept = {name: cell.metadata[name] for name in KEPT if cell.metadata.get(name)}
        cell.metadata = nbformat.from_dict(kept)
        # JupyterLab ignores tags, so fold there what the book folds.
        if {"fold", "hint", "answer"} & set(tags):
            cell.metadata.jupyter = {"source_hidden": True}
            if cell.cell_type == "code":
                cell.metadata.jupyter["outputs_hidden"] = True
        elif cell.cell_type == "code" and {"remove-cell", "remove-input"} & set(tags):
            cell.metadata.jupyter = {"source_hidden": True}
    nbformat.write(notebook, path)


def main() -> None:
    os.environ["POKERCALC_PROGRESS"] = "0"
    for path in [Path(name) for name in sys.argv[1:]] or sorted(CHAPTERS.glob("*.ipynb")):
        start = time.perf_counter()
        refresh(path)
        print(f"{path.name}: {time.perf_counter() - start:.1f} s")


if __name__ == "__main__":
    main()
