"""The code that the editor writes for the user: new scripts, and methods for signals."""

import ast
import re
from typing import Any, TypeGuard

import godot
from godot import _api
from godot._members import identifier
from godot._runtime.script import PythonScript

_HEAD = "_IMPORTS_\n\n\n@exposed\nclass _CLASS_(_BASE_):\n"
_EMPTY = _HEAD + "    pass\n"
_NODE = _HEAD + (
    "    def _ready(self) -> None:\n"
    '        """Called once, when this node and its children have entered the scene."""\n'
    "\n"
    "    def _process(self, delta: float) -> None:\n"
    '        """Called every frame, with the seconds since the last one."""\n'
)
_TEMPLATES = {
    "Object": ("Empty", "A class with nothing in it", _EMPTY),
    "Node": ("Default", "A class with a node's usual callbacks", _NODE),
}
_BUILT_IN_ORIGIN = 0
_ANNOTATIONS = {
    **{name: name for name in ("bool", "int", "float")},
    **dict.fromkeys(("String", "StringName", "NodePath"), "str"),
    "PackedByteArray": "bytes",
    "Dictionary": "dict[object, object]",
}


def templates(base: str) -> list[dict[str, Any]]:
    if base not in _TEMPLATES:
        return []
    fields = dict(zip(("name", "description", "content"), _TEMPLATES[base], strict=True))
    return [{**fields, "inherit": base, "id": 0, "origin": _BUILT_IN_ORIGIN}]


def fill_template(template: str, file_name: str, base: str) -> str:
    """`base` is an engine class, or a script's path in quotes."""
    imports = "from godot import exposed"
    if parent := _python_parent(base.strip("\"'")):
        base = parent.__name__
        imports += f"\n\nfrom {parent.__module__} import {base}"
    else:
        base = base if base in _api.section("classes") else "Node"
        imports = f"from godot import {base}, exposed"
    name = "".join(word[:1].upper() + word[1:] for word in re.split(r"[\W_]+", file_name))
    if not name.isidentifier() or name.lower() == base.lower():
        name = f"My{base}"
    fields = {"_IMPORTS_": imports, "_CLASS_": name, "_BASE_": base, "_TS_": "    "}
    return re.sub("|".join(fields), lambda found: fields[found[0]], template or _EMPTY)


def _python_parent(path: str) -> type | None:
    script = PythonScript.of(godot.load(path)) if path.endswith(".py") else None
    return script.declared.cls if script and script.declared else None


def find_method(name: str, code: str) -> int:
    """Its line, or -1."""
    found = re.search(rf"^[ \t]+(async +)?def +{re.escape(name)} *\(", code, re.MULTILINE)
    return code.count("\n", 0, found.start()) + 1 if found else -1


class Method:
    """A signal's handler. The editor gives each argument as `name` or `name: Type`."""

    def __init__(self, name: str, arguments: list[str]) -> None:
        self._name = name
        parts = [each.partition(":") for each in arguments]
        self._types = {identifier(each.strip()): kind.strip() for each, _, kind in parts}

    def text(self) -> str:
        parameters = ["self", *(f"{n}: {_annotation(kind)}" for n, kind in self._types.items())]
        return f"    def {self._name}({', '.join(parameters)}) -> None:\n        pass\n"

    def line_in(self, code: str) -> int:
        return find_method(self._name, code)

    def settle(self, code: str) -> str:
        """Move the method from the file's end, where the editor puts it, into the exposed class,
        and import the engine types that it names."""
        before, found, after = code.rpartition(self.text().rstrip())
        try:
            tree = ast.parse(before)
        except SyntaxError:
            return code
        exposed = next((node for node in tree.body if _is_exposed(node)), None)
        if not found or after.strip() or exposed is None:
            return code
        lines = before.rstrip().split("\n")
        indent = lines[exposed.body[0].lineno - 1][: exposed.body[0].col_offset]
        end = exposed.end_lineno
        lines[end:end] = ["", *found.replace("    ", indent).split("\n")]
        _add_imports(lines, tree, {kind for kind in self._types.values() if _is_engines(kind)})
        return "\n".join(lines) + "\n"


def _is_engines(engine_type: str) -> bool:
    return engine_type in _api.section("classes") or _api.is_value_type(engine_type)


def _annotation(engine_type: str) -> str:
    if _is_engines(engine_type):
        return engine_type
    is_list = "Array" in engine_type
    return _ANNOTATIONS.get(engine_type, "list[object]" if is_list else "object")


def _is_exposed(node: ast.stmt) -> TypeGuard[ast.ClassDef]:
    return isinstance(node, ast.ClassDef) and any(
        "exposed" in ast.unparse(decorator) for decorator in node.decorator_list
    )


def _add_imports(lines: list[str], tree: ast.Module, names: set[str]) -> None:
    imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
    ours = [node for node in imports if isinstance(node, ast.ImportFrom) and node.module == "godot"]
    imported = {ast.unparse(alias) for node in ours for alias in node.names}
    if "*" in imported or names <= imported:
        return
    if len(ours) == 1 and "#" not in "".join(lines[ours[0].lineno - 1 : ours[0].end_lineno]):
        place, names = slice(ours[0].lineno - 1, ours[0].end_lineno), names | imported
    else:
        end = imports[-1].end_lineno if imports else 0
        place, names = slice(end, end), names - imported
    ordered = sorted(names, key=lambda name: (not name.isupper(), name[0].islower(), name.lower()))
    lines[place] = [f"from godot import {', '.join(ordered)}"]
