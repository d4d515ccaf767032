"""Put the chapters' tables on the page of results, with each figure linked to its derivation.

There `<!-- holdem-missing 1 holdem -->` stands for the first cell tagged `results` in the chapter
holdem-missing, whose figures are derived in that chapter or in holdem.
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
    """Where a figure is checked, or else its table. A small number needs the row's name too."""

    def fit(output: Output) -> tuple[bool, bool]:
        return row.lower() in output.section.lower(), 'class="result"' in output.markdown

    value = f'data-value="{figure.replace(",", "")}"'
    checks = (output for output in outputs if value in output.markdown)
    return max((c for c in checks if len(figure) > 2 or fit(c)[0]), key=fit, default=table)


def _linked(table: Output, outputs: Sequence[Output]) -> str:
    """A chance links to where the count before it is derived."""
    header, rule, *rows = re.findall(r"^\| (.*) \|$", table.markdown.split("<details")[0], re.M)
    lines, one_in = [header, rule], as_the_package_says("1 in")
    for row in rows:
        name, *cells = CELL_WALL.split(row)
        source = table
        for place, figure in enumerate(cells):
            if re.fullmatch(r"[\d,]+", figure) and CELL_WALL.split(header)[place + 1] != one_in:
                source = derivation(figure, name, table, outputs)
            if re.search(r"\d", figure) and "](" not in figure:
                link = f"../notebooks/{source.chapter}.ipynb#{anchor(source.section)}"
                cells[place] = f"[{figure}](<{link}>)"
        lines.append(" | ".join([name, *cells]))
    return "\n".join(f"| {line} |" for line in lines)


def fill(markdown: str, notebooks: Path) -> str:
    def table(marker: re.Match[str]) -> str:
        chapters = [marker[1], *marker[3].split()]
        outputs = [it for name in chapters for it in outputs_of(notebooks / f"{name}.ipynb")]
        tables = [output for output in outputs if output.is_result]
        return _linked(tables[int(marker[2]) - 1], outputs)

    return MARKER.sub(table, markdown)
