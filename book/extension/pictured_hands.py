"""A `hands` directive, so that a page that runs no code can picture cards as the chapters do."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

from pokercalc.display import pictures


class Hands(SphinxDirective):
    """Each line of its content is `cards: caption`."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        lines = (line.partition(": ") for line in self.content)
        shown = pictures({caption: cards for cards, _, caption in lines})
        return [nodes.raw("", shown.html or "", format="html")]


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("hands", Hands)
    return {"parallel_read_safe": True}
