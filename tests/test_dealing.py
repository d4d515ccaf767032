import pytest

from pokercalc import DOUNIU, DOUNIU_PLAIN, FIVE_CARD, HOLDEM, SHORT_DECK, Card, score
from pokercalc.games import game_deal


@pytest.mark.parametrize(
    ("game", "known", "dead", "message"),
    [
        (HOLDEM, "As As", "", '"As" appears twice, and this deck has only one'),
        (HOLDEM.vary(decks=2), "", "As As As", '"As" appears 3 times, and this deck has only 2'),
        (HOLDEM, "As", "A♠", '"As" is both known and dead'),
        (SHORT_DECK, "2s", "", '"2s" is not in this deck, whose ranks are 6 to A'),
        (HOLDEM.vary(suits=2), "Ad", "", '"Ad" is not in this deck, whose suits are s, h'),
        (HOLDEM, Card(11, "s"), "", "a Card is made of letters"),
        (HOLDEM, Card("A", 1), "", "a Card is made of letters"),
        (HOLDEM, Card(None), "", "a Card is made of letters"),
        (HOLDEM, "joker", "", "has no jokers"),
        (HOLDEM.vary(jokers=1), "大王 小王", "", '"joker" appears twice'),
        (HOLDEM, "As K", "", '"K" has no suit'),
        (DOUNIU, "K", "", '"K" has no suit'),
        (DOUNIU_PLAIN, "K K K K Ks", "", '"K" appears 5 times, and this deck has only 4'),
        (FIVE_CARD, "2s 3s 4s 5s 6s 7s", "", "too many known cards: 6"),
        (FIVE_CARD, "", FIVE_CARD.deck[4:], "too many dead cards"),
        ("holdem", "", "", "is not a game"),
    ],
)
def test_refusals_name_the_card_and_the_cause(game, known, dead, message):
    with pytest.raises(ValueError, match=message):
        game_deal(game, known, dead)


def test_each_copy_is_a_card_of_its_own():
    question = game_deal(FIVE_CARD.vary(decks=3), known="As As", dead="As")
    assert [card.copy for card in question.known + question.dead] == [0, 1, 2]
    assert len(question.rest) == 153
    assert "As" not in map(str, question.rest)


def test_a_card_with_no_suit_leaves_the_named_suits_alone():
    question = game_deal(DOUNIU_PLAIN, known="K K", dead="Ks")
    assert list(map(str, question.known)) == ["Kh", "Kc"]


@pytest.mark.parametrize(("cards", "fault"), [("As Ks", "few"), ("2s 3s 4s 5s 6s 7s", "many")])
def test_a_hand_has_its_game_s_size(cards, fault):
    with pytest.raises(ValueError, match=f"too {fault} cards: a hand has 5"):
        score(FIVE_CARD, cards)
