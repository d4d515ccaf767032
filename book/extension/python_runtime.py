"""Put Python in the site: Pyodide, sympy, the package, the recordings, and the worker."""

import json
import shutil
import subprocess
import zipfile
from importlib.metadata import files
from pathlib import Path

from book.contents import MODULES, ROOT, STATIC, SYMPY
from book.extension.assets import CACHE, NODE_SCRIPTS, WORKER, cached, esbuild
from book.versioning import move_to_its_version

PYODIDE = MODULES / "pyodide"
COPIED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
OURS = (
    *("pokercalc/**/*.py", "pokercalc/asking/*.txt", "pokercalc/locale/*.mo"),
    *("book/__init__.py", "book/browser/**/*.py"),
)
LEFT_OUT = {
    *("autolev", "benchmarks", "categories", "crypto", "diffgeom", "holonomic", "liealgebras"),
    *("biomechanics", "continuum_mechanics", "control", "hep", "mechanics", "optics", "quantum"),
    *("stats", "testing", "tests", "vector"),
}
"""Folders that neither `import sympy` nor a count needs. `simplify` imports `physics.units`."""


def _pack(target: Path, members: dict[str, Path]) -> None:
    """An archive that depends only on the files' names and contents. `_compile` compresses it."""
    with zipfile.ZipFile(target, "w") as archive:
        for name, path in sorted(members.items()):
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes())


def _compile(archive: Path) -> None:
    """Replace an archive's sources with their bytecode, which imports ten times as fast."""
    script = NODE_SCRIPTS / "bytecode.mjs"

    def write(target: Path) -> None:
        subprocess.run(["node", script, archive, target], check=True)

    sources = [archive, PYODIDE / "package.json", script]
    shutil.copy(cached(archive.name, sources, write, CACHE), archive)


def install(static: Path, recordings: Path) -> str:
    """Write all that the worker may download, and give the worker's script, which lists it."""
    folder = static / "python"
    folder.mkdir(parents=True, exist_ok=True)
    for name in *COPIED, "python_stdlib.zip":
        shutil.copy(PYODIDE / name, folder)
    sympy = {
        file.as_posix(): Path(file.locate())
        for name in SYMPY
        for file in files(name) or ()
        if file.suffix == ".py" and file.parts[0] == name and not LEFT_OUT & set(file.parts)
    }
    _pack(folder / "sympy.zip", sympy)
    ours = {path.relative_to(ROOT).as_posix(): path for it in OURS for path in ROOT.glob(it)}
    _pack(folder / "pokercalc.zip", ours)
    for archive in "python_stdlib.zip", "sympy.zip", "pokercalc.zip":
        _compile(folder / archive)

    paths = {path.name: path for path in [*folder.glob("pyodide*"), *folder.glob("*.zip")]}
    (folder / "recordings").mkdir()
    for path in recordings.glob("*.json.gz"):  # Some servers would unpack a file that ends in .gz.
        paths[path.name] = folder / "recordings" / path.name.replace(".json.gz", ".bin")
        shutil.copy(path, paths[path.name])
    listing = {}
    for name, path in sorted(paths.items()):
        moved = move_to_its_version(path, static)
        # The worker will be in a version's folder too.
        address = f"../../{moved.relative_to(static).as_posix()}"
        listing[name] = {"address": address, "size": moved.stat().st_size}
    script = esbuild(str(ROOT / STATIC / WORKER), "--format=esm")
    return f"const FILES = {json.dumps(listing)};\n{script}"
