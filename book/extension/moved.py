"""Old addresses lead to where their content is now, as book/moved.yml lists them."""

from collections.abc import Iterator

from sphinx.application import Sphinx

from book.contents import settings
from book.extension.assets import Context
from book.translation import _

MOVED = settings("book/moved.yml")


def taken_over_by(page: str) -> list[str]:
    """The chapters that have gone into this one."""
    return [old for old, new in MOVED["chapters"].items() if new == page]


def collect_old_pages(app: Sphinx) -> Iterator[tuple[str, Context, str]]:
    """A chapter that has gone, its sheet and its key each leave a page that only leads on."""
    for page in app.env.collect_relations():
        for old in taken_over_by(page):
            for ending in "", "-sheet", "-key":
                yield old + ending, {"new_page": page + ending, "body": ""}, "moved.html"


def add_signposts(app: Sphinx, page: str, template: str, context: Context, tree: object) -> None:
    """An old anchor leads to a signpost, which a script follows at once."""
    for old, new in MOVED["sections"].get(page, {}).items():
        target, section = new.split("#")
        address = app.builder.get_relative_uri(page, target) + "#" + section
        signpost = _('This section <a href="{address}">has moved</a>.', address=address)
        context["body"] += f'<p class="moved" id="{old}">{signpost}</p>'
