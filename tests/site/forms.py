"""What the tests of "Ask a question" and "Find my mistake" share."""

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}


def fresh(page, name):
    form = page.locator(name)
    form.get_by_role("button", name="Reset").click()
    return form


def answer(form):
    expect(form).to_have_attribute("data-state", "answered")
    assert form.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    return form.locator(".cell_output")


def clear(fieldset):
    while fieldset.locator(".remove").count():
        fieldset.locator(".remove").first.click()


def add_row(fieldset, sample, *words):
    """Add a step, or the condition that has this sample, and set its menus."""
    fieldset.locator(".add").click()
    if sample:
        fieldset.get_by_role("button", name=sample, exact=True).click()
    for menu, word in zip(fieldset.locator("li").last.locator("select").all(), words, strict=True):
        menu.select_option(label=word)


def try_every_example(form):
    for index in range(1, form.locator(".examples option").count()):
        form.locator(".examples").select_option(index=index)
        expect(form).not_to_have_attribute("data-state", "waiting")
        assert form.locator(".problem").inner_text() == ""
        assert not form.locator(".afresh:visible").count()
