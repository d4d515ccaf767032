"""What a cell prints, shows and raises, in the forms that a notebook's file keeps."""

import io
import sys
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any

from pokercalc.display.asserts import explanation
from pokercalc.wording import _, fold
from pokercalc.wording.regional import in_c_notation

MOST_TEXT = 20_000
MOST_MARKUP = 500_000
MOST_OUTPUTS = 200
FORMS = {"text/html": "html", "text/markdown": "markdown", "text/latex": "latex"}

Output = dict[str, Any]


class Outputs(io.TextIOBase):
    """A cell's outputs so far. An endless loop of prints does not fill the memory."""

    def __init__(self) -> None:
        self.kept: list[Output] = []
        self.cut = False
        self.is_outdated = False
        """Whether an assert has failed, and may have guarded the words of what follows."""

    def _add(self, output: Output) -> None:
        if len(self.kept) < MOST_OUTPUTS:
            self.kept.append(output)
        else:
            self.cut = True

    def _short(self, text: str) -> str:
        self.cut |= len(text) > MOST_TEXT
        return text[:MOST_TEXT]

    @contextmanager
    def capture(self) -> Iterator[None]:
        """Take what is printed, and each warning as a sentence."""
        with redirect_stdout(self), redirect_stderr(self), warnings.catch_warnings():
            warnings.showwarning = lambda message, *__, **___: print(message)
            yield

    def write(self, text: str) -> int:
        if text.startswith("\r"):  # a line of progress, which the worker passes to the page's bar
            print(text, file=sys.__stderr__, flush=True)
        elif self.kept and "text" in self.kept[-1]:
            self.kept[-1]["text"] = self._short(self.kept[-1]["text"] + text)
        else:
            self._add({"output_type": "stream", "name": "stdout", "text": self._short(text)})
        return len(text)

    def display(self, *values: object) -> None:
        """Show each value in its richest forms, as Jupyter's `display` does."""
        for value in values:
            data = {}
            for form, name in FORMS.items():
                method = getattr(type(value), f"_repr_{name}_", None)
                if method and isinstance(markup := method(value), str):
                    data[form] = in_c_notation(markup)  # for sympy's own
            if self.is_outdated:
                label = _("Show the output anyway: its words may not fit its cards and numbers")
                data = {form: fold("fold", label, markup) for form, markup in data.items()}
            if not data or sum(map(len, data.values())) > MOST_MARKUP:
                data = {"text/plain": self._short(repr(value))}
            self._add({"output_type": "display_data", "data": data, "metadata": {}})

    def fail(self, error: BaseException, line: str) -> None:
        """An error is its message, and the `line` at fault."""
        if type(error) is AssertionError:
            self.is_outdated = True
            parts = [explanation(error), line, *map(str, error.args)]
        elif hasattr(error, "_render_traceback_"):  # The package's errors choose their own line.
            parts = error._render_traceback_()
        else:
            message = "".join(traceback.format_exception_only(error)).rstrip("\n")
            parts = [message, line, explanation(error)]
        name, text = type(error).__name__, self._short("\n".join(filter(None, parts)))
        self.kept.append({"output_type": "error", "ename": name, "evalue": "", "traceback": [text]})
