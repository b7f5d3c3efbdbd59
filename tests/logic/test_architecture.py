"""Imports run one way."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "python/dicebones"
PURE = ("__future__", "collections.abc", "dataclasses", "enum", "json", "math", "typing")
CORE = (*PURE, "dicebones.core")
TOP_LEVEL = sorted(path for path in PACKAGE.glob("*.py") if not path.name.startswith("__"))
RULES = (*CORE, "dicebones.ludo", "dicebones.dungeon", *(f"dicebones.{p.stem}" for p in TOP_LEVEL))
BINDING = ROOT / "addons/pythonscript"
# From the bottom up. What is in none of these is the lowest layer: declarations and values.
BINDING_LAYERS = [
    "godot._runtime",
    "godot._debugging",
    "godot._testing",
    "godot.testing",
    "godot._scene_check",
    "godot._editor",
    "godot._boot",
]


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{'.' * node.level}{node.module}.{alias.name}" for alias in node.names)


def is_within(module, packages):
    return any(module == package or module.startswith(f"{package}.") for package in packages)


def sources(folder):
    found = sorted(path for path in folder.rglob("*.py") if ".build" not in path.parts)
    assert found
    return found


@pytest.mark.parametrize(
    ("files", "allowed"),
    [
        pytest.param(sources(PACKAGE / "core"), CORE, id="core"),
        pytest.param(sources(PACKAGE / "ludo"), (*CORE, "dicebones.ludo"), id="ludo"),
        pytest.param(sources(PACKAGE / "dungeon"), (*CORE, "dicebones.dungeon"), id="dungeon"),
        pytest.param(TOP_LEVEL, RULES, id="both games"),
        pytest.param(sources(PACKAGE / "nodes"), (*RULES, "dicebones.nodes", "godot"), id="nodes"),
    ],
)
def test_shipped_code_imports_only_what_lies_below_it(files, allowed):
    strays = [
        (path.name, module)
        for path in files
        for module in imports(path)
        if not is_within(module, allowed)
    ]
    assert strays == []


def test_tools_leave_the_node_scripts_alone():
    modules = {module for path in sources(PACKAGE / "tools") for module in imports(path)}
    assert [module for module in modules if is_within(module, ["dicebones.nodes"])] == []


def test_the_addons_know_nothing_of_the_games():
    files = [
        path
        for pattern in ("*.py", "*.gd", "*.c", "*.cfg", "*.js")
        for path in (ROOT / "addons").rglob(pattern)
        if ".build" not in path.parts
    ]
    assert files
    assert [path for path in files if "dicebones" in path.read_text().lower()] == []


def binding_imports():
    """Which of the binding's modules each one imports, at its top or inside a function."""
    files = {
        ".".join(path.relative_to(BINDING).with_suffix("").parts).removesuffix(".__init__"): path
        for path in sources(BINDING / "godot")
    }

    def module_of(name):
        return name if name in files else name.rpartition(".")[0]

    stubs = ["godot._native", "godot._engine"]
    return {
        module: {module_of(name) for name in imports(path) if not is_within(name, stubs)}
        & files.keys()
        for module, path in files.items()
    }


def test_the_bindings_layers_import_only_downwards():
    def height(module):
        return next((n for n, top in enumerate(BINDING_LAYERS, 1) if is_within(module, [top])), 0)

    graph = binding_imports()
    assert {height(module) for module in graph} == set(range(len(BINDING_LAYERS) + 1))
    assert [(a, b) for a in graph for b in graph[a] if height(b) > height(a)] == []


def test_the_binding_has_no_import_cycle():
    graph = binding_imports()
    assert "godot._runtime.script" in graph["godot._boot"]
    assert set(TopologicalSorter(graph).static_order()) == graph.keys()
