"""A question is answered as it was meant, or is refused with its readings: never as another."""

import re
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import pytest

from pokercalc import ask

LINES = Path(__file__).with_name("wordings.txt").read_text("utf-8").splitlines()
WORDINGS = [line.split(" ⇒ ") for line in LINES if line and not line.startswith("#")]


def chance_of(meaning):
    question, _, given = meaning.partition(" ∣ ")
    return ask(question, given=given).chance


@pytest.mark.parametrize(("typed", "meanings"), WORDINGS)
def test_a_wording_is_right_or_refused(typed, meanings):
    meant = {chance_of(meaning) for meaning in meanings.split(" ‖ ")}
    with suppress(ValueError):
        assert {ask(typed).chance} == meant


@pytest.mark.parametrize(
    ("typed", "meant", "chance"),
    [
        # The chances are hypergeometric: 2257/54145 is 108,336 hands with two aces or more.
        ("aces >= two", "aces >= 2", "2257/54145"),
        ("kings = four", "kings = 4", "1/54145"),
        ("no 7s", "no sevens", "35673/54145"),
        ("7s >= 1", "sevens >= 1", "18472/54145"),
        ("at least two Qs", "at least two queens", "2257/54145"),
        ("no Ks", "no kings", "35673/54145"),
        ("no Ks", "no K♠", "47/52"),
        ("exactly one 10s", "exactly one 10♠", "5/52"),
        ("no ♥ or ♦", "no ♥ and no ♦", "253/9996"),
        ("Ks == 1", "K♠ == 1", "5/52"),
        ("As >= 1 and Kh == 1", "aces >= 1", "18472/54145"),
        ("aces >= 2 | aces >= 1", "aces >= 2 or aces >= 1", "18472/54145"),
        ("aces = 1-3", "1 <= aces <= 3", "18471/54145"),
        ("aces == 2 + kings == 2", "aces == 2 and kings == 2", "33/54145"),
        ("非花牌 == 5", "5 - 花牌 == 5", "2109/8330"),
        ("not faces == 5", "not (faces == 5)", "108257/108290"),
        (
            "no ace of spades or king of spades",
            "no A♠ and no K♠",
            "1081/1326",
        ),
        ("suit == hearts", "hearts == 5", "33/66640"),
        ("no 7", "no sevens", "35673/54145"),
        ("2 hearts", "exactly 2 hearts", "9139/33320"),
    ],
)
def test_a_refusal_offers_what_was_meant_and_that_is_answered(typed, meant, chance):
    with pytest.raises(ValueError, match=re.escape(f'"{meant}"')):
        ask(typed)
    assert ask(meant).chance == Fraction(chance)


@pytest.mark.parametrize(
    ("typed", "same"),
    [
        ("7s", "7♠ == 1"),
        ("黑桃A 且 方片10", "As and Td"),
        ("方片 >= 2 且 非紅心K", "diamonds >= 2 and Kh == 0"),
        ("no deuce of clubs", "2c == 0"),
        ("As and Ah", "A♠ + A♥ == 2"),
        ("As + Ah == 1", "A♠ + A♥ == 1"),
        ("Ah + As == 2", "A♠ and A♥"),
        ("As == 1", "A♠"),
        ("aces - As >= 1", "Ah or Ac or Ad"),
        ("aces-kings == 1", "aces == kings + 1"),
        ("red-black > 0", "red >= 3"),
        ("red - aces == 2", "red == aces + 2"),
        ("not aces >= 1", "aces == 0"),
        ("not ranks == 5", "ranks < 5"),
        ("(suits) == hearts", "suits - hearts == 0"),
        ("no hearts and Ks", "hearts == 0 and K♠"),
        ("no hearts or spades == 2", "hearts == 0 or spades == 2"),
        ("1 <= aces + kings <= 3", "aces + kings > 0 and aces + kings < 4"),
        ("aces == 2 + kings", "aces - kings == 2"),
        ("at least one four and no five", "fours > 0 and fives == 0"),
        ("Kh and aces == 1 or red == 5", "(Kh and aces == 1) or red == 5"),
    ],
)
def test_a_spelling_with_one_reading_is_still_answered(typed, same):
    assert ask(typed).count == ask(same).count > 0


def test_a_hyphenated_kind_is_spelled_out():
    with pytest.raises(ValueError, match=re.escape('write "A♥ + A♦" or "red - aces"')):
        ask("red-aces == 2")
    assert ask("A♥ + A♦ == 2").chance == Fraction(5, 663)
