"""Makes `type(x)` of a list, dict, bytes or path from the engine the built-in type, as in a build.

They are of the binding's subclasses, which have the engine's methods. A module that tells those
apart cannot be exported, and keeps them.
"""

import ast
import re

from godot import _containers

MENTION = re.compile(r"\btype\b")
_BUILT_IN: dict[object, type] = {
    **dict.fromkeys(_containers.LISTS, list),
    _containers.Dictionary: dict,
    _containers.EngineBytes: bytes,
    _containers.NodePath: str,
    _containers.StringName: str,
}
_NAME = re.compile(r"Array|Dictionary|(Packed|Pool)\w+Array|NodePath|StringName|EngineBytes")
_DECLARING = ("export", "signal")


def built_in(found: object) -> object:
    """`type` may be the module's own function, so this is given its result."""
    return _BUILT_IN.get(found, found) if type(found) is type else found


def asks_for_type(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name("type"), [_], []):
            return True
    return False


def names_a_subclass(node: ast.AST) -> bool:
    """Whether the code has one of them as a value or a text, and not only to make or declare it."""
    match node:
        case ast.Name(name) | ast.Attribute(attr=name) | ast.Constant(str(name)) if _NAME.fullmatch(
            name
        ):
            return True
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in _DECLARING:
            return False
    skipped = [getattr(node, each, None) for each in ("annotation", "returns", "func")]
    return any(
        names_a_subclass(each)
        for each in ast.iter_child_nodes(node)
        if each not in skipped or isinstance(each, ast.Call)
    )
