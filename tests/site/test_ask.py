"""The page "Ask a question", in Chromium, at a phone's width."""

import re
from functools import cache
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from book.translation import folder
from pokercalc import ask


@pytest.fixture(scope="module")
def url(address):
    return f"{address}book/ask.html"


@pytest.fixture(scope="module")
def page(open_tab, url):
    clipboard = ["clipboard-read", "clipboard-write"]
    with open_tab(viewport={"width": 360, "height": 740}, permissions=clipboard) as tab:
        tab.goto(f"{url}?q=aces>1&given=As&audit.target=flush&audit.steps=1.suits+5.ranks-each")
        yield tab
        assert not tab.errors and not tab.outside


def fresh(page, name):
    form = page.locator(name)
    form.get_by_role("button", name="Reset").click()
    return form


def answer(form):
    expect(form).to_have_attribute("data-state", "answered")
    assert form.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    return form.locator(".cell_output")


def clear(fieldset):
    while fieldset.locator(".remove").count():
        fieldset.locator(".remove").first.click()


def add_row(fieldset, sample, *words):
    """Add a step, or the condition that has this sample, and set its menus."""
    fieldset.locator(".add").click()
    if sample:
        fieldset.get_by_role("button", name=sample, exact=True).click()
    for menu, word in zip(fieldset.locator("li").last.locator("select").all(), words, strict=True):
        menu.select_option(label=word)


def chosen(fieldset):
    return fieldset.locator("select:visible option:checked").all_text_contents()


def copied(page):
    return page.evaluate("navigator.clipboard.readText()")


def test_an_address_brings_back_both_questions(page):
    expect(answer(page.locator("#question"))).to_contain_text("55,320 of 249,900")
    expect(page.get_by_label("Or type what is given")).to_be_visible()
    expect(answer(page.locator("#audit"))).to_contain_text("lets in 40 hands")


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


def test_only_the_audit_downloads_sympy(tab, url):
    tab.goto(f"{url}?q=no+aces")
    expect(answer(tab.locator("#question"))).to_contain_text("1,712,304")
    assert not any("sympy" in request for request in tab.requests)
    tab.locator("#audit .examples").select_option(label="Full house")
    expect(answer(tab.locator("#audit"))).to_contain_text("3,744 is right")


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
    for form in tab.locator("#question"), tab.locator("#audit"):
        for index in range(1, form.locator(".examples option").count()):
            form.locator(".examples").select_option(index=index)
            tab.wait_for_function(
                "(it) => it.dataset.state != 'waiting'", arg=form.element_handle()
            )
            assert form.locator(".problem").inner_text() == ""
            assert not form.locator(".afresh:visible").count()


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


PAIR = [("1", "new rank"), ("2", "suits for each rank")]


@pytest.mark.parametrize(
    ("target", "steps", "verdict", "hands"),
    [
        ("Two pair", [*PAIR, *PAIR, ("1", "card of another rank")], "247,104 .* twice", 2),
        pytest.param(
            "Two pair",
            [("3", "new ranks"), ("2", "highest of those"), PAIR[1], ("1", "suit for each rank")],
            "41,184 .* misses 82,368",
            1,
            marks=pytest.mark.sweep,
        ),
        (
            ("at least 3 different suits", "exactly", "4", "different suits"),
            [("4", "new suits"), ("1", "rank for each suit"), ("1", "card of those left")],
            "1,370,928 .* twice",
            2,
        ),
        pytest.param(
            ("at least 1 ace", "at least", "1", "ace"),
            [("1", "of the aces"), ("4", "cards of those left")],
            "999,600 .* more than once",
            2,
            marks=pytest.mark.sweep,
        ),
        pytest.param(
            "High card",
            [("5", "new ranks"), ("1", "suit for each rank")],
            "1,317,888 .* 15,348",
            1,
            marks=pytest.mark.sweep,
        ),
    ],
)
def test_a_wrong_count_from_the_menus_gets_its_diagnosis(page, target, steps, verdict, hands):
    form, own = fresh(page, "#audit"), isinstance(target, tuple)
    form.get_by_label("I am counting").select_option(
        label="A question of my own" if own else target
    )
    if own:
        clear(form.locator(".condition"))
        add_row(form.locator(".condition"), *target)
    clear(form.locator(".steps"))
    for step in steps:
        add_row(form.locator(".steps"), None, *step)
    expect(answer(form)).to_contain_text(re.compile(verdict))
    assert answer(form).get_by_role("img").count() == hands


def test_steps_are_edited_by_keyboard_alone(page):
    form = fresh(page, "#audit")
    form.locator(".steps select").first.focus()
    # Two ranks at once, and then away with the second pair's two steps.
    for key in ["ArrowDown", *["Tab"] * 8, "Enter", "Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(answer(form)).to_contain_text("123,552 is right")
    assert urlencode({"audit.steps": "2.ranks 2.suits-each 1.other-ranks"}) in page.url
