"""A count follows the reader's test as it is now, and a kernel follows the package's source."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from math import comb
from pathlib import Path

import pytest

import pokercalc
from pokercalc import (
    HOLDEM,
    Category,
    Poker,
    audit,
    census,
    check,
    choose,
    count_event,
    hints,
    r,
    s,
    score,
    where,
)
from pokercalc.checking import CheckError
from pokercalc.games import game_deal
from pokercalc.hand_profiles import profiles_by_classes

# Of five cards, from seven ranks.
AN_ACE, A_KING_ON_TOP = comb(28, 5) - comb(24, 5), comb(24, 5) - comb(20, 5)


def game_of(test, **rules):
    return Poker(ranking=[Category("own", test), "high_card"], **rules)


@pytest.mark.parametrize("as_event", [False, True])
def test_a_changed_variable_changes_the_count(as_event):
    top = "A"
    event = where(lambda hand: hand.ranks[-1] == top)
    game = game_of(event if as_event else lambda cards: cards[-1].rank == top, ranks=7)
    old_formula = choose(28, 5) - choose(24, 5)
    assert census(game)["own"] == check(old_formula, game, "own").count == AN_ACE == 55_776
    assert count_event(game, "own") == hints(5, game, "own").correct == AN_ACE
    top = "K"
    assert census(game)["own"] == A_KING_ON_TOP == 27_000
    assert count_event(game, "own") == hints(5, game, "own").correct == A_KING_ON_TOP
    with pytest.raises(CheckError, match="27,000"):
        check(old_formula, game, "own")


def test_a_changed_variable_changes_a_score_an_audit_and_the_pages_tally():
    game = game_of(lambda cards: cards[-1].rank == top, cards=2, plays=2, jokers=1)
    for top, hands in ("A", 4 * 48 + 6 + 52), ("2", 6 + 4):
        assert score(game, "joker 3s").category == ("own" if top == "A" else "high_card")
        assert f"{hands:,}" in str(audit([game.deck[:2]], game, "own"))
        kinds = profiles_by_classes(game_deal(game))
        assert sum(n for kind, n in kinds.items() if kind.category == "own") == hands


def test_a_test_that_swallows_every_error_is_still_shown_its_suits():
    def ace_or_hearts(cards):
        with suppress(BaseException):
            if all(card.suit == "h" for card in cards):
                return True
        return cards[-1].rank == "A"

    assert census(game_of(ace_or_hearts, ranks=7))["own"] == AN_ACE + comb(6, 5) == 55_782


@pytest.mark.parametrize("decks", [1, 2])
@pytest.mark.parametrize(
    "test",
    [
        lambda cards: len(set(cards)) == 3 and cards[0].suit == cards[1].suit == cards[2].suit,
        lambda cards: len(set(cards)) == 3 and len({card.rank for card in cards}) == 2,
        lambda cards: cards[0] not in cards[1:] and len({card.suit for card in cards}) == 1,
    ],
)
@pytest.mark.sweep
def test_equal_cards_are_told_apart_as_in_count_event(test, decks):
    rules = {"cards": 3, "plays": 3, "ranks": 5, "decks": decks}
    game, expected = game_of(test, **rules), count_event(Poker(**rules), test)
    assert census(game)["own"] == expected > 0
    kinds = profiles_by_classes(game_deal(game))
    assert sum(n for kind, n in kinds.items() if kind.category == "own") == expected


@pytest.mark.parametrize("rules", [{"decks": 2}, {"jokers": 1}, {"wild": "2"}])
def test_a_formula_in_r_and_s_has_no_value_for_another_kind_of_deck(rules):
    four_of_a_kind = choose(r, 1) * choose(s, 4) * choose(r * s - 4, 3)
    with pytest.raises(ValueError, match="r and s say nothing"):
        four_of_a_kind.value(HOLDEM.vary(**rules))
    assert choose(104, 2).value(HOLDEM.vary(**rules)) == 5_356


def test_a_formula_that_was_checked_with_a_joker_has_a_value_with_one():
    game, fours = Poker(ranks=6, jokers=1), choose(r, 1) * choose(s, 4)
    check(fours, game, "five_of_a_kind", on=[])
    assert (2 * fours).value(game.vary(ranks=13)) == 26
    with pytest.raises(ValueError, match="r and s say nothing"):
        fours.value(game.vary(jokers=2))


KERNEL = """
from pokercalc.limits import PLAYERS
from pokercalc.running.compiling import compiled

@compiled
def players():
    return PLAYERS
"""
PLAYERS = """
from pokercalc import limits
{before}
from pokercalc.trial import players
print(players(), players.stats.cache_hits.total())
"""
EDIT = """
import os, time
with open(limits.__file__, "a") as source:
    source.write("PLAYERS = 10")
os.utime(limits.__file__, (time.time(),) * 2)  # A file's own clock can lag by some milliseconds.
"""
ACES = """
from pokercalc import HOLDEM, showdown
from pokercalc.showdowns import deals
equity = showdown(HOLDEM, ["AsAh", "random"]).players[0].equity
print(round(float(equity), 4), deals._kernel(True)[0].stats.cache_hits.total())
"""


@pytest.fixture
def package(tmp_path):
    """A copy of the package, with nothing compiled."""
    unkept = shutil.ignore_patterns("__pycache__")
    return shutil.copytree(Path(pokercalc.__file__).parent, tmp_path / "pokercalc", ignore=unkept)


def run(package, program):
    """The program's answer, and whether its kernel came from the disk."""
    settings = {**os.environ, "PYTHONPATH": "", "POKERCALC_PROGRESS": "0"}
    command = [sys.executable, "-c", program]
    return subprocess.check_output(command, cwd=package.parent, env=settings, text=True).split()


@pytest.mark.sweep
def test_a_kernel_is_compiled_again_after_any_change_or_damage(package):
    (package / "trial.py").write_text(KERNEL, encoding="utf-8")
    program = PLAYERS.format(before="")
    assert [run(package, program), run(package, program)] == [["9", "0"], ["9", "1"]]
    (kept,) = package.rglob("*.nbc")
    kept.write_bytes(kept.read_bytes()[:1000])
    assert run(package, program) == ["9", "0"]
    # An edit in a running session must not leave the old kernel on the disk as the new one.
    assert run(package, PLAYERS.format(before=EDIT)) == ["9", "0"]
    assert run(package, program) == ["10", "0"]
    assert [*package.rglob("*.nbc")] == [kept]


@pytest.mark.sweep
def test_the_showdowns_kernel_is_kept_on_disk(package):
    assert [run(package, ACES), run(package, ACES)] == [["0.852", "0"], ["0.852", "1"]]
