"""The Chinese editions' files: the English edition's places and numbers, and none of its words."""

import base64
import re
from functools import cache
from html import unescape
from urllib.parse import unquote

import nbformat
import pytest

from book.contents import anchor, chapters, pages
from book.translation.pages import headings, translated

TRANSLATED = translated()
NOT_READ = re.compile(r"<(script|style|code|pre|annotation)\b.*?</\1>|<!--.*?-->", re.DOTALL)
PRINTED = re.compile(r'<div class="output (?:stream|text_plain)[^>]*>.*?</pre>', re.DOTALL)
WORD = r"[A-Za-z]*[a-z]{2}[a-z]*"
SENTENCE = re.compile(rf"{WORD}(?:[ ,:]+(?:an? |[\d,.%]+ )?{WORD}){{2,}}")
# Simplified forms that a chapter cannot do without, and that Taiwan never writes.
SIMPLIFIED = re.compile("[这个张种数为对顺组计选点]|概率")


@cache
def html(site, page):
    return (site / f"{page}.html").read_text(encoding="utf-8")


def words(page):
    """What a reader sees or hears, in the pictures too, a piece to a line.

    Code is left out, and so are the titles of publications, by which they can be looked up.
    """
    pictures = re.findall(r"data:image/svg\+xml;base64,([\w+/=]+)", page)
    drawn = "".join(base64.b64decode(picture).decode() for picture in pictures)
    drawn = "\n".join(re.findall(r"<text\b.*?</text>", drawn, re.DOTALL))
    seen = NOT_READ.sub("\n", page) + drawn + re.sub("</?pre>", "", "".join(PRINTED.findall(page)))
    seen = re.sub(r"<(span|a) lang=.*?</\1>|《[^<》]*》", "\n", seen)
    heard = re.findall(r' (?:alt|title|aria-label|placeholder)="([^"]*)"', seen)
    return unescape("\n".join([re.sub("<[^>]*>", "\n", seen), *heard]))


def test_an_english_sentence_is_seen_wherever_it_is(site):
    assert len(SENTENCE.findall(words(html(site, "notebooks/five-card")))) > 100
    picture = base64.b64encode(b"<text>in the plot</text>").decode()
    page = (
        f'<img alt="in the alt" src="data:image/svg+xml;base64,{picture}"><code>not in code</code>'
    )
    assert sorted(SENTENCE.findall(words(page))) == ["in the alt", "in the plot"]


@pytest.mark.parametrize(
    "page",
    [*chapters(), "notebooks/errata", "notebooks/five-card-key", "book/calculator", "search"],
)
def test_no_english_sentence_is_left(page, site, chinese):
    assert SENTENCE.findall(words(html(site / chinese, page))) == []


@pytest.mark.parametrize("page", TRANSLATED)
def test_the_sections_links_and_results_are_the_english_ones(page, site, chinese):
    english, in_chinese = html(site, page), html(site / chinese, page)
    for kept in '<section id="(.*?)"', ' id="(exercise-.*?)"', ' data-(?:value|answer|key)="(.*?)"':
        assert re.findall(kept, in_chinese) == re.findall(kept, english)
    links = 'class="reference internal[^>]*href="(.*?)"'
    assert set(re.findall(links, in_chinese)) >= set(re.findall(links, english))


@pytest.mark.parametrize("page", TRANSLATED)
def test_a_page_is_in_its_editions_script(page, site, chinese):
    text = html(site / chinese, page)
    assert f'<html lang="{chinese}"' in text
    found = set(SIMPLIFIED.findall(words(text)))
    assert found if chinese == "zh-Hans" else found == set()


def test_the_notebooks_links_lead_to_each_others_headings_in_jupyter(site, chinese):
    links = []
    for path in (site / chinese / "_sources" / "notebooks").glob("*.ipynb"):
        for cell in nbformat.read(path, as_version=4).cells:
            shown = (it.get("data", {}).get("text/markdown", "") for it in cell.get("outputs", []))
            text = cell.source if cell.cell_type == "markdown" else "".join(shown)
            for file, section in re.findall(r"\]\(([\w-]+\.ipynb)?#([^)]+)\)", text):
                links.append((path.with_name(file or path.name), unquote(section)))
    assert len(links) > 50
    assert [link for link in links if link[1] not in map(anchor, headings(link[0]))] == []


def test_no_mark_of_a_regions_words_is_left(site, chinese):
    """The guide to contributing explains the marks, and the search has its text."""
    files = [it for it in (site / chinese).rglob("*") if it.suffix in (".html", ".ipynb", ".md")]
    marks = re.compile("[⟦⟧]|!--(mainland|Taiwan|both)--")
    assert {it.stem for it in files if marks.search(it.read_text("utf-8"))} == {
        "contributing",
        "search",
    }


def test_the_front_page_says_that_a_model_wrote_the_translation(site, chinese):
    assert "模型" in words(html(site / chinese, "book/welcome"))


def test_each_english_page_leads_to_its_translation(site, chinese):
    for page in pages():
        (link,) = re.findall(f'<a lang="{chinese}"[^>]* href="([^"]*)"', html(site, page))
        target = ((site / page).parent / link).resolve()
        assert target == site / chinese / f"{page}.html" and target.is_file()


@pytest.mark.sweep
def test_python_and_the_recordings_are_in_the_site_once(site):
    for name in "pyodide.asm.wasm", "sympy.zip", "worker.js":
        assert len(list(site.rglob(name))) == 1
