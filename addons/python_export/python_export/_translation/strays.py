"""The checks of a typed container's items, in a program where anything may have been put there.

What takes one item looks at that one, and what goes through all of them looks at all first.
"""

import ast

from python_export._analysis import syntax, types
from python_export._analysis.program import Function
from python_export._analysis.types import Kind, Type
from python_export._translation import claims
from python_export._translation.body import Body
from python_export._translation.values import Value

_CHANGEABLE = (Kind.LIST, Kind.DICT, Kind.SET, Kind.SEQUENCE)
_MADE_HERE = ast.List | ast.Dict | ast.Set | ast.ListComp | ast.DictComp | ast.SetComp
GIVING_AN_ITEM = ("pop", "popitem", "get", "setdefault", "__getitem__")
_BLIND_METHODS = (*GIVING_AN_ITEM, "append", "extend", "insert", "add", "discard", "update")
_BLIND_FUNCTIONS = ("len", "print", "repr", "str", "bool", "isinstance", "enumerate")


def is_doubted(body: Body, container: Type) -> bool:
    if not body.translator.hazards.has_strays or body.module.source.is_library:
        return False
    return any(
        each.kind in _CHANGEABLE and not all(part.is_vague for part in each.args)
        for each in container.options
    )


def item(body: Body, node: ast.AST, container: Type, value: Value) -> Value:
    """An item that has been taken from such a container."""
    if not is_doubted(body, container) or value.type.kind in (Kind.NONE, Kind.NEVER):
        return value
    return claims.claimed(body, node, value, value.type, deep=False)


def whole(body: Body, node: ast.expr, value: Value) -> Value:
    """The value of any expression."""
    is_held = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    if not is_held or isinstance(node, _MADE_HERE) or not _holds_doubted(body, value.type):
        return value
    return value if _is_blind(body, node) else claims.claimed(body, node, value, value.type)


def _holds_doubted(body: Body, given: Type) -> bool:
    is_plain = given.is_only(*types.CONTAINERS, Kind.NONE) and not given.may_be_iterator
    return is_plain and any(is_doubted(body, part) for part in given.walk())


def _is_blind(body: Body, node: ast.expr) -> bool:
    """Whether this use only hands the container on, or looks at each item that it takes."""
    match use := syntax.parent(node):
        case ast.Attribute(attr=name):
            return name in _BLIND_METHODS
        case ast.Compare(_, [ast.In() | ast.NotIn()], [container]):
            return container is node and body.type_of(node).is_only(Kind.DICT, Kind.SET)
        case ast.Compare(_, operations):
            return all(isinstance(each, ast.Is | ast.IsNot) for each in operations)
        case ast.Assign(targets):
            is_unpacked = any(isinstance(each, ast.Tuple | ast.List) for each in targets)
            return not is_unpacked or body.type_of(node).fixed
        case ast.keyword(str()):
            return _takes_blindly(body, syntax.parent(use))
        case ast.Call():
            return _takes_blindly(body, use)
    return not isinstance(use, ast.Starred | ast.keyword | ast.Match | ast.BinOp | ast.YieldFrom)


def _takes_blindly(body: Body, call: ast.AST | None) -> bool:
    if not isinstance(call, ast.Call):
        return False
    found, reference = body.program.resolve(call.func), body.reference(call.func)
    if isinstance(found, Function) and found.module.source.is_library:
        return all(each.type.mentions(*types.UNKNOWN) for each in found.parameters)
    if reference and not found:
        return reference.removeprefix("builtins.") in _BLIND_FUNCTIONS
    if isinstance(call.func, ast.Attribute) and call.func.attr not in ("append", "add"):
        return not body.type_of(call.func.value).may_be(*types.CONTAINERS, Kind.STR, Kind.BYTES)
    return True
