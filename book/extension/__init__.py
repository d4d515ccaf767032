"""The book's Sphinx extension. `setup` lists all that it does, in the order that it happens."""

from sphinx.application import Sphinx

from book.extension import (
    assets,
    editions,
    links,
    moved,
    notebooks,
    placeholders,
    search,
    sheets,
    typesetting,
)


def setup(app: Sphinx) -> None:
    # Before any page is read.
    app.connect("config-inited", notebooks.choose_outputs)
    app.connect("config-inited", links.add_repository_buttons)
    app.connect("builder-inited", assets.write_shared_files)
    app.connect("builder-inited", typesetting.write_styles)
    app.connect("builder-inited", search.turn_off_sphinxs_index)

    # As each page is read: its source, and then its tree.
    app.connect("source-read", editions.set_package_language, priority=100)
    app.connect("source-read", placeholders.fill)
    app.connect("source-read", notebooks.fold_cells)
    app.add_directive("hands", placeholders.Hands)
    app.add_transform(editions.EnglishAnchors)
    app.connect("doctree-read", notebooks.fold_code)
    app.connect("doctree-read", notebooks.number_code_cells)

    # As each page is written.
    app.connect("doctree-resolved", typesetting.hold_punctuation)
    app.connect("doctree-resolved", typesetting.hold_shapes)
    app.connect("doctree-resolved", links.name_formula_links)
    visitors = typesetting.visit_formula, None
    app.add_html_math_renderer("mathml", visitors, visitors)
    app.connect("html-page-context", editions.add_switch)
    app.connect("html-page-context", moved.add_signposts)
    app.connect("html-page-context", assets.add_page_scripts)
    app.connect("html-page-context", notebooks.add_run_button)
    app.connect("html-page-context", assets.drop_unused, priority=900)  # after the theme adds them

    # From the written pages.
    app.connect("html-collect-pages", sheets.collect)
    app.connect("html-collect-pages", moved.collect_old_pages)
    app.connect("build-finished", editions.translate_theme)
    app.connect("build-finished", search.index_site)
