"""Spellings that a formula reads in one way, and a student may mean in another.

Each is refused, with its readings in the writer's own words. The patterns see the text as typed.
"""

import re
from collections.abc import Callable
from itertools import pairwise

from pokercalc.asking.vocabulary import (
    GROUPS,
    NUMBERS,
    PHRASES,
    RANK_WORDS,
    SUIT_WORDS,
    cards_among,
    pattern_of,
)
from pokercalc.cards import CARD_PATTERN, RANK_PATTERN, RANKS, read_rank
from pokercalc.presets import FIVE_CARD
from pokercalc.wording import quote, refusal

_RANK, _SUIT = pattern_of(*RANK_WORDS), pattern_of(*SUIT_WORDS, "red", "black")
_GROUP = rf"(?:{_RANK}|{_SUIT}|{pattern_of('faces', 'jokers')})(?: cards?\b)?"
_CARD = rf"(?:(?<![a-z\d])(?:{CARD_PATTERN})(?![a-z\d]))"
_COUNT = rf"(?:{_CARD}|{_GROUP}|{pattern_of('ranks', 'suits')}|most.of.a.(?:rank|suit))"
_AND, _OR, _NOT = pattern_of("and"), pattern_of("or"), pattern_of("not") + "(?!=)"
_NUMBER = rf"(?:\b(?:{'|'.join(NUMBERS)})\b|(?<![\d♠♥♣♦])\d+(?![a-z\d♠♥♣♦]))"
_AMOUNT = rf"(?:(?:{'|'.join(PHRASES)}) {_NUMBER}|\bno)"
_SIGN, _MINUS = r"(?:[<>=!]=|=[<>]|<>|[<>=≥≤≠])", "[-−–]"
_ARITHMETIC = r"[-−–+*×]"
# One part of a question lies between these.
_START = rf"(?:^|(?<=[(\[])|{_AND}|{_OR}|{_NOT}) ?"
_END = rf"(?= ?(?:$|[)\]]|{_AND}|{_OR}))"
_SIDE = rf"(?:(?!{_AND}|{_OR}|{_NOT})[^()\[\]<>=≥≤≠])+?"


def require_one_reading(text: str, cards: int, is_open: Callable[[str], bool]) -> None:
    """Refuse the first spelling that has two readings, and give both.

    A hand has so many `cards`, and `is_open` says whether a question could come out either way.
    """
    for rule in _given, _plurals, _spans, _hyphens, _number_words, _rank_digits:
        rule(text)
    _qualities(text, cards)
    _negated_counts(text, cards, is_open)
    for rule in _negated_lists, _added_conditions, _mixed_joins:
        rule(text)


def _find(text: str, *patterns: str) -> list[re.Match[str]]:
    return [found for pattern in patterns for found in re.finditer(pattern, text, re.IGNORECASE)]


def _has(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, re.IGNORECASE))


def _quoted(found: str, one: str, other: str = "") -> dict[str, str]:
    texts = {"found": found, "one": one, "other": other}
    return {name: quote(text.strip(), 100) for name, text in texts.items()}


def _beside(found: re.Match[str]) -> tuple[str, str]:
    """What stands before the group `it`, and after it, in its own part of the question."""
    text, (start, end) = found.string, found.span("it")
    joins = re.compile(rf"[()]|{_AND}|{_OR}", re.IGNORECASE)
    return joins.split(text[:start])[-1], joins.split(text[end:])[0]


def _respelled(found: re.Match[str], one: str, other: str = "") -> dict[str, str]:
    """The part that holds the group `it`, and that part with each replacement."""
    before, after = _beside(found)
    return _quoted(*(before + it + after for it in (found["it"], one, other)))


def _rank_word(face: str) -> str:
    return RANK_WORDS[RANKS.index(read_rank(face))]


def _given(text: str) -> None:
    for found in _find(text, r"^p?\(?([^|()]*)\|([^|()]*)\)?$|(?<!\|)\|(?!\|)"):
        question, given = ((part or "…").strip() for part in found.groups())
        raise refusal(
            '"|" may mean "or" or "given": write {either}, or ask {question} and put {given} '
            "in what is given",
            either=quote(f"{question} or {given}", 100),
            question=quote(question, 100),
            given=quote(given, 100),
        )
    for found in _find(text, r"(?P<it>=>)(?! ?[-−\d])"):
        raise refusal(
            '{found} may be "at least" or "if, then": write {one}, or {other}',
            **_respelled(found, ">=") | {"other": '"not (…) or (…)"'},
        )


def _plurals(text: str) -> None:
    """`7s` is one spade if it stands alone, or if the words round it leave no doubt."""
    rank, sign = rf"(?<![a-z\d])({RANK_PATTERN})", rf"(?:{_SIGN}|{_ARITHMETIC})"
    counted_card = rf"{rank}[hcd] ?{sign}|{sign} ?{rank}[hcd]\b"
    for found in _find(text, rf"(?P<it>{rank}s)(?![a-z\d])"):
        (before, after), plural = _beside(found), _rank_word(found[2])
        part = (before + found[0] + after).strip()
        is_a_card = (
            _has(counted_card, part)
            or (_has(r"^\w+ ?==? ?[01]$", part) and _has(counted_card, text))
            or _has(plural, text)
            or part == "As == 1"  # as the book's chapters write it
        )
        in_words = _has(rf"(?:{_NUMBER}|\bno|\bany) $", before)
        left, right = text[: found.start()], text[found.end() :]
        in_signs = _has(rf"{sign}[ (]*$", left) or _has(rf"^[ )]*{sign}", right)
        if in_words or (in_signs and not is_a_card):
            raise refusal(
                "{found} may be a plural or one spade: write {one} or {other}",
                **_respelled(found, plural, found[2] + "♠"),
            )


def _spans(text: str) -> None:
    span = rf"(?P<bracket>\()?(?P<low>\d+) ?{_MINUS} ?(?P<high>\d+)(?(bracket)\))"
    last = rf"{_START}(?P<it>(?P<count>{_SIDE}) ?{_SIGN} ?{span}(?: ?{_MINUS} ?\d+)*){_END}"
    first = rf"{_START}(?P<it>{span} ?{_SIGN} ?(?P<count>{_SIDE})){_END}"
    worded = rf"(?P<it>{span} (?P<count>{_GROUP}))"
    for found in _find(text, last, first, worded):
        low, high = sorted([int(found["low"]), int(found["high"])])
        difference = str(int(found["low"]) - int(found["high"]))
        subtracted = re.sub(span, difference, found["it"], count=1)
        raise refusal(
            "{found} may be a span or a subtraction: write {one} or {other}",
            **_quoted(found["it"], f"{low} <= {found['count']} <= {high}", subtracted),
        )


def _hyphens(text: str) -> None:
    """With no spaces, `red-aces` may be one kind of card, and `twos-fives` a span of ranks."""
    pair = rf"(?=(?P<it>(?P<one>{_COUNT})(?P<sign>{_MINUS}|\*)(?P<other>{_COUNT})))"
    for found in _find(text, pair):
        one, sign, other = found["one"].lower(), found["sign"], found["other"].lower()
        suits = [bool(re.fullmatch(rf"{_SUIT}(?: cards?)?", word)) for word in (one, other)]
        in_order = (*RANK_WORDS, "aces")
        neighbours = {one, other} in map(set, pairwise(in_order))
        if suits[0] != suits[1] or not (sign == "*" or all(suits) or neighbours):
            both = cards_among(cards_among(FIVE_CARD.deck, _kinds(one)), _kinds(other))
            added = " + ".join(card.face for card in both) or f"{one} + … + {other}"
            raise refusal(
                "{found} may name some cards, or be arithmetic: write {one} or {other}",
                **_quoted(found["it"], added, f"{found['one']} {sign} {found['other']}"),
            )


def _kinds(word: str) -> list[str]:
    """The ranks or the suits of a group, however it is spelled."""
    return [kind for name in GROUPS if _has(f"^{pattern_of(name)}", word) for kind in GROUPS[name]]


def _number_words(text: str) -> None:
    """`two` is a number before what it counts, a rank after an amount, and elsewhere either."""
    word = rf"(?P<it>\b(?:{'|'.join(NUMBERS[2:11])})\b)"
    for found in _find(text, rf"{word}(?= ?{_SIGN}| ?{_ARITHMETIC}(?!of)|{_END})"):
        if not _has(rf"(?:{_NUMBER}|\bno|\ban?) $", text[: found.start()]):
            number = str(NUMBERS.index(found[0].lower()))
            raise refusal(
                "{found} may hold a number or a rank: write {one} or {other}",
                **_respelled(found, number, _rank_word(number)),
            )


def _rank_digits(text: str) -> None:
    """A digit is a rank, as like as not, where no count stands beside it to make it a number."""
    digit, number = r"(?P<it>10|[2-9])(?![a-z\d♠♥♣♦])", rf"{_SIGN} ?\d+{_END}"
    terms = rf"(?:(?:{_COUNT}|\d+) ?\+ ?)"
    patterns = (
        rf"{_AMOUNT} {digit}",
        rf"{_START}(?<![=<>] \(){terms}*{digit} ?(?:\+ ?(?:{_COUNT}|\d+) ?)*[)\]]? ?{number}",
    )
    for found in _find(text, *patterns):
        raise refusal(
            "{found} may hold a rank or a number: for the rank write {one}, "
            "and put a number on the other side of the sign",
            **_respelled(found, _rank_word(found["it"])),
        )


def _qualities(text: str, cards: int) -> None:
    """`suit == hearts` says what the cards are, and compares no counts."""
    sayings = [
        ("suit", _SIGN, _GROUP),
        ("rank", _SIGN, rf"{_GROUP}|10|[2-9]"),
        ("suits|ace|king|queen|jack|face", "==?", _SUIT),
        ("ranks", "==?", _RANK),
        ("ranks", _SIGN, r"\b(?:ace|king|queen|jack)\b"),
    ]
    for quality, sign, value in sayings:
        forwards = rf"{_START}(?P<it>(?P<quality>{quality}) ?{sign} ?(?P<value>{value})){_END}"
        backwards = rf"{_START}(?P<it>(?P<value>{value}) ?{sign} ?(?P<quality>{quality})){_END}"
        for found in _find(text, forwards, backwards):
            word = _rank_word(found["value"]) if found["value"].isdigit() else found["value"]
            plural = found["quality"].removesuffix("s") + "s"
            raise refusal(
                "{found} may say what the cards are, or compare two numbers: count the cards, "
                "as in {one} or {other}, or write {compared}",
                **_quoted(found["it"], f"{word} == {cards}", f"{word} >= 1"),
                compared=quote(found["it"].replace(found["quality"], f"({plural})")),
            )


def _negated_counts(text: str, cards: int, is_open: Callable[[str], bool]) -> None:
    """`not hearts == 5` may count the other cards, unless that would leave nothing to ask."""
    count = rf"(?P<count>{_GROUP}|\({_SIDE}\))"
    rest = rf"(?P<rest>(?:{_SIDE})?{_SIGN}{_SIDE}){_END}"
    for found in _find(text, rf"(?P<nots>(?:{_NOT} ?){{1,2}}){count}{rest}"):
        others = f"{cards} - {found['count']}{found['rest']}"
        if len(_find(found["nots"], _NOT)) == 1 and is_open(others):
            denied = f"{found['nots']}({found['count']}{found['rest']})"
            raise refusal(
                "{found} may deny the whole, or count the other cards: write {one} or {other}",
                **_quoted(found[0], denied, others),
            )


def _negated_lists(text: str) -> None:
    """In `no X or Y`, the `no` may reach as far as Y."""
    item = rf"(?:{_CARD}|{_GROUP})"
    patterns = (
        rf"(?P<no>\bno )(?P<one>{item}) ?(?P<join>{_OR}) ?(?P<other>{item}){_END}",
        rf"(?P<no>\bno )(?P<one>{_CARD}) ?(?P<join>{_AND}) ?(?P<other>{_CARD}){_END}",
        rf"(?P<no>{_NOT} ?)(?P<one>{_CARD}) ?(?P<join>{_OR}) ?(?P<other>{_CARD}){_END}",
    )
    for found in _find(text, *patterns):
        no, one, join, other = found.group("no", "one", "join", "other")
        held = other if _has(f"^{_CARD}$", other) else f"{other} >= 1"
        raise refusal(
            "{found} may deny both, or only the first: write {one} or {other}",
            **_quoted(found[0], f"{no}{one} and {no}{other}", f"({no}{one}) {join} {held}"),
        )


def _added_conditions(text: str) -> None:
    """`+` may mean "and" between two things that could each be a question."""
    compared = rf"{_COUNT}(?:{_SIDE})? ?{_SIGN} ?(?:\d+|{_COUNT})"
    second = rf"{_COUNT}(?:{_SIDE})?{_SIGN}{_SIDE}"
    complete = rf"(?:{_AMOUNT} {_COUNT}|\({_SIDE}{_SIGN}{_SIDE}\))"
    patterns = (
        rf"(?P<one>{compared}) ?(?P<sign>{_ARITHMETIC}) ?(?P<other>{second}|{complete}){_END}",
        rf"(?P<one>{_COUNT} ?{_SIGN} ?\d+) ?(?P<sign>\+) ?(?P<other>{_CARD}){_END}",
        rf"(?P<one>{_AMOUNT} {_COUNT}) ?(?P<sign>[+*×]) ?(?P<other>{_AMOUNT} {_COUNT})",
        rf"{_START}(?P<one>{complete}) ?(?P<sign>\+) ?(?P<other>{_COUNT} ?{_SIGN} ?\d+){_END}",
        rf"{_START}(?P<one>{_CARD}) ?(?P<sign>\+) ?(?P<other>{_GROUP} ?[=≥≤] ?\d+){_END}",
    )
    for found in _find(text, *patterns):
        one, sign, other = found.group("one", "sign", "other")
        raise refusal(
            '{sign} in {found} may mean "and", or be arithmetic: write {one}, '
            "or put the arithmetic in brackets",
            sign=quote(sign),
            **_quoted(text[found.start("one") : found.end()], f"{one} and {other}"),
        )


def _mixed_joins(text: str) -> None:
    """In a formula spelled as in Python, `and` binds before `or`. Other text has no such rule."""
    is_informal = _has(rf"{_AMOUNT} |(?<![<>=!])=(?![<>=])|[且或]", text)
    if not is_informal or _has(r"[(\[]", text):
        return
    joins = _find(text, rf"(?P<both>{_AND})|{_OR}")
    for first, second in pairwise(joins):
        if bool(first["both"]) != bool(second["both"]):
            left = f"({text[: second.start()].strip()}) {text[second.start() :]}"
            right = f"{text[: first.end()]} ({text[first.end() :].strip()})"
            raise refusal(
                "{found} needs brackets: write {one} or {other}", **_quoted(text, left, right)
            )
