"""Reading in Chinese: the switch, the search, the pages that run code, and the printed book."""

import io
import re
import unicodedata
from base64 import b64encode

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from book.translation import NAMES, built, folder
from book.translation.traditional import said_in, to_traditional
from tools.browser import lacking_glyphs, unfold
from tools.pdf import print_book

pytestmark = pytest.mark.sweep

PHONE = {"width": 360, "height": 740}
RARE = "\U00030100"  # A character of 2020's Extension G, which the usual fonts lack.
CHAPTER = "notebooks/five-card.html"


@pytest.fixture
def written(chinese):
    """Simplified words as this edition has them."""
    return to_traditional if chinese == "zh-Hant" else str


@pytest.mark.parametrize("width", [360, 1280])
def test_the_switch_keeps_the_section_being_read_by_keyboard(width, chinese, open_tab, address):
    with open_tab(viewport={"width": width, "height": 740}) as tab:
        tab.goto(f"{address}{folder(built()[0])}{CHAPTER}#full-house")
        tab.locator("#straight > h3").evaluate("(it) => it.scrollIntoView({behavior: 'instant'})")
        for edition in chinese, built()[0]:
            expect(tab.locator("#straight > h3")).to_be_in_viewport()
            link = tab.get_by_role("link", name=NAMES[edition])
            expect(link).to_be_in_viewport(ratio=1)
            link.press("Enter")
            tab.wait_for_url(f"{address}{folder(edition)}{CHAPTER}#straight")
        assert tab.errors == []


def test_a_search_lands_on_the_deriving_section(chinese, written, tab, address):
    tab.goto(f"{address}{chinese}/search.html")
    wanted = {
        "葫芦": "five-card.html#full-house",
        "葫蘆": "five-card.html#full-house",
        "two pair": "five-card.html#two-pair",
        "123,552": "five-card.html#two-pair",
        written("同花顺的概率"): "five-card.html#straight-flush",
        written("德州扑克顺子的概率是多少"): "holdem-missing.html#straight",
        written("炸弹"): "douniu-article.html#the-bomb",
        written("没牛"): "douniu-no-niu.html#no-niu",
        "牛牛": "douniu-points.html#niu-niu",
        written("容斥原理"): "how-to-count.html#overlaps",
        written("分步乘法计数原理"): "how-to-count.html#multiply-choices",
        written("中心极限定理"): "chance.html#many-games",
    }
    found = {}
    for words in wanted:
        tab.locator(".bd-search-container").get_by_role("searchbox").fill(words)
        expect(tab.get_by_role("status")).to_contain_text(re.compile(f"[“「]{words}[”」]"))
        links = tab.locator("ol.search a").evaluate_all("(all) => all.map((link) => link.href)")
        found[words] = "".join(links[:1]).removeprefix(f"{address}{chinese}/notebooks/")
    assert found == wanted
    assert tab.errors == []


def test_labels_stay_under_their_formulas_on_a_phone(chinese, open_tab, address):
    with open_tab(viewport=PHONE) as tab:
        for page in CHAPTER, "notebooks/holdem.html":
            tab.goto(f"{address}{chinese}/{page}")
            unfold(tab)
            edges = tab.locator("munder mtext").evaluate_all(
                "(all) => all.map((it) => [it.textContent, it.getBoundingClientRect().right])"
            )
            assert len(edges) > 20 and [it for it in edges if it[1] > PHONE["width"]] == []


def test_an_answer_box_speaks_chinese(chinese, written, tab, address):
    tab.goto(f"{address}{chinese}/{CHAPTER}")
    form = tab.locator('.exercise[data-number="1"] form')
    for typed, verdict in ("577", "偏大了"), ("共 576 种", "答对了"):
        form.get_by_role("textbox").fill(typed)
        form.get_by_role("button", name=written("核对")).click()
        expect(form).to_contain_text(written(verdict))


def test_the_calculator_counts_and_refuses_in_chinese(chinese, written, tab, address):
    tab.goto(f"{address}{chinese}/book/calculator.html")
    tab.wait_for_selector("#calc[data-python=ready]")
    tab.locator("#calc-game").select_option("holdem")
    known = tab.get_by_label(said_in(chinese, "Cards in my hand"), exact=True)
    known.fill("黑桃A 黑桃K")
    known.press("Enter")
    royal = tab.locator("#calc tbody tr").first
    expect(royal).to_contain_text(re.compile(written("皇家同花顺") + r"\s*1,084"))
    known.fill("As As")
    known.press("Enter")
    expect(tab.locator("#calc .problem")).to_contain_text(written("出现了 2 次"))
    (worker,) = {url for url in tab.requests if url.endswith("/worker.js")}
    assert worker.startswith(f"{address}_static/") and tab.errors == []


def test_the_pdf_is_in_chinese(chinese, written, browser, site):
    pdf = print_book(browser, site / chinese, {"Counting": ["notebooks/how-to-count"]}, chinese)
    text = "".join(sheet.extract_text() for sheet in PdfReader(io.BytesIO(pdf)).pages)
    text = "".join(unicodedata.normalize("NFKC", text).split())
    # The cover, the contents, a label under a formula, and a label in a diagram.
    for words in "数牌", "目录", "各自的花色", "点数为A的牌":
        assert written(words) in text


def test_no_glyph_is_missing_in_a_page_or_a_plot(chinese, site, tab):
    """The PDF is printed from these pages, and refuses to be printed without a glyph."""
    html = "".join(path.read_text(encoding="utf-8") for path in (site / chinese).rglob("*.html"))
    assert lacking_glyphs(tab, html) == ""
    picture = b64encode(f"<text>牌{RARE}</text>".encode()).decode()
    assert lacking_glyphs(tab, f'<img src="data:image/svg+xml;base64,{picture}">') == RARE
