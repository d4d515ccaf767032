"""The layers of pokercalc/README.md, and the other rules of the house."""

import ast
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import pokercalc

PACKAGE = Path(pokercalc.__file__).parent
ROWS = re.findall(r"^\| ([\w ]+) \| (`.*?) \|", (PACKAGE / "README.md").read_text("utf-8"), re.M)
LAYERS = {layer: re.findall(r"`(\w+)`", parts) for layer, parts in reversed(ROWS)}
HEIGHT = {part: height for height, parts in enumerate(LAYERS.values()) for part in parts}
CORE = {part for part, height in HEIGHT.items() if height <= HEIGHT["checking"]}
LIBRARIES = {
    **dict.fromkeys(["running", "enumeration", "showdowns"], ("numba", "numpy")),
    **dict.fromkeys(["notation", "checking"], ("sympy",)),
    "display": ("matplotlib", "numpy", "sympy"),
}
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def tree_of(module):
    return ast.parse(MODULES[module].read_text(encoding="utf-8"))


def part_of(module):
    return [*module.split("."), "__init__"][1]


def imports(module):
    """Also those inside a function, or only for the sake of types."""
    for node in ast.walk(tree_of(module)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import would slip past this test"
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)


def test_the_map_has_every_part():
    assert set(HEIGHT) == set(map(part_of, MODULES))


def test_a_module_imports_only_from_its_layer_and_those_below():
    for module in MODULES:
        part = part_of(module)
        for imported in imports(module):
            if imported in MODULES:
                assert HEIGHT[part_of(imported)] <= HEIGHT[part], (module, imported)
            else:
                allowed = *sys.stdlib_module_names, *LIBRARIES.get(part, ())
                assert imported.partition(".")[0] in allowed, (module, imported)


def test_there_is_no_circle_of_imports():
    graph = {module: set(imports(module)) & set(MODULES) for module in MODULES}
    order = list(TopologicalSorter(graph).static_order())  # A CycleError names the circle.
    assert order.index("pokercalc.cards") < order.index("pokercalc.checking")


def test_the_second_opinions_do_not_read_the_shared_rules():
    for module in MODULES:
        if part_of(module) == "counting":
            assert not {"rules", "scoring", "hand_profiles"} & set(map(part_of, imports(module)))
    for module in "poker", "profile", "designed":
        assert "pokercalc.rules" not in imports(f"pokercalc.scoring.{module}")


def lines_in(*patterns):
    paths = (path for pattern in patterns for path in PACKAGE.parent.glob(pattern))
    return sum(path.read_text("utf-8").count("\n") for path in paths)


def test_the_readme_tells_the_truth_about_sizes():
    said = re.findall(r"([\d,]+) lines", (PACKAGE.parent / "README.md").read_text("utf-8"))
    enumerator, package, site = (int(figure.replace(",", "")) for figure in said)
    assert 0 < lines_in("pokercalc/enumeration/*.py") < enumerator == 1_000
    assert lines_in("pokercalc/**/*.py") == pytest.approx(package, rel=0.05)
    assert lines_in("book/**/*.py", "book/**/*js") == pytest.approx(site, rel=0.05)


def test_a_public_name_has_one_meaning():
    names = Counter()
    nodes = (node for module in MODULES for node in tree_of(module).body)
    for node in (node for node in nodes if not isinstance(node, ast.AugAssign)):
        targets = getattr(node, "targets", [getattr(node, "target", node)])
        names.update(getattr(one, "name", None) or getattr(one, "id", "_") for one in targets)
    twice = {name for name, times in names.items() if times > 1 and name[0] != "_"}
    assert names["census"] == 1 and not twice


def loaded_by(program):
    command = [sys.executable, "-c", f"import sys; {program}; print(*sys.modules)"]
    return set(subprocess.check_output(command, text=True).split())


def test_the_core_loads_no_tool_and_no_compiler():
    loaded = loaded_by("import " + ", ".join(f"pokercalc.{part}" for part in CORE))
    assert {part_of(name) for name in loaded if name.startswith("pokercalc.")} == CORE
    assert not {"numba", "numpy", "matplotlib"} & loaded


def test_scoring_counting_asking_and_the_duel_load_no_heavy_library():
    loaded = loaded_by(
        "import pokercalc as p; p.count(p.HOLDEM, 'As Ks'); p.score(p.THREE_CARD, 'AsKsQs');"
        "str(p.ask('Kh')); str(p.duel(p.DOUNIU.vary(ranks=5)))"
    )
    assert "pokercalc.duels" in loaded and not {"numba", "numpy", "sympy", "matplotlib"} & loaded


def test_every_public_name_exists_and_is_not_a_module():
    for name in pokercalc.__all__:
        assert not isinstance(getattr(pokercalc, name), type(sys)), name


def test_the_picture_of_the_house_has_every_part():
    picture = (PACKAGE.parent / "book" / "house.svg").read_text("utf-8")
    assert set(HEIGHT) - set(re.findall(r"\w+", picture)) == {"__main__"}
