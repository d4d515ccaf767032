"""Guesses from a number alone. The true counts are those of OEIS A002761 and A002879."""

import random
from fractions import Fraction

import pytest
import sympy

from pokercalc import (
    DOUNIU,
    FIVE_CARD,
    HOLDEM,
    THREE_CARD,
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
        (247_104, FIVE_CARD, "two_pair", "built each hand twice"),
        (41_184, FIVE_CARD, "two_pair", "divided by 3"),
        (1_098_240 * 6, FIVE_CARD, "one_pair", "orders of 3 things"),
        (1_872, FIVE_CARD, "full_house", "2 things at once"),
        (624 * 120, FIVE_CARD, "four_of_a_kind", "orders of 5 things"),
        (156, FIVE_CARD, "four_of_a_kind", "divided by 4"),
        (17_160, FIVE_CARD, "one_pair", "the suits of 3 cards"),
        (676, FIVE_CARD, "four_of_a_kind", "13/12 of the true count"),
        (5_148, FIVE_CARD, "flush", "contains the category"),
        (5_112, FIVE_CARD, "flush", "exactly royal flush (4)."),
        (5_068, FIVE_CARD, "flush", "took those hands out twice"),
        (5_108, FIVE_CARD, contains("flush"), "left those out"),
        (58_656, FIVE_CARD, "three_of_a_kind", "exactly full house (3,744)"),
        (1_317_888, FIVE_CARD, "high_card", "flush (5,108) and straight (10,200)"),
        (2_598_960 - 624, FIVE_CARD, "four_of_a_kind", "complement"),
        (10_200, FIVE_CARD, "flush", "the count of straight"),
        (5_148 * 120, FIVE_CARD, "flush", "5,148 hands that contain"),
        (9_216, FIVE_CARD, "straight", "It is 9/10 of the 10,240 hands that contain the category."),
        (61_152, FIVE_CARD, "three_of_a_kind", "+ 4 × four of a kind (624) + 1 × full house"),
        (13 * 6 * 19_600, FIVE_CARD, "one_pair", "3 × three of a kind (54,912) + 2 × two pair"),
        (1_528_800, FIVE_CARD, "one_pair", "6 × four of a kind (624) + 4 × full house (3,744) + 3"),
        (13 * 6 * 17_296, FIVE_CARD, "one_pair", "count + 1 × full house (3,744) + 2 × two pair"),
        (5_108, HOLDEM, "flush", "right for five-card"),
        ("0.1965%", HOLDEM, "flush", "right for five-card"),
        (4_047_644, FIVE_CARD, "flush", "right for holdem"),
        ("5.6471%", THREE_CARD, "one_pair", "divided by 3"),
        (0.095, FIVE_CARD, "two_pair", "built each hand twice"),
        (247_104 / 2_598_960, FIVE_CARD, "two_pair", "built each hand twice"),
        (Fraction(5_148, 2_598_960), FIVE_CARD, "flush", "contains the category"),
        (s * sympy.binomial(r, 5), FIVE_CARD, "flush", "contains the category"),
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


@pytest.mark.parametrize("number", [0, 999_600, "999,600"])
def test_nothing_fits(number):
    found = hints(number, FIVE_CARD, where(lambda hand: "A" in hand.ranks))
    assert (found.correct, found.guesses) == (886_656, ())
    assert "No simple guess fits" in found._repr_markdown_()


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
