"""The editions, the site's own words in each, and the making of the Chinese ones."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import polib

from book.contents import ROOT

CATALOGS = ROOT / "translations" / "zh-Hans"
SITE_CATALOG = CATALOGS / "site.po"
NAMES = {"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}
IN_ENGLISH = ("book/reference", "book/contributing")
"""The pages that are not translated."""
ADDED = "⊕"
"""Begins a paragraph of a translation that the English does not have."""
THEME = (
    *("Skip to main content", "Search", "Contents", "Main", "Page", "Link to this heading"),
    *("previous", "previous page", "next", "next page", "Version warning", "Search the book"),
    *("Color mode", "Light", "Dark", "System Settings", "Toggle primary sidebar"),
    *("Toggle secondary sidebar", "Download this page", "Download source file", "Print to PDF"),
    *("Repository", "Source repository", "Source repositories", "Open issue", "Open an issue"),
    *("By The Counting Hands contributors", "© Copyright 2026."),
)
"""The theme's words that a reader meets."""


class Message(NamedTuple):
    """A piece of English that is translated whole."""

    text: str
    kind: Literal["markdown", "string"] = "string"
    plural: str = ""


Say = Callable[[Message], str]
"""Gives the words that stand for a message. One that notes each down finds a page's messages."""


def built() -> tuple[str, ...]:
    """The editions of this build: those that BOOK_EDITIONS names, or else all."""
    return tuple(os.environ.get("BOOK_EDITIONS", "").split() or NAMES)


def edition() -> str:
    """The edition that this Sphinx builds. Traditional is converted from Simplified afterwards."""
    return os.environ.get("BOOK_EDITION", "en")


def folder(edition: str) -> str:
    """Where an edition is in the site."""
    return "" if edition == "en" else f"{edition}/"


@cache
def translations(catalog: Path) -> dict[str, str]:
    """A catalog's translations, without the outdated ones."""
    entries = polib.pofile(str(catalog)).translated_entries() if catalog.exists() else []
    return {entry.msgid: entry.msgstr for entry in entries}


def in_simplified(message: str) -> str:
    return translations(SITE_CATALOG).get(message, message)


def _(message: str, /, **values: object) -> str:
    """A whole sentence or phrase in the edition's language, with its named places filled."""
    text = message if edition() == "en" else in_simplified(message)
    return text.format(**values) if values else text
