"""A designer's games, against published figures and a scorer that tries every subset."""

import random
from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise, permutations
from math import comb

import pytest

from pokercalc import (
    DOUNIU,
    FIVE_CARD,
    HOLDEM,
    SHORT_DECK,
    SUOHA,
    THREE_CARD,
    Card,
    Category,
    Poker,
    audit,
    census,
    check,
    contains,
    count,
    count_event,
    hints,
    rarest_first,
    score,
    where,
)
from pokercalc.enumeration import profiles
from pokercalc.games import game_deal
from pokercalc.games.categories import POKER_CATEGORIES
from pokercalc.games.douniu import SPECIALS
from pokercalc.games.poker import USUAL_RANKING
from pokercalc.scoring import profile_of
from pokercalc.tabulating import tabulate

THREE_PAIR = Category("three_pair", where(lambda hand: hand.shape == (2, 2, 2)))
ORDER = "23456789TJQKA"


def shape(cards):
    return sorted(Counter(card.rank for card in cards).values(), reverse=True)


def longest_suit(cards):
    return max(Counter(card.suit for card in cards).values())


def run_top(game, cards):
    """The top card of the run that all these cards make, or None."""
    heights = sorted(game.rank_order.index(card.rank) for card in cards)
    low_ace = sorted(-1 if height == game.ranks - 1 else height for height in heights)
    for way in [heights, low_ace] if game.ace == "both" else [heights]:
        if all(b == a + 1 for a, b in pairwise(way)):
            return way[-1]
    return None


def suited_neighbours(game, cards):
    pairs = (two for two in combinations(cards, 2) if two[0].suit == two[1].suit)
    return any(run_top(game, two) is not None for two in pairs)


def plain_tests(game):
    """Every category, as a function of the cards that play, with no help from the package."""

    def groups(*sizes):
        return lambda cards: all(
            have >= want for have, want in zip([*shape(cards), 0], sizes, strict=False)
        )

    def flush(cards):
        return longest_suit(cards) == len(cards)

    return {
        "five_of_a_kind": groups(5),
        "royal_flush": lambda cards: flush(cards) and run_top(game, cards) == game.ranks - 1,
        "straight_flush": lambda cards: flush(cards) and run_top(game, cards) is not None,
        "four_of_a_kind": groups(4),
        "full_house": groups(3, 2),
        "flush": flush,
        "straight": lambda cards: run_top(game, cards) is not None,
        "three_of_a_kind": groups(3),
        "two_pair": groups(2, 2),
        "one_pair": groups(2),
        "high_card": lambda cards: True,
        "all_paired": lambda cards: min(shape(cards)) > 1,
        "nearly_flush": lambda cards: longest_suit(cards) == len(cards) - 1,
        "neighbours": lambda cards: suited_neighbours(game, cards) and shape(cards)[0] > 1,
        "suited_pair": lambda cards: flush(cards) and shape(cards)[0] > 1,
        "faces": lambda cards: all(card.rank in "JQK" for card in cards),
        "no_spade": lambda cards: all(card.suit != "s" for card in cards),
        "spadille": lambda cards: Card("A", "s") in cards,
        "marriage": lambda cards: {"Kh", "Qh"} <= set(map(str, cards)),
        "black_kings": lambda cards: sum(c.suit in "sc" and c.rank == "K" for c in cards) == 1,
    }


EVENTS = {
    "all_paired": where(lambda hand: min(hand.shape) > 1),
    "nearly_flush": where(lambda hand: hand.longest_suit == sum(hand.shape) - 1),
    "neighbours": where(lambda hand: hand.suited_run > 1 and hand.shape[0] > 1),
    "suited_pair": contains("flush") & contains("one_pair"),
}


def random_design(rng, own=True):
    plays, wild = rng.randint(2, 7), rng.random() < 0.35
    game = Poker(
        plays=plays,
        cards=min(plays + rng.choice([0, 1, 2, 3]), 8),
        ranks=rng.choice([5, 6] if wild else [5, 6, 7, 8, 13]),
        suits=rng.choice([2, 3] if wild or plays > 5 else [2, 3, 4, 5]),
        decks=rng.choice([1, 1, 2]),
        jokers=wild * rng.randint(1, 2),
        ace=rng.choice(["both", "high"]),
    )
    tests = plain_tests(game)
    ranking = [key for key in game.categories[:-1] if rng.random() < 0.6]
    if own:
        keys = rng.sample([key for key in tests if key not in POKER_CATEGORIES], rng.randint(1, 3))
        ranking += [Category(key, EVENTS.get(key, tests[key])) for key in keys]
    rng.shuffle(ranking)
    ranking.sort(key=lambda entry: entry == "one_pair")
    return game.vary(ranking=[*ranking, "high_card"])


def readings(game, hand):
    """Every choice of the cards that play, with every card that a wild one could be."""
    faces = [Card(rank, suit) for rank in game.rank_order for suit in game.suit_order]
    for cards in combinations(hand, game.plays):
        tame = [Card(card.rank, card.suit) for card in cards if not game.is_wild(card)]
        for more in combinations_with_replacement(faces, len(cards) - len(tame)):
            yield (*tame, *more)


@pytest.mark.filterwarnings("ignore:.*never be reached")
@pytest.mark.parametrize("seed", range(70))
def test_random_games_agree_with_trying_every_subset(seed):
    rng = random.Random(seed)
    game = random_design(rng, own=seed % 5 > 0)
    cards = sorted(game.deck, key=lambda card: rng.random() - 0.5 * (card.rank in ("joker", "K")))
    held, end = rng.choice([0, rng.randint(0, game.cards)]), len(cards)
    while comb(end - held, game.cards - held) > (15 if game.jokers else 120):
        end -= 1
    known, dead, tests = cards[:held], cards[end:], plain_tests(game)
    question = game_deal(game, known, dead)
    hands = [question.known + drawn for drawn in combinations(question.rest, question.draw)]
    made = []
    for hand in hands:
        every = list(readings(game, hand))
        made.append([key for key in game.categories if any(map(tests[key], every))])
    table = {key: sum(keys[0] == key for keys in made) for key in game.categories}

    assert census(game, known, dead, threads=rng.randint(1, 2)) == table
    assert tabulate(game, known, dead) == table
    contained = Counter()
    for profile, times in profiles(game, known, dead).items():
        contained[profile.contains] += times
    assert contained == Counter(map(frozenset, made))
    for hand, keys in rng.sample(list(zip(hands, made, strict=True)), min(len(hands), 4)):
        assert profile_of(game, hand).contains == set(keys)
        scored = score(game, hand)
        assert scored.category == keys[0]
        assert any(map(tests[keys[0]], readings(game, scored.best)))


@pytest.mark.filterwarnings("ignore:.*never be reached")
@pytest.mark.parametrize("seed", range(40))
def test_counting_takes_any_number_of_cards_that_play(seed):
    game = random_design(random.Random(500 + seed), own=False)
    game = game.vary(ranks=min(game.ranks, 7))
    game = game.vary(decks=1) if game.total > 10**7 else game
    assert count(game) == census(game)


@pytest.mark.parametrize("method", [census, count])
def test_three_cards_with_a_high_ace(method):
    # From a separate plain enumeration.
    assert method(THREE_CARD.vary(ranks=9, suits=6, ace="high")) == {
        **{"three_of_a_kind": 180, "straight_flush": 42, "flush": 462},
        **{"straight": 1_470, "one_pair": 6_480, "high_card": 16_170},
    }


def test_three_pair_in_six_of_seven_cards():
    # From a separate plain enumeration.
    ranking = THREE_PAIR, "straight", "one_pair", "high_card"
    game = Poker(ranks=7, cards=7, plays=6, ranking=ranking)
    assert game.ranking == ranking
    assert list(census(game).values()) == [136_080, 126_976, 920_984, 0]


def test_built_in_categories_written_as_a_designer_would():
    game = HOLDEM.vary(ranks=7, suits=3)
    tests = plain_tests(game)
    for write in tests.get, contains:
        own = [Category(key, write(key)) for key in game.categories[:-1] if key != "four_of_a_kind"]
        assert Counter(census(game.vary(ranking=[*own, "high_card"]))) == Counter(count(game))


def test_ace_to_five_lowball():
    # From a separate plain enumeration: C(n - 1, 4) × 4⁵ for an n-high hand.
    def low(top):
        allowed = set("A23456789TJQK"[:top])
        return lambda cards: len({card.rank for card in cards} & allowed) == 5

    ranking = [Category(f"{top}_high", low(top)) for top in range(5, 14)]
    table = census(Poker(ranking=[*ranking, "high_card"]))
    expected = [1_024, 5_120, 15_360, 35_840, 71_680, 129_024, 215_040, 337_920, 506_880]
    assert list(table.values())[:-1] == expected


@pytest.mark.sweep
def test_deuce_to_seven_lowball():
    # From a separate plain enumeration. A-2-3-4-5 is no straight here.
    def low(top):
        return where(lambda hand: hand.category == "high_card" and hand.ranks[-1] == top)

    ranking = [Category(f"{top}_high", low(top)) for top in "789TJQKA"]
    game = Poker(ace="high", ranking=[*ranking, "high_card"])
    expected = [4_080, 14_280, 34_680, 70_380, 127_500, 213_180, 335_580, 503_880]
    assert list(census(game).values())[:-1] == expected
    assert sum(n for hand, n in profiles(game).items() if hand.category == "7_high") == 4_080


def test_a_category_may_say_how_its_hands_compare():
    def lower_wins(cards):
        return [-ORDER.index(card.rank) for card in reversed(cards)]

    low = Category("low", where(lambda hand: hand.shape[0] == 1), order=lower_wins)
    game = Poker(cards=6, ranking=[low, "high_card"])
    seven, eight = score(game, "Ks 7h 5d 4c 3s 2s"), score(game, "9s 8h 5d 4c 3s 2s")
    assert " ".join(map(str, seven.best)) == "7h 5d 4c 3s 2s"
    assert seven.value > eight.value


@pytest.mark.parametrize("method", [census, profiles, lambda game: score(game, game.deck[:5])])
@pytest.mark.parametrize(
    ("test", "cause"),
    [
        (lambda cards: 1 / 0, r"raised ZeroDivisionError .* on \(\w[shcd], "),
        (lambda cards: cards.shape, r"raised AttributeError .* put it in where\("),
        (lambda cards: cards[0].colour, "raised AttributeError .*colour"),
        (where(lambda hand: hand.shape[7]), "raised IndexError .* on Profile"),
        (lambda cards: (card.rank == "A" for card in cards), "raised .*generator"),
    ],
)
def test_a_test_that_raises_is_named(method, test, cause):
    with pytest.raises(ValueError, match=f'the test of "mine" {cause}'):
        method(Poker(ranking=[Category("mine", test), "high_card"]))


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"ranking": [THREE_PAIR, THREE_PAIR, "high_card"]}, '"three_pair" appears twice'),
        ({"ranking": [Category("flush", any), "flush", "high_card"]}, '"flush" appears twice'),
        ({"ranking": [Category("同花", any), "flush", "high_card"]}, "two names for one key"),
        ({"ranking": ["high_card", THREE_PAIR]}, '"three_pair" can never be reached'),
        ({"ranking": ["full_house", "high_card"], "plays": 4}, "never be reached: only 4 cards"),
        ({"ranking": [THREE_PAIR]}, 'leaves out "high_card"'),
        ({"ranking": ["wombat", "high_card"]}, 'not "wombat"'),
        ({"ranking": [Category("x", contains("flsh")), "high_card"]}, 'test of "x".*not "flsh"'),
        ({"ranking": [*(Category(f"x{n}", any) for n in range(17)), "high_card"]}, "at most 16"),
        ({"plays": 8, "cards": 8}, "plays must be"),
        ({"plays": 6}, "cards must be a whole number from 6"),
        ({"ace": "low"}, "the ace must be one of both, high"),
    ],
)
def test_a_faulty_design_is_refused(rules, cause):
    with pytest.raises(ValueError, match=cause):
        Poker(**rules)


@pytest.mark.parametrize(
    "parts", [("", any), ("<b>", any), (5, any), ("x", "flush"), ("x", any, 1)]
)
def test_a_faulty_category_is_refused(parts):
    with pytest.raises(ValueError, match=r"a key is|needs"):
        Category(*parts)


@pytest.mark.parametrize("hidden", [THREE_PAIR, Category("set", contains("three_of_a_kind"))])
def test_a_category_that_no_hand_reaches_is_reported(hidden):
    with pytest.warns(UserWarning, match=f'"{hidden.key}" can never be reached'):
        assert census(Poker(ranks=6, ranking=["one_pair", hidden, "high_card"]))[hidden.key] == 0


@pytest.mark.parametrize("keys", list(permutations(USUAL_RANKING[:-1], 2)), ids="-".join)
def test_a_built_in_category_is_reported_just_when_another_hides_it(keys, recwarn):
    game = Poker(ranks=6, suits=2, decks=3, ranking=[*keys, "high_card"])
    said = [f'"{keys[1]}" can never be reached' in str(one.message) for one in recwarn]
    assert said == [True] * (count(game)[keys[1]] == 0)


def test_the_usual_categories_may_be_put_in_any_order_without_a_word(recwarn):
    assert count(Poker(ranking=USUAL_RANKING[:0:-1]))["high_card"] == 2_598_960
    assert count(THREE_CARD.vary(ranking=THREE_CARD.ranking[::-1]))["high_card"] == 22_100
    assert not recwarn.list


@pytest.mark.parametrize("order", [lambda cards: 1 / 0, lambda cards: None])
def test_an_order_that_fails_is_named(order):
    game = Poker(ranking=[Category("mine", any, order), "high_card"])
    with pytest.raises(ValueError, match='the order of "mine" raised'):
        score(game, game.deck[:5])


@pytest.mark.parametrize("name", ["葫芦", "葫蘆", "Full house", "ｆｕｌｌ－ｈｏｕｓｅ"])
def test_a_category_is_the_same_by_any_of_its_names(name):
    table, houses = count(SUOHA), 7 * 4 * 6 * 6
    assert table[name] == table.probability(name, "full_house") * table.total == houses
    assert count_event(SUOHA, name) == count_event(SUOHA, contains(name)) == houses
    assert check(houses, SUOHA, name)
    assert str(hints(2 * houses, SUOHA, name)) == str(hints(2 * houses, SUOHA, "full_house"))
    assert census(SUOHA.vary(ranking=[Category("x", contains(name)), "high_card"]))["x"] == houses


def test_rules_are_read_as_people_type_them():
    paid = DOUNIU.vary(multipliers={"five_faces": 5})
    typed = paid.vary(ties="斗地主", jokers=2, joker_value="10", specials=["Five Faces"])
    assert typed == paid.vary(ties="Dou Dizhu", jokers=2, joker_value="TEN", specials=["五花牛"])
    assert (typed.ties, typed.joker_value, typed.specials) == ("dou-dizhu", "ten", ("five_faces",))


def test_checks_and_audits_take_a_designers_category_or_its_key():
    blaze = Category("blaze", lambda cards: all(card.rank in "JQK" for card in cards))
    game = Poker(ranks=6, ranking=[blaze, "one_pair", "high_card"])
    with_aces = list(combinations([card for card in game.deck if card.rank in "JQA"], 5))
    for target in blaze, "blaze", contains(blaze):
        assert check(comb(12, 5), game, target)
        assert "lets in 736 hands that do not belong" in str(audit(with_aces, game, target))


@pytest.mark.parametrize("key", POKER_CATEGORIES)
def test_every_built_in_poker_category_has_its_second_opinion(key):
    plays = max(5, sum(getattr(POKER_CATEGORIES[key].test, "sizes", ())))
    ranking = list(dict.fromkeys([key, "high_card"]))
    game = Poker(cards=plays, plays=plays, ranks=7, suits=5, ranking=ranking)
    assert count(game)[key] == census(game)[key] > 0


@pytest.mark.parametrize("key", SPECIALS)
@pytest.mark.parametrize("joker", ["ten", pytest.param("wild", marks=pytest.mark.sweep)])
def test_every_special_hand_has_its_second_opinion(key, joker):
    game = DOUNIU.vary(specials=[key], multipliers={key: 1}, suits=3, decks=2)
    game = game.vary(jokers=1, joker_value=joker)
    assert count(game)[key] == census(game)[key] > 0


def test_count_refuses_a_designers_category_even_under_a_built_in_key():
    with pytest.raises(ValueError, match='count does not know "flush"'):
        count(Poker(ranking=[Category("flush", any), "high_card"]))


def test_too_much_work_for_a_plain_function_is_refused():
    spadille = Category("spadille", lambda cards: Card("A", "s") in cards)
    with pytest.raises(ValueError, match="reads both the ranks and the suits"):
        census(Poker(cards=7, plays=7, ranking=[spadille, "high_card"]))


@pytest.mark.filterwarnings("ignore:.*never be reached")
@pytest.mark.parametrize("seed", range(12))
def test_rarest_first_finds_an_order_just_when_one_exists(seed):
    rng = random.Random(seed)
    game = Poker(cards=rng.randint(5, 6), ranks=rng.randint(6, 9), suits=3, jokers=seed % 2)
    keys, last = rng.sample(game.categories[:-1], 3), seed % 3 > 0
    game = game.vary(ranking=[*keys, "high_card"])

    def works(variant):
        counts = list(count(variant).values())[: None if last else -1]
        return counts == sorted(counts)

    found = rarest_first(game, high_card=last)
    orders = (game.vary(ranking=[*order, "high_card"]) for order in permutations(keys))
    assert works(found) if found else not any(map(works, orders))


def test_rarest_first_on_the_presets():
    assert rarest_first(FIVE_CARD) == FIVE_CARD
    assert rarest_first(FIVE_CARD.vary(jokers=1)) is None  # curiouser.co.uk/paradoxes/appendix2.htm
    assert rarest_first(SHORT_DECK) is None
    with pytest.raises(ValueError, match="needs a poker game"):
        rarest_first(DOUNIU)
