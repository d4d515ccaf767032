"""The header as it is published, with the repository's buttons, which `make test` always builds."""

import os
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from book.translation import folder
from book.translation.traditional import said_in

WIDTHS = (320, 360, 390, 430, 576, 577, 767, 768, 960, 992, 1200)
CONTROLS = ".bd-header-article :is(a, button, label):visible"
BOXES = "(all) => all.map((it) => it.getBoundingClientRect().toJSON())"
NO_DIALOG = """
    for (const name of ["showModal", "close", "open"]) delete HTMLDialogElement.prototype[name];
    delete window.HTMLDialogElement;
"""


@pytest.fixture(scope="module")
def reader(open_tab, site):
    if "dropdown-source-buttons" not in (site / "search.html").read_text(encoding="utf-8"):
        stop = pytest.fail if os.environ.get("BOOK_REPOSITORY") else pytest.skip
        stop("the site was built without the repository's buttons: run `make test`")
    with open_tab() as tab:
        yield tab
        assert tab.outside == []


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return min(across, down) > 1


@pytest.mark.parametrize(
    "page",
    [
        *("notebooks/five-card", "notebooks/five-card-key"),
        *(pytest.param(page, marks=pytest.mark.sweep) for page in ("book/welcome", "search")),
    ],
)
def test_the_controls_fit_at_every_width_and_stay_in_view(page, edition, reader, site, address):
    reader.goto(f"{address}{folder(edition)}{page}.html")
    reader.add_style_tag(content="* { transition: none !important }")  # The sidebars slide.
    header = reader.locator(".bd-header-article")
    search = header.get_by_role("link", name=said_in(edition, "Search"))
    assert search.evaluate("(link) => link.href") == f"{address}{folder(edition)}search.html"
    for width in WIDTHS:
        reader.set_viewport_size({"width": width, "height": 740})
        reader.evaluate("scrollTo({ top: 900, behavior: 'instant' })")
        assert reader.evaluate("document.documentElement.scrollWidth") == width
        assert search.is_visible()
        assert header.locator(".edition-switch a:visible").count() == len([*site.glob("zh-*")])
        assert page.endswith("-key") or header.locator(".dropdown-source-buttons").is_visible()
        (room,) = header.evaluate_all(BOXES)
        assert room["top"] >= 0 and room["height"] <= 64
        boxes = reader.locator(CONTROLS).evaluate_all(BOXES)
        for box in boxes:
            assert room["left"] <= box["left"] and box["right"] <= room["right"], width
            assert box["width"] >= 24 and 24 <= box["height"] <= 48, width
        assert not any(overlap(*pair) for pair in combinations(boxes, 2)), width


def test_the_contents_and_the_search_open_in_a_browser_without_dialogs(open_tab, address):
    with open_tab(viewport={"width": 360, "height": 740}) as tab:
        tab.add_init_script(NO_DIALOG)
        tab.goto(f"{address}book/sources.html")
        chapter = tab.get_by_role("link", name="Five-card poker").first
        for _ in range(2):
            tab.locator(".primary-toggle").click()
            expect(tab.locator("dialog[open]")).to_be_in_viewport(ratio=1)
            tab.mouse.click(350, 400)
            expect(tab.locator("dialog[open]")).to_have_count(0)
        tab.locator(".primary-toggle").click()
        chapter.click()
        tab.wait_for_url("**/five-card.html")
        tab.locator(".secondary-toggle").click()
        tab.locator("dialog[open]").get_by_role("link", name="The table", exact=True).click()
        expect(tab.locator("dialog[open]")).to_have_count(0)
        expect(tab.locator("#the-table > h2")).to_be_in_viewport()
        tab.keyboard.press("Control+k")
        expect(tab.get_by_role("searchbox")).to_be_in_viewport(ratio=1)
        expect(tab.get_by_role("searchbox")).to_be_focused()
        assert tab.errors == []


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
