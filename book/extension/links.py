"""Links that the build adds or mends: to the repository, and on formulas."""

import os
import posixpath

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config

from book.translation import edition


def add_repository_buttons(app: Sphinx, config: Config) -> None:
    """Show the repository and Binder buttons once the repository's address is known."""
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


def name_formula_links(app: Sphinx, tree: nodes.document, page: str) -> None:
    """A link that is only a formula has no name for a screen reader: give it its chapter's."""
    for link in tree.findall(nodes.reference):
        if link.get("internal") and any(link.findall(nodes.math)):
            file = link.get("refuri", "").partition(".html")[0]
            target = posixpath.normpath(posixpath.join(page, "..", file))
            link["reftitle"] = app.env.titles.get(target, app.env.titles[page]).astext()
