"""A search lands on the section that derives the thing, and shows its chance.

searches.jsonl is model-written and model-labelled, by writers who saw the book and not its search.
"""

import json
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from book.translation import folder
from book.translation.traditional import to_traditional

LINES = Path(__file__).with_name("searches.jsonl").read_text(encoding="utf-8").splitlines()
SEARCHES = [json.loads(line) for line in LINES]
SUBMIT = """(box, words) => {
    box.value = words;
    box.form.requestSubmit();
    return [...document.querySelectorAll("ol.search li")].map((item) => ({
        address: item.querySelector("a").getAttribute("href"),
        text: item.innerText,
    }));
}"""


@pytest.fixture(scope="module")
def search(open_tab, address):
    with open_tab() as tab:

        def search(words, edition="en"):
            page = f"{address}{folder(edition)}search.html"
            if not tab.url.startswith(page):
                tab.goto(page)
            return tab.locator(".bd-search-container input").evaluate(SUBMIT, words)

        yield search
        assert tab.errors == tab.outside == []


def test_nine_in_ten_of_readers_searches_land_on_the_right_section(edition, search):
    cases = [case for case in SEARCHES if case["edition"] == edition]
    missed = [
        case["search"]
        for case in cases
        if not any(it["address"] in case["first"] for it in search(case["search"], edition)[:1])
    ]
    assert cases and len(missed) <= len(cases) / 10, missed


@pytest.mark.parametrize(
    ("words", "section", "chance"),
    [
        ("what are the odds of a flush", "five-card.html#flush", "0.1965%"),
        ("odds of pocket aces", "given-my-cards.html#the-starting-hands", "once in 221"),
        ("Full houses", "five-card.html#full-house", "0.1441%"),
        ("boat", "five-card.html#full-house", "0.1441%"),
        ("quads", "five-card.html#four-of-a-kind", "0.0240%"),
        ("3 of a kind", "five-card.html#three-of-a-kind", "2.1128%"),
        ("holdem three of a kind", "holdem.html#three-of-a-kind", "4.8299%"),
        ("trips in Hold ’em?", "holdem.html#three-of-a-kind", "4.8299%"),
        ("7 card straight", "holdem-missing.html#straight", "4.6194%"),
        ("short deck flush", "other-decks.html#short-deck-hold-em", "2.1031%"),
        ("douniu straight", "douniu-article.html#the-right-count", "0.3532%"),
        ("douniu bomb", "douniu-article.html#the-bomb", "0.0240%"),
        ("gutshot", "given-my-cards.html#any-number-of-outs", "16.5%"),
        ("niuniu", "douniu-points.html#niu-niu", "7.3802%"),
        ("royal flsuh", "five-card.html#royal-flush", "1 in 649,740"),
        ("full hou", "five-card.html#full-house", "0.1441%"),
        ("葫蘆", "five-card.html#full-house", "0.1441%"),
        ("豹子", "other-decks.html#equal-ranks", "0.2353%"),
        ("德州扑克顺子的概率", "holdem-missing.html#straight", "4.6194%"),
        ("4.7539%", "five-card.html#two-pair", "4.7539%"),
        ("4.75 percent", "five-card.html#two-pair", "4.7539%"),
        ("0.0475", "five-card.html#two-pair", "4.7539%"),
        ("123,552", "five-card.html#two-pair", "4.7539%"),
        ("1 in 649740", "five-card.html#royal-flush", "0.00015%"),
        ("６１８００２０", "holdem-missing.html#straight", "4.6194%"),
    ],
)
def test_the_first_result_shows_the_chance(words, section, chance, search):
    first = search(words)[0]
    assert first["address"] == f"notebooks/{section}" and chance in first["text"]


@pytest.mark.parametrize(
    ("words", "section"),
    [
        ("Hold’em", "holdem.html"),
        ("douniu", "douniu-article.html"),
        ("central limit", "chance.html#many-games"),
        ("hypergeometric", "ask.html#groups"),
        ("2598960", "five-card.html#all-the-hands"),
        ("how many poker hands are there", "five-card.html#all-the-hands"),
    ],
)
def test_the_first_result(words, section, search):
    assert search(words)[0]["address"] == f"notebooks/{section}"


@pytest.mark.parametrize(
    ("words", "section", "chance"),
    [
        ("口袋对A", "given-my-cards.html#the-starting-hands", "1/221"),
        ("炸金花豹子的概率是多少", "other-decks.html#equal-ranks", "0.2353%"),
        ("同花顺的概率", "five-card.html#straight-flush", "0.0014%"),
        ("德扑四条", "holdem.html#four-of-a-kind", "0.1681%"),
        ("斗牛没牛的概率", "douniu-no-niu.html#no-niu", "33.5568%"),
        ("牛七的概率", "douniu-points.html#niu-1-to-niu-9", "6.59%"),
        ("two pair", "five-card.html#two-pair", "4.7539%"),
    ],
)
def test_the_chance_in_chinese(chinese, words, section, chance, search):
    first = search(to_traditional(words) if chinese == "zh-Hant" else words, chinese)[0]
    assert first["address"] == f"notebooks/{section}" and chance in first["text"]


def test_earlier_searches_change_nothing(chinese, search, tab, address):
    for words in "同花", "顺子", "庄家":
        search(words, chinese)
    tab.goto(f"{address}{chinese}/search.html")
    fresh = tab.locator(".bd-search-container input").evaluate(SUBMIT, "中心极限")
    assert fresh and search("中心极限", chinese) == fresh


def test_an_excerpt_is_prose_and_its_formulas_are_true(search):
    excerpts = " ".join(
        it["text"] for words in ("suit", "at least one ace") for it in search(words)
    )
    assert "C(52, 13)" in excerpts and "\\" not in excerpts and "choose(" not in excerpts


def test_a_mended_word_is_named(tab, address):
    tab.goto(f"{address}search.html?q=stright")
    expect(tab.get_by_role("status")).to_contain_text("read as “straight”")


def test_with_no_result_there_are_three_other_ways(open_tab, address):
    with open_tab(viewport={"width": 320, "height": 640}) as tab:
        tab.goto(f"{address}search.html?q=odds+of+roulette")
        expect(tab.get_by_role("status")).to_have_text("No sections found for “odds of roulette”.")
        for page in "glossary", "results", "ask":
            expect(tab.locator(f".elsewhere a[href='book/{page}.html']")).to_be_in_viewport()


def test_a_query_stays_text(tab, address):
    words = "<img src=x onerror=alert(1)> constructor"
    tab.goto(f"{address}search.html?{urlencode({'q': words})}")
    expect(tab.get_by_role("status")).to_contain_text(words)
    assert tab.locator(".bd-search-container img").count() == 0 and tab.errors == []


def test_any_page_leads_to_the_search(tab, address):
    tab.goto(f"{address}book/sources.html")
    tab.keyboard.press("Control+k")
    expect(tab.locator("input[type=search]:focus")).to_be_visible()
    tab.keyboard.type("two pair\n")
    expect(tab.locator("ol.search a").first).to_have_text("Two pair")


def test_search_works_in_a_page_opened_as_a_file(tab, site):
    tab.goto(f"{(site / 'search.html').as_uri()}?q=quads")
    expect(tab.locator("ol.search a").first).to_have_text("Four of a kind")
