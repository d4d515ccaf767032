"""For each chapter, a sheet of its exercises and a key, made from its page and meant for paper."""

import copy
from collections.abc import Iterator
from pathlib import Path

from bs4 import Tag
from sphinx.application import Sphinx

from book.extension.assets import Context
from book.extension.cells import EXERCISE, read_cells
from book.extension.reference import markdown_table
from book.extension.search import read_article
from book.translation import _

NOT_ON_PAPER = "h2, form, details.check, details.hint"


def _body(exercises: Tag, left_out: str) -> str:
    sheet = copy.copy(exercises)
    for unwanted in sheet.select(left_out):
        unwanted.extract()
    for fold in sheet.select("details"):
        fold["open"] = ""
    return sheet.decode_contents()


def collect(app: Sphinx) -> Iterator[tuple[str, Context, str]]:
    for page in app.env.collect_relations():
        article = read_article(app.outdir / f"{page}.html")
        for exercises in article.select("section#exercises"):
            name = article.select("h1")[0].get_text()
            for kind, title, left_out in (
                ("sheet", _("{chapter}: exercises", chapter=name), f"{NOT_ON_PAPER}, .answer"),
                ("key", _("{chapter}: answers", chapter=name), NOT_ON_PAPER),
            ):
                body = _body(exercises, left_out)
                context = {"title": title, "body": body, "kind": kind, "chapter": page}
                yield f"{page}-{kind}", context, "sheet.html"


def index(app: Sphinx) -> str:
    """A table that links to every sheet and key."""
    rows: list[tuple[str, str, str]] = []
    for page in app.env.external_site_map:  # type: ignore[attr-defined]
        path = Path(app.env.doc2path(page))
        cells = read_cells(path) if path.suffix == ".ipynb" else []
        if exercises := [cell for cell in cells if EXERCISE.match(cell.source)]:
            sheet, key = f"../{page}-sheet.html", f"../{page}-key.html"
            links = _('<a href="{sheet}">sheet</a>, <a href="{key}">key</a>', sheet=sheet, key=key)
            rows.append((f"{len(rows) + 1}. [](../{page}.ipynb)", str(len(exercises)), links))
    return markdown_table((_("Chapter"), _("Exercises"), _("To print")), rows)
