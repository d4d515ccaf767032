"""The `pokercalc` command: arguments in, text out."""

import argparse
import os
import sys
from collections.abc import Sequence

from pokercalc import limits
from pokercalc.cli.arguments import build_parser
from pokercalc.cli.terminal import Parser, write
from pokercalc.validation import normalised, one_of
from pokercalc.wording import _, quote, refusal, too_large
from pokercalc.wording.language import get_language, set_language

__all__ = ["build_parser", "main"]


def _choose_language(arguments: Sequence[str]) -> None:
    """Read --lang before the rest, since the help and the other arguments' errors depend on it."""
    parser = Parser("pokercalc", add_help=False)
    parser.add_argument("--lang", default=get_language())
    set_language(parser.parse_known_args(arguments)[0].lang)


def _answer(arguments: Sequence[str]) -> str:
    if len(" ".join(arguments)) > limits.LETTERS:  # argparse takes quadratic time over arguments
        raise too_large(
            "too many arguments, or too long: the limit is {most:,} letters", most=limits.LETTERS
        )
    arguments = list(map(normalised, arguments))
    _choose_language(arguments)
    args, extra = build_parser().parse_known_args(arguments)
    if extra:
        raise refusal(
            "{command} does not take {unread}: see pokercalc {command} --help"
            if extra[0].startswith("-")
            else "{command} does not take {unread}: put several cards in one pair of quotes, "
            "or see pokercalc {command} --help",
            command=args.command,
            unread=quote(" ".join(extra)),
        )
    args.format = one_of("format", args.format, args.formats, _("the format"))
    return str(args.run(args))


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and give its exit status: 2 for bad input, 130 if interrupted."""
    language, own_words = get_language(), vars(argparse)["_"]
    vars(argparse)["_"] = _
    try:
        write(_answer(sys.argv[1:] if argv is None else argv), sys.stdout)
    except ValueError as error:
        write(f"pokercalc: {error}", sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python flushes the output again as it exits: give it somewhere harmless to do so.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 141
        write(f"pokercalc: {error}", sys.stderr)
        return 1
    finally:
        vars(argparse)["_"] = own_words
        set_language(language)
    return 0
