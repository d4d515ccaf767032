"""`make translations`: bring every catalog up to date, and list what is left to translate."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import package_catalog
from translation import ROOT, Message, catalogs


def update(path: Path, messages: Sequence[Message], plurals: Mapping[str, str]) -> int:
    """Update one catalog, print its problems, and give their number."""
    catalog = catalogs.read(path)
    before = str(catalog)
    catalogs.merge(catalog, messages, plurals)
    if str(catalog) != before:
        catalog.save(str(path), newline="\n")
    problems = list(catalogs.problems(catalog, messages))
    for problem in problems:
        print(f"{path.relative_to(ROOT)}: {' '.join(problem.split())}")
    return len(problems)


def main() -> None:
    left = sum(update(path, catalogs.wanted(path), {}) for path in catalogs.paths())
    left += update(package_catalog.SOURCE, *catalogs.of_the_package())
    package_catalog.write()
    if left:
        sys.exit(f"To translate or to mend: {left}")
    print("Every translation is up to date.")


if __name__ == "__main__":
    main()
