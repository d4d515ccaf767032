"""A chapter's cells are written for its own cards. When a reader's change breaks one, say so."""

import sys
import traceback
from typing import Any

from pokercalc.errors import InputError
from pokercalc.wording import _

_UNEXPECTED_VALUE = (LookupError, ArithmeticError, StopIteration, ValueError)


def explanation(error: BaseException) -> str:
    """What a cell's error means to a reader; or nothing, if its own words say it."""
    if type(error) is AssertionError:  # A failed check is a subclass.
        return _(
            "The book's text no longer fits a cell that was changed, here or above. "
            "Unless you wrote it yourself, this line checks something that the text says:"
        )
    if isinstance(error, _UNEXPECTED_VALUE) and not isinstance(error, InputError):
        return _(
            "This code was not written for a value that it now gets, here or from a cell above."
        )
    return ""


def explain_asserts() -> None:
    """In Jupyter, let a failed `assert` say that the text no longer fits. Elsewhere, do nothing."""
    if (ipython := sys.modules.get("IPython")) and (shell := ipython.get_ipython()):
        shell.set_custom_exc((AssertionError, *_UNEXPECTED_VALUE), _show)


def _show(shell: Any, kind: type, error: Exception, trace: Any, **__: object) -> None:
    if kind is AssertionError:
        line = traceback.extract_tb(trace)[-1].line or ""
        error.args = ("\n".join([explanation(error), line, *map(str, error.args)]),)
        vars(error)["_render_traceback_"] = str(error).splitlines
    elif words := explanation(error):
        error.add_note(words)
    shell.showtraceback((kind, error, trace))
