"""Make a class of a named tuple that may have to tell its own type as the program runs.

In annotated code a `NamedTuple` without methods stays a plain tuple, which is faster.
"""

import ast
from collections.abc import Sequence

from python_export._analysis import syntax
from python_export._lowering import writing

_IMPORTS = """
import dataclasses as _dataclasses
from python_export._library._named_tuple import _NamedTuple
"""
_METHODS = """
_fields = {names!r}
def __tuple__(self) -> tuple[_hints.Any, ...]: return ({items})
def _replace(self, **changes: _hints.Any) -> _hints.Any:
    return _dataclasses.replace(self, **changes)
"""


def rewrite(tree: ast.Module, nodes: Sequence[ast.AST], *, is_loose: bool) -> bool:
    """Give whether there were any."""
    if not any(
        isinstance(node, ast.Name | ast.Attribute)
        and syntax.last_name(node).lower() == "namedtuple"
        for node in nodes
    ):
        return False
    is_changed = False
    for block in syntax.blocks(tree):
        for at, statement in enumerate(block):
            made = _as_class(statement)
            declared = made or statement
            if not isinstance(declared, ast.ClassDef):
                continue
            has_methods = any(isinstance(each, syntax.FunctionNode) for each in declared.body)
            is_named_tuple = "NamedTuple" in map(syntax.last_name, declared.bases)
            if made or (is_named_tuple and (is_loose or has_methods)):
                block[at], is_changed = _as_dataclass(declared), True
    if is_changed:
        writing.add_at_top(tree, writing.statements(_IMPORTS, tree.body[0]))
    return is_changed


def _as_class(statement: ast.stmt) -> ast.ClassDef | None:
    """For `Point = namedtuple("Point", "x y")`."""
    name, call = syntax.simple_assignment(statement) or ("", None)
    if not (isinstance(call, ast.Call) and syntax.last_name(call) == "namedtuple"):
        return None
    try:
        title, listed = map(ast.literal_eval, call.args)
    except ValueError:
        return None
    names = listed.replace(",", " ").split() if isinstance(listed, str) else listed
    defaults = getattr(syntax.keyword_argument(call, "defaults"), "elts", [])
    if title != name or len(call.keywords) > bool(defaults):
        return None
    fields = "".join(f"\n    {each}: _hints.Any" for each in names)
    (declared,) = writing.statements(f"class {name}:{fields or ' ...'}", statement)
    assert isinstance(declared, ast.ClassDef)
    for field, default in zip(reversed(declared.body), reversed(defaults), strict=False):
        assert isinstance(field, ast.AnnAssign)
        field.value = default
    return declared


def _as_dataclass(declared: ast.ClassDef) -> ast.ClassDef:
    fields = (each for each in declared.body if isinstance(each, ast.AnnAssign))
    names = tuple(syntax.last_name(each.target) for each in fields)
    (model,) = writing.statements(
        "@_dataclasses.dataclass(frozen=True, eq=False)\nclass C(_NamedTuple): ...", declared
    )
    assert isinstance(model, ast.ClassDef)
    declared.decorator_list, declared.bases = model.decorator_list, model.bases
    items = "".join(f"self.{each}, " for each in names)
    declared.body += writing.statements(_METHODS.format(names=names, items=items), declared)
    return declared
