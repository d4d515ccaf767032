"""What a recipe may give as a hand, and which physical hand that is."""

import random
from collections import Counter
from itertools import combinations, permutations

import pytest

from pokercalc import (
    DOUNIU_PLAIN,
    FIVE_CARD,
    THREE_CARD,
    Card,
    audit,
    category,
    contains,
    score,
)
from pokercalc.games import game_deal
from tests.audits import ROYALS, SMALL, numbers


@pytest.mark.parametrize(
    "hand",
    [
        "Ts Js Qs Ks As",
        "10S,JS,QS,KS,AS",
        "TsJsQsKsAs",
        " 10♠️J♠️Q♠️K♠️A♠️ ",
        "♠10♠J♠Q♠K♠A",
        "S10 SJ SQ SK S1",
        "10 ♠ J ♠ Q ♠ K ♠ A ♠",
        "黑桃10、黑桃J、黑桃Q、黑桃K、黑桃A",
        "ten of spades jack of spades queen of spades king of spades ace of spades",
        ["Ts", "Js", "Qs", "Ks", "ace of spades"],
        ("Ts Js", "Qs Ks", Card("A", "s")),
        {"Ts", "Js", "Qs", "Ks", "As"},
        [Card(rank, "s") for rank in "TJQKA"],
        frozenset(FIVE_CARD.deck[32::4]),
        (FIVE_CARD.deck[32], "Js", "Qs", "Ks", "As"),
    ],
)
def test_spellings(hand):
    assert audit([hand, *ROYALS[1:]], FIVE_CARD, "royal_flush").right


def test_a_list_that_the_recipe_goes_on_changing():
    def recipe():
        hand = []
        for royal in ROYALS:
            hand[:] = royal.split()
            yield hand

    assert audit(recipe(), FIVE_CARD, "royal_flush").right


def test_text_from_a_deck_with_invented_suits():
    game = FIVE_CARD.vary(suits=6)
    hands = [" ".join(rank + suit for rank in "TJQKA") for suit in game.suit_order]
    assert audit(hands, game, "royal_flush").right


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        ("As As Ks Qs Js", "A♠ is used twice"),
        ("As Ks", "too few cards"),
        ("", "too few cards"),
        (Card("A", "s"), "too few cards"),
        (SMALL.deck, "too many cards"),
        ("As Ks Qs Js 2s", '"2s" is not in this deck'),
        ("As Ks Qs Js Jd", '"Jd" is not in this deck'),
        ("As Ks Qs Js joker", "no jokers"),
        ("As Ks Qs Js 10", "has no suit"),
        (["As", "Ks", "Qs", "Js", Card("T", "s", 1)], "no 10♠ with copy=1"),
        ("As Ks Qs Js 9h", "9♥ is dead"),
        ("Ah Ks Qs Js Ts", "lacks the known card A♠"),
    ],
)
def test_invalid_constructions(hand, reason):
    report = audit([ROYALS[0], hand], SMALL, "royal_flush", known="As", dead="9h")
    assert numbers(report) == (2, 1, 1, 0, 0, 0, 1)
    assert reason in str(report) and "no legal hand" in report._repr_markdown_()


@pytest.mark.parametrize("target", ["flush", contains("flush") & category("flush")])
@pytest.mark.parametrize("ordered", [False, True])
def test_an_empty_recipe(target, ordered):
    report = audit([], SMALL, target, ordered=ordered)
    assert numbers(report)[:5] == (0,) * 5 and report.missed == 9 * (120 if ordered else 1)
    assert score(SMALL, report.examples["missed"].hands[0]).category == "flush"


def test_a_category_that_the_deck_cannot_make():
    assert "Nothing was tested" in audit([], FIVE_CARD, "five_of_a_kind").verdict
    assert numbers(audit(ROYALS, FIVE_CARD, "five_of_a_kind")) == (4, 0, 4, 0, 4, 0, 0)


def test_a_hand_that_is_all_known():
    report = audit(ROYALS, FIVE_CARD, "royal_flush", known=ROYALS[0], ordered=True)
    assert numbers(report) == (4, 3, 1, 0, 0, 0, 1)


@pytest.mark.parametrize("ordered", [False, pytest.param(True, marks=pytest.mark.sweep)])
@pytest.mark.parametrize(
    ("game", "known", "dead", "write"),
    [
        (THREE_CARD.vary(ranks=5, suits=2, decks=3), "", "", str),
        (THREE_CARD.vary(ranks=5, suits=2, decks=3, jokers=3), "As", "Ks joker", str),
        (SMALL.vary(suits=2, jokers=3), "joker Kh", "", str),
        (DOUNIU_PLAIN.vary(ranks=5, suits=3), "A", "2", lambda card: card.rank),
        (DOUNIU_PLAIN.vary(ranks=5, suits=2, decks=2), "As 2h", "", lambda card: card.rank),
    ],
)
@pytest.mark.sweep
def test_a_right_recipe_is_right_as_text(game, known, dead, write, ordered):
    dealt = game_deal(game, known, dead)
    drawn = (permutations if ordered else combinations)(dealt.rest, dealt.draw)
    hands = [" ".join(map(write, dealt.known + cards)) for cards in drawn]
    random.Random(1).shuffle(hands)
    asked = {"known": known, "dead": dead, "ordered": ordered}
    assert audit(hands, game, lambda _: True, **asked).right
    assert audit(hands * 2, game, lambda _: True, **asked).times == {2: len(hands)}
    faces = Counter(hands if ordered else (" ".join(sorted(h.split())) for h in hands))
    assert audit(faces, game, lambda _: True, **asked).missed == len(hands) - len(faces)


def test_a_text_repeats_only_after_its_last_physical_hand():
    game = FIVE_CARD.vary(decks=2)
    reports = [audit([ROYALS[0]] * times, game, "royal_flush") for times in (1, 32, 33)]
    assert [(r.distinct, r.repeated) for r in reports] == [(1, 0), (32, 0), (32, 1)]
    assert "each copy of a card counts separately" in str(reports[0])


def test_cards_are_exact():
    game = THREE_CARD.vary(decks=2)
    first, second, other = game.deck[:3]
    report = audit([(first, second, other)] * 2 + [(first, first, other)], game, "one_pair")
    assert numbers(report)[:4] == (3, 1, 1, 1)


def test_more_copies_than_there_are():
    game = THREE_CARD.vary(decks=2)
    assert "needs A♠ more often" in str(audit(["As As As"], game, "flush"))
    assert "needs A♠ more often" in str(audit(["As As Ks"], game, "flush", dead="As"))


def test_suited_and_suitless_cards_together():
    report = audit(["As A 2s 3s 4s"] * 4, DOUNIU_PLAIN, "niu_1")
    assert (report.invalid, report.times) == (0, {1: 2, 2: 1})
