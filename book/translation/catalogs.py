"""The gettext catalogs: bring one up to date with the English, and say what it lacks."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path

import polib

import package_catalog
from translation import Message, furniture, pages
from translation.agreement import faults
from translation.words import SITE

HEADER = {"Language": "zh_Hans", "Content-Type": "text/plain; charset=utf-8"}


def paths() -> list[Path]:
    """The site's catalog, and then each page's."""
    return [SITE, *(pages.catalog(it) for it in pages.sources() if it not in pages.IN_ENGLISH)]


def wanted(path: Path) -> list[Message]:
    """The messages that a catalog must translate."""
    if path == SITE:
        return furniture.messages()
    (source,) = (source for page, source in pages.sources().items() if pages.catalog(page) == path)
    return [message for message in pages.messages(source) if not pages.COMMON.match(message.text)]


def read(path: Path) -> polib.POFile:
    """A catalog, which is empty if it is new. No line is wrapped, so that a diff shows messages."""
    catalog = polib.pofile(str(path), wrapwidth=0) if path.exists() else polib.POFile(wrapwidth=0)
    catalog.metadata = catalog.metadata or HEADER
    return catalog


def merge(
    catalog: polib.POFile, messages: Sequence[Message], plurals: Mapping[str, str] = {}
) -> None:
    """Give a catalog just these messages. An edited one keeps its old translation, marked fuzzy.

    >>> catalog = polib.pofile('msgid "Choose the rank."\\nmsgstr "选点数。"')
    >>> merge(catalog, [Message("Choose the ranks.")])
    >>> catalog[0].msgstr, catalog[0].fuzzy, catalog[0].previous_msgid
    ('选点数。', True, 'Choose the rank.')
    """
    old = {entry.msgid: entry for entry in catalog}
    texts = [message.text for message in messages]
    gone = sorted(text for text in old.keys() - texts if old[text].msgstr)
    catalog.clear()
    for text in texts:
        entry = old.get(text) or polib.POEntry(msgid=text)
        if text in plurals:
            entry.msgid_plural, entry.msgstr_plural = plurals[text], entry.msgstr_plural or {0: ""}
        elif text not in old and (like := get_close_matches(text, gone, 1)):
            entry.msgstr, entry.flags = old[like[0]].msgstr, ["fuzzy"]
            entry.previous_msgid = old[like[0]].previous_msgid or like[0]
        catalog.append(entry)


def problems(catalog: polib.POFile, messages: Sequence[Message]) -> Iterator[str]:
    """A line for each translation that is missing, outdated or wrong.

    >>> list(problems(polib.pofile('msgid "Flush"\\nmsgstr "同花"'), [Message("Straight")]))
    ['missing: Straight', 'no longer in the English: Flush']
    """
    entries = {entry.msgid: entry for entry in catalog if not entry.obsolete}
    for message in messages:
        entry = entries.pop(message.text, None)
        if entry and entry.fuzzy:
            yield f"outdated: {message.text}"
        elif entry and entry.translated():
            english = message._replace(text=entry.msgid_plural or entry.msgid)
            wrong = faults(english, entry.msgstr or entry.msgstr_plural[0])
            yield from (f"{fault}: {message.text}" for fault in wrong)
        else:
            yield f"missing: {message.text}"
    yield from (f"no longer in the English: {text}" for text in entries)


def of_the_package() -> tuple[list[Message], dict[str, str]]:
    """The package's messages, and the plurals of those that have one."""
    found = dict.fromkeys(forms for forms, _ in package_catalog.messages())
    plurals = {forms[0]: forms[1] for forms in found if isinstance(forms, tuple)}
    texts = dict.fromkeys(forms if isinstance(forms, str) else forms[0] for forms in found)
    return [Message(text) for text in texts], plurals
