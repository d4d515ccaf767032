"""The `pokercalc` command: arguments in, text out."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import Any, NoReturn

from pokercalc import limits
from pokercalc.cards import spell
from pokercalc.errors import InputError
from pokercalc.games import Douniu, Game, options, require_category
from pokercalc.games.douniu import MULTIPLIERS, SPECIALS
from pokercalc.games.options import DECK_OPTIONS, OPTIONS, read_integer, with_options
from pokercalc.presets import PRESETS, preset
from pokercalc.results import as_json
from pokercalc.results.table import FORMATS
from pokercalc.scoring import score
from pokercalc.tabulating import METHODS, tabulate
from pokercalc.validation import exact_number, normalised, one_of
from pokercalc.wording import N_, _, bracketed, joined, labelled, quote, refusal, title, wrap
from pokercalc.wording.language import LANGUAGES, get_language, set_language, too_large

_COMMANDS = {
    "table": N_("Count the hands of each category."),
    "hand": N_("Name one hand, and show the cards that play and, before the river, its outs."),
    "duel": N_("Count a Douniu player's deals against the banker."),
    "showdown": N_("Count how often each player wins."),
    "ask": N_("Count your own question about a deal of cards, and show the working."),
    "hints": N_("Guess what went wrong with your own count, chance or formula."),
}
# Each argument's placeholder and meaning. One with no placeholder is a switch.
_ARGUMENTS = {
    "game": ("GAME", N_("one of {games}")),
    "hand": ("CARDS", N_('such as "As 10h 3d 3c 7s"')),
    "hands": ("HAND", N_("each player's cards, a range such as QQ+,AKs, or random")),
    "question": ("QUESTION", N_('in English or Chinese, such as "at least one ace"')),
    "number": ("NUMBER", N_('your count, chance or formula, such as "4*C(51,4)"')),
    "sizes": ("N,N,...", N_("deal several hands of these sizes, numbered from 1")),
    "of": ("GAME", N_("the question is a category of this game: one of {games}")),
    "replace": ("", N_("put each card back before the next is drawn")),
    "given": ("QUESTION", N_("count only among the hands that fit this; may be repeated")),
    **{
        name: (one.placeholder or "|".join(one.choices), one.meaning)
        for name, one in OPTIONS.items()
    },
    "known": ("CARDS", N_('cards that the hand holds, such as "As 10h"; may be repeated')),
    "dead": ("CARDS", N_("cards that are out of the deck; may be repeated")),
    "board": ("CARDS", N_("the flop, turn and river, so far as they are dealt; may be repeated")),
    "samples": ("N", N_("estimate from this many random deals, and do not count them all")),
    "seed": ("S", N_("the same seed gives the same estimate (default: 0)")),
    "method": ("|".join(METHODS), N_("enumerate visits every hand; count, none (default: auto)")),
    "threads": ("T", N_("threads to work in (default: all cores)")),
    "pay": (
        "CATEGORY=N",
        N_("a winning category's multiplier, such as niu_niu=4; may be repeated"),
    ),
    "safe": ("", N_("write as text the numbers that a spreadsheet or JavaScript would alter")),
    "lang": (
        "|".join(LANGUAGES),
        N_("the language: English, or simplified or traditional Chinese"),
    ),
}
_RULES = [name for name in OPTIONS if name not in options.BANKER_OPTIONS]
_DEALING = ("board", "samples", "seed", "threads")
_TAKEN = {
    "table": ("game", *_RULES, "known", "dead", "method", "threads", "safe"),
    "hand": ("game", "hand", *_RULES),
    "duel": ("game", *_RULES, "known", "dead", *options.BANKER_OPTIONS, "pay", "safe"),
    "showdown": ("game", "hands", *_RULES, "ties", "dead", *_DEALING, "safe"),
    "ask": (
        "question",
        "given",
        "cards",
        "sizes",
        "replace",
        *DECK_OPTIONS,
        "known",
        "dead",
        "safe",
    ),
    "hints": ("number", "question", "of", "given", "cards", *DECK_OPTIONS, "known", "dead", "safe"),
}
_NOT_IN_DUELS = ("decks", *options.POKER_OPTIONS)  # Read only to say why not.
_POSITIONAL = {"game": None, "hand": "+", "hands": "+", "question": "+", "number": None}
_REPEATED = ("wild", "known", "dead", "board", "pay", "given")
_EXAMPLES = (
    "table holdem",
    'table holdem --known "As Ks" --dead "2s 7h"',
    "table five-card --jokers 1 --format markdown",
    "table 斗牛 --jokers 2 --joker-value wild --specials 五花牛,bomb --triple-niu",
    'hand holdem "As Ac 6c 6s 3s 3d Qd"',
    'hand douniu-plain "J Q A 10 3" --format json',
    "duel douniu --ties banker",
    'duel douniu --known "Ks Qh Td 9c" --commission 5% --pay niu_7=2',
    "showdown holdem AhQh TT+,AQs+ --board Qd7h2h",
    "showdown omaha AsAhKsKh random random --samples 100000 --seed 1",
    'ask "exactly two aces and three hearts"',
    'ask "a king then a queen" --cards 2',
    'ask "every hand has exactly one ace" --hands 13,13,13,13',
    'hints "4*C(51,4)" "at least one ace"',
    "hints 5564988 flush --game holdem",
)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and give its exit status: 2 for bad input, 130 if interrupted."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    language, own_words = get_language(), vars(argparse)["_"]
    vars(argparse)["_"] = _
    try:
        print(_answer(sys.argv[1:] if argv is None else argv), flush=True)
        return 0
    except ValueError as error:
        return _fail(error, 2)
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python flushes the output again as it exits: give it somewhere harmless to do so.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141 if isinstance(error, BrokenPipeError) else _fail(error, 1)
    finally:
        vars(argparse)["_"] = own_words
        set_language(language)


def _fail(error: Exception, status: int) -> int:
    if sys.stderr:  # If it is closed, `print` would use standard output.
        print(f"pokercalc: {error}", file=sys.stderr)
    return status


def _answer(arguments: Sequence[str]) -> str:
    if len(" ".join(arguments)) > limits.LETTERS:  # argparse takes quadratic time over arguments
        raise too_large(
            "too many arguments, or too long: the limit is {most:,} letters", most=limits.LETTERS
        )
    arguments = list(map(normalised, arguments))
    # The language is read first, since the help and the other arguments' errors depend on it.
    first = _Parser("pokercalc", add_help=False)
    first.add_argument("--lang", default=get_language())
    set_language(first.parse_known_args(arguments)[0].lang)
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
    return _RUN[args.command](args)


class _Layout(argparse.RawDescriptionHelpFormatter):
    def _split_lines(self, text: str, width: int) -> list[str]:
        return super()._split_lines(text, width) if text.isascii() else wrap(text, width)


class _Parser(argparse.ArgumentParser):
    """A parser whose help wraps in Chinese too, and whose errors are like any other."""

    def __init__(self, prog: str, **settings: Any) -> None:
        super().__init__(prog, formatter_class=_Layout, **settings)

    def error(self, message: str) -> NoReturn:
        cause = quote(message, limit=160)[1:-1]
        raise InputError(bracketed(cause, _("see {command} --help", command=self.prog)))

    def print_help(self, file: Any = None) -> None:
        print(self.format_help().rstrip(), file=file, flush=True)  # so that `main` sees a failure


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *given: Any, **named: Any) -> NoReturn:
        from importlib.metadata import version  # slow to load, so only when asked

        print(f"pokercalc {version('pokercalc')}", flush=True)
        parser.exit()


def build_parser() -> argparse.ArgumentParser:
    """The command's arguments. Their values are left for the package to judge, in its own words."""
    about = _("Exact counts of poker and Douniu hands.")
    parser = _Parser("pokercalc", description=about, epilog=_examples(""))
    parser.add_argument("--version", action=_Version, nargs=0, help=_("show the version and exit"))
    _add(parser, "lang")
    commands = parser.add_subparsers(title=_("commands"), dest="command", required=True)
    for name, job in _COMMANDS.items():
        sub = commands.add_parser(name, help=_(job), description=_(job), epilog=_examples(name))
        formats = list(FORMATS) if name == "table" else ["text", "json"]
        sub.set_defaults(formats=formats, method="auto")
        for argument in _TAKEN[name]:
            _add(sub, argument, hidden=name == "duel" and argument in _NOT_IN_DUELS)
        sub.add_argument(
            "--format", default="text", metavar="|".join(formats), help=_("how to print")
        )
        _add(sub, "lang")
    return parser


def _examples(command: str) -> str:
    lines = (f"pokercalc {example}" for example in _EXAMPLES if example.startswith(command))
    return "\n  ".join([_("examples:"), *lines])


def _add(parser: argparse.ArgumentParser, name: str, hidden: bool = False) -> None:
    metavar, meaning = _ARGUMENTS[name]
    meaning = _(meaning, games=joined(PRESETS), specials=joined(SPECIALS))
    if name in _POSITIONAL:
        parser.add_argument(name, nargs=_POSITIONAL[name], metavar=metavar, help=meaning)
        return
    settings: dict[str, Any]
    settings = {"metavar": metavar} if metavar else {"action": "store_const", "const": "true"}
    if name in _REPEATED:
        settings |= {"action": "append", "default": []}
    if name in ("threads", "samples", "seed"):
        settings["type"] = read_integer
    option = "--" + {"sizes": "hands", "of": "game"}.get(name, name).replace("_", "-")
    parser.add_argument(option, help=argparse.SUPPRESS if hidden else meaning, **settings)


def _given(args: argparse.Namespace, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(args, name, None)) is not None}


def _options(args: argparse.Namespace) -> dict[str, str]:
    if len(set(args.wild)) > 1:
        raise refusal("--wild is given more than once, and only one rank can be wild", "wild")
    args.wild = args.wild[0] if args.wild else None
    return _given(args, *OPTIONS)


def _game(args: argparse.Namespace) -> Game:
    return with_options(preset(args.game), _options(args))


def _table(args: argparse.Namespace) -> str:
    table = tabulate(_game(args), args.known, args.dead, args.method, args.threads)
    return table.format(args.format, safe=bool(args.safe))


def _hand(args: argparse.Namespace) -> str:
    scored = score(_game(args), " ".join(args.hand))
    cards, best = ([str(card) for card in part] for part in (scored.cards, scored.best))
    answer: dict[str, object] = {"category": scored.category, "cards": cards, "best": best}
    lines = [str(scored)]
    if len(cards) < scored.game.cards:
        answer["outs"] = {key: list(map(str, outs)) for key, outs in scored.outs.items()}
        lines.append(labelled(_("Outs"), sum(map(len, scored.outs.values()))))
        for key, outs in scored.outs.items():
            lines.append("  " + labelled(bracketed(title(key), len(outs)), spell(outs)))
    return "\n".join(lines) if args.format == "text" else as_json(answer)


def _showdown(args: argparse.Namespace) -> str:
    from pokercalc.showdowns import showdown
    from pokercalc.showdowns.ranges import is_random

    players: list[str] = []
    for word in args.hands:
        if players and is_random(f"{players[-1]} {word}"):  # any two, with no quotes
            players[-1] += f" {word}"
        else:
            players.append(word)
    for one, other in pairwise(players):
        parts = [hand.strip(",;、") for hand in (one, other)]
        if all(parts) and (one[-1] in ",;、" or other[0] in ",;、"):
            raise refusal(
                "{hands} may be one player's range or two players: "
                "write {joined} for one, or {apart} for two",
                hands=quote(f"{one} {other}"),
                joined=quote(",".join(parts)).strip('"'),
                apart=quote(" ".join(parts)).strip('"'),
            )
    dealing = _given(args, *_DEALING)
    return _written(args, showdown(_game(args), players, dead=args.dead, **dealing))


def _duel(args: argparse.Namespace) -> str:
    from pokercalc.duels import duel

    game = preset(args.game)  # `duel` says why a poker game will not do
    if isinstance(game, Douniu):
        game = with_options(game, _options(args))
        game = replace(game, multipliers={**MULTIPLIERS, **_paid(game, args.pay)})
    return _written(args, duel(game, args.known, args.dead))


def _paid(game: Douniu, pays: Sequence[str]) -> dict[str, Fraction]:
    paid: dict[str, Fraction] = {}
    for pay in pays:
        name, equals, number = pay.partition("=")
        if not equals:
            raise refusal(
                "--pay takes CATEGORY=N, such as niu_niu=4, not {pay}", "pay", pay=quote(pay)
            )
        key = require_category(game, name)
        times = exact_number("pay", number, _('the multiplier of "{key}"', key=key))
        if paid.setdefault(key, times) != times:
            raise refusal(
                '--pay gives "{key}" two multipliers, {paid} and {times}',
                "pay",
                key=key,
                paid=paid[key],
                times=times,
            )
    return paid


def _asked(args: argparse.Namespace, **deal: Any) -> Any:
    from pokercalc.asking import ask  # whose grammar the other commands need not load

    question, typed = " ".join(args.question), _given(args, "cards", *DECK_OPTIONS)
    numbers = {name: read_integer(text) for name, text in typed.items()}
    given = " and ".join(f"({part})" if len(args.given) > 1 else part for part in args.given)
    return ask(question, given=given, known=args.known, dead=args.dead, **deal, **numbers)


def _ask(args: argparse.Namespace) -> str:
    return _written(args, _asked(args, hands=args.hands, replace=bool(args.replace)))


def _hints(args: argparse.Namespace) -> str:
    from pokercalc.auditing import hints

    if not args.game:
        return _written(args, hints(args.number, _asked(args)))
    if args.given:
        raise refusal("--given goes with a question, and not with --game", "given")
    game = with_options(preset(args.game), _given(args, "cards", *DECK_OPTIONS))
    key = require_category(game, " ".join(args.question))
    return _written(args, hints(args.number, game, key, known=args.known, dead=args.dead))


def _written(args: argparse.Namespace, result: Any) -> str:
    return str(result) if args.format == "text" else as_json(result.as_dict(), bool(args.safe))


_RUN = {
    "table": _table,
    "hand": _hand,
    "duel": _duel,
    "showdown": _showdown,
    "ask": _ask,
    "hints": _hints,
}
