"""With BOOK_OUTPUTS=stored, build from the outputs in the notebooks and run none of them."""

import os

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util.typing import ExtensionMetadata


def _choose(app: Sphinx, config: Config) -> None:
    if os.environ.get("BOOK_OUTPUTS") == "stored":
        config.nb_execution_mode = "off"


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("config-inited", _choose)
    return {"parallel_read_safe": True}
