"""Questions as people type them, what is refused, and the command."""

import json

import pytest

from pokercalc import InputError, ask
from pokercalc.cli import main


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("aces == 2 and hearts == 3", "Aces=2 AND Hearts=3"),
        ("aces == 2 and hearts == 3", "ace = 2 && ♥ = 3?"),
        ("aces == 2 and hearts == 3", "Exactly two aces and three hearts"),
        ("aces == 2 and hearts == 3", "\u200eａｃｅｓ＝＝２\nand（hearts＝3）"),
        ("aces >= 1", "at least one ace"),
        ("aces == 1 and kings == 2 and red == 3", "exactly 1 ace, 2 kings and three red cards"),
        ("As or Th", "the ace of spades or the 10 of hearts"),
        ("aces >= 1", "aces ≥ 1"),
        ("aces >= 1", "aces => 1"),
        ("aces >= 1", "aces ≠ 0"),
        ("aces >= 1", "!(aces <> 1 & aces < 2)"),
        ("aces <= 1", "no more than one ace"),
        ("sixes == 0 and faces <= 2", "no sixes and at most 2 face cards"),
        ("red >= 1 and red <= 3", "1 <= red cards <= 3"),
        ("most_of_a_suit == 5", "most of a suit = 5"),
        ("Th == 1 and As == 0", "10♥ and not ♠A"),
        ("Th == 1 or Kd == 1", "TH || kd"),
        ("2*aces - kings > -1", "2×aces − kings > −1"),
        ("aces > 0 and kings > 0", "(aces > 0) + (kings > 0) == 2"),
    ],
)
def test_a_question_as_people_type_it(clean, typed):
    assert 0 < ask(typed).count == ask(clean).count


@pytest.mark.parametrize(
    ("question", "options", "message"),
    [
        ("haerts == 2", {}, '"haerts" is not a word here: the nearest is "hearts"'),
        ("most_of_rank == 2", {}, 'the nearest is "most_of_a_rank"'),
        ("aces == 2 adn kings == 1", {}, 'the nearest is "and"'),
        ("__import__('os').getcwd()", {}, "has no place"),
        ("", {}, "is not a whole question"),
        ("aces ==", {}, "is not a whole question"),
        ("(aces == 2", {}, "is not a whole question"),
        ("aces == 2)", {}, "is not a whole question"),
        ("2 aces", {}, '"2 aces" could mean two things'),
        ("an ace and three hearts", {}, '"an ace" could mean two things'),
        ("aces == 1.5", {}, '"." has no place'),
        ("As Ks", {}, "is not a whole question"),
        ("4(aces) > 1", {}, "compares counts"),
        ("not " * 200 + "As", {}, "too deep"),
        ("-" * 900 + "As < 0", {}, "too deep"),
        ("1+" * 490 + "As > 0", {}, "too deep"),
        ("aces ** 9 > 1", {}, "is not a whole question"),
        ("aces", {}, "each part of a question compares"),
        ("aces == 1 or 2", {}, "each part of a question compares"),
        ("aces and kings >= 1", {}, "each part of a question compares"),
        ("twos == 1", {"ranks": 9}, "this deck has no twos"),
        ("2s", {"ranks": 9}, "not in this deck"),
        ("jokers == 1", {}, "this deck has no jokers"),
        (5, {}, "a question is a text"),
        ("aces + " * 200 + "1 > 0", {}, "too long"),
        ("(" * 400 + "As" + ")" * 400, {}, "too deep"),
        ("As", {"cards": 14}, "cards must be a whole number from 1 to 13"),
        ("As", {"cards": 11, "ranks": 5, "suits": 2}, "from 1 to 10"),
        ("As", {"cards": 1, "known": "2s 3s"}, "too many known cards"),
        ("As", {"known": "2s", "dead": "2s"}, "both known and dead"),
        ("As", {"given": "aces == 5"}, "no hand fits what is given"),
        ("ranks == 9 and most_of_a_suit == 5", {"cards": 13, "suits": 8, "decks": 8}, "too costly"),
    ],
)
def test_a_refusal_names_its_cause(question, options, message):
    with pytest.raises(ValueError, match=message):
        ask(question, **options)


@pytest.mark.parametrize(
    ("question", "given", "field"),
    [("no 7s", "", "question"), ("Kh", "no 7s", "given"), ("Kh", "aces == 5", "given")],
)
def test_a_refusal_names_its_field(question, given, field):
    with pytest.raises(InputError) as error:
        ask(question, given=given)
    assert error.value.field == field


def test_a_spade_that_might_be_a_plural_is_pointed_out():
    assert '"7s" is read as one card, the 7♠.' in ask("7s and hearts == 2").notes


def test_the_command_prints_the_working(capsys):
    assert main(["ask", "aces", ">=", "1", "--cards", "3", "--dead", "As", "--dead", "2h"]) == 0
    said = capsys.readouterr().out
    assert said.startswith("3,385 of 19,600 hands: 17.2704%") and "C(47, 3) [other cards]" in said


def test_the_command_as_json(capsys):
    assert main(["ask", "aces >= 2", "--given", "aces >= 1", "--format", "json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["count"], answer["total"], answer["given"]["count"]) == (108336, 886656, 886656)
    assert answer["working"][0]["factors"][0] == {"n": 4, "k": 2, "power": 1, "label": "aces"}


def test_the_command_refuses_in_one_line(capsys):
    assert main(["ask", "acse > 1"]) == 2
    assert (
        capsys.readouterr().err == 'pokercalc: "acse" is not a word here: the nearest is "aces"\n'
    )
