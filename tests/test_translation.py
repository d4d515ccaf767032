"""The catalogs of the Chinese editions are complete, and say what the English says."""

import ast

import nbformat
import polib
import pytest

from book import contents
from book.translation import (
    CATALOGS,
    Message,
    catalogs,
    cells,
    messages,
    pages,
    prose,
    regions,
    traditional,
)
from book.translation.agreement import faults


def found(rewrite, source):
    texts = []
    assert rewrite(source, lambda it: texts.append(it.text) or it.text)
    return texts


@pytest.mark.parametrize("path", catalogs.paths(), ids=lambda path: path.stem)
def test_no_translation_is_missing_outdated_or_wrong(path):
    problems = list(catalogs.problems(catalogs.read(path), messages.wanted(path)))
    assert problems == [], "`make translations` brings the catalogs up to date"


def test_every_catalog_belongs_to_a_page():
    assert set(CATALOGS.glob("*.po")) <= set(catalogs.paths())


def test_an_edit_of_the_english_outdates_its_translation_alone():
    catalog = polib.pofile(
        'msgid "There are 40 of them."\nmsgstr "共 40 手。"\n\nmsgid "Flush"\nmsgstr "同花"'
    )
    edited = [Message("Flush"), Message("There are 40 of these."), Message("Why?")]
    assert len(list(catalogs.problems(catalog, edited))) == 3
    catalogs.merge(catalog, edited)
    assert list(catalogs.problems(catalog, edited)) == [
        "outdated: There are 40 of these.",
        "missing: Why?",
    ]
    assert (catalog[1].msgstr, catalog[1].previous_msgid) == ("共 40 手。", "There are 40 of them.")


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        ("12 of the 66 hands", "66 手中有 12 手"),
        ("five cards", "5 张牌"),
        ("five cards", "五张牌"),
        ("twenty-one hands", "21 手"),
        ("13 cards, 2 pairs, 42 hands", "十三张牌，两对，四十二手"),
        ("niu 7 is 1 in 15.2", "牛七每 15.2 手出现一次"),
        ("Call it $A$.", "记作 ⟦$A$‖$B$，共 7 种⟧。"),
        ("over 6 million", "600 万以上"),
        ("$k$ out of $n$", "从 $n$ 个中取 $k$ 个"),
        (r"$$\text{all } n \text{ games} = 2,$$", r"$$n \text{ 局} = 2$$"),
        ("A [flush](a.ipynb#Flush).", "[同花](a.ipynb#Flush)。\n\n⊕课本写作 $C_5^2$。"),
    ],
)
def test_natural_chinese_agrees(english, chinese):
    assert list(faults(Message(english, "markdown"), chinese)) == []


@pytest.mark.parametrize(
    ("kind", "english", "chinese", "cause"),
    [
        ("markdown", "5,108 flushes", "5,180 手同花", "5,108 is missing"),
        ("markdown", "It is 4.75%.", "是 4.75。", "4.75% is missing"),
        ("markdown", "Some flushes", "40 手同花", "40 is not in the English"),
        ("markdown", "Some flushes", "同花\n\n共 40 手", "40 is not in the English"),
        ("markdown", "five cards", "六张牌", "5 in words"),
        ("markdown", "$r - 3$ runs", "$r - 4$ 种", "formula"),
        ("markdown", r"$$\text{sum} = a + b$$", r"$$\text{和} = a - b$$", "formula"),
        ("markdown", "[it](a.ipynb#Flush)", "[它](a.ipynb#Straight)", "link"),
        ("markdown", "Hold A♠.", "拿着 A♥。", "card"),
        ("markdown", "Run `make lab`.", "运行 `make`。", "code"),
        ("markdown", "| one | two |", "| 一 二 |", "cells"),
        ("markdown", "**Aim.** Count.", "**目标。**计数。", "would show"),
        ("string", "{0} of {1}", "{0} 手", "place {1} is missing"),
        ("string", "{} hands, or {}", "{} 手", "place {1} is missing"),
        ("string", "In ${time} s", "用时 ${times} 秒", "place"),
        ("string", r"\text{{about {0}}}", r"\text{{约}}", "place {0} is missing"),
        ("string", r"\text{flush} - \text{straight}", r"\text{同花} + \text{顺子}", "formula"),
    ],
)
def test_a_difference_is_named(kind, english, chinese, cause):
    assert cause in "\n".join(faults(Message(english, kind), chinese))


def test_the_messages_of_markdown():
    source = (
        "# Title\n\n**2. Hard.** How\nmany?\n\n> 1. One\n>    item\n\n| Hands | $r$ |\n| - | - |\n"
        "| 4 | $s$ |\n\n$$\n\\text{sum} = 1\n$$\n\n$$a + b$$\n\n"
        "```sh\nmake lab\n```\n<!-- wheel -->"
    )
    assert found(prose.rewrite, source) == [
        *("Title", "Hard.", "How many?", "One item", "| Hands | $r$ |", r"$$ \text{sum} = 1 $$"),
    ]


@pytest.mark.parametrize(
    ("rewrite", "source", "rewritten"),
    [
        (prose.rewrite, "## Pairs\n\n- One\n  two\n\n$$x$$", "## PAIRS\n\n- ONE TWO\n\n$$x$$"),
        (cells.rewrite, 'case("flush", "flush")  # five', 'case("FLUSH", "flush")  # FIVE'),
        (cells.rewrite, 'def f():\n    """Five"""', 'def f():\n    """FIVE"""'),
        (messages.rewrite_script, 'a: "One " + "card", // "no"', 'a: "ONE CARD", // "no"'),
    ],
)
def test_only_the_messages_are_rewritten(rewrite, source, rewritten):
    assert rewrite(source, lambda message: message.text.upper()) == rewritten


def test_a_translation_may_reorder_the_places_of_an_f_string():
    rewritten = cells.rewrite('f"{n:,} of {len(deck)} hands"', lambda it: "{1} 手中的 {0} 手")
    assert rewritten == "f'{len(deck)} 手中的 {n:,} 手'"


def test_a_link_in_chinese_leads_back_to_its_english_section():
    assert pages.english_sections()["five-card.ipynb#两对"] == "Two-pair"


def test_what_is_marked_with_its_own_language_is_not_converted(tmp_path):
    page = tmp_path / "page.html"
    page.write_text('<html lang="zh-Hans">概率 <span lang="zh-Hans">概率</span>', "utf-8")
    traditional.convert_file(page, page)
    assert page.read_text("utf-8") == '<html lang="zh-Hant">機率 <span lang="zh-Hans">概率</span>'


@pytest.mark.parametrize(
    ("translation", "mainland", "taiwan"),
    [
        ("⟦**甲**‖*乙*⟧说", "<p><strong>甲</strong>说</p>", "<p><em>乙</em>说</p>"),
        ("记作⟦甲‖⟧，又⟦‖乙⟧", "<p>记作甲，又</p>", "<p>记作，又乙</p>"),
        ("⟦‖乙。⟧", "", "<p>乙。</p>"),
        ("⊕ ⟦甲。‖⟧", '<p class="added">甲。</p>', ""),
    ],
)
def test_each_region_keeps_its_own_words(translation, mainland, taiwan, tmp_path):
    page = tmp_path / "page.html"
    for edition, own in ("zh-Hans", mainland), ("zh-Hant", taiwan):
        page.write_text(prose.MARKDOWN.render(regions.marked(translation)), "utf-8")
        regions.keep_own(tmp_path, edition)
        assert page.read_text("utf-8").strip() == own


def test_an_empty_cell_of_a_table_keeps_its_paragraph(tmp_path):
    (page := tmp_path / "page.html").write_text("<td><p></p></td>")
    regions.keep_own(tmp_path, "zh-Hans")
    assert page.read_text() == "<td><p></p></td>"


def test_a_notebook_keeps_its_regions_formula(tmp_path):
    cell = nbformat.v4.new_markdown_cell(regions.marked(r"即 ⟦$D(X)$‖$\mathrm{Var}(X)$⟧。"))
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), path := tmp_path / "chapter.ipynb")
    regions.keep_own(tmp_path, "zh-Hant")
    assert nbformat.read(path, 4).cells[0].source == r"即 $\mathrm{Var}(X)$。"


def test_the_messages_of_a_cell_are_never_cards_or_keys():
    source = """
pictures({"A flush": "As Ks 10s + joker", "banker": "Th"})
duel(DOUNIU.vary(ties="banker", small="both"))["niu_niu"], census(HOLDEM)["flush"], "shcd"
assert True, "no reader sees this"
grid(["同花", "Hands"], f"{n:,} {'are' if n else 'is'} left")
"""
    assert found(cells.rewrite, source) == [
        "A flush",
        "banker",
        "Hands",
        "{0} {1} left",
        "are",
        "is",
    ]


@pytest.mark.parametrize("page", [it for it in contents.pages() if it.startswith("notebooks/")])
@pytest.mark.sweep
def test_a_chinese_notebook_has_the_english_ones_code(page):
    def skeletons(notebook):
        for cell in notebook.cells:
            code = cell.source.removeprefix(pages.OPENING) if cell.cell_type == "code" else ""
            nodes = list(ast.walk(ast.parse(code)))
            values = [it.value for it in nodes if isinstance(it, ast.Constant)]
            parts = [
                getattr(it, "id", str(type(it))) for it in nodes if type(it) is not ast.Constant
            ]
            parts += [repr(value) for value in values if not isinstance(value, str)]
            yield cell.metadata, sorted(parts)

    english = nbformat.read(contents.source_of(page), as_version=4)
    assert list(skeletons(nbformat.reads(pages.chinese(page), 4))) == list(skeletons(english))
