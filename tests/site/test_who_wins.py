"""The calculator's "Who wins", in Chromium, against the package."""

import re

import pytest
from playwright.sync_api import expect

from book.browser.showdown import answer
from book.extension import forms
from pokercalc import HOLDEM, showdown
from pokercalc.presets import PRESETS


def field(tab, label):
    return tab.locator("#who").get_by_label(label, exact=True)


def button(tab, name):
    return tab.locator("#who").get_by_role("button", name=name, exact=True)


def shown(tab):
    """The table's rows, once the latest question has its answer."""
    expect(tab.locator("#who")).not_to_have_attribute("data-state", "waiting")
    assert tab.locator("#who .problem").text_content() == ""
    rows = tab.locator("#who table").first.locator("tr").all()
    return [tuple(row.locator("th, td").all_text_contents()) for row in rows]


def printed(result):
    return [tuple(row) for row in result.blocks()[0].all_rows()]


@pytest.fixture(scope="module")
def url(address):
    return f"{address}book/calculator.html"


@pytest.fixture(scope="module")
def loaded(open_tab, url):
    phone = {"width": 360, "height": 740}
    with open_tab(viewport=phone, permissions=["clipboard-read", "clipboard-write"]) as tab:
        tab.goto(url)
        tab.wait_for_selector("#who[data-python=ready]")
        yield tab


@pytest.fixture
def form(loaded):
    button(loaded, "Reset").click()
    yield loaded
    assert loaded.evaluate("document.documentElement.scrollWidth") <= 360
    assert loaded.errors + loaded.outside == []


@pytest.mark.parametrize(
    ("game", "hands", "board", "dead"),
    [
        ("holdem", ["As Ks", "Qd Qc"], "", ""),
        ("holdem", ["A♠K♠", "Qd Qc", "8h 7h"], "Qs 7s 2d 9h", "3s"),
        pytest.param("holdem", ["As Kd", "Ah Qd"], "Ac 9s 7d 4h 2c", "", marks=pytest.mark.sweep),
        pytest.param("holdem", ["As Ks", ""], "Qs 7s 2d", "", marks=pytest.mark.sweep),
        ("holdem", ["As Ks", "QQ+"], "Qs 7s 2d", ""),
        ("omaha", ["As Ks 2d 2c", "Qh Jh Th 9c"], "Qs 7s 8d", ""),
        # These come from the build's table.
        ("holdem", ["2c 7d", ""], "", ""),
        pytest.param("holdem", ["random", "Ks As"], "", "", marks=pytest.mark.sweep),
        pytest.param("short-deck", ["9h 9c", ""], "", "", marks=pytest.mark.sweep),
    ],
)
def test_it_gives_the_packages_numbers(form, game, hands, board, dead):
    field(form, "Game played").select_option(game)
    field(form, "Players").select_option(str(len(hands)))
    for seat, hand in enumerate(hands, start=1):
        field(form, f"Player {seat}").fill(hand)
    field(form, "Board").fill(board)
    field(form, "Dead cards").fill(dead)
    result = showdown(PRESETS[game], [hand or "random" for hand in hands], board, dead)
    assert shown(form) == printed(result)
    if result.deals > 1:
        expect(form.locator("#who .result")).to_contain_text(f"Exact, over all {result.deals:,}")


@pytest.mark.sweep
def test_picked_cards_fill_the_hands_and_then_the_board_and_the_link_restores_them(form, tab):
    slip = "3 of hearts", "3 of hearts, with player 1"
    for card in "ace of spades", *slip, "king of spades", "queen of diamonds", "queen of clubs":
        button(form, card).click()
    button(form, "queen of spades").click()
    expect(form.locator("#who .result")).to_have_text("A flop has 3 cards, and the board has 1.")
    button(form, "7 of spades").press("Space")
    button(form, "2 of diamonds").press("Enter")
    rows = printed(showdown(HOLDEM, ["As Ks", "Qd Qc"], "Qs 7s 2d"))
    assert shown(form) == rows
    # Every spade but the 2, which would fill the queens' house.
    outs = form.locator("#who .result").get_by_role("img")
    expect(outs).to_have_accessible_name("3♠ 4♠ 5♠ 6♠ 8♠ 9♠ 10♠ J♠")

    button(form, "Copy link").click()
    link = form.evaluate("navigator.clipboard.readText()")
    tab.goto(link.replace("?", "?known=As+Ks&"))
    assert link.endswith("#who-wins") and shown(tab) == rows
    expect(button(tab, "queen of clubs, with player 2")).to_be_visible()
    # The two forms keep their own questions, and share one Python.
    expect(tab.locator("#calc tbody td").first).to_have_text("1,084")
    assert "known=As+Ks" in tab.url and "who.board=Qs+7s+2d" in tab.url
    assert sum(".wasm" in request for request in tab.requests) == 1


def test_too_many_match_ups_are_refused_and_an_estimate_is_labelled(form):
    field(form, "Players").select_option("3")
    field(form, "Player 1").fill("As Ah")
    estimate = form.get_by_role("checkbox", name="Estimate")
    expect(estimate).to_have_accessible_description(re.compile("too many match-ups"))
    estimate.check()
    assert shown(form)[0][-1] == "95% interval"
    expect(form.locator("#who .result")).to_contain_text("An estimate")
    field(form, "Players").select_option("2")
    expect(form.locator("#who .result")).to_contain_text("Exact")


def test_markup_stays_text(form):
    field(form, "Player 2").fill("<i>As")
    form.keyboard.press("Enter")
    expect(field(form, "Player 2")).to_have_accessible_description(re.compile('"<i>As" is not'))
    assert form.locator("#who i").count() == 0


@pytest.mark.parametrize(
    ("query", "blamed", "cause"),
    [
        ("game=douniu&hand1=As+Ks", "game", 'not "douniu"'),
        ("players=10&hand1=As+Ks", "players", 'not "10"'),
        ("hand1=As+Ks+Qs", "hand1", "holds 2 cards"),
        ("hand1=As+Ks&hand2=As+Qd", "hand2", '"As" appears twice'),
        ("hand1=As+Ks&board=2c+3c+4c+5c+6c+7c", "board", "3, 4 or 5 cards"),
        ("hand1=As+Ks&dead=Ks", "dead", '"Ks" appears twice'),
        ("game=short-deck&hand1=As+2s", "hand1", "not in this deck"),
    ],
)
def test_an_error_names_its_field_and_its_cause(query, blamed, cause):
    reply = answer(query, {})
    assert reply["field"] == blamed and cause in reply["error"]


def test_the_table_of_starts_is_counted_once_and_again_after_an_edit(monkeypatch, tmp_path):
    counted, source = [], tmp_path / "package" / "__init__.py"
    source.parent.mkdir()
    monkeypatch.setattr("pokercalc.__file__", str(source))
    monkeypatch.setattr(forms, "starts_table", lambda game: counted.append(game) or [len(counted)])
    for text, table in ("one = 1", [1]), ("one = 1", [1]), ("one = 2", [2]):
        source.write_text(text)
        assert forms.kept_starts("holdem", tmp_path / "cache") == table


def test_the_river_names_the_winner_and_the_card_that_decides():
    outcome = answer("hand1=As+Kd&hand2=Ah+Qd&board=Ac+9s+7d+4h+2c", {})["outcome"]
    assert "A♠ K♦ wins." in outcome and "K♦ against Q♦ decides it." in outcome
