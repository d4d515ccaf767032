"""The page "Find my mistake", in Chromium, at a phone's width."""

import re
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from book.translation import folder, in_simplified
from pokercalc import limits
from tests.site.forms import PHONE, add_row, answer, clear, fresh, try_every_example

PAGE = "book/find-my-mistake.html"


@pytest.fixture(scope="module")
def page(open_tab, address):
    with open_tab(viewport=PHONE) as tab:
        tab.goto(f"{address}{PAGE}")
        yield tab
        assert not tab.errors and not tab.outside
        assert not any("sympy" in request for request in tab.requests)


def in_address(page, name):
    return parse_qs(urlsplit(page.url).query, keep_blank_values=True).get(f"audit.{name}")


def example(page, name):
    form = fresh(page, "#audit")
    form.get_by_label("Examples").select_option(label=name)
    return form


@pytest.mark.parametrize(
    ("edition", "wrong", "right"),
    [
        ("en", "999,600 .* more than once", "886,656 is right"),
        ("zh-Hans", "999,600 偏大.*不止一次", "886,656 是对的"),
    ],
)
def test_at_least_one_ace_is_shown_wrong_and_mended_in_two_ways(
    open_tab, address, edition, wrong, right
):
    say = str if edition == "en" else in_simplified

    def press(within, name):
        within.get_by_role("button", name=say(name), exact=True).tap()

    def set_out(case, *steps):
        clear(case)
        for number, words in steps:
            add_row(case, None, str(number), say(words))

    with open_tab(viewport=PHONE, has_touch=True) as tab:
        tab.goto(f"{address}{folder(edition)}{PAGE}")
        form, cases = tab.locator("#audit"), tab.locator("#audit .case")
        form.get_by_label(say("I am counting"), exact=True).select_option("question")
        expect(form.get_by_label(say("Or type the question"))).to_have_value(say("at least 1 ace"))
        set_out(cases.first, (1, "of the aces"), (4, "cards of those left"))
        expect(answer(form)).to_contain_text(re.compile(wrong))
        pictures = [
            hand.get_attribute("aria-label") for hand in answer(form).get_by_role("img").all()
        ]
        one, other = (re.findall(r"\w+[♠♥♣♦]", picture) for picture in pictures)
        assert len(one) == 5 and one != other and sorted(one) == sorted(other)

        for aces in 1, 2, 3, 4:
            if aces > 1:
                press(form, "Add a case")
            set_out(cases.last, (aces, "of the aces"), (5 - aces, "of the non-aces"))
        expect(answer(form)).to_contain_text(right)

        for _ in range(3):
            press(cases.last, "Delete this case")
        set_out(cases.first, (5, "cards of those left"))
        expect(answer(form)).not_to_contain_text(right)
        press(form, "Take away a case")
        set_out(cases.last, (5, "of the non-aces"))
        expect(answer(form)).to_contain_text(right)
        assert in_address(tab, "steps") == ["5.cards minus 5.non-aces"]
        assert not tab.errors and not tab.outside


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
    clear(form.locator(".case"))
    for step in steps:
        add_row(form.locator(".case"), None, *step)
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


def test_cases_are_added_and_deleted_by_keyboard_alone(page):
    form = example(page, "At least one ace")
    form.get_by_role("button", name="Take away a case").focus()
    for key in "Enter", "Enter", "ArrowDown":
        page.keyboard.press(key)
    assert in_address(page, "steps") == ["1.aces 4.cards minus 2.ranks"]
    for key in [*["Tab"] * 4, "Enter", "Enter"]:
        page.keyboard.press(key)
    assert in_address(page, "steps") == ["1.aces 4.cards plus"]
    assert not answer(form).get_by_role("img").count()


def test_a_case_that_is_taken_away_never_becomes_the_first(page):
    form = example(page, "At least one ace, by taking away")
    form.get_by_role("button", name="Add a case").click()
    headings = ["Case 1, added", "Case 2, taken away", "Case 3, added"]
    expect(form.locator(".case legend")).to_contain_text(headings)
    first, second = form.locator(".delete").all()[:2]
    expect(first).to_be_hidden()
    second.click()
    first.click()
    assert in_address(page, "steps") == [""]
    expect(form.locator(".case legend")).to_contain_text(["Case 1, added"])


def test_the_buttons_stop_at_the_limits(page):
    form = example(page, "No steps yet")
    for name, most in ("Add a step", limits.STEPS), ("Add a case", limits.CASES - 1):
        button = form.get_by_role("button", name=name)
        for _ in range(most):
            button.click()
        expect(button).to_have_count(0)


def test_a_number_takes_the_place_of_the_steps_until_they_are_chosen_again(page):
    form = example(page, "Full house")
    number = form.get_by_label("My count, chance or formula")
    expect(number).to_be_hidden()
    form.get_by_label("only my number").check()
    expect(form.locator(".steps")).to_be_hidden()
    expect(answer(form)).not_to_contain_text("3,744")
    number.fill("C(13,2)*4*6")
    expect(answer(form)).to_contain_text("1,872")
    number.fill("")
    expect(answer(form)).not_to_contain_text(re.compile("1,872|3,744"))
    form.get_by_role("radio", name="my steps").check()
    expect(answer(form)).to_contain_text("3,744 is right")
    assert in_address(page, "number") is None


def test_a_number_that_cannot_be_read_is_refused_as_text(page):
    form = example(page, "At least one ace, from a number alone")
    number = form.get_by_label("My count, chance or formula")
    number.fill("<img src=x>")
    number.press("Enter")
    expect(number).to_have_attribute("aria-invalid", "true")
    assert form.locator(".problem").inner_text() and not form.locator(".problem img").count()


def test_a_question_that_is_no_set_of_hands_is_refused(page):
    form = example(page, "At least one ace")
    form.get_by_label("Or type the question").fill("the number of aces")
    page.keyboard.press("Enter")
    expect(form.locator(".problem")).to_contain_text("needs a condition on one hand")


def test_the_steps_are_taken_from_the_deck_in_the_fold(page):
    form = example(page, "At least one ace, by taking away")
    form.get_by_text("The deck, and cards already seen").click()
    form.get_by_label("Jokers", exact=True).select_option("2")
    form.get_by_role("radio", name="out of the deck").check()
    form.locator(".deck [value=As]").click()
    expect(answer(form)).to_contain_text("750,925 is right")  # C(53, 5) - C(50, 5)


@pytest.mark.parametrize("name", ["by taking away", "from a number alone"])
def test_axe_finds_no_fault(page, name):
    answer(example(page, f"At least one ace, {name}"))
    assert Axe().run(page, "#audit", {"preload": False}).response["violations"] == []


@pytest.mark.sweep
def test_every_example_has_an_answer_and_shows_in_the_menus(tab, address, edition):
    tab.goto(f"{address}{folder(edition)}{PAGE}")
    try_every_example(tab.locator("#audit"))


OLD_SECTION = "#check-your-own-argument"
FLUSH = "audit.target=flush&audit.steps=1.suits+5.ranks-each"


@pytest.mark.parametrize(
    ("old", "count"),
    [
        (OLD_SECTION, "247,104"),
        (f"?{FLUSH}", "5,148"),
        (f"?{FLUSH}{OLD_SECTION}", "5,148"),
        ("?audit.target=question&audit.q=no+aces&audit.cards=2&audit.steps=2.non-aces", "1,128"),
    ],
)
def test_an_old_link_leads_here_with_its_audit(tab, address, edition, old, count):
    tab.goto(f"{address}{folder(edition)}book/ask.html{old}", wait_until="commit")
    expect(answer(tab.locator("#audit"))).to_contain_text(count)
    assert tab.url.startswith(f"{address}{folder(edition)}{PAGE}")
    expect(tab.locator(".other-form")).to_be_hidden()


@pytest.mark.parametrize(
    ("section", "forms"), [("", ["#question", "#audit"]), (OLD_SECTION, ["#audit", "#question"])]
)
def test_an_old_link_with_a_question_and_an_audit_loses_neither(tab, address, section, forms):
    said = {"#question": "1,712,304", "#audit": "lets in 40 hands"}
    tab.goto(f"{address}book/ask.html?q=no+aces&{FLUSH}{section}", wait_until="commit")
    first, second = forms
    expect(answer(tab.locator(first))).to_contain_text(said[first])
    tab.get_by_role("link", name="This link also holds").click()
    expect(answer(tab.locator(second))).to_contain_text(said[second])
