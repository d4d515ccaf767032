"""The pages that stand outside the editions: each root's index.html, and the site's 404.html."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader

from book import contents
from book.contents import ROOT, STATIC
from book.extension.assets import esbuild
from book.extension.editions import translator
from book.translation import NAMES, folder

TEMPLATES = Environment(loader=FileSystemLoader(ROOT / "book/extension/templates"))


class Edition(NamedTuple):
    """An edition, as a page that links to it needs it."""

    code: str
    name: str
    folder: str
    translate: Callable[[str], str]


def _render(template: str, script: str, folders: dict[str, str]) -> str:
    """The script goes inside the page, which then waits for no other file."""
    bundle = esbuild(str(ROOT / STATIC / "reading" / script), "--minify")
    editions = [
        Edition(code, NAMES[code], path, translator(code)) for code, path in folders.items()
    ]
    page = TEMPLATES.get_template(template)
    return page.render(editions=editions, front_page=contents.pages()[0], script=bundle)


def write(site: Path, editions: Sequence[str]) -> None:
    """The site's root leads to any of the editions, and a Chinese edition's root only to itself."""
    folders = {code: folder(code) for code in NAMES if code in editions}
    pages = {
        "404.html": _render("404.html", "not-found.js", folders),
        "index.html": _render("root.html", "root.js", folders),
    }
    for code in folders.keys() - {"en"}:
        pages[f"{folder(code)}index.html"] = _render("root.html", "root.js", {code: ""})
    for name, html in pages.items():
        (site / name).write_text(html, encoding="utf-8")
