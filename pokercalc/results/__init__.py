"""How a result is shown. It says what it is made of, in `blocks`, and a printer does the rest.

`printers` has those for text and for Markdown, and `html` the one for the site's pages.
A `Table` can also be written as data: its formats are listed in `table.FORMATS`.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from pokercalc.results.blocks import Block, Fold, Grid, Hands, Paragraph, Shown, emphasised
from pokercalc.results.html import as_html
from pokercalc.results.printers import as_markdown, as_text

__all__ = ["Block", "Fold", "Grid", "Hands", "Paragraph", "Result", "Shown"]
__all__ += ["as_html", "as_json", "as_markdown", "as_text", "emphasised"]


class Result(ABC):
    """What prints as text in a terminal, and as Markdown in a notebook."""

    @abstractmethod
    def blocks(self) -> list[Block]: ...

    def __repr__(self) -> str:
        return as_text(self.blocks())

    def _repr_markdown_(self) -> str:
        return as_markdown(self.blocks())


def as_json(data: Mapping[str, Any], safe: bool = False) -> str:
    """A result's `as_dict()` as JSON. With `safe`, every integer is written as text."""
    return json.dumps(json.loads(json.dumps(data), parse_int=str) if safe else data, indent=2)
