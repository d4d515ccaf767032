"""Omaha, hands before the river, and the values that hands compare by."""

import random
from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

import pokercalc
from pokercalc import FIVE_CARD, HOLDEM, OMAHA, Card, census, count, score
from pokercalc.cards import spell
from pokercalc.cli import main
from pokercalc.enumeration import profiles
from pokercalc.showdowns.values import CATEGORY_SHIFT, _values, key_of, numbers


@pytest.mark.sweep
def test_the_table():
    """Computed by a separate program, in one pass over the 134,459 boards up to suits."""
    assert list(count(OMAHA).values()) == [
        *(42_807_600, 368_486_160, 2_225_270_496, 29_424_798_576, 31_216_782_384),
        *(52_289_648_688, 40_712_657_408, 170_775_844_104, 122_655_542_152, 13_851_662_832),
    ]
    assert OMAHA.total == 463_563_500_400


@pytest.mark.parametrize("known", range(10))
def test_a_table_with_known_cards_agrees_with_the_scorer(known):
    deck = random.Random(known).sample(OMAHA.deck, 52)
    held, rest, dead = (
        deck[:known],
        deck[known : 9 + min(known, 5) // 2],
        deck[9 + min(known, 5) // 2 :],
    )
    wanted = Counter(
        score(OMAHA, [*held[:4], *own, *held[4:], *board]).category
        for own in combinations(rest, max(4 - known, 0))
        for board in combinations([c for c in rest if c not in own], 9 - max(known, 4))
    )
    assert +Counter(dict(count(OMAHA, held, dead))) == wanted
    assert +Counter(dict(census(OMAHA, held, dead))) == wanted


@pytest.mark.parametrize(
    ("cards", "wanted"),
    [
        ("As Kd 8d 7c  Ks Qs Js 4s 5h", "One pair: K♦ K♠ A♠ Q♠ J♠"),  # one spade makes no flush
        ("As Ah Ad Ac  2s 7h 9d Jc Kd", "One pair: A♠ A♥ K♦ J♣ 9♦"),
        ("2s 3h 8d 9c  Ks Kh Kd Kc 4d", "Three of a kind: K♠ K♥ K♦ 9♣ 8♦"),
        ("As Ks 2d 2c  Qs Js Ts", "Royal flush: A♠ K♠ Q♠ J♠ 10♠"),
    ],
)
def test_exactly_two_own_cards_play(cards, wanted):
    assert str(score(OMAHA, cards)).splitlines()[0] == wanted


@pytest.mark.parametrize(
    "use",
    [
        lambda: profiles(OMAHA),
        lambda: pokercalc.duel(OMAHA),
        lambda: pokercalc.count_event(OMAHA, pokercalc.category("flush")),
        lambda: pokercalc.check(pokercalc.choose(4, 1, "a suit"), OMAHA, "flush"),
        lambda: pokercalc.hints(5, OMAHA, "flush"),
        lambda: pokercalc.audit([OMAHA.deck[:9]], OMAHA, "flush"),
    ],
)
def test_what_knows_only_plain_hands_refuses_omaha(use):
    with pytest.raises(ValueError, match="Omaha"):
        use()


@pytest.mark.parametrize(
    ("game", "cards", "category", "outs"),
    [
        (HOLDEM, "As Ks Qs 7s 2d", "high_card", {"flush": 9, "one_pair": 6}),
        (HOLDEM, "9h 8h 7c 6d 2s Kd", "high_card", {"straight": 8, "one_pair": 6}),
        (HOLDEM, "7h 7d 7c Kd 2s", "three_of_a_kind", {"four_of_a_kind": 1, "full_house": 6}),
        (HOLDEM, "As Ks Qs Js Ts", "royal_flush", {}),
        (HOLDEM, "As Ks Qs 7s 2d 3h 9c", "high_card", {}),
        (OMAHA, "Jh Td 7c 6s 9d 8h 2c", "high_card", {"straight": 20}),
    ],
)
def test_a_hand_before_the_river_and_its_outs(game, cards, category, outs):
    scored = score(game, cards)
    assert scored.category == category
    assert {key: len(found) for key, found in scored.outs.items()} == outs


def test_the_command_lists_the_outs(capsys):
    assert main(["hand", "holdem", "As Ks Qs 7s 2d"]) == 0
    assert "Flush (9): 2♠ 3♠ 4♠ 5♠ 6♠ 8♠ 9♠ 10♠ J♠" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("game", "cards"), [(HOLDEM, "As Ks Qs Js"), (OMAHA, "As Ks Qs Js Ts 9s"), (FIVE_CARD, "As Ks")]
)
def test_a_hand_needs_its_flop(game, cards):
    with pytest.raises(ValueError, match="too few cards"):
        score(game, cards)


@pytest.mark.parametrize(
    ("one", "other", "decider"),
    [
        ("As Ah Kd 7c 2s", "Ad Ac Qd Jc Ts", "K♦ Q♦"),
        ("9s 9h 4d 4c 2s", "9d 9c 3d 3c As", "4♦ 3♦"),
        ("2s 3h 4d 5c 6s", "As 2h 3d 4c 5s", "6♠ 5♠"),
        ("As Js 9s 5s 3s", "Ah Jh 9h 5h 2h", "3♠ 2♥"),
        ("As Ah Kd 7c 2s", "Ad Ac Kh 7d 2h", ""),
        ("2s 2h 3d 3c 4s", "Ad Ac Kh 7d 2d", ""),
    ],
)
def test_the_card_that_decided(one, other, decider):
    assert spell(score(FIVE_CARD, one).decider(score(FIVE_CARD, other)) or ()) == decider


def test_five_cards_have_7462_values_and_the_showdown_orders_them_as_the_scorer_does():
    suited, mixed = _values(HOLDEM, True, 0), _values(HOLDEM, False, 0)
    pairs = []
    for ranks in combinations_with_replacement(HOLDEM.rank_order, 5):
        for suits, values in ("sssss", suited), ("shcds", mixed):
            if len(hand := set(map(Card, ranks, suits))) == 5:
                pairs.append((score(FIVE_CARD, hand).value, values[key_of(numbers(HOLDEM, hand))]))
    slow, quick = zip(*sorted(pairs), strict=True)
    assert len(set(slow)) == len(set(quick)) == 7462
    assert list(quick) == sorted(quick)


@pytest.mark.parametrize(
    ("cards", "low"),
    [(5, (1277, 2860, 858, 858)), (6, (770, 2135, 846, 715)), (7, (407, 1470, 763, 575))],
)
def test_the_distinct_values_of_each_category(cards, low):
    """7,462 in five cards, 6,075 in six and 4,824 in seven, from high card up."""
    suited, mixed = _values(HOLDEM, True, 0), _values(HOLDEM, False, 0)
    spades = range(0, 52, 4)
    shapes = combinations_with_replacement(spades, cards)
    values = {mixed[key_of(hand)] for hand in shapes if max(Counter(hand).values()) <= 4}
    values |= {suited[key_of(flush)] for flush in combinations(spades, 5)}
    found = Counter(value >> CATEGORY_SHIFT for value in values)
    assert [found[place] for place in range(1, 11)] == [*low, 10, 1277, 156, 156, 9, 1]
