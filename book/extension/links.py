"""Links to sections: written as JupyterLab wants them, and kept alive when a section moves."""

import posixpath
from pathlib import Path
from typing import Any

import yaml
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util.typing import ExtensionMetadata

from translation.words import _

MOVED: dict[str, dict[str, str]] = yaml.safe_load(
    (Path(__file__).parent.parent / "moved.yml").read_text(encoding="utf-8")
)


def anchor(heading: str) -> str:
    """What a link to a heading ends in. The build turns it into the page's own anchor.

    >>> anchor("Who was right?")
    'Who-was-right?'
    """
    return heading.replace(" ", "-")


def _use_jupyters_anchors(app: Sphinx, config: Config) -> None:
    config.myst_heading_slug_func = "section_links.anchor"


def _add_signposts(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object
) -> None:
    """An old anchor leads to a signpost, which book.js follows at once."""
    for old, new in MOVED.get(page, {}).items():
        there, section = new.split("#")
        address = app.builder.get_relative_uri(page, there) + "#" + section
        signpost = _('This section <a href="{address}">has moved</a>.', address=address)
        context["body"] += f'<p class="moved" id="{old}">{signpost}</p>'


def _name_symbols_links(app: Sphinx, tree: nodes.document, page: str) -> None:
    """A link that is only a formula has no name for a screen reader: give it its chapter's."""
    for link in tree.findall(nodes.reference):
        if link.get("internal") and any(link.findall(nodes.math)):
            file = link.get("refuri", "").partition(".html")[0]
            there = posixpath.normpath(posixpath.join(page, "..", file))
            link["reftitle"] = app.env.titles.get(there, app.env.titles[page]).astext()


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("config-inited", _use_jupyters_anchors)
    app.connect("html-page-context", _add_signposts)
    app.connect("doctree-resolved", _name_symbols_links)
    return {"parallel_read_safe": True}
