from dataclasses import fields
from fractions import Fraction

import numpy as np
import pytest

from pokercalc import DOUNIU, DOUNIU_40, FIVE_CARD, HOLDEM, SHORT_DECK, SUOHA, THREE_CARD
from pokercalc.games import POINTS
from pokercalc.games.douniu import SPECIALS
from pokercalc.presets import preset
from pokercalc.wording.chinese import KEYS


def test_poker_keeps_the_highest_ranks_and_douniu_the_lowest():
    assert SHORT_DECK.rank_order == "6789TJQKA"
    assert SUOHA.rank_order == "89TJQKA"
    assert DOUNIU_40.rank_order == "A23456789T"


@pytest.mark.parametrize(
    ("game", "runs", "lowest"),
    [
        (FIVE_CARD, 10, "A2345"),
        (SHORT_DECK, 6, "A6789"),
        (FIVE_CARD.vary(ranks=5), 1, "TJQKA"),
        (THREE_CARD, 12, "A23"),
        (DOUNIU, 9, "A2345"),
        (DOUNIU.vary(ace_high=True), 10, "A2345"),
    ],
)
def test_runs(game, runs, lowest):
    assert (len(game.runs), game.runs[0]) == (runs, lowest)


def test_five_of_a_kind_is_a_category_only_where_it_can_occur():
    assert "five_of_a_kind" not in FIVE_CARD.categories
    for change in ({"suits": 5}, {"decks": 2}, {"jokers": 1}, {"wild": "2"}):
        assert FIVE_CARD.vary(**change).categories[0] == "five_of_a_kind"


def test_a_variant_is_a_value():
    assert FIVE_CARD.vary(cards=7) == HOLDEM
    assert len({DOUNIU, DOUNIU.vary(), DOUNIU.vary(multipliers={"bomb": 4})}) == 2
    assert DOUNIU.vary(commission=0.05).commission == Fraction(1, 20)
    with pytest.raises(TypeError):
        DOUNIU.multipliers["bomb"] = 4


@pytest.mark.parametrize(
    ("game", "change", "message"),
    [
        (HOLDEM, {"ranks": 4}, "ranks must be a whole number from 5 to 13, not 4"),
        (HOLDEM, {"suits": 4.0}, "suits must be a whole number"),
        (HOLDEM, {"decks": True}, "decks must be a whole number"),
        (HOLDEM, {"jokers": -1}, "jokers must be"),
        (HOLDEM, {"cards": 4}, "cards must be a whole number from 5 to 13"),
        (HOLDEM, {"cards": 11, "ranks": 5, "suits": 2}, "10 cards cannot deal a hand of 11"),
        (HOLDEM, {"colour": 1}, 'not "colour"'),
        (SHORT_DECK, {"wild": 2}, 'the wild rank "2" is not in this deck'),
        (HOLDEM, {"ranking": HOLDEM.ranking[:-1]}, 'leaves out "high_card"'),
        (HOLDEM, {"ranking": (*HOLDEM.ranking, "flush")}, '"flush" appears twice'),
        (THREE_CARD, {"cards": 5}, "a three-card hand has 3 cards"),
        (DOUNIU, {"cards": 6}, "a Douniu hand has 5 cards"),
        (DOUNIU, {"jokers": 1}, "needs a joker_value"),
        (DOUNIU, {"wild": "2"}, "no wild rank"),
        (DOUNIU, {"commission": "1e999999999"}, "must be a number"),
        (DOUNIU, {"commission": float("nan")}, "must be a number"),
        (DOUNIU, {"multipliers": {"bomb": "1/0"}}, "must be a number"),
    ],
)
def test_an_impossible_game_is_refused(game, change, message):
    with pytest.raises(ValueError, match=message):
        game.vary(**change)


def test_a_rule_is_kept_as_the_plain_value_that_it_equals():
    assert len(DOUNIU.vary(ace_high=np.True_).runs) == 10
    assert repr(HOLDEM.vary(plays=5.0, ranks=np.int8(13))) == repr(HOLDEM)
    marked = DOUNIU.vary(ties="\u200ebanker", specials=["bomb\u200b"], commission="５％")
    assert marked == DOUNIU.vary(ties="banker", specials=["bomb"], commission=0.05)


@pytest.mark.parametrize("junk", [None, 2.5, "x", b"x", [[]], {1: 2}, object(), np.arange(2), 1j])
def test_no_rule_gives_anything_but_a_value_error(junk):
    for game in HOLDEM, DOUNIU:
        for rule in fields(game):
            if (rule.name, repr(junk)) not in [("wild", "None"), ("joker_value", "None")]:
                with pytest.raises(ValueError):
                    game.vary(**{rule.name: junk})
    with pytest.raises(ValueError, match="the game must be one of"):
        preset(junk)


@pytest.mark.parametrize(
    ("names", "game"),
    [("斗牛 鬥牛 牛牛 妞妞", DOUNIU), ("德州扑克 德州撲克", HOLDEM), ("炸金花", THREE_CARD)],
)
def test_games_have_chinese_names(names, game):
    assert {preset(name) for name in names.split()} == {game}


def test_a_category_of_douniu_may_have_taiwans_name():
    paid = {"妞七": 2, "妞妞": 4, "五花妞": 5, "葫蘆妞": 6}
    taiwan = DOUNIU.vary(specials=["五花妞", "葫蘆妞"], multipliers=paid)
    keyed = {"niu_7": 2, "niu_niu": 4, "five_faces": 5, "full_house": 6}
    assert taiwan == DOUNIU.vary(specials=["five_faces", "full_house"], multipliers=keyed)


def test_every_category_has_a_chinese_name():
    assert {*HOLDEM.ranking, *SPECIALS, *POINTS} <= set(KEYS.values())
    game = DOUNIU.vary(
        specials=["五花牛", "炸彈", "葫芦牛"],
        multipliers={"牛七": 2, "牛牛": 4, "五花牛": 5, "葫芦牛": 6},
    )
    assert game.specials == ("five_faces", "bomb", "full_house")
    assert (game.multipliers["niu_7"], game.multipliers["niu_niu"]) == (2, 4)
    assert HOLDEM.vary(ranking=["葫蘆", "高牌"]).ranking == ("full_house", "high_card")
    with pytest.raises(ValueError, match='"bomb" appears twice'):
        DOUNIU.vary(specials=["炸弹", "bomb"])
