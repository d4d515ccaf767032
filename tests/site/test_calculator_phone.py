"""The calculator's errors and figures stay in view on a phone, which is worked by touch."""

import pytest
from playwright.sync_api import expect

RANGE = "22+,A2s+,K9s+,Q9s+,J9s+,T8s+,97s+,86s+,75s+,64s+,54s,ATo+,KTo+,QTo+,JTo"
# Whether the top and the bottom of an element are on the screen, with nothing over them.
UNCOVERED = """(element) => {
    const { left, top, bottom } = element.getBoundingClientRect();
    const isAt = (y) => element.contains(document.elementFromPoint(left + 20, y));
    return isAt(top + 2) && isAt(bottom - 2);
}"""


@pytest.fixture(scope="module")
def phone(open_tab, address):
    with open_tab(viewport={"width": 320, "height": 568}, has_touch=True, is_mobile=True) as tab:
        tab.goto(f"{address}book/calculator.html")
        tab.wait_for_selector("#calc[data-python=ready]")
        yield tab
        assert tab.errors == []


def filled(phone, name, fields):
    form = phone.locator(name)
    form.locator(".restart").tap()
    for field, value in fields.items():
        control = form.locator(f"[name={field}]")
        control.evaluate("(control) => control.closest('details')?.setAttribute('open', '')")
        if value is True:
            control.tap()
        elif control.locator("option").count():
            control.select_option(value)
        else:
            control.fill(value)
    expect(form).not_to_have_attribute("data-state", "waiting")
    return form


def scroll_to(target, edge):
    target.evaluate("(it, block) => it.scrollIntoView({ block, behavior: 'instant' })", edge)


def expect_in_view(*targets):
    for target in targets:
        target.page.wait_for_function(UNCOVERED, arg=target.element_handle(), timeout=10_000)


def expect_problem_in_view(form):
    expect(form).to_have_attribute("data-state", "refused")
    expect_in_view(form.locator(".problem"))


@pytest.mark.parametrize(
    ("name", "fields", "card", "edge"),
    [
        ("#calc", {"game": "five-card", "known": "As Ks Qs Js 9h"}, "2d", "start"),
        ("#calc", {"game": "five-card", "known": "As Ks Qs Js 9h"}, "Ts", "end"),
        ("#who", {"hand1": "As Ks", "hand2": "Qd Qc", "board": "2c 3c 4c 5c 9h"}, "7s", "end"),
    ],
)
def test_the_error_for_a_tapped_card_is_in_view_with_the_card(phone, name, fields, card, edge):
    form = filled(phone, name, fields)
    tapped = form.locator(f".deck [value='{card}']")
    scroll_to(tapped, edge)
    tapped.tap()
    expect_problem_in_view(form)
    expect_in_view(tapped)


def test_an_error_is_by_the_control_in_use_when_its_own_field_is_out_of_sight(phone):
    form = filled(phone, "#who", {"players": "9"})
    hand = form.locator("[name=hand1]")
    scroll_to(hand, "start")
    hand.fill("As Ah")
    expect_problem_in_view(form)
    expect_in_view(hand)


@pytest.mark.parametrize("fields", [{"jokers": "1"}, {"commission": "150%"}])
def test_count_leads_to_an_error_far_above_it_or_in_a_shut_fold(phone, fields):
    form = filled(phone, "#calc", {"game": "douniu"} | fields)
    form.locator(".stakes").evaluate("(fold) => fold.open = false")
    scroll_to(form.locator("[type=submit]"), "start")
    form.locator("[type=submit]").tap()
    expect_problem_in_view(form)


def test_count_leads_to_the_figures(phone):
    form = filled(phone, "#calc", {"game": "five-card", "known": "As"})
    scroll_to(form.locator("[type=submit]"), "end")
    form.locator("[type=submit]").tap()
    expect(form).to_have_attribute("data-state", "answered")
    expect_in_view(form.locator("tbody td").first)


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("#calc", {"game": "holdem"}),
        ("#calc", {"game": "holdem", "cards": "9", "decks": "8"}),
        ("#calc", {"game": "douniu", "known": "Ts Js Qs Ks 9s", "banker": "Th Td Tc 2c 3c"}),
        ("#who", {"hand1": "As Ks", "hand2": RANGE, "board": "Qs 7s 2d 3h"}),
        ("#who", {"hand1": "Ts Th"}),
        ("#who", {"players": "3", "estimate": True, "hand1": "Ts Th", "hand2": "QQ+,AKs"}),
        ("#who", {"game": "omaha", "hand1": "TsThTdKs", "hand2": "QhJh9h9c", "board": "Qs7s8d"}),
        ("#who", {"hand1": "Ts Th", "hand2": "Ah Qd", "board": "Td Tc 7d 4h 2c"}),
    ],
)
def test_every_figure_fits_the_width(phone, name, fields):
    """Only the exact fractions of a game's table need a swipe."""
    form = filled(phone, name, fields)
    expect(form).to_have_attribute("data-state", "answered")
    form.locator(".result details").evaluate_all("(all) => all.forEach((it) => it.open = true)")
    cells = form.locator("td:not([data-part=table] :nth-child(5))")
    for width in 430, 360, 320:
        phone.set_viewport_size({"width": width, "height": 568})
        box = form.locator(".result").bounding_box()
        ends = cells.evaluate_all("(all) => all.map((it) => it.getBoundingClientRect().right)")
        assert max(ends) <= box["x"] + box["width"] + 1 <= width
