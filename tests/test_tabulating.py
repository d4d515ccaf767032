"""`tabulate` picks a method, and judges its arguments whichever it picks."""

import pytest

from pokercalc import FIVE_CARD, HOLDEM, Category
from pokercalc.tabulating import METHODS, tabulate


@pytest.mark.parametrize("method", METHODS)
def test_known_and_dead_cards_reach_every_method(method):
    """With the queen gone, the royal flush needs a whole other suit."""
    table = tabulate(HOLDEM, "As Ks", "Qs", method, threads=1)
    assert (table["royal_flush"], table.total) == (3, 1_906_884)


def test_auto_counts_what_is_too_large_to_enumerate():
    game = HOLDEM.vary(cards=9, decks=8)
    assert tabulate(game).total == game.total
    with pytest.raises(ValueError, match="too many hands to enumerate"):
        tabulate(game, method="enumerate")


def test_auto_counts_wild_cards():
    game = HOLDEM.vary(decks=8, jokers=1)
    assert tabulate(game).total == game.total


def test_auto_enumerates_what_cannot_be_counted():
    aces = Category("aces", lambda cards: cards[1].rank == "A")
    game = FIVE_CARD.vary(ranking=[aces, "high_card"])
    assert tabulate(game)["aces"] == 48
    with pytest.raises(ValueError, match='count does not know "aces"'):
        tabulate(game, method="count")


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("threads", [0, -1, 10**9, 1.5, "2", True])
def test_bad_threads_are_refused_whatever_the_method(method, threads):
    with pytest.raises(ValueError, match="threads must be a whole number"):
        tabulate(FIVE_CARD, method=method, threads=threads)


def test_an_unknown_method_or_game_is_refused():
    with pytest.raises(ValueError, match='auto, enumerate, count; not "guess"'):
        tabulate(FIVE_CARD, method="guess")
    with pytest.raises(ValueError, match="not a game"):
        tabulate("holdem")
