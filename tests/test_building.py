"""What the build rests on: the tables of results, what nbval sees, and the workflow."""

import shlex
import shutil
import subprocess
import sys
import tomllib

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from book import contents
from book.browser import calculator
from book.contents import ROOT
from book.extension.results import MARKER, outputs_of
from tools.wheels import PYTHONS

KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("game=snap", 'not "snap"'),
        ("cards=99", "cards must be a whole number from 5 to 13, not 99"),
        ("decks=", 'not ""'),
        ("game=douniu&jokers=1&joker_value=nine", 'not "nine"'),
        ("ace_high=true", 'not "ace_high"'),
        ("game=douniu&triple_niu=yes", 'not "yes"'),
        ("game=douniu&specials=bomb+bomb", '"bomb" appears twice'),
        ("game=suoha&known=2s", '"2s" is not in this deck'),
    ],
)
def test_the_calculator_refuses_an_address_in_the_packages_words(query, cause):
    assert cause in calculator.answer(query)["error"]


def test_every_table_of_results_is_on_their_page():
    listed = MARKER.findall((ROOT / "book/results.md").read_text(encoding="utf-8"))
    assert sorted((chapter, int(n)) for chapter, n, _ in listed) == sorted(
        (path.stem, n + 1)
        for path in ROOT.glob("notebooks/*.ipynb")
        for n in range(sum(output.is_result for output in outputs_of(path)))
    )


def test_nbval_compares_every_form_of_an_output_but_a_plots_bytes(tmp_path):
    plot = '<img alt="{}" src="data:image/svg+xml;base64,{}">'.format
    changes = [
        ("text/plain", "5,108", "5,109"),
        ("text/markdown", "5,108", "5,109"),
        ("text/latex", "5,108", "5,109"),
        ("text/html", plot("5,108", "AAAA"), plot("5,109", "AAAA")),
        ("text/html", plot("5,108", "AAAA"), plot("5,108", "BB+/")),
    ]
    cells = [
        new_code_cell(
            f"display({ {form: fresh}!r}, raw=True)",
            execution_count=1,
            outputs=[new_output("display_data", {form: stored})],
        )
        for form, fresh, stored in changes
    ]
    nbformat.write(new_notebook(cells=cells, metadata=KERNEL), tmp_path / "changed.ipynb")
    (tmp_path / "tests").mkdir()
    for name in ("pyproject.toml", "conftest.py", "tests/nbval.cfg"):
        shutil.copy(ROOT / name, tmp_path / name)
    run = [sys.executable, "-m", "pytest", "changed.ipynb", "--color=no"]
    run += ["--override-ini", f"pythonpath={shlex.quote(str(ROOT))}"]
    assert (
        "changed.ipynb FFFF."
        in subprocess.run(run, cwd=tmp_path, capture_output=True, text=True).stdout
    )


def test_the_workflow_tests_the_oldest_and_newest_supported_python():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    workflow = contents.settings(".github/workflows/book.yml")
    versions = workflow["jobs"]["test"]["strategy"]["matrix"]["python"]
    assert project["requires-python"] == f">={versions[0]}"
    assert versions == [PYTHONS[0], PYTHONS[-1]]
