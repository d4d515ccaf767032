"""The language of all that the package says: English, or Chinese in either script.

`locale/zh-Hans.po` is the one source of both compiled catalogs beside it.
"""

import gettext
import re
import unicodedata

from pokercalc.errors import InputError, TooLargeError

LANGUAGES = ("en", "zh-Hans", "zh-Hant")
_REGION = r"(-[a-z]{2}|-\d{3})?"
_SPELLINGS = {
    "en": f"en{_REGION}|english|英[文语語]",
    "zh-Hant": f"zh-(hant{_REGION}|tw|hk|mo|cht)|tw|[繁正][体體](中文)?",
    "zh-Hans": f"zh(-hans)?{_REGION}|zh-chs|cn|chinese|中文|[简簡][体體](中文)?",
}
"""The first that fits is meant. A script, where one is named, outweighs a region."""
_CHINESE = "[\u3000-\u9fff\uff00-\uffef]"
_language, _catalog = "en", gettext.NullTranslations()


def set_language(language: str) -> None:
    """Speak "en", "zh-Hans" or "zh-Hant" from now on. Keys and numbers stay as they are.

    A tag or a locale will do too: "zh" and "zh_CN" are simplified, "zh-TW" and "zh-HK" traditional.

    >>> from pokercalc.display import title
    >>> set_language("zh-Hant")
    >>> title("full_house")
    '葫蘆'
    >>> set_language("en")
    """
    global _language, _catalog
    typed = unicodedata.normalize("NFKC", str(language)).strip().lower().replace("_", "-")
    tag = typed.partition(".")[0]  # A locale may end in its encoding.
    meant = [name for name, spelling in _SPELLINGS.items() if re.fullmatch(spelling, tag)]
    if not meant:
        raise refusal("the language must be en, zh-Hans or zh-Hant", field="language")
    _language, _catalog = meant[0], gettext.NullTranslations()
    if _language != "en":
        from importlib.resources import files  # Slow to import, and English does without it.

        with (files("pokercalc") / "locale" / f"{_language}.mo").open("rb") as compiled:
            _catalog = gettext.GNUTranslations(compiled)


def get_language() -> str:
    """The language that was last set."""
    return _language


def _fill(text: str, values: dict[str, object]) -> str:
    """Chinese sets a number or a Latin word off with spaces, but never more Chinese."""
    if _language == "en":
        return text.format(**values)
    filled = re.sub(r" (?=\{)|(?<=\}) ", "\0", text).format(**values)
    return re.sub(f"(?<={_CHINESE})\0(?={_CHINESE})", "", filled).replace("\0", " ")


def _(message: str, /, **values: object) -> str:
    """A whole sentence or phrase in the reader's language, with its named places filled.

    Write a choice of messages in the call, as `_("a" if x else "b")`, for the catalog to find both.
    """
    text = message and _catalog.gettext(message)  # A catalog keeps its own header under "".
    return _fill(text, values) if values else text


def ngettext(one: str, several: str, n: int, /, **values: object) -> str:
    """The same for a message that English words differently when `n` is 1."""
    return _fill(_catalog.ngettext(one, several, n), {"n": n, **values})


def N_(message: str) -> str:
    """Mark a message for the catalog, where `_` or `refusal` is given it later."""
    return message


def refusal(message: str, /, field: str = "", **values: object) -> InputError:
    """The error to raise for bad input, with its message in the reader's language."""
    return InputError(_(message, **values), field)


def too_large(message: str, /, field: str = "", **values: object) -> TooLargeError:
    """The same for a job that is past a limit."""
    return TooLargeError(_(message, **values), field)
