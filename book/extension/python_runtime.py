"""Put Python in the site: Pyodide, the package, sympy, the tallies, and a list of them all."""

import json
import shutil
import subprocess
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

import pokercalc
from npm_packages import MODULES, node
from translation.words import edition

PYODIDE = MODULES / "pyodide"
COPIED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
CACHE = MODULES / ".cache" / "bytecode"
TALLIES = "_build/tallies"
"""Where the notebooks record the enumerator's results, when the Makefile runs them."""
SYMPY = ("sympy", "mpmath")
LEFT_OUT = {
    *("autolev", "benchmarks", "categories", "crypto", "diffgeom", "holonomic", "liealgebras"),
    *("biomechanics", "continuum_mechanics", "control", "hep", "mechanics", "optics", "quantum"),
    *("stats", "testing", "tests", "vector"),
}
"""Folders that neither `import sympy` nor a count needs. `simplify` imports `physics.units`."""


def checksum(path: Path) -> str:
    """Eight letters that change with a file's content."""
    return f"{zlib.crc32(path.read_bytes()):08x}"


def _pack(target: Path, files: Iterable[tuple[Path, str]]) -> Path:
    """An archive that depends only on the files' names and contents."""
    with zipfile.ZipFile(target, "w") as archive:
        for path, name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return target


def _package() -> Iterator[tuple[Path, str]]:
    """The package's source as it stands, and the bridges between it and the pages."""
    for folder, pattern in (
        (Path(pokercalc.__file__).parent.parent, "pokercalc/**/*.py"),
        (Path(pokercalc.__file__).parent.parent, "pokercalc/locale/*.mo"),
        (Path(__file__).parent, "*_bridge.py"),
        (Path(__file__).parent, "*_bridge/*.py"),
    ):
        yield from ((path, path.relative_to(folder).as_posix()) for path in folder.glob(pattern))


def _sympy() -> Iterator[tuple[Path, str]]:
    for name in SYMPY:
        for file in distribution(name).files or ():
            if file.suffix == ".py" and file.parts[0] == name and not LEFT_OUT & set(file.parts):
                yield Path(file.locate()), file.as_posix()


def _compiled(sources: Path) -> Path:
    """An archive's bytecode, which imports ten times as fast. It is kept between builds."""
    command = node("bytecode.mjs")
    made_from = (sources, PYODIDE / "package.json", Path(command[-1]))
    kept = CACHE / f"{sources.stem}-{'-'.join(map(checksum, made_from))}.zip"
    if not kept.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            subprocess.run([*command, sources, Path(scratch, kept.name)], check=True)
            Path(scratch, kept.name).replace(kept)
    return kept


def install(folder: Path, tallies: Path) -> None:
    """Write all that the worker may download. A file's address changes with its content."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in COPIED:
        shutil.copy(PYODIDE / name, folder)
    shutil.copy(_compiled(PYODIDE / "python_stdlib.zip"), folder / "python_stdlib.zip")
    shutil.copy(_compiled(_pack(folder / "sympy.zip", _sympy())), folder / "sympy.zip")
    _pack(folder / "pokercalc.zip", _package())
    paths = {path.name: path for path in [*folder.glob("pyodide*"), *folder.glob("*.zip")]}
    shutil.rmtree(folder / "tallies", ignore_errors=True)
    (folder / "tallies").mkdir()
    for tally in tallies.glob("*.json.gz"):  # Some servers would unpack a file that ends in .gz.
        paths[tally.name] = folder / "tallies" / tally.name.replace(".json.gz", ".bin")
        shutil.copy(tally, paths[tally.name])
    files = {
        name: {
            "address": f"{path.relative_to(folder).as_posix()}?v={checksum(path)}",
            "bytes": path.stat().st_size,
        }
        for name, path in sorted(paths.items())
    }
    (folder / "files.json").write_text(json.dumps(files), encoding="utf-8")


def _install(app: Sphinx) -> None:
    if edition() == "en":  # The other editions share it.
        install(app.outdir / "_static" / "python", app.srcdir / TALLIES)
    (licences := app.outdir / "_static" / "licences").mkdir(parents=True, exist_ok=True)
    for name in SYMPY:
        texts = (file for file in distribution(name).files or () if file.name == "LICENSE")
        (licences / f"{name}.txt").write_bytes(b"\n".join(text.read_binary() for text in texts))


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("builder-inited", _install)
    return {"parallel_read_safe": True}
