"""The enumerator against the slow scorer, hand by hand, on seeded random games."""

import random
from collections import Counter
from itertools import combinations
from math import comb

import pytest

from pokercalc import DOUNIU, THREE_CARD, Poker
from pokercalc.enumeration import kernels, profiles, visiting
from pokercalc.games import game_deal
from pokercalc.games.douniu import SMALL_RULES, SPECIALS
from pokercalc.hand_profiles import profiler
from pokercalc.scoring import category_of, profile_of
from pokercalc.tabulating import census


def random_game(rng):
    deck = {
        "ranks": rng.choice([5, 5, 6, 7, 9, 13]),
        "suits": rng.choice([2, 2, 3, 4, 5, 8]),
        "decks": rng.choice([1, 1, 1, 2, 3]),
    }
    kind = rng.choice(["poker", "poker", "poker", "three-card", "douniu"])
    if kind == "douniu":
        return DOUNIU.vary(
            **deck,
            **{rule: rng.random() < 0.5 for rule in ("ace_high", "triple_niu", "tens_are_faces")},
            small=rng.choice(SMALL_RULES),
            jokers=rng.choice([0, 2, 6]),
            joker_value=rng.choice(["ten", "wild"]),
            specials=rng.sample(SPECIALS, rng.randint(0, len(SPECIALS))),
            multipliers=dict.fromkeys([*DOUNIU.categories, *SPECIALS], 1),
        )
    game = (THREE_CARD if kind == "three-card" else Poker()).vary(**deck)
    if rng.random() < 0.5:
        game = game.vary(jokers=rng.choice([0, 1, 2, 6]), wild=rng.choice([None, *game.rank_order]))
    if rng.random() < 0.5:
        ranking = rng.sample(game.ranking, len(game.ranking))
        if rng.random() < 0.8:  # Every hand contains a high card, which hides all below it.
            ranking.sort(key="high_card".__eq__)
        game = game.vary(ranking=ranking)
    if kind == "poker":
        game = game.vary(cards=min(rng.choice([5, 5, 6, 7, 7, 8, 9, 11, 13]), len(game.deck)))
    return game


def random_question(rng, most_hands):
    """A game with enough cards known or dead to leave only so many hands."""
    game = random_game(rng)
    cards = rng.sample(game.deck, len(game.deck))
    if rng.random() < 0.4:  # Favour flushes and wild cards.
        cards.sort(key=lambda card: rng.random() + 0.7 * (card.suit not in ("s", "")))
    held = rng.choice([0, rng.randint(0, game.cards)])
    end = len(cards)
    while comb(end - held, game.cards - held) > most_hands:
        end -= 1
    return game, cards[:held], cards[end:]


@pytest.mark.parametrize("seed", range(150))
def test_every_tally_equals_the_slow_scorer(seed, monkeypatch):
    rng = random.Random(seed)
    game, known, dead = random_question(rng, most_hands=350)
    monkeypatch.setattr(visiting, "STRETCH", rng.choice([7, 100, 10**6]))
    question = game_deal(game, known, dead)
    hands = [question.known + drawn for drawn in combinations(question.rest, question.draw)]
    expected = [profile_of(game, hand) for hand in hands]
    categories = [profile.category for profile in expected]
    threads = rng.randint(1, 3)

    assert profiles(game, known, dead, threads) == Counter(expected)
    table = census(game, known, dead, threads)
    assert list(table.items()) == [(key, categories.count(key)) for key in game.categories]
    assert [*map(profiler(game), hands)] == expected


@pytest.mark.parametrize("seed", range(30))
def test_the_two_kernels_agree_on_larger_questions(seed, monkeypatch):
    rng = random.Random(1000 + seed)
    questions = iter(lambda: random_question(rng, most_hands=300_000), None)
    game, known, dead = next(asked for asked in questions if game_deal(*asked).one_flush_at_most)
    by_profile = Counter()
    for profile, hands in profiles(game, known, dead).items():
        by_profile[profile.category] += hands
    monkeypatch.delattr(kernels, "tally_classes")  # So the census cannot be using it too.
    assert Counter(census(game, known, dead)) == by_profile
    assert by_profile.total() == game_deal(game, known, dead).total


@pytest.mark.parametrize("seed", range(30))
def test_permuting_suits_or_cards_changes_no_category(seed):
    rng = random.Random(2000 + seed)
    game = random_game(rng)
    renamed = dict(zip(game.suit_order, rng.sample(game.suit_order, game.suits), strict=True))
    place = {(card.rank, card.suit, card.copy): place for place, card in enumerate(game.deck)}
    image = [place[card.rank, renamed.get(card.suit, ""), card.copy] for card in game.deck]
    rows = [rng.sample(range(len(game.deck)), game.cards) for _ in range(60)]
    moved = [rng.sample([image[card] for card in row], game.cards) for row in rows]
    expected = [category_of(game, [game.deck[card] for card in row]) for row in rows]
    for hands in (rows, moved):
        assert [profiler(game)([game.deck[at] for at in row]).category for row in hands] == expected
