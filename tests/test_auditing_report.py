"""What an audit says: its report, and its errors."""

import re
from dataclasses import FrozenInstanceError
from itertools import count, repeat

import pytest

from pokercalc import FIVE_CARD, HOLDEM, THREE_CARD, Card, InputError, audit
from pokercalc.auditing import cards_of, pick
from tests.audits import ROYALS, SMALL


@pytest.mark.parametrize(
    ("item", "shown"),
    [
        (42, "42"),
        (None, "None"),
        ("hello", '"hello"'),
        ("As Ks Qs Js 11c", "11c"),
        (b"As", "b'As'"),
        (["As", 7], r"\['As', 7\]"),
        ([["As"], ["Ks"]], r"\[\['As'\]"),
        (repeat("As"), "too long"),
        pytest.param("As " * 400_000, "too long", id="megabyte"),
    ],
)
def test_an_item_that_is_not_cards(item, shown):
    with pytest.raises(ValueError, match=f"item 2 of the recipe.*{shown}"):
        audit([ROYALS[0], item], FIVE_CARD, "flush")


def test_a_recipe_that_raises():
    recipe = (ROYALS[place] for place in count())
    with pytest.raises(ValueError, match=r'IndexError .*out of range.* item 4, "Td Jd') as error:
        audit(recipe, FIVE_CARD, "flush")
    assert isinstance(error.value.__cause__, IndexError)
    with pytest.raises(ValueError, match=r"ZeroDivisionError.*before its first item"):
        audit((1 / n for n in count()), FIVE_CARD, "flush")


def test_an_event_that_raises():
    with pytest.raises(ValueError, match=r"IndexError.* on \(9s, 9h, 9c, Ts, Th\)"):
        audit(ROYALS, SMALL, lambda hand: hand[5])


def test_an_endless_recipe():
    with pytest.raises(ValueError, match="stopped after 1,000 constructions"):
        audit(repeat(ROYALS[0]), FIVE_CARD, "flush", limit=1_000)
    assert audit(ROYALS, FIVE_CARD, "royal_flush", limit=4).right


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        ((ROYALS[0], FIVE_CARD, "flush"), {}, "in a list"),
        ((lambda: ROYALS, FIVE_CARD, "flush"), {}, "a function, so call it"),
        ((None, FIVE_CARD, "flush"), {}, "forget to yield"),
        ((5148, FIVE_CARD, "flush"), {}, "try hints"),
        ((ROYALS, "five-card", "flush"), {}, "not a game"),
        ((ROYALS, FIVE_CARD, "flushes"), {}, '"flushes"'),
        ((ROYALS, FIVE_CARD, None), {}, "not a category key"),
        ((ROYALS, FIVE_CARD, "flush"), {"limit": 0}, "the limit must be"),
        (([{"As", "Ks"}], FIVE_CARD, "flush"), {"ordered": True}, "a set has no order"),
        (([], HOLDEM, lambda _: True), {}, "too many for a plain function"),
    ],
)
def test_bad_arguments(arguments, options, message):
    with pytest.raises(ValueError, match=message):
        audit(*arguments, **options)


@pytest.mark.parametrize(
    ("recipe", "limit", "field"), [(None, 9, "hands"), ([42], 9, "hands"), (ROYALS, 1, "limit")]
)
def test_a_refusal_names_its_field(recipe, limit, field):
    with pytest.raises(InputError) as error:
        audit(recipe, FIVE_CARD, "flush", limit=limit)
    assert error.value.field == field


def test_a_report_is_frozen_and_shows_a_readers_text_as_text():
    report = audit([[Card("<b>", "s"), "As", "Ks"]], THREE_CARD, "flush")
    assert "<b>" in str(report) and "<b>" not in report._repr_markdown_()
    with pytest.raises(FrozenInstanceError):
        report.built = 0


def test_the_arithmetic_leads_from_their_number_to_the_right_one():
    hands = [ROYALS[0], ROYALS[0], ROYALS[0], "As As", "2s 3s 4s 5s 6s"]
    sums = str(audit(hands, FIVE_CARD, "royal_flush")).split("\n\n")[1]
    assert [line.split("  ")[-1].strip() for line in sums.splitlines()[1:]] == [
        *("5", "− 1", "− 2", "− 1", "+ 3", "= 4")
    ]


def test_a_slow_recipe_shows_progress(monkeypatch, capsys):
    monkeypatch.delenv("POKERCALC_PROGRESS", raising=False)
    monkeypatch.setattr("pokercalc.running.progress.QUIET_SECONDS", 0)
    audit(ROYALS * 2_000, FIVE_CARD, "royal_flush")
    assert "Hands built: " in capsys.readouterr().err


def test_an_audit_that_reaches_its_limit_gives_the_faults_so_far():
    spades = cards_of(HOLDEM, suit="s")
    recipe = (five + two for five in pick(5, spades) for two in pick(2, HOLDEM.deck, but=five))
    with pytest.raises(ValueError, match="stopped after 2,000 constructions") as error:
        audit(recipe, HOLDEM, "flush", limit=2_000)
    said = str(error.value)
    assert re.search(r"So far it builds \d+ hands twice and lets in [\d,]+ hands", said)
    assert "Its category is straight flush:\n  2♠ 3♠ 4♠ 5♠ 6♠" in said and "misses" not in said
    assert "smaller deck: put .vary(ranks=7, suits=3) after the game" in said


def test_the_smaller_deck_holds_the_known_cards_and_the_target():
    with pytest.raises(ValueError, match=r"no fault(?s:.*)ranks=8, suits=4"):
        audit(
            ["7s As Ah Ac Ad", "7s Ks Kh Kc Kd"], FIVE_CARD, "four_of_a_kind", known="7s", limit=1
        )


def test_an_empty_target_tests_nothing():
    report = audit(pick(4, cards_of(SMALL, "A")), SMALL, "four_of_a_kind")
    assert not report.right and report.verdict.startswith("Nothing was tested: no hand")


def test_a_recipe_that_leaves_out_the_known_cards():
    report = audit(["Qs Js Ts"], FIVE_CARD, "royal_flush", known="As Ks")
    assert not report.right and "luck" not in str(report)
    assert "the known cards are missing" in report.verdict and "add A♠ K♠" in report.verdict


def divides_by_zero():
    yield ROYALS[1 // 0]


def gives_a_number():
    yield 42


def picks_from_a_number():
    return list(pick(2, 13))


def reads_too_far(hand):
    return hand[5]


@pytest.mark.parametrize(
    ("recipe", "target", "line"),
    [
        (divides_by_zero, "flush", "yield ROYALS[1 // 0]"),
        (gives_a_number, "flush", "yield 42"),
        (picks_from_a_number, "flush", "return list(pick(2, 13))"),
        (list, reads_too_far, "return hand[5]"),
    ],
)
def test_jupyter_shows_the_message_and_the_readers_own_line(recipe, target, line):
    with pytest.raises(ValueError) as error:
        audit(recipe(), SMALL, target)
    message, where = error.value._render_traceback_()
    assert message == f"InputError: {error.value}" and where.endswith(line)


def test_a_recipe_that_repeats_all_it_builds_and_misses_the_rest():
    verdict = audit(ROYALS[:2] * 2, FIVE_CARD, "royal_flush").verdict
    assert "builds each of its 2 hands twice and misses 2 hands" in verdict
