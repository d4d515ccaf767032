"""Whether a translation keeps the numbers, formulas, places and links of its English."""

import itertools
import re
from collections.abc import Callable, Iterator
from fractions import Fraction

from book.translation import ADDED, Message
from book.translation.prose import MARKDOWN, WORDS_IN_FORMULA
from book.translation.regions import mainland

FORMULA = re.compile(r"\$\$.*?\$\$|\$(?!\{)[^$]+\$", re.DOTALL)
LINK = re.compile(r"\]\(([^)]*)\)")
CODE = re.compile(r"`[^`]*`|<!--.*?-->|<(?!/?span\b)/?[a-z][^>]*>")
PLACE = re.compile(r"\$\{[^}]*\}|\{\w*(?:[!:][^{}]*)?\}")
CARD = re.compile(r"(?:10|[2-9TJQKA])[♠♥♣♦]")
NUMBER = re.compile(
    r"(\d{1,3}(?:,\d{3})+(?!\d)|\d+)(\.\d+)?(%?)(?: ?(万亿|万|亿|[mb]illion|trillion))?"
)
SCALES = {"万": 4, "million": 6, "亿": 8, "billion": 9, "万亿": 12, "trillion": 12}
SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred"
WORDS = {
    **{word: value for value, word in enumerate(SMALL.split())},
    **{word: value * 10 for value, word in enumerate(TENS.split(), 2)},
    **{"no": 0, "none": 0, "nothing": 0, "a": 1, "an": 1, "once": 1, "first": 1, "second": 2},
    **{"twice": 2, "double": 2, "doubled": 2, "deuce": 2, "pair": 2, "both": 2, "third": 3},
    **{"triple": 3, "fourth": 4, "fifth": 5, "sixth": 6, "sixes": 6, "seventh": 7, "eighth": 8},
    **{"ninth": 9, "tenth": 10, "dozen": 12, "thousand": 1000, "million": 10**6, "billion": 10**9},
}
DIGITS = "零一二三四五六七八九"


def _formulas(text: str) -> set[str]:
    """Words in a formula are translated, and may move. Its closing punctuation may go."""
    text = re.sub(r"\\text\{\{(?:[^{}]|\{\d+\})*\}\}", "", text)
    bare = (WORDS_IN_FORMULA.sub("", formula) for formula in FORMULA.findall(text))
    return {re.sub(r"[\s$]", "", formula).rstrip(".,") for formula in bare}


def _places(text: str, doubled: bool) -> set[str]:
    """Where a formula is filled in, its own braces are `doubled`."""
    counter, text = itertools.count(), text if doubled else WORDS_IN_FORMULA.sub("", text)
    text = re.sub(r"\{(?=[:}])", lambda _: f"{{{next(counter)}", text)
    return set(PLACE.findall(text))


def _without_markup(text: str) -> str:
    text = FORMULA.sub(lambda formula: " ".join(WORDS_IN_FORMULA.findall(formula[0])), text)
    return PLACE.sub(" ", CODE.sub(" ", LINK.sub(" ", text.replace("\\text{", " \\text{ "))))


def _figures(text: str) -> dict[tuple[Fraction, str], str]:
    """Each number in digits: its value and its percent sign, and how it is written."""
    found = {}
    for it in NUMBER.finditer(text):
        value = Fraction(it[1].replace(",", "") + (it[2] or "")) * 10 ** SCALES.get(it[4], 0)
        found[value, it[3]] = it[0]
    return found


def _spelled(english: str) -> set[int]:
    """The numbers that English words may stand for."""
    values = [
        WORDS.get(word, WORDS.get(word.removesuffix("s"), -1))
        for word in re.findall("[a-z]+", english.lower())
    ]
    pairs = [(first, then) for first, then in itertools.pairwise(values) if min(first, then) > 0]
    joined = {first * then if then > first else first + then for first, then in pairs}
    return {*values, *joined} - {-1}


def _numerals(chinese: str) -> set[int]:
    """The numbers below a hundred that are written in characters."""
    found = set()
    numeral = f"(?:([{DIGITS}])?(十))?([{DIGITS}])?"
    for tens, ten, unit in re.findall(numeral, chinese.replace("两", "二")):
        if ten:
            found.add(10 * DIGITS.index(tens or "一") + DIGITS.index(unit or "零"))
        elif unit:
            found.add(DIGITS.index(unit))
    return found


def _numbers(english: str, chinese: str) -> Iterator[str]:
    """Words may become digits, and small digits characters. The 1 of "1 in 508" may go."""
    ours, theirs = _figures(english), _figures(chinese)
    spelled, numerals = _spelled(english), _numerals(chinese)
    for (value, sign), written in ours.items():
        idiom = value == 1 and re.search(r"\b1( \w+)? in\b", english)
        if (value, sign) not in theirs and not idiom and (sign or value not in numerals):
            yield f"the number {written} is missing"
    for (value, sign), written in theirs.items():
        if (value, sign) not in ours and value not in spelled:
            yield f"the number {written} is not in the English"
    # Chinese has many a 一 and a 两 of its own, but a larger number must not give way to another.
    said = {
        WORDS[word] for word in SMALL.split()[3:] if re.search(rf"(?i)(?<!-)\b{word}\b", english)
    }
    lost = {n for n in said - numerals if (Fraction(n), "") not in theirs}
    gained = {n for n in numerals - spelled if n > 2 and (Fraction(n), "") not in ours}
    if lost and gained:
        yield f"the English has {min(lost)} in words, and the translation {min(gained)}"


KEPT: dict[str, Callable[[str], set[str]]] = {
    "formula": _formulas,
    "link": lambda text: set(LINK.findall(text)),
    "code": lambda text: set(CODE.findall(text)),
    "card": lambda text: set(CARD.findall(text)),
}


def _markdown_faults(english: str, chinese: str) -> Iterator[str]:
    if english.startswith("|") and english.count("|") != chinese.count("|"):
        yield "the row has another number of cells"
    if re.fullmatch(r"\*\*[^*]+\*\*", english) and not re.fullmatch(r"\*\*[^*]+\*\*", chinese):
        yield "a title must be bold from end to end"
    if MARKDOWN.renderInline(chinese).count("*") > MARKDOWN.renderInline(english).count("*"):
        yield "a * would show: keep punctuation outside the stars"


def faults(message: Message, chinese: str) -> Iterator[str]:
    """What is wrong with a translation. A paragraph that begins with ⊕ is the edition's own."""
    english, kept = message.text, KEPT
    if message.kind == "markdown":
        chinese = re.sub(f"\n\n{ADDED}.*", "", mainland(chinese))
        yield from _markdown_faults(english, chinese)
    else:
        kept = KEPT | {"place": lambda text: _places(text, "{{" in english)}
        if "\\" in english:  # A string may be a formula with no dollar signs.
            kept |= {"formula": lambda text: _formulas(text if "$" in english else f"$${text}$$")}
    for name, find in kept.items():
        ours, theirs = find(english), find(chinese)
        yield from (f"the {name} {it} is missing" for it in sorted(ours - theirs))
        yield from (f"the {name} {it} is not in the English" for it in sorted(theirs - ours))
    yield from _numbers(_without_markup(english), _without_markup(chinese))
