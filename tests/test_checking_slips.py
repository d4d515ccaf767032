"""Wrong formulas and slips: each must fail, be refused, or pass with a caution."""

import pytest
import sympy
from sympy import Eq

from pokercalc import (
    DOUNIU,
    FIVE_CARD,
    HOLDEM,
    SUOHA,
    case,
    category,
    check,
    check_list,
    contains,
    r,
    s,
    where,
)
from pokercalc import choose as C
from pokercalc.checking import CheckError, rank_sets, small_deck

TINY = FIVE_CARD.vary(ranks=6, suits=3)
FACES = DOUNIU.vary(specials=["five_faces", "bomb"], multipliers={"five_faces": 5})
FOURS = C(r, 1) * C(s, 4) * C((r - 1) * s, 1)
FIVES = C(r, 1) * C(s, 5) * C(r * s - s, 2)
ROYAL = C(s, 1)
ALL = C(r * s, 5)
WITH_A_RANK = ALL - C((r - 1) * s, 5)
SPADE_ROYAL = {"As", "Ks", "Qs", "Js", "Ts"}
ace, king = (where(lambda hand, rank=rank: rank in hand.ranks) for rank in "AK")
six_alike = where(lambda hand: hand.shape[0] >= 6)


def has(rank):
    return lambda hand: any(card.rank == rank for card in hand)


def spade_royal(hand):
    return hand[0].rank == "T" and set(map(str, hand)) == SPADE_ROYAL


def other_royal(hand):
    return [card.rank for card in hand] == [*"TJQKA"] and (
        {card.suit for card in hand} in ({suit} for suit in "hcdwxyz")
    )


def cases(*parts):
    return sum(case(f"case {n}", *part) for n, part in enumerate(parts))


def test_five_of_a_kind_meets_six_suits():
    with pytest.raises(CheckError, match="gives 41,328, but there are 41,664"):
        check(FIVES, HOLDEM.vary(ranks=9, suits=5), "five_of_a_kind", on=[(8, 6)])
    with pytest.raises(CheckError, match="It is right on 9 × 5"):
        check(FIVES, HOLDEM.vary(ranks=9, suits=5), "five_of_a_kind")


def test_plain_functions_that_overlap_do_not_make_up_a_category():
    overlapping = cases((1, spade_royal), (1, spade_royal), (1, spade_royal))
    with pytest.raises(CheckError, match="overlap or leave gaps"):
        check(overlapping, TINY, "royal_flush")


def test_a_formula_may_use_a_sum():
    k = sympy.Symbol("k")
    by_aces = sympy.Sum(sympy.binomial(s, k) * sympy.binomial((r - 1) * s, 5 - k), (k, 1, 5))
    checked = check(by_aces, FIVE_CARD, ace)
    assert checked.count == 2_598_960 - 1_712_304  # C(52, 5) - C(48, 5)
    assert "886,656" in checked._repr_markdown_()


FAILURES = {
    "seven alike forgotten": lambda: check(
        C(r, 1) * C(s, 6) * C(r * s - s, 1), HOLDEM.vary(ranks=6, suits=6), six_alike
    ),
    "six alike forgotten from nine ranks on": lambda: check(
        FIVES, HOLDEM.vary(ranks=9, suits=5), "five_of_a_kind", domain=r >= 9
    ),
    "five alike forgotten among the faces": lambda: check(
        C(r - 10, 1) * C(s, 4) * C((r - 11) * s, 1),
        FACES,
        contains("five_faces") & contains("bomb"),
        domain=r >= 10,
    ),
    "a term that needs six suits": lambda: check(ROYAL + C(s, 6), FIVE_CARD, "royal_flush"),
    "a term that needs eight suits": lambda: check(ROYAL + C(s, 8), FIVE_CARD, "royal_flush"),
    "wrong at six ranks alone": lambda: check(ROYAL + C(6, r) * C(r, 6), FIVE_CARD, "royal_flush"),
    "wrong at eleven ranks alone": lambda: check(
        ROYAL + C(11, r) * C(r, 11), FIVE_CARD, "royal_flush"
    ),
    "faces counted from the deck's top": lambda: check(
        C(3 * s, 5) * C(r, 13), FACES, contains("five_faces")
    ),
    "4 for s": lambda: check(C(r, 1) * C(s, 4) * (r - 1) * 4, FIVE_CARD, "four_of_a_kind"),
    "12 for r - 1": lambda: check(C(r, 1) * C(s, 4) * 12 * s, FIVE_CARD, "four_of_a_kind"),
    "is for contains": lambda: check(FOURS, FIVE_CARD, contains("four_of_a_kind")),
    "a fraction": lambda: check(ROYAL / 3, FIVE_CARD, "royal_flush"),
    "0/0 at two suits": lambda: check(
        sympy.binomial(s, 3) * 6 / ((s - 1) * (s - 2)), FIVE_CARD, "royal_flush"
    ),
    "a plain case that is another set": lambda: check(
        cases((WITH_A_RANK, has("K"))), TINY, ace, on=[]
    ),
    "an event that is another set than a plain target": lambda: check(
        cases((WITH_A_RANK, king)), TINY, has("A"), on=[]
    ),
    "an event and a plain function that overlap": lambda: check(
        cases((WITH_A_RANK, has("A")), (ALL - WITH_A_RANK, ~king)), TINY, on=[]
    ),
    "a plain function taken from a set that lacks it": lambda: check(
        case("aces", WITH_A_RANK, ace)
        - case("kings", WITH_A_RANK, has("K"))
        + cases((1, spade_royal)),
        TINY,
        spade_royal,
        on=[],
    ),
    "an overlap inside a case": lambda: check(
        cases((cases((1, spade_royal), (1, spade_royal), (1, spade_royal)), "royal_flush")),
        TINY,
        category("royal_flush"),
    ),
    "a listed term that needs seven suits": lambda: check_list(r * s + C(s, 7), small_deck),
}
CAUTIONS = {
    "none, by a misspelling": (
        lambda: check(0, SUOHA, where(lambda hand: hand.category == "pair")),
        'its category is a key such as "one_pair"',
    ),
    "all, by a slip": (
        lambda: check(ALL, SUOHA, where(lambda hand: hand.run == 4 or 5)),
        "true of every hand",
    ),
    "a slip in one half of a condition": (
        lambda: check(ROYAL, SUOHA, category("royal_flush") | where(lambda h: h.shape == [5])),
        "its shape a tuple",
    ),
    "a case that was never tried": (
        lambda: check(cases((4, "flush", r >= 14)), FIVE_CARD, "royal_flush"),
        "was not tried",
    ),
    "suits beyond reach": (
        lambda: check(C(13 * s, 7), HOLDEM, domain=Eq(r, 13)),
        "tried on at most 4 suits",
    ),
    "an empty listing": (lambda: check_list(0, lambda r, s: []), "true of nothing listed"),
}
REFUSALS = {
    "on=5": (lambda: check(ROYAL, SUOHA, "royal_flush", on=5), "on is a list of decks"),
    "on=0": (lambda: check(ROYAL, SUOHA, "royal_flush", on=0), "on is a list of decks"),
    "one deck for a list": (lambda: check(ROYAL, SUOHA, "royal_flush", on=(8, 5)), "is a pair"),
    "a text in a deck": (lambda: check(ROYAL, SUOHA, "royal_flush", on=[("8", 5)]), "ranks must"),
    "deck=13": (lambda: check_list(r, rank_sets(1), deck=13), "is a pair"),
    "a key for a listing": (lambda: check_list(r, rank_sets(1), "flush"), "need a plain function"),
    "a listing of one argument": (
        lambda: check_list(r, range(3).count),
        r"listing\(13, 4\) raised",
    ),
    "a listing with no return": (lambda: check_list(r, lambda r, s: None), "not iterable"),
    "arguments swapped": (lambda: check(SUOHA, ROYAL, "royal_flush"), "is not a game"),
    "a chance for a count": (lambda: check(0.25, SUOHA, "flush"), "not a whole number"),
}


@pytest.mark.parametrize("name", FAILURES)
def test_a_wrong_derivation_fails(name):
    with pytest.raises(CheckError) as caught:
        FAILURES[name]()
    assert caught.value._render_traceback_()[0] == f"CheckError: {caught.value}"


@pytest.mark.parametrize("name", CAUTIONS)
def test_a_doubtful_check_says_why(name):
    attempt, words = CAUTIONS[name]
    assert words in repr(attempt()).partition("Caution: ")[2]


@pytest.mark.parametrize("name", REFUSALS)
def test_bad_input_is_refused_without_a_traceback(name):
    attempt, words = REFUSALS[name]
    with pytest.raises(ValueError, match=words) as caught:
        attempt()
    assert caught.value._render_traceback_()[0] == f"InputError: {caught.value}"


def test_a_failure_names_the_slip_in_its_condition():
    with pytest.raises(CheckError, match=r'there are 0\n- .* a ten is "T"'):
        check(WITH_A_RANK, SUOHA, where(lambda hand: "10" in hand.ranks))


@pytest.mark.parametrize(
    ("derivation", "target"),
    [
        (cases((1, spade_royal), (s - 1, other_royal)), "royal_flush"),
        (case("all", ROYAL, "royal_flush") - case("spades", 1, spade_royal), other_royal),
        (cases((WITH_A_RANK, has("A")), (ALL - WITH_A_RANK, ~ace)), None),
    ],
)
def test_sets_of_different_kinds_may_fit_together(derivation, target):
    checked = check(derivation, TINY, target, on=[(5, 2), (5, 3), (6, 2), (7, 2)])
    assert checked.count == derivation.value(TINY) and "Caution" not in repr(checked)


def test_each_number_of_ranks_and_of_suits_is_tried():
    checked = check(FOURS, FIVE_CARD, "four_of_a_kind")
    assert [set(axis) for axis in zip(*checked.counts, strict=True)] == [
        set(range(5, 14)),
        set(range(2, 9)),
    ]
    assert repr(checked).endswith("Claimed for any deck, and tried on no others.")


def test_a_condition_that_only_one_deck_leaves_empty_is_no_slip():
    checked = check(C(r, 1) * C(s, 5), FIVE_CARD, where(lambda hand: hand.shape == (5,)))
    assert checked.count == 0 and "Caution" not in repr(checked)
