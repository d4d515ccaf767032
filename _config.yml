title: Counting Hands
author: The Counting Hands contributors
copyright: "2026"
only_build_toc_files: true
# only_build_toc_files does not look inside hidden folders.
exclude_patterns: [".*", build, dist, node_modules, "*.egg-info"]

repository:
  # The address of the book's GitHub repository. Fill it in, or set BOOK_REPOSITORY as the workflow
  # does, and the repository and Binder buttons appear.
  url: ""
  branch: main

execute:
  # `make book` deletes the cache and fills it again, several notebooks at once. A cache left over
  # from an earlier build would not notice an edit to the package.
  execute_notebooks: cache
  timeout: 120
  run_in_temp: true
  raise_on_error: true
  show_tb: true
  stderr_output: warn

parse:
  myst_enable_extensions: [colon_fence, deflist, dollarmath]

html:
  favicon: book/browser/static/favicon.svg

sphinx:
  recursive_update: true
  extra_extensions: [sphinx.ext.autodoc]
  local_extensions:
    book.extension: .
  config:
    project: Counting Hands
    language: en
    myst_heading_anchors: 3
    myst_heading_slug_func: book.contents.anchor
    nb_render_markdown_format: myst
    nb_merge_streams: true
    # Widgets need a kernel, so the site does without their scripts, which come from a CDN.
    nb_ipywidgets_js: {}
    default_role: code
    add_module_names: false
    autodoc_member_order: bysource
    autodoc_preserve_defaults: true
    autodoc_typehints: none
    toc_object_entries: false
    html_use_index: false
    html_additional_pages: {search: search.html}
    html_context: {default_mode: auto}
    html_static_path: [book/browser/static]
    html_css_files:
      - [formulas.css, {priority: 500}]
      - book.css
      - print.css
      - [calculator/calculator.css, {priority: 900}]
    html_js_files: [[book.bundle.js, {defer: defer, priority: 100}]]
    html_sidebars: {"*/*-sheet": [], "*/*-key": []}
    html_math_renderer: mathml
    templates_path: [book/extension/templates]
    html_theme_options:
      navbar_persistent: []
      back_to_top_button: false
      search_bar_text: Search the book
      show_toc_level: 1
      use_fullscreen_button: false
      pygments_light_style: github-light-high-contrast
      pygments_dark_style: github-dark-high-contrast
