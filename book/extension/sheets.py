"""For each chapter, a sheet of its exercises and a key, made from its page and meant for paper."""

import copy
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
from bs4 import Tag
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from built_pages import articles
from pokercalc.table import markdown_grid
from reader_view import EXERCISE
from translation.words import _

PAGE = "book/teachers"
MARKER = "<!-- sheets -->"


def _sheet(exercises: Tag, key: bool) -> str:
    sheet = copy.copy(exercises)
    for unwanted in sheet.select("h2, form, details.check, details.hint" + ", .answer" * (not key)):
        unwanted.extract()
    for fold in sheet.select("details"):
        fold["open"] = ""
    return sheet.decode_contents()


def _collect(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    for page, article in articles(app.outdir, app.env.collect_relations()):
        for exercises in article.select("section#exercises"):
            chapter = article.select("h1")[0].get_text()
            for kind, key in ("sheet", False), ("key", True):
                title = _("{chapter}: answers") if key else _("{chapter}: exercises")
                title = title.format(chapter=chapter)
                context = {"title": title, "body": _sheet(exercises, key), "key": key}
                yield f"{page}-{kind}", context | {"chapter": page}, "sheet.html"


def _list_sheets(app: Sphinx, docname: str, source: list[str]) -> None:
    if docname != PAGE:
        return
    rows = [(_("Chapter"), _("Exercises"), _("To print"))]
    for page in app.env.external_site_map:  # type: ignore[attr-defined]
        if (path := Path(app.env.doc2path(page))).suffix == ".ipynb":
            cells = nbformat.read(path, as_version=4).cells
            if number := sum(bool(EXERCISE.match(cell.source)) for cell in cells):
                links = _('<a href="{sheet}">sheet</a>, <a href="{key}">key</a>').format(
                    sheet=f"../{page}-sheet.html", key=f"../{page}-key.html"
                )
                rows.append((f"[](../{page}.ipynb)", str(number), links))
    source[0] = source[0].replace(MARKER, markdown_grid(rows))


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("source-read", _list_sheets)
    app.connect("html-collect-pages", _collect)
    return {"parallel_read_safe": True}
