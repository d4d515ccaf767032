"""The Sphinx extension, on a book of three pages."""

import json
import os
import shutil
import subprocess
from types import SimpleNamespace

import nbformat
import pytest
import yaml
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from sphinx.errors import ExtensionError

from book import contents
from book.build import sphinx_command
from book.contents import ROOT, STATIC
from book.extension import links, reference, results
from book.extension.answer_boxes import answer_box, answer_boxes
from pokercalc import ask
from tools.refresh import refresh
from tools.remove_buttons import remove_buttons

REPOSITORY = "https://github.com/OWNER/NAME"
KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
TOC = "format: jb-book\nroot: book/front\nchapters:\n- file: notebooks/pairs\n- file: book/bad\n"
FRONT = """# Front

```{hands}
As Ah: Two aces
```

There are [$n$](../notebooks/pairs.ipynb#Who-has-a-pair?) pairs: $6$, and no Q-K-A.
A page may mention `<!-- sheets -->`.

<!-- sheets -->

<!-- pairs 1 -->
"""


def text(source, *tags):
    return new_markdown_cell(source, metadata={"tags": list(tags)})


def code(source, shown, *tags):
    output = new_output("display_data", {"text/markdown": shown})
    return new_code_cell(source, outputs=[output], metadata={"tags": list(tags)})


def checked(value):
    return f'<details class="check" data-value="{value}"><summary>Checked</summary></details>'


CHAPTER = [
    text("# Pairs"),
    code("raise RuntimeError('a stored notebook is not run')", "Setup", "remove-cell"),
    text("## Who has a pair?\n\nChoose the rank, and then its suits."),
    code("folded", checked(1098240)),
    text("**One**\nFirst", "fold"),
    text("More", "fold"),
    text("**Two**\nSecond", "fold"),
    text("## The table"),
    code("unfolded", "| Hand | Hands |\n| - | -: |\n| Pair | 1,098,240 |", "show-code", "results"),
    text("## Exercises"),
    text("**1. Easy.** How many hands hold four aces?", "exercise", "number"),
    text("**Hint**\nOne card is left.", "hint"),
    text("**Answer**\nAny of the others.", "answer"),
    code("48", checked(48), "answer"),
]


def write_notebook(path, cells):
    nbformat.write(new_notebook(cells=cells, metadata=KERNEL), path)
    return path


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    """One build serves every test: it goes on past the bad page, and fails at its end."""
    root = tmp_path_factory.mktemp("book")
    shutil.copytree(ROOT / STATIC, root / STATIC)
    config = contents.settings("_config.yml")
    config["repository"]["url"] = ""
    config["sphinx"]["config"]["templates_path"] = [str(ROOT / "book/extension/templates")]
    config["sphinx"]["local_extensions"] = {"book.extension": str(ROOT)}
    (root / "_config.yml").write_text(yaml.safe_dump(config))
    (root / "_toc.yml").write_text(TOC)
    (root / "book/front.md").write_text(FRONT)
    (root / "book/bad.md").write_text("# Bad\n\n$\\nonsense$")
    (root / "notebooks").mkdir()
    write_notebook(root / "notebooks/pairs.ipynb", CHAPTER)
    variables = {"BOOK_REPOSITORY": REPOSITORY, "BOOK_BRANCH": "trunk"}
    variables |= {"BOOK_EDITIONS": "en zh-Hant", "BOOK_OUTPUTS": "stored"}
    run = subprocess.run(sphinx_command(root), env=os.environ | variables, capture_output=True)
    site = root / "_build/html"
    return SimpleNamespace(site=site, status=run.returncode, warnings=run.stderr.decode())


@pytest.fixture(scope="module")
def read(build):
    return lambda page: BeautifulSoup((build.site / f"{page}.html").read_bytes(), "html.parser")


def words(elements):
    return [" ".join(element.get_text(" ").split()) for element in elements]


@pytest.mark.sweep
class TestTheBuiltBook:
    def test_a_bad_formula_fails_the_build(self, build):
        (warning,) = (line for line in build.warnings.splitlines() if "WARNING" in line)
        assert build.status != 0 and "bad.md:3" in warning and "nonsense" in warning

    def test_a_formula_is_mathml_and_no_line_breaks_after_it_or_in_a_run(self, read):
        formula, run = read("book/front").select(".unbroken")
        assert (words(formula.select("math")), formula.contents[-1]) == (["6"], ",")
        assert run.get_text() == "Q-K-A"

    def test_a_link_is_written_for_jupyter_and_a_formula_gets_a_name(self, read):
        link = read("book/front").select_one("a:has(math)")
        assert (link["href"], link["title"]) == ("../notebooks/pairs.html#who-has-a-pair", "Pairs")

    def test_a_page_pictures_hands_and_may_mention_a_placeholder(self, read):
        article = read("book/front").article
        assert article.select("[role=img]") and "Two aces" in article.get_text()
        assert words(article.select("code")) == ["<!-- sheets -->"]

    def test_a_result_links_to_its_check(self, read):
        link = read("book/front").find("a", string="1,098,240")
        assert link["href"] == "../notebooks/pairs.html#who-has-a-pair"

    def test_each_title_begins_a_fold(self, read):
        folds = read("notebooks/pairs").select("details.fold:not([open])")
        assert words(folds) == ["One First More", "Two Second"]

    def test_the_code_is_folded_under_its_output_and_numbered(self, read):
        page = read("notebooks/pairs")
        assert words(page.select(".code-cell-1 > .cell_output + details.code")) == ["Code folded"]
        assert words(page.select(".code-cell-2 > .cell_input")) == ["unfolded"]
        assert page.select(".code-cell-0") == []

    def test_an_exercise_has_a_box_for_its_answer(self, read):
        (box,) = read("notebooks/pairs").select("#exercise-1 > form.answer-box")
        assert (box["data-answer"], box["data-kind"]) == ("48", "count")

    def test_the_sheet_has_the_exercise_and_the_key_its_answer(self, read):
        sheet, key = read("notebooks/pairs-sheet"), read("notebooks/pairs-key")
        assert words(sheet.select(".exercise")) == ["1. Easy. How many hands hold four aces?"]
        assert sheet.select(".name") and sheet.select("details, form") == []
        assert "Any of the others." in key.select_one(".answer[open]").get_text()
        assert key.select(".name, .hint, .check") == []
        assert "1. Pairs 1 sheet , key" in words(read("book/front").select("tr"))

    def test_the_run_button_names_the_notebook_and_its_script(self, build, read):
        button, folder = read("notebooks/pairs").select_one("#run"), build.site / "notebooks"
        assert len(nbformat.read(folder / button["data-notebook"], 4).cells) == len(CHAPTER)
        assert (folder / button["data-script"]).is_file()
        assert read("book/front").select("#run") == []

    def test_a_page_has_only_the_scripts_that_it_uses(self, read):
        def bundles(page):
            names = [it["src"].split("_static/")[1] for it in read(page).select("script[src]")]
            return [name.partition(".")[0] for name in names if ".bundle.js" in name]

        assert bundles("notebooks/pairs") == ["book", "answers/boxes", "run/start"]
        assert bundles("book/front") == ["book"]
        assert "thebe" not in str(read("book/front").head).lower()

    def test_the_switch_leads_to_the_same_page_of_each_edition(self, read):
        addresses = [it["href"] for it in read("book/front").select(".edition-switch a")]
        assert addresses == ["../book/front.html", "../zh-Hant/book/front.html"]

    def test_the_search_has_each_section_and_no_answer(self, read):
        book = json.loads(read("search").select_one("#book").string)
        passages = {it["address"].partition("#")[2]: it["passages"] for it in book["sections"]}
        (count,) = (it for it in passages["who-has-a-pair"] if "checked" in it)
        assert count["checked"] == "1098240"
        assert "four aces" in str(passages["exercises"])
        assert "Any of the others" not in str(passages["exercises"])

    def test_the_repositorys_buttons_are_shown_and_can_be_taken_out(self, build, tmp_path):
        html = (build.site / "notebooks/pairs.html").read_text(encoding="utf-8")
        assert f'href="{REPOSITORY}"' in html
        assert "/v2/gh/OWNER/NAME/trunk?urlpath=lab/tree/notebooks/pairs.ipynb" in html

        page = tmp_path / "page.html"
        page.write_text(html, encoding="utf-8")
        remove_buttons(tmp_path, "https://github.com/ANOTHER/NAME")
        assert page.read_text(encoding="utf-8") == html
        remove_buttons(tmp_path, REPOSITORY)
        html = page.read_text(encoding="utf-8")
        assert "OWNER" not in html and "dropdown-download-buttons" in html
        assert html.count("<div") == html.count("</div>")


def test_no_buttons_until_the_repository_is_known(monkeypatch):
    monkeypatch.delenv("BOOK_REPOSITORY", raising=False)
    config = SimpleNamespace(html_theme_options={"repository_url": ""})
    links.add_repository_buttons(None, config)
    assert config.html_theme_options == {"repository_url": ""}


@pytest.mark.parametrize(
    ("statement", "shown", "kind"),
    [
        ("An ace?", '<span class="result chance" data-value="1/13">', "chance"),
        ("How many rivers win?", '<span class="result" data-value="7">', "count"),
        ("What is the fewest suits?", '<span class="result" data-value="5">', "count"),
        ("What is the smallest edge?", '<span class="result" data-value="1/11">', "number"),
        ("What is the spread?", '<span class="result" data-value="4">', "number"),
        ("How many ranks?", checked(13), "count"),
    ],
)
def test_the_kind_of_an_answer(statement, shown, kind):
    assert f'data-kind="{kind}"' in answer_box(statement, shown)


def test_a_box_knows_the_decimal_places_that_are_asked_for():
    shown = '<span class="result" data-value="1/3">'
    assert 'data-places="4"' in answer_box("Give four decimal places.", shown)
    assert "data-places" not in answer_box("Give a decimal.", shown)


@pytest.mark.parametrize(
    ("deal", "is_filled_in"),
    [
        ({"jokers": 1}, True),
        ({"decks": 2}, False),
        ({"given": "a king"}, False),
        ({"cards": 14}, False),
    ],
)
def test_the_audit_is_filled_in_only_with_a_deal_that_it_takes(deal, is_filled_in):
    arguments = {"question": "an ace", **deal}
    form = answer_box("How many?", checked(ask(**arguments).count), arguments)
    assert ("data-audit" in form) is is_filled_in


def asking(question):
    cell = text("**1. Easy.** How many hands hold four aces?", "exercise", "number")
    cell.metadata["ask"] = {"question": question}
    return [cell, code("48", checked(48), "answer")]


def test_a_refresh_keeps_an_exercises_question(tmp_path):
    path = write_notebook(tmp_path / "chapter.ipynb", asking("four aces"))
    refresh(path)
    assert nbformat.read(path, 4).cells[0].metadata.ask == {"question": "four aces"}


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ([text("Prose", "number")], "`number` tags a cell that is no exercise"),
        (
            [
                text("**1. Easy.** Why?", "exercise", "number"),
                code("4", checked(4), "hint"),
                text("**2. Easy.** How?", "exercise"),
                code("5", checked(5), "answer"),
            ],
            "exercise 1: its answer shows no check and no result",
        ),
        (asking("four of a kind"), "exercise 1: its `ask` gives 624, and its answer 48"),
        (asking("two aces"), "exercise 1: .* may mean"),
    ],
)
def test_a_box_needs_an_exercise_with_an_answer_of_its_own(cells, cause, tmp_path):
    with pytest.raises(ExtensionError, match=cause):
        answer_boxes(write_notebook(tmp_path / "chapter.ipynb", cells))


def test_a_figure_links_to_the_check_that_fits_it_best():
    def check(section, count, row="", chapter="holdem"):
        shown = f'class="result" data-value="{count}" | {row} |'
        return results.Output(chapter, section, shown, False)

    table = results.Output("holdem", "The table", "| 4 | 1,052 |", True)
    outputs = [
        check("Full house", 123552),
        check("Two pair", 123552),
        check("Elsewhere", 4, "Royal flush", "five-card"),
        check("One suit", 4, "Royal flush"),
        results.Output("holdem", "Runs", "| Both | 1,052 |", False),
    ]
    assert results.derivation("123,552", "Two pair", table, outputs) is outputs[1]
    assert results.derivation("4", "Royal flush", table, outputs) is outputs[3]
    assert results.derivation("4", "Five faces", table, outputs) is table
    assert results.derivation("1,052", "Straight flush", table, outputs) is outputs[4]


def test_the_reference_lists_each_game_and_each_option_once():
    assert "| `holdem` | `HOLDEM` | 7 | 52 |" in reference.presets()
    command = reference.command()
    assert (command.count("`--pay CATEGORY=N`"), command.count("`--known CARDS`")) == (1, 1)
    assert "SUPPRESS" not in command
