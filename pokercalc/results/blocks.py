"""What a result is made of. A plain string in a block is text, and every printer keeps it so."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pokercalc.cards import Hand
from pokercalc.wording.regional import in_c_notation


@dataclass(frozen=True, repr=False)
class Shown:
    """Plain `text`, with its `html` or `markdown` twin for notebooks."""

    text: str
    html: str | None = None
    markdown: str | None = None

    def __post_init__(self) -> None:
        if self.markdown:
            object.__setattr__(self, "markdown", in_c_notation(self.markdown))

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str | None:
        return self.html

    def _repr_markdown_(self) -> str | None:
        return self.markdown


Inline = str | Shown


def emphasised(markdown: str) -> Shown:
    """A phrase of our own, with no markup but **bold**."""
    return Shown(markdown.replace("**", ""), markdown=markdown)


class Paragraph(NamedTuple):
    """Sentences, each on a line of its own."""

    lines: Sequence[Inline]
    style: Literal["plain", "strong", "heading", "list"] = "plain"


class Grid(NamedTuple):
    """Rows under a header, each named by its first cell. A `total` is one more, set apart."""

    header: Sequence[Inline]
    rows: Sequence[Sequence[Inline]]
    total: Sequence[Inline] = ()

    def all_rows(self) -> list[Sequence[Inline]]:
        return [self.header, *self.rows, *([self.total] if self.total else [])]


class Hands(NamedTuple):
    """Cards, which are pictured where they can be."""

    caption: str
    hands: Sequence[Hand]


class Fold(NamedTuple):
    """Blocks that open on a click. A page styles them by `kind`, and may read their `value`."""

    kind: str
    label: str
    blocks: Sequence["Block"]
    value: int | None = None


Block = Paragraph | Grid | Hands | Fold
