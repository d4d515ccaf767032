"""Every chapter runs in Chromium, and each output is the built page's, element for element."""

import re
import shutil
from pathlib import Path

import pytest

from book.contents import ROOT, STATIC, chapters
from book.extension.assets import esbuild
from book.translation import built, folder, staging, traditional

pytestmark = pytest.mark.sweep

CHECKS = re.compile(r"\b(check|check_list|count_event|audit|hints)\(")
# The code is the same in Chinese. These have labels, a designer's own words, and links to sections.
RUNS = [
    (edition, page)
    for edition in built()
    for page in [*chapters(), "notebooks/errata", "notebooks/enumerator"]
    if edition == "en" or page in ("notebooks/five-card", "notebooks/design", "notebooks/errata")
]


@pytest.fixture(scope="module")
def compiler_flags():
    """These runs are long, so they have the optimising compiler, as a reader's do."""
    return []


def sources_of(edition, copy):
    """An edition's scripts, which the site has only in bundles."""
    root = ROOT if edition == "en" else staging.STAGE
    shutil.copytree(root / STATIC, copy, dirs_exist_ok=True)
    if edition == "zh-Hant":
        traditional.convert_file(copy / "run/sections.js", copy / "run/sections.js")
    return copy


@pytest.fixture(scope="module")
def run_chapter(open_tab, address, tmp_path_factory):
    """An edition's chapters share a worker."""
    source = Path(__file__).with_name("run_chapters.js")
    with open_tab() as tab:

        def run_chapter(edition, page):
            book = f"{address}{folder(edition)}"
            if tab.url != f"{book}notebooks/five-card.html":
                tab.goto(f"{book}notebooks/five-card.html")
                scripts = sources_of(edition, tmp_path_factory.mktemp(edition))
                tab.add_script_tag(content=esbuild(str(source), f"--alias:edition={scripts}"))
            return tab.evaluate("runChapter", f"{book}{page}.html")

        yield run_chapter
        assert tab.outside == []


@pytest.mark.parametrize(("edition", "page"), RUNS)
def test_every_cell_but_a_plot_gives_the_built_pages_output(edition, page, run_chapter):
    cells = run_chapter(edition, page)
    errors = [
        (cell["source"], output["traceback"])
        for cell in cells
        for output in cell.get("outputs", [])
        if "traceback" in output
    ]
    assert errors == []
    for cell in cells:
        if "outputs" in cell:
            assert cell["fresh"] == cell["stored"], cell["source"]
        else:
            assert cell["absent"] == "matplotlib", cell["source"]
            assert "blocked" not in cell and not CHECKS.search(cell["source"]), cell["source"]
            assert any(part.startswith("<figure") for part in cell["stored"]), cell["source"]
    assert any(cell["fresh"] for cell in cells)
