"""The site's own words, in the edition that is being built."""

import os
from functools import cache
from pathlib import Path

import polib

from traditional import to_traditional
from translation import CATALOGS

SITE = CATALOGS / "site.po"


def edition() -> str:
    """The edition that this process builds."""
    return os.environ.get("BOOK_EDITION", "en")


@cache
def translations(catalog: Path) -> dict[str, str]:
    """A catalog's translations, without the outdated ones."""
    entries = polib.pofile(str(catalog)).translated_entries() if catalog.exists() else []
    return {entry.msgid: entry.msgstr for entry in entries}


def said_in(language: str, message: str) -> str:
    """A message as an edition has it.

    >>> said_in("zh-Hant", "Counting Hands")
    '數牌'
    """
    text = message if language == "en" else translations(SITE).get(message, message)
    return to_traditional(text) if language == "zh-Hant" else text


def _(message: str, /, **values: object) -> str:
    """A whole sentence or phrase in the edition's language, with its named places filled.

    >>> _("{chapter}: answers", chapter="Chance")
    'Chance: answers'
    """
    text = said_in(edition(), message)
    return text.format(**values) if values else text


def N_(message: str) -> str:
    """Mark a constant for the catalog. `_` translates it when it is shown.

    >>> N_("Code")
    'Code'
    """
    return message
