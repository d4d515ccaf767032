"""Finding one's way: the folds, moved sections, and the printed book."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tools.pdf import print_book


def test_answers_and_code_open_by_keyboard_and_the_switch_is_remembered(tab, address):
    tab.goto(f"{address}notebooks/five-card.html")
    answer = tab.locator("details.answer").first
    expect(answer.locator("p").first).to_be_hidden()
    answer.locator("> summary").press("Enter")
    expect(answer.locator("p").first).to_be_visible()
    code = tab.locator("section > .cell .cell_input")
    expect(code.filter(visible=True)).to_have_count(0)
    tab.locator("section > .cell summary", has_text="Code").first.press("Enter")
    expect(code.filter(visible=True)).to_have_count(1)
    tab.get_by_role("switch", name="Show code").press("Space")
    expect(code.filter(visible=False)).to_have_count(0)
    tab.locator("a.right-next").click()
    expect(tab).to_have_url(f"{address}notebooks/find-the-mistake.html")
    expect(code.first).to_be_visible()
    tab.get_by_role("switch", name="Show code").press("Space")
    tab.reload()
    expect(code.filter(visible=True)).to_have_count(0)


def test_without_javascript_the_formulas_and_the_folds_work(open_tab, address):
    with open_tab(java_script_enabled=False) as tab:
        tab.goto(f"{address}notebooks/five-card.html")
        section = tab.locator("#two-pair")
        expect(section.locator("math munder").first).to_be_visible()
        expect(section.locator(".result")).to_contain_text("4.7539%")
        for fold in section.locator(".check"), section.locator(".code"), tab.locator(".answer"):
            inside = fold.first.locator("> :not(summary)").first
            expect(inside).to_be_hidden()
            fold.first.locator("> summary").click()
            expect(inside).to_be_visible()


def test_on_a_phone_the_contents_close_and_a_table_keeps_its_row_names(open_tab, address):
    with open_tab(viewport={"width": 360, "height": 740}) as tab:
        tab.goto(f"{address}notebooks/five-card.html")
        tab.locator("button.secondary-toggle").filter(visible=True).click()
        tab.locator("dialog[open]").get_by_role("link", name="The table", exact=True).click()
        expect(tab.locator("dialog[open]")).to_have_count(0)
        box = tab.locator("#the-table .pst-scrollable-table-container").first
        box.evaluate("(box) => { box.style.width = '200px'; box.scrollLeft = 99 }")
        assert box.evaluate("(box) => box.scrollLeft") == 99
        assert abs(box.locator("td").first.bounding_box()["x"] - box.bounding_box()["x"]) < 1


@pytest.mark.sweep  # test_no_storage.py follows it too.
def test_a_released_link_follows_its_section(tab, address):
    tab.goto(f"{address}notebooks/holdem.html#straight")
    expect(tab).to_have_url(f"{address}notebooks/holdem-missing.html#straight")


@pytest.mark.sweep
def test_the_pdf_has_contents_with_page_numbers_and_open_answers(browser, site, tab, address):
    tab.goto(f"{address}notebooks/how-to-count.html")
    title = tab.locator("article h1").text_content().removesuffix("#")
    # The longest stretch of plain words in any answer.
    words = tab.locator("details.answer > p").evaluate_all(
        "(all) => all.flatMap((p) => [...p.childNodes].map((node) => node.data ?? ''))"
    )
    parts = {"": ["book/sources"], "Counting": ["notebooks/how-to-count"]}
    pdf = PdfReader(io.BytesIO(print_book(browser, site, parts)))

    def squeeze(text):
        return "".join(text.split()).replace("ﬁ", "fi").replace("ﬂ", "fl").replace("ﬀ", "ff")

    sheets = [squeeze(sheet.extract_text()) for sheet in pdf.pages]
    bookmarks = [mark for mark in pdf.outline if not isinstance(mark, list)]
    assert [mark.title for mark in bookmarks] == ["Counting Hands", "Contents", "Sources", title]
    start = pdf.get_destination_page_number(bookmarks[-1])
    assert f"{squeeze(title)}{start + 1}" in sheets[1]
    assert "frompokercalcimport" not in "".join(sheets) and "✓Checked" in "".join(sheets)
    assert squeeze(max(words, key=len))[:25] in "".join(sheets[start:])
