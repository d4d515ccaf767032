"""`count` against the enumerator, the slow scorer, icepool, and counts made on paper."""

import random
from collections import Counter
from itertools import combinations
from math import comb
from pathlib import Path

import pytest

from pokercalc import (
    DOUNIU,
    DOUNIU_40,
    FIVE_CARD,
    HOLDEM,
    SHORT_DECK,
    THREE_CARD,
    Category,
    Douniu,
    Poker,
    census,
    count,
    games,
    score,
)
from pokercalc.games import categories, game_deal
from pokercalc.games.categories import Groups
from pokercalc.games.douniu import SMALL_RULES, SPECIALS
from pokercalc.games.poker import THREE_CARD_RANKING, USUAL_RANKING
from pokercalc.scoring import category_of, douniu


def first(game, *keys):
    """The game with these categories moved to the top."""
    return game.vary(ranking=[*keys, *(key for key in game.ranking if key not in keys)])


def random_ranking(rng, keys):
    """Any order. High card mostly stays last, since it would hide everything below it."""
    ranking = rng.sample(keys, len(keys))
    if rng.random() < 0.9:
        ranking.sort(key=lambda key: key in ("high_card", "one_pair"))
    return ranking


def random_poker(rng):
    deck = {"ranks": rng.randint(5, 13), "suits": rng.choice([2, 2, 3, 4, 5, 8])}
    deck["decks"] = rng.choice([1, 1, 2, 3, 8])
    if rng.random() < 0.5:
        deck |= {"jokers": rng.choice([0, 1, 2, 4, 7]), "wild": rng.choice([None, None, "A", "Q"])}
    if rng.random() < 0.15:
        return THREE_CARD.vary(**deck, ranking=random_ranking(rng, THREE_CARD_RANKING))
    cards = rng.randint(5, min(13, deck["ranks"] * deck["suits"] * deck["decks"]))
    return Poker(**deck, cards=cards, ranking=random_ranking(rng, USUAL_RANKING))


def random_douniu(rng):
    return Douniu(
        ranks=rng.randint(5, 13),
        suits=rng.randint(2, 8),
        decks=rng.choice([1, 1, 2, 8]),
        specials=rng.sample(SPECIALS, rng.randint(0, len(SPECIALS))),
        multipliers=dict.fromkeys([*DOUNIU.categories, *SPECIALS], 1),
        ace_high=rng.random() < 0.5,
        triple_niu=rng.random() < 0.5,
        tens_are_faces=rng.random() < 0.5,
        small=rng.choice(SMALL_RULES),
        jokers=rng.choice([0, 0, 2, 6]),
        joker_value=rng.choice(["ten", "wild"]),
    )


def random_cards(rng, game, most_hands):
    """Known and dead cards that leave few enough hands, often rich in high cards of two suits."""
    bias = rng.choice([0, 0.6, 2])
    deck = sorted(
        game.deck,
        key=lambda card: rng.random() - bias * (card.suit in "sh") * (1 + (card.rank in "9TJQKA")),
    )
    held = rng.randint(0, game.cards) // rng.choice([1, 2, 4])
    size = len(deck) - rng.choice([0, 0, 1, 3])
    while size > game.cards and comb(size - held, game.cards - held) > most_hands:
        size -= 1
    size = max(size, game.cards)
    return rng.sample(deck[:size], held), deck[size:]


@pytest.mark.parametrize("seed", range(60))
@pytest.mark.parametrize("random_game", [random_poker, random_douniu])
def test_counting_equals_enumeration(random_game, seed):
    rng = random.Random(seed)
    game = random_game(rng)
    known, dead = random_cards(rng, game, 200_000)
    counted = count(game, known, dead)
    assert counted == census(game, known, dead)
    assert tuple(counted) == game.categories


@pytest.mark.parametrize("seed", range(100, 140))
@pytest.mark.parametrize("random_game", [random_poker, random_douniu])
def test_counting_equals_the_slow_scorer(random_game, seed):
    rng = random.Random(seed)
    game = random_game(rng)
    question = game_deal(game, *random_cards(rng, game, 400))
    hands = (question.known + drawn for drawn in combinations(question.rest, question.draw))
    scored = Counter(category_of(game, hand) for hand in hands)
    assert +Counter(count(game, question.known, question.dead).counts) == scored


@pytest.mark.parametrize("top", ["royal_flush", "straight_flush", "flush", "straight"])
@pytest.mark.parametrize(
    ("deck", "known", "dead"),
    [
        ({"cards": 13, "ranks": 7, "suits": 3}, "", ""),
        ({"cards": 11, "ranks": 6, "suits": 4}, "As", "Th"),
        ({"cards": 10, "ranks": 5, "suits": 2, "decks": 2}, "Kh Kh", "As"),
    ],
)
def test_hands_in_which_two_suits_make_a_flush_are_counted_once(deck, known, dead, top):
    game = first(HOLDEM.vary(**deck), top)
    assert count(game, known, dead) == census(game, known, dead)


@pytest.mark.sweep
def test_icepool_agrees_on_the_seven_card_table(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent.parent)
    from benchmarks.by_icepool import icepool_holdem

    assert count(HOLDEM) == icepool_holdem()


def test_a_straight_flush_is_also_a_flush_and_a_straight():
    assert count(first(FIVE_CARD, "flush"))["flush"] == 4 * comb(13, 5)
    assert count(first(FIVE_CARD, "straight"))["straight"] == 10 * 4**5
    assert count(first(FIVE_CARD, "straight_flush"))["straight_flush"] == 40


def test_copies_of_a_card_count_towards_a_flush():
    assert count(first(FIVE_CARD.vary(decks=3), "flush"))["flush"] == 4 * comb(39, 5)


def test_five_ranks_have_one_run():
    table = count(FIVE_CARD.vary(ranks=5))
    assert (table["royal_flush"], table["straight_flush"], table["straight"]) == (4, 0, 4**5 - 4)


def test_short_deck_with_three_of_a_kind_above_the_straight():
    """The figure of forum-pokersoft.ru, thread 707."""
    ranking = [key for key in SHORT_DECK.ranking if key != "three_of_a_kind"]
    ranking.insert(ranking.index("straight"), "three_of_a_kind")
    assert count(SHORT_DECK.vary(ranking=ranking))["three_of_a_kind"] == 637_560


def test_forty_card_douniu_with_three_and_four_of_a_kind():
    """The figures of capturesoul.com/archives/7808."""
    game = DOUNIU_40.vary(specials=["bomb", "three_of_a_kind"], multipliers={"three_of_a_kind": 4})
    table = count(game)
    keys = "bomb", "three_of_a_kind", "niu_niu", "no_niu"
    assert [table[key] for key in keys] == [360, 25_200, 42_432, 196_608]


def test_the_largest_game_is_exact_beyond_64_bits():
    """Inclusion–exclusion on paper: no hand of 13 has three flushes."""
    table = count(first(HOLDEM.vary(cards=13, decks=8, suits=8), "flush"))
    suit, deck = 104, 832
    one = sum(comb(suit, a) * comb(deck - suit, 13 - a) for a in range(5, 14))
    two = sum(
        comb(suit, a) * comb(suit, b) * comb(deck - 2 * suit, 13 - a - b)
        for a in range(5, 9)
        for b in range(5, 14 - a)
    )
    assert table["flush"] == 8 * one - comb(8, 2) * two > 2**64
    assert table.total == comb(deck, 13)
    assert min(table.values()) >= 0


def test_a_whole_hand_known_is_one_hand():
    assert count(FIVE_CARD, known="As Ks Qs Js Ts").probability("royal_flush") == 1
    assert count(DOUNIU, known="As 2s 3s 4s 5s").probability("straight_flush") == 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("holdem",), "not a game"),
        ((HOLDEM, "As", "As"), "both known and dead"),
        ((DOUNIU, "A"), "has no suit"),
    ],
)
def test_refusals(arguments, words):
    with pytest.raises(ValueError, match=words):
        count(*arguments)


def test_straight_flushes_in_hands_of_every_size():
    # OEIS A143314: the hands of 5 to 13 cards that contain a straight flush.
    published = [40, 1_844, 41_584, 611_340, 6_588_116, 55_482_100, 380_126_920]
    published += [2_177_910_310, 10_644_616_240]
    tables = [count(HOLDEM.vary(cards=cards)) for cards in range(5, 14)]
    assert [table["royal_flush"] + table["straight_flush"] for table in tables] == published


def test_a_new_poker_category_is_enumerated_at_once_and_is_not_miscounted(monkeypatch):
    monkeypatch.setitem(
        categories.POKER_CATEGORIES, "new_hand", Category("new_hand", Groups((2, 2, 2)))
    )
    game = Poker(cards=6, plays=6, ranks=6, suits=3, ranking=["new_hand", "high_card"])
    assert census(game)["new_hand"] == comb(6, 3) * 3**3
    assert score(game, "As Ah Ks Kh 9s 9c").category == "new_hand"
    assert Poker() == FIVE_CARD and "new_hand" not in Poker(cards=6, plays=6).categories
    with pytest.raises(ValueError, match='count does not know "new_hand"'):
        count(game)


def test_a_new_douniu_category_is_one_declaration_and_is_not_miscounted(monkeypatch):
    all_odd = Category("all_odd", lambda game, ranks: sum(rank in "A3579" for rank in ranks) == 5)
    monkeypatch.setitem(categories.SPECIAL_HANDS, "all_odd", all_odd)
    monkeypatch.setattr(games.douniu, "SPECIALS", tuple(categories.SPECIAL_HANDS))
    game = DOUNIU.vary(specials=["all_odd"], multipliers={"all_odd": 1})
    assert census(game)["all_odd"] == comb(20, 5)
    assert score(game, "A A 2 2 3").category == "no_niu"
    with pytest.raises(ValueError, match='count does not know "all_odd"'):
        count(game)


def test_a_mistake_in_the_douniu_scorer_does_not_reach_the_count(monkeypatch):
    monkeypatch.setattr(douniu, "_makes", lambda *_: ("no_niu",))
    assert category_of(DOUNIU, DOUNIU.deck[:5]) == "no_niu"
    assert (count(DOUNIU)["bomb"], count(DOUNIU)["no_niu"]) == (624, 867_100)


@pytest.mark.parametrize("top", ["five_of_a_kind", "straight_flush", "flush", "full_house"])
@pytest.mark.parametrize("deck", [{"jokers": 6}, {"wild": "K", "cards": 8, "suits": 3}])
def test_wild_cards_serve_in_several_suits_at_once(deck, top):
    game = first(HOLDEM.vary(ranks=7, **deck), top)
    assert count(game) == census(game)
