import warnings
from fractions import Fraction

import pytest

from pokercalc import FIVE_CARD, HOLDEM, SUOHA, category, contains, count_event, where


def test_a_plain_function_sees_every_hand():
    # 13³ × C(13, 2) × 4: one suit twice, and the others once.
    assert count_event(FIVE_CARD, lambda hand: len({card.suit for card in hand}) == 4) == 685_464


def test_a_plain_function_with_known_and_dead_cards():
    def second_ace(hand):
        return sum(card.rank == "A" for card in hand) >= 2

    hands = count_event(FIVE_CARD, lambda hand: True, known="As")
    assert Fraction(count_event(FIVE_CARD, second_ace, known="As"), hands) == Fraction(922, 4165)
    assert count_event(FIVE_CARD, second_ace, known="As Ks Kh Kd", dead="Ah Ac") == 1


def test_a_function_that_is_never_true_gets_a_warning():
    with pytest.warns(UserWarning, match="true of no hand"):
        assert count_event(SUOHA, lambda hand: "As" in hand) == 0


def test_profiles_and_plain_functions_agree():
    by_profile = where(lambda hand: "A" in hand.ranks) & ~where(lambda hand: hand.longest_suit < 3)

    def plain(hand):
        suits = [card.suit for card in hand]
        return any(card.rank == "A" for card in hand) and max(map(suits.count, suits)) >= 3

    assert count_event(SUOHA, by_profile) == count_event(SUOHA, plain) > 0


def test_containing_a_flush_is_not_being_one():
    better = category("straight_flush") | category("royal_flush")
    assert count_event(FIVE_CARD, contains("flush") & ~category("flush")) == 40
    assert count_event(FIVE_CARD, better) == 40


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (
            lambda: count_event(SUOHA, lambda hand: hand[9]),
            r"IndexError .* on \(8s, 8h, 8c, 8d, 9s\)",
        ),
        (lambda: count_event(SUOHA, where(lambda hand: hand.colour)), "AttributeError"),
        (lambda: count_event(SUOHA, lambda hand: (c for c in hand)), r"add any\(\) or all\(\)"),
        (lambda: count_event(HOLDEM, lambda hand: True), "133,784,560 hands are too many"),
        (lambda: count_event(SUOHA, contains("flsh")), 'not "flsh"'),
        (lambda: contains("flush") and contains("straight"), "combine events with &"),
        (lambda: contains("flush") & len, "is not an event"),
        (lambda: category(), "name one or more category keys"),
    ],
)
def test_refusals(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()


TINY = FIVE_CARD.vary(ranks=6, suits=3)


def no_return(hand):
    hand.run == 5  # noqa: B015


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        (where(lambda h: "10" in h.ranks), 'no hand.* a ten is "T"'),
        (where(lambda h: h.shape == [3, 2]), "no hand.* its shape a tuple"),
        (where(lambda h: h.category == "pair"), 'no hand.* a key such as "one_pair"'),
        (where(lambda h: h.category == "flush" or "straight"), "every hand"),
        (where(lambda h: sum(h.values) <= 10), "every hand.* is given a profile"),
        (where(lambda h: [n == 2 for n in h.shape]), "not True or False"),
        (where(no_return), "gives None"),
        (where(lambda h: h.shape == [3, 2]) | category("flush"), "no hand"),
        (category("flush") & category("straight"), "a hand has one category"),
        (where(lambda h: h.run == 4) & where(lambda h: h.run == 5), "& means both"),
        (lambda h: "As" not in h, "every hand.* Cards, not of texts"),
        (lambda h: any(card.rank == "10" for card in h), 'no hand.* has rank "T"'),
        (lambda h: all(card.suit != "♠" for card in h), 'every hand.* suit "s"'),
    ],
)
def test_a_condition_that_tells_no_hands_apart_gets_a_warning(condition, words):
    with pytest.warns(UserWarning, match=words) as caught:
        count_event(TINY, condition)
    assert [warning.filename for warning in caught] == [__file__]


def test_an_event_that_is_rightly_empty_or_full_still_gives_its_number():
    with pytest.warns(UserWarning, match="If that is a surprise"):
        assert count_event(SUOHA, where(lambda hand: hand.shape == (5,))) == 0
        assert count_event(SUOHA, where(lambda hand: len(hand.ranks) > 1)) == 98_280  # C(28, 5)


@pytest.mark.parametrize(
    "condition",
    [
        lambda hand: True,
        contains("flush") & contains("full_house"),
        where(lambda h: len(h.shape) > 3) & where(lambda h: h.shape[3] == 1),
        lambda h: sum(values := [card.value for card in h]) > 40 and len(values),
    ],
)
def test_a_sound_condition_is_left_in_peace(condition):
    with warnings.catch_warnings(action="error"):
        assert 0 <= count_event(TINY, condition) <= TINY.total


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        (lambda hand: hand.shape == (3, 2), r"put it in where\(...\)"),
        (where(lambda hand: any(card.rank == "A" for card in hand)), "leave out where"),
    ],
)
def test_jupyter_shows_a_confusion_of_cards_and_profiles_without_a_traceback(condition, words):
    with pytest.raises(ValueError, match=words) as caught:
        count_event(TINY, condition)
    message, line = caught.value._render_traceback_()
    assert message == f"InputError: {caught.value}" and "lambda hand" in line
