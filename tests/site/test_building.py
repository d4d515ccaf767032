"""The build's choices: the repository's buttons, the links of the results, and what nbval sees."""

import os
import shlex
import shutil
import subprocess
import sys
import tomllib
from types import SimpleNamespace

import nbformat
import pytest
import yaml
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

import calculator_bridge
import repository_buttons
from results_page import MARKER, Output, derivation, outputs_of
from book.contents import ROOT
from tools.remove_buttons import remove_buttons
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
    assert cause in calculator_bridge.answer(query)["error"]


def test_a_figure_links_to_the_check_that_fits_it_best():
    def place(section, count=""):
        return Output("holdem", section, f'data-value="{count}"', False)

    table = place("The table")
    outputs = [place("Full house", 123552), place("Two pair", 123552), place("Royal flush", 4)]
    assert derivation("123,552", "Two pair", table, outputs) is outputs[1]
    assert derivation("4", "Royal flush", table, outputs) is outputs[2]
    assert derivation("4", "Five faces", table, outputs) is table


def test_every_table_of_results_is_on_their_page():
    listed = MARKER.findall((ROOT / "book/results.md").read_text(encoding="utf-8"))
    assert sorted((chapter, int(n)) for chapter, n, _ in listed) == sorted(
        (path.stem, n + 1)
        for path in ROOT.glob("notebooks/*.ipynb")
        for n in range(sum(output.is_result for output in outputs_of(path)))
    )


def test_no_buttons_until_the_repository_is_known(monkeypatch):
    monkeypatch.delenv("BOOK_REPOSITORY", raising=False)
    config = SimpleNamespace(html_theme_options={"repository_url": ""})
    repository_buttons._add_buttons(None, config)
    assert config.html_theme_options == {"repository_url": ""}


def test_a_build_shows_the_repositorys_buttons_and_refuses_a_bad_formula(tmp_path):
    """The book's own build can show neither, so this builds one page."""
    repository = "https://github.com/OWNER/NAME"
    config = yaml.safe_load((ROOT / "_config.yml").read_text())
    config["repository"]["url"] = ""
    (tmp_path / "_config.yml").write_text(yaml.safe_dump(config))
    (tmp_path / "_toc.yml").write_text("format: jb-book\nroot: page\n")
    (tmp_path / "book").symlink_to(ROOT / "book")
    notebook = new_notebook(cells=[new_markdown_cell("# A page\n$\\nonsense$")], metadata=KERNEL)
    nbformat.write(notebook, tmp_path / "page.ipynb")
    build = "from jupyter_book.cli.main import main; main()"
    built = subprocess.run(
        [sys.executable, "-c", build, "build", "--warningiserror", "--keep-going", tmp_path],
        env=os.environ | {"BOOK_REPOSITORY": repository, "BOOK_BRANCH": "trunk"},
        capture_output=True,
        text=True,
    )
    assert built.returncode != 0 and "nonsense" in built.stderr
    html = (tmp_path / "_build/html/page.html").read_text(encoding="utf-8")
    assert f'href="{repository}"' in html
    assert "/v2/gh/OWNER/NAME/trunk?urlpath=lab/tree/page.ipynb" in html

    remove_buttons(tmp_path / "_build/html", "https://github.com/ANOTHER/NAME")
    assert (tmp_path / "_build/html/page.html").read_text(encoding="utf-8") == html
    remove_buttons(tmp_path / "_build/html", repository)
    html = (tmp_path / "_build/html/page.html").read_text(encoding="utf-8")
    assert "OWNER" not in html and "dropdown-download-buttons" in html
    assert html.count("<div") == html.count("</div>")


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
    run += ["--override-ini", f"pythonpath={shlex.quote(str(ROOT / 'book/_ext'))}"]
    assert (
        "changed.ipynb FFFF."
        in subprocess.run(run, cwd=tmp_path, capture_output=True, text=True).stdout
    )


def test_the_workflow_tests_the_oldest_and_newest_supported_python():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    workflow = yaml.safe_load((ROOT / ".github/workflows/book.yml").read_text())
    versions = workflow["jobs"]["test"]["strategy"]["matrix"]["python"]
    assert project["requires-python"] == f">={versions[0]}"
    assert versions == [PYTHONS[0], PYTHONS[-1]]
