"""Whatever is typed, `ask` answers or refuses. What it says it read, it reads the same again."""

import random
import re
from collections import defaultdict
from contextlib import suppress

import pytest

from pokercalc import InputError, TooLargeError, ask, limits, set_language
from pokercalc.asking.grammar import RULES
from pokercalc.asking.words import LEXICON

PHRASES, PATTERNS = defaultdict(list), defaultdict(list)
for atoms, entries in LEXICON.items():
    for symbol, _value in entries:
        PHRASES[symbol].append(" ".join(atoms))
PHRASES["number"] += ["0", "1", "1", "2", "2", "3", "4", "two", "两", "13", "99"]
PHRASES["spelled"] += ["Kh", "A♠", "10d"]
PHRASES["spade"] += ["As", "7s"]
PHRASES["doubtful"] += ["7s"]
PHRASES["END"] += [""]
PHRASES["OR_MORE"] += ["+"]
for first, by_second in [*RULES.items()]:
    for rule in (rule for rules in by_second.values() for rule in rules):
        PATTERNS[rule.head].append((rule.meaning, (first, *rule.others)))
ANY_WORD = [phrase for phrases in PHRASES.values() for phrase in phrases]
DEALS = [
    {},
    {"cards": 1},
    {"cards": 2},
    {"cards": 3, "replace": True},
    {"hands": [2, 2]},
    {"cards": 4, "jokers": 2, "known": "Kh"},
    {"cards": 3, "ranks": 6, "suits": 2, "decks": 2},
]


def sentence(chance, symbol, depth=0):
    """Something that the grammar might read. Each rule is as likely as another."""
    if depth > 12:
        raise RecursionError
    if symbol not in PATTERNS or (PHRASES[symbol] and chance.random() < 0.8):
        return chance.choice(PHRASES[symbol])
    meanings = list(dict.fromkeys(meaning for meaning, _symbols in PATTERNS[symbol]))
    meaning = chance.choice(meanings)
    symbols = chance.choice([it for one, it in PATTERNS[symbol] if one is meaning])
    return " ".join(sentence(chance, one, depth + 1) for one in symbols)


def text_from(chance):
    while True:
        try:
            words = sentence(chance, chance.choice(["unit", "unit", "quantity", "text"])).split()
        except RecursionError:
            continue
        if len(words) < 25:
            break
    for _slip in range(chance.choice([0, 0, 0, 1, 3])):
        at = chance.randint(0, len(words))
        stray = chance.choice([*chance.sample(ANY_WORD, 4), chr(chance.randrange(0x3000))])
        words[at : at + chance.randint(0, 1)] = [stray]
    return " ".join(words)


def outcome(text, deal):
    result = ask(text, **deal)
    assert str(result) and result._repr_markdown_() and result.latex() and result.as_dict()
    return result.reading, getattr(result, "distribution", None) or result.chance


@pytest.mark.parametrize("seed", range(30))
def test_any_text_is_answered_or_refused_and_its_readings_are_answered(seed, monkeypatch):
    monkeypatch.setattr(limits, "QUESTION_STEPS", 20_000)
    chance, answered = random.Random(seed), 0
    set_language(["en", "zh-Hans", "zh-Hant"][seed % 3])
    try:
        for _try in range(130):
            text, deal = text_from(chance), chance.choice(DEALS)
            try:
                reading, result = outcome(text, deal)
            except InputError as error:
                assert "\n" not in str(error)
                for reading in error.readings:
                    with suppress(TooLargeError):
                        outcome(reading, deal)
            else:
                answered += 1
                assert outcome(reading, deal)[1] == result, text
    finally:
        set_language("en")
    assert answered > 10


@pytest.mark.parametrize(
    "text",
    [
        "a " * 500,
        "or a " * 200,
        "an ace or " * 99 + "a king",
        "2 " * 500,
        "the " * 250,
        "A、" * 499,
    ],
    ids=lambda text: text[:10],
)
def test_a_long_and_tangled_text_ends(text):
    try:
        assert ask(text).total == 2_598_960
    except InputError as error:
        assert re.search("too tangled|not a whole question|may mean", str(error))


def test_every_symbol_has_words_or_rules_and_is_used():
    wanted = {symbol for rules in PATTERNS.values() for _, symbols in rules for symbol in symbols}
    offered = {symbol for symbol in PHRASES if PHRASES[symbol]} | set(PATTERNS)
    assert wanted ^ offered == {"SKIP", "idiom", "ace", "faces", "ALL_THE", "NOT_EXACTLY"}
