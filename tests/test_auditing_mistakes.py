"""The audit on well-known wrong counts. The true counts are in OEIS A002761 and A002879."""

from itertools import combinations, permutations

import pytest

from pokercalc import DOUNIU, FIVE_CARD, HOLDEM, audit, contains, score, where
from pokercalc.auditing import cards_of, combine, pick
from tests.audits import ROYALS, numbers

SEVEN_RANKS = FIVE_CARD.vary(ranks=7)


def in_full(*values):
    """The case of the whole deck. Beside it is one of a small deck, worked out in a comment."""
    return pytest.param(*values, marks=pytest.mark.sweep)


def two_pairs(game, rank_choices):
    for *paired, odd in rank_choices:
        pairs = (pick(2, cards_of(game, rank)) for rank in paired)
        yield from combine(*pairs, pick(1, cards_of(game, odd)))


def flush_then_any(game):
    for suit in game.suit_order:
        for five in pick(5, cards_of(game, suit=suit)):
            for more in pick(game.cards - 5, game.deck, but=five):
                yield five + more


def runs_in_order(game):
    for run in game.runs:
        yield from combine(*(cards_of(game, rank) for rank in run))


# C(7, 2) × 6² × 20
@pytest.mark.parametrize(("game", "hands"), [(SEVEN_RANKS, 15_120), in_full(FIVE_CARD, 123_552)])
def test_one_pair_and_then_the_other(game, hands):
    report = audit(two_pairs(game, permutations(game.rank_order, 3)), game, "two_pair")
    assert numbers(report) == (2 * hands, 0, hands, hands, 0, 0, hands)
    assert "too high: the recipe builds every hand twice" in report.verdict
    first, second = report.examples["repeated"].hands
    assert second == first[2:4] + first[:2] + first[4:]


def test_the_top_two_of_three_ranks():
    recipe = two_pairs(FIVE_CARD, combinations(FIVE_CARD.rank_order[::-1], 3))
    report = audit(recipe, FIVE_CARD, "two_pair")
    assert numbers(report) == (41_184, 0, 41_184, 0, 0, 82_368, 123_552)
    assert "(2 in 3)" in report.verdict
    assert "2♠ 2♥ 3♠ 3♥ 4♠" in str(report)


# 4 × C(7, 2) × 7³
@pytest.mark.parametrize(("game", "hands"), [(SEVEN_RANKS, 28_812), in_full(FIVE_CARD, 685_464)])
def test_a_card_of_each_suit_and_any_other(game, hands):
    fours = combine(*(cards_of(game, suit=suit) for suit in "shcd"))
    recipe = (four + one for four in fours for one in pick(1, game.deck, but=four))
    report = audit(recipe, game, lambda hand: len({card.suit for card in hand}) == 4)
    assert numbers(report) == (2 * hands, 0, hands, hands, 0, 0, hands)


@pytest.mark.parametrize(
    ("game", "built", "times"),
    [
        (SEVEN_RANKS, 70_200, {1: 42_504, 2: 12_144, 3: 1_104, 4: 24}),  # C(4, k) × C(24, 5 − k)
        in_full(FIVE_CARD, 999_600, {1: 778_320, 2: 103_776, 3: 4_512, 4: 48}),
    ],
)
def test_an_ace_and_any_four(game, built, times):
    aces, hands = pick(1, cards_of(game, "A")), sum(times.values())
    recipe = (ace + four for ace in aces for four in pick(4, game.deck, but=ace))
    report = audit(recipe, game, where(lambda hand: "A" in hand.ranks))
    assert numbers(report) == (built, 0, hands, hands - times[1], 0, 0, hands)
    assert report.times == times


@pytest.mark.parametrize(
    ("game", "times", "royal", "straight_flush", "correct"),
    [
        # 2 × C(7, k) × C(7, 7 − k) have k of a suit. 2 × C(9, 2) are royal. Each of the other three
        # runs has 2 × C(8, 2) without the card above it.
        (HOLDEM.vary(ranks=7, suits=2), {1: 882, 6: 98, 21: 2}, 72, 168, 742),
        in_full(HOLDEM, {1: 3_814_668, 6: 267_696, 21: 6_864}, 4_324, 37_260, 4_047_644),
    ],
)
def test_five_of_a_suit_and_any_two(game, times, royal, straight_flush, correct):
    report = audit(flush_then_any(game), game, "flush")
    built, strays = times[1] + 6 * times[6] + 21 * times[21], royal + straight_flush
    assert numbers(report) == (built, 0, correct + strays, times[6] + times[21], strays, 0, correct)
    assert report.times == times
    assert report.stray_categories == {"royal_flush": royal, "straight_flush": straight_flush}
    ways = report.examples["repeated"].hands
    assert len(set(ways)) == 6 and score(game, ways[0]).category == "flush"


@pytest.mark.parametrize(
    ("game", "strays", "correct"),
    [
        (SEVEN_RANKS, [4, 12, 68, 4_080], 17_340),  # 4 of the 21 sets of ranks are runs.
        in_full(FIVE_CARD, [4, 36, 5_108, 10_200], 1_302_540),
    ],
)
def test_five_ranks_in_any_suits(game, strays, correct):
    recipe = (
        hand
        for ranks in pick(5, game.rank_order)
        for hand in combine(*(cards_of(game, rank) for rank in ranks))
    )
    report, built = audit(recipe, game, "high_card"), correct + sum(strays)
    assert numbers(report) == (built, 0, built, 0, sum(strays), 0, correct)
    assert list(report.stray_categories.values()) == strays
    assert "Its category is straight flush" in str(report)


def test_a_joker_swapped_into_a_straight_flush():
    game = FIVE_CARD.vary(jokers=1)
    naturals = [[rank + suit for rank in run] for run in game.runs[:-1] for suit in "shcd"]
    swapped = [[*hand[:i], "joker", *hand[i + 1 :]] for hand in naturals for i in range(5)]
    report = audit(naturals + swapped, game, "straight_flush")
    assert numbers(report) == (216, 0, 184, 32, 4, 0, 180)
    assert report.stray_categories == {"royal_flush": 4}


def test_the_douniu_straight_in_one_order():
    report = audit(runs_in_order(DOUNIU), DOUNIU, contains("straight"), ordered=True)
    assert numbers(report) == (9_216, 0, 9_216, 0, 0, 9_216 * 119, 9_216 * 120)
    assert "misses 119 orders in 120" in report.verdict
    assert "never in this order:\n  A♠ 2♠ 3♠ 5♠ 4♠" in str(report)


def test_deals_counted_as_hands():
    deals = [order for royal in ROYALS for order in permutations(royal.split())]
    report = audit(deals, FIVE_CARD, "royal_flush")
    assert "every hand 120 times" in report.verdict and "pass ordered=True" in str(report)
    assert audit(deals, FIVE_CARD, "royal_flush", ordered=True).right


def test_faults_that_cancel_are_not_called_right():
    report = audit([*ROYALS[:3], ROYALS[0]], FIVE_CARD, "royal_flush")
    assert report.built == report.correct and not report.right
    assert "right only by luck" in report.verdict
