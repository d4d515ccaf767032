"""Douniu's house rules against the tables that others have published."""

from math import comb

import pytest

from pokercalc import DOUNIU, DOUNIU_40, DOUNIU_PLAIN, census, count, duel


def dealt_in_a_duel(game, known=""):
    """The player's hands: each of them meets every hand of the cards that are left."""
    bankers = comb(len(game.deck) - 5, 5)
    return {key: sum(row.values()) // bankers for key, row in duel(game, known).table.items()}


@pytest.fixture(params=[census, count, dealt_in_a_duel])
def tabulate(request):
    return request.param


def with_specials(game, *specials, **rules):
    return game.vary(specials=specials, multipliers=dict.fromkeys(specials, 5), **rules)


def test_forty_cards_with_four_and_three_of_a_kind(tabulate):
    # capturesoul.com/archives/7808
    table = tabulate(with_specials(DOUNIU_40, "bomb", "three_of_a_kind"))
    assert (table["bomb"], table["three_of_a_kind"]) == (360, 25_200)
    assert table["niu_niu"] == 42_432
    assert table["niu_8"] + table["niu_9"] == 87_296
    assert sum(table[f"niu_{points}"] for points in range(1, 8)) == 306_112
    assert table["no_niu"] == 196_608


def test_three_of_a_kind_makes_a_niu(tabulate):
    # The second figure is from github.com/tysonwu/ngau-ngau; the first, a plain enumeration.
    game = DOUNIU_PLAIN.vary(triple_niu=True)
    assert tabulate(game)["no_niu"] == 843_264
    assert tabulate(with_specials(game, "five_small", small="each"))["no_niu"] == 841_776


# Derived in notebooks/design.ipynb; the full house is poker's (OEIS A002761).
@pytest.mark.parametrize(
    ("special", "rules", "hands"),
    [
        ("five_faces", {}, 792),
        ("five_faces", {"tens_are_faces": True}, 4_368),
        ("four_faces", {}, comb(12, 4) * 4),
        ("five_small", {}, 776),
        ("five_small", {"small": "sum"}, 848),
        ("five_small", {"small": "each"}, 4_368),
        ("full_house", {}, 3_744),
    ],
)
def test_added_special_hands(tabulate, special, rules, hands):
    assert tabulate(with_specials(DOUNIU_PLAIN, special, **rules))[special] == hands


def test_ace_high_runs_give_the_counts_of_poker(tabulate):
    # OEIS A002761, with the royal flushes among the straight flushes.
    table = tabulate(DOUNIU.vary(ace_high=True))
    assert (table["straight_flush"], table["flush"], table["straight"]) == (40, 5_108, 10_200)


def test_a_hand_that_fits_two_specials_goes_to_the_first(tabulate):
    # 3 ranks of faces × 8 other faces make 24 hands that are both.
    first = tabulate(with_specials(DOUNIU_PLAIN, "bomb", "five_faces"))
    second = tabulate(with_specials(DOUNIU_PLAIN, "five_faces", "bomb"))
    assert (first["bomb"], first["five_faces"]) == (624, 792 - 24)
    assert (second["bomb"], second["five_faces"]) == (624 - 24, 792)


def test_a_niu_after_seeing_ace_two_three(tabulate):
    # From a separate plain enumeration.
    table = tabulate(DOUNIU_PLAIN, "A 2 3")
    assert (sum(table.values()) - table["no_niu"], sum(table.values())) == (690, 1_176)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"specials": ["bomb", "flush", "bomb"]}, '"bomb" appears twice'),
        ({"specials": ["royal_flush"]}, 'not "royal_flush"'),
        ({"multipliers": {"bomb": -1}}, '"bomb" cannot be negative'),
        ({"multipliers": {"bomb": "lots"}}, '"bomb" must be a number'),
        ({"multipliers": {"niu_11": 1}}, 'not "niu_11"'),
        ({"commission": 1.5}, "commission must be from 0 to 1"),
        ({"commission": -0.05}, "commission must be from 0 to 1"),
        ({"commission": float("nan")}, "commission must be a number"),
        ({"ties": "player"}, "tie rule must be one of"),
        ({"small": "tiny"}, "five small must be one of"),
        ({"jokers": 2}, "needs a joker_value"),
        ({"jokers": 2, "joker_value": 5}, "ten, wild; not 5"),
    ],
)
def test_contradictory_rules_are_refused(rules, cause):
    with pytest.raises(ValueError, match=cause):
        DOUNIU.vary(**rules)


def test_a_new_special_hand_needs_a_multiplier():
    # The first release's chapter on house rules shows this refusal, and asserts it.
    with pytest.raises(ValueError, match='"five_faces" has no multiplier'):
        DOUNIU.vary(specials=["five_faces"])
