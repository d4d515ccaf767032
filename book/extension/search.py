"""Put the book's sections and the glossary's terms in the search page, for its script to rank.

They are part of the page, so they arrive with it, and are never those of another deployment.
"""

import json
import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from sphinx.application import Sphinx

from book import contents
from book.translation import edition

CODE = re.compile('<details class="code">.*?</details>', re.DOTALL)
PLACE = re.compile('(<script id="book" type="application/json">).*?(?=</script>)')
GLOSSARY = "book/glossary"
COPIES = ("book/results", GLOSSARY)
"""Pages whose tables repeat what other pages derive."""
SUMMARIES = ("what-we-found", "exercises")
NOT_READ = ".section-number, .myriads, .toctree-wrapper, .answer, .hint, .exact, form, [role=img]"
BLOCKS = (
    ":is(p, dt, figcaption, div.math, table, [data-working])"
    ":not(table *, .check *, [data-working] > p)"
)
Record = dict[str, Any]


@cache
def read_article(path: Path) -> Tag:
    """A written page's text. The sheets read it first, since the index takes it apart.

    Parsing is slow, so the rest of the page and the highlighted code are cut out beforehand.
    """
    html = path.read_text(encoding="utf-8")
    html = html[html.index('<article class="bd-article') : html.rindex("</article>")]
    (article,) = BeautifulSoup(CODE.sub("", html), "html.parser").find_all("article")
    for unwanted in [*article("script"), *article(class_=["headerlink", "moved"])]:
        unwanted.extract()
    return article


def _text(element: Tag) -> str:
    return " ".join(element.get_text().split())


def _title(section: Tag) -> str:
    return _text(section.select("h1, h2, h3, h4")[0])


def _flatten_formulas(article: Tag) -> None:
    """Leave each formula as a line of text, or as dots where that would be false arithmetic."""
    for fraction in article.select("mfrac:not(:has(mi, mo, mfrac, msup, msub, msubsup))"):
        top, bottom = (part.get_text() for part in fraction.children)
        if not fraction.has_attr("linethickness"):
            fraction.replace_with(f"{top}/{bottom}")
        elif brackets := fraction.parent:
            brackets.replace_with(f"C({top}, {bottom})")
    stacked = "mfrac, msup, msub, msubsup, munder, mover, menclose, msqrt, mtable"
    for formula in article.select(f"math:has({stacked})"):
        formula.replace_with("…")


def _terms(glossary: Tag) -> Iterator[Record]:
    for row in glossary.select("tbody tr"):
        *columns, meaning = map(_text, row.select("td"))
        if len(columns) == 3:
            yield {
                "names": [re.split(", |、", column) for column in columns],
                "meaning": meaning,
                "address": posixpath.normpath(f"book/{row.select('a')[0]['href']}"),
            }


def _rows(table: Tag) -> Iterator[Record]:
    """Each figure goes with its column's name, so that a row can be read alone."""
    columns = [_text(cell) for cell in table.select("th")]
    for row in table.select("tbody tr"):
        cells = [_text(cell) for cell in row.select("td")]
        if row.select("td.text-right"):
            figures = zip(columns[1:], cells[1:], strict=True)
            named = (f"{column} {figure}" for column, figure in figures if figure)
            yield {"label": cells[0], "figure": " · ".join(named)}
        else:
            yield {"text": " · ".join(cells)}


def _add_working(paragraph: Record, output: Tag) -> Record:
    """Only a result or a checked figure is shown as an answer: others may be an article's slip."""
    lines = [_text(line) for line in output.select(":scope > p")]
    passage = paragraph | {"working": ", ".join(lines)}
    for check in output.select(".check"):
        passage["checked"] = check["data-value"]
        if total := [*map(_text, check.select("tbody tr:last-child td"))]:
            passage |= {"label": total[0], "figure": total[-1]}
    for result in output.select(".result"):
        passage["figure"] = _text(result)
    return passage


def _passages(section: Tag) -> list[Record]:
    """A section's rows, and its paragraphs, each with the working that it leads to."""
    paragraph = {"text": ""}
    passages = [paragraph]
    for block in section.select(BLOCKS):
        if block.name == "table":
            passages += _rows(block)
        elif block.has_attr("data-working"):
            passages = [passage for passage in passages if passage is not paragraph]
            passages.append(_add_working(paragraph, block))
        elif block.name == "div":
            paragraph["text"] += f" {_text(block)}"
        else:
            paragraph = {"text": _text(block)}
            passages.append(paragraph)
    return [passage for passage in passages if any(passage.values())]


def _sections(page: str, article: Tag) -> Iterator[Record]:
    for unwanted in article.select(NOT_READ):
        unwanted.extract()
    for line in article.select(".cell_output > p:has(math, .result), .cell_output > .check"):
        line.find_parents()[0]["data-working"] = ""
    _flatten_formulas(article)
    sections = article.select("section")[: 1 if page in COPIES else None]
    headings = [[*map(_title, (it, *it.find_parents("section")))] for it in sections]
    for inner in article.select("section section"):
        inner.extract()
    part = "".join(name for name, pages in contents.parts().items() if page in pages)
    is_chapter = page in contents.chapters()
    for section, (title, *above) in zip(sections, headings, strict=True):
        yield {
            "address": f"{page}.html#{section['id']}" if above else f"{page}.html",
            "title": title,
            "above": above[::-1],
            "part": part,
            "derives": is_chapter and section["id"] not in SUMMARIES,
            "passages": _passages(section),
        }


def write_index(site: Path, pages: Iterable[str]) -> None:
    """Fill the search page of a built edition."""
    articles = {page: read_article(site / f"{page}.html") for page in pages}
    book = {
        "terms": [*_terms(articles[GLOSSARY])] if GLOSSARY in articles else [],
        "sections": [it for page, article in articles.items() for it in _sections(page, article)],
    }
    text = json.dumps(book, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
    path = site / "search.html"
    html = PLACE.sub(lambda place: place[1] + text, path.read_text(encoding="utf-8"))
    path.write_text(html, encoding="utf-8")


def index_site(app: Sphinx, error: Exception | None) -> None:
    """A Chinese edition is indexed later, when it has only its own region's words."""
    if error is None and edition() == "en":
        write_index(app.outdir, app.env.collect_relations())


def turn_off_sphinxs_index(app: Sphinx) -> None:
    app.builder.search = False  # type: ignore[attr-defined]
