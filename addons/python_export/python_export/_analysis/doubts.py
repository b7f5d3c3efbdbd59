"""Forget the types in a statement that mypy has complained of, so that the run decides them."""

import ast
from collections.abc import Iterator
from dataclasses import replace

from python_export._analysis import syntax, types
from python_export._analysis.flows import STORING
from python_export._analysis.program import Program
from python_export._analysis.types import Kind, Type

# Values of these kinds are what their syntax says, whatever is wrong around them.
_CERTAIN = (Kind.CLASS, Kind.COROUTINE, Kind.LAZY, Kind.SIGNAL, Kind.FOREIGN)
_MADE_ON_THE_SPOT = ast.List | ast.Set | ast.Dict | ast.ListComp | ast.SetComp | ast.DictComp
_MAKERS = ("list", "set", "frozenset", "dict", "tuple", "range", "sorted", "cast", "super")


def doubt_complained_of(program: Program) -> None:
    for module in program.modules.values():
        lines = program.facts.doubted_lines.get(module.name, set())
        statements = (each for each in module.source.nodes if isinstance(each, ast.stmt))
        for statement in statements if lines else ():
            own = list(_own_expressions(statement))
            places = [syntax.checked_at(each) for each in own]
            if any(first <= line <= last for line in lines for first, _, last, _ in places):
                for node in syntax.walk(*own):
                    _doubt(program, node)


def _own_expressions(statement: ast.stmt) -> Iterator[ast.expr]:
    if isinstance(statement, syntax.FunctionNode | ast.ClassDef):
        return
    for child in syntax.children(statement):
        if isinstance(child, ast.withitem):
            yield child.context_expr
        elif isinstance(child, ast.expr) and child is not getattr(statement, "annotation", None):
            yield child


def _doubt(program: Program, node: ast.AST) -> None:
    if not isinstance(node, ast.expr) or isinstance(
        node, ast.Starred | ast.Slice | ast.FormattedValue
    ):
        return
    given, use = program.type_of(node), syntax.parent(node)
    is_called = isinstance(use, ast.Call) and use.func is node
    is_function = given.kind is Kind.CALLABLE and (is_called or node not in program.scopes.variable)
    is_self = isinstance(node, ast.Name) and node.id == "self" and isinstance(use, ast.Attribute)
    is_singleton = given.kind is Kind.ENGINE and given.name.startswith("_")
    if (
        is_function
        or is_self
        or is_singleton
        or given.kind in _CERTAIN
        or syntax.last_name(node) == "super"
    ):
        return
    if isinstance(use, ast.JoinedStr | ast.FormattedValue) and node is not getattr(
        use, "value", None
    ):
        return
    if _is_filled(node) and given.may_be(Kind.LIST, Kind.DICT, Kind.SET):
        return  # Other code relies on its items' type, so what goes in is held to that.
    is_made = isinstance(node, ast.Call) and syntax.last_name(node) in _MAKERS
    if isinstance(node, _MADE_ON_THE_SPOT | ast.Tuple) or is_made:
        program.known_types[node] = _emptied(given)
    else:
        program.known_types[node] = types.ANY
    program.doubted.add(node)


def _is_filled(node: ast.expr) -> bool:
    match syntax.parent(node):
        case ast.Attribute(attr=name):
            return name in STORING
        case ast.Subscript(container, _, ast.Store()) | ast.AugAssign(container):
            return container is node
    return False


def _emptied(given: Type) -> Type:
    return (
        replace(given, args=(types.ANY,) * len(given.args))
        if given.kind in types.CONTAINERS
        else given
    )
