"""The reader's language: the root, the offer on the front page, and the switch."""

import re

import pytest
from playwright.sync_api import expect

from book import entrances
from book.contents import pages
from book.translation import NAMES, built, folder
from tests.site.test_no_storage import BLOCKED

PHONE = {"width": 360, "height": 740}
FRONT = "book/welcome.html"
BLOCKS = "article :is(h2, h3, tr, div.math, p:not(.added, .moved, td *, th *, form *))"
BELOW_THE_HEADER = """(block) => block.getBoundingClientRect().top
    - document.querySelector(".bd-header-article").getBoundingClientRect().bottom"""
SCROLL_TO = f"""(block) => {{
    for (let it = block; it; it = it.parentElement) if (it.matches("details")) it.open = true;
    const scroll = () => scrollBy({{ top: ({BELOW_THE_HEADER})(block), behavior: "instant" }});
    scroll();
    scroll(); // The header has moved up to the screen's edge.
}}"""

every_edition = pytest.mark.skipif(built() != tuple(NAMES), reason="needs all three editions")


def prefer(tab, *languages):
    tab.add_init_script(
        f"Object.defineProperty(navigator, 'languages', {{ value: {list(languages)} }})"
    )


def switch(tab, edition):
    """Press the link where it is: a locator's click might scroll first."""
    link = tab.locator(".edition-switch").get_by_role("link", name=NAMES[edition])
    expect(link).to_be_in_viewport(ratio=1)
    box = link.bounding_box()
    with tab.expect_navigation():
        tab.mouse.click(box["x"] + 5, box["y"] + 5)
    assert tab.locator("html").get_attribute("lang") == edition


def test_a_root_leads_to_its_front_page_and_back_leaves_it(edition, tab, address):
    tab.goto(f"{address}search.html")
    tab.goto(f"{address}{folder(edition)}?from=a%20friend#where-to-start")
    tab.wait_for_url(f"{address}{folder(edition)}{FRONT}?from=a%20friend#where-to-start")
    tab.go_back()
    expect(tab).to_have_url(f"{address}search.html")


def test_a_root_needs_no_javascript(edition, open_tab, address):
    with open_tab(java_script_enabled=False) as tab:
        tab.goto(f"{address}{folder(edition)}")
        tab.wait_for_url(f"{address}{folder(edition)}{FRONT}")


@pytest.mark.parametrize("only", ["en", "zh-Hant"])
def test_the_root_passes_over_a_choice_that_is_not_built(only, tab, tmp_path):
    front = tmp_path / folder(only) / FRONT
    front.parent.mkdir(parents=True)
    front.touch()
    entrances.write(tmp_path, [only])
    tab.add_init_script("localStorage.setItem('counting-hands:1:edition', 'zh-Hans')")
    tab.goto((tmp_path / "index.html").as_uri())
    tab.wait_for_url(front.as_uri())


@pytest.mark.sweep
@every_edition
class TestTheChoice:
    @pytest.mark.parametrize(
        ("languages", "offer"),
        [
            *(([tag], "阅读本书的简体中文版") for tag in ("zh", "zh-CN", "zh-sg", "zh-Hans-HK")),
            *(([tag], "閱讀本書的繁體中文版") for tag in ("zh-TW", "zh-HK", "zh-MO", "zh-Hant-CN")),
            (["ja", "zh-TW", "zh", "en"], "閱讀本書的繁體中文版"),
            (["en-GB", "zh-CN"], None),
            (["fr"], None),
        ],
    )
    def test_the_root_opens_in_english_with_an_offer(self, languages, offer, tab, address):
        prefer(tab, *languages)
        tab.goto(address)
        tab.wait_for_url(address + FRONT)
        shown = tab.locator(".edition-offer a:first-child:visible").all_text_contents()
        assert shown == ([offer] if offer else [])

    @pytest.mark.parametrize("from_files", [False, True])
    def test_only_the_root_follows_it(self, from_files, tab, address, site):
        root = f"{site.as_uri()}/" if from_files else address
        prefer(tab, "zh-CN")
        tab.goto(f"{root}index.html")
        tab.locator(".edition-offer a:visible").first.click()
        tab.wait_for_url(f"{root}zh-Hans/{FRONT}")
        for start, end in [
            ("index.html?a=1#where-to-start", f"zh-Hans/{FRONT}?a=1#where-to-start"),
            (FRONT, FRONT),
            ("zh-Hant/index.html", f"zh-Hant/{FRONT}"),
        ]:
            tab.goto(root + start)
            tab.wait_for_url(root + end)
        switch(tab, "en")
        tab.goto(f"{root}index.html")
        tab.wait_for_url(root + FRONT)
        expect(tab.locator(".edition-offer:visible")).to_have_count(0)
        assert tab.errors == []

    def test_staying_in_english_ends_the_offer(self, tab, address):
        prefer(tab, "zh-CN")
        tab.goto(address)
        tab.get_by_role("link", name="Stay in English").click()
        expect(tab.locator(".edition-offer:visible")).to_have_count(0)
        tab.reload()
        expect(tab.locator(".edition-offer:visible")).to_have_count(0)

    def test_without_storage_the_offer_and_the_switch_work(self, tab, address):
        tab.add_init_script(BLOCKED)
        prefer(tab, "zh-TW")
        tab.goto(address)
        tab.locator(".edition-offer a:visible").first.click()
        tab.wait_for_url(f"{address}zh-Hant/{FRONT}")
        tab.goto(f"{address}notebooks/five-card-key.html")
        tab.locator("#exercise-3").evaluate(SCROLL_TO)
        switch(tab, "zh-Hans")
        assert abs(tab.locator("#exercise-3").evaluate(BELOW_THE_HEADER)) < 3
        assert tab.errors == []


@pytest.mark.sweep
@every_edition
class TestTheSwitch:
    @pytest.mark.parametrize(
        ("page", "width"),
        [
            ("notebooks/how-to-count", 320),
            ("notebooks/chance", 1280),
            ("notebooks/conditional-key", 360),
            ("book/glossary", 430),
        ],
    )
    def test_it_keeps_the_block_at_the_top_in_every_direction(self, page, width, open_tab, address):
        with open_tab(viewport={"width": width, "height": 400}) as tab:
            tab.goto(f"{address}{page}.html")
            last = tab.locator(BLOCKS).count() - 1
            tour = "zh-Hans", "zh-Hant", "en", "zh-Hant", "zh-Hans", "en"
            for eighths, edition in enumerate(tour, 1):
                block = tab.locator(BLOCKS).nth(last * eighths // 8)
                block.evaluate(SCROLL_TO)
                switch(tab, edition)
                assert block.is_visible()
                assert abs(block.evaluate(BELOW_THE_HEADER)) < 3, edition
            assert tab.errors == []

    def test_it_counts_past_a_paragraph_that_english_lacks(self, open_tab, address):
        with open_tab(viewport=PHONE) as tab:
            tab.goto(f"{address}zh-Hans/{FRONT}")
            tab.locator("p.added", has_text="语言模型").evaluate(SCROLL_TO)
            switch(tab, "zh-Hant")
            assert abs(tab.locator("p.added").evaluate(BELOW_THE_HEADER)) < 3
            switch(tab, "en")
            assert 0 <= tab.get_by_text("There are two ways in.").evaluate(BELOW_THE_HEADER) < 30

    def test_it_opens_the_same_folds_and_leaves_a_plain_address(self, open_tab, address):
        with open_tab(viewport=PHONE) as tab:
            tab.goto(f"{address}notebooks/five-card.html")
            inside = tab.locator("details.answer").nth(2).locator("> p").first
            inside.evaluate(SCROLL_TO)
            tab.locator("details.hint").nth(3).evaluate("(fold) => fold.open = true")
            switch(tab, "zh-Hant")
            assert abs(inside.evaluate(BELOW_THE_HEADER)) < 3
            expect(tab.locator("details[open]")).to_have_count(2)
            expect(tab).to_have_url(f"{address}zh-Hant/notebooks/five-card.html#exercises")

    @pytest.mark.parametrize(
        "page", ["search.html?q=flush", "book/calculator.html?game=douniu", "book/ask.html?cards=7"]
    )
    def test_it_keeps_the_question(self, page, tab, address):
        tab.goto(address + page)
        switch(tab, "zh-Hans")
        expect(tab).to_have_url(f"{address}zh-Hans/{page}")

    def test_it_names_the_others_without_javascript(self, edition, open_tab, address):
        with open_tab(viewport={"width": 320, "height": 740}, java_script_enabled=False) as tab:
            for page in "book/sources", "search", "notebooks/five-card-sheet":
                tab.goto(f"{address}{folder(edition)}{page}.html")
                shown = tab.locator(".edition-switch a:visible").all_text_contents()
                assert shown == [NAMES[other] for other in NAMES if other != edition]


def test_every_page_has_the_english_blocks_but_for_those_marked_added(chinese, site):
    """The switch finds a place by counting them."""

    def blocks(path):
        article = re.search("<article.*</article>", path.read_text("utf-8"), re.DOTALL)[0]
        article = re.sub('<p class="added">|<div lang="en">', "", article)
        return re.findall(r"<(section|div|p|ul|ol|li|tr|details|figure|blockquote)[ >]", article)

    differ = [
        page
        for page in pages()
        if blocks(site / f"{page}.html") != blocks(site / chinese / f"{page}.html")
    ]
    assert differ == []
