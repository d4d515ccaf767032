"""The audit finds random damage to a right recipe, made by a plain enumeration."""

import random
from itertools import combinations, permutations

import pytest

from pokercalc import (
    DOUNIU,
    FIVE_CARD,
    HOLDEM,
    THREE_CARD,
    audit,
    category,
    contains,
    where,
)
from pokercalc.auditing import cards_of, pick
from pokercalc.games import game_deal
from pokercalc.scoring import category_of, profile_of
from tests.audits import SMALL, numbers

QUESTIONS = [
    (SMALL, "full_house", "", "9s Th Jc"),
    (SMALL, contains("straight"), "As", "9h Kc"),
    (
        SMALL.vary(cards=7),
        category("straight") | where(lambda hand: hand.run == 3),
        "As Kh 9c",
        "Qs",
    ),
    (SMALL.vary(jokers=2), "straight", "joker", ""),
    (SMALL.vary(wild="9"), where(lambda hand: hand.suited_run == 2), "Kh", ""),
    (THREE_CARD.vary(ranks=5, decks=2), "flush", "", "As"),
    (THREE_CARD, lambda hand: any(card.rank == "A" for card in hand), "2s", ""),
    (DOUNIU.vary(ranks=6, suits=3), "niu_niu", "", ""),
    (DOUNIU.vary(suits=2), where(lambda hand: hand.tens == 2), "3s 4h", ""),
]


def belongs(game, target, hand):
    if isinstance(target, str):
        return category_of(game, hand) == target
    return target(profile_of(game, hand) if hasattr(target, "keys") else hand)


@pytest.mark.parametrize(
    ("seed", "ordered"),
    [
        *((seed, False) for seed in range(len(QUESTIONS))),
        *((seed, True) for seed in (0, 1, 5, 6, 8)),
        *(pytest.param(seed, True, marks=pytest.mark.sweep) for seed in (2, 3, 4, 7)),
    ],
)
def test_random_damage_is_found_exactly(seed, ordered):
    game, target, known, dead = QUESTIONS[seed]
    chance, dealt = random.Random(seed), game_deal(game, known, dead)
    held = len(dealt.known)
    right, wrong = [], []
    for hand in (dealt.known + more for more in combinations(dealt.rest, dealt.draw)):
        (right if belongs(game, target, hand) else wrong).append(hand)
    if ordered:
        right = [hand[:held] + order for hand in right for order in permutations(hand[held:])]
    asked = {"known": known, "dead": dead, "ordered": ordered}
    assert audit(right, game, target, **asked).right

    for _ in range(2):
        chance.shuffle(right)
        missed, strays, repeated, invalid = (chance.choice([0, 1, 2, 17]) for _ in range(4))
        kept = right[missed:] + chance.sample(wrong, strays)
        twice = chance.sample(kept, repeated)
        again = [hand for hand in twice for _ in range(chance.randint(1, 3))]
        broken = [hand[:-1] + hand[:1] * chance.randint(0, 2) for hand in right[:invalid]]
        recipe = kept + again + broken
        chance.shuffle(recipe)
        if not ordered:
            recipe = [chance.sample(hand, len(hand)) for hand in recipe]

        report = audit(recipe, game, target, **asked)
        expected = (len(recipe), invalid, len(kept), repeated, strays, missed, len(right))
        assert numbers(report) == expected
        same = tuple if ordered else frozenset
        for fault, culprits in {
            "missed": right[:missed],
            "strays": kept[len(right) - missed :],
            "repeated": twice,
            "invalid": broken,
        }.items():
            shown = report.examples[fault].hands if fault in report.examples else ()
            assert bool(shown) == bool(culprits)
            assert set(map(same, shown)) <= set(map(same, culprits))


@pytest.mark.parametrize(
    "game",
    [
        SMALL.vary(cards=7, suits=2, jokers=2, wild="9"),
        FIVE_CARD.vary(suits=2, ranks=9),
        THREE_CARD.vary(decks=2),
        DOUNIU.vary(suits=2, ace_high=True),
    ],
)
def test_an_event_sees_the_profiles_of_the_slow_scorer(game):
    chance = random.Random(5)
    hands = [chance.sample(game.deck, game.cards) for _ in range(300)]
    expected = {profile_of(game, hand) for hand in hands}
    assert audit(hands, game, where(expected.__contains__)).strays == 0
    others = audit(hands, game, ~where(expected.__contains__))
    assert others.strays == others.distinct


@pytest.mark.parametrize("place", [0, 2_000, -1])
def test_the_one_missed_hand_among_all_seven_card_hands_is_found(place):
    royals = [[card for card in cards_of(HOLDEM, suit=s) if card.rank in "TJQKA"] for s in "shcd"]
    hands = [(*royal, *two) for royal in royals for two in pick(2, HOLDEM.deck, but=royal)]
    lost = hands.pop(place)
    report = audit(hands, HOLDEM, "royal_flush")
    assert report.missed == 1 and set(report.examples["missed"].hands[0]) == set(lost)
