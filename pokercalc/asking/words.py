"""Cut a text into atoms, and find the words of `words.txt` that may begin at each."""

import re
from collections import defaultdict
from pkgutil import get_data

from pokercalc.asking.kinds import RANK_WORDS, SUIT_WORDS, singular
from pokercalc.cards import CARD_PATTERN, CHINESE_SUITS, RANK_PATTERN, SYMBOLS, Card
from pokercalc.games.categories import POKER_CATEGORIES, SPECIAL_HANDS
from pokercalc.games.douniu import POINTS
from pokercalc.wording.chinese import KEYS

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_DIGITS = "一二三四五六七八九"
_ATOM = re.compile(
    rf"(?<![a-z\d])(?:{CARD_PATTERN}|{RANK_PATTERN}'s)(?![a-z\d])|[a-z]+(?:'[a-z]+)?|'s|\d+"
    rf"|[{_DIGITS}]?十[{_DIGITS}]?|[<>=!]=|=[<>]|<>|&&|\|\||[^\s_]"
)
_UNLISTED = {
    "spelled": re.compile(rf"(?<![a-z\d])(?:{CARD_PATTERN})(?<!s)(?![a-z\d])"),
    "spade": re.compile(rf"(?<![a-z\d]){RANK_PATTERN}s(?![a-z\d])"),
    "OR_MORE": re.compile(r"(?<=\d)\+"),
    "TO": re.compile(r"(?<=\w)[-−–]\w"),
    "SKIP": re.compile(r"(?<=[^\W\d])[-−–*][^\W\d]|(?<=\d)-[cv]"),  # As in "red-aces" and "5-card".
}
_SURE_SPADE = re.compile(rf"\b{RANK_PATTERN}[hcd]\b|\bas == 1\b")
_NAMES = {"category", "contained", "idiom", "alike", "DIFFERENT", "ONLY", "TWICE_NOT"}
_NAMES |= {"ALL_THE", "OF_THE", "THE_ONLY", "EITHER_END", "NOT_EXACTLY"}
"""A phrase that is one of these is not also read in its parts."""
Word = tuple[str, int, object]
"""Its symbol, the atom before which it ends, and its value."""


def lines_of(name: str) -> list[str]:
    """The lines of one of the texts beside this file, without its comments."""
    lines = (get_data("pokercalc.asking", name) or b"").decode().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


class Number(int):
    """A number, which remembers how it was `typed`."""

    typed = ""


_TRADITIONAL, _SIMPLIFIED, *_LINES = (line.partition(": ") for line in lines_of("words.txt"))
_TO_SIMPLIFIED = str.maketrans(_TRADITIONAL[2], _SIMPLIFIED[2]) | {ord("’"): "'"}
LEXICON = defaultdict[tuple[str, ...], list[tuple[str, object]]](list)
"""Each phrase, as its atoms, with all that it may be. The start of a phrase is there too."""


def atoms_of(text: str) -> list[re.Match[str]]:
    return list(_ATOM.finditer(text.lower().translate(_TO_SIMPLIFIED)))


def _add(symbol: str, value: object, *phrases: str) -> None:
    for phrase in phrases:
        atoms = tuple(atom[0] for atom in atoms_of(phrase))
        for length in range(1, len(atoms)):
            LEXICON.setdefault(atoms[:length], [])
        LEXICON[atoms].append((symbol, value))
        if symbol in ("category", "idiom") and phrase.isascii() and atoms[0] != "a":
            _add(symbol, value, f"a {phrase}")
        for verb in ("contains", "contain", "含有", "包含") if symbol == "category" else ():
            _add("contained", value, f"{verb} {phrase}")


def _fill_the_lexicon() -> None:
    for head, _colon, phrases in _LINES:
        symbols, _space, value = head.partition(" ")
        for symbol in symbols.split(","):
            is_number = symbol in ("ordinal", "seat", "often", "singleton")
            _add(symbol, int(value) if is_number else value, *phrases.split())
    for rank, plural in RANK_WORDS.items():
        _add("plural", rank, plural, f"{Card(rank).face}'s")
        _add("plurals", rank, f"{Card(rank).face}s")
        _add("letter" if rank in "AKQJ" else "numeral", rank, singular(plural))
        _add("initial" if rank in "AKQJ" else "numeral", rank, Card(rank).face)
    for suit, plural in SUIT_WORDS.items():
        chinese = (name for name, letter in CHINESE_SUITS.items() if letter == suit)
        _add("suits", plural, plural)
        _add("suit", plural, singular(plural), SYMBOLS[suit], *chinese)
    for place, word in enumerate(_ORDINALS.split(), 1):
        _add("ordinal", place, word)
    for key in dict.fromkeys([*POKER_CATEGORIES, *SPECIAL_HANDS, *POINTS]):
        for name in key, *(name for name in KEYS if KEYS[name] == key):
            is_poker = key in POKER_CATEGORIES and not name.endswith(("牛", "妞"))
            _add("category", key if is_poker else f"douniu {key}", name)
            if key in (*SPECIAL_HANDS, *POINTS):
                _add("category", f"douniu {key}", f"douniu {name}", f"斗牛{name}")


_fill_the_lexicon()
_TENS = ["", "十", *(f"{digit}十" for digit in _DIGITS[1:])]
_CHINESE_NUMBERS = [ten + digit for ten in _TENS for digit in ("", *_DIGITS)]
_VALUES = {word: n for n, word in [*enumerate(_NUMBERS.split()), *enumerate(_CHINESE_NUMBERS)]}
_VALUES |= {"两": 2, "零": 0}


def words_in(atoms: list[re.Match[str]]) -> list[list[Word]]:
    """The words that may begin at each atom."""
    words = list[list[Word]]()
    for start, atom in enumerate(atoms):
        text, phrase = atom[0], tuple[str, ...]()
        symbols = (it for it in _UNLISTED if _UNLISTED[it].match(atom.string, atom.start()))
        found: list[Word] = [(symbol, start + 1, text) for symbol in symbols]
        if text.isdecimal() or text in _VALUES:
            number = Number(_VALUES.get(text, text))
            number.typed = text if text.isascii() and text.isalpha() else ""
            found.append(("number", start + 1, number))
        for end, last in enumerate(atoms[start:], start + 1):
            if phrase and _UNLISTED["SKIP"].match(last.string, last.start()):
                continue
            if (entries := LEXICON.get(phrase := (*phrase, last[0]))) is None:
                break
            if phrase[1:] and any(symbol in _NAMES for symbol, _value in entries):
                found = []
            found += [(symbol, end, value) for symbol, value in entries]
        # Among signs it is a spade if the words round it leave no doubt, as in the book's As == 1.
        for _symbol, end, rank in [word for word in found if word[0] == "plurals"]:
            if not _SURE_SPADE.search(atom.string) and RANK_WORDS[str(rank)] not in atom.string:
                found.append(("doubtful", end, rank))
        words.append(found)
    return words
