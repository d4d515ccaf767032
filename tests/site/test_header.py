"""The header as it is published, with the repository's buttons, which `make test` always builds."""

import os
import re

import pytest
from playwright.sync_api import expect

from book.translation import folder

WIDTHS = (320, 360, 375, 390, 412, 421, 480, 481, 577, 768, 960, 1200)
CONTROLS = ".bd-header-article :is(button, summary, label):visible"
EDGES = """(all) => all.map((it) => it.getBoundingClientRect()).map((it) => [it.left, it.right])"""


@pytest.fixture(scope="module")
def reader(open_tab, site):
    if "dropdown-source-buttons" not in (site / "search.html").read_text(encoding="utf-8"):
        stop = pytest.fail if os.environ.get("BOOK_REPOSITORY") else pytest.skip
        stop("the site was built without the repository's buttons: run `make test`")
    with open_tab() as tab:
        yield tab
        assert tab.outside == []


@pytest.mark.parametrize(
    "page", ["notebooks/five-card", pytest.param("book/welcome", marks=pytest.mark.sweep)]
)
def test_the_controls_fit_side_by_side_at_every_width(page, edition, reader, address):
    reader.goto(f"{address}{folder(edition)}{page}.html")
    reader.add_style_tag(content="* { transition: none !important }")  # The sidebars slide.
    for width in WIDTHS:
        reader.set_viewport_size({"width": width, "height": 740})
        assert reader.evaluate("document.documentElement.scrollWidth") == width
        expect(reader.locator(".dropdown-source-buttons")).to_be_visible()
        taken = 0
        for left, right in reader.locator(CONTROLS).evaluate_all(EDGES):
            assert taken - 1 <= left and left + 24 <= right <= width, width
            taken = right


def test_each_menu_opens_within_a_small_phone(edition, reader, address):
    reader.set_viewport_size({"width": 320, "height": 740})
    reader.goto(f"{address}{folder(edition)}notebooks/five-card.html")
    menus = reader.locator(".bd-header-article .dropdown:visible").all()
    assert len(menus) >= 2
    for menu in menus:
        menu.locator(".dropdown-toggle").click()
        expect(menu.locator(".dropdown-menu")).to_be_in_viewport(ratio=1)
        reader.keyboard.press("Escape")


@pytest.mark.sweep
def test_the_repositorys_menu_is_in_chinese(chinese, reader, address):
    reader.goto(f"{address}{chinese}/notebooks/five-card.html")
    html = reader.locator(".dropdown-source-buttons").inner_html()
    labels = re.findall(r'(?:label="|title="|text-container">)([^"<]+)', html)
    assert len(labels) >= 5 and [label for label in labels if label.isascii()] == []
    expect(reader.locator(".dropdown-launch-buttons")).to_have_count(0)
