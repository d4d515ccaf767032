"""Each row of the calculator's poker tables links to a question with the same count."""

import re
from random import Random
from urllib.parse import urlencode, urlsplit

import pytest
from bs4 import BeautifulSoup

from book.browser import ask, calculator
from pokercalc import Poker, set_language
from pokercalc.games.options import with_options
from pokercalc.presets import PRESETS

GAMES = [name for name, game in PRESETS.items() if isinstance(game, Poker) and not game.hole]
CHINESE = [pytest.param(name, marks=pytest.mark.sweep) for name in ("zh-Hans", "zh-Hant")]


@pytest.fixture(params=["en", *CHINESE])
def language(request):
    set_language(request.param)
    yield
    set_language("en")


def rows(query):
    return BeautifulSoup(calculator.answer(query)["table"], "html.parser").select("tbody tr")


def assert_the_workings_agree(query):
    total = sum(int(row.td.text.replace(",", "")) for row in rows(query))
    for row in rows(query):
        reply = ask.answer(urlsplit(row.a["href"]).query)
        assert "error" not in reply, (query, row.th.text, reply)
        working = reply["outputs"][0]["data"]["text/markdown"]
        headline = re.search(r".*\*\*([\d,]+)\*\*.*", working)
        assert headline[1] == row.td.text and f"{total:,}" in headline[0], (query, row.th.text)
        assert "from the game's table" not in working


@pytest.mark.parametrize("game", GAMES)
def test_every_preset(language, game):
    assert_the_workings_agree(f"game={game}")


@pytest.mark.parametrize(
    "query",
    [
        "game=short-deck&decks=2&known=As+As+Ks+Kh",
        "game=five-card&wild=8&jokers=1&known=8s+joker+Kh&dead=8d+2c",
        "game=three-card&wild=A&ranks=6",
        "game=three-card&ace=high&known=2s",
        "game=holdem&ace=high&known=As+2s+3s+4s",
        "game=suoha&ranking=straight,two_pair,flush,one_pair,high_card",
        "game=five-card&known=As+Ks+Qs+Js+Ts",
        "cards=10&known=As+Ks+Qs+7h+7d+2c+3c+9d",
    ],
)
def test_rules_that_a_question_does_not_assume(language, query):
    assert_the_workings_agree(query)


def random_query(chance):
    """A table that the form can ask for, or that an address can."""
    fields = {"game": chance.choice(GAMES)}
    game = PRESETS[fields["game"]]
    choices = {"ranks": range(5, 14), "suits": range(3, 7), "decks": (2, 3), "jokers": (1, 2, 4)}
    choices |= {"wild": "TJQKA", "ace": ["high"], "cards": range(5, 10) if game.cards > 3 else [3]}
    fields |= {
        name: str(chance.choice(it)) for name, it in choices.items() if chance.random() < 0.3
    }
    if chance.random() < 0.2:
        ranking = chance.sample(game.keys[:-1], len(game.keys) - 1)
        fields["ranking"] = ",".join([*ranking, "high_card"])
    game = with_options(game, fields)
    cards = chance.sample([str(card) for card in game.deck if card.suit in "shcd"], game.cards + 3)
    known, dead = cards[3:][: chance.randrange(game.cards)], cards[: chance.randrange(4)]
    return urlencode(fields | {"known": " ".join(known), "dead": " ".join(dead)})


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(12))
def test_random_options(language, seed):
    chance = Random(seed)
    while not rows(query := random_query(chance))[0].a:
        assert calculator.answer(query)["workings"]
    assert_the_workings_agree(query)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("cards=10&ranks=6", "too many cases"),
        ("game=five-card&plays=4", "only poker's and Zha Jin Hua's hands"),
        ("game=five-card&cards=3&plays=3", "only poker's and Zha Jin Hua's hands"),
        ("game=five-card&ace=high&jokers=1", "the ace is low as well as high"),
        ("cards=9&ace=high&known=As+2h+3d+4c+5s+Td+Jd+Qh", "the ace is low as well as high"),
        ("game=five-card&wild=2&suits=5", "so many suits or cards wild"),
        ("game=five-card&wild=2&jokers=29", "so many suits or cards wild"),
    ],
)
def test_a_table_that_no_question_gives_has_no_link_and_says_why(query, cause):
    reply = calculator.answer(query)
    assert "<a " not in reply["table"] and cause in reply["workings"].replace("&#x27;", "'")
