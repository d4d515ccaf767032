"""A question is answered as it was meant, or is refused with its readings: never as another."""

import json
import re
import shlex
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import pytest

from pokercalc import InputError, ask
from pokercalc.cli import main

LINES = Path(__file__).with_name("wordings.txt").read_text("utf-8").splitlines()
WORDINGS = [line.split(" ⇒ ") for line in LINES if line and not line.startswith("#")]
# Each value is by a separate plain count, or a closed form.
REFERENCE = json.loads(Path(__file__).with_name("reference_wordings.json").read_text("utf-8"))
# Questions as textbooks set them, model-written without sight of the grammar, each with the value
# that a separate count gave.
HOMEWORK = Path(__file__).with_name("homework.jsonl").read_text("utf-8").splitlines()
HOMEWORK = [*map(json.loads, HOMEWORK)]


def chance_of(meaning):
    question, _, given = meaning.partition(" ∣ ")
    return ask(question, given=given).chance


@pytest.mark.parametrize(("typed", "meanings"), WORDINGS)
def test_a_wording_is_right_or_refused(typed, meanings):
    meant = {chance_of(meaning) for meaning in meanings.split(" ‖ ")}
    with suppress(ValueError):
        assert {ask(typed).chance} == meant


@pytest.mark.parametrize("case", REFERENCE, ids=lambda case: case["question"])
@pytest.mark.parametrize("language", ["en", "zh-Hans", "zh-Hant"])
def test_a_reference_question_is_right_and_so_is_its_reading(case, language, capsys):
    def asked(question):
        options = [*shlex.split(case["options"]), "--format", "json", "--lang", language]
        if main(["ask", question, *options]):
            return None, None
        result = json.loads(capsys.readouterr().out)
        return result["reading"], Fraction(
            result.get("mean") or Fraction(result["count"], result["total"])
        )

    reading, value = asked(case["question"])
    if reading or not case.get("may_refuse"):
        assert value == Fraction(case.get("chance") or case["mean"]) == asked(reading)[1]


@pytest.mark.parametrize(
    ("typed", "meant", "chance"),
    [
        # The chances are hypergeometric: 2257/54145 is 108,336 hands with two aces or more.
        ("two aces", "at least two aces", "2257/54145"),
        ("2 hearts", "exactly 2 hearts", "9139/33320"),
        ("no 7s", "no sevens", "35673/54145"),
        ("7s >= 1", "at least 1 seven", "18472/54145"),
        ("7 >= 1", "at least 1 seven", "18472/54145"),
        ("no Ks", "no K♠", "47/52"),
        ("exactly one 10s", "exactly one 10♠", "5/52"),
        ("Ks == 1", "exactly 1 K♠", "5/52"),
        ("aces >= 2 | aces >= 1", "at least 2 aces, given at least 1 ace", "2257/18472"),
        ("aces = 1-3", "1 to 3 aces", "18471/54145"),
        ("aces == 2 + kings == 2", "exactly 2 aces and exactly 2 kings", "33/54145"),
        ("非花牌 == 5", "exactly 5 cards other than face cards", "2109/8330"),
        ("not faces == 5", "not (exactly 5 face cards)", "108257/108290"),
        ("no ace of spades or king of spades", "no cards that are A♠ or K♠", "1081/1326"),
        ("suit == hearts", "only hearts", "33/66640"),
        ("red-aces == 2", "exactly 2 red aces", "5/663"),
        ("at least one pair", "contains one pair", "2053/4165"),
    ],
)
def test_a_refusal_offers_what_was_meant_and_that_is_answered(typed, meant, chance):
    with pytest.raises(InputError, match=re.escape(f'"{meant}"')) as error:
        ask(typed)
    assert meant in error.value.readings and len(error.value.readings) > 1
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


@pytest.mark.parametrize("seed", range(20))
def test_homework_is_right_and_so_is_its_reading(seed):
    for case in HOMEWORK[seed::20]:
        question, deal = case["question"], case["options"]
        try:
            result = ask(question, **deal)
        except InputError:
            assert case.get("may_refuse"), question
            continue
        value = "mean" if "mean" in case else "chance"
        again = ask(result.reading, **deal)
        assert getattr(result, value) == Fraction(case[value]) == getattr(again, value), question


@pytest.mark.parametrize(
    ("typed", "deal", "meant"),
    [
        ("the first ace is the last card", {}, "the first ace is card 5"),
        ("the last ace is the fifth card", {}, None),
        ("a king and a king", {"cards": 2}, None),
        ("红、红、黑", {"cards": 3}, None),
        ("more 7s than 8s", {}, None),
        ("two 7s or more", {}, "sevens >= 2"),
        ("does not contain an ace and a king", {}, None),
        ("a non-red king", {"cards": 1}, "K♠ or K♣"),
        ("three of the hearts", {"cards": 3}, "hearts == 3"),
        ("two kings or higher", {"cards": 2}, None),
        ("第一张A是黑桃A", {"cards": 3}, None),
        ("the second is higher than the first given the first is an ace", {"cards": 2}, None),
        ("the second is also a king", {"cards": 2}, None),
        ("a king, a queen, then a jack", {"cards": 3}, "a king then a queen then a jack"),
        ("a king and a queen, then a jack", {"cards": 3}, None),
        ("恰有两张J、Q、K", {}, "faces == 2"),
        ("two kings, all red", {}, None),
        ("a pair and three kings", {}, "kings == 3 and ranks == 2"),
        ("ace-high straight", {}, None),
        ("a straight (ace high or low)", {}, "straight"),
        ("the hand contains two pairs", {}, None),
        ("different colours", {"cards": 3}, "red > 0 and black > 0"),
        ("先出现A再出现K", {"cards": 3}, None),
        ("a straight and all the same suit", {}, "contains a straight flush"),
        ("有对子", {}, "most_of_a_rank >= 2"),
        ("一对和三条", {}, "full house"),
        ("有大王但没有小王", {"jokers": 2}, "Kh and not Qh"),
        ("抽到大王", {"jokers": 2, "dead": "小王"}, None),
        ("both a straight and a flush", {}, "contains a straight flush"),
        ("a pair of hearts", {"cards": 2}, "hearts == 2"),
        ("all the aces", {"dead": "As"}, "aces == 3"),
        ("all the aces", {"cards": 6, "replace": True}, None),
        ("North has a singleton king", {"hands": [13] * 4}, None),
    ],
)
def test_a_wording_that_invites_a_misreading_is_right_or_refused(typed, deal, meant):
    if meant:
        assert ask(typed, **deal).chance == ask(meant, **deal).chance
    else:
        with pytest.raises(InputError):
            ask(typed, **deal)
