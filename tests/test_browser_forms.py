"""The Python behind "Ask a question", without a browser."""

import random
import re
from contextlib import suppress
from urllib.parse import urlencode

import pytest

from book.browser import ask as ask_form
from book.browser import audit as audit_form
from book.browser.audit.finding import find
from book.browser.audit.steps import ALL_CARDS, LABELS, START, Argument, hand_of, read_steps
from pokercalc import FIVE_CARD, THREE_CARD, InputError, ask, audit, score
from tests.audits import numbers


def said(form, **fields):
    reply = form.answer(urlencode(fields))
    assert "error" not in reply, reply
    (output,) = reply["outputs"]
    return output["data"]["text/markdown"]


def found(steps, target, cards=5):
    target = target if target in FIVE_CARD.keys else ask(target, cards)
    argument = Argument(read_steps(steps))
    report = find(argument, target)
    assert report.built == argument.formula.value()
    return report


def test_two_pair_by_one_pair_after_the_other_builds_every_hand_twice():
    report = found("1.ranks 2.suits-each 1.ranks 2.suits-each 1.other-ranks", "two_pair")
    assert (report.built, report.correct, report.times) == (247_104, 123_552, {2: 123_552})
    one, other = report.examples.pop("repeated").hands
    assert one == other[2:4] + other[:2] + other[4:] and not report.examples


def test_two_pair_with_the_top_ranks_paired_misses_two_hands_in_three():
    report = found("3.ranks 2.highest 2.suits-each 1.suits-each", "two_pair")
    assert (report.built, report.missed, [*report.examples]) == (41_184, 82_368, ["missed"])
    (hand,) = report.examples["missed"].hands
    assert score(FIVE_CARD, hand).category == "two_pair" and hand[3].rank == hand[4].rank
    assert "2 in 3" in report.verdict


def test_a_card_of_each_suit_and_another_builds_every_hand_twice():
    report = found("4.suits 1.ranks-each 1.cards", "suits == 4")
    assert (report.built, report.correct, report.times) == (1_370_928, 685_464, {2: 685_464})


def test_an_ace_and_any_four_builds_a_hand_once_for_each_ace():
    report = found("1.aces 4.cards", "at least one ace")
    assert (report.built, report.correct) == (999_600, 886_656)
    assert report.times == {k: ask(f"aces == {k}").count for k in range(1, 5)}


def test_five_ranks_in_any_suits_let_in_straights_and_flushes():
    report = found("5.ranks 1.suits-each", "high_card")
    assert (report.built, report.correct, [*report.examples]) == (1_317_888, 1_302_540, ["strays"])
    strays = {"royal_flush": 4, "straight_flush": 36, "flush": 5_108, "straight": 10_200}
    assert report.stray_categories == strays


def test_five_of_a_suit_and_any_two_builds_long_flushes_many_times():
    report = found("1.suits 5.ranks-each 2.cards", "flush", cards=7)
    assert (report.built, report.correct, [*report.times]) == (5_564_988, 4_047_644, [1, 6, 21])
    assert report.stray_categories == {"royal_flush": 4_324, "straight_flush": 37_260}


@pytest.mark.parametrize(
    ("steps", "target"),
    [
        ("2.ranks 2.suits-each 1.other-ranks", "two_pair"),
        ("3.ranks 2.some 2.suits-each 1.suits-each", "two_pair"),
        ("1.ranks 3.suits-each 1.ranks 2.suits-each", "full_house"),
        ("1.suits 2.ranks-each 3.suits 1.ranks-each", "suits == 4"),
        ("2.aces 3.non-aces", "aces == 2"),
        ("5.cards", "aces >= 0"),
    ],
)
def test_a_right_argument_is_called_right(steps, target):
    assert found(steps, target).right


def every_hand(argument, at=0, state=START):
    if at == len(argument.steps):
        return [hand_of(state.taken)]
    states = argument.after(at, state, ALL_CARDS)
    return [hand for later in states for hand in every_hand(argument, at + 1, later)]


def random_finding(chance, cards, target):
    """An argument that is small enough to follow in full, and what the page finds of it."""
    kinds = [*LABELS, *LABELS, "aces", "non-hearts", "faces", "red", "spades"]
    while True:
        length = chance.randint(2, 5)
        steps = (f"{chance.choice('1112235')}.{chance.choice(kinds)}" for _ in range(length))
        with suppress(InputError):
            argument = Argument(read_steps(" ".join(steps)))
            if argument.cards == cards and argument.finished and argument.formula.value() < 12_000:
                return argument, find(argument, target)


QUESTIONS = {
    "kings >= 1 and hearts == 2": lambda hand: "K" in str(hand) and str(hand).count("h") == 2,
    "suits == 3": lambda hand: len({card.suit for card in hand}) == 3,
    "Qs or ranks == 2": lambda hand: "Qs" in str(hand) or len({card.rank for card in hand}) == 2,
}


@pytest.mark.parametrize("seed", [0, 3, 4])
@pytest.mark.parametrize("target", ["straight", "royal_flush", "two_pair", "flush", *QUESTIONS])
def test_the_classes_give_what_building_every_hand_gives(target, seed):
    game, asked = (THREE_CARD, ask(target, 3)) if target in QUESTIONS else (FIVE_CARD, target)
    argument, ours = random_finding(random.Random(f"{target} {seed}"), game.cards, asked)
    theirs = audit(every_hand(argument), game, QUESTIONS.get(target, target))
    assert ours.built == argument.formula.value()
    assert (numbers(ours), ours.times) == (numbers(theirs), theirs.times)
    assert [*ours.examples] == [*theirs.examples]


@pytest.mark.parametrize(
    ("fields", "field", "message"),
    [
        ({"steps": "1.aces 1.hearts 3.cards"}, "steps", "step 2 has 12 .* 13 .* after A♥"),
        ({"steps": "1.suits 2.suits-each"}, "steps", "Step 2 speaks of ranks"),
        ({"steps": "1.ranks 2.ranks-each"}, "steps", "Step 2 speaks of suits"),
        ({"steps": "1.cards 1.some"}, "steps", "Step 2 chooses among earlier"),
        ({"steps": "5.aces"}, "steps", "chooses 5, and has only 4"),
        ({"steps": "<b>"}, "steps", "is not a step"),
        ({"steps": "1.cards " * 15}, "steps", "too many steps"),
        ({"target": "flsh"}, "target", "flsh"),
        ({"cards": "4"}, "cards", "from 5 to 7"),
        ({"target": "question", "q": "acse > 1"}, "q", 'is it "aces?"'),
    ],
)
def test_the_audit_refuses_with_the_cause(fields, field, message):
    reply = audit_form.answer(urlencode(fields))
    assert reply["field"] == field and re.search(message, reply["error"])


def test_a_reply_has_the_formula_the_verdict_and_the_examples():
    shown = said(audit_form, steps="1.suits 5.ranks-each", target="flush")
    for part in "Your formula", "lets in 40 hands", "Its category is straight flush":
        assert part in shown


def test_steps_that_take_too_many_cards_are_not_followed():
    assert "too many cards: 14" in said(audit_form, steps="7.cards 7.cards")


def test_unfinished_steps_show_their_formula_so_far():
    shown = said(audit_form, steps="1.ranks 2.suits-each")
    assert "78" in shown and "2 of the hand" in shown


@pytest.mark.parametrize("field", ask_form.USUAL)
def test_a_question_is_refused_beside_the_field_at_fault(field):
    assert ask_form.answer(urlencode({field: "<b>"}))["field"] == field


def test_a_condition_has_its_own_working():
    shown = said(ask_form, q="aces >= 2", given="aces>0")
    assert "**108,336** of 886,656" in shown and "# What is given\n" in shown
    assert "No hand fits" in said(ask_form, q="aces > 4")


def test_several_hands_take_the_place_of_the_hand_size():
    assert "10.5498%" in said(ask_form, q="every hand has an ace", cards="2", hands="13,13,13,13")


def test_a_category_links_to_its_section_from_the_page():
    assert "(../notebooks/five-card.ipynb#Two-pair)" in said(ask_form, q="two pair")
