"""Give Pagefind a record for each section: its prose, and the names and numbers that it derives.

search.js looks a query up among those names first, as Pagefind filters, and then in the prose.
"""

import json
import posixpath
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from sphinx.application import Sphinx

from book.extension.assets import NODE_SCRIPTS
from book.translation import edition

CODE = re.compile('<details class="code">.*?</details>', re.DOTALL)
NOT_PROSE = "h1, h2, h3, h4, pre, summary, details.answer, [role=img], form"
GLOSSARY = "book/glossary"
COPIES = ("book/results",)
"""Pages whose every figure is derived on another."""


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


def key(name: str) -> str:
    """A name or a number as search.js looks it up."""
    return re.sub(r"[\W_]", "", name.lower())


def _terms(glossary: Tag) -> Iterator[tuple[str, list[str]]]:
    """The address that each row links to, and the row's names."""
    for row in glossary.select("tbody tr"):
        cells = row.select("td")
        if len(cells) == 4 and (link := cells[0].select_one("a")):
            address = posixpath.normpath(f"book/{link['href']}")
            yield address, [n for cell in cells[:3] for n in re.split(", |、", cell.get_text())]


def _take_prose(section: Tag) -> str:
    """The words that are left once all else is cut out of a section."""
    for unwanted in section.select(NOT_PROSE):
        unwanted.extract()
    for unwanted in section.select(".cell_output > :not(.pst-scrollable-table-container)"):
        unwanted.extract()
    for table in section.select("table:has(td.text-right)"):
        table.extract()
    for formula in section.select("math:has(mfrac, msup, msub, msubsup, munder, msqrt)"):
        formula.replace_with("…")
    return " ".join(section.get_text().split())


def _records(pages: Mapping[str, Tag]) -> Iterator[dict[str, Any]]:
    terms_at: dict[str, list[str]] = defaultdict(list)
    synonyms: dict[str, list[str]] = {}
    for address, names in _terms(pages[GLOSSARY]) if GLOSSARY in pages else ():
        terms_at[address] += names
        synonyms.setdefault(key(names[0]), names)
    for page, article in pages.items():
        for number in article.select(".section-number"):
            number.extract()
        chapter = article.select("h1")[0].get_text()
        # A chapter named after a game answers to that game's other names.
        games = [
            name
            for address, names in terms_at.items()
            if "#" not in address and any(key(name) in key(chapter) for name in names)
            for name in names
        ]
        for rounded in article.select(".myriads"):
            rounded.extract()
        sections = article.select("section")
        for inner in article.select("section section, .toctree-wrapper"):
            inner.extract()
        for section in sections if page not in COPIES else ():
            title = section.select("h1, h2, h3, h4")[0].get_text()
            is_opening = title == chapter
            address = f"{page}.html" if is_opening else f"{page}.html#{section['id']}"
            terms = [*terms_at[address], title] if is_opening else terms_at[address]
            checks = section.select("details.check:not(.answer *)")
            results = section.select(".result:not(.answer *) > strong:first-child")
            names = [title, *synonyms.get(key(title), []), *(r.get_text() for r in results)]
            numbers = re.findall(r"\d{1,3}(?:,\d{3})+|\d{3,}", section.get_text(" "))
            also = [*games, *terms_at[address], *names]
            yield {
                "url": address,
                "content": _take_prose(section) or title,
                "meta": {
                    "title": title,
                    "chapter": chapter,
                    "names": " ".join(dict.fromkeys(map(key, also + numbers))),
                },
                "filters": {
                    "term": [*map(key, terms)],
                    "name": [] if is_opening else [*map(key, names)],
                    "game": [*map(key, games)],
                    "step": [str(check["data-value"]) for check in checks],
                },
            }


def write_index(site: Path, pages: Iterable[str], language: str) -> None:
    """Index the pages of a built edition."""
    articles = {page: read_article(site / f"{page}.html") for page in pages}
    records = [
        record | {"language": language.lower(), "sort": {"order": f"{place:04}"}}
        for place, record in enumerate(_records(articles))
    ]
    folder = site / "_static" / "pagefind"
    command = ["node", str(NODE_SCRIPTS / "search_index.mjs"), str(folder)]
    subprocess.run(command, input=json.dumps(records), text=True, check=True)
    for unused in [*folder.glob("pagefind-*ui.*"), *folder.glob("pagefind-highlight.js")]:
        unused.unlink()


def index_site(app: Sphinx, error: Exception | None) -> None:
    """A Chinese edition is indexed later, when it has only its own region's words."""
    if error is None and edition() == "en":
        write_index(app.outdir, app.env.collect_relations(), edition())


def turn_off_sphinxs_index(app: Sphinx) -> None:
    app.builder.search = False  # type: ignore[attr-defined]
