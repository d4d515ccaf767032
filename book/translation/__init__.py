"""The Chinese editions: what there is to translate, its catalogs, and the pages made from them."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

ROOT = Path(__file__).resolve().parents[3]
CATALOGS = ROOT / "translations" / "zh-Hans"
NAMES = {"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}
EDITIONS = tuple(NAMES)
"""The editions that are built and tested."""
ADDED = "⊕"
"""Begins a paragraph of a translation that the English does not have."""


def built() -> tuple[str, ...]:
    """The editions of this build: those that BOOK_EDITIONS names, or else all."""
    return tuple(os.environ.get("BOOK_EDITIONS", "").split()) or EDITIONS


def folder(edition: str) -> str:
    """Where an edition is in the site.

    >>> folder("en"), folder("zh-Hant")
    ('', 'zh-Hant/')
    """
    return "" if edition == "en" else f"{edition}/"


class Message(NamedTuple):
    """A piece of English that is translated whole. `use` shows a translator where it stands."""

    text: str
    kind: Literal["markdown", "string"] = "string"
    use: str = ""


Say = Callable[[Message], str]
"""Gives the words that stand for a message. One that notes each down finds a page's messages."""
