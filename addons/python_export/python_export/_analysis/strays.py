"""Whether a container may come to hold an item of another type than it declares.

A `list[int]` that is also known as `Any` takes whatever is put there, and mypy sees nothing wrong.
No analysis follows every alias, so one such place makes the whole program look at its items.
"""

import ast

from python_export._analysis import syntax, types
from python_export._analysis.flows import STORING, Flow, Flows
from python_export._analysis.program import Program
from python_export._analysis.types import Kind, Type

_FRESH = ast.List | ast.Dict | ast.Set | ast.ListComp | ast.DictComp | ast.SetComp
_CHANGEABLE = (Kind.LIST, Kind.DICT, Kind.SET)
_COPYING = ("len", "list", "tuple", "set", "dict", "sorted", "sum", "min", "max", "print")


def may_have_strays(program: Program, flows: Flows) -> bool:
    sources = [each.source for each in program.modules.values() if not each.source.is_library]
    return (
        any(each.is_loose for each in sources)
        or any(_lets_in(program, flows, node) for each in sources for node in each.nodes)
        or any(map(_vouches_for_later, flows.found))
    )


def _lets_in(program: Program, flows: Flows, node: ast.AST) -> bool:
    match node:
        case ast.Subscript(held, _, ast.Store()) | ast.AugAssign(held, ast.Add() | ast.BitOr()):
            return _is_open(program, held)
        case ast.Attribute(held, name) if name in STORING:
            return _is_open(program, held)
        case ast.Call(callee, [_, given]) if program.facts.reference(callee) == "typing.cast":
            return all(program.type_of(each).may_be(*_CHANGEABLE) for each in (node, given))
        case ast.Call(callee, arguments):
            return any(program.type_of(each).mentions(Kind.ANY) for each in arguments) and any(
                each.type.kind is Kind.OBJECT and each.type.name
                for function in flows.functions_named(callee)
                if function.owner or any(p.type.may_be(*_CHANGEABLE) for p in function.parameters)
                for each in function.parameters
            )
    return False


def _is_open(program: Program, held: ast.expr) -> bool:
    """Whether it takes anything, and may be known by another name."""
    given = program.type_of(held)
    if not given.may_be(Kind.ANY) and not (given.may_be(*_CHANGEABLE) and given.mentions(Kind.ANY)):
        return False
    variable = program.scopes.variable.get(held)
    return variable is None or variable.captured or not all(map(_keeps_private, variable.uses))


def _keeps_private(use: ast.AST) -> bool:
    match syntax.parent(use):
        case ast.Assign([target], value) | ast.AnnAssign(target, _, value):
            return target is use and isinstance(value, _FRESH)
        case ast.Attribute() | ast.Return() | ast.Compare() | ast.If() | ast.keyword(None):
            return True
        case ast.Call(ast.Name(name), [_]):
            return name in _COPYING
        case ast.IfExp() as either:
            return _keeps_private(either)
        case ast.Subscript(held) | ast.For(iter=held) | ast.comprehension(iter=held):
            return held is use
    return False


def _vouches_for_later(flow: Flow) -> bool:
    """Of what a function or an iterator gives, only the outside is looked at."""
    return flow.given.kind is Kind.ANY and any(map(_gives_containers, flow.expected.options))


def _gives_containers(declared: Type) -> bool:
    is_source = declared.kind in (Kind.CALLABLE, Kind.LAZY) or declared.name == types.ITERABLE
    return is_source and declared.result.mentions(*types.CONTAINERS)
