"""The page "Ask a question", in Chromium, at a phone's width."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def url(address):
    return f"{address}book/ask.html"


@pytest.fixture(scope="module")
def page(open_tab, url):
    with open_tab(viewport={"width": 360, "height": 740}) as tab:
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


def set_rows(fieldset, rows):
    while fieldset.locator(".remove").count():
        fieldset.locator(".remove").first.click()
    for values in rows:
        fieldset.locator(".add").click()
        menus = fieldset.locator("li").last.locator("select").all()
        for menu, value in zip(menus, values, strict=True):
            menu.select_option(label=value)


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
    form.get_by_label("Hand size").select_option("4")
    set_rows(form.locator("[data-field=q]"), [("different suits", "exactly", "3")])
    expect(form.get_by_label("Or type the question")).to_have_value("suits == 3")
    expect(answer(form)).to_contain_text("158,184 of 270,725")
    assert urlencode({"cards": 4, "q": "suits == 3"}) in page.url


def test_typing_moves_the_menus_or_leaves_them_behind(page):
    form = fresh(page, "#question")
    form.get_by_label("Or type the question").fill("kings>1 or red<=2")
    menus = form.locator("[data-field=q] select").all()
    assert [menu.input_value() for menu in menus] == ["kings", ">", "1", "red", "<=", "2", "or"]
    form.get_by_label("Or type the question").fill("At least one ace")
    expect(answer(form)).to_contain_text("886,656")
    form.get_by_role("button", name="Start again from the menus").click()
    expect(form.get_by_label("Or type the question")).to_have_value("aces >= 1")


def test_typed_text_stays_text(page):
    form = fresh(page, "#question")
    form.get_by_label("Or type the question").fill("2*aces*kings<spades or [Kh]")
    expect(answer(form).locator("h3")).to_have_text("Hands with 2*aces*kings<spades or [Kh]")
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
def test_every_example_has_an_answer(page):
    for form in page.locator("#question"), page.locator("#audit"):
        for index in range(1, form.locator(".examples option").count()):
            form.get_by_label("Examples").select_option(index=index)
            expect(answer(form)).not_to_be_empty()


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
            ("different suits", "exactly", "4"),
            [("4", "new suits"), ("1", "rank for each suit"), ("1", "card of those left")],
            "1,370,928 .* twice",
            2,
        ),
        pytest.param(
            ("aces", "at least", "1"),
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
        set_rows(form.locator(".condition"), [target])
    set_rows(form.locator(".steps"), steps)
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
