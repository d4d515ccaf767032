"""A game's table of categories, and the formats in which it can be written."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from numbers import Integral
from typing import Any

from pokercalc.errors import InputError
from pokercalc.results import Block, Fold, Grid, Result, as_json, as_markdown, as_text
from pokercalc.validation import one_of, spellings
from pokercalc.wording import _, joined, percent, quote, reciprocal, refusal, title

_LATEX = {ord(sign): "\\" + sign for sign in "%&#$_{}"} | {
    ord(sign): rf"\symbol{{{ord(sign)}}}" for sign in "\\^~"
}


class UnknownCategoryError(InputError, KeyError):
    """Bad input that is also a `KeyError`, as mappings need."""

    __str__ = ValueError.__str__


@dataclass(frozen=True, eq=False, repr=False)
class Table(Mapping[str, int], Result):
    """How many hands fall in each category, best first. It reads and compares like a `dict`.

    >>> table = Table({"one_pair": 3, "high_card": 12})
    >>> table["one_pair"], table.total, table.probability("one_pair")
    (3, 15, Fraction(1, 5))
    >>> print(table)
    Category   Hands    Percent  1 in  Fraction
    One pair       3   20.0000%  5.00       1/5
    High card     12   80.0000%  1.25       4/5
    Total         15  100.0000%  1.00         1
    """

    counts: Mapping[str, int]

    def __post_init__(self) -> None:
        if not isinstance(self.counts, Mapping) or not all(
            isinstance(key, str) and isinstance(hands, Integral) and int(hands) >= 0
            for key, hands in self.counts.items()
        ):
            raise refusal(
                "a table maps names to whole numbers from 0 up, not {counts}",
                counts=quote(self.counts),
            )
        if not self.total:
            raise refusal("a table needs at least one hand: with none, there are no chances")

    def __getitem__(self, category: str) -> int:
        return self.counts[self._key(category)]

    def _key(self, category: str) -> str:
        for key in spellings(category) if isinstance(category, str) else ():
            if key in self.counts:
                return key
        keys, name = joined(self.counts), quote(category)
        cause = _("{category} is not in this table, which has {keys}", category=name, keys=keys)
        raise UnknownCategoryError(cause, "category")

    def __iter__(self) -> Iterator[str]:
        return iter(self.counts)

    def __len__(self) -> int:
        return len(self.counts)

    @property
    def total(self) -> int:
        """How many hands there are in all."""
        return sum(self.counts.values())

    def probability(self, *categories: str) -> Fraction:
        """The exact chance that a hand is in one of the categories."""
        return Fraction(sum(self[key] for key in set(map(self._key, categories))), self.total)

    def rows(self) -> list[tuple[str, ...]]:
        """The printed cells: a row for each category, then the total."""
        named = [*((title(key), n) for key, n in self.items()), (_("Total"), self.total)]
        chances = [(name, n, Fraction(n, self.total)) for name, n in named]
        return [(name, f"{n:,}", percent(p), reciprocal(p), str(p)) for name, n, p in chances]

    def as_dict(self) -> dict[str, Any]:
        """What the JSON form holds."""
        chances = {key: str(self.probability(key)) for key in self}
        return {"total": self.total, "counts": dict(self), "probabilities": chances}

    def format(self, form: str = "text", *, safe: bool = False) -> str:
        """The table in any format that `pokercalc table` offers, such as `csv` or `latex`.

        A spreadsheet reads `1/4165` as a date and keeps 15 digits of a count, and JavaScript rounds
        integers above 2⁵³. With `safe`, the CSV and the JSON write such values as text.
        """
        return FORMATS[one_of("format", form, FORMATS, _("the format"))](self, safe)

    def grid(self) -> Grid:
        """The printed cells, as a `header`, `rows` and a `total`."""
        header = _("Category"), _("Hands"), _("Percent"), _("1 in"), _("Fraction")
        *rows, total = self.rows()
        return Grid(header, rows, total)

    def blocks(self) -> list[Block]:
        # The fractions are too wide for a page, so they are folded away.
        header, *rows, total = self.grid().all_rows()
        fractions = Grid((header[0], header[-1]), [(row[0], row[-1]) for row in rows])
        narrow = Grid(header[:-1], [row[:-1] for row in rows], total[:-1])
        return [narrow, Fold("exact", _("Exact fractions"), [fractions])]

    def __repr__(self) -> str:
        return self.format()


def _csv(table: Table, safe: bool) -> str:
    """Keys and bare numbers, with no total row, so that a column can be summed."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["category", "count", "fraction", "percent", "one_in"])
    for key, (__, hands, share, odds, fraction) in zip(table, table.rows(), strict=False):
        numbers = [re.sub(r"[^\d./]", "", n) for n in (hands, fraction, share, odds)]
        if safe:
            numbers = [f'="{n}"' if "/" in n or len(n) > 15 else n for n in numbers]
        # A spreadsheet would run a key that starts like a formula.
        writer.writerow([re.sub(r"^(?=\s*[-+=@])", "'", key), *numbers])
    return out.getvalue().rstrip("\n")


def _latex(table: Table, safe: bool) -> str:
    cells = ([str(cell).translate(_LATEX) for cell in row] for row in table.grid().all_rows())
    header, *body, total = (" & ".join(row) + r" \\" for row in cells)
    lines = [r"\begin{tabular}{lrrrr}", header, r"\hline", *body, r"\hline", total]
    return "\n".join([*lines, r"\end{tabular}"])


FORMATS: dict[str, Callable[[Table, bool], str]] = {
    "text": lambda table, safe: as_text([table.grid()]),
    "json": lambda table, safe: as_json(table.as_dict(), safe),
    "csv": _csv,
    "markdown": lambda table, safe: as_markdown([table.grid()]),
    "latex": _latex,
}
"""What writes a table in each format. `Table.format` and the command's --format offer them all."""
