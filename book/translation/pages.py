"""A page's messages, and its Chinese source, made from the English one and its catalog."""

import posixpath
import re
from functools import cache
from pathlib import Path

import nbformat

from book import contents
from book.contents import ROOT, anchor, source_of
from book.translation import (
    CATALOGS,
    IN_ENGLISH,
    SITE_CATALOG,
    Message,
    Say,
    cells,
    prose,
    regions,
    translations,
)

COMMON = re.compile(r"(Easy|Medium|Hard)\.$|\*\*(Hint|Answer)\*\*$|\*To run this notebook ")
"""What every chapter says is translated once, with the site's own words."""
SECTION_LINK = re.compile(r"\]\(([\w./-]*)#([^)]+)\)")
CITED = re.compile("[\\u3400-\\u9fff（）]{7,}")
"""The title of a Chinese work, which keeps its own script in both editions."""
OPENING = 'from pokercalc import set_language\n\nset_language("zh-Hans")\n\n'


def translated() -> list[str]:
    return [page for page in contents.pages() if page not in IN_ENGLISH]


def catalog(page: str) -> Path:
    """The file that holds a page's translations. A chapter has first claim on a name."""
    name = posixpath.basename(page)
    is_taken = page.startswith("book/") and (ROOT / "notebooks" / f"{name}.ipynb").exists()
    return CATALOGS / (f"{name}-page.po" if is_taken else f"{name}.po")


def _rewrite(path: Path, say: Say) -> str:
    seen: set[int] = set()
    if path.suffix == ".md":
        return prose.in_chinese_style(prose.rewrite(path.read_text(encoding="utf-8"), say), seen)
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = prose.in_chinese_style(prose.rewrite(cell.source, say), seen)
        else:
            hidden = {"remove-cell", "remove-input"} & set(cell.metadata.get("tags", []))
            cell.source = cells.rewrite(cell.source, say, explained=not hidden)
            cell.outputs, cell.execution_count = [], None
    first = next(cell for cell in notebook.cells if cell.cell_type == "code")
    first.source = OPENING + first.source
    return str(nbformat.writes(notebook))


@cache
def messages(path: Path) -> list[Message]:
    """A page's messages in reading order, each once. A link to a heading follows that heading."""
    found: dict[str, Message] = {}

    def note(message: Message) -> str:
        if not cells.LINK.fullmatch(message.text):
            found.setdefault(message.text, message)
        return message.text

    _rewrite(path, note)
    return list(found.values())


@cache
def headings(path: Path) -> list[str]:
    """A page's headings, in order."""
    if path.suffix == ".md":
        return prose.headings(path.read_text(encoding="utf-8"))
    texts = (it.source for it in nbformat.read(path, 4).cells if it.cell_type == "markdown")
    return [heading for text in texts for heading in prose.headings(text)]


def _sections(path: Path) -> dict[str, str]:
    """JupyterLab finds a section by its heading, so a link must name the Chinese one."""
    if not path.exists():
        return {}
    words = translations(catalog(f"{path.parent.name}/{path.stem}"))
    return {anchor(heading): anchor(words.get(heading, heading)) for heading in headings(path)}


def english_sections() -> dict[str, str]:
    """The English name of each section, by the link that reaches it in Chinese."""
    return {
        f"{path.name}#{chinese}": english
        for path in map(source_of, translated())
        for english, chinese in _sections(path).items()
    }


def chinese(page: str) -> str:
    """A page's source in Simplified Chinese. What has no translation stays in English."""
    path = source_of(page)

    def relink(link: re.Match[str]) -> str:
        target = (path.parent / link[1]).resolve() if link[1] else path
        return f"]({link[1]}#{_sections(target).get(link[2], link[2])})"

    def say(message: Message) -> str:
        english = message.text
        if link := cells.LINK.fullmatch(english):
            return f"{link[1]}#{translations(catalog(link[1])).get(link[2], link[2])}"
        words = translations(SITE_CATALOG if COMMON.match(english) else catalog(page))
        text = words.get(english, english)
        for title in CITED.findall(english) if message.kind == "markdown" else ():
            text = text.replace(title, f'<span lang="zh">{title}</span>')
        return regions.marked(text)

    source = path.read_text(encoding="utf-8") if page in IN_ENGLISH else _rewrite(path, say)
    return SECTION_LINK.sub(relink, source)
