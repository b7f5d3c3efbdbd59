"""What a program does with coroutines that a build has to keep track of."""

import ast

from python_export._analysis import syntax
from python_export._analysis.program import Program
from python_export._analysis.routes import Routes
from python_export._analysis.types import Kind


def may_close(program: Program) -> bool:
    """Whether it would show that a coroutine has been dropped and not closed."""
    blocks: list[ast.Try | ast.With] = program.nodes_of(ast.Try, ast.With)
    return any(map(awaits_before_ending, blocks))


def awaits_before_ending(node: ast.Try | ast.With) -> bool:
    """Whether it has a `finally` or an `__exit__` to run, and may wait before that."""
    if isinstance(node, ast.Try) and not node.finalbody:
        return False
    others = [*node.handlers, *node.orelse] if isinstance(node, ast.Try) else []
    return any(isinstance(each, ast.Await) for each in syntax.walk(*node.body, *others))


def awaits_unknown_calls(program: Program) -> bool:
    """Whether `await` or `start` is given a call that may not be of a coroutine."""
    started = (each for each in program.nodes_of(ast.Call) if syntax.last_name(each) == "start")
    given = [
        *(each.value for each in program.nodes_of(ast.Await)),
        *(each.args[0] for each in started if each.args and program.facts.reference(each.func)),
    ]
    return any(_is_unknown_call(program, each) for each in given)


def _is_unknown_call(program: Program, node: ast.expr) -> bool:
    if isinstance(node, ast.IfExp):
        return any(_is_unknown_call(program, each) for each in (node.body, node.orelse))
    is_awaitable = program.type_of(node).kind in (Kind.COROUTINE, Kind.SIGNAL)
    return isinstance(node, ast.Call) and not is_awaitable


def passed_on(program: Program, routes: Routes) -> list[str]:
    """The names that only async functions have, of those that may be called as values."""
    functions = [each for each in program.all_functions() if routes.is_entry(each)]
    plain = {each.name for each in program.nodes_of(ast.FunctionDef)}
    return sorted({each.name for each in functions} - plain)
