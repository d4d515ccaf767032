"""The Python behind "Ask a question", without a browser."""

import re
from urllib.parse import urlencode

import pytest

from book.browser import ask as ask_form
from book.browser import audit as audit_form


def said(form, **fields):
    reply = form.answer(urlencode(fields))
    assert "error" not in reply, reply
    (output,) = reply["outputs"]
    return output["data"]["text/markdown"]


@pytest.mark.parametrize(
    ("fields", "field", "message"),
    [
        ({"steps": "1.aces 1.hearts 3.cards"}, "steps", "step 2 has 12 .* 13 .* after A♥"),
        ({"steps": "<b>"}, "steps", "is not a step"),
        ({"steps": "1.cards " * 15}, "steps", "too many steps"),
        ({"target": "flsh"}, "target", "flsh"),
        ({"cards": "4"}, "cards", "from 5 to 13"),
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
