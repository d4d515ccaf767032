"""What readers of a release have kept still works: its addresses, their ticks and their edits."""

import json
from urllib.parse import urldefrag

import pytest
from playwright.sync_api import expect

from book.contents import pages, settings
from book.translation import folder
from tests.site.test_files import ids, read

ANCHORS = settings("tests/site/released_anchors.yml")
TICKS = settings("tests/site/released_ticks.yml")
TAKEN_OVER = {
    "douniu-published": "douniu-no-niu",
    "douniu-rules": "design",
    "hand-sizes": "other-decks",
    "holdem-order": "other-decks",
}
STORE = "([key, value]) => localStorage.setItem(key, value)"


def reached(book, page, anchor):
    """What an address shows in the end, once any signpost is followed."""
    path = book / f"{page}.html"
    found = read(path).find(id=anchor)
    assert found, f"{page} has no #{anchor}"
    if "moved" in found.get("class", []):
        file, anchor = urldefrag(found.a["href"])
        found = read((path.parent / file).resolve() if file else path).find(id=anchor)
        assert found and "moved" not in found.get("class", []), f"{page} leads to #{anchor}"
    return found


@pytest.mark.parametrize("page", ANCHORS)
def test_every_released_address_still_leads_somewhere(page, site, edition):
    book = site / folder(edition)
    assert set(ANCHORS[page].split()) - ids(book / f"{page}.html") == set()
    assert all(reached(book, page, anchor) for anchor in ANCHORS[page].split())


@pytest.mark.parametrize("page", TICKS)
def test_a_released_exercise_is_at_its_address_with_its_answer_and_its_tick(page, site, edition):
    for number, (key, answer) in TICKS[page].items():
        form = reached(site / folder(edition), page, f"exercise-{number}").form
        assert (form["data-key"], form["data-answer"]) == (key, answer)


def test_no_page_has_an_anchor_twice(site):
    for page in pages():
        anchors = [
            it["id"] for it in read(site / f"{page}.html").select(".exercise, .moved, section")
        ]
        assert len(anchors) == len(set(anchors)), page


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("hand-sizes.html", "other-decks.html"),
        ("hand-sizes.html#unknown", "other-decks.html"),
        ("hand-sizes-key.html", "other-decks-key.html"),
        ("holdem-order.html#the-table", "holdem-missing.html#the-table"),
        ("douniu-rules.html#five-small", "design.html#five-small"),
    ],
)
def test_the_address_of_a_chapter_that_has_gone_leads_on(tab, address, edition, old, new):
    tab.goto(f"{address}{folder(edition)}notebooks/{old}", wait_until="commit")
    expect(tab).to_have_url(f"{address}{folder(edition)}notebooks/{new}")


def test_a_released_tick_shows_on_an_exercise_that_was_moved_and_reworded(tab, address):
    key, answer = TICKS["notebooks/douniu-points"][6]
    tab.goto(f"{address}book/sources.html")
    tab.evaluate(STORE, [f"counting-hands:1:solved:{key}", answer])
    tab.goto(f"{address}notebooks/douniu-points.html#exercise-6", wait_until="commit")
    tab.wait_for_url("**/write-your-own.html#*")
    expect(tab.locator(".answer-box", has_text="Solved")).to_have_count(1)
    expect(tab.locator(".exercise:target input")).to_have_value(answer)


@pytest.mark.parametrize(
    "new",
    [
        "other-decks",
        *(pytest.param(it, marks=pytest.mark.sweep) for it in ("design", "douniu-no-niu")),
    ],
)
def test_released_edits_of_a_chapter_that_has_gone_show_where_it_went(tab, address, edition, new):
    """The chapter's own edits stay beside them, and a second visit brings in nothing twice."""
    chapters = [new, *(old for old in TAKEN_OVER if TAKEN_OVER[old] == new)]
    tab.route("**/python/worker.js*", lambda route: route.abort())
    tab.goto(f"{address}book/sources.html")
    for name in chapters:
        key = f"counting-hands:1:edits:/a/sub-path/{folder(edition)}notebooks/{name}"
        edits = [{"original": "x = 1", "copy": 0, "source": f"x = {name!r}"}]
        tab.evaluate(STORE, [key, json.dumps(edits)])
    tab.goto(f"{address}{folder(edition)}notebooks/{chapters[-1]}.html", wait_until="commit")
    tab.wait_for_url(f"**/{new}.html")
    expect(tab.locator(".run-bar")).to_be_visible()
    tab.reload()
    tab.locator(".run-button").click()
    expect(tab.locator("h1 + .run-others pre")).to_have_text([f"x = {name!r}" for name in chapters])
