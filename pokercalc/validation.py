"""Checks on single values. Each is given the `field` to blame, and what that is `called`."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Real
from typing import TypeVar

from pokercalc.wording import _, joined, quote, refusal
from pokercalc.wording.chinese import KEYS

_T = TypeVar("_T")
# Short exponents only: Fraction("1e999999999") would never return.
_NUMBER = re.compile(
    r"[+-]?(\d{1,30}/0*[1-9]\d{0,30}|(\d{1,30}\.?|\d{0,30}\.\d{1,30})(e[+-]?\d\d?)?)"
)


def normalised(text: str) -> str:
    """Text as it looks: no invisible marks, no full-width forms, and no space at the ends."""
    letters = unicodedata.normalize("NFKC", text)
    return "".join(x for x in letters if unicodedata.category(x) not in ("Cf", "Mn")).strip()


def _name_of(field: str) -> str:
    """The catalog has a field under its option, since "ranks" is also a word of the workings."""
    return _(f"--{field}").removeprefix("--")


def whole_number(field: str, value: object, least: int, most: int, called: str = "") -> int:
    """The value, if it is a whole number in the range."""
    if isinstance(value, Integral) and not isinstance(value, bool) and least <= int(value) <= most:
        return int(value)
    raise refusal(
        "{name} must be a whole number from {least} to {most}, not {value}",
        field,
        name=called or _name_of(field),
        least=least,
        most=most,
        value=quote(value),
    )


def exact_number(field: str, value: object, called: str, most: int | None = None) -> Fraction:
    """A number from 0 up, such as 0.05, "5%" or "1/20", as the fraction that its writer meant."""
    text = normalised(str(value)).lower() if isinstance(value, str | Real | Decimal) else ""
    if isinstance(value, Fraction):
        number = value
    elif _NUMBER.fullmatch(text.removesuffix("%")):
        number = Fraction(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    else:
        raise refusal(
            "{name} must be a number, not {value}", field, name=called, value=quote(value)
        )
    if most is not None and not 0 <= number <= most:
        raise refusal(
            "{name} must be from 0 to {most}, not {text}", field, name=called, most=most, text=text
        )
    if number < 0:
        raise refusal("{name} cannot be negative, and is {text}", field, name=called, text=text)
    return number


def spellings(name: str) -> tuple[str, ...]:
    """The name, such as "Full house" or 葫芦, and then each key that it might stand for."""
    words = re.split(r"[\s_-]+", normalised(name).lower())
    forms = name, "_".join(words), "-".join(words), KEYS.get("".join(words), name)
    return tuple(dict.fromkeys(forms))


def one_of(field: str, value: object, choices: Iterable[_T], called: str = "") -> _T:
    """The choice that the value equals, or spells in another way."""
    choices = list(choices)
    for form in spellings(value) if isinstance(value, str) else [value]:
        if form in choices:
            return next(choice for choice in choices if choice == form)
    raise refusal(
        "{name} must be one of {choices}; not {value}",
        field,
        name=called or _name_of(field),
        choices=joined(choices),
        value=quote(value),
    )


def ordered_keys(field: str, keys: object, allowed: Iterable[str], called: str) -> tuple[str, ...]:
    """A list of category keys, each allowed and none twice."""
    if not isinstance(keys, list | tuple):
        raise refusal(
            "{name} must be a list of category keys, not {keys}",
            field,
            name=called,
            keys=quote(keys),
        )
    each = _("each category in {name}", name=called)
    read = tuple(one_of(field, key, allowed, each) for key in keys)
    for place, key in enumerate(read):
        if key in read[:place]:
            raise refusal("{key} appears twice in {name}", field, key=quote(key), name=called)
    return read
