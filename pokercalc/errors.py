"""The errors that bad input raises. `wording.refusal` makes one in the reader's language."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from linecache import getline
from traceback import walk_tb


class BriefError(Exception):
    """An error that Jupyter shows by its message, with no traceback through the package."""

    def _render_traceback_(self) -> list[str]:
        """The message, and the line at fault if that is in one of the reader's own functions."""
        lines = [f"{type(self).__name__}: {self}"]
        for frame, number in reversed([*walk_tb((self.__cause__ or self).__traceback__)]):
            package = frame.f_globals.get("__name__", "").partition(".")[0]
            is_ours = package == "pokercalc" or "__tracebackhide__" in frame.f_globals
            if not is_ours and package not in sys.stdlib_module_names:
                if frame.f_code.co_name != "<module>":
                    code = getline(frame.f_code.co_filename, number).strip()
                    lines.append(f"----> {number} {code}")
                break
        return lines


class InputError(BriefError, ValueError):
    """Bad input. `field` names the argument or the rule at fault, where one is.

    If a text can be read in several ways, `readings` has a text for each.
    """

    readings: tuple[str, ...] = ()

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class TooLargeError(InputError):
    """A job that is past one of the limits."""


@contextmanager
def about(field: str) -> Iterator[None]:
    """Lay any refusal of what is done here to this field."""
    try:
        yield
    except InputError as error:
        error.field = field
        raise
