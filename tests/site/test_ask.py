"""The page "Ask a question", in Chromium, at a phone's width."""

from functools import cache
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from book.translation import folder
from pokercalc import ask
from tests.site.forms import PHONE, add_row, answer, clear, fresh, try_every_example


@pytest.fixture(scope="module")
def url(address):
    return f"{address}book/ask.html"


@pytest.fixture(scope="module")
def page(open_tab, url):
    clipboard = ["clipboard-read", "clipboard-write"]
    with open_tab(viewport=PHONE, permissions=clipboard) as tab:
        tab.goto(f"{url}?q=aces>1&given=As")
        yield tab
        assert not tab.errors and not tab.outside


def chosen(fieldset):
    return fieldset.locator("select:visible option:checked").all_text_contents()


def copied(page):
    return page.evaluate("navigator.clipboard.readText()")


def test_an_address_brings_back_its_question(page):
    expect(answer(page.locator("#question"))).to_contain_text("55,320 of 249,900")
    expect(page.get_by_label("Or type what is given")).to_be_visible()
    expect(page.locator(".other-form")).to_be_hidden()


def test_the_page_opens_on_a_typeset_working_and_a_hand(page):
    shown = answer(fresh(page, "#question"))
    expect(shown).to_contain_text("7,788 of 2,598,960 hands")
    assert shown.locator("math munder").count() >= 6 and shown.get_by_role("img").count() == 1


def test_menus_write_the_question_and_the_address_shares_it(page):
    form = fresh(page, "#question")
    rows = form.locator("[data-field=q]")
    form.get_by_label("Hand size").select_option("4")
    clear(rows)
    add_row(rows, "at least 3 different suits", "exactly", "3", "different suits")
    expect(answer(form)).to_contain_text("158,184 of 270,725")
    assert urlencode({"cards": 4, "q": "exactly 3 different suits"}) in page.url
    add_row(rows, "every suit has at least 1 card", "some rank", "exactly", "1", "heart")
    rows.locator(".joiner").select_option(label="any may hold")
    written = "exactly 3 different suits or (some rank has exactly 1 heart)"
    assert form.get_by_label("Or type the question").input_value() == written


def test_a_quantity_takes_the_place_of_the_conditions_and_gives_way_to_the_next(page):
    form = fresh(page, "#question")
    rows, text = form.locator("[data-field=q]"), form.get_by_label("Or type the question")
    add_row(rows, "the number of aces", "hearts")
    assert text.input_value() == "the number of hearts"
    assert answer(form).locator("tbody tr").count() == 6
    expect(form.locator("td.text-bar").first).to_have_css("text-align", "left")
    add_row(rows, "no aces", "kings")
    assert text.input_value() == "no kings"


def test_menus_deal_several_hands(page):
    form = fresh(page, "#question")
    rows = form.locator("[data-field=q]")
    clear(rows)
    form.get_by_label("Hands dealt").select_option("4")
    form.get_by_label("Hand size").select_option("13")
    add_row(rows, "hand 1 has at least 1 ace", "every hand", "exactly", "1", "ace")
    expect(answer(form)).to_contain_text("10.5498%")
    assert urlencode({"hands": "13,13,13,13"}) in page.url
    assert rows.locator("[data-hand]:enabled").count() == 4
    form.get_by_label("Hands dealt").select_option("1")
    assert "cards=13" in page.url and "hands=" not in page.url


def test_menus_put_cards_back(page):
    form = fresh(page, "#question")
    form.get_by_label("Or type the question").fill("card 1 is a heart and card 2 is a club")
    form.get_by_label("Put each card back").check()
    expect(answer(form)).to_contain_text("6.2500%")
    assert "replace=true" in page.url


def test_the_sizes_of_a_hand_and_the_cards_to_pick_follow_the_deck(page):
    form = fresh(page, "#question")
    form.get_by_text("The deck, and cards already seen").click()
    for ranks, cards in ("6", 24), ("13", 52):
        form.locator("[name=ranks]").select_option(ranks)
        answer(form)
        assert form.locator("[name=cards] option").count() == cards
        assert form.locator(".deck button:enabled:visible").count() == cards


@pytest.mark.parametrize(
    ("typed", "menus"),
    [
        ("At most 1 King  or no hearts", ["at most", "1", "king", "hearts", "any may hold"]),
        ("one pair or better and no aces", ["one pair or better", "aces", "all must hold"]),
        ("card 12 is not a heart", ["12", "is not", "a heart"]),
        ("no aces and no kings or no queens", []),
        ("some suit has at least 1 king and at least 1 queen", []),
    ],
)
def test_the_menus_follow_a_text_only_if_they_would_write_it(page, typed, menus):
    form = fresh(page, "#question")
    form.get_by_label("Or type the question").fill(typed)
    assert chosen(form.locator("[data-field=q]")) == menus


def test_the_menus_start_again_after_a_text_that_is_beyond_them(page):
    form = fresh(page, "#question")
    form.get_by_label("Or type the question").fill("aces + kings >= 1")
    expect(answer(form)).to_contain_text("1,512,952")
    form.get_by_role("button", name="Start again from the menus").click()
    form.get_by_role("button", name="no aces").click()
    assert form.get_by_label("Or type the question").input_value() == "no aces"


@pytest.mark.parametrize(
    ("field", "count"), [("q", "108,336 of 2,598,960"), ("given", "7,788 of 108,336")]
)
def test_each_reading_is_a_button_that_asks_it(page, field, count):
    form = fresh(page, "#question")
    form.get_by_text("Given that…").click()
    form.locator(f"[name={field}]").fill("two aces")
    page.keyboard.press("Enter")
    readings = form.locator(".problem").get_by_role("button")
    expect(readings).to_have_count(2)
    reading = readings.filter(has_text="at least")
    text = reading.inner_text()
    reading.click()
    expect(answer(form)).to_contain_text(count)
    assert form.locator(f"[name={field}]").input_value() == text and not readings.count()


def test_the_working_is_copied_as_text_or_as_latex(page):
    form, expected = fresh(page, "#question"), ask("exactly 2 aces and exactly 3 hearts")
    for name, text in ("Copy as text", str(expected)), ("Copy as LaTeX", expected.latex()):
        form.get_by_role("button", name=name).click()
        assert copied(page) == text


def test_a_selected_working_is_copied_with_each_formula_on_one_line(page):
    shown = answer(fresh(page, "#question"))
    shown.evaluate("(shown) => getSelection().selectAllChildren(shown)")
    page.keyboard.press("ControlOrMeta+c")
    assert "C(3, 2) [other aces] × C(12, 3) [other hearts]" in copied(page)


def test_an_answer_needs_no_sympy(page):
    form = fresh(page, "#question")
    form.get_by_label("Or type the question").fill("no aces")
    expect(answer(form)).to_contain_text("1,712,304")
    assert not any("sympy" in request for request in page.requests)


def test_typed_text_stays_text(page):
    form = fresh(page, "#question")
    form.get_by_label("Or type the question").fill("2*aces*kings<spades or [Kh]")
    expect(answer(form)).to_contain_text("the number of kings is less than")
    form.get_by_label("Or type the question").fill("<img src=x>")
    page.keyboard.press("Enter")
    expect(form.locator(".problem")).to_contain_text('"img" is not a word here')


def test_the_menus_say_how_many_of_a_card_can_be_picked(page):
    form = fresh(page, "#question")
    form.get_by_text("The deck, and cards already seen").click()
    ace, joker = form.locator(".deck [value=As]"), form.locator(".deck [value=joker]")
    expect(joker).to_be_hidden()
    form.locator("[name=jokers]").select_option("1")
    form.locator("[name=decks]").select_option("2")
    for card in ace, ace, joker:
        card.click()
    expect(form.locator("[name=known]")).to_have_value("As As joker")
    joker.click()
    expect(form.locator("[name=known]")).to_have_value("As As")


@pytest.mark.sweep
def test_every_example_has_an_answer_and_shows_in_the_menus(tab, address, edition):
    tab.goto(f"{address}{folder(edition)}book/ask.html")
    try_every_example(tab.locator("#question"))


# Each word of each menu in turn, and then each phrase joined to the first.
WRITE_ALL = """(fieldset) => {
    const all = (selector) => [...fieldset.querySelectorAll(selector)];
    const texts = [];
    const choose = (menu, index) => {
        menu.selectedIndex = index;
        menu.dispatchEvent(new Event("change", { bubbles: true }));
        const isFollowed = fieldset.querySelector(".afresh").hidden;
        texts.push(isFollowed ? fieldset.querySelector("input").value : "lost by the menus");
    };
    const samples = () => {
        if (fieldset.querySelector(".choices").hidden) fieldset.querySelector(".add").click();
        return all(".choices button");
    };
    for (let phrase = 0; phrase < samples().length; phrase++) {
        while (all(".remove").length) all(".remove")[0].click();
        samples()[phrase].click();
        for (const menu of all("li select")) {
            const usual = menu.selectedIndex;
            const words = [...menu.querySelectorAll(":enabled:not(optgroup)")];
            const areNumbers = !isNaN(words[0].text);
            for (const { index } of areNumbers ? words.slice(0, 4) : words) choose(menu, index);
            choose(menu, usual);
        }
        samples()[0].click();
        if (all("li").length > 1) for (const index of [0, 1]) choose(all(".joiner")[0], index);
    }
    return texts;
}"""


def written_by_menus(tab, address, edition, hands):
    tab.goto(f"{address}{folder(edition)}book/ask.html?hands={hands}")
    return tab.locator("#question [data-field=q]").evaluate(WRITE_ALL)


@cache
def meaning(text, hands, english):
    """The answer to a text, in a deal that has what its English speaks of."""
    jokers = 2 if "joker" in english else 0
    cards = 52 + jokers if "the place of" in english else None
    result = ask(text, cards, hands=hands, jokers=jokers)
    return getattr(result, "distribution", None) or result.chance


@pytest.mark.parametrize("hands", ["", "5,5"])
def test_all_that_the_menus_write_is_answered_as_its_english_is(tab, address, edition, hands):
    english = written_by_menus(tab, address, "en", hands)
    texts = written_by_menus(tab, address, edition, hands)
    assert len(set(texts)) > 60
    for text, original in zip(texts, english, strict=True):
        assert meaning(text, hands, original) == meaning(original, hands, original), text
