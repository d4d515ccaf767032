"""Put the chapters' tables on the page of results, with each figure linked to its derivation.

There `<!-- holdem-missing 1 holdem -->` stands for the first cell tagged `results` in the chapter
holdem-missing, whose figures are derived above it or in holdem.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from book.contents import anchor
from book.extension.cells import markdown_outputs, read_cells, tags
from pokercalc.wording import _ as as_the_package_says

MARKER = re.compile(r"<!-- ([\w-]+) (\d+) (.*?)-->")
HEADING = re.compile(r"^#{1,3} (.+)$", re.MULTILINE)
CELL_WALL = re.compile(r" (?<!\\)\| ")


class Output(NamedTuple):
    """The Markdown that a cell shows, and where it stands."""

    chapter: str
    section: str
    markdown: str
    is_result: bool


def outputs_of(path: Path) -> Iterator[Output]:
    """A chapter's outputs, apart from those in the answers."""
    headings: list[str] = []
    for cell in read_cells(path):
        if cell.cell_type == "markdown":
            headings += HEADING.findall(cell.source)
        elif "answer" not in tags(cell):
            for markdown in markdown_outputs(cell):
                yield Output(path.stem, headings[-1], markdown, "results" in tags(cell))


def derivation(figure: str, row: str, table: Output, outputs: Sequence[Output]) -> Output:
    """Where a figure is checked; or else where a working first gives it; or else its table.

    A small number may turn up by chance. So its check must name the row, or be one of the
    chapter's own lemmas.
    """

    def fit(output: Output) -> tuple[bool, bool, bool]:
        is_named = row.lower() in output.section.lower() or f"| {row} |" in output.markdown
        return is_named, output.chapter == table.chapter, 'class="result"' in output.markdown

    def is_about_row(check: Output) -> bool:
        is_named, is_own, counts_hands = fit(check)
        return len(figure) > 2 or is_named or (is_own and not counts_hands)

    value = f'data-value="{figure.replace(",", "")}"'
    if checks := [it for it in outputs if value in it.markdown and is_about_row(it)]:
        return max(checks, key=fit)
    given = re.compile(rf"(\| |\*\*){re.escape(figure)}( \||\*\*)")
    workings = (it for it in outputs if not it.is_result and given.search(it.markdown))
    return next(workings, table) if len(figure) > 4 else table


def _linked(table: Output, outputs: Sequence[Output]) -> str:
    """A chance links to where the count before it is derived."""
    header, rule, *rows = re.findall(r"^\| (.*) \|$", table.markdown.split("<details")[0], re.M)
    lines, one_in = [header, rule], as_the_package_says("1 in")
    for row in rows:
        name, *cells = CELL_WALL.split(row)
        count_source = None
        for place, figure in enumerate(cells):
            if not re.fullmatch(r"[\d,.]+%?", figure):
                continue
            if re.fullmatch(r"[\d,]+", figure) and CELL_WALL.split(header)[place + 1] != one_in:
                count_source = derivation(figure, name, table, outputs)
            source = count_source or derivation(figure, name, table, outputs)
            link = f"../notebooks/{source.chapter}.ipynb#{anchor(source.section)}"
            cells[place] = f"[{figure}](<{link}>)"
        lines.append(" | ".join([name, *cells]))
    return "\n".join(f"| {line} |" for line in lines)


def fill(markdown: str, notebooks: Path) -> str:
    def table(marker: re.Match[str]) -> str:
        own = list(outputs_of(notebooks / f"{marker[1]}.ipynb"))
        place = [at for at, output in enumerate(own) if output.is_result][int(marker[2]) - 1]
        others = (
            it for name in marker[3].split() for it in outputs_of(notebooks / f"{name}.ipynb")
        )
        return _linked(own[place], [*own[:place], *others])

    return MARKER.sub(table, markdown)
