// `node bytecode.mjs SOURCES.zip TARGET.zip`: compile Python with Pyodide, whose bytecode is its own.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [sources, target] = process.argv.slice(2);
const python = await loadPyodide();
python.FS.writeFile("sources.zip", readFileSync(sources));
python.runPython(`
import importlib.util, marshal, zipfile

HEADER = importlib.util.MAGIC_NUMBER + bytes(12)
with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("target.zip", "w") as target:
    for name in sources.namelist():
        content = sources.read(name)
        if name.endswith(".py"):
            # Pyodide reads its own docstrings, and a reader may ask for the package's.
            is_whole = "pyodide" in name or name.startswith(("pokercalc/", "book/"))
            code = compile(content, name, "exec", optimize=0 if is_whole else 2)
            name, content = name + "c", HEADER + marshal.dumps(code)
        target.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
`);
writeFileSync(target, python.FS.readFile("target.zip"));
