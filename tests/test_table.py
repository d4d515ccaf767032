import csv
import json
from fractions import Fraction

import pytest

from pokercalc import Table
from pokercalc.results import Grid, as_text
from pokercalc.wording import percent

TABLE = Table({"flush": 0, "one_pair": 1_000, "high_card": 2**70})


def test_json_keeps_integers_past_64_bits():
    read = json.loads(TABLE.format("json"))
    assert (read["total"], read["counts"]) == (2**70 + 1_000, dict(TABLE))


def test_csv_has_keys_and_bare_numbers():
    rows = list(csv.DictReader(TABLE.format("csv").splitlines()))
    assert {row["category"]: int(row["count"]) for row in rows} == TABLE
    assert [float(row["percent"]) > 0 for row in rows] == [False, True, True]


def test_markdown_and_latex():
    small = Table({"one_pair": 1, "high_card": 3})
    assert "| One pair | 1 | 25.0000% | 4.00 | 1/4 |" in small.format("markdown")
    assert r"One pair & 1 & 25.0000\% & 4.00 & 1/4 \\" in small.format("latex")


def test_an_unknown_category_is_named():
    assert "flsh" not in TABLE
    with pytest.raises(ValueError, match='"flsh" is not in this table'):
        TABLE["flsh"]


def test_a_percentage_never_rounds_to_impossible_or_certain():
    tiny = Fraction(1, 10**9)
    assert (percent(tiny), percent(1 - tiny)) == ("0.00000010%", "99.99999990%")
    assert (percent(0), percent(1)) == ("0.0000%", "100.0000%")


def test_the_safe_forms_keep_every_digit_and_no_fraction_becomes_a_date():
    assert json.loads(TABLE.format("json", safe=True))["counts"]["high_card"] == str(2**70)
    _, pair, high = csv.DictReader(TABLE.format("csv", safe=True).splitlines())
    assert (pair["count"], high["count"]) == ("1000", f'="{2**70}"')
    assert pair["fraction"] == f'="{TABLE.probability("one_pair")}"'


def test_a_key_stays_text_in_every_form():
    table = Table({"=a|b & #1 $": 1})
    assert table.format("csv").splitlines()[1].startswith("'=a|b")
    assert r"=a|b \& \#1 \$ & 1" in table.format("latex")
    assert r"| =a\|b &amp; \#1 \$ | 1 |" in table.format("markdown")


def test_chinese_takes_two_columns_in_a_text_table():
    assert as_text([Grid(("同花顺", "四"), [("flush", "123")])]) == "同花顺   四\nflush   123"


def test_a_notebook_folds_the_exact_fractions():
    table, folded = Table({"one_pair": 1, "high_card": 3})._repr_markdown_().split("<details")
    assert "1/4" not in table and "25.0000%" in table and "| One pair | 1/4 |" in folded
