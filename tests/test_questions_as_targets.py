"""What `ask` gives, as a target. The counts are C(52, n) − C(48, n) and their like."""

import random
from itertools import combinations
from math import comb

import pytest

from pokercalc import (
    DOUNIU,
    FIVE_CARD,
    HOLDEM,
    InputError,
    TooLargeError,
    ask,
    audit,
    case,
    check,
    choose,
    count_event,
    hints,
    limits,
    r,
    s,
    where,
)
from pokercalc.asking.branching import Brancher
from pokercalc.checking import CheckError
from pokercalc.hand_classes import Viewpoint
from pokercalc.selecting.sets import as_flags, every_hand, these_hands

AN_ACE = ask("at least one ace")
BRIDGE = FIVE_CARD.vary(cards=13)


def with_an_ace(cards):
    return choose(r * s, cards) - choose(r * s - s, cards)


@pytest.mark.parametrize("cards", [1, 2, 3, 4, 5, 7, 13, 17])
def test_a_question_stands_in_place_of_a_game(cards):
    question, true = ask("at least one ace", cards), comb(52, cards) - comb(48, cards)
    checked = check(with_an_ace(cards), question)
    assert checked.count == count_event(question) == hints(2, question).correct == true
    assert len(checked.counts) > 4 and ("counted class by class" in str(checked)) == (cards > 5)
    assert audit([FIVE_CARD.deck[-cards:]], question).missed == true - 1


def test_a_question_that_names_no_deck_or_cards_takes_the_callers():
    assert count_event(FIVE_CARD.vary(ranks=9), AN_ACE) == comb(36, 5) - comb(32, 5)
    assert count_event(FIVE_CARD, ask("at least two aces"), known="As") == 55_320
    assert count_event(FIVE_CARD, ask("at least two aces", known="As")) == 55_320
    assert check(ask("aces == 2 and hearts == 1").derivation(), DOUNIU).count == 44_100


def test_a_category_is_checked_by_the_enumerator():
    assert "Enumerator" in str(check(ask("flush", 7).derivation(), HOLDEM))
    assert check(189_304, DOUNIU, ask("牛牛")).count == 189_304


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: count_event(HOLDEM, AN_ACE), "asked of 5 cards, and the game deals 7"),
        (lambda: count_event(FIVE_CARD, ask("an ace", ranks=9)), "another deck"),
        (lambda: count_event(FIVE_CARD, ask("an ace", known="Ks"), known="As"), "other known"),
        (lambda: count_event(FIVE_CARD, ask("牛牛")), "another game"),
        (lambda: check(AN_ACE.derivation(), FIVE_CARD.vary(ranks=9)), "another deck"),
        (lambda: count_event(ask("a king then a queen", 2)), "one hand, in no order"),
        (lambda: count_event(ask("an ace", replace=True)), "one hand, in no order"),
        (lambda: count_event(FIVE_CARD, ask("number of aces")), "a condition on one hand"),
        (lambda: count_event(FIVE_CARD, "at least one ace"), "write ask"),
        (lambda: check(ask("four of a kind", 13).derivation(), BRIDGE), "nothing can check it"),
    ],
)
def test_a_question_about_something_else_is_refused(attempt, message):
    with pytest.raises(InputError, match=message):
        attempt()


@pytest.mark.parametrize("cards", [5, 13])
def test_a_check_catches_a_brancher_that_miscounts(monkeypatch, cards):
    def one_more(self, formula, parts, split=Brancher.split):
        failing, fitting = split(self, formula, parts)
        fitting.hands += 1
        return failing, fitting

    monkeypatch.setattr(Brancher, "split", one_more)
    question = ask("exactly two aces and exactly three hearts", cards)
    with pytest.raises(CheckError, match=f"but there are {question.count - 1:,}"):
        check(question.count, question)


def test_cases_that_were_counted_must_fit_together_too():
    kings = ask("at least one king", 13)
    with pytest.raises(CheckError, match="overlap or leave gaps"):
        check(case("kings", kings.count, kings), ask("at least one ace", 13))


def test_a_check_says_where_it_could_compare_only_numbers():
    aces = case("aces", with_an_ace(7).value(), where(lambda hand: "A" in hand.ranks))
    assert "by their numbers alone" in str(check(aces, ask("at least one ace", 7)))


def test_too_many_classes_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "CLASSES", 1_000)
    with pytest.raises(TooLargeError, match="too many kinds of hand"):
        check(1, ask("a straight and an ace", 6))


QUESTIONS = [
    *("aces >= 1 and hearts == 2", "suits == 2", "pairs == 2", "run >= 3 and Kh"),
    "contains a flush",
    *("some suit has a king and a queen", "ranks + suits == 6", "aces * hearts > kings"),
    *("high card points >= 9", "every rank has at most 1 red card"),
]


@pytest.mark.parametrize("seed", range(30))
def test_every_hand_and_one_of_each_class_agree_with_the_question(seed):
    chance = random.Random(seed)
    rules = chance.choice([{"suits": 3}, {"suits": 2, "decks": 2}, {"suits": 3, "jokers": 2}])
    piles = {"known": chance.choice(["", "", "Ah", "Kh Qs"]), "dead": chance.choice(["", "Ks"])}
    answer = ask(QUESTIONS[seed % 10], ranks=chance.choice([5, 6]), **rules, **piles)
    deal, formula = answer.dealing.deal, answer.formula
    fitting = as_flags(every_hand(deal).fitting(formula), deal.total)
    hands = [deal.known + drawn for drawn in combinations(deal.rest, deal.draw)]
    for at in chance.sample(range(deal.total), 40):
        assert answer.holds(hands[at]) == fitting[at]
    sizes = Viewpoint(deal, [formula]).sizes()
    flags = as_flags(these_hands(sizes, len(deal.deck)).fitting(formula), len(sizes))
    assert sum(sizes.values()) == deal.total
    assert sum(map(int.__mul__, sizes.values(), flags)) == fitting.count(1) == answer.count
