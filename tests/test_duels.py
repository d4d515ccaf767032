"""The duel against reference figures, and against every deal of small decks."""

import json
import random
from dataclasses import FrozenInstanceError
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb
from statistics import mode

import numpy as np
import pytest

from pokercalc import DOUNIU, DOUNIU_PLAIN, HOLDEM, Douniu, duel, score
from pokercalc.cards import RANKS, SUITS
from pokercalc.games import POINTS, game_deal
from pokercalc.games.douniu import SMALL_RULES, SPECIALS, TIES
from pokercalc.scoring import category_of

ALL_DEALS = 3_986_646_103_440
EVERY_SPECIAL = DOUNIU.vary(
    specials=SPECIALS, multipliers={key: 12 - place for place, key in enumerate(SPECIALS)}
)


# From a separate plain enumeration.
@pytest.mark.parametrize(
    ("game", "known", "expected"),
    [
        (DOUNIU, "", (ALL_DEALS, 1_684_219_338_912, 618_207_425_616, 1_684_219_338_912, "0")),
        (
            DOUNIU.vary(ties="banker"),
            "",
            (ALL_DEALS, 1_684_219_338_912, 0, 2_302_426_764_528, "-173508820283/996661525860"),
        ),
        (
            DOUNIU_PLAIN.vary(ties="high-card", commission=0.05),
            "",
            (ALL_DEALS, 1_993_323_051_720, 0, 1_993_323_051_720, "-752103208313/19933230517200"),
        ),
        (DOUNIU, "Ks Qh Td 9c", (73_629_072, 50_397_880, 4_463_367, 18_767_825, "4183924/4601817")),
    ],
)
def test_reference_duels(game, known, expected):
    fields = dict(zip(["deals", "win", "tie", "lose", "net"], expected, strict=True))
    assert json.loads(json.dumps(duel(game, known).as_dict())) == fields


def standing(game, cards):
    """What each tie rule compares, for five cards of which none is wild."""
    key = category_of(game, cards)
    real = [card for card in cards if card.suit]
    ranks = [card.rank for card in real]
    high = max(((RANKS.index(card.rank), -SUITS.index(card.suit)) for card in real), default=())
    group = key in ("bomb", "full_house", "three_of_a_kind") and RANKS.index(mode(ranks))
    heights = ["3456789TJQKA2".index(rank) for rank in ranks]
    article = [] if key in POINTS else sorted(heights, key=lambda h: (-heights.count(h), -h))
    if key in ("straight", "straight_flush"):
        on_top = game.ace_high and "A" in ranks and game.rank_order[-1] in ranks
        article = [13 if on_top else high[0]]
    ties = {"high-card": high, "by-rank": (group, high), "dou-dizhu": tuple(article)}
    return {rule: (-game.categories.index(key), ties.get(rule, ())) for rule in TIES}


def every_hand(game, hands):
    """Each hand's standing under each tie rule, with its wild jokers at their best."""
    faces = [card for card in game.deck if card.suit]
    rules = game.vary(joker_value="ten")
    of = cache(lambda cards: standing(rules, cards))
    for hand in hands:
        tame = [card for card in hand if not game.is_wild(card)]
        more = combinations_with_replacement(faces, 5 - len(tame))
        read = [of(tuple(sorted([*tame, *cards], key=str))) for cards in more]
        yield {rule: max(one[rule] for one in read) for rule in TIES}


def assert_equals_brute_force(rules, known, dead=""):
    question = game_deal(rules, known, dead)
    players = [question.known + drawn for drawn in combinations(question.rest, question.draw)]
    hands = players + list(combinations(question.rest, 5))
    bit = {card: 1 << place for place, card in enumerate(rules.deck)}
    masks = np.array([sum(map(bit.get, hand)) for hand in hands])
    mine, theirs = np.nonzero(masks[: len(players), None] & masks[len(players) :] == 0)
    theirs += len(players)
    standings, keys = list(every_hand(rules, hands)), rules.categories
    category = np.array([-one["push"][0] for one in standings])
    table = np.bincount(category[mine] * 32 + category[theirs], minlength=1024).reshape(32, 32)
    for ties in TIES:
        game = rules.vary(ties=ties)
        order = {value: at for at, value in enumerate(sorted({one[ties] for one in standings}))}
        height = np.array([order[one[ties]] for one in standings])
        lead = height[mine] - height[theirs] - 0.5 * (ties == "banker")
        won = np.bincount(category[mine][lead > 0], minlength=32).tolist()
        lost = np.bincount(category[theirs][lead < 0], minlength=32).tolist()
        gain = sum(
            game.multipliers[key] * (won[at] * (1 - game.commission) - lost[at])
            for at, key in enumerate(keys)
        )
        result = duel(game, known, dead)
        assert (result.deals, result.win, result.lose) == (len(lead), sum(won), sum(lost)), ties
        assert (result.tie, result.net) == ((lead == 0).sum(), gain / len(lead))
        rows = [list(row.values()) for row in result.table.values()]
        assert rows == table[: len(keys), : len(keys)].tolist()
        for at in range(0, len(hands), len(hands) // 12 + 1):  # A score's value says the same.
            lower, upper = (score(game, hands[one]).value for one in (at, at - 1))
            assert (lower < upper, lower == upper) == (
                height[at] < height[at - 1],
                height[at] == height[at - 1],
            )


@pytest.mark.parametrize(
    ("game", "known"),
    [
        (DOUNIU.vary(ranks=5, suits=2), ""),
        (DOUNIU.vary(ranks=7, suits=2, commission="5%"), ""),
        (DOUNIU_PLAIN.vary(ranks=5, suits=3, triple_niu=True), ""),
        (DOUNIU.vary(ranks=6, suits=3, ace_high=True), "6h As"),
        (DOUNIU.vary(ranks=5, commission=1), "2c 5h 2d"),
        (DOUNIU.vary(ranks=8, suits=2, specials=["straight_flush"]), "3h 4h"),
    ],
)
def test_small_decks_equal_brute_force(game, known):
    assert_equals_brute_force(game, known)


@pytest.mark.parametrize("seed", range(24))
def test_random_house_rules_equal_brute_force(seed):
    rng = random.Random(seed)
    seen, value = seed % 6, [None, "ten", "wild"][seed // 8]
    ranks, suits = rng.choice([(6, 2), (5, 3)] if value == "wild" else [(13, 2), (13, 4), (6, 5)])
    game = Douniu(
        ranks=ranks,
        suits=suits,
        specials=rng.sample(SPECIALS, rng.randint(0, len(SPECIALS))),
        ace_high=rng.random() < 0.5,
        triple_niu=rng.random() < 0.5,
        small=rng.choice(SMALL_RULES),
        multipliers={key: Fraction(rng.randint(0, 20), 2) for key in POINTS + SPECIALS},
        commission=Fraction(rng.randint(0, 10), 10),
        joker_value=value,
        jokers=rng.choice([1, 2, 6 if value == "ten" else 2]) if value else 0,
    )
    favoured = rng.choice(["TJQK", "A234", "sh"])
    cards = sorted(
        game.deck, key=lambda card: rng.random() - (card.rank in favoured or card.suit in favoured)
    )
    left = rng.sample(cards[:14], len(cards[:14]))
    assert_equals_brute_force(game, left[:seen], dead=cards[14:])


def test_hands_of_wild_jokers_alone():
    game = DOUNIU.vary(ranks=5, suits=2, jokers=10, joker_value="wild", specials=["straight_flush"])
    assert_equals_brute_force(game, "joker joker joker", dead="As Ah 2s 2h 3s 3h 4s")


@pytest.mark.sweep
def test_the_largest_deck():
    result = duel(EVERY_SPECIAL.vary(suits=8, ties="high-card"))
    assert result.deals == comb(104, 5) * comb(99, 5)
    assert (result.win, result.tie, result.net) == (result.deals // 2, 0, 0)
    # Five faces, a bomb or not, come from the 24 face cards.
    assert result.table["five_faces"]["five_faces"] == comb(24, 5) * comb(19, 5)


def test_the_best_card_of_the_deck_wins_every_tie():
    push, high = (duel(DOUNIU.vary(ranks=8, ties=ties), "8s") for ties in ("push", "high-card"))
    assert push.tie > 0
    assert (high.win, high.tie, high.lose) == (push.win + push.tie, 0, push.lose)


def test_cards_need_no_suit_where_suits_cannot_matter():
    assert duel(DOUNIU_PLAIN, "K K 7") == duel(DOUNIU_PLAIN, "Kd Kh 7c")


def test_a_result_is_a_value_that_cannot_spoil_the_next():
    game = DOUNIU.vary(ranks=6, suits=2)
    first = duel(game)
    with pytest.raises(FrozenInstanceError):
        first.win = 0
    assert {first} == {duel(game)}
    assert {type(n) for n in (first.deals, first.win, first.tie, first.lose)} == {int}
    first.table["flush"]["flush"] += 1
    assert duel(game).table != first.table


def test_text_and_markdown_show_the_counts_and_the_net():
    result = duel(DOUNIU.vary(ties="banker"))
    for shown in (str(result), result._repr_markdown_()):
        assert "2,302,426,764,528" in shown
        assert "−0.174090 (exactly −173508820283/996661525860)" in shown
    assert "| Ties | 0 |" in result._repr_markdown_()


@pytest.mark.parametrize(
    ("game", "known", "cause"),
    [
        (HOLDEM, "", "needs a Douniu game"),
        ("douniu", "", "is not a game"),
        (DOUNIU.vary(decks=2), "", "one deck, and this game has 2"),
        (DOUNIU, "As 2s 3s 4s 5s 6s", "too many known cards"),
        (DOUNIU, "As As", '"As" appears twice'),
        (DOUNIU, "K Q", '"K" has no suit'),
        (DOUNIU, "joker", "no jokers"),
        (DOUNIU.vary(ranks=10), "Ks", "not in this deck"),
        (DOUNIU_PLAIN.vary(ties="high-card"), "Ks Q", '"Q" has no suit.*high card'),
    ],
)
def test_refusals_name_the_cause(game, known, cause):
    with pytest.raises(ValueError, match=cause):
        duel(game, known)


def test_dead_cards_must_leave_two_hands_and_have_suits_where_those_settle_ties():
    with pytest.raises(ValueError, match="too few are left for both hands"):
        duel(DOUNIU, dead=DOUNIU.deck[9:])
    with pytest.raises(ValueError, match='"Q" has no suit'):
        duel(DOUNIU_PLAIN.vary(ties="by-rank"), dead="Q")
