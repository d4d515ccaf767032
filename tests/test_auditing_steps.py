"""An audit from steps. The counts of categories are those of OEIS A002761 and A002879."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from pokercalc import (
    DOUNIU,
    FIVE_CARD,
    HOLDEM,
    THREE_CARD,
    InputError,
    Steps,
    ask,
    audit,
    contains,
    score,
    where,
)
from pokercalc.auditing.arguments import Argument
from pokercalc.auditing.steps import STEP_LABELS
from pokercalc.games import game_deal
from tests.audits import numbers

AN_ACE = ask("at least one ace")


def found(steps, target, cards=5):
    target = target if target in FIVE_CARD.keys else ask(target, cards)
    return audit(Steps(steps), FIVE_CARD.vary(cards=cards), target)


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
        ("5.run 1.suits-each - 5.run 1.suits-shared", "straight"),
        (
            "5 ranks, 1 suit each - 5 run, 1 suit each - 1 suit, 5 ranks + 5 run, 1 suit",
            "high_card",
        ),
        # In the order of a formula, and in its words.
        ("1 rank, 3 suits, 1 rank, 2 suits", "full_house"),
        ("2 ranks, 1 some, 3 suits, 2 suits", "full_house"),
        ("2.ranks 1.ranks 2.suits-each 1.suits-each", "two_pair"),
        ("2 ranks, 1 rank, 2 suits, 2 suits, 1 suit", "two_pair"),
        ("1 rank, 2 ranks, 2 suits, 2 suits, 1 suit", "two_pair"),
        ("3 ranks, 2 some, 2 suits, 2 suits, 1 suit", "two_pair"),
        ("3 ranks, 1 some, 2 suits, 2 suits, 1 suit", "two_pair"),
        ("3 ranks, 1 rank, 1 suit, 1 suit, 1 suit, 2 suits", "one_pair"),
        ("2 ranks, 1 rank, 1 suit, 1 suit, 3 suits", "three_of_a_kind"),
        ("2 suits, 1 suit, 2 ranks, 2 ranks, 1 rank", "2-2-1-0"),
        ("1 suit, 5 ranks - 1 suit, 5 run", "flush"),
        ("2.ranks 2.suits-each 2.suits-each 1.other-ranks", "two_pair"),
        ("1 rank, 3 ranks, 2 suits, 1 suit, 1 suit, 1 suit", "one_pair"),
    ],
)
def test_a_right_argument_is_called_right(steps, target):
    assert found(steps, target).right


def test_at_least_one_ace_is_mended_by_cases_and_by_a_subtraction():
    assert "No single product can be right" in audit(Steps("1 ace, 4 cards"), AN_ACE).verdict
    by_cases = audit(sum(Steps(f"{k} aces, {5 - k} non-aces") for k in range(1, 5)), AN_ACE)
    assert by_cases.right and "do not overlap, and leave no gap" in by_cases.verdict
    assert "778,320 + 103,776 + 4,512 + 48 = 886,656" in str(by_cases)
    by_subtraction = audit(Steps("5 cards") - Steps("5 non-aces"), AN_ACE)
    assert by_subtraction.right and by_subtraction.built == 886_656


def test_no_product_is_ruled_out_where_there_is_one():
    assert "single product" not in found("2.aces 3.cards", "aces == 2").verdict


def test_cases_that_overlap_are_named_with_a_hand_in_both():
    report = found("1.aces 4.non-aces + 1.kings 4.non-kings", "aces == 1 or kings == 1")
    assert "Cases 1 and 2 overlap" in report.verdict and report.repeated == 16 * 13_244  # C(44, 3)
    example = report.examples["repeated"]
    assert "case 1 builds it once; case 2 builds it once" in example.caption
    assert ask("aces == 1 and kings == 1").holds(example.hands[0])


def test_cases_that_leave_a_gap_are_shown_a_hand_in_it():
    report = audit(Steps("1.aces 4.non-aces + 2.aces 3.non-aces"), AN_ACE)
    assert "leave a gap" in report.verdict and report.missed == 4_512 + 48
    assert ask("aces >= 3").holds(report.examples["missed"].hands[0])


def test_a_repeat_within_one_case_is_no_overlap():
    report = audit(Steps("1.aces 4.non-aces + 2.aces 3.cards"), AN_ACE)
    assert report.repeated == 4_512 + 48 and "do not overlap, and leave no gap" in report.verdict


def test_a_hand_that_is_taken_away_twice():
    report = found("5.cards - 5.non-aces - 5.non-kings", "aces >= 1 and kings >= 1")
    assert (report.overdrawn, report.missed, report.right) == (1_086_008, 0, False)  # C(44, 5)
    assert report.built + report.overdrawn == report.correct
    assert ask("aces + kings == 0").holds(report.examples["overdrawn"].hands[0])


def test_a_full_house_as_written_is_accepted_and_told_its_missing_step():
    report = found("2.ranks 3.suits-each 2.suits-each", "full_house")
    assert (report.built, report.missed) == (1_872, 1_872)
    assert 'a step is missing before it: choose which "of those"' in report.verdict


def test_suits_that_take_their_cards_in_turn_are_told_apart():
    report = found("2.suits 4.ranks 1.ranks", "flush")
    assert report.built == report.distinct == 6 * 715 * 13  # C(4, 2) × C(13, 4) × 13


def test_thirteen_cards():
    void = audit(Steps("1 suit, 13 other suits"), ask("a void", 13))
    assert void.times == {1: 32_364_894_588, 2: 6 * (10_400_600 - 2), 3: 4}  # C(26, 13)
    fours = audit(Steps("1 rank, 4 suits, 9 cards"), ask("contains four of a kind", 13))
    assert fours.times[3] == 286 * 40 and not fours.strays + fours.missed


def test_steps_are_a_value():
    steps = Steps("5 cards") - (Steps("1 ACE,  4 non aces") - Steps("2.other-ranks"))
    assert str(steps) == "5.cards minus 1.aces 4.non-aces plus 2.other-ranks"
    assert {steps} == {Steps(str(steps)), eval(repr(steps))}


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("1.aces 1.hearts 3.cards", "step 2 has 12 .* 13 .* after A♥"),
        ("5.cards - 1.aces 1.hearts 3.cards", "Case 2: These steps cannot be multiplied"),
        ("1.suits 2.suits-each", "Step 2 speaks of ranks"),
        ("1.ranks 2.ranks-each", "Step 2 speaks of suits"),
        ("1.cards 1.some", "Step 2 chooses among earlier"),
        ("3.ranks 2.suits-each 1.suits-each", "a step is missing before it"),
        ("1.ranks 4.cards", 'A step is missing.*"suits for each rank"'),
        ("2.ranks 2.suits-each 2.suits-each", "4 of the hand's 5 cards"),
        ("1 rank, 3 suits, 1 rank, 1 suit", "4 of the hand's 5 cards"),
        ("1 rank, 3 suits, 1 rank, 3 suits", "too many cards: 6"),
        ("7.cards 7.cards", "too many cards: 14"),
        ("5.cards -", "Case 2: Add the first step"),
        ("5.aces", "chooses 5, and has only 4"),
        ("0.ranks", "chooses nothing"),
        ("<b>", "is not a step"),
        ("1.cards " * 15, "too many steps"),
        ("5.cards + " * 11, "too many cases"),
    ],
)
def test_steps_that_make_no_hand_are_refused_with_the_cause(steps, message):
    with pytest.raises(InputError, match=message) as error:
        found(steps, "flush")
    assert error.value.field == "steps"


def every_hand(product, chooser, at=0, state=None):
    state = state or chooser.start
    if at == len(product.steps):
        return [chooser.deal.deck.hand(state.taken)]
    __, states = chooser.choices(product.steps[at], state, chooser.live)
    return [hand for later in states for hand in every_hand(product, chooser, at + 1, later)]


def random_case(chance, deal):
    """Steps that are few enough to follow in full, and all the hands that they build."""
    kinds = [*STEP_LABELS, *STEP_LABELS, "aces", "non-hearts", "faces", "red", "spades", "non-aces"]
    while True:
        words = (f"{chance.choice('1112235')}.{chance.choice(kinds)}" for _ in range(4))
        steps = Steps(" ".join([*words][: chance.randint(1, 4)]))
        with suppress(InputError):
            argument = Argument(steps, deal)
            if not argument.unfinished and (product := argument.products[0]).value < 12_000:
                hands = every_hand(product, argument._chooser)
                audit(
                    steps,
                    deal.game,
                    "high_card" if deal.game != DOUNIU else "no_niu",
                    **piles(deal),
                )
                return steps, hands


def piles(deal):
    return {"known": deal.known, "dead": deal.dead}


def suits_in(hand):
    return len({card.suit for card in hand} - {""})


SHORT = FIVE_CARD.vary(ranks=7, suits=3)
TARGETS = [
    *((FIVE_CARD, key, key, "", "") for key in ("straight", "royal_flush", "two_pair", "flush")),
    (HOLDEM.vary(ranks=7, suits=2), "straight_flush", "straight_flush", "", ""),
    (DOUNIU, "niu_niu", "niu_niu", "Ks", ""),
    (SHORT.vary(jokers=2), "straight", "straight", "", ""),
    (SHORT, contains("one_pair"), contains("one_pair"), "Ah", "Ks"),
    (SHORT, *[where(lambda hand: "9" in hand.ranks and hand.suited_run > 1)] * 2, "", ""),
    (SHORT, *[lambda hand: hand[-1].suit == "h"] * 2, "", ""),
    (THREE_CARD, ask("suits == 3", 3), lambda hand: suits_in(hand) == 3, "", ""),
    (SHORT, ask("contains a straight"), contains("straight"), "", "Qh"),
    (
        THREE_CARD,
        ask("Qs or ranks == 2", 3),
        lambda hand: "Qs" in str(hand) or len({card.rank for card in hand}) == 2,
        "",
        "",
    ),
    (
        SHORT,
        ask("kings >= 1 and hearts == 2"),
        lambda hand: "K" in str(hand) and str(hand).count("h") == 2,
        "9h",
        "Ks",
    ),
]


@pytest.mark.parametrize("seed", [0, 3, 4])
@pytest.mark.parametrize("number", range(len(TARGETS)))
def test_the_classes_give_what_building_every_hand_gives(number, seed):
    game, target, plainly, known, dead = TARGETS[number]
    chance, deal = random.Random(f"{number} {seed}"), game_deal(game, known, dead)
    (one, hands), (other, more), (third, fewer) = (random_case(chance, deal) for _ in range(3))
    ours = audit(one + other, game, target, **piles(deal))
    theirs = audit(hands + more, game, plainly, **piles(deal))
    assert (numbers(ours), ours.times) == (numbers(theirs), theirs.times)
    assert [*ours.examples] == [*theirs.examples]

    left, over = Counter(hands + more) - Counter(fewer), Counter(fewer) - Counter(hands + more)
    ours = audit(one + other - third, game, target, **piles(deal))
    theirs = audit([*left.elements()], game, plainly, **piles(deal))
    assert (numbers(ours)[1:], ours.overdrawn) == (numbers(theirs)[1:], over.total())
