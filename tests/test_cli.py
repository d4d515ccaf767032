"""The command: what it prints, what it refuses, and how it behaves as a process."""

import csv
import json
import os
import shlex
import subprocess
import sys
from importlib.metadata import version

import pytest

from pokercalc import DOUNIU, FIVE_CARD, HOLDEM, cli, count, duel
from pokercalc.presets import PRESETS
from pokercalc.results.table import FORMATS


@pytest.fixture
def say(capsys):
    def run(command):
        assert cli.main(shlex.split(command)) == 0
        return capsys.readouterr().out

    return run


@pytest.fixture
def refuse(capsys):
    def run(command):
        assert cli.main(shlex.split(command) if isinstance(command, str) else command) == 2
        out, err = capsys.readouterr()
        assert (out, err.count("\n")) == ("", 1)
        assert len(err) < 250
        return err

    return run


def process(*arguments, stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, "-m", "pokercalc", *arguments],
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=os.environ | environment,
        encoding="utf-8",
        timeout=60,
    )


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=pytest.mark.sweep) if name == "omaha" else name for name in PRESETS],
)
def test_json_has_every_category_in_order(say, name):
    answer = json.loads(say(f"table {name} --format json"))
    assert tuple(answer["counts"]) == PRESETS[name].categories
    assert answer["total"] == PRESETS[name].total


@pytest.mark.parametrize("form", FORMATS)
def test_every_format_is_the_tables_own(say, form):
    assert say(f"table five-card --format {form}") == count(FIVE_CARD).format(form) + "\n"


def test_text_is_the_default_and_csv_can_be_summed(say):
    row = say("table five-card").splitlines()[4]
    assert row.split() == ["Full", "house", "3,744", "0.1441%", "694.2", "6/4165"]
    rows = csv.DictReader(say("table five-card --format csv").splitlines())
    assert sum(int(row["count"]) for row in rows) == 2_598_960


def test_every_deck_option_reaches_the_game(say):
    options = "--cards 6 --ranks 6 --suits 2 --decks 2 --jokers 1 --wild 9 --threads 1"
    answer = json.loads(say(f"table holdem {options} --known 'joker 9s As As Ah' --format json"))
    assert answer["counts"]["five_of_a_kind"] == answer["total"] == 25 - 5


def test_repeated_known_and_dead_cards_add_up(say):
    repeated = say("table holdem --known As --dead 2h --known Ks --dead 3h")
    assert repeated == f"{count(HOLDEM, 'As Ks', '2h 3h')}\n"


@pytest.mark.parametrize(
    ("arguments", "category", "cards", "best"),
    [
        ("holdem 'As Ac 6c 6s 3s 3d Qd'", "two_pair", "As Ac 6c 6s 3s 3d Qd", "As Ac 6c 6s Qd"),
        ("three-card 黑桃A 10♥ as --decks 2", "one_pair", "As Th As", "As As Th"),
        ("three-card '🃏 9s 9h' --jokers 1", "three_of_a_kind", "joker 9s 9h", "9s 9h joker"),
        ("three-card --wild 2 2c 9s 9h", "three_of_a_kind", "2c 9s 9h", "9s 9h 2c"),
        ("douniu-plain 'J A Q 10 3'", "niu_4", "J A Q T 3", "J Q T A 3"),
    ],
)
def test_hand_as_json(say, arguments, category, cards, best):
    answer = json.loads(say(f"hand {arguments} --format json"))
    assert answer == {"category": category, "cards": cards.split(), "best": best.split()}


def test_hand_as_text_shows_the_split(say):
    assert say("hand douniu 'Js Ah Qc 10d 3s'") == "Niu 4: J♠ Q♣ 10♦ + A♥ 3♠\n"


def test_every_duel_option_reaches_the_game(say):
    game = DOUNIU.vary(ties="banker", commission="1/20", multipliers={"niu_9": 7, "no_niu": 1.5})
    expected = duel(game, "Ks Qh Td 9c")
    command = (
        "duel douniu --ties banker --commission 5% --known 'Ks Qh' --known 'Td 9c' "
        "--pay niu_9=7 --pay no_niu=3/2 --pay niu_9=7.0"
    )
    assert say(command) == f"{expected}\n"
    assert json.loads(say(f"{command} --format json")) == expected.as_dict()


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("", "required: command"),
        ("tabel holdem", "tabel"),
        ("table", "required: GAME"),
        ("table bridge", 'not "bridge"'),
        ("table holdem --ranks", "--ranks: expected one argument"),
        ("table holdem --ranks 4", "ranks must be a whole number from 5 to 13, not 4"),
        ("table holdem --suits two", 'suits must be a whole number from 2 to 8, not "two"'),
        ("table holdem --decks -1", "decks must be"),
        ("table holdem --cards 14", "cards must be"),
        ("table holdem --cards 7.5", "cards must be"),
        ("table holdem --cards 11 --ranks 5 --suits 2", "cannot deal a hand of 11"),
        ("table three-card --cards 5", "a three-card hand has 3 cards"),
        ("table holdem --format xml", "the format must be one of"),
        ("table holdem --method guess", "the method must be one of"),
        ("table holdem --threads 0", "threads must be"),
        ("table holdem --threads 0 --method count", "threads must be"),
        ("table holdem --triple-niu", 'not "triple_niu"'),
        ("table douniu --ace high", 'not "ace"'),
        ("table douniu --specials bomb,royal_flush", 'not "royal_flush"'),
        ("duel douniu --specials five_faces", '"five_faces" has no multiplier'),
        ("table holdem --cards 13 --decks 8 --method enumerate", "--method count"),
        ("table holdem --cards 13 --decks 8 --jokers 1 --method enumerate", "too many hands"),
        ("table holdem --wild 2 --wild 3", "only one rank can be wild"),
        ("table holdem --wild ''", "is not a rank"),
        ("table short-deck --wild 2", "not in this deck"),
        ("table holdem --known aces", '"aces" is a plural'),
        ("hand five-card 'aces kings queens jacks tens'", '"aces" is a plural'),
        ("table holdem --known As Ks", "one pair of quotes"),
        ("table holdem --known As --known As", '"As" appears twice'),
        ("table holdem --known As --dead As", "both known and dead"),
        ("table holdem --known '11c\nKs'", '"11c" is not a card'),
        ("table holdem --colour 'red\nblack'", 'table does not take "--colour red\\nblack"'),
        ("table douniu --cards 7", "a Douniu hand has 5 cards"),
        ("table douniu --jokers 1", "needs a joker_value (--joker-value)"),
        ("table douniu --wild 2", "Douniu has no wild rank"),
        ("hand holdem", "required: CARDS"),
        ("hand holdem 'As Ks'", "too few cards"),
        ("hand douniu 'As 2s 3s 4s joker' --jokers 1", "needs a joker_value (--joker-value)"),
        ("hand three-card 'As 2s 3s' --format csv", "text, json"),
        ("duel holdem", "a duel needs a Douniu game"),
        ("duel holdem --ties banker --pay flush=2", "a duel needs a Douniu game"),
        ("duel douniu --decks 2", "a duel is dealt from one deck"),
        ("duel douniu --jokers 1", "needs a joker_value (--joker-value)"),
        ("duel douniu --ties dealer", "the tie rule must be one of"),
        ("duel douniu --commission 1.5", "the commission must be from 0 to 1"),
        ("duel douniu --commission -0.1", "the commission must be from 0 to 1"),
        ("duel douniu --commission nan", "the commission must be a number"),
        ("duel douniu --commission 1e999999999", "the commission must be a number"),
        ("duel douniu --pay niu_niu", "--pay takes CATEGORY=N"),
        ("duel douniu --pay niu_niu=", "must be a number"),
        ("duel douniu --pay niu_niu=1/0", "must be a number"),
        ("duel douniu --pay niu_niu=-1", "cannot be negative"),
        ("duel douniu --pay niu_niu=3 --pay niu_niu=4", "two multipliers, 3 and 4"),
        ("duel douniu-plain --pay bomb=4", 'not "bomb"'),
        ("duel douniu --format latex", "text, json"),
    ],
)
def test_bad_input_gets_one_line(refuse, command, words):
    assert words in refuse(command)


@pytest.mark.parametrize("huge", ["As " * 400_000, "9" * 19_000, "-" * 19_001], ids=len)
@pytest.mark.parametrize(
    "before",
    [
        *("", "table", "table holdem", "hand holdem", "duel douniu --pay"),
        *(f"table holdem --{name}" for name in ("known", "dead", "cards", "wild", "threads")),
        *(f"duel douniu --{name}" for name in ("known", "commission", "ties", "format")),
    ],
)
def test_a_huge_argument_gets_a_short_refusal(refuse, before, huge):
    assert refuse([*before.split(), huge]).startswith("pokercalc: ")


def test_a_flood_of_arguments_is_refused(refuse):
    assert "too many arguments" in refuse(["table", "holdem", *["--known", "As"] * 50_000])


def test_the_words_are_those_of_python(refuse):
    with pytest.raises(ValueError) as error:
        HOLDEM.vary(suits=9)
    assert refuse("table holdem --suits 9") == f"pokercalc: {error.value}\n"


@pytest.mark.sweep
def test_the_examples_in_the_help_run(capsys, say):
    def examples(*command):
        with pytest.raises(SystemExit, match="0"):
            cli.main([*command, "--help"])
        return capsys.readouterr().out.split("examples:\n")[1].splitlines()

    each = [examples(command) for command in ("table", "hand", "duel", "showdown", "ask", "hints")]
    assert min(map(len, each)) >= 2
    assert [line for lines in each for line in lines] == examples()
    assert all(say(line.removeprefix("  pokercalc ")) for line in examples())


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"pokercalc {version('pokercalc')}\n"


def test_an_interruption_is_quiet(capsys, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("pokercalc.cli.tabulate", interrupted)
    assert cli.main(["table", "holdem"]) == 130
    assert capsys.readouterr() == ("", "")


def test_counting_loads_only_the_standard_library():
    run = process("table", "holdem", "--known", "As Ks", PYTHONPROFILEIMPORTTIME="1")
    loaded = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert "pokercalc.counting" in loaded
    assert not loaded & {"numpy", "numba", "sympy", "matplotlib"}
    assert "1,084" in run.stdout


@pytest.mark.parametrize("arguments", ["table holdem", "--help", "--version"])
def test_a_closed_pipe_is_quiet(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    run = process(*arguments.split(), stdout=writer, PYTHONUNBUFFERED="")
    os.close(writer)
    assert (run.returncode, run.stderr) == (141, "")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "gbk"])
def test_the_output_is_utf_8_whatever_the_system_would_choose(encoding):
    run = process("hand", "three-card", "As 10h 10c", "--lang", "zh", PYTHONIOENCODING=encoding)
    assert (run.returncode, run.stdout, run.stderr) == (0, "一对：10♥ 10♣ A♠\n", "")
    run = process("hand", "three-card", "牛", PYTHONIOENCODING=encoding)
    assert run.returncode == 2 and '"牛" is not a card' in run.stderr


def test_an_error_never_lands_in_the_output(capsys, monkeypatch):
    monkeypatch.setattr("sys.stderr", None)
    assert (cli.main(["table", "nothing"]), capsys.readouterr().out) == (2, "")


def test_the_safe_forms(say):
    assert '"=""1/4165"""' in say("table five-card --format csv --safe")
    assert json.loads(say("table five-card --format json --safe"))["total"] == "2598960"
    assert json.loads(say("duel douniu --ranks 5 --suits 2 --format json --safe"))["deals"] == "252"


def test_invisible_marks_and_full_width_forms_change_nothing(say):
    assert say("table \u200esuoha --suits ３ --known \u200eAs") == say(
        "table suoha --suits 3 --known As"
    )


def test_every_house_rule_reaches_the_game(say):
    options = (
        "--specials 五花牛,five_small,straight --ace-high --triple-niu --tens-are-faces "
        "--small each --suits 2 --jokers 1 --joker-value 癞子"
    )
    switches = dict.fromkeys(["ace_high", "triple_niu", "tens_are_faces"], True)
    game = DOUNIU.vary(multipliers={"five_faces": 6, "five_small": 7})
    game = game.vary(specials=["five_faces", "five_small", "straight"], small="each", **switches)
    game = game.vary(suits=2, jokers=1, joker_value="wild")
    assert say(f"table 鬥牛 {options}") == f"{count(game)}\n"
    assert say(f"hand douniu {options} 'joker Ts Js Qs Kh'").startswith("Five faces")
    stakes = "--pay 五花牛=6 --pay five_small=7 --known 'As Kh 3s' --dead 2s"
    assert say(f"duel douniu {options} {stakes}") == f"{duel(game, 'As Kh 3s', '2s')}\n"
    assert say("table douniu --specials none") == say("table douniu-plain")


def test_a_designers_plain_rules_reach_the_game(say):
    game = FIVE_CARD.vary(plays=4, ace="high", ranking=["straight", "two_pair", "high_card"])
    command = "table five-card --plays 4 --ace high --ranking straight,两对,high_card"
    assert say(command) == f"{count(game)}\n"


def test_hints_takes_a_question_or_a_games_category(say, refuse):
    assert "and then any others" in say('hints "4*C(51,4)" at least one ace')
    found = json.loads(say("hints 5564988 flush --game holdem --format json"))
    assert found["correct"] == 4_047_644 and "better ones get in" in found["guesses"][0]
    assert "is right" in say('hints 1/33 "both are aces" --cards 2 --given "at least one ace"')
    assert "or a formula" in refuse("hints many flush")
    assert "one hand" in refuse('hints 2 "a king then a queen" --cards 2')
