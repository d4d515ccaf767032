"""Give an answer box to each exercise tagged `number`. The scripts are in _static/answers."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx.util.typing import ExtensionMetadata

from page_scripts import add_script
from reader_view import EXERCISE, blocks, tags
from translation import pages

OPENING = re.compile(r'<div class="exercise" id="exercise-(\d+)">')
VALUE = re.compile(r'class="(check|result|result chance)" data-value="(-?\d+(?:/\d+)?)"')
COUNTS_HANDS = re.compile(r"how many [^.?]*\b(hands|deals|flops|ways)\b", re.IGNORECASE)


def _statements(notebook: Path) -> Iterator[tuple[str, str]]:
    """The number and the words of each exercise that is to have a box."""
    for kind, run in blocks(nbformat.read(notebook, as_version=4).cells):
        if any("number" in tags(cell) for cell in run):
            text = " ".join(cell.source for cell in run)
            number = EXERCISE.match(text)
            if kind != "exercise" or not number:
                raise ExtensionError(f"{notebook.name}: `number` tags a cell that is no exercise")
            yield number[1], " ".join(text[number.end() :].split())


def _exercises(doctree: nodes.document) -> dict[str, list[nodes.raw]]:
    """The pieces of HTML from the start of each exercise to the start of the next."""
    found: dict[str, list[nodes.raw]] = {}
    pieces: list[nodes.raw] = []
    for raw in doctree.findall(nodes.raw):
        if opening := OPENING.match(raw.astext()):
            pieces = found[opening[1]] = []
        pieces.append(raw)
    return found


def box(statement: str, html: str) -> str | None:
    """An empty form for the script to fill, if the answer in `html` ends in a value.

    The kind chooses the hints. A tick is kept under the key, which changes with the exercise.

    >>> answer = '<details class="answer"><span class="result chance" data-value="1/13">'
    >>> box("An ace?", answer)  # doctest: +ELLIPSIS
    '<form class="answer-box" data-answer="1/13" data-kind="chance" data-key="..."></form>'
    >>> box("An ace?", '<details class="check" data-value="4"><details class="answer">') is None
    True
    """
    values = VALUE.findall(html.partition('<details class="answer">')[2])
    if not values:
        return None
    source, value = values[-1]
    counted = source == "check" or ("/" not in value and COUNTS_HANDS.search(statement))
    kind = "chance" if "chance" in source else "count" if counted else "number"
    key = hashlib.sha256(f"{statement}={value}".encode()).hexdigest()[:16]
    data = f'data-answer="{value}" data-kind="{kind}" data-key="{key}"'
    return f'<form class="answer-box" {data}></form>'


def _add_boxes(app: Sphinx, doctree: nodes.document) -> None:
    """Every edition reads the English statements, so that a tick holds in all of them."""
    notebook = Path(app.env.doc2path(app.env.docname))
    if notebook.suffix != ".ipynb":
        return
    exercises = _exercises(doctree)
    for number, statement in _statements(pages.sources().get(app.env.docname, notebook)):
        pieces = exercises[number]
        form = box(statement, "".join(raw.astext() for raw in pieces))
        if form is None:
            raise ExtensionError(
                f"{notebook.name}: exercise {number} is tagged `number`, "
                "but its answer shows no check and no result"
            )
        closing = next(raw for raw in pieces if raw.astext().strip() == "</div>")
        closing.parent.insert(closing.parent.index(closing), nodes.raw("", form, format="html"))


def _add_script(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    if '<form class="answer-box"' in context.get("body", ""):
        app.add_css_file("answers/boxes.css", priority=900)
        add_script(app, "answers/boxes.js")


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("doctree-read", _add_boxes)
    app.connect("html-page-context", _add_script)
    return {"parallel_read_safe": True}
