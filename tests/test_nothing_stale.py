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
from pokercalc.profiling import profiles_by_classes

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


ACES = """
import pokercalc
from pokercalc.showdowns import exact, runouts
{before}
result = pokercalc.showdown(pokercalc.HOLDEM, ["AsAh", "random"])
print(round(float(result.players[0].equity), 4), exact._kernel(True)[0].stats.cache_hits.total())
"""


@pytest.mark.slow
def test_a_kernel_is_compiled_again_after_any_change_or_damage(tmp_path):
    package = tmp_path / "pokercalc"
    unkept = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(pokercalc.__file__).parent, package, ignore=unkept)
    tables = package / "showdowns" / "runouts.py"

    def run(before=""):
        """The equity of aces, and whether the kernel came from the disk."""
        program = [sys.executable, "-c", ACES.format(before=before)]
        settings = {**os.environ, "PYTHONPATH": "", "POKERCALC_PROGRESS": "0"}
        return subprocess.check_output(program, cwd=tmp_path, env=settings, text=True).split()

    assert [run(), run()] == [["0.852", "0"], ["0.852", "1"]]
    (kept,) = package.rglob("*.nbc")
    kept.write_bytes(kept.read_bytes()[:1000])
    assert run() == ["0.852", "0"]
    assert run("open(runouts.__file__, 'a').write('#')") == ["0.852", "0"]
    assert [*package.rglob("*.nbc")] == [kept]  # What ran was not what is on the disk now.
    source = tables.read_text(encoding="utf-8")
    tables.write_text(source.replace("CARDS = ", "CARDS = 8 + ", 1), encoding="utf-8")
    assert run() == ["0.852", "0"] and not kept.exists()
