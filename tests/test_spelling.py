"""Cards as people write them. The forms come from public questions and bug reports."""

import pytest

from pokercalc.cards import Card, read_cards, read_rank


@pytest.mark.parametrize(
    "written",
    [
        *("As Th", "AS 10H", "as,th", "AsTh", "As10h", "A♠ 10♥", "♠A ♥10", "♠A♥10", "A♤ T♡"),
        *("A♠\ufe0f 10♥\ufe0f", "SA H10", "S1 H10", "s1h10", "黑桃A 红桃10", "黑桃A、紅心10"),
        *("Ａｓ，Ｔｈ", "ace of spades, ten of hearts", "The Ace of Spades and the 10 of Hearts"),
        *("['As', 'Th']", " A ♠  10 ♥\n", "As-Th", "🂡🂺", "\ufeffAs;\tTh\r\n"),
        *("\u200eAs\u200f Th", "A\u00ads \u202aT\u2060h\u202c", "acespades tenhearts"),
        ["As", "Th"],
        (Card("A", "s"), Card(10, "h")),
        ("A♠", Card("T", "h")),
    ],
)
def test_the_ace_of_spades_and_the_ten_of_hearts(written):
    assert read_cards(written) == (Card("A", "s"), Card("T", "h"))


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("方块2 方塊3 方片4 梅花5 草花6", "2d 3d 4d 5c 6c"),
        ("joker 🃏 大王 小王 JOKER", "joker joker joker joker joker"),
        ("J Q A 10 3", "J Q A T 3"),
        ("K SA", "K As"),
        ("黑桃尖 红十 方片二 梅Q", "As Th 2d Qc"),
        ("red joker, black joker", "joker joker"),
        ("", ""),
    ],
)
def test_other_words(written, read):
    assert " ".join(map(str, read_cards(written))) == read


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("As 11c", '"11c" is not a card'),
        ("黑桃十一", '"黑桃十一" is not a card'),
        ("aces", '"aces" is a plural'),
        ("Kh, two Queens", '"Queens" is a plural'),
        ("sixes", '"sixes" is a plural'),
        ("tens of hearts", '"tens" is a plural'),
        ("deuces", '"deuces" is a plural'),
        ("A's", "is a plural"),
        ("10’s", "is a plural"),
        ("12s", '"12s" is not a card'),
        ("100h", '"100h" is not a card'),
        ("Ax", '"Ax" is not a card'),
        ("As ♥", '"♥" has a suit with no rank'),
        ("Ass", '"Ass" has a suit with no rank'),
        (None, "None is not cards"),
        (["As", 7], "7 is not a card"),
        pytest.param("As " * 400_000, "too long", id="a megabyte"),
        pytest.param(iter(lambda: "As", None), "too long", id="endless"),
    ],
)
def test_refusals(written, message):
    with pytest.raises(ValueError, match=message):
        read_cards(written)


def test_a_rank_alone():
    assert [read_rank(word) for word in ("2", 10, "aces", "sixes", "nines", "Ｋ")] == list("2TA69K")
    with pytest.raises(ValueError, match='"2s" is not a rank'):
        read_rank("2s")
    assert read_rank("\u200eQ") == "Q"
