"""`ask` counts rightly, and its working is short, labelled, and adds up."""

import random
import re
from collections import Counter
from itertools import combinations
from math import comb, prod
from operator import mul
from pathlib import Path

import pytest

from pokercalc import DOUNIU, FIVE_CARD, HOLDEM, THREE_CARD, check, count, count_event, score, where
from pokercalc.asking import ask
from pokercalc.asking.overlaps import overlaps_of
from pokercalc.checking import CheckError
from pokercalc.formulas import combined
from pokercalc.games.douniu import POINTS, SPECIALS
from pokercalc.results import Fold, as_markdown
from pokercalc.selecting.sets import these_hands

BRIDGE = 635_013_559_600


@pytest.mark.parametrize(
    ("question", "options", "expected"),
    [
        # math.stackexchange 1744450 and 2156547, and poker.stackexchange 12055
        ("most_of_a_rank >= 4", {"cards": 13}, (21_717_689_136, BRIDGE)),
        ("suits == 3", {"cards": 4}, (158_184, 270_725)),
        ("aces >= 3 or kings >= 3", {"cards": 7, "known": "As Kd"}, (99_050, 2_118_760)),
        # by separate plain enumerations
        ("4*aces + 3*kings + 2*queens + jacks >= 20", {"cards": 13}, (9_176_465_156, BRIDGE)),
        ("aces == 2 and hearts == 3", {}, (7_788, 2_598_960)),
        ("aces >= 2", {"given": "aces >= 1"}, (108_336, 886_656)),
        ("aces >= 2", {"given": "As"}, (922 * 60, 4_165 * 60)),
        ("contains a royal flush", {"cards": 13}, (4 * comb(47, 8) - 6 * comb(42, 3), BRIDGE)),
        ("Kh", {"cards": 1, "decks": 2, "jokers": 3}, (2, 107)),
        ("aces == 1", {"cards": 2, "known": "As 2d"}, (1, 1)),
    ],
)
def test_known_answers(question, options, expected):
    answer = ask(question, **options)
    assert (answer.count, answer.total) == expected


def test_poker_categories_in_the_words_of_a_question():
    table = count(FIVE_CARD.vary(decks=2))
    assert ask("most_of_a_rank == 5", decks=2).count == table["five_of_a_kind"]
    pair = ask("most_of_a_rank == 2 and ranks == 4 and suits > 1", decks=2)
    assert pair.count == table["one_pair"]


def numbers(case):
    return [factor[:3] for factor in case.factors]


def test_two_aces_and_three_hearts_take_two_cases():
    without, holding = ask("aces == 2 and hearts == 3").working
    assert numbers(without) == [(3, 2, 1), (12, 3, 1)]
    assert [f.label for f in holding.factors] == ["A♥", "other aces", "other hearts", "other cards"]


def test_at_least_one_ace_takes_one_subtraction():
    working = ask("aces >= 1").working
    assert [(c.sign, numbers(c)) for c in working] == [(1, [(52, 5, 1)]), (-1, [(48, 5, 1)])]


@pytest.mark.parametrize(
    "question",
    [
        "spades >= 3 and hearts >= 3 and clubs >= 3 and diamonds >= 3",
        "spades * hearts * clubs * diamonds == 108",
        "most_of_a_suit == 4 and not (spades < 3 or hearts < 3 or clubs < 3 or diamonds < 3)",
    ],
)
def test_the_flattest_bridge_hand_takes_one_line(question):
    (case,) = ask(question, 13).working
    assert case.label == "1 suit with 4 cards, 3 suits with 3 cards each"
    assert numbers(case) == [(4, 1, 1), (13, 4, 1), (13, 3, 3)]


def test_cases_that_differ_only_in_their_suits_are_merged():
    (case,) = ask("ranks == 5 and suits == 1").working
    assert numbers(case) == [(4, 1, 1), (13, 5, 1)]


def test_cases_are_merged_whatever_the_order_of_their_factors():
    (case,) = ask("ranks == 5 and suits == 4").working
    assert case.label.endswith("(and 3 like it)") and numbers(case)[0] == (4, 1, 1)


@pytest.mark.parametrize(
    ("question", "cards", "terms"),
    [
        ("suits < 4", 13, [4 * comb(39, 13), -6 * comb(26, 13), 4]),
        ("suits == 3", 13, [4 * comb(39, 13), -2 * 6 * comb(26, 13), 3 * 4]),
        ("most_of_a_rank >= 4", 13, [13 * comb(48, 9), -78 * comb(44, 5), 286 * 40]),
        ("aces > 0 and hearts > 0", 5, [comb(52, 5), -comb(48, 5), -comb(39, 5), comb(36, 5)]),
    ],
)
def test_inclusion_and_exclusion_where_that_is_shorter(question, cards, terms):
    answer = ask(question, cards)
    assert sorted(case.sign * case.count for case in answer.working) == sorted(terms)
    assert sum(terms) == answer.count and "inclusion and exclusion" in str(answer)


@pytest.mark.parametrize("seed", range(60))
def test_overlapping_terms_add_up_to_the_count_by_cases(seed):
    chance = random.Random(seed)
    parts = ["aces > 0", "kings == 0", "hearts >= 1", "red > 0", "Qs", "faces != 0", "aces == 4"]
    question = chance.choice(["{} and {} or {}", "{} or {}", "{} and not ({}) and {}"])
    whole = ["suits == 3", "suits < 4", "most_of_a_rank >= 4", "ranks == 5", "ranks < 6"]
    question = chance.choice([question.format(*chance.sample(parts, 3)), chance.choice(whole)])
    known, dead = chance.choice(["", "", "As", "Kh Ks"]), chance.choice(["", "", "Ah", "Tc"])
    answer = ask(question, chance.randint(3, 11), known=known, dead=dead, ranks=6)
    for tier, _fail, fit in answer.counts:
        terms = overlaps_of(tier.formula, answer.dealing, answer.parts[0])
        choices = [prod(comb(len(family), n) for family, n in term.chosen) for term in terms]
        ways = [term.times * comb(term.supply, term.left) for term in terms]
        assert not terms or sum(map(mul, choices, ways)) == fit.hands


@pytest.mark.parametrize(
    ("question", "label"),
    [
        ("aces == 4 or kings == 4 or queens == 4", "all the aces (and 2 like it)"),
        ("spades == 0 or hearts == 0 or clubs == 0", "no clubs (and 2 like it)"),
    ],
)
def test_an_overlapping_term_names_its_groups(question, label):
    assert ask(question, 13).working[0].label == label


def test_labels_name_the_cards_in_words():
    assert "2 red face cards" in str(ask("faces == 2 and red == 3"))
    assert "\n2 hearts other than A♥ or K♥" in str(ask("exactly 2 hearts other than Ah or Kh"))
    assert ask("aces > 0 and hearts > 0").working[1].label == "no hearts"
    assert ask("jokers == 1", jokers=2).working[0].label == "1 joker"
    assert [case.label for case in ask("most_of_a_suit == 5", 7).working] == ["1 suit with 5 cards"]


def test_a_label_says_other_when_a_card_of_its_kind_is_set_apart():
    factors = (f for case in ask("Kh and black == 2 and faces == 2").working for f in case.factors)
    assert {(f.n, f.label) for f in factors if "red" in f.label and "face" in f.label} == {
        (5, "other red face cards")
    }


@pytest.mark.parametrize(
    ("hand", "fits"),
    [
        ("As Ah 2c 3c 4c", True),
        ("A♠ 红桃A 2c 3c 4c", True),
        (["As Ah Ad", "3c 4c"], False),
    ],
)
def test_an_answer_reads_a_hand_as_it_is_typed(hand, fits):
    assert ask("aces == 2").holds(hand) is fits


def test_an_answer_holds_only_hands_that_can_be_dealt():
    answer = ask("aces == 2", known="As", dead="2c")
    hands = "As Ah 3c 4c 5c", "Ad Ah 3c 4c 5c", "As Ah 2c 4c 5c"
    assert [*map(answer.holds, hands)] == [True, False, False]
    assert ask("A♠ == 2", 3, known="As", decks=2).holds("As As 2c")
    for hand, cause in ("As Ah", "5 cards, not 2"), ("As As 3c 4c 5c", "appears twice"):
        with pytest.raises(ValueError, match=cause):
            answer.holds(hand)


@pytest.mark.parametrize("depth", [24, 50])
def test_a_deep_question_is_answered(depth):
    # "A and (A or ...)" is A, whatever follows.
    question = "kings >= 1"
    for level in range(depth):
        question = f"aces >= 1 {'and' if level % 2 else 'or'} ({question})"
    assert ask(question).count == ask("not " * depth + "aces >= 1").count == 886_656


def test_a_category_is_counted_where_no_hand_could_be_visited():
    game = FIVE_CARD.vary(cards=13)
    assert count_event(game, "royal_flush") == 4 * comb(47, 8) - 6 * comb(42, 3)
    for event in where(lambda hand: hand.run > 5), lambda hand: True:
        with pytest.raises(ValueError, match="ask"):
            count_event(game, event)


def test_further_cases_fold_and_only_past_some_hundreds_is_there_a_lump():
    answer = ask("4*aces + 3*kings + 2*queens + jacks >= 20", 13)
    (fold,) = (block for block in answer.blocks() if isinstance(block, Fold))
    assert len(answer.working) == 88 and all(case.factors for case in answer.working)
    assert fold.label == "The other cases (80)" and answer.working[-1].label in str(answer)
    *shown, lump = ask("the sum of the ranks (ace 1, king 13) is at least 36").working
    assert len(shown) > 299 and "more cases" in lump.label and not lump.factors


def test_a_king_and_a_queen_of_some_suit_take_two_terms():
    working = ask("some suit has a king and a queen").working
    assert [case.sign * case.count for case in working] == [4 * comb(50, 3), -6 * 48]


def test_cards_in_order_multiply_their_chances():
    answer = ask("a king then a queen", 2)
    assert len(answer.working) == 1 and "4/52 [card 1] × 4/51 [card 2] = 4/663" in str(answer)
    assert r"\frac{4}{52}" in answer.latex() and "tree" in str(answer)
    assert "13/52 [card 1] × 13/52 [card 2] = 1/16" in str(ask("both are clubs", 2, replace=True))


def test_an_ace_in_every_hand_takes_one_line():
    (case,) = ask("every hand has exactly one ace", hands=[13] * 4).working
    assert case.label.startswith("hand 1: 1 ace; hand 2: 1 ace; hand 3: 1 ace")


def test_high_card_is_counted_as_a_teacher_would():
    working = ask("high card").working
    assert sorted(case.sign * case.count for case in working) == [-10_240, -5_148, 40, 1_317_888]


def test_a_working_says_why_and_a_conditional_chance_ends_with_its_division():
    said = str(ask("at least two aces given at least one ace"))
    assert said.startswith("Read as: at least two aces, given at least one ace")
    assert "the complement" in said and said.endswith("108,336 ÷ 886,656 = 2,257/18,472.")


@pytest.mark.parametrize(
    "name", [*HOLDEM.categories, *(f"douniu {key}" for key in (*POINTS, *SPECIALS))]
)
def test_a_category_leads_to_a_section_that_exists(name):
    sizes = [5, 7] if name in HOLDEM.categories else [5]
    for answer in (ask(name, cards, known="As Kd") for cards in sizes):
        chapter, heading = answer.section.split("#")
        text = (Path(__file__).parents[1] / "notebooks" / chapter).read_text("utf-8")
        assert f"# {heading.replace('-', ' ')}" in text.replace("-", " ")
        assert f"](../{answer.section})" in as_markdown(answer.blocks("../"))


@pytest.mark.parametrize(
    ("name", "key", "known"),
    [
        ("niu niu", "niu_niu", ""),
        ("牛七", "niu_7", "As 9d"),
        ("沒牛", "no_niu", "Kh"),
        ("順子牛", "straight", ""),
        ("妞七", "niu_7", "As 9d"),
        ("妞妞", "niu_niu", "Kh"),
        ("沒妞", "no_niu", "Kh"),
        ("順子妞", "straight", ""),
        ("炸弹", "bomb", ""),
    ],
)
def test_a_category_of_douniu_is_as_in_the_table(name, key, known):
    answer = ask(name, known=known)
    assert answer.count == count(DOUNIU, known)[key] and answer.holds(answer.example)
    assert score(DOUNIU, answer.example).category == key and "douniu" in answer.section


def test_a_distribution_is_pictured_and_has_its_mean():
    result = ask("number of aces")
    assert "█" * 20 in str(result) and "5/13" in str(result)
    assert result.as_dict()["distribution"]["4"] == "1/54145" and result.as_dict()["mean"] == "5/13"


def words_of(hand):
    """What each word of a question means, worked out from the hand alone."""
    ranks = Counter(card.rank for card in hand if card.suit)
    suits = Counter(card.suit for card in hand if card.suit)
    return {
        **{word: ranks[word[0].upper()] for word in ("aces", "kings", "queens", "jacks", "tens")},
        **{word: suits[word[0]] for word in ("spades", "hearts")},
        **{card: list(map(str, hand)).count(card) for card in ("Kh", "Ah")},
        "red": suits["h"] + suits["d"],
        "black": suits["s"] + suits["c"],
        "faces": ranks["J"] + ranks["Q"] + ranks["K"],
        "ranks": len(ranks),
        "suits": len(suits),
        "most_of_a_rank": max(ranks.values(), default=0),
        "most_of_a_suit": max(suits.values(), default=0),
    }


def random_question(chance, depth=2):
    words = [*words_of([]), *["ranks", "suits", "most_of_a_rank", "most_of_a_suit"]]
    a, b = chance.sample(words, 2)
    sign, n = chance.choice(["==", "!=", "<", "<=", ">", ">="]), chance.randint(0, 3)
    if not depth or chance.random() < 0.3:
        alike = chance.choice([("aces", "kings", "tens"), ("spades", "hearts")])
        every = chance.choice([" and ", " or "]).join(f"{word} {sign} {n}" for word in alike)
        sums = [a, a, f"{a} + {b}", f"2*{a} - {b}", f"{a} * ({b} - 1)", f"-{a} + 3", f"0 < {a}"]
        return chance.choice([every, f"{a} {sign} {b}", *(f"{x} {sign} {n}" for x in sums)])
    form = chance.choice(["({}) and ({})", "({}) or ({})", "not ({}) and {}", "{} or not not {}"])
    return form.format(random_question(chance, depth - 1), random_question(chance, depth - 1))


@pytest.mark.parametrize("seed", range(80))
def test_a_random_question_agrees_with_brute_force(seed):
    chance = random.Random(seed)
    suits, decks = chance.choice([(2, 1), (3, 1), (4, 1), (5, 1), (2, 2)])
    rules = {"ranks": 5, "suits": suits, "decks": decks, "jokers": chance.choice([0, 0, 2])}
    deck = [*FIVE_CARD.vary(**rules).deck]
    chance.shuffle(deck)
    known, dead = ([deck.pop() for _ in range(chance.choice([0, 0, 1, 2]))] for _ in range(2))
    draw = chance.choice([n for n in range(1, len(deck)) if comb(len(deck), n) < 2_000 and n < 12])
    hands = [(*known, *drawn) for drawn in combinations(deck, draw)]
    question, given = random_question(chance), chance.choice(["1 == 1", random_question(chance, 0)])
    fit, allowed = compile(question, "", "eval"), compile(given, "", "eval")
    possible = [hand for hand in hands if eval(allowed, words_of(hand))]
    fitting = {frozenset(hand) for hand in possible if eval(fit, words_of(hand))}
    # Bare, "suits == hearts" might say what the suit is.
    question, given = (re.sub(r"\b(suits|ranks)\b", r"(\1)", text) for text in (question, given))
    options = {"given": given, "known": known, "dead": dead, **rules}
    if not possible:
        with pytest.raises(ValueError, match="no hand fits what is given"):
            ask(question, len(hands[0]), **options)
        return

    answer = ask(question, len(hands[0]), **options)
    assert (answer.count, answer.total) == (len(fitting), len(possible))
    assert frozenset(answer.example) in (fitting or {frozenset()})
    assert sum(case.sign * case.count for case in answer.working) == answer.count
    deck = answer.dealing.deal.deck
    listed = these_hands(map(deck.bits, hands), len(deck))
    assert len({case.label for case in answer.working}) == len(answer.working)
    for case in answer.working:
        if case.paths:
            assert case.count == prod(comb(n, k) ** power for n, k, power, _ in case.factors)
            paths = (combined("min", (move.test() for move in path)) for path in case.paths)
            assert case.count == listed.fitting(combined("max", paths)).bit_count()
            assert case.label and all(factor.label for factor in case.factors)


@pytest.mark.parametrize(
    ("question", "known"),
    [
        ("aces == 2 and hearts == 3", ""),
        ("aces >= 1", ""),
        ("aces >= 1 and kings >= 1 and hearts >= 1", ""),
        ("aces >= 1 and kings >= 1", ""),
        ("most_of_a_rank == 2", "As"),
        ("4*aces + 3*kings + 2*queens + jacks + hearts >= 12", "Th"),
        ("4*aces + 3*kings + 2*queens + jacks + hearts >= 7", "Th"),
    ],
)
def test_check_accepts_the_working(question, known):
    answer, game = ask(question, known=known, ranks=5, suits=3), FIVE_CARD.vary(ranks=5, suits=3)
    assert answer.derivation().value() == answer.count
    assert "✓" in str(check(answer.derivation(), game, known=known))


def test_check_refuses_the_working_of_another_question():
    with pytest.raises(CheckError):
        check(ask("aces == 1", 3).derivation(), THREE_CARD, ask("kings == 1", 3).holds)
