import base64
import re
from fractions import Fraction
from itertools import repeat
from xml.etree import ElementTree

import pytest

from pokercalc import DOUNIU, HOLDEM, InputError, Table, display, r, score
from pokercalc.display import (
    bars,
    deck_grid,
    facts,
    gallery,
    grid,
    ladder,
    lines,
    markup,
    overlap,
    picture,
    pictures,
    result,
    tree,
)
from pokercalc.duels import Duel
from pokercalc.showdowns import Player, Showdown

HOSTILE = '"><script>x</script>'


def test_a_scored_hand_greys_its_idle_cards_or_shows_its_split():
    shown = picture(score(HOLDEM, "As Ac 6c 6s 3s 3d Qd"))
    assert shown.text == "A♠ A♣ 6♣ 6♠ Q♦ (not playing: 3♠ 3♦)"
    assert shown.html.count("dashed") == 2
    assert f'aria-label="{shown.text}"' in shown.html
    assert picture(score(DOUNIU, "4s 9h 6d 2c Ks")).text == "4♠ 6♦ K♠ + 9♥ 2♣"


def test_users_text_stays_text():
    for shown in (
        picture("As", HOSTILE),
        pictures({HOSTILE: "As"}),
        gallery(["As"], HOSTILE),
        grid([HOSTILE], [[HOSTILE]]),
        facts({HOSTILE: HOSTILE}),
        bars(["a"], {"b": [1]}, caption=HOSTILE, alt=HOSTILE, axis="c"),
    ):
        page = shown.html or shown.markdown
        assert "<script" not in page and "&lt;script" in page


def test_cells_are_written_by_their_type():
    row = grid("abcde", [(-12345, Fraction(1, 3), r**2, True, "a|b")]).markdown.splitlines()[-1]
    assert row == r"| −12,345 | 1/3 | $r^{2}$ | yes | a\|b |"


def test_a_plot_s_text_is_the_data_that_it_drew():
    def draw():
        series = {"a": [Fraction(1, 2), 4], "b": [7, 9]}
        return lines([5, 6], series, caption="C", alt="A", x_axis="x", y_axis="y", log=True)

    assert draw().text == "C\nline: 5 0.5 6 4\nline: 5 7 6 9"
    assert draw().html == draw().html


def test_refusals():
    with pytest.raises(ValueError, match="at most 1,000 hands"):
        gallery(repeat("As"))
    with pytest.raises(ValueError, match="every row must have 2 cells"):
        grid(["a", "b"], [[1]])


def svg(shown):
    return ElementTree.fromstring(base64.b64decode(re.search('base64,(.*?)"', shown.html)[1]))


def words(shown):
    return [text.text for text in svg(shown).iterfind(".//{*}text")]


def test_a_plots_labels_stay_text_in_any_script(recwarn):
    label = r"$5 or $\x 同花"
    assert label in words(bars([label], {"b": [1]}, caption="", alt="", axis="c"))
    assert label in words(lines([1], {"b": [1]}, caption="", alt="", x_axis=label, y_axis=""))
    assert not recwarn.list


def test_a_bar_in_markup_or_in_a_formula_splits_no_cell():
    row = grid("ab", [(markup("$a|b$"), abs(r - 9))]).markdown.splitlines()[-1]
    assert len(re.findall(r"(?<!\\)\|", row)) == 3


def test_a_diagram_keeps_its_labels_as_text():
    told = {"caption": "", "alt": ""}
    for shown in (
        tree({HOSTILE: None}, **told),
        overlap(HOSTILE, "b", (1, 2, 3), **told),
        ladder(HOLDEM.ladder, {HOSTILE: "23"}, **told),
        deck_grid(HOLDEM, {HOSTILE: "As"}, **told),
    ):
        assert HOSTILE in words(shown)


@pytest.mark.parametrize(
    ("ranks", "drawn"), [("A23?4x", "A●2●3○4×5678910JQKA"), ("QKA", "A2345678910JQ●K●A●")]
)
def test_the_ladder_marks_the_ace_at_the_end_where_it_plays(ranks, drawn):
    assert "".join(words(ladder(HOLDEM.ladder, {"-": ranks}, caption="", alt=""))) == drawn + "-"


def test_a_result_carries_its_exact_value():
    shown = result("Gain", Fraction(-1234567, 7654321))
    assert shown.text == "Gain: −0.1613" and 'data-value="-1234567/7654321"' in shown.markdown
    with pytest.raises(ValueError, match="a whole number or a Fraction"):
        result("Gain", 0.5)


@pytest.mark.parametrize(
    ("label", "value", "line"),
    [
        ("Deals, 54 − 36 + 4", 22, "Deals, 54 − 36 + 4 = 22"),
        ("48 × 1/5 + 1", Fraction(53, 5), "48 × 1/5 + 1 = 10.6 (exactly 53/5)"),
        ("6 × (1/4)² × (3/4)²", Fraction(27, 128), "6 × (1/4)² × (3/4)² ≈ 0.2109 (exactly 27/128)"),
        ("The square root of 3 × 3", 3, "The square root of 3 × 3: 3"),
        ("Hands, 4-4-3-2", 12, "Hands, 4-4-3-2: 12"),
    ],
)
def test_arithmetic_is_joined_to_its_result_as_an_equation(label, value, line):
    assert str(result(label, value)) == line


WORDS = {"caption": "A caption.", "alt": "A picture"}


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Table({}), "at least one hand"),
        (lambda: Table({"a": 0}), "at least one hand"),
        (lambda: Table({"a": -1, "b": 2}), "whole numbers from 0 up"),
        (lambda: Table({"a": 0.5}), "whole numbers from 0 up"),
        (lambda: Duel(0, 0, 0, 0, 0, {}), "at least one deal"),
        (lambda: Showdown(0, (Player("AA"),)), "at least one deal"),
        (lambda: Showdown(1, ()), "needs players"),
        (lambda: display.tree({}, **WORDS), "at least one branch"),
        (lambda: display.bars([], {}, axis="", **WORDS), "at least one series"),
        (lambda: display.bars([], {"a": []}, axis="", **WORDS), "at least one value"),
        (lambda: display.bars("xy", {"a": [1]}, axis="", **WORDS), "needs 2 values, and has 1"),
        (lambda: display.bars("x", {"a": [0]}, axis="", log=True, **WORDS), "above 0"),
        (lambda: display.lines([], {}, x_axis="", y_axis="", **WORDS), "at least one series"),
        (lambda: display.plot(print, height=0, **WORDS), "height"),
        (lambda: display.overlap("a", "b", (), **WORDS), "3 sizes, not 0"),
        (lambda: display.ladder("", {"a": ""}, **WORDS), "two ranks"),
        (lambda: display.ladder("A23", {}, **WORDS), "one row"),
        (lambda: display.grid([], []), "one column"),
    ],
)
def test_what_has_nothing_to_show_is_refused_with_the_cause(attempt, cause):
    with pytest.raises(InputError, match=cause):
        attempt()


def test_zeros_and_empty_lists_are_shown_where_they_can_be():
    assert "bars: 0" in str(display.bars("x", {"a": [0]}, axis="", **WORDS))
    assert "(0, 0, 0)" in str(display.overlap("a", "b", (0, 0, 0), **WORDS))
    assert str(display.grid(["a"], [])) == "a"
    nothing = display.picture(""), display.pictures({}), display.gallery([]), display.facts({})
    assert {*map(str, nothing), str(display.equation())} == {""}
