import pytest
from sympy import Eq

from pokercalc import (
    DOUNIU,
    FIVE_CARD,
    HOLDEM,
    case,
    check,
    check_list,
    choose,
    contains,
    lemma,
    r,
    s,
    where,
)
from pokercalc.checking import CheckError, rank_sets

FOURS = choose(r, 1) * choose(s, 4) * choose(r - 1, 1) * choose(s, 1)
ONE_SUIT = choose(s, 1) * choose(r, 5)
RUNS = lemma("W_5", "runs", choose(r - 3, 1), domain=r >= 6)


def flush(one_suit=ONE_SUIT, suited_runs=RUNS * s):
    whole = case("one suit", one_suit, contains("flush"))
    return whole - case("runs", suited_runs, contains("straight_flush"))


def test_a_right_formula_is_shown_beside_the_enumerator():
    checked = check(flush(), FIVE_CARD, "flush")
    assert checked.count == 5_108  # OEIS A002761
    assert "| one suit | 5,148 | 5,148 |" in checked._repr_markdown_()
    assert "Caution" not in repr(checked)


def test_a_wrong_formula_raises_with_both_numbers():
    with pytest.raises(CheckError, match="the formula gives 1,248, but there are 624"):
        check(FOURS * 2, FIVE_CARD, "four_of_a_kind")


def test_a_slip_that_four_suits_hide_is_caught_on_another_deck():
    with pytest.raises(CheckError, match=r"(?s)8 ranks × 5 suits.*right on 13 × 4"):
        check(choose(r, 1) * choose(r - 1, 1) * choose(s, 4) * 4, FIVE_CARD, "four_of_a_kind")


def test_errors_that_cancel_are_caught():
    with pytest.raises(CheckError, match=r"(?s)one suit: .* 5,149.*\n- runs: .* 41"):
        check(flush(ONE_SUIT + 1, RUNS * s + 1), FIVE_CARD, "flush")


def test_cases_of_the_right_sizes_must_also_be_the_right_sets():
    aces, kings = (where(lambda hand, k=k: k in hand.ranks) for k in "AK")
    with_one = choose(r * s, 5) - choose((r - 1) * s, 5)
    with pytest.raises(CheckError, match="overlap or leave gaps"):
        check(case("kings", with_one, kings), FIVE_CARD, aces)


def test_the_edge_of_the_domain_is_tried():
    straight_flushes = choose(r - 4, 1) * s
    assert min(check(straight_flushes, FIVE_CARD, "straight_flush", domain=r >= 7).counts)[0] == 7
    with pytest.raises(CheckError, match="on 5 ranks"):
        check(straight_flushes, FIVE_CARD, "straight_flush")


def test_a_ceiling_is_an_edge_too():
    fours = choose(r, 1) * choose(s, 4) * choose((r - 1) * s, 1)
    decks = check(fours, FIVE_CARD, "four_of_a_kind", domain=s <= 6).counts
    assert {suits for _, suits in decks} >= {2, 6} and all(suits <= 6 for _, suits in decks)


def test_a_case_is_tested_only_inside_its_own_domain():
    right_from_eight = RUNS * s + choose(r - 8, 30)  # to sympy, binomial(-1, 30) is 1
    narrow = case("runs", right_from_eight, contains("straight_flush"), domain=r >= 8)
    total = case("one suit", ONE_SUIT + right_from_eight - RUNS * s, contains("flush"), r >= 8)
    checked = check(total - narrow, FIVE_CARD, "flush")
    tried = [deck for deck, found in checked.counts.items() if len(found) == 3]
    assert (min(checked.counts)[0], min(tried)[0]) == (6, 8)
    assert len(tried) >= 5


def test_a_count_that_is_often_zero_gets_a_deck_where_it_is_not():
    seven_alike = where(lambda hand: hand.shape == (7,))
    checked = check(choose(r, 1) * choose(s, 7), HOLDEM.vary(ranks=6), seven_alike)
    assert any(found[checked.total] for found in checked.counts.values())


def test_douniu_known_cards_and_plain_functions():
    assert check(choose(r - 4, 1) * s, DOUNIU, "straight_flush").count == 36
    all_tens = where(lambda hand: hand.tens == 5)
    assert len(check(choose(4 * s, 5), DOUNIU, all_tens, domain=Eq(r, 13)).counts) >= 5
    one_more_ace = choose(s - 2, 1) * choose((r - 1) * s - 1, 1)
    checked = check(
        one_more_ace,
        FIVE_CARD,
        lambda hand: sum(card.rank == "A" for card in hand) == 3,
        known="As Ah Ks",
    )
    assert (checked.count, len(checked.counts) >= 5) == (2 * 47, True)


def test_a_weaker_check_says_so():
    assert "No other deck" in repr(check(choose(13, 1) * 48, FIVE_CARD, "four_of_a_kind"))
    untested = case("one suit", ONE_SUIT, contains("flush")) - RUNS * s
    assert "Caution: Flush has terms that are not cases" in repr(
        check(untested, FIVE_CARD, "flush")
    )


def test_a_lemma_is_checked_by_listing():
    assert check_list(RUNS, rank_sets(5), lambda ranks: ranks.run == 5).count == 10
    with pytest.raises(CheckError, match="on 5 ranks"):
        check_list(choose(r - 3, 1), rank_sets(5), lambda ranks: ranks.run == 5)


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        ((FOURS, FIVE_CARD, "quads"), {}, 'not "quads"'),
        ((FOURS, FIVE_CARD, 4), {}, "not a category key, an event, a function"),
        ((flush(), FIVE_CARD.vary(ranks=5), "flush"), {}, "outside the domain r >= 6"),
        ((FOURS, FIVE_CARD, "four_of_a_kind"), {"on": [8]}, "a deck is a pair"),
    ],
)
def test_refusals(arguments, options, message):
    with pytest.raises(ValueError, match=message):
        check(*arguments, **options)
