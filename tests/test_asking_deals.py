"""Cards in order, cards put back, several hands, categories and quantities, against brute force.

Each generator gives a question in words, and beside it a plain function of the deal.
"""

import operator
import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb, prod

import pytest

from pokercalc import FIVE_CARD, THREE_CARD, ask, count, score, set_language
from pokercalc.games.deck import make_deck

KINDS = {
    ("an ace", "aces"): lambda card: card.rank == "A",
    ("a king", "kings"): lambda card: card.rank == "K",
    ("a heart", "hearts"): lambda card: card.suit == "h",
    ("a black card", "black cards"): lambda card: card.suit in ("s", "c"),
    ("a face card", "face cards"): lambda card: card.rank in ("J", "Q", "K"),
    ("a red queen", "red queens"): lambda card: str(card) in ("Qh", "Qd"),
}
SIGNS = {
    "exactly": operator.eq,
    "at least": operator.ge,
    "at most": operator.le,
    "more than": operator.gt,
    "fewer than": operator.lt,
}


def groups(cards, trait):
    return Counter(getattr(card, trait) for card in cards if card.suit)


def longest_run(cards, ranks):
    ladder = "A" + "23456789TJQKA"[-ranks:]
    held = "".join("x" if rank in groups(cards, "rank") else " " for rank in ladder)
    return min(ranks, max(map(len, held.split()), default=0))


def quantity(chance, ranks):
    (_one, several), fits = chance.choice([*KINDS.items()])
    return chance.choice(
        [
            *[(f"the number of {several}", lambda cards: sum(map(fits, cards)))] * 3,
            ("the number of different suits", lambda cards: len(groups(cards, "suit"))),
            ("the number of different ranks", lambda cards: len(groups(cards, "rank"))),
            ("the number of pairs", lambda cards: [*groups(cards, "rank").values()].count(2)),
            ("the longest run", lambda cards: longest_run(cards, ranks)),
        ]
    )


def of_a_hand(chance, ranks):
    (sign, holds), n = chance.choice([*SIGNS.items()]), chance.randint(1, 2)
    (one, several), fits = chance.choice([*KINDS.items()])
    words, value = quantity(chance, ranks)
    return chance.choice(
        [
            (f"{sign} {n} {several}", lambda cards: holds(sum(map(fits, cards)), n)),
            (f"{words} is {sign} {n}", lambda cards: holds(value(cards), n)),
            (one, lambda cards: any(map(fits, cards))),
            (f"only {several}", lambda cards: all(map(fits, cards))),
            ("all the same suit", lambda cards: len(cards) in groups(cards, "suit").values()),
            ("all different ranks", lambda cards: len(groups(cards, "rank")) == len(cards)),
            (
                "some suit has a king and a queen",
                lambda cards: any({f"K{s}", f"Q{s}"} <= {*map(str, cards)} for s in "shcd"),
            ),
        ]
    )


def in_order(chance, size, ranks):
    (one, several), fits = chance.choice([*KINDS.items()])
    (other, _), fits_other = chance.choice([*KINDS.items()])
    (words, test), (a, b) = of_a_hand(chance, ranks), sorted(chance.sample(range(size), 2))

    def place(cards, fits):
        return next((n for n, card in enumerate(cards) if fits(card)), size)

    return chance.choice(
        [
            (words, test),
            (f"card {b + 1} is {one}", lambda cards: fits(cards[b])),
            (f"card {a + 1} is not {one}", lambda cards: not fits(cards[a])),
            (f"{one} then {other}", lambda cards: fits(cards[0]) and fits_other(cards[1])),
            (f"cards {a + 1} to {b + 1} have ({words})", lambda cards: test(cards[a : b + 1])),
            (f"the last 2 cards are {several}", lambda cards: all(map(fits, cards[-2:]))),
            (
                f"the first {one.split(' ', 1)[1]} is card {b + 1}",
                lambda cards: place(cards, fits) == b,
            ),
            (
                f"{one} before {other}",
                lambda cards: place(cards, fits) < place(cards, fits_other),
            ),
            (
                f"some 2 cards in a row have ({words})",
                lambda cards: any(test(cards[n : n + 2]) for n in range(size - 1)),
            ),
        ]
    )


def in_hands(chance, sizes, ranks):
    (words, test), n = of_a_hand(chance, ranks), chance.randrange(len(sizes))

    def hands(cards):
        return [cards[sum(sizes[:at]) :][:size] for at, size in enumerate(sizes)]

    return chance.choice(
        [
            (f"hand {n + 1} has ({words})", lambda cards: test(hands(cards)[n])),
            (f"every hand has ({words})", lambda cards: all(map(test, hands(cards)))),
            (f"some hand has ({words})", lambda cards: any(map(test, hands(cards)))),
            (f"exactly 1 hand has ({words})", lambda cards: sum(map(test, hands(cards))) == 1),
            (f"hands 1 and 2 together have ({words})", lambda cards: test(cards[: sum(sizes[:2])])),
        ]
    )


def joined(chance, part):
    (one, first), (other, second) = part(), part()
    return chance.choice(
        [
            (one, first),
            (f"({one}) and ({other})", lambda cards: first(cards) and second(cards)),
            (f"({one}) or not ({other})", lambda cards: first(cards) or not second(cards)),
        ]
    )


def dealt_to(sizes, deck):
    if not sizes:
        yield ()
        return
    for hand in combinations(deck, sizes[0]):
        for others in dealt_to(sizes[1:], [card for card in deck if card not in hand]):
            yield hand + others


def small_deck(chance):
    suits, jokers = chance.choice([(2, 0), (2, 1), (2, 0), (3, 0)])
    deck = [*make_deck(5, suits, 1, jokers)]
    spare = [card for card in deck if card.suit and str(card) != "Qh"]
    known, dead = chance.sample(spare, 2)
    known, dead = (chance.choice([[], [], [card]]) for card in (known, dead))
    options = {"ranks": 5, "suits": suits, "jokers": jokers, "known": known, "dead": dead}
    return [card for card in deck if card not in dead], tuple(known), options


def agree(chance, part, deals, options, language="en"):
    """The answer, its example, its working and its reading all say what the deals do."""
    (question, fits), (given, allows) = joined(chance, part), part()
    if chance.random() < 0.7 or not any(map(allows, deals)):
        given, allows = "", lambda cards: True
    allowed = [*filter(allows, deals)]
    set_language(language)
    try:
        answer = ask(question, given=given, **options)
        again = ask(answer.reading, **options)
    finally:
        set_language("en")
    assert answer.chance == again.chance == Fraction(sum(map(fits, allowed)), len(allowed))
    if answer.count:
        assert fits(answer.example) and allows(answer.example) and answer.holds(answer.example)
    for worked in filter(None, [answer, answer.condition]):
        assert sum(case.sign * case.count for case in worked.working) == worked.count
        assert len({case.label for case in worked.working}) == len(worked.working)
        for case in worked.working:
            ways = prod(comb(n, k) ** power for n, k, power, _label in case.factors)
            assert ways == case.count or not case.stages  # A lump has none.
    assert answer.reading in str(answer).splitlines()[0] and answer.latex()


LANGUAGES = "en", "zh-Hans", "zh-Hant"


@pytest.mark.parametrize("seed", range(120))
@pytest.mark.parametrize("replace", [False, True])
def test_cards_in_order_agree_with_brute_force(seed, replace):
    chance = random.Random(seed)
    deck, known, options = small_deck(chance)
    draw = 3 if len(deck) > 11 else chance.randint(2, 4)
    rest = [card for card in deck if card not in known]
    drawn = product(deck, repeat=draw) if replace else permutations(rest, draw)
    deals, size = [known + cards for cards in drawn], len(known) + draw
    options |= {"cards": size, "replace": replace}
    agree(chance, lambda: in_order(chance, size, 5), deals, options, LANGUAGES[seed % 3])


@pytest.mark.parametrize("seed", range(120))
def test_several_hands_agree_with_brute_force(seed):
    chance = random.Random(seed)
    deck, known, options = small_deck(chance)
    sizes = chance.choice([(2, 2), (2, 1, 1)] + ([(3, 2), (4, 5)] if len(deck) < 11 else []))
    rest = [card for card in deck if card not in known]
    deals = [known + cards for cards in dealt_to((sizes[0] - len(known), *sizes[1:]), rest)]
    options["hands"] = sizes
    agree(chance, lambda: in_hands(chance, sizes, 5), deals, options, LANGUAGES[seed % 3])


@pytest.mark.parametrize("seed", range(120))
def test_categories_with_other_conditions_agree_with_the_scorer(seed):
    chance = random.Random(seed)
    ranks, suits, decks, jokers = chance.choice(
        [(7, 2, 1, 0), (5, 3, 1, 0), (6, 2, 1, 1), (5, 2, 1, 2), (5, 2, 2, 0), (5, 4, 1, 0)]
    )
    rules = {"ranks": ranks, "suits": suits, "decks": decks, "jokers": jokers}
    size = chance.choice([3, 5, 5, 6, 7, 10 if ranks * suits * decks < 15 else 5])
    game = THREE_CARD.vary(**rules) if size == 3 else FIVE_CARD.vary(cards=size, **rules)
    deck = chance.sample(game.deck, len(game.deck))
    held = chance.randint(0, 2)
    while comb(len(deck) - held, size - held) > 1_500:
        held += 1
    known = tuple(deck[:held])
    scores = {known + cards: None for cards in combinations(deck[held:], size - held)}
    scores = {frozenset(cards): score(game, cards).category for cards in scores}

    def place(cards):
        found = scores.get(frozenset(cards)) or score(game, cards).category
        return game.categories.index(found)

    def part():
        key = chance.choice(game.categories)
        name, wanted = key.replace("_", " "), game.categories.index(key)
        return chance.choice(
            [
                *[(name, lambda cards: place(cards) == wanted)] * 2,
                (f"{name} or better", lambda cards: place(cards) <= wanted),
                of_a_hand(chance, ranks),
            ]
        )

    options = {"cards": size, "known": known, **rules}
    agree(chance, part, [*map(tuple, scores)], options, LANGUAGES[seed % 3])


@pytest.mark.parametrize("seed", range(40))
def test_a_distribution_agrees_with_brute_force(seed):
    chance = random.Random(seed)
    deck, known, options = small_deck(chance)
    replace, rest = chance.random() < 0.5, [card for card in deck if card not in known]
    deals = [known + it for it in (product(deck, repeat=3) if replace else permutations(rest, 3))]
    (words, value), (given, allows) = quantity(chance, 5), of_a_hand(chance, 5)
    allowed = [*filter(allows, deals)]
    values = [*map(value, allowed or deals)]
    options |= {"cards": len(known) + 3, "replace": replace}
    result = ask(words, given=given if allowed else "", **options)
    assert result.distribution == {v: Fraction(n, len(values)) for v, n in Counter(values).items()}
    assert result.mean == Fraction(sum(values), len(values)) == ask(result.reading, **options).mean


@pytest.mark.parametrize(
    ("cards", "known"), [(5, ""), (7, "As Ks 7d"), pytest.param(7, "", marks=pytest.mark.sweep)]
)
def test_every_category_by_name_is_as_in_the_table(cards, known):
    for key, hands in count(FIVE_CARD.vary(cards=cards), known).items():
        answer = ask(key.replace("_", " "), cards, known=known)
        assert answer.count == hands == sum(case.sign * case.count for case in answer.working)
        assert not hands or score(FIVE_CARD.vary(cards=cards), answer.example).category == key
