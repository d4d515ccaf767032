"""Give Pagefind a record for each section: its prose, and the names and numbers that it derives.

search.js looks a query up among those names first, as Pagefind filters, and then in the prose.
"""

import copy
import json
import posixpath
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from bs4 import Tag
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from built_pages import articles
from npm_packages import node
from translation.words import edition

GLOSSARY = "book/glossary"
COPIES = ("book/results",)
"""Pages whose every figure is derived on another."""


def key(name: str) -> str:
    """A name or a number as search.js looks it up.

    >>> key("Hold’em"), key("niu niu"), key("123,552"), key("葫蘆")
    ('holdem', 'niuniu', '123552', '葫蘆')
    """
    return re.sub(r"[\W_]", "", name.lower())


def _terms(glossary: Tag) -> Iterator[tuple[str, list[str]]]:
    """The address that each row links to, and the row's names."""
    for row in glossary.select("tbody tr"):
        cells = row.select("td")
        if len(cells) == 4 and (link := cells[0].select_one("a")):
            address = posixpath.normpath(f"book/{link['href']}")
            yield address, [n for cell in cells[:3] for n in re.split(", |、", cell.get_text())]


def _prose(section: Tag) -> str:
    text = copy.copy(section)
    for unwanted in text.select("h1, h2, h3, h4, pre, summary, details.answer, [role=img], form"):
        unwanted.extract()
    for unwanted in text.select(".cell_output > :not(.pst-scrollable-table-container)"):
        unwanted.extract()
    for table in text.select("table:has(td.text-right)"):
        table.extract()
    for formula in text.select("math:has(mfrac, msup, msub, munder, msqrt)"):
        formula.replace_with("…")
    return " ".join(text.get_text().split())


def _records(pages: Mapping[str, Tag]) -> Iterator[dict[str, Any]]:
    terms_at: dict[str, list[str]] = defaultdict(list)
    synonyms: dict[str, list[str]] = {}
    for address, names in _terms(pages[GLOSSARY]) if GLOSSARY in pages else ():
        terms_at[address] += names
        synonyms.setdefault(key(names[0]), names)
    for page, article in pages.items():
        chapter = article.select("h1")[0].get_text()
        # A chapter named after a game answers to that game's other names.
        games = [
            name
            for address, names in terms_at.items()
            if "#" not in address and any(key(name) in key(chapter) for name in names)
            for name in names
        ]
        sections = article.select("section")
        for inner in article.select("section section, .toctree-wrapper"):
            inner.extract()
        for section in sections if page not in COPIES else ():
            title = section.select("h1, h2, h3, h4")[0].get_text()
            address = f"{page}.html" + (f"#{section['id']}" if title != chapter else "")
            checks = section.select("details.check:not(.answer *)")
            results = section.select(".result:not(.answer *) > strong:first-child")
            names = [title, *synonyms.get(key(title), []), *(r.get_text() for r in results)]
            numbers = re.findall(r"\d{1,3}(?:,\d{3})+|\d{3,}", section.get_text(" "))
            also = [*games, *terms_at[address], *names]
            yield {
                "url": address,
                "content": _prose(section) or title,
                "meta": {
                    "title": title,
                    "chapter": chapter,
                    "names": " ".join(dict.fromkeys(map(key, also + numbers))),
                },
                "filters": {
                    "term": [*map(key, terms_at[address] + [title] * (title == chapter))],
                    "name": [*map(key, names)] if title != chapter else [],
                    "game": [*map(key, games)],
                    "step": [str(check["data-value"]) for check in checks],
                },
            }


def write_index(site: Path, pages: Iterable[str], language: str) -> None:
    """Index the pages of a built edition."""
    records = [
        record | {"language": language.lower(), "sort": {"order": f"{place:04}"}}
        for place, record in enumerate(_records(dict(articles(site, pages))))
    ]
    folder = site / "_static" / "pagefind"
    command = [*node("search_index.mjs"), str(folder)]
    subprocess.run(command, input=json.dumps(records), text=True, check=True)
    for unused in [*folder.glob("pagefind-*ui.*"), *folder.glob("pagefind-highlight.js")]:
        unused.unlink()


def _index(app: Sphinx, error: Exception | None) -> None:
    if error is None:
        write_index(app.outdir, app.env.collect_relations(), edition())


def _replace_sphinxs_search(app: Sphinx) -> None:
    app.builder.search = False  # type: ignore[attr-defined]
    app.config.html_additional_pages["search"] = "search.html"


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("builder-inited", _replace_sphinxs_search)
    app.connect("build-finished", _index)
    return {"parallel_read_safe": True}
