"""Fill in "Ask a question": its two forms, the answers that they open on, and its script."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

import ask_bridge
import audit_bridge
from audit_bridge.steps import MOST_STEPS
from calculator_page import add_form, render
from limits import accepted
from page_scripts import add_script
from pokercalc import FIVE_CARD
from pokercalc.wording import title

PAGE = "book/ask"


def _question() -> nodes.raw:
    sizes = {rule: accepted(FIVE_CARD, rule) for rule in ask_bridge.NUMBERS}
    data = {"usual": ask_bridge.USUAL | ask_bridge.NUMBERS, "answer": ask_bridge.answer("")}
    return render("ask.html", sizes=sizes | {"cards": range(1, 14)}, data=data)


def _audit() -> nodes.raw:
    return render(
        "ask_audit.html",
        categories=[(title(key), key) for key in FIVE_CARD.categories],
        most_cards=audit_bridge.MOST_CARDS,
        most_steps=MOST_STEPS,
        data={"usual": audit_bridge.USUAL, "answer": audit_bridge.answer("")},
    )


def _add_script(app: Sphinx, page: str, *_: object) -> None:
    if page == PAGE:
        app.add_css_file("ask/ask.css", priority=901)
        add_script(app, "ask/page.js")


def setup(app: Sphinx) -> ExtensionMetadata:
    add_form(app, "<!-- question -->", _question)
    add_form(app, "<!-- audit -->", _audit)
    app.connect("html-page-context", _add_script)
    return {"parallel_read_safe": True}
