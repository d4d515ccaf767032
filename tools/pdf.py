"""Print the built site as one book for each edition: `make pdf`.

It joins the site's own pages. Sphinx's one-page build would merge the chapters' anchors, and send
a link to the Hold'em straight to the five-card one.
"""

import io
import posixpath
import sys
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from urllib.parse import urldefrag, urlsplit

from bs4 import BeautifulSoup, Tag
from playwright.sync_api import Browser, Page, sync_playwright
from pypdf import PdfReader

from book import contents
from book.translation import built, folder
from book.translation.traditional import said_in
from pokercalc.wording import N_
from tools.browser import NoBrowserError, lacking_glyphs, launch, serve, unfold

COVER = '<div class="cover"><img src="../_static/favicon.svg" alt=""><h1>{}</h1><p>{}</p></div>'
TITLE = N_("Counting Hands")
SUBTITLE = N_(
    "The exact odds of poker and Douniu,<br>derived step by step and checked hand by hand"
)
CONTENTS = N_("Contents")
FOOTER = '<div style="width:100%;font:9px serif;text-align:center" class="pageNumber"></div>'
MARGINS_MM = 20
TEXT_WIDTH_PX = round((210 - 2 * MARGINS_MM) / 25.4 * 96)
SHRINK_TO_FIT = """() => {
    const boxes = "div.math, .text_html, .pst-scrollable-table-container";
    const wide = [...document.querySelectorAll(boxes)]
        .filter((box) => box.scrollWidth > box.clientWidth + 1 && !box.closest("td, th"))
        .map((box) => [box, 0.98 * box.clientWidth / box.scrollWidth]);
    for (const [box, zoom] of wide) box.style.zoom = zoom;
}"""


def anchor(page: str, fragment: str = "") -> str:
    """The id of a page, or of a place in it, that is unique in the whole book.

    >>> anchor("notebooks/holdem", "straight")
    'holdem--straight'
    """
    return f"{posixpath.basename(page)}--{fragment}"


def _read(site: Path, page: str) -> BeautifulSoup:
    return BeautifulSoup((site / f"{page}.html").read_text(encoding="utf-8"), "html.parser")


def _chapter(site: Path, page: str) -> Tag:
    """A page's text, with its ids and its links to other pages made fit for the whole book."""
    (article,) = _read(site, page).select("article.bd-article")
    for unwanted in article.select("script, .headerlink, .toctree-wrapper, form, .moved, .code"):
        unwanted.extract()
    for working in article.select("#calc tbody a"):  # Only the site can answer a question.
        working.unwrap()
    for element in article.select("[id]:not(#calc)"):
        element["id"] = anchor(page, str(element["id"]))
    for link in article.select("a[href]"):
        path, fragment = urldefrag(str(link["href"]))
        if not urlsplit(path).scheme:
            link["href"] = "#" + anchor(path.removesuffix(".html") or page, fragment)
    article.name = "div"
    article.attrs = {"class": "chapter", "id": anchor(page)}
    return article


def join(site: Path, parts: Mapping[str, Sequence[str]], edition: str) -> str:
    """One HTML page: the cover, the contents, and every page in order."""
    chapters = {page: _chapter(site, page) for part in parts.values() for page in part}
    lines = []
    for name, part in parts.items():
        lines.append(f"<p>{escape(said_in(edition, name))}</p>")
        for page in part:
            title = chapters[page].select("h1")[0].decode_contents()
            lines.append(f'<a href="#{anchor(page)}">{title}<span></span></a>')
    head = _read(site, next(iter(chapters))).select("head")[0]
    head.select("title")[0].string = said_in(edition, TITLE)
    cover = COVER.format(said_in(edition, TITLE), said_in(edition, SUBTITLE))
    for script in head.select("script"):
        script.extract()
    return (
        f'<!doctype html><html lang="{edition}" data-theme="light">{head}<body>'
        '<main id="main-content" class="bd-content"><article class="bd-article whole-book">'
        f'{cover}<nav class="book-contents"><h1>{said_in(edition, CONTENTS)}</h1>'
        f"{''.join(lines)}</nav>"
        f"{''.join(map(str, chapters.values()))}</article></main></body></html>"
    )


def _print(page: Page) -> bytes:
    margin = f"{MARGINS_MM}mm"
    return page.pdf(
        format="A4",
        margin={"top": margin, "bottom": margin, "left": margin, "right": margin},
        print_background=True,
        display_header_footer=True,
        header_template="<span></span>",
        footer_template=FOOTER,
        outline=True,
        tagged=True,
    )


def print_book(
    browser: Browser, site: Path, parts: Mapping[str, Sequence[str]], edition: str = "en"
) -> bytes:
    """The PDF. It is printed twice: the first time finds the page numbers for the contents."""
    book = join(site, parts, edition)
    with serve(site) as address, browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(300_000)
        page.set_viewport_size({"width": TEXT_WIDTH_PX, "height": 1000})
        page.emulate_media(media="print")
        page.route(
            "**/whole.html", lambda route: route.fulfill(body=book, content_type="text/html")
        )
        page.goto(f"{address}book/whole.html")
        if lacking := lacking_glyphs(page, book):
            raise RuntimeError(f"no font has {lacking[:10]}: install one, such as Noto Sans CJK")
        unfold(page)
        page.evaluate(SHRINK_TO_FIT)
        draft = PdfReader(io.BytesIO(_print(page)))
        places = draft.named_destinations
        for link in page.locator(".book-contents a").all():
            target = (link.get_attribute("href") or "").replace("#", "/")
            sheet = draft.get_destination_page_number(places[target])
            link.locator("> span").last.evaluate("(span, n) => span.textContent = n + 1", sheet)
        return _print(page)


def main() -> None:
    with sync_playwright() as playwright:
        try:
            browser = launch(playwright)
        except NoBrowserError as error:
            sys.exit(str(error))
        for edition in built():
            pdf = print_book(browser, contents.SITE / folder(edition), contents.parts(), edition)
            path = contents.SITE.with_name(f"counting-hands-{edition}".removesuffix("-en") + ".pdf")
            path.write_bytes(pdf)
            print(f"{path.relative_to(contents.ROOT)}: {len(PdfReader(path).pages)} pages")


if __name__ == "__main__":
    main()
