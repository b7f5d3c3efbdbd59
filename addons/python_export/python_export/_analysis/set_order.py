"""Whether a `for` does the same in any order of its items, so that it may go through a set."""

import ast
from itertools import pairwise

from python_export._analysis import syntax
from python_export._analysis.hazards import Hazards
from python_export._analysis.program import Program
from python_export._analysis.types import Kind

_COMMUTING = ast.Add | ast.Sub
_ORDERLESS = ("sorted", "len", "set", "frozenset", "min", "max", "any", "all")
_CHANGING = ("append", "extend", "insert", "pop", "popleft", "remove", "add", "discard", "update")


def hides_order(program: Program, hazards: Hazards, loop: ast.For) -> bool:
    """It may count, add to other sets, or else look for a reason to return one constant."""
    steps = _steps(loop.body)
    if steps is None:
        return False
    variables, inside = program.scopes.variable, set(syntax.walk(loop))
    own = [each for each in syntax.walk(loop.target) if isinstance(each, ast.Name)]
    gathering: list[ast.expr] = []
    read: list[ast.expr] = []
    results = set()
    for step in steps:
        match step:
            case ast.AugAssign(ast.Name() as total, operation, amount) if isinstance(
                operation, _COMMUTING
            ):
                if not _is_whole(program, total, amount):
                    return False
                gathering.append(total)
                read.append(amount)
            case ast.Expr(ast.Call(ast.Attribute(ast.Name() as other, "add"), [item])):
                if not program.type_of(other).is_only(Kind.SET):
                    return False
                gathering.append(other)
                read.append(item)
            case ast.Return(ast.Constant() | None as result):
                results.add(repr(getattr(result, "value", None)))
            case ast.expr():
                read.append(step)
            case _:
                return False
    names = {each.id for each in syntax.walk(*read, loop.iter) if isinstance(each, ast.Name)}
    return (
        len(results) + bool(gathering) <= 1
        and names.isdisjoint(map(syntax.last_name, gathering))
        and all(each in variables and _is_confined(program, each, inside) for each in own)
        and not any(map(hazards.has_effects, read))
        and not any(_may_change(each) for each in syntax.walk(*read))
    )


def loses_order(program: Program, items: ast.expr) -> bool:
    """Whether a new list is sorted or counted at once, so that it may be made from a set."""
    match use := syntax.parent(items):
        case ast.Call(function, [only], [] | [ast.keyword("reverse")]) if only is items:
            return program.facts.reference(function).removeprefix("builtins.") in _ORDERLESS
        case ast.Assign([ast.Name(name)]):
            pairs = pairwise(getattr(syntax.parent(use), "body", []))
            return any(one is use and ast.unparse(two) == f"{name}.sort()" for one, two in pairs)
    return False


def _steps(block: list[ast.stmt]) -> list[ast.AST] | None:
    """The simple statements, and the tests that lead to them."""
    steps: list[ast.AST] = []
    for each in block:
        if isinstance(each, ast.If):
            inner = _steps([*each.body, *each.orelse])
            if inner is None:
                return None
            steps += [each.test, *inner]
        elif not (isinstance(each, ast.Continue) or syntax.is_inert(each)):
            steps.append(each)
    return steps


def _is_whole(program: Program, total: ast.expr, amount: ast.expr) -> bool:
    """Floats round, and strings and lists keep their order."""
    return program.type_of(amount).is_only(Kind.INT, Kind.BOOL) and not program.type_of(
        total
    ).may_be(Kind.FLOAT)


def _is_confined(program: Program, name: ast.Name, loop: set[ast.AST]) -> bool:
    """Whether nothing looks at the last item. Another loop that assigns the variable does not."""
    variable = program.scopes.variable[name]
    outside = (each for each in variable.uses if each not in loop)
    return all(_is_in_own_loop(each, variable.name) for each in outside)


def _is_in_own_loop(node: ast.AST | None, name: str) -> bool:
    while node and not (isinstance(node, ast.For) and name in syntax.stored_names([node.target])):
        node = syntax.parent(node)
    return node is not None


def _may_change(node: ast.AST) -> bool:
    is_method = isinstance(node, ast.Attribute) and node.attr in _CHANGING
    return is_method or isinstance(node, ast.NamedExpr | ast.Yield | ast.YieldFrom | ast.Await)
