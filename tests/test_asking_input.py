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
        ("haerts == 2", {}, '"haerts" is not a word here: is it "hearts"'),
        ("aces == 2 adn kings == 1", {}, 'is it "and"'),
        ("a rocking pair", {}, '"rocking" is not a word here$'),
        ("__import__('os').getcwd()", {}, '"import" is not a word'),
        ("两张漂亮的牌", {}, '"漂亮的" is not a word'),
        ("两张连号的牌", {}, "is not a whole question"),
        ("Two cards are drawn from a deck without replacement. Are both red?", {}, "deal goes in"),
        ("从一副牌中任取两张，求都是红桃的概率", {}, "deal goes in"),
        ("", {}, "is not a whole question"),
        ("aces ==", {}, "is not a whole question"),
        ("(aces == 2", {}, "is not a whole question"),
        ("aces == 2)", {}, "is not a whole question"),
        ("aces == 1.5", {}, "is not a whole question"),
        ("As Ks", {}, "is not a whole question"),
        ("aces ** 9 > 1", {}, "is not a whole question"),
        ("aces and kings >= 1", {}, "is not a whole question"),
        ("aces >= 1 <= kings", {}, "must run one way"),
        ("! " * 200 + "As", {}, "too deep"),
        ("-" * 900 + "As < 0", {}, "too deep|too tangled"),
        ("1+" * 490 + "As > 0", {}, "too tangled"),
        ("both are hearts", {}, "speaks of 2 cards, and 5 are dealt"),
        ("card 9 is an ace", {}, "needs card 9"),
        ("place of the first ace", {}, "deal the whole deck"),
        ("place of the first ace in 5 cards", {}, "deal the whole deck"),
        ("a king then a queen", {"cards": 52}, "speaks of 2 cards"),
        ("hand 2 has an ace", {}, "no hand 2"),
        ("every hand has an ace", {}, "set the hands"),
        ("at least one ace", {"hands": [5, 5]}, "say which hand"),
        ("card 2 is an ace", {"hands": [5, 5]}, "not about places"),
        ("full house", {"cards": 4}, "no category of 4 cards"),
        ("niu niu and an ace", {}, "only alone"),
        ("niu niu", {"cards": 7}, "has 5 cards"),
        ("Kh", {"hands": "13,13,13,14"}, "in all must be a whole number from 1 to 52"),
        ("Kh", {"hands": "5,x"}, 'not "x"'),
        ("Kh", {"hands": [5, 5], "replace": True}, "without cards or replace"),
        ("Kh", {"hands": [1, 5], "known": "As Ah"}, "too many known cards"),
        ("Kh", {"cards": 251, "replace": True}, "from 1 to 250"),
        ("Kh", {"given": "number of aces"}, "must be one condition"),
        ("2000 * aces", {}, "over 1,000 values"),
        ("twos == 1", {"ranks": 9}, "this deck has no twos"),
        ("2s", {"ranks": 9}, "not in this deck"),
        ("jokers == 1", {}, "this deck has no jokers"),
        (5, {}, "a question is a text"),
        ("aces + " * 200 + "1 > 0", {}, "too long"),
        ("(" * 400 + "As" + ")" * 400, {}, "too deep"),
        ("As", {"cards": 53}, "cards must be a whole number from 1 to 52"),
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


def test_a_spade_that_might_be_a_plural_is_read_back_as_a_card():
    assert "7♠ and" in ask("7s and hearts == 2").reading


def test_hands_as_people_type_them():
    typed = [5, 5], (5, 5), "5,5", " 5， 5 ", "5 5"
    assert len({ask("hand 2 has no aces", hands=hands).chance for hands in typed}) == 1


def test_the_command_prints_the_working(capsys):
    assert main(["ask", "aces", ">=", "1", "--cards", "3", "--dead", "As", "--dead", "2h"]) == 0
    said = capsys.readouterr().out
    assert "3,385 of 19,600 hands: 17.2704%" in said and "C(47, 3) [other cards]" in said


def test_the_command_as_json(capsys):
    assert main(["ask", "aces >= 2", "--given", "aces >= 1", "--format", "json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["count"], answer["total"], answer["given"]["count"]) == (108336, 886656, 886656)
    assert answer["working"][0]["factors"][0] == {"n": 4, "k": 2, "power": 1, "label": "aces"}


def test_the_command_refuses_in_one_line(capsys):
    assert main(["ask", "acse > 1"]) == 2
    assert capsys.readouterr().err == 'pokercalc: "acse" is not a word here: is it "aces"?\n'
