"""A chapter asserts what its text says. When a reader's change makes that false, say so."""

import sys
import traceback
from typing import Any

from pokercalc.language import _


def outdated_text() -> str:
    """What a chapter's assert means when it fails.

    >>> outdated_text()  # doctest: +ELLIPSIS
    "The book's text no longer fits ..."
    """
    return _(
        "The book's text no longer fits a cell that was changed, here or above. "
        "Unless you wrote it yourself, this line checks something that the text says:"
    )


def explain_asserts() -> None:
    """In Jupyter, let a failed `assert` say that the text no longer fits. Elsewhere, do nothing.

    >>> explain_asserts()
    """
    if (ipython := sys.modules.get("IPython")) and (shell := ipython.get_ipython()):
        shell.set_custom_exc((AssertionError,), _show)


def _show(shell: Any, kind: type, error: AssertionError, trace: Any, **__: object) -> None:
    if kind is AssertionError:  # A failed check is a subclass, and has words of its own.
        line = traceback.extract_tb(trace)[-1].line or ""
        error.args = ("\n".join([outdated_text(), line, *map(str, error.args)]),)
        vars(error)["_render_traceback_"] = str(error).splitlines
    shell.showtraceback((kind, error, trace))
