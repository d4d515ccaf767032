"""How names, numbers and a user's own text are written, the same way everywhere."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable
from fractions import Fraction

from pokercalc.wording.language import N_ as N_
from pokercalc.wording.language import _ as _
from pokercalc.wording.language import get_language as get_language
from pokercalc.wording.language import ngettext as ngettext
from pokercalc.wording.language import refusal as refusal
from pokercalc.wording.language import too_large as too_large

Exact = int | Fraction
_RARE = Fraction(1, 100)
# Where a Chinese line may end: not inside a Latin word or a number, nor beside a mark.
_BREAK = re.compile(r"(?<=[^（“「(])(?:(?<![!-~])|(?![!-~]))(?=[^的，。、；：？！）”」)♠♥♣♦ ])")


def quote(thing: object, limit: int = 40) -> str:
    """A user's input, short and on one line, for an error message."""
    text = thing if isinstance(thing, str) else repr(thing)
    text = text if len(text) <= limit else text[:limit] + "…"
    text = "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in text)
    return f'"{text}"' if isinstance(thing, str) else text


def escape_markdown(text: str) -> str:
    """Text that Markdown will show as it is."""
    text = " ".join(text.split()).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"([\\`*_\[\]{}|$~#])", r"\\\1", text)


def title(category: str) -> str:
    """A category key as a heading.

    >>> title("three_of_a_kind")
    'Three of a kind'
    """
    return _(category.replace("_", " ").capitalize())


def labelled(label: object, value: object) -> str:
    """A label and its value, with the colon of the reader's language between them."""
    return _("{label}: {value}", label=label, value=value)


def bracketed(text: object, remark: object) -> str:
    """A text, then its remark in brackets, if it has one."""
    return _("{text} ({remark})", text=text, remark=remark) if remark else str(text)


def joined(items: Iterable[object]) -> str:
    """Items with commas between them, as the reader's language writes a list.

    >>> joined([1, 2, 3])
    '1, 2, 3'
    """
    return _(", ").join(map(str, items))


def listed(items: Iterable[object]) -> str:
    """Items joined as in a sentence."""
    *others, last = [*items] or [""]
    return _("{others} and {last}", others=joined(others), last=last) if others else str(last)


def sentences(first: str, second: str) -> str:
    """One sentence after another. Either may be empty."""
    return _("{first} {second}", first=first, second=second).strip()


def times_in_words(times: int) -> str:
    """Once, twice, 3 times, and so on."""
    return {1: _("once"), 2: _("twice")}.get(times) or _("{times:,} times", times=times)


def width(text: str) -> int:
    """The text's columns in a terminal: two for a Chinese character, none for an accent."""
    shown = (sign for sign in text if unicodedata.category(sign) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(sign) in "WF" else 1 for sign in shown)


def wrap(text: str, columns: int) -> list[str]:
    """Lines that fit the columns. Chinese has no spaces, so it is halved, where a phrase ends."""
    if width(text) <= len(text):
        return textwrap.wrap(text, columns, break_long_words=False)
    text = " ".join(text.split())
    if width(text) <= columns or not (places := [at.start() for at in _BREAK.finditer(text)]):
        return [text]
    ends = dict.fromkeys("，、；：。", 4) | dict.fromkeys("的中和与與或", 3) | {" ": 1}
    cut = min(places, key=lambda at: abs(at - len(text) / 2) - ends.get(text[at - 1], 0))
    return wrap(text[:cut], columns) + wrap(text[cut:], columns)


def fixed(number: Exact, places: int) -> str:
    """A number rounded exactly, half up, with no float on the way.

    >>> fixed(Fraction(20001, 8), 2)
    '2,500.13'
    """
    units, part = divmod(int(abs(number) * 10**places + Fraction(1, 2)), 10**places)
    sign = "−" if number < 0 else ""
    return f"{sign}{units:,}" + (f".{part:0{places}}" if places else "")


def percent(chance: Exact, places: int = 4) -> str:
    """A chance as a percentage, with more places where it would otherwise look like 0% or 100%.

    >>> percent(Fraction(1, 3)), percent(Fraction(1, 3), 1), percent(Fraction(1, 649740))
    ('33.3333%', '33.3%', '0.00015%')
    """
    gap = min(abs(Fraction(chance)), abs(1 - Fraction(chance))) * 100
    while 0 < gap * 10**places < 10 and gap < 1:
        places += 1
    return fixed(chance * 100, places) + "%"


def equals_sign(figure: str, exact: Exact) -> str:
    """What goes before a printed decimal or percentage: = if it is exact, and ≈ if rounded."""
    printed = Fraction(re.sub("[,%−]", "", figure)) / (100 if "%" in figure else 1)
    return "=" if printed == abs(exact) else "≈"


def percent_in_prose(chance: Exact) -> str:
    """Outside a column, Chinese gives an exact percentage no trailing zeros."""
    share = percent(chance)
    is_trimmed = get_language() != "en" and equals_sign(share, chance) == "="
    return re.sub(r"\.?0*%", "%", share) if is_trimmed else share


def reciprocal(chance: Exact) -> str:
    """One over a chance, as a table has it in every language."""
    if chance == 0:
        return _("never")
    odds = 1 / Fraction(chance)
    return fixed(odds, 2 if odds < 10 else 1 if odds < 1000 else 0)


def one_in(chance: Exact) -> str:
    """The N of "1 in N". In Chinese it is a whole number from 100.

    >>> one_in(Fraction(1, 649740)), one_in(Fraction(3, 7)), one_in(0)
    ('649,740', '2.33', 'never')
    """
    is_whole = get_language() != "en" and 0 < chance <= _RARE
    return fixed(1 / Fraction(chance), 0) if is_whole else reciprocal(chance)


def likelihood(chance: Exact, *, beside_fraction: bool = False) -> str:
    """A chance in the two forms that people quote, as Markdown.

    Chinese has "1 in N" only for a rare chance, and not beside a fraction that says the same.

    >>> likelihood(Fraction(3, 13)), likelihood(0)
    ('**23.0769%**, or 1 in 4.33', '**0.0000%**')
    """
    share = f"**{percent_in_prose(chance)}**"
    is_repeat = beside_fraction and chance.numerator == 1
    if not 0 < chance < 1 or (get_language() != "en" and (chance > _RARE or is_repeat)):
        return share
    return _("{share}, or 1 in {odds}", share=share, odds=one_in(chance))


def fold(kind: str, label: str, markdown: str, value: Exact | None = None) -> str:
    """Markdown that opens on a click. A page's answer box reads the `value`."""
    data = "" if value is None else f' data-value="{value}"'
    return f'<details class="{kind}"{data}><summary>{label}</summary>\n\n{markdown}\n\n</details>'
