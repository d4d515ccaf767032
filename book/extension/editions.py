"""What makes a build one edition of several: its language, its anchors, and the switch."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from docutils import nodes
from docutils.utils import new_document
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform

from book.contents import source_of
from book.extension.assets import Context
from book.translation import IN_ENGLISH, NAMES, THEME, _, built, edition, folder, pages
from book.translation.traditional import said_in
from pokercalc import set_language

ARTICLE = re.compile(r'(<article class="bd-article.*</article>)', re.DOTALL)


class EnglishAnchors(SphinxTransform):
    """Give each section the id that it has in English, before anything links to it."""

    default_priority = 1

    def apply(self, **kwargs: Any) -> None:
        if edition() == "en" or self.env.docname in IN_ENGLISH:
            return
        english, renamed = new_document("", self.document.settings), {}
        headings = pages.headings(source_of(self.env.docname))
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


def set_package_language(app: Sphinx, page: str, source: list[str]) -> None:
    set_language("en" if page in IN_ENGLISH else edition())


def translator(language: str) -> Callable[[str], str]:
    """What a template calls `_` where it speaks another edition's language."""
    return partial(said_in, language)


def add_switch(app: Sphinx, page: str, template: str, context: Context, tree: object) -> None:
    root = "../" * f"{folder(edition())}{page}".count("/")
    context["editions"] = [(it, NAMES[it], f"{root}{folder(it)}{page}.html") for it in built()]
    context["language"], context["_"] = edition(), _
    context["translator"] = translator
    if edition() != "en" and page in IN_ENGLISH:
        note = _("This page is in English only.")
        context["body"] = (
            f'<p class="added">{note}</p><div lang="en">{context["body"]}</div><!-- end of en -->'
        )


def translate_theme(app: Sphinx, error: Exception | None) -> None:
    """The theme has some words written into its templates, so all are changed in the pages."""
    if error or edition() == "en":
        return
    words = "|".join(map(re.escape, THEME))
    text = re.compile(rf"(>\s*)({words})(?=\s*<)")
    attribute = re.compile(rf'( (?:title|aria-label|placeholder)=")({words})(?=")')

    def translate(found: re.Match[str]) -> str:
        return found[1] + _(found[2])

    for path in app.outdir.glob("**/*.html"):
        parts = ARTICLE.split(path.read_text(encoding="utf-8"))
        parts[::2] = [text.sub(translate, around) for around in parts[::2]]
        path.write_text(attribute.sub(translate, "".join(parts)), encoding="utf-8")
    copy_button = app.outdir / "_static" / "copybutton.js"
    script = copy_button.read_text(encoding="utf-8")
    copy_button.write_text(script.replace("'zh-CN'", "'zh-Hans'"), encoding="utf-8")
