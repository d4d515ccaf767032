"""Put Python in the site: Pyodide, sympy, the package, the recordings, and a list of them all."""

import json
import shutil
import subprocess
import zipfile
from importlib.metadata import files
from pathlib import Path

from book.contents import MODULES, ROOT, STATIC, SYMPY
from book.extension.assets import CACHE, NODE_SCRIPTS, cached, checksum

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


def _pack(target: Path, members: dict[str, Path], compression: int) -> None:
    """An archive that depends only on the files' names and contents."""
    with zipfile.ZipFile(target, "w") as archive:
        for name, path in sorted(members.items()):
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), compression)


def _compile(archive: Path) -> None:
    """Replace an archive's sources with their bytecode, which imports ten times as fast."""
    script = NODE_SCRIPTS / "bytecode.mjs"

    def write(target: Path) -> None:
        subprocess.run(["node", script, archive, target], check=True)

    sources = [archive, PYODIDE / "package.json", script]
    shutil.copy(cached(archive.name, sources, write, CACHE), archive)


def install(folder: Path, recordings: Path) -> None:
    """Write the worker, which all editions share, and all that it may download."""
    shutil.copytree(ROOT / STATIC / "python", folder, dirs_exist_ok=True)
    for name in *COPIED, "python_stdlib.zip":
        shutil.copy(PYODIDE / name, folder)
    sympy = {
        file.as_posix(): Path(file.locate())
        for name in SYMPY
        for file in files(name) or ()
        if file.suffix == ".py" and file.parts[0] == name and not LEFT_OUT & set(file.parts)
    }
    _pack(folder / "sympy.zip", sympy, zipfile.ZIP_STORED)  # Its bytecode is compressed.
    _compile(folder / "sympy.zip")
    _compile(folder / "python_stdlib.zip")
    ours = {path.relative_to(ROOT).as_posix(): path for it in OURS for path in ROOT.glob(it)}
    _pack(folder / "pokercalc.zip", ours, zipfile.ZIP_DEFLATED)

    addresses = {path.name: path.name for path in [*folder.glob("pyodide*"), *folder.glob("*.zip")]}
    (folder / "recordings").mkdir()
    for path in recordings.glob("*.json.gz"):  # Some servers would unpack a file that ends in .gz.
        addresses[path.name] = f"recordings/{path.name.replace('.json.gz', '.bin')}"
        shutil.copy(path, folder / addresses[path.name])
    listing = {
        name: {
            "address": f"{address}?v={checksum(folder / address)}",
            "bytes": (folder / address).stat().st_size,
        }
        for name, address in sorted(addresses.items())
    }
    (folder / "files.json").write_text(json.dumps(listing), encoding="utf-8")
