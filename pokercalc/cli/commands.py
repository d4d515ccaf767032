"""What each command does: from its arguments to the text that it prints."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import Any

from pokercalc.asking import ask
from pokercalc.cards import spell
from pokercalc.games import Douniu, Game, require_category
from pokercalc.games.douniu import MULTIPLIERS
from pokercalc.games.options import DECK_OPTIONS, OPTIONS, read_integer, with_options
from pokercalc.methods import tabulate
from pokercalc.presets import preset
from pokercalc.results import as_json
from pokercalc.scoring import score
from pokercalc.validation import exact_number
from pokercalc.wording import _, bracketed, labelled, quote, refusal, title

DEALING = ("board", "samples", "seed", "threads")


def _given(args: argparse.Namespace, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(args, name, None)) is not None}


def _options(args: argparse.Namespace) -> dict[str, str]:
    if len(set(args.wild)) > 1:
        raise refusal("--wild is given more than once, and only one rank can be wild")
    args.wild = next(iter(args.wild), None)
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
    if scored.game and len(cards) < scored.game.cards:
        answer["outs"] = {key: list(map(str, outs)) for key, outs in scored.outs.items()}
        lines.append(labelled(_("Outs"), sum(map(len, scored.outs.values()))))
        for key, outs in scored.outs.items():
            lines.append("  " + labelled(bracketed(title(key), len(outs)), spell(outs)))
    return "\n".join(lines) if args.format == "text" else as_json(answer)


def _showdown(args: argparse.Namespace) -> str:
    from pokercalc.showdowns import showdown

    for one, other in pairwise(args.hands):
        parts = [hand.strip(",;、") for hand in (one, other)]
        if all(parts) and (one[-1] in ",;、" or other[0] in ",;、"):
            raise refusal(
                "{hands} may be one player's range or two players: "
                "write {joined} for one, or {apart} for two",
                hands=quote(f"{one} {other}"),
                joined=quote(",".join(parts)).strip('"'),
                apart=quote(" ".join(parts)).strip('"'),
            )
    result = showdown(_game(args), args.hands, dead=args.dead, **_given(args, *DEALING))
    return _written(args, result)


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
            raise refusal("--pay takes CATEGORY=N, such as niu_niu=4, not {pay}", pay=quote(pay))
        key = require_category(game, name)
        times = exact_number("pay", number, _('the multiplier of "{key}"', key=key))
        if paid.setdefault(key, times) != times:
            raise refusal(
                '--pay gives "{key}" two multipliers, {paid} and {times}',
                key=key,
                paid=paid[key],
                times=times,
            )
    return paid


def _ask(args: argparse.Namespace) -> str:
    question, typed = " ".join(args.question), _given(args, "cards", *DECK_OPTIONS)
    numbers = {name: read_integer(text) for name, text in typed.items()}
    given = " and ".join(f"({part})" if args.given[1:] else part for part in args.given)
    return _written(args, ask(question, given=given, known=args.known, dead=args.dead, **numbers))


def _written(args: argparse.Namespace, result: Any) -> str:
    return str(result) if args.format == "text" else as_json(result.as_dict(), bool(args.safe))


RUN = {"table": _table, "hand": _hand, "duel": _duel, "showdown": _showdown, "ask": _ask}
