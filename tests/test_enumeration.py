"""The enumerator at full size, and what it refuses."""

import pydoc
from collections import Counter
from math import comb

import pytest

from pokercalc import DOUNIU, DOUNIU_PLAIN, FIVE_CARD, HOLDEM, THREE_CARD
from pokercalc.enumeration import kernels, profiles
from pokercalc.running.threads import share
from pokercalc.scoring import Profile
from pokercalc.tabulating import census

# OEIS A002879, with the royal flushes apart from the other straight flushes.
SEVEN_CARDS = {
    "royal_flush": 4_324,
    "straight_flush": 37_260,
    "four_of_a_kind": 224_848,
    "full_house": 3_473_184,
    "flush": 4_047_644,
    "straight": 6_180_020,
    "three_of_a_kind": 6_461_620,
    "two_pair": 31_433_400,
    "one_pair": 58_627_800,
    "high_card": 23_294_460,
}


def totals(counts, field):
    found = Counter()
    for profile, hands in counts.items():
        found[getattr(profile, field)] += hands
    return found


@pytest.mark.parametrize("threads", [None, 1, 5])
def test_seven_cards(threads):
    assert list(census(HOLDEM, threads=threads).items()) == list(SEVEN_CARDS.items())


def test_seven_cards_by_profile():
    counts = profiles(HOLDEM)
    assert totals(counts, "category") == SEVEN_CARDS
    assert totals(counts, "shape")[4, 3] == 13 * 12 * 4
    assert totals(counts, "longest_suit")[6] == 4 * comb(13, 6) * 39
    assert totals(counts, "ranks")["2345678"] == 4**7


def test_douniu_by_profile():
    counts = profiles(DOUNIU_PLAIN)
    assert totals(counts, "tens") == {n: comb(16, n) * comb(36, 5 - n) for n in range(6)}
    assert totals(counts, "category") == census(DOUNIU_PLAIN)


def test_three_cards():
    # Twelve runs; the ranks of a flush are any three that are not a run.
    table = census(THREE_CARD)
    assert (table["straight_flush"], table["flush"]) == (12 * 4, (comb(13, 3) - 12) * 4)


def test_a_counter_survives_millions_of_hands_in_a_row():
    # Seven cards of five ranks always hold a pair. Rank that first, and one counter gets them all.
    ranking = sorted(HOLDEM.ranking, key="one_pair".__ne__)
    game = HOLDEM.vary(cards=7, ranks=5, decks=2, ranking=ranking)
    assert census(game)["one_pair"] == comb(40, 7)


def test_the_widest_deck():
    game = THREE_CARD.vary(suits=8, decks=8, jokers=32)
    two_jokers = census(game, known="joker joker")
    assert two_jokers["three_of_a_kind"] == two_jokers.total == 13 * 64 + 30


@pytest.mark.parametrize(
    ("known", "royals", "total"),
    [("As Ks Qs Js Ts", 1, 1), ("As Ks Qs Js", 1, 48), ("As Ks Qs", 1, comb(49, 2))],
)
def test_few_cards_to_come(known, royals, total):
    table = census(FIVE_CARD, known)
    assert (table["royal_flush"], table.total) == (royals, total)


def test_no_card_to_come_and_none_left():
    game = FIVE_CARD.vary(ranks=5, suits=2)
    assert census(game, "As Ks Qs Js Th", dead="Ah Kh Qh Jh Ts")["straight"] == 1


def test_asking_again_visits_the_hands_again(monkeypatch):
    first = census(FIVE_CARD)
    monkeypatch.setattr(kernels, "tally_flushes", lambda *arguments: None)
    assert (first["flush"], census(FIVE_CARD)["flush"]) == (5_108, 0)


def test_each_kernel_is_compiled_once():
    # A second signature would mean a second wait, and two processes racing to cache them.
    for game in (HOLDEM.vary(ranks=6), THREE_CARD.vary(jokers=3), DOUNIU):
        for known in ("", game.deck[: game.cards - 1], game.deck[: game.cards]):
            census(game, known), profiles(game, known)
    for kernel in (kernels.tally_ranks, kernels.tally_flushes, kernels.tally_classes):
        assert len(kernel.signatures) == 1


def test_an_error_in_a_thread_is_not_lost():
    def work(job, tally):
        if job == 3:
            raise MemoryError

    with pytest.raises(MemoryError):
        share(work, range(9), [[], []], "Working")


@pytest.mark.parametrize("visit", [census, profiles])
@pytest.mark.parametrize("threads", [0, -1, 257, 1.5, "2", True])
def test_bad_threads(visit, threads):
    with pytest.raises(ValueError, match="threads must be a whole number from 1 to 256"):
        visit(FIVE_CARD, threads=threads)


@pytest.mark.parametrize("visit", [census, profiles])
@pytest.mark.parametrize(
    ("game", "advice"),
    [
        (HOLDEM.vary(cards=13), "635,013,559,600, .*--method count"),
        (HOLDEM.vary(decks=8), "--method count"),
        (DOUNIU.vary(decks=8), "--method count"),
        (HOLDEM.vary(cards=13, jokers=2), "--method count.* known cards"),
    ],
)
def test_too_many_hands(visit, game, advice):
    with pytest.raises(ValueError, match=f"too many hands to enumerate.*{advice}"):
        visit(game)


@pytest.mark.parametrize(
    "game",
    [
        HOLDEM.vary(cards=10),
        HOLDEM.vary(cards=9, jokers=2),
        HOLDEM.vary(decks=2, jokers=4),
        FIVE_CARD.vary(decks=8, jokers=4),
    ],
)
def test_large_games_that_are_within_the_limit(game, monkeypatch):
    monkeypatch.setattr("pokercalc.enumeration.visiting.by_category", lambda q, _: {"": q.total})
    assert census(game).total == game.total


def test_help_says_what_each_field_of_a_profile_means():
    text = pydoc.render_doc(Profile, renderer=pydoc.plaintext)
    assert "Alias for field" not in text
    assert "The most cards that it has of one suit." in text
