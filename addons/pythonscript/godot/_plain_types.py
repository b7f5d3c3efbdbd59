"""Makes `type` and `isinstance` answer as they do in a build, which has only Python's own types.

A list, dict, bytes or path from the engine is of a subclass that has the engine's methods. A module
that uses such a class as a value cannot be exported, and keeps telling them apart.
"""

import ast
import collections.abc
import re
from copy import copy
from types import UnionType

from godot import _containers

MENTION = re.compile(r"\b(type|Array|Dictionary|Callable)\b")
_BUILT_IN: dict[object, type] = {
    **dict.fromkeys(_containers.LISTS, list),
    _containers.Dictionary: dict,
    _containers.EngineBytes: bytes,
    _containers.NodePath: str,
    _containers.StringName: str,
}
_SUBCLASS = re.compile(r"Array|Dictionary|(Packed|Pool)\w+Array|NodePath|StringName|EngineBytes")
_WIDENED = ("Array", "Dictionary", "Callable")
_DECLARING = ("export", "signal")


def built_in(found: object) -> object:
    """`type` may be the module's own function, so this is given its result."""
    return _BUILT_IN.get(found, found) if type(found) is type else found


def widened(wanted: object) -> object:
    """For the classes that `isinstance` is given."""
    if isinstance(wanted, tuple | UnionType):
        return tuple(map(widened, wanted if isinstance(wanted, tuple) else wanted.__args__))
    if getattr(wanted, "__godot_value__", "") == "Callable":
        return collections.abc.Callable
    is_general = wanted is _containers.Array or wanted is _containers.Dictionary
    return _BUILT_IN[wanted] if is_general else wanted


def rewrite(tree: ast.Module, helper: collections.abc.Callable[[str], ast.expr]) -> bool:
    """Say whether anything has changed. `type(points)(others)` keeps its class."""
    calls = [each for each in ast.walk(tree) if isinstance(each, ast.Call)]
    called = {each.func for each in calls}
    typing = [each for each in calls if _is_call(each, "type", 1) and each not in called]
    testing = [
        each
        for each in calls
        if _is_call(each, "isinstance", 2)
        and any(_name(part) in _WIDENED for part in ast.walk(each.args[1]))
    ]
    if not (typing or testing) or _has_subclass_as_value(tree):
        return False
    for each in typing:
        each.func, each.args = helper("built_in"), [copy(each)]
    for each in testing:
        each.args[1] = ast.Call(helper("widened"), [each.args[1]], [])
    return True


def _is_call(node: ast.Call, function: str, count: int) -> bool:
    is_spread = any(isinstance(each, ast.Starred) for each in node.args)
    return getattr(node.func, "id", "") == function and len(node.args) == count and not is_spread


def _name(node: ast.AST) -> str:
    match node:
        case ast.Name(name) | ast.Attribute(attr=name):
            return name
    return ""


def _has_subclass_as_value(node: ast.AST) -> bool:
    """To make one, declare one or test for any but a packed one is not."""
    if isinstance(node, ast.Call) and _name(node.func) in _DECLARING:
        return False
    if isinstance(node, ast.Call) and _is_call(node, "isinstance", 2):
        is_packed = any(
            _name(each).startswith(("Packed", "Pool")) and _SUBCLASS.fullmatch(_name(each))
            for each in ast.walk(node.args[1])
        )
        return is_packed or _has_subclass_as_value(node.args[0])
    if isinstance(node, ast.Compare) and _compares_name_of_type(node):
        return True
    skipped = [getattr(node, each, None) for each in ("annotation", "returns", "func")]
    return bool(_SUBCLASS.fullmatch(_name(node))) or any(
        _has_subclass_as_value(each)
        for each in ast.iter_child_nodes(node)
        if each not in skipped or isinstance(each, ast.Call)
    )


def _compares_name_of_type(node: ast.Compare) -> bool:
    """As in `type(points).__name__ == "Array"`, which the compiler refuses."""
    parts = list(ast.walk(node))
    texts = (str(each.value) for each in parts if isinstance(each, ast.Constant))
    return "__name__" in map(_name, parts) and any(map(_SUBCLASS.fullmatch, texts))
