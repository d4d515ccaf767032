"""What makes a build one edition of several: its language, its anchors, and the switch."""

import re
from functools import partial
from typing import Any

from docutils import nodes
from docutils.utils import new_document
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform
from sphinx.util.typing import ExtensionMetadata

from pokercalc import set_language
from translation import NAMES, built, folder, pages
from translation.furniture import THEME
from translation.words import _, edition

ARTICLE = re.compile(r'(<article class="bd-article.*</article>)', re.DOTALL)


class EnglishAnchors(SphinxTransform):
    """Give each section the id that it has in English, before anything links to it."""

    default_priority = 1

    def apply(self, **kwargs: Any) -> None:
        if edition() == "en" or self.env.docname in pages.IN_ENGLISH:
            return
        english, renamed = new_document("", self.document.settings), {}
        headings = pages.headings(pages.sources()[self.env.docname])
        for section, heading in zip(self.document.findall(nodes.section), headings, strict=True):
            twin = nodes.section(names=[nodes.fully_normalize_name(heading)])
            renamed[section["ids"][0]] = english.set_id(twin)
            section["ids"][0] = twin["ids"][0]
        document = self.document
        document.ids = {renamed.get(old, old): node for old, node in document.ids.items()}
        document.nameids = {name: renamed.get(old, old) for name, old in document.nameids.items()}
        slugs = self.env.metadata[self.env.docname]["myst_slugs"]
        slugs.update(
            {slug: (line, renamed[old], text) for slug, (line, old, text) in slugs.items()}
        )


def _speak(app: Sphinx, docname: str, source: list[str]) -> None:
    set_language("en" if docname in pages.IN_ENGLISH else edition())


def _add_switch(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object
) -> None:
    root = "../" * (page.count("/") + (edition() != "en"))
    context["editions"] = [(it, NAMES[it], f"{root}{folder(it)}{page}.html") for it in built()]
    context["language"], context["_"] = edition(), _
    if edition() != "en" and page in pages.IN_ENGLISH:
        note = _("This page is in English only.")
        context["body"] = f'<p>{note}</p><div lang="en">{context["body"]}</div><!-- end of en -->'


def _translate_theme(app: Sphinx, error: Exception | None) -> None:
    """The theme has some words written into its templates, so all are changed in the pages."""
    if error or edition() == "en":
        return
    words = "|".join(map(re.escape, THEME))
    say = partial(re.sub, repl=lambda found: found[1] + _(found[2]))
    for path in app.outdir.glob("**/*.html"):
        parts = ARTICLE.split(path.read_text(encoding="utf-8"))
        parts[::2] = [say(rf"(>\s*)({words})(?=\s*<)", string=part) for part in parts[::2]]
        html = say(rf'( (?:title|aria-label|placeholder)=")({words})(?=")', string="".join(parts))
        path.write_text(html, encoding="utf-8")
    copy_button = app.outdir / "_static" / "copybutton.js"
    script = copy_button.read_text(encoding="utf-8")
    copy_button.write_text(script.replace("'zh-CN'", "'zh-Hans'"), encoding="utf-8")


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_transform(EnglishAnchors)
    app.connect("source-read", _speak, priority=100)
    app.connect("html-page-context", _add_switch)
    app.connect("build-finished", _translate_theme, priority=100)
    return {"parallel_read_safe": True}
