"""The addresses that a build gives to scripts and styles."""

import re

import pytest

from book.contents import MODULES
from book.versioning import version_files

pytestmark = pytest.mark.skipif(not MODULES.exists(), reason="run `make lint`, for node_modules")

PAGE = """<link href="../_static/book.css?v=1"> <script src="../_static/book.js?v=1"
 data-worker="{}_static/python/worker.js"></script>"""
FILES = {
    "book/page.html": PAGE.format("../"),
    "zh-Hant/book/page.html": PAGE.format("../../"),
    "_static/python/worker.js": "the source",
    "_static/unused.js": "",
    "_static/book.css": '@import "more.css"; a { & b { background: url(dot.png) } }',
    "_static/more.css": "i { color: red }",
    "_static/dot.png": "a dot",
    "_static/book.js": "English",
    "zh-Hant/_static/book.css": "",
    "zh-Hant/_static/book.js": "Chinese",
}


def deployed(site, changes=(), worker="the worker"):
    """The files that each page links to, from the site's root."""
    for name, text in (FILES | dict(changes)).items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(text)
    version_files(site, worker)
    return [
        (page.parent / link).resolve().relative_to(site.resolve())
        for page in (site / "book/page.html", site / "zh-Hant/book/page.html")
        for link in re.findall('"(.*?)"', page.read_text())
    ]


def test_only_what_is_linked_is_published(tmp_path):
    style, *rest = linked = deployed(tmp_path)
    assert {path.relative_to(tmp_path) for path in tmp_path.rglob("*.*s")} == set(linked)
    texts = [(tmp_path / path).read_text() for path in rest]
    assert [*filter(str.strip, texts)] == ["English", "the worker", "Chinese", "the worker"]
    (picture,) = re.findall(r'a b{background:url\("(.*?)"', (tmp_path / style).read_text())
    assert (tmp_path / style.parent / picture).read_text() == "a dot"


@pytest.mark.parametrize(
    ("change", "moved"),
    [
        ({}, []),
        ({"changes": {"_static/more.css": "i { color: blue }"}}, [0]),
        ({"changes": {"_static/dot.png": "another dot"}}, [0]),
        ({"changes": {"zh-Hant/_static/book.js": "other Chinese"}}, [4]),
        ({"worker": "another worker"}, [2, 5]),
    ],
)
def test_an_address_changes_just_when_its_content_does(change, moved, tmp_path):
    pairs = zip(deployed(tmp_path / "one"), deployed(tmp_path / "two", **change), strict=True)
    assert [place for place, (one, two) in enumerate(pairs) if one != two] == moved
