"""`make translations`: bring every catalog up to date, and list what is left to translate."""

import sys
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

import polib

from book.contents import ROOT
from book.translation import SITE_CATALOG, Message, pages
from book.translation.agreement import faults
from book.translation.messages import PACKAGE_CATALOG, wanted
from book.translation.traditional import to_traditional

HEADER = {"Language": "zh_Hans", "Content-Type": "text/plain; charset=utf-8"}


def paths() -> list[Path]:
    return [SITE_CATALOG, *map(pages.catalog, pages.translated()), PACKAGE_CATALOG]


def read(path: Path) -> polib.POFile:
    """A catalog, which is empty if it is new. No line is wrapped, so that a diff shows messages."""
    catalog = polib.pofile(str(path), wrapwidth=0) if path.exists() else polib.POFile(wrapwidth=0)
    catalog.metadata = catalog.metadata or HEADER
    return catalog


def merge(catalog: polib.POFile, messages: Sequence[Message]) -> None:
    """Give a catalog just these messages. An edited one keeps its old translation, marked fuzzy."""
    old = {entry.msgid: entry for entry in catalog}
    dropped = old.keys() - {message.text for message in messages}
    gone = sorted(text for text in dropped if old[text].msgstr)
    catalog.clear()
    for text, _, plural in messages:
        entry = old.get(text) or polib.POEntry(msgid=text)
        if plural:
            entry.msgid_plural, entry.msgstr_plural = plural, entry.msgstr_plural or {0: ""}
        elif text not in old and (like := get_close_matches(text, gone, 1)):
            entry.msgstr, entry.flags = old[like[0]].msgstr, ["fuzzy"]
            entry.previous_msgid = old[like[0]].previous_msgid or like[0]
        catalog.append(entry)


def problems(catalog: polib.POFile, messages: Sequence[Message]) -> Iterator[str]:
    """A line for each translation that is missing, outdated or wrong."""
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


def compiled() -> dict[Path, bytes]:
    """What each of the package's .mo files must hold."""
    traditional = read(PACKAGE_CATALOG)
    for entry in traditional:
        entry.msgstr = to_traditional(entry.msgstr)
        entry.msgstr_plural = {n: to_traditional(text) for n, text in entry.msgstr_plural.items()}
    traditional.metadata["Language"] = "zh_Hant"
    return {
        PACKAGE_CATALOG.with_name("zh-Hans.mo"): read(PACKAGE_CATALOG).to_binary(),
        PACKAGE_CATALOG.with_name("zh-Hant.mo"): traditional.to_binary(),
    }


def main() -> None:
    left = []
    for path in paths():
        catalog, messages = read(path), wanted(path)
        merge(catalog, messages)
        if str(catalog) != str(read(path)):
            catalog.save(str(path), newline="\n")
        for problem in problems(catalog, messages):
            left.append(f"{path.relative_to(ROOT)}: {' '.join(problem.split())}")
    for path, content in compiled().items():
        path.write_bytes(content)
    if left:
        sys.exit("\n".join([*left, f"To translate or to mend: {len(left)}"]))
    print("Every translation is up to date.")


if __name__ == "__main__":
    main()
