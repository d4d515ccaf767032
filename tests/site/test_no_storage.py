"""A reader whose browser blocks site data loses only what the pages would have remembered."""

import pytest
from playwright.sync_api import expect

# What Chromium does to a page when its settings block cookies and site data.
BLOCKED = """
for (const store of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, store, {
    configurable: true,
    get() { throw new DOMException("Access is denied for this document.", "SecurityError") },
  })
}
"""


@pytest.fixture
def phone(open_tab):
    with open_tab(viewport={"width": 360, "height": 740}) as tab:
        tab.add_init_script(BLOCKED)
        yield tab


@pytest.mark.sweep
def test_moved_sections_the_menus_and_the_code_switch_work(phone, address):
    phone.goto(f"{address}notebooks/holdem.html")
    assert phone.errors == []
    phone.goto(f"{address}notebooks/holdem.html#straight")
    expect(phone).to_have_url(f"{address}notebooks/holdem-missing.html#straight")
    phone.wait_for_load_state()
    for menu in "primary", "secondary":
        phone.locator(f"button.{menu}-toggle").filter(visible=True).first.click()
        expect(phone.locator("dialog[open]")).to_have_count(1)
        phone.keyboard.press("Escape")
    phone.get_by_role("switch", name="Show code").press("Space")
    expect(phone.locator("section > .cell .cell_input").first).to_be_visible()
    assert phone.errors == []


def test_an_edit_is_said_not_to_be_saved(phone, address):
    phone.context.route("**/python/worker.js*", lambda route: route.abort())
    phone.goto(f"{address}notebooks/enumerator.html")
    phone.get_by_role("button", name="Run this page").click()
    phone.locator(".cm-content").first.click()
    phone.keyboard.insert_text("mine = 1")
    expect(phone.locator(".run-bar [role=alert]")).to_contain_text("will not save your edits")
