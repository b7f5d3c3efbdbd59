"""Makes `node.position.x += 1` work as in GDScript: read, change a copy, and put it back.

Python would change the copy that the getter has made, and drop it. A project's code is therefore
rewritten as it is compiled, so that `a.b.x = 1` becomes `attribute(a, "b").x = 1`.
The same pass serves _plain_types.py.
"""

import ast
import re
from collections.abc import Callable
from copy import copy
from operator import getitem, setitem
from types import CodeType
from typing import Any

from godot import _plain_types
from godot._backend import backend

VERSION = b"components 4"
"""Bytecode that was made by another version is stale."""
_COMPONENTS = frozenset(
    {"x", "y", "z", "w", "r", "g", "b", "a", "h", "s", "v", "r8", "g8", "b8", "a8", "d"}
    | {"position", "size", "end", "origin", "basis", "normal", "ok_hsl_h", "ok_hsl_s", "ok_hsl_l"}
)
_MENTION = re.compile(rf"\.\s*(?:{'|'.join(_COMPONENTS)})\b")
_ALIAS = "_godot_components_"
_Function = ast.FunctionDef | ast.AsyncFunctionDef
built_in, widened = _plain_types.built_in, _plain_types.widened


class _Held:
    """Stands for a value while one of its components is assigned."""

    __slots__ = ("_place",)

    def __init__(self, value: Any, put: Callable[..., None], owner: Any, key: Any) -> None:
        object.__setattr__(self, "_place", (value, put, owner, key))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._place[0], name)

    def __setattr__(self, name: str, part: Any) -> None:
        value, put, owner, key = self._place
        changed = copy(value)
        setattr(changed, name, part)
        put(owner, key, changed)


def is_value(value: object) -> bool:
    return isinstance(value, backend().ValueBase)


def attribute(owner: Any, name: str) -> Any:
    value = getattr(owner, name)
    return _Held(value, setattr, owner, name) if is_value(value) else value


def item(owner: Any, key: Any) -> Any:
    value = getitem(owner, key)
    return _Held(value, setitem, owner, key) if is_value(value) else value


def result(value: Any) -> Any:
    """A vector that a call gives has no place to go back to, and may be held elsewhere."""
    return copy(value) if is_value(value) else value


def compile_script(source: str | bytes, path: str) -> CodeType:
    text = source if isinstance(source, str) else source.decode(errors="replace")
    if not (_MENTION.search(text) or _plain_types.MENTION.search(text)):
        return compile(source, path, "exec", dont_inherit=True)
    return compile(parse_script(source, path), path, "exec", dont_inherit=True)


def parse_script(source: str | bytes, path: str) -> ast.Module:
    # `ast.parse` would add a frame of its own to a syntax error's report.
    tree: Any = compile(source, path, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
    rewriter = _Rewriter()
    rewriter.visit(tree)
    if _plain_types.rewrite(tree, _helper) or rewriter.has_changed:
        _add_at_top(tree, ast.Import([ast.alias(__name__, _ALIAS)]))
    rewritten: ast.Module = ast.fix_missing_locations(tree)
    return rewritten


def _add_at_top(scope: ast.Module | _Function, statement: ast.stmt) -> None:
    at = int(ast.get_docstring(scope) is not None)
    while getattr(scope.body[at], "module", "") == "__future__":
        at += 1
    scope.body.insert(at, ast.copy_location(statement, scope.body[at]))


class _Rewriter(ast.NodeVisitor):
    def __init__(self) -> None:
        self.has_changed = False
        self._functions: list[tuple[_Function, set[str]]] = []
        self._class = ""

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        outer, self._class = self._class, node.name.lstrip("_")
        self.generic_visit(node)
        self._class = outer

    def visit_FunctionDef(self, node: _Function) -> None:
        own = {name for part in (node.args, *node.body) for name in _bound_in(part)}
        self._functions.append((node, own))
        for statement in list(node.body):
            self.visit(statement)
        self._functions.pop()

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_comprehension(self, node: ast.comprehension) -> None:
        """Python allows no `:=` in its target."""

    def visit_Attribute(self, node: ast.Attribute) -> None:
        if isinstance(node.ctx, ast.Store) and node.attr in _COMPONENTS:
            node.value = self._held(node.value)

    def _held(self, node: ast.expr) -> ast.expr:
        match node:
            case ast.Name(name) if name != "self":
                self._allow_assigning(name)
                text = f"({name} := {_ALIAS}.copy({name}) if {_ALIAS}.is_value({name}) else {name})"
                made = ast.parse(text, mode="eval").body
                for each in ast.walk(made):
                    ast.copy_location(each, node)
            case ast.Attribute(owner, name):
                is_private = self._class and name.startswith("__") and not name.endswith("__")
                key = ast.Constant(f"_{self._class}{name}" if is_private else name)
                made = _call("attribute", self._held(owner) if name in _COMPONENTS else owner, key)
            case ast.Subscript(owner, index) if not isinstance(index, ast.Slice):
                made = _call("item", owner, index)
            case ast.Name() | ast.Subscript():
                return node
            case _:
                made = _call("result", node)
        self.has_changed = True
        return ast.copy_location(made, node)

    def _allow_assigning(self, name: str) -> None:
        """A variable gets the changed copy, even if it belongs to an outer scope."""
        if self._functions and name not in self._functions[-1][1]:
            function, own = self._functions[-1]
            is_outer_local = any(
                name in names and not _declares_global(outer, name)
                for outer, names in self._functions
            )
            _add_at_top(function, (ast.Nonlocal if is_outer_local else ast.Global)([name]))
            own.add(name)


def _call(helper: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(_helper(helper), [*arguments], [])


def _helper(name: str) -> ast.expr:
    return ast.Attribute(ast.Name(_ALIAS, ast.Load()), name, ast.Load())


def _declares_global(function: _Function, name: str) -> bool:
    return any(isinstance(each, ast.Global) and name in each.names for each in function.body)


def _bound_in(node: ast.AST) -> set[str]:
    """The names that a piece of a function assigns or declares."""
    match node:
        case ast.Name(name, ast.Store()) | ast.arg(name):
            return {name}
        case ast.Global(names) | ast.Nonlocal(names):
            return set(names)
        case ast.alias(name, other):
            return {other or name.partition(".")[0]}
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return {node.name}
        case ast.Lambda() | ast.comprehension():
            return set()
    own = {getattr(node, field, None) for field in ("name", "rest")}  # Of handlers and patterns.
    inner = (name for child in ast.iter_child_nodes(node) for name in _bound_in(child))
    return {*inner, *filter(None, own)}
