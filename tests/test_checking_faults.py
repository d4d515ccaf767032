"""What a failed check shows, and what it advises."""

import re

import pytest

from pokercalc import (
    FIVE_CARD,
    HOLDEM,
    SUOHA,
    ask,
    case,
    check,
    check_list,
    contains,
    r,
    s,
    score,
    where,
)
from pokercalc import choose as C
from pokercalc.checking import CheckError, rank_sets

HAND = r"(?:(?:10|\w)[♠♥♣♦] ?){5,}"
AN_ACE = ask("at least one ace")


def failure(*arguments, **options):
    with pytest.raises(CheckError) as caught:
        check(*arguments, **options)
    return str(caught.value)


def hand_after(words, said):
    return re.search(f"{words}: ({HAND})", said)[1]


def aces(n):
    question = ask(f"exactly {n} aces")
    return case(f"{n} aces", question.count, question)


def test_a_hand_that_two_cases_count():
    cases = case("houses", 3_744, "full_house") + case(
        "threes", 59_280, contains("three_of_a_kind")
    )
    said = failure(cases, FIVE_CARD, contains("three_of_a_kind"))
    hand = hand_after('counted twice, being in "houses" and "threes"', said)
    assert score(FIVE_CARD, hand).category == "full_house"


@pytest.mark.parametrize("target", [ask("aces >= 2"), lambda hand: str(hand).count("A") >= 2])
def test_a_hand_that_no_case_counts(target):
    said = failure(aces(2) + aces(3), FIVE_CARD, target)
    assert hand_after("is in no case", said).count("A") == 4


def test_a_hand_that_does_not_belong_or_is_taken_away_too_often():
    said = failure(aces(3) + aces(4), ask("exactly 3 aces"))
    assert hand_after('does not belong, and is in "4 aces"', said).count("A") == 4
    said = failure(aces(4) - case("kings", 48, ask("four kings")), ask("four aces"))
    assert hand_after('too often, being in "kings"', said).count("K") == 4


def test_a_listed_thing_that_no_case_counts():
    runs = case("runs", 10, lambda ranks: ranks.run == 5)
    with pytest.raises(CheckError, match="in no case: RankSet"):
        check_list(runs, rank_sets(5), lambda ranks: ranks.run >= 4)


@pytest.mark.parametrize(
    ("game", "target", "sizes"),
    [
        (FIVE_CARD, AN_ACE, [778_320, 103_776, 4_512, 48]),
        (HOLDEM, "four_of_a_kind", [183_040, 41_184, 624]),
        (HOLDEM, contains("straight_flush") & contains("royal_flush"), [3_042 - 78, 1_248, 112]),
        (SUOHA, lambda hand: len({card.rank for card in hand}) == 2, [1_008, 168]),
    ],
)
def test_a_formula_with_no_cases_is_shown_one_hand_of_each_kind(game, target, sizes):
    kinds = re.findall(f"({HAND}) ([\\d,]+)", failure(1, game, target))
    assert [int(size.replace(",", "")) for _hand, size in kinds] == sizes
    assert all(check(1, game, target, known=hand, on=[]).count for hand, _size in kinds)


@pytest.mark.parametrize(
    ("formula", "key", "advice"),
    [
        (C(r, 1) * C(s, 4) * (r * s - 4), "four_of_a_kind", r"With 5 suits.*domain=s <= 4\.$"),
        (C(r - 4, 1) * s, "straight_flush", r"13 × 4\. If it .*domain=r >= 6\.$"),
        (13 * C(s, 3) * C(r - 1, 1) * C(s, 2), "full_house", "only by luck"),
    ],
)
def test_the_advice_fits_the_decks_that_fail(formula, key, advice):
    assert re.search(advice, failure(formula, FIVE_CARD, key))


def test_a_check_fails_with_its_numbers_where_the_kinds_are_too_many_to_show():
    question = ask("suits < 4 and aces >= 1", 13)
    assert f"gives 5, but there are {question.count:,}" in failure(5, question)


def test_lambdas_made_in_a_loop_are_named():
    sizes = {2: 1_176, 3: 21_840, 4: 53_760, 5: 21_504}
    late = [case(f"{k}", sizes[k], where(lambda hand: len(hand.ranks) == k)) for k in sizes]  # noqa: B023
    assert "made in a loop" in failure(sum(late), SUOHA).splitlines()[1]
    bound = [case(f"{k}", 1, where(lambda hand, k=k: len(hand.ranks) == k)) for k in sizes]
    assert "loop" not in failure(sum(bound), SUOHA)
