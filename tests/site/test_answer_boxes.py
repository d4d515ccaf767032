"""The exercises' answer boxes, in Chromium."""

import json
from fractions import Fraction
from urllib.parse import parse_qsl

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from book.contents import ROOT, chapters
from book.extension.answer_boxes import answer_box as box
from book.translation import folder
from book.translation.traditional import to_traditional
from pokercalc import ask, set_language
from pokercalc.auditing.slips import slips_of

# Of the 2,598,960 five-card hands, 123,552 are two pair and 5,108 a flush: 1 in 508.8.
TWO_PAIR = ("123552", "count")
FLUSH = (str(Fraction(5108, 2598960)), "chance")
FIRST_ACE = ("53/5", "number")
POT_ODDS = ("1/4", "number")
SAME_RANK = ("3/11", "chance")
BLACKJACK = ("32/663", "chance")
FOUR_PLACES = ("18472/4165", "number", "4")
FOUR = ("4", "count")
# The first exercise of Five-card poker: full houses with an ace.
ANSWER = 576
# Lends one box to any exercise.
TRY = """async (form, [typed, answer, kind, places = "", slips = ""]) => {
    Object.assign(form.dataset, { answer, kind, places, slips, outcome: "" });
    form.querySelector("input").value = typed;
    form.requestSubmit();
    await new Promise((done) => setTimeout(done));
    const text = [...form.querySelectorAll("p")].map((line) => line.textContent).join(" ");
    return { outcome: form.dataset.outcome, text, link: Boolean(form.querySelector("a")) };
}"""


@pytest.fixture(scope="module")
def url(address):
    return f"{address}notebooks/five-card.html"


@pytest.fixture(scope="module")
def verdict(open_tab, url):
    with open_tab() as tab:
        tab.goto(url)
        form = tab.locator("#exercise-1 form").element_handle()
        yield lambda *asked: form.evaluate(TRY, asked)


RIGHT = {
    TWO_PAIR: [
        *("123552", " 123,552 ", "123 552", "123\u202f552", "123'552", "1,23,552", "123, 552"),
        *(
            "１２３，５５２",
            "123552.0",
            "1.23552e5",
            "1.23552 × 10^5",
            "123,552 hands.",
            "= 123552",
        ),
        *("C(13,2)*C(4,2)^2*44", "c(13, 2) × C(4,2)² × 11 · 4", "C（13，2）＊36＊44", "78x36X44"),
        *("13C2 x 4C2^2 x 44", "13C2 4C2 4C2 11C1 4C1", "(13C2)(4C2)(4C2)44", "13 nCr 2 * 1,584"),
        *("C_13^2 C_4^2 C_4^2 C_44^1", "C_{13}^{2}C_4^2C_4^2*44", "C^13_2*1584", "1584C_13^2"),
        *("C₁₃²C₄²C₄²×44", "¹³C₂ × ⁴C₂ × ₄C₂ × 44", "44C(13,2)C(4,2)**2", "44*13C2*6²"),
        *("binomial(13,2)*1584", "(13 choose 2)*1584", r"\binom{13}{2}\cdot\frac{3168}{2}"),
        *("13!/(2!11!)*1584", "P(13,2)÷2!×1584", "13P2/2*1584", "A_13^2*792", "123560 − 2^3"),
        *("[C(13,2)][40+4]{36}", "-2^2+123556", "2^3^2+123040", "sqrt(36)*6*78*44"),
        *("Answer: 123552", "C13^2 x C4^2 x 264", "13 choose 2 times 1584"),
        *("there are 123552 possible hands", "123552 combos", "123552,", "123552?", "12万3552"),
        *("答案：123552", "共123552种牌型", "12.3552万", "78乘36乘44", "math.comb(13,2)*1584"),
        *("C(13,2).C(4,2).C(4,2).44", "C(13,2)*6^2*44 = 78*1584 = 123,552"),
        *("123552 two pair hands", "123,552 five-card hands in all", "123552 (78×1584)"),
        *("78 (1584)", "C (13,2) (1584)", "123.552 thousand", "123552 (about 0.124 million)"),
        *("十二万三千五百五十二", "十二萬三千五百五十二種", "一二三五五二", "十二点三五五二万手"),
        *("13选2×4选2×4选2×44", "13選2 × 4選2的平方 × 44", "78×1584=123552（种）"),
        *("一共有123552手两对", "123552（约12万）", "从13个点数中选2个乘以1584"),
    ],
    FLUSH: [
        *("5108/2598960", "5,108 / 2,598,960", "5108/2.598.960", "(4*C(13,5)-40)/C(52,5)"),
        *("0.00197", ".001965", "0,00197", "0.197%", "0.1965 percent", "0,197 %", "百分之0.197"),
        *("1.97e-3", "1.965×10⁻³", "1 in 508.8", "1 in 509", "about 1 out of 508.80", "1/508.8"),
        *("5108 in 2598960", "p ≈ 0.00197", "P(flush) = 0.00196...", "0.196…%"),
        *("approx 0.197%", "roughly 1 in 509", "0.197 % chance", "1 chance in 509", "1.97‰"),
        *("千分之1.97", "509分之1", "5108 over 2598960", "5108\\2598960", "0·00197"),
        *("507.8 to 1 against", "508:1 against", "1 in 509 (0.197%)", "万分之十九点七"),
        *("1 in about 509", "the chance of a flush is 0.197%", "同花的概率约为0.197%"),
    ],
    POT_ODDS: [
        *("3 to 1 against", "3:1 against", "odds against 3:1", "3-1 against", "3/1 against me"),
        *("1 to 3 in favour", "1 to 3 in my favor", "1-3 on", "odds of 90 to 30 against"),
        *("The odds against are three to one.", "odds in favour of 1:3", "3:1 (against)"),
        *("3 to 1 odds against", "25% (3 to 1 against)", "3 to 1 against, or 25%", "25% equity"),
        *("胜负比为1:3", "輸贏比 3：1", "三比一不利", "有利 1比3", "一胜三负", "两成五", "二成半"),
        *("1/4 of the pot", "0.25 (1/4)", "25%的權益", "0.5(0.5)", "(1/2)(1/2)", "1-四分之三"),
        *("three-to-one against", "输3赢1", "1/4 for the banker", "1/4 on average"),
    ],
    ("3/4", "chance"): ["3-1 on", "odds on 3:1", "3 to 1 in favour", "1 to 3 against"],
    ("3/10", "chance"): ["三成", "3成", "百分之三十", "零点三"],
    SAME_RANK: [
        *("十一分之三", "3/11 = 0.3", "3/11 = 0.27", "3/11 = 0.2...", "0.27 ≈ 3/11"),
        *("3/11 = 0.2727272", "3/11 or 27%", "3/11，即27.3%", "8 to 3 against", "3/11, about 27%"),
    ],
    BLACKJACK: [
        *("32/663 (4.83%)", "32/663(4.8%)", "4.83% (32/663)", "32/663（約 4.83%）"),
        *("64/C(52,2) (or 4.83%)", "32/663 (4.83%), i.e. 1 in 20.7", "32/663 (≈ 0.048)"),
        *("百分之四点八三", "百分之四點八三", "六百六十三分之三十二"),
    ],
    FOUR_PLACES: ["4.4351", "4.43505 ranks", "18472/4165", "18472/4165 ≈ 4.44", "四点四三五一"],
    FOUR: [
        *("4 tokens", "four chips", "4 rivers", "4 units per round", "4 decks.", "4 marbles", "$4"),
        *("4 times too large", "4x", "4 (tokens)", "r = 4", "niu 4", "4 more hands", "4 (four)"),
        *("4个筹码", "4個籌碼", "四副", "4倍", "四位闲家", "4 代币", "四点", "牛四", "妞四", "肆"),
        *("4选3", "4選3", "4种不同的选法", "从4张A中取出3张", "2 (2)", "2(2)"),
    ],
    ("2598960", "count"): ["从52张中选5张", "從五十二張牌中任選五張", "二百五十九万八千九百六十"],
    ("25000", "count"): ["两万五", "2万5千", "2.5万"],
    ("20005", "count"): ["两万零五"],
    ("101050", "count"): ["十万一千零五十", "十萬零一千零五十"],
    ("120000300", "count"): ["一亿二千万零三百", "1億2000萬0300"],
    FIRST_ACE: [
        *("10.6", "10,6", "10 3/5", "10⅗", "1 + 48/5", "10.60 cards on average"),
        *("十又五分之三", "十点六张"),
    ],
    ("1/6", "chance"): [
        "one in six",
        "六分之一",
        "16 2/3%",
        "16⅔ %",
        "0.166666666",
        "P = 1/6 ≈ 0.17",
    ],
    ("-1/3", "number"): ["minus 1/3", "−1/3", "-0.333", "-33.3%", "负三分之一"],
    ("0", "count"): ["0", "C(4,2)-6"],
    (str(2**70 + 1), "count"): ["2^70+1"],
}


@pytest.mark.parametrize("exercise", RIGHT)
def test_a_right_answer_is_read_however_it_is_written(verdict, exercise):
    replies = {typed: verdict(typed, *exercise) for typed in RIGHT[exercise]}
    assert {typed: it["text"] for typed, it in replies.items() if it["outcome"] != "right"} == {}


WRONG = [
    (TWO_PAIR, "13*12*6*6*44", "comes to 247,104. Not yet: that is exactly 2 times the answer."),
    (TWO_PAIR, "123552/6", "the answer is exactly 6 times that."),
    (TWO_PAIR, "4.75%", "not for a chance"),
    (TWO_PAIR, "123552/C(52,5)", "not for a chance"),
    (TWO_PAIR, "123.552", "whole number"),
    (TWO_PAIR, "1.24e5", "the exact number"),
    (TWO_PAIR, "123553", "too high"),
    (TWO_PAIR, "0", "too low"),
    (FLUSH, "5108", "asks for a chance"),
    (FLUSH, "0.197", "percent sign missing"),
    (FLUSH, "0.00197%", "Should that percent sign"),
    (FLUSH, "508.8", "upside down"),
    (FLUSH, "99.8%", "does not happen"),
    (FLUSH, "0.0020", "at least 3 significant digits"),
    (FLUSH, "0.2%", "at least 3 significant digits"),
    (FLUSH, "0.00196", "last digit"),
    (FLUSH, "0.001970", "Close. If you rounded"),
    (FLUSH, "0.393%", "exactly 2 times"),
    (FLUSH, "5148/2598960", "too high"),
    (FLUSH, "0", "too low"),
    (FIRST_ACE, "-10.6", "sign"),
    (FIRST_ACE, "11", "significant digits"),
    (FOUR_PLACES, "4.44", "4 decimal places"),
    (FOUR_PLACES, "4.435 (4.44)", "4 decimal places"),
    (FOUR_PLACES, "4.4350", "last digit"),
    (SAME_RANK, "0.2729...", "Close"),
    (("1/3", "chance"), "0.334...", "last digit"),
    (POT_ODDS, "3 to 1 on", "too high"),
    (POT_ODDS, "1/3 (33%)", "too high"),
    (("1", "chance"), "1 to 3 against", "too low"),
    *((FOUR, typed, "not for a chance") for typed in ("4/44", "9%", "10 to 1 against")),
    *((FOUR, typed, "too high") for typed in ("4 million", "4 thousand chips", "4万", "四億種")),
    # A small number, or one that counts no hands, is twice too large only by accident.
    (FIRST_ACE, "21.2", "too high"),
    (("4", "count"), "8", "too high"),
    (("0", "count"), "40", "too high"),
    ((str(2**70 + 1), "count"), "2^70", "too low"),
]


def test_a_wrong_answer_gets_its_word_and_not_the_answer(verdict):
    for exercise, typed, word in WRONG:
        reply = verdict(typed, *exercise)
        assert reply["outcome"] == "wrong" and word in reply["text"], (typed, reply)
        assert reply["link"]
        assert not {"123,552", "1,277", "10.6"} & set(reply["text"].replace("/", " ").split())


UNREAD = {
    "far too large": [
        *("9^9^9", "1000000!", "(9!)!", "C(10^99,10^98)", "P(10^9,10^8)", "1e999999999"),
        *("2^-99999999", "10^500*10^500", "1^(10^400)"),
    ],
    "too long": ["1+" * 200 + "1"],
    "Type a number": ["", "  "],
    "could not be read": [
        *("alert(1)", "<b>1</b>", "5!!", "2**/3", "1)", "1/2 pi"),
        *("4" + " hands" * 45 + " z", "4" + "张" * 250 + "z"),
    ],
    "stops short": ["C(13,2", "3+", "(" * 299],
    "side by side": ["12 34", "1.2.3"],
    "comma": ["(13,2)*4", "C(1,326,2)", "1,2,3"],
    "whole divisor": ["13!/2!11!", "1/2(3)", "1/C(52,5)C(4,2)"],
    "which way": ["1:508", "508 to 1", "3比1", "赔率 3:1", "odds of 3 to 1", "3 against 1"],
    "do not agree": [
        *("78*1584 = 123553", "123552 = 78*1585", "123552 or 123553", "3/11 = 0.2"),
        *("3/11 = 0.28...", "32/663 (4.82%)", "3/11 (0.2)", "3/11 即 0.272", "1/4 (4:1 against)"),
    ],
    "recurring": ["0.1(6)", "0.16\u0305"],
    "by zero": ["1/0", "0^-1", "1 in 0"],
    "whole numbers": ["2.5!", "2^0.5", "C(4.5,2)"],
    "negative": ["(-1)!"],
    "larger number first": ["C(2,13)", "13C24C2"],
    "square root": ["sqrt(2)", "sqrt(-4)"],
}


@pytest.mark.parametrize("word", UNREAD)
def test_what_is_unclear_or_too_large_is_refused_with_its_cause(verdict, word):
    for typed in UNREAD[word]:
        reply = verdict(typed, *TWO_PAIR)
        assert reply["outcome"] == "unread" and word in reply["text"], (typed, reply)
        assert not reply["link"]


def test_no_word_that_changes_the_value_is_dropped(verdict):
    after = [
        *("dozen", "dozens", "hundred", "millions", "k", "m", "and a half", "halves", "thirds"),
        *("fifths", "squared", "against", "or more", "less", "tokens lost", "(million)", "cents"),
        *("个亿", "个半", "打", "成", "折", "次方", "个百分点", "倍多", "张以上", "的一半"),
    ]
    before = ["not", "half of", "more than", "twice", "twenty", "half or", "不是", "根号", "亏"]
    for typed in *(f"4 {word}" for word in after), *(f"{word} 4" for word in before):
        assert verdict(typed, *FOUR)["outcome"] != "right", typed
    assert verdict("3 to 1 against losing", *POT_ODDS)["outcome"] == "unread"


def test_a_slip_is_named_for_its_own_value_alone(verdict):
    slips = {"sentences": ["One.", "<i>Two.</i>"], "values": {"6/11": [0, 1], "1/7": [0]}}
    exercise = *SAME_RANK, "", json.dumps(slips)
    for typed in "6/11", "54.5%", "36/66 = 0.55":
        assert verdict(typed, *exercise)["text"].endswith("number: One. <i>Two.</i>")
    assert verdict("1/7", *exercise)["text"].endswith("number: One.")
    for typed in "0.5", "0.546", "3/11":
        assert "One." not in verdict(typed, *exercise)["text"]


def test_a_wrong_answer_gets_its_causes_and_a_link_that_fills_in_the_audit(tab, site, edition):
    root = site / folder(edition)
    tab.goto((root / "notebooks/given-my-cards.html").as_uri())
    form = tab.locator("#exercise-1 form")
    set_language("en" if edition == "en" else "zh-Hans")
    try:
        asked = ask("exactly 2 spades", 3, dead="As Ks")
        count, causes = min(slips_of(asked).items())
    finally:
        set_language("en")
    written = to_traditional if edition == "zh-Hant" else str
    form.get_by_role("textbox").fill(str(count))
    form.get_by_role("button").click()
    page, query = form.get_by_role("link").evaluate("link => link.href").split("?")
    assert form.locator("p").all_inner_texts()[1:] == [*map(written, causes)]
    assert page == (root / "book/find-my-mistake.html").as_uri()
    fields = {
        "target": "question",
        "q": written(asked.reading),
        "cards": "3",
        "dead": "As Ks",
        "steps": "",
    }
    assert dict(parse_qsl(query, True)) == {f"audit.{name}": it for name, it in fields.items()}


def test_a_comma_before_three_digits_is_unclear_where_the_answer_has_decimals(verdict):
    assert "thousands or decimals" in verdict("10,600", *FIRST_ACE)["text"]


@pytest.mark.parametrize(
    "page",
    [
        page if page == "notebooks/five-card" else pytest.param(page, marks=pytest.mark.sweep)
        for page in chapters()
    ],
)
def test_every_box_takes_the_answer_that_its_page_shows(verdict, site, page):
    cells = nbformat.read(ROOT / f"{page}.ipynb", as_version=4).cells
    html = BeautifulSoup((site / f"{page}.html").read_text("utf-8"), "html.parser")
    forms = html.select(".exercise > form.answer-box")
    assert len(forms) == sum("number" in cell.metadata.get("tags", []) for cell in cells) > 0
    for form in forms:
        shown = form.find_next("details", class_="answer").select("[data-value]")[-1]
        value = Fraction(shown["data-value"])
        exercise = [form.get(f"data-{name}", "") for name in ("answer", "kind", "places", "slips")]
        rounded = f"{value.numerator:,}" if value.denominator == 1 else f"{float(value):.4%}"
        for typed in str(value), rounded:
            assert verdict(typed, *exercise)["outcome"] == "right", typed
        assert verdict(str(value + 1), *exercise)["outcome"] == "wrong"


def test_a_changed_exercise_has_another_key_unless_it_gives_its_old_one():
    answer = '<details class="answer"><details class="check" data-value="{}">'.format
    forms = box("Aces?", answer(4)), box("Kings?", answer(4)), box("Aces?", answer(8))
    assert len({BeautifulSoup(form, "html.parser").form["data-key"] for form in forms}) == 3
    assert 'data-key="0123"' in box("Aces, in other words?", answer(4), tick="0123")


def test_by_keyboard_on_a_phone_and_the_tick_stays(open_tab, url):
    with open_tab(viewport={"width": 360, "height": 740}, color_scheme="dark") as tab:
        tab.goto(url)
        form = tab.locator("#exercise-1 form")
        field, reply = tab.get_by_label("Your answer to exercise 1"), form.get_by_role("status")
        expect(field).to_be_visible()

        field.fill("<b>" + "w" * 99)
        field.press("Enter")
        expect(reply).to_contain_text("“<b>www")
        expect(field).to_have_attribute("aria-invalid", "true")
        assert form.locator("b").count() == 0
        assert tab.evaluate("document.documentElement.scrollWidth") <= 360

        field.fill(f"2*{ANSWER}")
        field.press("Tab")
        tab.keyboard.press("Space")
        expect(reply).to_contain_text("Find my mistake")
        expect(form).not_to_contain_text("Solved")

        field.fill(str(ANSWER))
        field.press("Enter")
        expect(reply).to_have_text("Right.")
        assert Axe().run(tab, "#exercise-1", {"preload": False}).response["violations"] == []
        tab.reload()
        expect(form).to_contain_text("✓ Solved")
        expect(field).to_have_value(str(ANSWER))
        expect(tab.locator(".answer-box", has_text="Solved")).to_have_count(1)
        tab.emulate_media(media="print")
        expect(form).to_be_hidden()
        assert not [request for request in tab.requests if "pyodide" in request]
        assert tab.errors + tab.outside == []


def test_a_box_works_in_a_page_opened_as_a_file_that_can_store_nothing(tab, site):
    tab.add_init_script("""Storage.prototype.setItem = (key) => {
        if (key.includes("solved")) throw new Error("full");
    }""")
    tab.goto((site / "notebooks/five-card.html").as_uri())
    tab.locator("#exercise-1 input").fill(str(ANSWER))
    tab.locator("#exercise-1").get_by_role("button", name="Check").click()
    expect(tab.locator("#exercise-1 form")).to_contain_text("✓ Solved")
    assert "full" not in tab.errors


def test_there_is_no_box_without_javascript_or_on_a_sheet(open_tab, url, site):
    with open_tab(java_script_enabled=False) as tab:
        tab.goto(url)
        expect(tab.locator("#exercise-1")).to_be_visible()
        expect(tab.locator("#exercise-1 form")).to_be_hidden()
    assert "<form" not in (site / "notebooks/five-card-sheet.html").read_text("utf-8")
