"""Chinese writes C for a combination, each region in its own way, and 万 or 亿 beside a number."""

import json
from fractions import Fraction

import pytest

from book.extension.typesetting import typeset
from book.translation.prose import in_chinese_style
from book.translation.traditional import to_traditional
from pokercalc import FIVE_CARD, ask, check, choose, hints, r, s, set_language
from pokercalc.display import equation, likelihood, markup, one_in, picture, result
from pokercalc.wording.regional import in_c_notation, in_myriads


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language("en")


BINOMIALS = [
    (r"\binom{13}{2}", "C_{13}^{2}"),
    (r"\tbinom{1{,}326}{2} \dbinom c5", "C_{1{,}326}^{2} C_{c}^{5}"),
    (r"\binom{W_{5}}{2}", "C_{W_{5}}^{2}"),
    (r"\binom{r \left(s - 1\right)}{1}", r"C_{r \left(s - 1\right)}^{1}"),
    (r"\binom{r}{3}^3", r"{\bigl(C_{r}^{3}\bigr)}^3"),
    (r"{\binom{s}{2}}^{2}", r"{{\bigl(C_{s}^{2}\bigr)}}^{2}"),
    (r"\underbrace{\binom{4}{2}}_{x}", r"\underbrace{C_{4}^{2}}_{x}"),
    (r"\binom{\binom{4}{2}}{3}", "C_{C_{4}^{2}}^{3}"),
    (r"\biggl[\binom{r}{2} - 1\biggr]", r"\bigl[C_{r}^{2} - 1\bigr]"),
]


@pytest.mark.parametrize(("english", "mainland"), BINOMIALS)
def test_a_binomial_is_an_upright_c(english, mainland):
    assert in_c_notation(english, "zh-Hans") == mainland.replace("C", r"\textrm{C}")
    assert in_c_notation(english, "en") == english


@pytest.mark.parametrize("english", [english for english, _ in BINOMIALS])
def test_the_conversion_gives_the_mathml_of_taiwans_form(english):
    mainland, taiwan = (
        typeset(in_c_notation(english, language), False)["mathml"]
        for language in ("zh-Hans", "zh-Hant")
    )
    assert to_traditional(mainland) == taiwan != mainland


def test_the_conversion_swaps_a_notebooks_scripts():
    assert to_traditional(r'"$\\textrm{C}_{W_{5}}^{2}$"') == r'"$\\textrm{C}^{W_{5}}_{2}$"'


@pytest.mark.parametrize("barred", [r"\bar{A}", r"\bar A", r"\overline{A}"])
def test_taiwans_complement_has_a_prime(barred):
    assert to_traditional(rf"$P({barred}) \bar{{x}}$") == r"$P(A^{\prime}) \bar{x}$"
    assert to_traditional(json.dumps(barred)) == json.dumps(r"A^{\prime}")
    assert to_traditional(typeset(barred, False)["mathml"]) == typeset("A'", False)["mathml"]


def test_a_notation_that_is_spelled_out_stays():
    tex = r"\mathrm{C}_n^k \mathrm{C}^{n}_{k} C_{n}^{k} \begin{pmatrix} n \\ k \end{pmatrix}"
    text = f"${tex}$ `\\binom{{4}}{{2}}` {typeset(tex, False)['mathml']}"
    assert to_traditional(in_chinese_style(text, set())) == text


@pytest.mark.parametrize(
    ("language", "written"),
    [("zh-Hans", r"\textrm{C}_{4}^{2}"), ("zh-Hant", r"\textrm{C}^{4}_{2}")],
)
def test_the_package_prints_each_regions_form(language, written):
    set_language(language)
    pair, asked = choose(4, 2), ask("exactly 2 aces")
    shown = pair, choose(s, 2).worked(), asked, markup(r"$\binom42$"), equation(r"\binom{4}{2}", 6)
    for latex in pair.latex(), asked.latex(), *(it._repr_markdown_() for it in shown):
        assert written in latex and "binom" not in latex


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (123_552, "约 12.4 万"),
        (200_000, "20 万"),
        (2_598_960, "约 260 万"),
        (58_627_800, "约 5863 万"),
        (99_999_999, "约 1 亿"),
        (133_784_560, "约 1.34 亿"),
        (442_085_310_304, "约 4421 亿"),
        (3_986_646_103_440, "约 3.99 万亿"),
    ],
)
def test_a_large_number_in_myriads(number, words):
    assert in_myriads(number, "zh-Hans") == words
    assert in_myriads(number, "zh-Hant") == to_traditional(words)


@pytest.mark.parametrize(
    "glossed",
    [
        "共 2,598,960 手〔约 260 万〕。这 2,598,960 手",
        "2,598,960 手牌中有 **123,552** 手〔约 12.4 万〕",
        "- **123,552 手**〔约 12.4 万〕，54,912 手三条",
        "有 311,875,200 种符合，书上是 123,552〔约 12.4 万〕。",
        "一对（1,098,240）有 1,098,240 手〔约 110 万〕",
        "# 123,552\n\n| 123,552 |\n| - |\n\n$123,552$ `123,552` [它](a#123,552)\n\n    123,552",
        "玩 200,000 局。用 1,528,800 除以 2,598,960，共 2,598,960 手〔约 260 万〕。",
        "2,598,960 手，约 260 万。这 2,598,960 手",
        "123,552/2,598,960，247,104 ÷ 2，649,740 分之一，123,456.7",
    ],
)
def test_prose_has_myriads_at_a_numbers_first_mention(glossed):
    plain = "".join(part.split("〕")[-1] for part in glossed.split("〔"))
    marked = glossed.replace("〔", '<span class="myriads">（').replace("〕", "）</span>")
    assert in_chinese_style(plain, set()) == marked


def test_a_check_has_myriads_for_its_count_and_not_for_the_total():
    set_language("zh-Hant")
    two_pair = choose(r, 2) * choose(s, 2) ** 2 * (r - 2) * s
    assert (
        "全部 2,598,960 種取法中，符合條件的有 **123,552** 種"
        '<span class="myriads">（約 12.4 萬）</span>，機率約為 **4.7539%**。'
    ) in check(two_pair, FIVE_CARD, "two_pair")._repr_markdown_()


@pytest.mark.parametrize(
    ("language", "question", "line"),
    [
        ("zh-Hans", "红桃", "全部 52 种取法中，符合条件的有 13 种，概率为：25%"),
        ("zh-Hant", "红桃", "全部 52 種取法中，符合條件的有 13 種，機率為：25%"),
        ("zh-Hans", "花牌", "全部 52 种取法中，符合条件的有 12 种，概率约为：23.0769%"),
    ],
)
def test_only_a_rounded_chance_is_hedged(language, question, line):
    set_language(language)
    assert line in str(ask(question, cards=1))


def test_a_check_does_not_hedge_an_exact_chance():
    set_language("zh-Hans")
    paired = check(4 * (s - 1), FIVE_CARD, "one_pair", known="As Kh Qd 9c")
    assert "概率为 **25%**。" in paired._repr_markdown_()


@pytest.mark.parametrize(
    ("language", "reading"),
    [
        ("zh-Hans", "恰好 2 张 A 且恰好 3 张红桃"),
        ("zh-Hans", "恰好 3 张红桃或没有 A"),
        ("zh-Hant", "恰好 3 張紅心且恰好 2 張 A"),
        ("zh-Hant", "妞七"),
        ("zh-Hant", "妞妞"),
        ("zh-Hant", "沒妞"),
        ("zh-Hant", "五花妞"),
    ],
)
def test_a_chinese_reading_is_read_as_itself(language, reading):
    set_language(language)
    assert ask(reading).reading == reading


@pytest.mark.parametrize(
    ("label", "chance", "line"),
    [
        ("先手", Fraction(13, 25), "先手：13/25 = 52%"),
        ("39/51 × 26/50", Fraction(169, 425), "39/51 × 26/50 = 169/425 ≈ 39.7647%"),
        ("四条，624 ÷ 2,598,960", Fraction(1, 4165), "四条，624 ÷ 2,598,960 = 1/4165 ≈ 0.0240%"),
        ("同花", Fraction(5108, 2598960), "同花：1277/649740 ≈ 0.1965%，约 1/509"),
    ],
)
def test_a_chinese_result_has_its_fraction_first(label, chance, line):
    set_language("zh-Hans")
    assert str(result(label, chance, chance=True)) == line


def test_chinese_has_one_in_n_for_a_rare_chance_and_as_a_whole_number():
    set_language("zh-Hans")
    assert likelihood(Fraction(3, 13)) == "**23.0769%**"
    assert likelihood(Fraction(1, 4165)) == "**0.0240%**，约 1/4,165"
    assert one_in(Fraction(5108, 2598960)) == "509"
    assert "1/221 ≈ 0.4525%\n" in str(ask("an ace then an ace", cards=2))


def test_a_number_may_be_pasted_with_its_myriads():
    assert "is right" in str(hints("123,552 手（约 12.4 万）", FIVE_CARD, "two_pair"))


def test_a_drawn_joker_has_one_character():
    set_language("zh-Hans")
    simplified = picture("王").html
    set_language("zh-Hant")
    assert ">鬼<br>" in picture("鬼牌").html and picture("王牌").html == to_traditional(simplified)
