"""Keep together what a line break would spoil."""

import re

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata


def _hold_punctuation(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """A line may break after a formula, and the comma that follows it would start the next."""
    for formula in list(doctree.findall(nodes.math)):
        after = formula.next_node(descend=False, siblings=True)
        if isinstance(after, nodes.Text) and (mark := re.match(r"[,.;:?)，。；：？、）”]+", after)):
            formula.parent.replace(after, nodes.Text(after[mark.end() :]))
            whole = nodes.inline(classes=["unbroken"])
            formula.replace_self(whole)
            whole += [formula, nodes.Text(mark[0])]


def _hold_shapes(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """Nor should 3-2-1-1 or Q-K-A break at a hyphen."""
    for text in list(doctree.findall(nodes.Text)):
        parts = re.split(r"\b([\dTJQKA]+(?:-[\dTJQKA]+)+)\b", text)
        if len(parts) > 1 and isinstance(text.parent, nodes.paragraph):
            laid = [
                nodes.inline("", part, classes=["unbroken"]) if place % 2 else nodes.Text(part)
                for place, part in enumerate(parts)
            ]
            text.parent.replace(text, laid)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("doctree-resolved", _hold_punctuation)
    app.connect("doctree-resolved", _hold_shapes)
    return {"parallel_read_safe": True}
