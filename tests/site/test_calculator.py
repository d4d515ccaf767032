"""The calculator, in Chromium, against the command."""

import json
import re
from contextlib import redirect_stdout
from dataclasses import fields
from io import StringIO
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from book.browser.calculator import TIE_RULES, answer
from book.translation import folder
from pokercalc import DOUNIU, count
from pokercalc.cli import build_parser, main
from pokercalc.games import POINTS
from pokercalc.games.douniu import SPECIALS, TIES
from pokercalc.wording import title

DESKTOP, PHONE = {"width": 1280, "height": 720}, {"width": 360, "height": 740}


def command(game, *options):
    with redirect_stdout(StringIO()) as output:
        assert main(["table", game, *options, "--format", "json"]) == 0
    return titled(json.loads(output.getvalue())["counts"])


def titled(counts):
    return [(title(key), hands) for key, hands in counts.items()]


def shown(tab):
    """The table's names and counts, once the latest question has its answer."""
    expect(tab.locator("#calc")).not_to_have_attribute("data-state", "waiting")
    assert tab.locator("#calc .problem").text_content() == ""
    expect(tab.locator("#calc table")).to_be_visible()
    names = tab.locator("#calc tbody th").all_text_contents()
    counts = tab.locator("#calc tbody th + td").all_text_contents()
    return [(name, int(text.replace(",", ""))) for name, text in zip(names, counts, strict=True)]


def field(tab, label):
    return tab.locator("#calc").get_by_label(label, exact=True)


def button(tab, name):
    return tab.locator("#calc").get_by_role("button", name=name, exact=True)


@pytest.fixture(scope="module")
def url(address):
    return f"{address}book/calculator.html"


@pytest.fixture(scope="module")
def loaded(open_tab, url):
    with open_tab(permissions=["clipboard-read", "clipboard-write"]) as tab:
        tab.goto(url)
        tab.wait_for_selector("#calc[data-python=ready]")
        yield tab


@pytest.fixture
def calculator(loaded):
    """One tab for most tests, since Python takes seconds to start."""
    loaded.set_viewport_size(DESKTOP)
    field(loaded, "Game").select_option("holdem")
    button(loaded, "Reset").click()
    loaded.get_by_role("radio", name="in my hand").check()
    yield loaded
    assert loaded.errors + loaded.outside == []


@pytest.mark.parametrize(
    ("game", "menus", "known", "dead"),
    [
        ("five-card", {"suits": 5}, "", ""),
        ("holdem", {}, "ace of spades, K♠", "2s 7h"),
        pytest.param("short-deck", {}, "9h 8h", "", marks=pytest.mark.sweep),
        pytest.param("suoha", {"decks": 2}, "As As", "", marks=pytest.mark.sweep),
        pytest.param("three-card", {"ranks": 9}, "", "Ah", marks=pytest.mark.sweep),
        ("douniu", {}, "黑桃K 红桃Q", ""),
        pytest.param("douniu-plain", {}, "J Q 3", "7", marks=pytest.mark.sweep),
        pytest.param("douniu-40", {"decks": 2}, "", "", marks=pytest.mark.sweep),
        ("five-card", {"jokers": 2, "wild": "T"}, "joker As", ""),
        pytest.param(
            "douniu", {"jokers": 2, "joker_value": "wild"}, "", "joker", marks=pytest.mark.sweep
        ),
        # Counts beyond 2 ** 53, which a JavaScript number would round.
        ("holdem", {"cards": 8, "suits": 8, "decks": 8}, "", ""),
    ],
)
def test_it_gives_the_commands_numbers(calculator, game, menus, known, dead):
    field(calculator, "Game").select_option(game)
    for rule, value in menus.items():
        calculator.locator(f"#calc select[name={rule}]").select_option(str(value))
    field(calculator, "Cards in my hand").fill(known)
    field(calculator, "Cards out of the deck").fill(dead)
    options = [f"--{rule.replace('_', '-')}={value}" for rule, value in menus.items()]
    assert shown(calculator) == command(game, *options, "--known", known, "--dead", dead)
    assert calculator.locator("#calc .bar").count() == len(shown(calculator))


def test_by_keyboard_alone(calculator):
    def tab_to(target):
        for _ in range(20):
            if target.evaluate("(element) => element.contains(document.activeElement)"):
                return
            calculator.keyboard.press("Tab")
        pytest.fail(f"the Tab key does not reach {target}")

    press = calculator.keyboard.press
    field(calculator, "Game").focus()
    press("ArrowDown")
    tab_to(field(calculator, "Hand size"))
    press("ArrowUp")
    tab_to(field(calculator, "Cards out of the deck"))
    calculator.keyboard.type("6d\n")
    tab_to(calculator.locator("#calc .deck"))
    for key in ["ArrowUp"] * 3 + ["ArrowLeft"] * 12 + ["Space", "ArrowRight", "ArrowDown", "Enter"]:
        press(key)
    assert shown(calculator) == command("short-deck", "--cards=6", "--known=As Kh", "--dead=6d")


def test_picking_cards_edits_the_typed_ones(calculator):
    known, dead = field(calculator, "Cards in my hand"), field(calculator, "Cards out of the deck")
    known.fill("ace of spades, 10♥")
    button(calculator, "ace of spades, in my hand").click()
    button(calculator, "2 of clubs").click()
    expect(known).to_have_value("Th 2c")
    calculator.get_by_role("radio", name="out of the deck").check()
    button(calculator, "10 of hearts, in my hand").click()
    expect(dead).to_have_value("Th")
    field(calculator, "Decks").select_option("2")
    button(calculator, "10 of hearts, out of the deck").click()
    assert shown(calculator) == command("holdem", "--decks=2", "--known=2c", "--dead=Th Th")
    field(calculator, "Ranks").select_option("9")
    expect(button(calculator, "5 of spades")).to_be_disabled()


@pytest.mark.sweep
def test_a_shared_address_restores_house_rules_and_cards(calculator, tab):
    field(calculator, "Game").select_option("douniu")
    calculator.locator("#calc .house-rules summary").click()
    calculator.get_by_role("checkbox", name="Straight flush").uncheck()
    calculator.get_by_role("checkbox", name="Five faces", exact=True).check()
    for _ in range(3):
        button(calculator, "Move five faces up").click()
    field(calculator, "10-J-Q-K-A is a run").check()
    button(calculator, "king of hearts").click()
    game = DOUNIU.vary(
        specials=["five_faces", "bomb", "flush", "straight"],
        multipliers={"five_faces": 5},
        ace_high=True,
    )
    assert shown(calculator) == titled(count(game, known="Kh"))

    tab.goto(calculator.url)
    assert shown(tab) == titled(count(game, known="Kh"))
    expect(field(tab, "Game")).to_have_value("douniu")
    expect(field(tab, "10-J-Q-K-A is a run")).to_be_checked()
    expect(tab.locator("#calc .specials label").first).to_have_text("Five faces")
    expect(button(tab, "king of hearts, in my hand")).to_be_visible()


def test_typed_nonsense_gets_the_packages_message_and_no_table(calculator):
    field(calculator, "Cards in my hand").fill("As As")
    calculator.keyboard.press("Enter")
    problem = calculator.locator("#calc .problem")
    expect(problem).to_have_text('"As" appears twice, and this deck has only one')
    expect(calculator.locator("#calc table")).to_be_hidden()


@pytest.mark.sweep
def test_nonsense_in_the_address_stays_text(tab, url):
    tab.goto(f"{url}?{urlencode({'ranks': '<b>9</b>', 'known': '<i>As'})}")
    problem = tab.locator("#calc .problem")
    expect(problem).to_have_text('ranks must be a whole number from 5 to 13, not "<b>9</b>"')
    field(tab, "Ranks").select_option("9")
    expect(problem).to_contain_text('"<i>As" is not a card')
    assert tab.locator("#calc :is(b, i)").count() == 0


def test_a_job_can_be_cancelled_and_the_next_one_runs(calculator):
    field(calculator, "Cards out of the deck").fill("As Kh Qc Jd Ts 9h 8c 7d 6s 5h 4c 3d")
    field(calculator, "Decks").select_option("8")
    field(calculator, "Suits").select_option("8")
    # In one step, so that no machine is quick enough to finish in between.
    field(calculator, "Hand size").evaluate("""(menu) => {
        menu.value = "13";
        menu.dispatchEvent(new Event("input", { bubbles: true }));
        document.querySelector("#calc .cancel:not([hidden])").click();
    }""")
    expect(calculator.locator("#calc [role=status]")).to_have_text("Cancelled.")
    expect(calculator.locator("#calc table")).to_be_hidden()
    button(calculator, "Reset").click()
    button(calculator, "ace of spades").click()
    assert shown(calculator) == command("holdem", "--known=As")


def test_the_standard_tables_need_no_python_and_a_failed_download_says_so(tab, url):
    tab.context.route("**/pyodide.asm.wasm", lambda route: route.abort())
    tab.goto(url)
    assert tab.locator("#calc tfoot td").first.text_content() == "133,784,560"
    expect(tab.locator("#calc .problem")).to_contain_text("The network was cut")
    tab.context.unroute("**/pyodide.asm.wasm")
    button(tab, "Try again").click()
    tab.wait_for_selector("#calc[data-python=ready]")
    expect(tab.locator("#calc .problem")).to_be_empty()
    button(tab, "ace of spades").click()
    assert shown(tab) == command("holdem", "--known=As")


def test_cards_light_up_and_come_back_while_python_loads(tab, url):
    held = []
    tab.context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    tab.goto(f"{url}?known=10h&dead=ace+of+clubs")
    expect(button(tab, "10 of hearts, in my hand")).to_have_attribute("aria-pressed", "true")
    button(tab, "king of spades").click()
    button(tab, "king of spades, in my hand").click()
    expect(field(tab, "Cards in my hand")).to_have_value("Th")
    tab.get_by_role("radio", name="out of the deck").check()
    button(tab, "10 of hearts, in my hand").click()
    expect(field(tab, "Cards in my hand")).to_be_empty()
    expect(field(tab, "Cards out of the deck")).to_have_value("ace of clubs Th")


def test_the_link_copied_just_after_typing_has_what_was_typed(calculator, url):
    field(calculator, "Cards in my hand").evaluate("""(box) => {
        box.value = "As Ks";
        box.dispatchEvent(new Event("input", { bubbles: true }));
        box.form.querySelector(".share").click();
    }""")
    assert calculator.evaluate("navigator.clipboard.readText()") == f"{url}?game=holdem&known=As+Ks"


@pytest.mark.sweep
def test_half_a_card_is_blamed_only_when_the_typing_stops(calculator):
    known, problem = field(calculator, "Cards in my hand"), calculator.locator("#calc .problem")
    # In one step: once Python has answered, what does the page say?
    said = known.evaluate("""(box) => new Promise((done) => {
        const status = box.form.querySelector("[role=status]");
        const problem = box.form.querySelector(".problem");
        box.value = "As K";
        box.dispatchEvent(new Event("input", { bubbles: true }));
        new MutationObserver(() => status.textContent || done(problem.textContent))
            .observe(status, { childList: true });
    })""")
    assert said == ""
    expect(problem).to_contain_text('"K" has no suit')


def test_on_a_phone_the_cards_fit_a_finger_and_an_error_is_by_its_field(calculator):
    calculator.set_viewport_size(PHONE)
    card = button(calculator, "10 of hearts").bounding_box()
    assert min(card["width"], card["height"]) >= 40
    button(calculator, "ace of spades").press("ArrowDown")
    expect(button(calculator, "7 of spades")).to_be_focused()
    dead, problem = field(calculator, "Cards out of the deck"), calculator.locator("#calc .problem")
    dead.fill("Zz")
    dead.press("Enter")
    expect(dead).to_have_accessible_description(re.compile("is not a card"))
    assert 0 < problem.bounding_box()["y"] - dead.bounding_box()["y"] < 60
    assert calculator.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_douniu_joker_needs_a_value_and_can_be_picked(calculator):
    field(calculator, "Game").select_option("douniu-plain")
    expect(button(calculator, "joker")).to_be_hidden()
    field(calculator, "Jokers").select_option("2")
    expect(field(calculator, "A joker is")).to_have_accessible_description(re.compile("Choose"))
    field(calculator, "A joker is").select_option("ten")
    button(calculator, "joker").click()
    button(calculator, "joker, in my hand").click()
    options = "--jokers=2", "--joker-value=ten", "--known=joker joker"
    assert shown(calculator) == command("douniu-plain", *options)
    expect(calculator.locator("#calc caption")).to_contain_text("Jokers worth ten: 2.")


def test_a_deal_against_the_banker_follows_the_ties_the_pay_and_the_commission(calculator):
    calculator.set_viewport_size(PHONE)
    field(calculator, "Game").select_option("douniu")
    field(calculator, "Cards in my hand").fill("Ks Kh Qd 2c 2s")
    calculator.get_by_role("radio", name="in the banker's hand").check()
    field(calculator, "The banker's hand").fill("Js Qh Ad Tc")
    result = calculator.locator("#calc .result")
    expect(result).to_contain_text("the banker's has 4")
    button(calculator, "3 of spades").click()
    expect(result).to_contain_text("The hands tie")
    expect(result).to_contain_text("Equal hands push. There is no commission.")
    expect(result.locator("figure")).to_be_hidden()
    field(calculator, "Equal hands").select_option("high-card")
    field(calculator, "Niu 4").press_sequentially("2.5")
    field(calculator, "Commission").press_sequentially("5%")
    expect(result).to_contain_text("I win 2.375 for each unit staked. K♠ against Q♥ decides it.")
    field(calculator, "Equal hands").select_option("banker")
    expect(result).to_contain_text("The banker wins 2.5 for each unit staked.")
    assert calculator.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    field(calculator, "Game").select_option("holdem")
    button(calculator, "3 of spades").click()
    assert shown(calculator) == command("holdem", "--known=Ks Kh Qd 2c 2s 3s")


def test_every_house_rule_has_a_control_and_an_option(calculator):
    rules = {rule.name for rule in fields(DOUNIU) if rule.init} - {"multipliers"}
    form = calculator.locator("#calc form")
    controls = form.evaluate("(form) => [...form.elements].map(({ name }) => name)")
    assert rules | {f"pay_{key}" for key in (*POINTS, *SPECIALS)} <= set(controls)
    assert rules | {"pay"} <= set(vars(build_parser().parse_args(["duel", "douniu"])))


@pytest.mark.parametrize(
    ("ties", "said"),
    [
        ("push", "The hands tie"),
        ("banker", "The banker wins 10 "),
        ("high-card", "I win 10 "),
        ("by-rank", "The banker wins 10 "),
        ("dou-dizhu", "I win 10 "),
    ],
)
def test_which_bomb_wins(ties, said):
    query = f"game=douniu&known=2s2h2d2cKs&banker=3s3h3d3c4s&ties={ties}"
    assert said in answer(query)["table"]


@pytest.mark.parametrize("ties", TIES)
@pytest.mark.parametrize(("typed", "share"), [("0.025", "2.5%"), ("1/3", "1/3"), ("100%", "100%")])
def test_a_settlement_states_its_tie_rule_and_its_commission(ties, typed, share):
    deal = {"game": "douniu", "known": "2s2h2d2cKs", "banker": "3s3h3d3c4s"}
    table = answer(urlencode(deal | {"ties": ties, "commission": typed}))["table"]
    assert [rule for rule, sentence in TIE_RULES.items() if sentence in table] == [ties]
    assert f"a commission of {share} of my winnings" in table


def test_the_caption_states_a_rule_that_only_the_address_holds():
    assert (
        "The best 6 cards play. In a straight, the ace is only high."
        in (answer("plays=6&ace=high&ranks=7")["table"])
    )


def test_the_chart_can_be_logarithmic(calculator):
    def rarest():
        bar = calculator.locator("#calc .bar").first
        return bar.evaluate("(bar) => parseFloat(getComputedStyle(bar, '::before').width)")

    linear = rarest()
    field(calculator, "Logarithmic scale").check()
    assert rarest() > 50 * linear
    field(calculator, "Logarithmic scale").uncheck()
    assert rarest() == linear


def test_the_form_follows_the_address_back_and_forward(calculator):
    def question():
        return [calculator.locator(f"#{name}").input_value() for name in names]

    names = "calc-game", "calc-known", "who-players", "who-hand3"
    field(calculator, "Cards in my hand").fill("As")
    calculator.get_by_role("link", name="who wins", exact=True).click()
    field(calculator, "Game").select_option("suoha")
    button(calculator, "king of spades").click()
    calculator.locator("#who-players").select_option("3")
    calculator.locator("#who-hand3").fill("Qd")
    calculator.keyboard.press("Enter")
    calculator.go_back()
    expect(field(calculator, "Game")).to_have_value("holdem")
    assert question() == ["holdem", "As", "2", ""]
    assert calculator.url.endswith("?game=holdem&known=As")
    assert shown(calculator) == command("holdem", "--known=As")
    calculator.go_forward()
    expect(field(calculator, "Game")).to_have_value("suoha")
    assert question() == ["suoha", "As Ks", "3", "Qd"]
    assert shown(calculator) == command("suoha", "--known=As Ks")
    calculator.go_back()


def test_a_name_that_an_address_repeats_is_shown_as_it_is_counted(tab, url):
    tab.goto(f"{url}?known=As&known=Kh+Qh")
    expect(field(tab, "Cards in my hand")).to_have_value("Kh Qh")


def test_a_row_leads_to_its_working_and_back(tab, address, edition):
    tab.set_viewport_size(PHONE)
    folder_url = f"{address}{folder(edition)}book/"
    tab.goto(f"{folder_url}calculator.html?game=short-deck&wild=6&known=6s+Kh&dead=9d")
    expect(tab.locator("#calc")).to_have_attribute("data-state", "answered")
    row = tab.locator("#calc tbody tr").nth(5)
    hands = row.locator("td").first.text_content()
    row.get_by_role("link").click()
    headline = tab.locator("#question .result strong").first
    expect(headline).to_have_text(hands)
    expect(headline).to_be_in_viewport()
    assert tab.url.startswith(f"{folder_url}ask.html?") and tab.locator(".result math").count()
    tab.go_back()
    expect(tab.locator("#calc-known")).to_have_value("6s Kh")
    assert tab.errors == []


@pytest.mark.parametrize(
    ("query", "options"),
    [
        pytest.param(
            "game=holdem&known=As+Ks&dead=2s+7h",
            ["holdem", "--known=As Ks", "--dead=2s 7h"],
            marks=pytest.mark.sweep,
        ),
        pytest.param(
            "cards=6&ranks=9&suits=5&decks=2",
            ["holdem", "--cards=6", "--ranks=9", "--suits=5", "--decks=2"],
            marks=pytest.mark.sweep,
        ),
        pytest.param(
            "game=douniu&specials=", ["douniu", "--specials=none"], marks=pytest.mark.sweep
        ),
        (
            "game=douniu-plain&specials=five_small+five_faces+straight&small=sum&ace_high=true"
            "&triple_niu=true&tens_are_faces=true&known=%E9%BB%91%E6%A1%83A",
            [
                *("douniu-plain", "--specials=five_small,five_faces,straight", "--small=sum"),
                *("--ace-high", "--triple-niu", "--tens-are-faces", "--known=As"),
            ],
        ),
    ],
)
def test_a_link_shared_from_the_first_release_still_works(tab, url, query, options):
    tab.goto(f"{url}?{query}")
    assert shown(tab) == command(*options)


def test_a_variant_waits_for_its_special_hand(calculator):
    field(calculator, "Game").select_option("douniu-plain")
    calculator.locator("#calc .house-rules").evaluate("(fold) => fold.open = true")
    expect(field(calculator, "Five small needs")).to_be_disabled()
    calculator.get_by_role("checkbox", name="Five small", exact=True).check()
    expect(field(calculator, "Five small needs")).to_be_enabled()


@pytest.mark.parametrize(
    ("query", "blamed"),
    [
        ("game=snap&known=As", "game"),
        ("ranks=5&suits=2&cards=13", "cards"),
        ("cards=6&ranks=99&suits=3", "ranks"),
        ("known=As+As&dead=2c", "known"),
        ("known=As&dead=As", "dead"),
        ("ranks=9&wild=2", "wild"),
        ("game=douniu&jokers=1", "joker_value"),
        ("game=omaha", "game"),
        ("known=As&banker=Ks", "game"),
        ("game=douniu&ties=coin", "ties"),
        ("game=douniu&commission=150%25", "commission"),
        ("game=douniu&pay_bomb=-1", "pay_bomb"),
        ("game=douniu&known=As&banker=As", "banker"),
        ("game=douniu&known=AsAhAdAc2s&banker=3s4s5s6s7s8s", "banker"),
        ("game=douniu&specials=five_small&known=AsAhAdAc2s&banker=3s4s5s6s7s", "pay_five_small"),
    ],
)
def test_an_error_names_its_field(query, blamed):
    assert answer(query)["field"] == blamed


def test_the_caption_gives_the_deck_the_rules_and_the_cards_as_typed():
    rules = "specials=five_faces+bomb&tens_are_faces=true&ace_high=true&suits=3&decks=2"
    table = answer(f"game=douniu&{rules}&known=K+Q+7+3&dead=5h")["table"]
    assert re.search("<small>(.*)</small>", table)[1] == (
        "13 ranks (A to K) in 3 suits. 2 copies of each card. "
        "Special hands, best first: five faces, bomb. Tens count towards five faces. "
        "In my hand: K Q 7 3. Out of the deck: 5♥."
    )
