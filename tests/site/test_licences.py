"""Whatever the site carries is the project's own, or has its notice."""

import json
import re
import zipfile
from base64 import b64decode
from fnmatch import fnmatch
from importlib.metadata import files

import pytest

from book.contents import MODULES, ROOT, STATIC
from book.extension.licences import LIBRARIES
from book.translation import folder

LISTED = [library for libraries in LIBRARIES.values() for library in libraries.values()]
MADE_BY_THE_BUILD = (
    *("licences/*.txt", "pokercalc-*.whl", "run/notebooks/*.ipynb"),
    *("python/pokercalc.zip", "python/recordings/*.bin"),
)
VERSION_FOLDER = re.compile("^([0-9a-f]{8}|[0-9A-Z]{8})/")
PACKAGE = r"(?:@[\w.-]+/)?\w[\w.-]*"


@pytest.fixture
def notices(site):
    return {path.stem: path.read_text("utf-8-sig") for path in site.glob("_static/licences/*")}


def test_every_file_is_ours_or_a_listed_librarys(site, edition):
    static = site / folder(edition) / "_static"
    paths = [path.relative_to(static).as_posix() for path in static.rglob("*") if path.is_file()]
    names = [VERSION_FOLDER.sub("", path) for path in paths]
    known = [*MADE_BY_THE_BUILD, *(it for library in LISTED for it in library.get("files", ()))]
    others = [name for name in names if not (ROOT / STATIC / name.replace(".bundle", "")).exists()]
    assert [name for name in others if not any(fnmatch(name, it) for it in known)] == []


def test_every_package_that_our_scripts_import_has_its_notice(notices):
    scripts = "".join(path.read_text("utf-8") for path in (ROOT / STATIC).rglob("*.js"))
    imported = set(re.findall(rf'^(?:import|.* from) "({PACKAGE})[^"]*";$', scripts, re.MULTILINE))
    assert "dompurify" in imported and imported - {*notices["scripts"].splitlines()} == set()


def test_every_package_inside_the_themes_files_has_its_notice(notices):
    installed = [*files("pydata-sphinx-theme"), *files("sphinx-book-theme")]
    maps = (json.loads(file.read_binary()) for file in installed if file.suffix == ".map")
    sources = " ".join(source for one in maps for source in one["sources"])
    inside = set(re.findall(f"node_modules/({PACKAGE})", sources))
    said = (notices["theme"] + notices["font-awesome"]).lower()
    assert "bootstrap" in inside and [name for name in inside if name not in said] == []


def test_every_library_linked_into_python_has_its_notice():
    with zipfile.ZipFile(MODULES / "pyodide/python_stdlib.zip") as archive:
        (name,) = (name for name in archive.namelist() if name.startswith("_sysconfigdata"))
        flags = re.search(r"'MODLIBS': '([^']*)'", archive.read(name).decode())[1]
    linked = {*re.findall(r" -l(\w+)", flags), *re.findall(r"/lib([A-Za-z]+)\w*\.a", flags)}
    assert "sqlite3" in linked and linked <= {library.get("linked") for library in LISTED}


def test_no_plot_carries_a_fonts_outlines():
    for path in ROOT.glob("notebooks/*.ipynb"):
        for image in re.findall(r"svg\+xml;base64,([\w+/=]+)", path.read_text("utf-8")):
            assert not re.search(rb'@font-face|id="(DejaVu|STIX|Cm)', b64decode(image)), path.name


def test_the_notices_are_whole_and_on_the_page_of_sources(site, notices):
    page = (site / "book/sources.html").read_text("utf-8")
    assert set(re.findall(r"_static/licences/([\w-]+)\.txt", page)) == set(notices)
    assert not re.search("<year>|<owner>|<copyright holders>", "".join(notices.values()))
    assert "Mozilla Public License" in notices["pyodide"] and "Rich Felker" in notices["pyodide"]
    assert "Timothy O'Malley" in notices["python"] and "Fonticons" in notices["font-awesome"]
    assert "The Bootstrap Authors" in notices["theme"]
