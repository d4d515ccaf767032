"""The package on the standard library and sympy, as a browser has it."""

import json
import random
import subprocess
import sys
from collections import Counter
from functools import cache

import pytest

from book import kernels
from book.browser.recordings.naming import name_of
from pokercalc import FIVE_CARD, HOLDEM, Category, Douniu, Poker, where
from pokercalc.enumeration import profiles
from pokercalc.games import game_deal
from pokercalc.hand_profiles import profiles_by_classes

HIDE = "import sys; sys.modules.update(numba=None, numpy=None, matplotlib=None)\n"


def run(folder, program, hidden):
    script = folder / "program.py"
    start = HIDE if hidden else ""
    script.write_text(f"{start}from pokercalc import *\n{program}", encoding="utf-8")
    settings = kernels.environment("replay" if hidden else "record", folder / "recordings")
    done = subprocess.run([sys.executable, script], env=settings, text=True, capture_output=True)
    return done.stdout + "".join(done.stderr.splitlines()[-1:])


def random_deal(seed):
    pick = random.Random(seed).choice
    deck = {"ranks": pick([5, 6, 7]), "suits": pick([2, 3, 4]), "jokers": pick([0, 0, 1, 2])}
    if seed % 3:
        game = Poker(**deck, cards=pick([5, 6]), wild=pick([None, None, "J"]))
    else:
        game = Douniu(**deck, decks=pick([1, 2]), joker_value=pick(["ten", "wild"]))
    named = random.Random(seed).sample(game.deck, 3)
    return game_deal(game, named[: pick([0, 1, 2])], named[2 : pick([2, 3])])


@pytest.mark.parametrize("seed", range(18))
def test_classes_give_the_enumerators_profiles(seed):
    question = random_deal(seed)
    assert profiles_by_classes(question) == profiles(question.game, question.known, question.dead)


@pytest.mark.parametrize(
    "test",
    [
        lambda cards: cards[0].rank == cards[1].rank,
        lambda cards: cards[0].suit == "s",
        where(lambda hand: hand.suited_run == 3),
    ],
)
@pytest.mark.parametrize("cards", [5, 6])
def test_a_designers_category_is_tallied_too(test, cards):
    ranking = "flush", Category("own", test), "two_pair", "high_card"
    game = Poker(cards=cards, ranks=6, suits=2, ranking=ranking)
    assert profiles_by_classes(game_deal(game)) == profiles(game)


def test_five_cards_are_counted_on_the_spot(tmp_path):
    program = """
print(census(FIVE_CARD)["two_pair"], count_event(SUOHA, contains("flush")))
print(check(choose(s, 1, "the suit"), FIVE_CARD, "royal_flush", on=[(8, 3)]).count)
print(check_list(choose(r, 1, "the rank"), lambda ranks, suits: range(ranks)).count)
count_event(HOLDEM.vary(decks=2), contains("flush"))
"""
    *counts, refusal = run(tmp_path, program, hidden=True).splitlines()
    assert counts == ["123552 84", "4", "13"]
    assert "21,243,342,120 hands are too many" in refusal
    assert "try a smaller deck" in refusal


def test_a_check_on_a_new_holdem_deck_leaves_out_only_the_decks_that_are_too_large(tmp_path):
    program = """
from pokercalc import limits
royal = choose(s, 1, "the suit") * choose(r * s - 5, 2, "any two others")
print(check(royal, SHORT_DECK.vary(ranks=8), "royal_flush", on=[]).count)
limits.SEVEN_CARD_HANDS_WITHOUT_NUMBA = 20_000
print(check(royal, HOLDEM.vary(ranks=6), "royal_flush", domain=s <= 4))
check(royal, HOLDEM.vary(ranks=6), "royal_flush", on=[(13, 4)])
"""
    first, *chosen, asked_for = run(tmp_path, program, hidden=True).splitlines()
    assert first == "1404" and "Also equal on 5×2" in "".join(chosen)
    assert "133,784,560 hands are too many" in asked_for


RECORDED = """
from pokercalc.showdowns import matchups
suit = "s"
own = Category("own", lambda cards: cards[0].suit == suit and cards[4].rank == "K")
print(count_event(HOLDEM.vary(ranks=8), where(lambda hand: hand.shape == (3, 2, 2))))
print(census(SHORT_DECK), duel(DOUNIU.vary(ranks=6, ties="high-card")))
print(showdown(HOLDEM, ["AKs", "QQ+"]), matchups(HOLDEM.vary(ranks=5))["AKs", "QQ"])
print(census(Poker(ranks=8, ranking=(own, "high_card"))))
"""


@pytest.mark.sweep
def test_recorded_results_answer_their_own_question_and_no_other(tmp_path):
    computed = run(tmp_path, RECORDED, hidden=False)
    assert "Own" in computed
    assert run(tmp_path, RECORDED, hidden=True) == computed
    for old, new in ('"s"', '"h"'), ('"K"', '"Q"'):
        assert "not recorded" in run(tmp_path, RECORDED.replace(old, new), hidden=True), old
    # A duel needs no numba, so each new one is counted afresh, and recorded in its turn.
    others = """
duel(DOUNIU.vary(ranks=5, ties="high-card"))
duel(DOUNIU.vary(ranks=6, ties="by-rank"))
"""
    assert run(tmp_path, others, hidden=True) == ""
    assert len(list(tmp_path.glob("recordings/duel-*"))) == 3


def test_a_name_tells_questions_apart():
    def closing_over(rank):
        return lambda cards: cards[0].rank == rank

    @cache
    def cached(cards):
        return Counter(cards)

    tests = [lambda cards: cards[0], lambda cards: cards[1], closing_over("A"), closing_over("K")]
    tests += [where(tests[0]), ~where(tests[0]), where(tests[1]), cached, "AK".count, "AQ".count]
    questions = [
        *tests,
        game_deal(FIVE_CARD),
        game_deal(HOLDEM),
        game_deal(HOLDEM, "As"),
        game_deal(HOLDEM, "", "As"),
    ]
    names = [name_of(("test", question)) for question in questions]
    assert all(names)
    assert len(set(names)) == len(names)
    assert name_of(("test", closing_over("A"))) == names[2]
    assert not name_of(("test", closing_over(json.JSONDecoder())))
    assert not name_of(("test", eval("lambda cards: True")))


@pytest.mark.sweep
def test_audit_and_hints_say_the_same(tmp_path):
    program = """
from itertools import combinations
print(audit((hand for hand in combinations(SUOHA.deck[::4], 5)), SUOHA, "flush"))
print(hints(2 * 3024, SUOHA, "two_pair"))
"""
    said = run(tmp_path, program, hidden=True)
    assert "true count" in said
    assert "Error" not in said
    assert said == run(tmp_path, program, hidden=False)
