"""Read back the pages that Sphinx has just written."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from bs4 import BeautifulSoup, Tag

CODE = re.compile('<details class="code">.*?</details>', re.DOTALL)


@cache
def _article(path: Path) -> Tag:
    """Parsing is slow, so the rest of the page and the highlighted code are cut out first."""
    html = path.read_text(encoding="utf-8")
    html = html[html.index('<article class="bd-article') : html.rindex("</article>")]
    (article,) = BeautifulSoup(CODE.sub("", html), "html.parser").find_all("article")
    for unwanted in [*article("script"), *article(class_=["headerlink", "moved"])]:
        unwanted.extract()
    return article


def articles(site: Path, pages: Iterable[str]) -> Iterator[tuple[str, Tag]]:
    """Each page's name and text. The sheets read these, and last the search takes them apart."""
    return ((page, _article(site / f"{page}.html")) for page in pages)
