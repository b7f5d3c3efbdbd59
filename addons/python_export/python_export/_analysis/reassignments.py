"""The reads of a variable with several types, at which mypy has lost track of the one it has."""

import ast
from collections.abc import Iterator, Sequence

from python_export._analysis import syntax, types
from python_export._analysis.program import Program
from python_export._analysis.scopes import Variable
from python_export._analysis.types import Kind

_PLACES = ast.Name | ast.Attribute | ast.Subscript
_PLAIN = {Kind.BOOL, Kind.INT, Kind.STR, Kind.TUPLE, Kind.LIST, Kind.DICT}
"""The kinds that lose nothing but speed when their type is not known."""


def misread(program: Program, nodes: Sequence[ast.AST]) -> Iterator[ast.AST]:
    for node in nodes:
        match node:
            case ast.Name():
                yield from _unsteady(program, node)
            case ast.Assign(
                [ast.Tuple() | ast.List() as targets], ast.Tuple() | ast.List() as values
            ):
                yield from _swapped(program, _leaves(targets), values)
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
    """Take away a local's type if it was only inferred, and give the reads that mypy narrows."""
    variable = program.scopes.variable.get(target)
    if variable is None:
        return []
    if _is_declared(variable):
        is_open = variable.type.kind is Kind.UNION or variable.type.is_vague
        return _reads(variable) if is_open else []
    variable.type = types.ANY
    return _reads(variable)


def _leaves(target: ast.expr) -> list[ast.expr]:
    if isinstance(target, ast.Tuple | ast.List):
        return [leaf for each in target.elts for leaf in _leaves(each)]
    return [target]


def _swapped(
    program: Program, targets: list[ast.expr], values: ast.Tuple | ast.List
) -> Iterator[ast.AST]:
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
        case ast.Tuple(targets, ast.Store()) | ast.List(targets, ast.Store()):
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


def _unsteady(program: Program, node: ast.Name) -> list[ast.AST]:
    """One that a closure sees at some other time, or that holds a number now and text then."""
    variable = program.scopes.variable.get(node)
    if variable is None or variable.stores < 2 or node is not _first_name(variable):
        return []
    if variable.captured and _has_several_types(program, node):
        return _assigned_again(program, node)
    given = [*map(program.type_of, filter(None, map(_assigned_value, variable.uses)))]
    if given and set(types.union([variable.type, *given]).options) <= set(given[0].options):
        return []  # It is only narrowed, as a declared union would be.
    options = types.union([variable.type, *given]).without_none.options
    kinds = {Kind.INT if each.kind is Kind.FLOAT else each.kind for each in options}
    is_plain = kinds <= _PLAIN and not any(
        each.kind is Kind.TUPLE and each.name for each in options
    )
    return untyped(program, node) if is_plain and len(kinds) > 1 else []


def _first_name(variable: Variable) -> ast.AST:
    return next(each for each in variable.uses if isinstance(each, ast.Name))


def _assigned_again(program: Program, target: ast.AST) -> list[ast.AST]:
    """In the middle of an expression, by a case that may yet fail, or behind a closure's back."""
    variable = program.scopes.variable.get(target)
    return untyped(program, target) if variable and variable.stores > 1 else []


def _is_declared(variable: Variable) -> bool:
    return any(
        isinstance(use, ast.arg)
        or (isinstance(holder := syntax.parent(use), ast.AnnAssign) and holder.target is use)
        for use in variable.uses
    )


def _reads(variable: Variable) -> list[ast.AST]:
    names = (each for each in variable.uses if isinstance(each, ast.Name))
    return [
        each
        for each in names
        if isinstance(each.ctx, ast.Load) or isinstance(syntax.parent(each), ast.AugAssign)
    ]
