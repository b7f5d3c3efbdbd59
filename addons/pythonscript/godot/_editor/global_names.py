"""Finds the scripts that have a global class name. The editor asks of every file in the project,
on another thread, so they are read and not imported."""

import ast
from pathlib import Path
from typing import Any

import godot
from godot import _api
from godot._runtime import modules, paths

_LONGEST_LINE_OF_BASES = 50  # A class may name itself as a base, through others.


def describe(resource_path: str) -> dict[str, Any]:
    file = paths.to_file(resource_path)
    try:
        source = file.read_bytes()
        if b"global_name" not in source:
            return {}
        tree = ast.parse(source)
    except OSError:
        return {}
    except (SyntaxError, ValueError):  # A slip should not take the class out of every dialog.
        return _as_registered(resource_path)
    if (cls := named_class(tree)) is None or cls.name in _api.section("classes"):
        return {}
    icon = str(_argument(cls, "icon") or "")
    is_relative = icon and "://" not in icon
    return {
        "name": cls.name,
        "base_type": _base_of(cls, tree, file, _LONGEST_LINE_OF_BASES) or "RefCounted",
        "icon_path": paths.to_resource(str((file.parent / icon).resolve()))
        if is_relative
        else icon,
        "is_tool": _argument(cls, "tool") is True,
    }


def named_class(tree: ast.Module) -> ast.ClassDef | None:
    classes = (each for each in tree.body if isinstance(each, ast.ClassDef))
    return next((each for each in classes if _argument(each, "global_name") is True), None)


def other_holder(name: str, resource_path: str) -> str:
    """The path of another script that has this global name, if one does."""
    listed = godot.ProjectSettings.get_global_class_list()
    holder = next((each["path"] for each in listed if each["class"] == name), "")
    return holder if holder and holder != resource_path else ""


def _as_registered(resource_path: str) -> dict[str, Any]:
    for each in godot.ProjectSettings.get_global_class_list():
        if each["path"] == resource_path:
            return {
                **each,
                "name": each["class"],
                "base_type": each["base"],
                "icon_path": each["icon"],
            }
    return {}


def _argument(cls: ast.ClassDef, name: str) -> object:
    for decorator in cls.decorator_list:
        if isinstance(decorator, ast.Call) and ast.unparse(decorator.func).endswith("exposed"):
            for keyword in decorator.keywords:
                if keyword.arg == name and isinstance(keyword.value, ast.Constant):
                    return keyword.value.value
    return None


def _base_of(cls: ast.ClassDef, tree: ast.Module, file: Path, depth: int) -> str:
    """The nearest that the engine knows by name."""
    found = (_known_as(ast.unparse(base), tree, file, depth - 1) for base in cls.bases)
    return next(filter(None, found), "")


def _known_as(dotted: str, tree: ast.Module, file: Path, depth: int) -> str:
    first, _, rest = dotted.partition(".")
    for node in tree.body if depth > 0 else ():
        if isinstance(node, ast.ClassDef) and node.name == dotted:
            is_named = _argument(node, "global_name") is True
            return node.name if is_named else _base_of(node, tree, file, depth)
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            if first == (alias.asname or alias.name.partition(".")[0]):
                whole = f"{alias.name}.{rest}".rstrip(".") if alias.asname else dotted
                if isinstance(node, ast.ImportFrom):
                    whole = f"{node.module or ''}.{whole}".lstrip(".")
                return _imported(whole, getattr(node, "level", 0), file, depth)
    return dotted if dotted in _api.section("classes") else ""  # From `import *`.


def _imported(whole: str, dots: int, importer: Path, depth: int) -> str:
    *module, name = whole.split(".")
    if module[:1] == ["godot"] and not dots:
        return name if name in _api.section("classes") else ""
    for root in importer.parents[dots - 1 : dots] if dots else modules.roots():
        place = root.joinpath(*module)
        for file in filter(Path.is_file, (place.with_suffix(".py"), place / "__init__.py")):
            try:
                return _known_as(name, ast.parse(file.read_bytes()), file, depth - 1)
            except (SyntaxError, ValueError):
                return ""
    return ""
