"""Imports run one way."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "python/dicebones"
PURE = ("__future__", "collections.abc", "dataclasses", "enum", "json", "math", "typing")
CORE = (*PURE, "dicebones.core")
TOP_LEVEL = sorted(path for path in PACKAGE.glob("*.py") if not path.name.startswith("__"))
RULES = (*CORE, "dicebones.ludo", "dicebones.dungeon", *(f"dicebones.{p.stem}" for p in TOP_LEVEL))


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
