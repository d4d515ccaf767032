"""The one model of a result, in each printer; and the field that a refusal names."""

import pickle

import pytest

from pokercalc import (
    DOUNIU,
    FIVE_CARD,
    HOLDEM,
    InputError,
    TooLargeError,
    ask,
    census,
    count,
    showdown,
)
from pokercalc.cards import read_cards
from pokercalc.results import Fold, Grid, Hands, Paragraph, as_html, as_markdown, as_text

TYPED = "<b>*x*</b> | $y$"


def blocks(words):
    return [
        Paragraph([words], "heading"),
        Grid([words, "Ways"], [[words, "6"]], ["Total", "1,326"]),
        Paragraph([words], "list"),
        Fold("exact", "More", [Paragraph([words], "strong")]),
        Hands(words, [read_cards("As Th")]),
    ]


def test_text():
    assert as_text(blocks("Pair")).splitlines() == [
        *("Pair", "Pair    Ways", "Pair       6", "Total  1,326", "- Pair"),
        *("", "Pair", "", "Pair", "  A♠ 10♥"),
    ]


@pytest.mark.parametrize("printer", [as_markdown, as_html])
def test_every_block_is_printed_and_its_text_stays_text(printer):
    assert printer(blocks("Pair")).count("Pair") == 6
    printed = printer(blocks(TYPED))
    assert printed.count("&lt;b&gt;") == 6 and 'aria-label="A♠ 10♥"' in printed
    assert '<details class="exact">' in printed


def test_a_bar_in_a_cell_makes_no_new_column():
    assert as_markdown([Grid(["a", "b"], [["c | d", "1"]])]).endswith(r"| c \| d | 1 |")


@pytest.mark.parametrize(
    ("attempt", "field"),
    [
        (lambda: HOLDEM.vary(suits=9), "suits"),
        (lambda: HOLDEM.vary(ranks=6, wild="2"), "wild"),
        (lambda: HOLDEM.vary(ranking=["flush"]), "ranking"),
        (lambda: HOLDEM.vary(ties="push"), "ties"),
        (lambda: DOUNIU.vary(jokers=1), "joker_value"),
        (lambda: DOUNIU.vary(commission=2), "commission"),
        (lambda: count(HOLDEM, known="Zs"), "known"),
        (lambda: count(HOLDEM, known="As", dead="As"), "dead"),
        (lambda: ask("haerts > 1"), "question"),
        (lambda: ask("Kh", given="aces == 5"), "given"),
        (lambda: ask("Kh", cards=53), "cards"),
        (lambda: showdown(HOLDEM, ["AsKs", "Q+"]), "hand2"),
        (lambda: showdown(HOLDEM, ["AsKs", "QQ"], board="As 2d 3d"), "board"),
    ],
)
def test_a_refusal_names_its_field(attempt, field):
    with pytest.raises(InputError) as caught:
        attempt()
    assert type(caught.value) is InputError
    assert pickle.loads(pickle.dumps(caught.value)).field == field


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: census(FIVE_CARD.vary(cards=13)),
        lambda: showdown(HOLDEM, ["random"] * 4),
        lambda: ask("Kh or " * 200 + "Qh"),
        lambda: count(HOLDEM, known="As " * 10_000),
    ],
)
def test_a_job_past_a_limit_has_an_error_of_its_own(attempt):
    with pytest.raises(TooLargeError, match="limit"):
        attempt()


def test_a_deck_is_a_value_and_a_question_needs_no_game():
    assert HOLDEM.deck == FIVE_CARD.deck == ask("Kh", cards=1).dealing.deal.deck
    assert pickle.loads(pickle.dumps(DOUNIU.deck)).rank_order == "A23456789TJQK"
