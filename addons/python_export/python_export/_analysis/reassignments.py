"""The reads of a variable with several types, at which mypy has lost track of the one it has."""

import ast
from collections.abc import Iterator, Sequence

from python_export._analysis import syntax, types
from python_export._analysis.program import Program
from python_export._analysis.scopes import Variable
from python_export._analysis.types import Kind

_PLACES = ast.Name | ast.Attribute | ast.Subscript


def misread(program: Program, nodes: Sequence[ast.AST]) -> Iterator[ast.AST]:
    for node in nodes:
        match node:
            case ast.Name():
                yield from _in_closures(program, node)
            case ast.Assign([ast.Tuple(targets) | ast.List(targets)], ast.Tuple() as values):
                yield from _swapped(program, targets, values)
            case ast.Assign([ast.Name() as target], ast.Name() as source):
                yield from _passed_along(program, target, source)
            case ast.NamedExpr(target):
                yield from _assigned_again(program, target)
            case ast.Match(subject, cases):
                is_loose = program.type_of(subject).mentions(*types.UNKNOWN)
                for capture in syntax.walk(*[case.pattern for case in cases]):
                    yield from _assigned_again(program, capture)
                    variable = program.scopes.variable.get(capture)
                    # What `case int(n)` takes may be a bool, or the member of an enum.
                    if is_loose and variable and variable.type.may_be(*types.NUMBERS, Kind.STR):
                        yield from untyped(program, capture)


def untyped(program: Program, target: ast.AST) -> list[ast.AST]:
    """Take away a local's type if it was only inferred, and give the reads that relied on it."""
    variable = program.scopes.variable.get(target)
    if variable is None or _is_declared(variable):
        return []
    variable.type = types.ANY
    return _reads(variable)


def _swapped(program: Program, targets: list[ast.expr], values: ast.Tuple) -> Iterator[ast.AST]:
    changing = {ast.unparse(each) for each in targets if _has_several_types(program, each)}
    for value in values.elts if changing else ():
        places = (each for each in syntax.walk(value) if isinstance(each, _PLACES))
        if not changing.isdisjoint(map(ast.unparse, places)):
            yield from (each for each in syntax.walk(value) if _is_operand(program, each))


def _is_operand(program: Program, node: ast.AST) -> bool:
    is_called = isinstance(use := syntax.parent(node), ast.Call) and use.func is node
    is_self = isinstance(node, ast.Name) and node.id == "self"
    is_value = isinstance(node, _PLACES | ast.Call) and not (is_called or is_self)
    return is_value and program.type_of(node).kind not in (Kind.CLASS, Kind.CALLABLE, Kind.LAZY)


def _has_several_types(program: Program, target: ast.expr) -> bool:
    if variable := program.scopes.variable.get(target):
        given = map(program.type_of, filter(None, map(_assigned_value, variable.uses)))
        is_open = variable.type.kind is Kind.UNION or variable.type.is_vague
        # To mypy a float that is also given ints is just a float.
        return is_open or any(each.kind is not variable.type.kind for each in given)
    if isinstance(target, ast.Attribute):
        owners = program.classes_of(program.type_of(target.value))
        members = (getattr(each.member(target.attr), "type", types.NONE) for each in owners)
        return any(each.kind in (Kind.UNION, Kind.OBJECT) for each in members)
    return program.type_of(target).kind is Kind.UNION


def _assigned_value(target: ast.AST) -> ast.expr | None:
    match holder := syntax.parent(target):
        case ast.Assign(targets, value) if target in targets:
            return value
        case ast.Tuple(targets, ast.Store()):
            values = getattr(_assigned_value(holder), "elts", [])
            pairs = zip(targets, values, strict=False)
            return next((value for each, value in pairs if each is target), None)
    return None


def _passed_along(program: Program, target: ast.Name, source: ast.Name) -> Iterator[ast.AST]:
    """mypy goes round a loop only a few times, which a type may outlast."""
    given, held = (program.scopes.variable.get(each) for each in (source, target))
    if given and held and not (held.type.is_vague or _is_declared(given)) and given.stores > 1:
        kinds = (each.kind for each in given.type.without_none.options)
        if not all(map(held.type.may_be, kinds)) and syntax.is_in_loop(source):
            yield source


def _in_closures(program: Program, node: ast.Name) -> list[ast.AST]:
    variable = program.scopes.variable.get(node)
    if variable is None or not variable.is_shared or node is not variable.uses[0]:
        return []
    return _assigned_again(program, node) if _has_several_types(program, node) else []


def _assigned_again(program: Program, target: ast.AST) -> list[ast.AST]:
    """In the middle of an expression, by a case that may yet fail, or behind a closure's back."""
    variable = program.scopes.variable.get(target)
    if variable is None or variable.stores < 2:
        return []
    if _is_declared(variable):
        return _reads(variable) if variable.type.kind is Kind.UNION else []
    return untyped(program, target)


def _is_declared(variable: Variable) -> bool:
    return any(
        isinstance(use, ast.arg)
        or (isinstance(holder := syntax.parent(use), ast.AnnAssign) and holder.target is use)
        for use in variable.uses
    )


def _reads(variable: Variable) -> list[ast.AST]:
    names = (each for each in variable.uses if isinstance(each, ast.Name))
    return [each for each in names if isinstance(each.ctx, ast.Load)]
