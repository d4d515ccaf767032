"""Guesses from a number alone. The true counts are those of OEIS A002761 and A002879."""

import json
import random
from fractions import Fraction
from pathlib import Path

import pytest
import sympy

from pokercalc import (
    DOUNIU,
    DOUNIU_PLAIN,
    FIVE_CARD,
    HOLDEM,
    THREE_CARD,
    ask,
    category,
    choose,
    contains,
    count,
    hints,
    r,
    s,
    where,
)


@pytest.mark.parametrize(
    ("number", "game", "target", "words"),
    [
        (
            247_104,
            FIVE_CARD,
            "two_pair",
            "the ranks of the pairs in turn",
        ),
        (41_184, FIVE_CARD, "two_pair", "left out the choice of which plays which"),
        (1_370_928, ask("all four suits"), None, "4 cards that fit, and then any others"),
        (
            999_600,
            FIVE_CARD,
            ask("at least one ace"),
            "4 × C(51, 4). Perhaps you chose a card",
        ),
        (999_600, FIVE_CARD, where(lambda hand: "A" in hand.ranks), "and then any others"),
        (5_564_988, HOLDEM, "flush", "built several times, and better ones get in"),
        (5_564_988, ask("flush", 7), None, "built several times, and better ones get in"),
        (1_317_888, FIVE_CARD, "high_card", "flush (5,108) and straight (10,200)"),
        (216, FIVE_CARD.vary(jokers=1), "straight_flush", "two such hands may then be the same"),
        ("1/270,725", ask("four aces"), None, "not the whole hand"),
        ("13/270725", FIVE_CARD, "four_of_a_kind", "fixed which card comes in which place"),
        ("C(13,2)*C(4,2)*44", FIVE_CARD, "two_pair", "the suits of the pairs only once"),
        (624, FIVE_CARD, "full_house", "left out the choice of the suits of the pair"),
        (183_040, FIVE_CARD, "one_pair", "left out the choice of the suits of the pair"),
        ("13*C(48,9)", ask("contains four of a kind", 13), None, "and then any others"),
        ("5 × 13/52", ask("at least one heart"), None, "added the chance for each card"),
        ("13/52 + 4/52", ask("a heart or a king", 1), None, "counted a card twice"),
        ("1 - 2*C(48,5)/C(52,5)", ask("an ace and a king"), None, "did not add back"),
        ("3744/2598960*100", FIVE_CARD, "full_house", "a percentage"),
        (1_098_240 * 6, FIVE_CARD, "one_pair", "the ranks of the odd cards in turn"),
        (1_872, FIVE_CARD, "full_house", "which plays which"),
        (624 * 120, FIVE_CARD, "four_of_a_kind", "in all 120 orders"),
        (156, FIVE_CARD, "four_of_a_kind", "the suit of the odd card"),
        (17_160, FIVE_CARD, "one_pair", "the suits of the odd cards"),
        (676, FIVE_CARD, "four_of_a_kind", "the rank of the odd card from them all"),
        (5_148, FIVE_CARD, "flush", "let some better hands in"),
        (5_112, FIVE_CARD, "flush", "exactly royal flush (4)."),
        (5_068, FIVE_CARD, "flush", "better hands out twice"),
        (5_108, FIVE_CARD, contains("flush"), "left those out"),
        (58_656, FIVE_CARD, "three_of_a_kind", "exactly full house (3,744)"),
        (2_598_960 - 624, FIVE_CARD, "four_of_a_kind", "complement"),
        (10_200, FIVE_CARD, "flush", "the count of straight"),
        (5_148 * 120, FIVE_CARD, "flush", "can make. Perhaps you chose the ranks in turn"),
        (9_216, FIVE_CARD, "straight", "can make. Perhaps you missed a run"),
        (61_152, FIVE_CARD, "three_of_a_kind", "13 × C(4, 3) × C(49, 2)"),
        (1_528_800, FIVE_CARD, "one_pair", "13 × C(4, 2) × C(50, 3)"),
        (13 * 6 * 17_296, FIVE_CARD, "one_pair", "any of the other ranks"),
        (5_108, HOLDEM, "flush", "right for five-card"),
        ("0.1965%", HOLDEM, "flush", "right for five-card"),
        (4_047_644, FIVE_CARD, "flush", "right for holdem"),
        ("5.6471%", THREE_CARD, "one_pair", "fixed which card comes in which place"),
        (0.095, FIVE_CARD, "two_pair", "built each hand twice"),
        (247_104 / 2_598_960, FIVE_CARD, "two_pair", "built each hand twice"),
        (Fraction(5_148, 2_598_960), FIVE_CARD, "flush", "better hands"),
        (s * sympy.binomial(r, 5), FIVE_CARD, "flush", "better hands"),
        (4_089_228, HOLDEM, "flush", "straight flush (37,260)"),
        (9_216, DOUNIU, "straight", "straight flush (36)"),
    ],
)
def test_the_first_guess(number, game, target, words):
    found = hints(number, game, target)
    assert words in found.guesses[0] and "Perhaps" in found.guesses[0]
    assert "guess" in found.verdict and found.guesses[0] in str(found)


@pytest.mark.parametrize(
    "number", [624, 624.0, "624", choose(r, 1) * choose(s, 4) * choose(r * s - s, 1)]
)
def test_a_right_number(number):
    assert str(hints(number, FIVE_CARD, "four_of_a_kind")) == "624 is right."


@pytest.mark.parametrize("number", [0, 999_601, "999,601"])
def test_nothing_fits(number):
    found = hints(number, FIVE_CARD, where(lambda hand: "A" in hand.ranks))
    assert (found.correct, found.guesses) == (886_656, ())
    assert "No simple guess fits" in found._repr_markdown_()


def test_each_slip_that_gives_the_number_is_named():
    one, other = hints("1/270725", ask("four aces")).guesses
    assert "not the whole hand" in one and "which place" in other


def test_a_factor_of_six_is_not_blamed_on_orders_that_the_hand_does_not_have():
    assert not [guess for guess in hints(624, FIVE_CARD, "full_house").guesses if "order" in guess]
    assert hints(3_744 * 7, FIVE_CARD, "full_house").guesses == ()


def test_a_plain_function_is_recognised_only_if_it_is_the_same_hands():
    def has_a_king(hand):
        return any(card.rank == "K" for card in hand)

    def as_common(hand):
        return any(str(card) in ("As", "Kh", "Qc") for card in hand)

    game = FIVE_CARD.vary(ranks=6, suits=3)
    wrong = 3 * 2_380  # 3 × C(17, 4)
    assert "any others" in hints(wrong, game, has_a_king).guesses[0]
    assert hints(wrong, game, as_common).guesses == ()


def test_a_douniu_chance_that_takes_all_values_to_be_equally_likely():
    found = hints("63%", DOUNIU_PLAIN, ~category("no_niu"), known="A 2 3")
    assert (found.correct, found.total) == (690, 1_176) and "equally likely" in found.guesses[0]


WRONG_COUNTS = Path(__file__).with_name("wrong_counts.jsonl").read_text("utf-8").splitlines()


@pytest.mark.parametrize("line", WRONG_COUNTS, ids=range(len(WRONG_COUNTS)))
def test_a_slip_put_into_a_right_derivation_gets_its_cause_or_none(line):
    """The slips and their causes are model-written, without sight of the code."""
    slip = json.loads(line)
    guesses = hints(slip["typed"], ask(slip["question"], **slip["options"])).guesses
    assert any(slip["guess"] in guess for guess in guesses) if slip["guess"] else not guesses


@pytest.mark.parametrize(
    "formula",
    [
        *("C(13,2)*C(4,2)^2*44", "c(13, 2) × C(4,2)² × 11 · 4", "C（13，2）＊36＊44", "78x36X44"),
        *("13C2 4C2 4C2 11C1 4C1", "(13C2)(4C2)**2(44)", "13 nCr 2 * 1,584", "44C(13,2)C(4,2)^2"),
        *("C_13^2 C_4^2 C_4^2 C_44^1", "C^{13}_{2}*1584", "C₁₃²C₄²C₄²×44", "¹³C₂ × ⁴C₂ × ₄C₂ × 44"),
        *("(13 choose 2)*1584", r"\binom{13}{2}\cdot\frac{3168}{2}", "13选2×4选2×4选2×44"),
        *("13!/(2!11!)*1584", "P(13,2)÷2!×1584", "A(13,2)*792", "C(15-2,2)*1584", "123 552"),
        "C(" * 40 + "78" + ";1)" * 40 + "*1584",
        *("78*1584 = 123,552", "123560 − 2^3", "123552种"),
    ],
)
def test_a_formula_is_read_as_a_student_writes_it(formula):
    assert str(hints(formula, FIVE_CARD, "two_pair")) == "123,552 is right."


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("13!/2!11!", "under the line"),
        ("13*12*6*6*44*60/52*51*50*49*48", "under the line"),
        ("78*1584 = 123553", "differ"),
        ("C(2,13)", "larger number first"),
        ("9^9^9", "up to 1,000"),
        ("(999!)^999", "far larger"),
        ("1+" * 600, "over 1,000 characters"),
        ("13*C(4,2)*44/5", "686.40"),
        ("__import__('os')", "or a formula"),
        ("(" * 400 + "1" + ")" * 400, "or a formula"),
    ],
    ids=lambda text: text[:20],
)
def test_a_formula_that_is_unclear_or_too_large_is_refused(formula, cause):
    with pytest.raises(ValueError, match=cause) as error:
        hints(formula, FIVE_CARD, "two_pair")
    assert error.value.field == "number"


def test_known_cards_and_an_empty_category():
    assert hints(2, FIVE_CARD, "royal_flush", known="As").correct == 1
    assert hints(7, FIVE_CARD, "five_of_a_kind").guesses == ()


@pytest.mark.parametrize(
    "number",
    [
        -1,
        5.6,
        "120%",
        "0,358",
        "1/0",
        "62 4",
        "1,2345",
        float("nan"),
        float("inf"),
        "many",
        None,
        True,
    ],
)
def test_a_number_that_is_no_count(number):
    with pytest.raises(ValueError, match="a whole number from 0 up"):
        hints(number, FIVE_CARD, "flush")


@pytest.mark.parametrize(
    "chance",
    [
        *(0.00024, "0.024%", " 0.0240 % ", "０.０２４％", "1/4165", "624 / 2,598,960", "2.4e-4"),
        *("2.4×10^-4", "1 - 0.99976", "1 in 4165"),
        *(1 / 4165, Fraction(1, 4165), sympy.Rational(1, 4165)),
        choose(r, 1) * choose(r * s - s, 1) / choose(r * s, 5),
    ],
)
def test_a_right_chance(chance):
    found = hints(chance, FIVE_CARD, "four_of_a_kind")
    assert found.number == found.correct and "is right" in found.verdict


@pytest.mark.parametrize(
    ("chance", "way"), [("0.0241%", "high"), ("1/4166", "low"), (0.358, "high")]
)
def test_a_chance_that_rounding_does_not_excuse(chance, way):
    found = hints(chance, FIVE_CARD, "four_of_a_kind")
    assert f"too {way}: the true count is 624 of 2,598,960, or 0.0240%" in found.verdict


@pytest.mark.parametrize("certain", [1.0, "1.0", "52/52", "100%"])
def test_a_chance_of_one_is_no_count(certain):
    assert "too high: the true count is 624 of" in str(hints(certain, FIVE_CARD, "four_of_a_kind"))


def test_a_bare_one_is_right_or_else_ambiguous():
    assert "is right" in str(hints(1, FIVE_CARD, "royal_flush", known="As"))
    assert "is right" in str(hints(1, FIVE_CARD, contains("one_pair"), known="As Ah"))
    with pytest.raises(ValueError, match="a count or a chance"):
        hints(1, FIVE_CARD, "flush")


def test_a_rough_chance_earns_no_guess():
    assert hints("0.1", FIVE_CARD, "two_pair").guesses == ()
    assert hints("0.0003", FIVE_CARD, "four_of_a_kind").guesses == ()


def test_a_count_that_forgets_the_known_cards():
    assert (
        "no known or dead cards" in hints(624, FIVE_CARD, "four_of_a_kind", known="As").guesses[0]
    )


def test_a_slip_in_the_target_is_named():
    with pytest.warns(UserWarning, match="no hand.*tuple"):
        hints(3_744, FIVE_CARD, where(lambda hand: hand.shape == [3, 2]))


@pytest.mark.sweep
def test_numbers_picked_at_random_seldom_get_a_guess():
    chance, table = random.Random(3), count(FIVE_CARD)
    guessed = 0
    for key in [*table][2:-2] * 8:
        number = round(table[key] * 4 ** chance.uniform(-1, 1))
        guessed += bool(hints(number, FIVE_CARD, key).guesses)
        guessed += bool(hints(f"{number / table.total:.2%}", FIVE_CARD, key).guesses)
    assert guessed <= 4  # of 96
