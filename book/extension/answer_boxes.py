"""Each exercise's answer box: an empty form, which holds what static/answers needs to judge."""

import hashlib
import json
import re
from fractions import Fraction
from html import escape
from itertools import takewhile
from pathlib import Path
from typing import Any

from sphinx.errors import ExtensionError

import pokercalc
from book.browser import audit
from book.extension.assets import CACHE, cached
from book.extension.cells import EXERCISE, blocks, markdown_outputs, read_cells, tags
from book.translation import edition
from book.translation.agreement import WORDS
from pokercalc.auditing.slips import slips_of
from pokercalc.errors import InputError

VALUE = re.compile(r'class="(check|result|result chance)" data-value="(-?\d+(?:/\d+)?)"')
ASKS_FOR_A_COUNT = re.compile(r"how many|what is the (fewest|smallest|largest|greatest)", re.I)
PLACES = re.compile(r"(\w+) decimal places?")


def _kind(statement: str, shown_by: str, value: str) -> str:
    if shown_by == "result chance":
        return "chance"
    if shown_by == "check" or ("/" not in value and ASKS_FOR_A_COUNT.search(statement)):
        return "count"
    return "number"


def _slips(slips: dict[Fraction, list[str]], divisor: int) -> dict[str, Any]:
    """Each sentence once, and for each wrong value the places of its sentences."""
    sentences = list(dict.fromkeys(cause for causes in slips.values() for cause in causes))
    values = {
        str(count / divisor): [sentences.index(cause) for cause in causes]
        for count, causes in slips.items()
    }
    return {"sentences": sentences, "values": values}


def _from_question(arguments: dict[str, Any], value: str, kind: str) -> dict[str, str]:
    """The question's slips, and the fields of "Find my mistake" if that page can take it."""
    asked = pokercalc.ask(**arguments)
    divisor = asked.total if kind == "chance" else 1
    if (found := Fraction(asked.count, divisor)) != Fraction(value):
        raise ExtensionError(f"its `ask` gives {found}, and its answer {value}")
    data = {"slips": _slips(slips_of(asked, kind == "chance"), divisor)}
    deal = {"cards": asked.dealing.deal.cards} | arguments
    del deal["question"]
    if deal.keys() <= audit.USUAL.keys() and deal["cards"] <= audit.MOST_CARDS:
        fields = {"target": "question", "q": asked.reading, **deal, "steps": ""}
        data["audit"] = {f"audit.{name}": field for name, field in fields.items()}
    # Chinese stays in characters, which the Traditional edition converts.
    return {
        name: json.dumps(it, ensure_ascii=False, separators=(",", ":")) for name, it in data.items()
    }


def answer_box(
    statement: str, answer: str, arguments: dict[str, Any] | None = None, tick: str = ""
) -> str:
    """The form for a statement, its answer's outputs, and any `arguments` that put it to `ask`.

    The kind chooses the hints. A tick is kept under the key, which changes with the exercise,
    unless a reworded one gives the key that it had as its `tick`.
    """
    values = VALUE.findall(answer)
    if not values:
        raise ExtensionError("its answer shows no check and no result")
    shown_by, value = values[-1]
    key = tick or hashlib.sha256(f"{statement}={value}".encode()).hexdigest()[:16]
    data = {"answer": value, "kind": _kind(statement, shown_by, value), "key": key}
    if places := PLACES.search(statement):
        data["places"] = str(WORDS.get(places[1].lower()) or int(places[1]))
    if arguments:
        data |= _from_question(arguments, value, data["kind"])
    attributes = " ".join(f'data-{name}="{escape(text)}"' for name, text in data.items())
    return f'<form class="answer-box" {attributes}></form>'


def answer_boxes(path: Path) -> dict[str, str]:
    """The box of each exercise that is tagged `number`, by the exercise's number."""
    boxes, runs = {}, list(blocks(read_cells(path)))
    for place, (kind, run) in enumerate(runs):
        tagged = [cell for cell in run if "number" in tags(cell)]
        if not tagged:
            continue
        text = " ".join(cell.source for cell in run)
        head = EXERCISE.match(text)
        if kind != "exercise" or not head:
            raise ExtensionError(f"{path.name}: `number` tags a cell that is no exercise")
        statement = " ".join(text[head.end() :].split())
        following = takewhile(lambda block: block[0] != "exercise", runs[place + 1 :])
        answer = [cell for kind, cells in following if kind == "answer" for cell in cells]
        shown = "".join(output for cell in answer for output in markdown_outputs(cell))
        given = tagged[0].metadata
        try:
            boxes[head[1]] = answer_box(statement, shown, given.get("ask"), given.get("tick", ""))
        except (ExtensionError, InputError) as error:
            raise ExtensionError(f"{path.name}, exercise {head[1]}: {error}") from error
    return boxes


def cached_boxes(path: Path) -> dict[str, str]:
    """Slips are slow to find, so they are kept until the notebook or the package changes."""

    def write(kept: Path) -> None:
        kept.write_text(json.dumps(answer_boxes(path)))

    package = sorted(Path(pokercalc.__file__).parent.rglob("*"))
    sources = [path, Path(__file__), *(it for it in package if it.suffix in (".py", ".txt", ".mo"))]
    return dict(json.loads(cached(f"boxes-{edition()}.json", sources, write, CACHE).read_bytes()))
