"""Show the repository and Binder buttons once the repository's address is known."""

import os

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util.typing import ExtensionMetadata

from translation.words import edition


def _add_buttons(app: Sphinx, config: Config) -> None:
    options = config.html_theme_options
    address = options.get("repository_url") or os.environ.get("BOOK_REPOSITORY")
    if address:
        options.update(
            repository_url=address.removesuffix("/").removesuffix(".git"),
            repository_branch=os.environ.get("BOOK_BRANCH") or options["repository_branch"],
            use_repository_button=True,
            use_issues_button=True,
        )
    if address and edition() == "en":  # The repository holds no Chinese notebooks.
        options["launch_buttons"] = {
            "binderhub_url": "https://mybinder.org",
            "notebook_interface": "jupyterlab",
        }


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("config-inited", _add_buttons)
    return {"parallel_read_safe": True}
