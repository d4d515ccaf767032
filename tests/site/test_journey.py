"""One reader's journey, in each engine. Set BOOK_SCREENSHOTS to a folder to see each step's end."""

import json
import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from tools.browser import NoBrowserError
from tools.engines import ENGINES, wait_for

pytestmark = pytest.mark.sweep

CHAPTER = "notebooks/five-card.html"
# Where to press an element, once it has come to rest with nothing over it.
PLACE = """(element) => {
    element.scrollIntoView({ block: "center", behavior: "instant" });
    const { left, top, width, height } = element.getClientRects()[0] ?? {};
    if (!width) return null;
    const place = [Math.round(left + width / 2), Math.round(top + height / 2)];
    const hasRested = `${place}` === element.lastPlace;
    element.lastPlace = `${place}`;
    return hasRested && element.contains(document.elementFromPoint(...place)) ? place : null;
}"""
PARTS = """(fraction) => {
    fraction.scrollIntoView({ block: "center", behavior: "instant" });
    return [...fraction.children].map((part) => part.getBoundingClientRect().toJSON());
}"""
TEXT = "(element) => element.getClientRects().length ? element.textContent : ''"


class Reader:
    def __init__(self, window, address):
        self.window, self.address = window, address

    def open(self, page):
        self.window.open(self.address + page)

    def look(self, selector, function):
        """What a function says of the first such element, or None while there is none."""
        found = f"[...document.querySelectorAll({json.dumps(selector)})].slice(0, 1)"
        return self.window.evaluate(f"{found}.map({function})[0] ?? null")

    def press(self, selector):
        self.window.click(*wait_for(lambda: self.look(selector, PLACE), selector))

    def write(self, selector, text):
        self.press(selector)
        self.window.type_over(text)

    def sees(self, selector, words):
        try:
            wait_for(lambda: words in (self.look(selector, TEXT) or ""), words)
        except TimeoutError:
            pytest.fail(f"{selector} has {self.look(selector, TEXT)!r}, not {words!r}")


@pytest.fixture(scope="module", params=ENGINES)
def window(request):
    with ExitStack() as stack:
        try:
            window = stack.enter_context(ENGINES[request.param]())
        except NoBrowserError as error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
        yield window


@pytest.fixture
def reader(window, address, request):
    yield Reader(window, address)
    if folder := os.environ.get("BOOK_SCREENSHOTS"):
        window.screenshot(Path(folder, f"{request.node.name}.png"))


def test_read_a_formula(reader):
    reader.open(CHAPTER)
    above, below = reader.look("#two-pair .cell_output mfrac", PARTS)
    assert above["height"] > 5 and below["height"] > 5
    assert above["top"] + above["height"] / 2 < below["top"]
    middles = [part["left"] + part["width"] / 2 for part in (above, below)]
    assert middles[0] == pytest.approx(middles[1], abs=3)


def test_search(reader):
    reader.open("search.html?q=full+house")
    first = wait_for(lambda: reader.look("ol.search li a", "(link) => link.href"), "a result")
    assert first == f"{reader.address}{CHAPTER}#full-house"


def test_answer_an_exercise(reader):
    """Of the full houses, 576 hold an ace."""
    reader.open(CHAPTER)
    for typed, reply in ("2 x 12 x 6", "144"), ("2 x 12 x C(4,2) x 4 = 576 hands", "Right"):
        reader.write("#exercise-1 form input", typed)
        reader.press("#exercise-1 form button")
        reader.sees("#exercise-1 form [role=status]", reply)


def test_run_a_cell(reader):
    reader.open("notebooks/playground.html")
    reader.press(".run-button")
    reader.sees(".run-bar [role=status]", "Done. Change a cell")
    cell = "article .cell:not(.tag_remove-input)"
    reader.write(f"{cell} .cm-content", "import math; math.comb(52, 5) + 1")
    reader.press(f"{cell} .run-controls button")
    reader.sees(f"{cell} .cell_output", "2598961")


def test_ask_a_question(reader):
    """C(4,3) C(48,2) = 4,512."""
    reader.open("book/ask.html")
    reader.write("#question [name=q]", "exactly 3 kings")
    reader.press("#question [type=submit]")
    reader.sees("#question[data-state=answered] .cell_output", "4,512")


def test_pick_cards_in_the_calculator(reader):
    """Of the Hold'em hands that hold the ace and king of spades, 1,084 are royal flushes."""
    reader.open("book/calculator.html?game=holdem")
    for card in "As", "Qs", "Ks", "Qs":
        reader.press(f"#calc .deck [value={card}]")
    reader.sees("#calc[data-state=answered] [data-part=table] tbody td", "1,084")
