"""A wrong address, at any depth under a path that the build does not know."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from book import entrances
from book.translation import NAMES, folder
from tools.browser import serve


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    """A site of three editions that has only its entrances."""
    site = tmp_path_factory.mktemp("site")
    for edition in NAMES:
        (site / folder(edition) / "book").mkdir(parents=True)
    entrances.write(site, list(NAMES))
    with serve(site) as root:
        yield root


def links(tab):
    expect(tab.get_by_role("link")).to_have_count(6)
    return tab.get_by_role("link").evaluate_all("(all) => all.map((link) => link.href)")


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        ("full-house", "full house"),
        ("notebooks/holdm.html?x=1#two-pair", "holdm two pair"),
        ("book/poker/odds/of/a/flush/index.html", "poker odds of a flush"),
        ("notebooks/five-card.html)%E3%80%82", "five card"),
        ("book//葫芦.html", "葫芦"),
        ("100%/<img src=x>", "100 img src x"),
        ("book/", ""),
        ("x/" * 30, "x x x x x x x x"),
    ],
)
def test_the_links_lead_to_the_front_page_and_the_search(wrong, words, tab, root):
    assert tab.goto(root + wrong).status == 404
    query = f"?{urlencode({'q': words})}" if words else ""
    pages = "book/welcome.html", f"search.html{query}"
    assert links(tab) == [root + folder(edition) + page for edition in NAMES for page in pages]
    assert tab.outside == []


@pytest.mark.parametrize(
    ("wrong", "locale", "title"),
    [
        ("zh-Hant/book/flush.html", "zh-CN", "找不到這個頁面"),
        ("zh-hans/flush", "en-US", "找不到这个页面"),
        ("flush", "zh-HK", "找不到這個頁面"),
        ("flush", "fr", "Page not found"),
    ],
)
def test_the_addresss_or_the_readers_language_is_first(wrong, locale, title, open_tab, root):
    with open_tab(locale=locale, viewport={"width": 320, "height": 740}) as tab:
        tab.goto(f"{root}{wrong}#{'w' * 80}")
        expect(tab.get_by_role("heading").first).to_have_text(title)
        assert links(tab)[1].endswith(f"search.html?q=flush+{'w' * 80}")
        assert tab.evaluate("document.documentElement.scrollWidth") == 320


def test_without_javascript_it_gives_advice_and_no_wrong_link(open_tab, root):
    with open_tab(java_script_enabled=False) as tab:
        tab.goto(f"{root}a/b/c.html")
        assert "shorten the address" in tab.locator("main").inner_text()
        expect(tab.get_by_role("link")).to_have_count(0)


def test_the_built_site_has_it(tab, address):
    tab.goto(f"{address}notebooks/two-pair.html")
    tab.get_by_role("link", name="Search the book").click()
    expect(tab.locator("ol.search a").first).to_have_text("Two pair")
