"""The first result of a search is the section that derives the thing."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def search(open_tab, address):
    with open_tab() as tab:
        tab.goto(f"{address}search.html")

        def search(words):
            tab.locator(".bd-search-container").get_by_role("searchbox").fill(words)
            expect(tab.get_by_role("status")).to_contain_text(f"“{words}”")
            return tab.locator("ol.search li")

        yield search
        assert tab.errors == tab.outside == []


@pytest.mark.parametrize(
    ("words", "section"),
    [
        ("full house", "five-card.html#full-house"),
        ("Full houses", "five-card.html#full-house"),
        ("probability of a flush", "five-card.html#flush"),
        ("two pair", "five-card.html#two-pair"),
        ("holdem", "holdem.html"),
        ("Hold’em", "holdem.html"),
        ("holdem straight", "holdem-missing.html#straight"),
        ("葫蘆", "five-card.html#full-house"),
        ("顺子", "five-card.html#straight"),
        ("顺子概率", "five-card.html#straight"),
        ("德州扑克顺子的概率", "holdem-missing.html#straight"),
        ("炸弹", "douniu-article.html#the-bomb"),
        ("牛牛", "douniu-points.html#niu-niu"),
        ("niuniu", "douniu-points.html#niu-niu"),
        ("123552", "five-card.html#two-pair"),
        ("123,552", "five-card.html#two-pair"),
        ("6,180,020", "holdem-missing.html#straight"),
        ("６１８００２０", "holdem-missing.html#straight"),
        ("central limit", "chance.html#many-games"),
    ],
)
def test_the_first_result(words, section, search, address):
    first = search(words).first.locator("a")
    assert first.evaluate("(link) => link.href") == f"{address}notebooks/{section}"


def test_snippets_are_prose(search):
    snippets = search("suit").locator("p").all_text_contents()
    assert len(snippets) > 10
    assert [text for text in snippets if "\\" in text or "choose(" in text] == []


def test_a_query_stays_text(tab, address):
    words = "<img src=x onerror=alert(1)> constructor"
    tab.goto(f"{address}search.html?{urlencode({'q': words})}")
    expect(tab.get_by_role("status")).to_contain_text(words)
    assert tab.locator(".bd-search-container img").count() == 0 and tab.errors == []


def test_any_page_leads_to_the_search(tab, address):
    tab.goto(f"{address}book/sources.html")
    tab.keyboard.press("Control+k")
    tab.keyboard.type("two pair\n")
    expect(tab.locator("ol.search a").first).to_have_text("Two pair")


def test_a_slow_search_says_that_it_is_under_way(tab, address):
    held = []
    tab.route("**/pagefind.js", lambda route: held.append(route))
    with tab.expect_request("**/pagefind.js"):
        tab.goto(f"{address}search.html?q=flush")
    expect(tab.get_by_role("status")).to_have_text("Searching…")
    held[0].continue_()
    expect(tab.get_by_role("status")).to_contain_text("sections found for “flush”")
