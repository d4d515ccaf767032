"""Drop the scripts and styles that Jupyter Book puts on every page, and this book does not use."""

import re
from typing import Any

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

# Thebe's settings also throw an error, being declared twice.
UNUSED = re.compile("thebe|toggle|design|sphinx_highlight", re.IGNORECASE)


def _drop(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    for kind in ("script_files", "css_files"):
        context[kind][:] = [
            asset
            for asset in context.get(kind, [])
            if not UNUSED.search(f"{asset.filename} {asset.attributes}")
        ]


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("html-page-context", _drop, priority=900)
    return {"parallel_read_safe": True}
