"""What can be read from the built site's files, with no browser."""

import copy
import re
from functools import cache
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup

import pokercalc
import pokercalc.display
from book.contents import ROOT, chapters, pages
from book.extension.cells import FOLDS, blocks, read_cells
from book.translation import folder
from pokercalc.limits import STATED
from pokercalc.scoring.profile import Profile

NOTEBOOKS = [page for page in pages() if page.startswith("notebooks/")]
CHAPTERS = chapters()


@pytest.fixture
def book(site, edition):
    return site / folder(edition)


@cache
def read(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


@cache
def ids(path):
    return {element["id"] for element in read(path).find_all(id=True)}


def test_every_notebook_and_page_is_in_the_contents():
    sources = [*ROOT.glob("notebooks/*.ipynb"), *ROOT.glob("book/*.md")]
    assert sorted(f"{path.parent.name}/{path.stem}" for path in sources) == sorted(pages())


@pytest.mark.parametrize("page", pages())
def test_internal_links_lead_somewhere(page, site, book):
    path = book / f"{page}.html"
    broken = []
    for link in {tag.get(name, "") for tag in read(path).find_all() for name in ("href", "src")}:
        parts = urlsplit(link)
        if parts.scheme:
            continue
        target = (path.parent / unquote(parts.path)).resolve() if parts.path else path
        # A link from the server's root, or out of the site, would break under a sub-path.
        found = target.is_file() and target.is_relative_to(site.resolve())
        if not found or (parts.fragment and unquote(parts.fragment) not in ids(target)):
            broken.append(link)
    assert broken == []


@pytest.mark.parametrize("page", NOTEBOOKS)
def test_a_chapter_can_be_downloaded_from_its_page(page, book, edition):
    path = book / f"{page}.html"
    (button,) = read(path).select("a.btn-download-source-button")
    download = (path.parent / button["href"]).read_text(encoding="utf-8")
    if edition == "en":
        assert download == (ROOT / f"{page}.ipynb").read_text(encoding="utf-8")
    else:
        code = [cell for cell in nbformat.reads(download, 4).cells if cell.cell_type == "code"]
        assert f'set_language("{edition}")' in code[0].source
        assert all(cell.execution_count for cell in code)


@pytest.mark.parametrize("page", NOTEBOOKS)
def test_the_code_and_each_fold_start_closed(page, book):
    cells = read_cells(ROOT / f"{page}.ipynb")
    html = read(book / f"{page}.html")
    for kind in FOLDS:
        written = sum(found == kind for found, _ in blocks(cells))
        assert len(html.select(f"details.{kind}:not([open])")) == written
        assert html.select(f".tag_{kind}:not(details.{kind} *), details.{kind} section") == []
    assert html.select(".cell_input:not(details.code:not([open]) *, .tag_show-code *)") == []


@pytest.mark.parametrize("page", CHAPTERS)
def test_a_chapter_is_one_sitting(page, site):
    """Every word and number before the exercises, in folds too. A formula counts as one word."""
    article = copy.copy(read(site / f"{page}.html").select_one("article"))
    for hidden in article.select("#exercises, .moved, .code, .check, .exact, [role=img], script"):
        hidden.extract()
    for paragraph in article.select(".cell_output p:has(> math)"):
        paragraph.replace_with(" formula ")
    for formula in article.select("math"):
        formula.replace_with("x")
    assert len(re.findall(r"\S*\w\S*", article.get_text())) <= 3_000


@pytest.mark.parametrize("page", CHAPTERS)
def test_the_sheet_has_the_exercises_and_only_the_key_has_the_answers(page, book):
    chapter, sheet, key = (read(book / f"{page}{end}.html") for end in ("", "-sheet", "-key"))
    statements = [exercise.get_text().split() for exercise in sheet.select(".exercise")]
    assert statements == [exercise.get_text().split() for exercise in key.select(".exercise")]
    assert len(statements) == len(chapter.select(".exercise")) == len(key.select(".answer[open]"))
    assert statements and sheet.select("details, .result, [data-value]") == []
    assert read(book / "book/teachers.html").select(f'a[href="../{page}-sheet.html"]')


def test_every_term_of_the_glossary_links_to_a_section(book):
    rows = read(book / "book/glossary.html").select("article tbody tr")
    assert rows and [row.get_text() for row in rows if not row.select("td:first-child a")] == []


def test_every_result_links_to_its_derivation(book):
    page = read(book / "book/results.html")
    figures = [cell for cell in page.select("td.text-right") if re.search(r"\d", cell.get_text())]
    assert [cell.get_text() for cell in figures if not cell.select("a")] == []
    links = {(link.get_text(), link["href"]) for link in page.select("td a")}
    assert ("123,552", "../notebooks/five-card.html#two-pair") in links
    assert ("6,180,020", "../notebooks/holdem-missing.html#straight") in links
    assert ("52", "../notebooks/other-decks.html#equal-ranks") in links
    assert ("48", "../notebooks/other-decks.html#three-different-ranks") in links
    assert ("36", "../notebooks/douniu-article.html#the-second-try") in links
    assert ("13", "../notebooks/wild-cards.html#five-of-a-kind") in links
    assert ("49,267,908", "../notebooks/douniu-ties.html#a-straight-against-a-straight") in links


def test_no_result_links_past_its_own_check(book):
    """The section linked to shows the figure; and checks it, if the chapter checks it by name."""
    astray = []
    for link in read(book / "book/results.html").select("td.text-right a"):
        figure, name = link.get_text(), link.find_parent("tr").td.get_text()
        file, _, place = link["href"].partition("#")
        chapter = read((book / "book" / file).resolve())
        section = chapter.find(id=unquote(place))
        section = section if section.name == "section" else section.find_parent("section")
        checks = chapter.select(f'.check[data-value="{figure.replace(",", "")}"]:not(.answer *)')
        named = [check for check in checks if check.find("p", string=name)]
        is_checked_there = any(section is parent for check in checks for parent in check.parents)
        is_count = link is link.find_parent("tr").a and "%" not in figure
        if (named and not is_checked_there) or (is_count and figure not in section.get_text()):
            astray.append((name, figure, link["href"]))
    assert astray == []


def test_the_reference_covers_the_package_and_the_command(site):
    path = site / "book/reference.html"
    names = {name.rpartition(".")[2] for name in ids(path)}
    names |= {code.get_text() for code in read(path).select("code")}
    assert {*pokercalc.__all__, *pokercalc.display.__all__, *Profile._fields} - names == set()
    assert {"--known CARDS", "--pay CATEGORY=N", "douniu-40"} <= names
    limits = read(path).select_one("#limits").get_text()
    assert all(f"{most:,}" in limits for most in STATED.values())
