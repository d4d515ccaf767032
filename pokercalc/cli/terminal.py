"""How the command speaks: text that any terminal can show, and argparse's help and errors."""

import argparse
import sys
from typing import Any, NoReturn, TextIO

from pokercalc.cards import SYMBOLS
from pokercalc.errors import InputError
from pokercalc.wording import _, bracketed, quote, wrap

_ASCII = str.maketrans({symbol: suit for suit, symbol in SYMBOLS.items()} | {"−": "-", "…": "..."})


def write(text: str, stream: TextIO | None) -> None:
    """Print, with letters for the suits on a terminal that cannot show them."""
    encoding = getattr(stream, "encoding", None) or "utf-8"
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        text = text.translate(_ASCII).encode(encoding, "backslashreplace").decode(encoding)
    if stream:  # For a stream that is closed, `print` would use standard output.
        print(text, file=stream, flush=True)


class _Layout(argparse.RawDescriptionHelpFormatter):
    def _split_lines(self, text: str, width: int) -> list[str]:
        return super()._split_lines(text, width) if text.isascii() else wrap(text, width)


class Parser(argparse.ArgumentParser):
    """A parser whose help wraps in Chinese too, and whose errors are like any other."""

    def __init__(self, prog: str, **settings: Any) -> None:
        super().__init__(prog, formatter_class=_Layout, **settings)

    def error(self, message: str) -> NoReturn:
        """Refuse in one short line, as all other bad input is."""
        cause = quote(message, limit=160)[1:-1]
        raise InputError(bracketed(cause, _("see {command} --help", command=self.prog)))

    def print_help(self, file: Any = None) -> None:
        write(self.format_help().rstrip(), file or sys.stdout)


class Version(argparse.Action):
    """Print the version, and stop."""

    def __call__(self, parser: argparse.ArgumentParser, *given: Any, **named: Any) -> NoReturn:
        from importlib.metadata import version  # slow to load, so only when asked

        write(f"pokercalc {version('pokercalc')}", sys.stdout)
        parser.exit()
