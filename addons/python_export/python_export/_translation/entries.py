"""The way into a function: its parameters, and the count of calls that are under way.

The engine skips a call whose arguments do not suit the parameters, or converts them, and a release
build says nothing. So where mypy has not seen the caller, the function takes anything and looks.
"""

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import takewhile

from python_export._analysis import types
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._gdscript.guards import end_with
from python_export._gdscript.tree import Block, typed
from python_export._translation import claims, guards
from python_export._translation.body import Body
from python_export._translation.literals import literal, quoted
from python_export._translation.names import DEPTH
from python_export._translation.signatures import Signature
from python_export._translation.values import Value, call, item_at


class Caller(Enum):
    SCRIPT = auto()
    OPERATOR = auto()  # A helper, for an operator on values of any type.
    ANYONE = auto()  # A signal, a tween, or a call by name.
    CALLBACK = auto()  # The engine, with the types that it declares.


@dataclass(frozen=True)
class Incoming:
    node: ast.arg
    annotation: str
    default: Callable[[], str]
    """Gives "" if there is none. It is asked once the function's locals are known."""


@contextmanager
def receiving(
    body: Body,
    node: ast.AST,
    parameters: Sequence[Incoming],
    caller: Caller,
    *,
    counts_arguments: bool = True,
) -> Iterator[list[str]]:
    """Open a function's scope, and give the declarations of its parameters."""
    variables = body.program.scopes.variable
    direct = [each.node for each in parameters if _is_direct(body, each, caller)]
    is_counted = caller is Caller.ANYONE and counts_arguments
    with body.scope(node, direct) as names:
        named = dict(zip(direct, names, strict=True))
        declarations, is_optional, extra = [], False, []
        if is_counted:
            extra.append(refuse_extra_arguments(body, node))
        for each in parameters:
            variable, default = variables[each.node], each.default()
            is_optional |= bool(default)
            if is_counted:
                default = default or guards.ABSENT.code
            elif is_optional:  # GDScript wants a default after every parameter that has one.
                default = default or body.names.zero(variable.type)
            if each.node in named:
                is_open = bool(default) and variable.type.may_be(Kind.ANY, Kind.INSTANCE)
                declaration = typed(named[each.node], each.annotation or "Variant" * is_open)
                if not each.annotation and body.owner and body.owner.engine_base:
                    _convert(body, each.node, caller)
            else:
                given = body.new_variable(variable.name.strip("_"), types.OBJECT)
                declaration = typed(given.code, "Variant" if default else "")
                body.store(variable, _taken(body, node, given, variable.type, caller))
            declarations.append(f"{declaration} = {default}" if default else declaration)
        yield [*declarations, *extra]


@contextmanager
def binding(
    body: Body,
    node: ast.AST,
    parameters: Sequence[Incoming],
    signature: Signature,
    skipped: int = 0,
) -> Iterator[list[str]]:
    """The same, for a function that takes any arguments and keywords. The first few are given."""
    variables = body.program.scopes.variable
    with body.scope(node, [each.node for each in parameters[:skipped]]) as names:
        given = body.new_variable("given", types.OBJECT)
        if itself := body.program.scopes.own_name.get(node):
            unbound = body.keep(Value(f"{given.code}.pop_back()", Type(Kind.CALLABLE)), "itself")
            body.store(variables[itself], call(f"{unbound.code}.bind", [unbound], unbound.type))
        has_lines, body.has_lines = body.has_lines, False  # As in CPython, the call is to blame.
        bound = signature.bind(body, node, given)
        body.has_lines = has_lines
        refusal = body.block[-1]
        if has_lines and isinstance(refusal, tree.Guard):  # The engine, as a caller, names no line.
            refusal.actions.append(f"Py.blame({body.where(node).code})")
        for index, each in enumerate(parameters[skipped:]):
            variable = variables[each.node]
            value = body.keep(item_at(bound, index, types.OBJECT), variable.name.strip("_"))
            if default := each.default():
                body.emit(
                    tree.If(f"is_same({value.code}, Py.ABSENT)", [tree.Assign(value.code, default)])
                )
            if not signature.names[index].startswith("*"):
                value = from_anyone(body, node, value, variable.type)
            elif not variable.type.result.may_be(*types.UNKNOWN):
                value = claims.claimed(body, node, value, variable.type)
            body.store(variable, value)
        yield [*names, f"...{given.code}"]


def refuse_extra_arguments(body: Body, node: ast.AST) -> str:
    """Give the parameter that takes them."""
    extra = body.new_variable("extra", types.OBJECT).code
    guards.stop_if(body, node, extra, "TypeError", f"{guards.REWORDED}too many arguments")
    return f"...{extra}"


def _is_direct(body: Body, parameter: Incoming, caller: Caller) -> bool:
    variable = body.program.scopes.variable[parameter.node]
    if caller is Caller.OPERATOR:
        return variable.may_be_anything or claims.shape(body, variable.type) == claims.ANYTHING
    # A typed parameter refuses a freed object.
    refuses_freed = bool(parameter.annotation) and body.program.is_freeable(variable.type)
    return caller is Caller.CALLBACK or (caller is Caller.SCRIPT and not refuses_freed)


def _convert(body: Body, parameter: ast.arg, caller: Caller) -> None:
    """GDScript or the engine may pass a StringName or a packed array."""
    variable = body.program.scopes.variable[parameter]
    if variable.type.may_be(Kind.STR, Kind.LIST, *types.UNKNOWN) and parameter.arg[0] != "_":
        passed = [body.load(variable, variable.type), literal(caller is not Caller.CALLBACK)]
        body.store(variable, call("PyEngine.received", passed, variable.type))


def _taken(body: Body, node: ast.AST, given: Value, wanted: Type, caller: Caller) -> Value:
    if caller is Caller.OPERATOR:
        return claims.claimed(body, node, given, wanted, deep=False)
    return from_anyone(body, node, given, wanted) if caller is Caller.ANYONE else given


def from_anyone(
    body: Body, node: ast.AST, given: Value, wanted: Type, *, is_declared: bool = True
) -> Value:
    """A built-in declares nothing, so it gets no tuple or enum member back from the engine."""
    if not is_declared:
        return claims.claimed(body, node, from_anyone(body, node, given, types.ANY), wanted)
    passed = f"{given.code}, {claims.shape(body, wanted)}, {quoted(str(wanted))}"
    with body.aside() as block:
        body.emit(tree.Assign(given.code, f"PyEngine.argument({passed})"))
        guards.check(body, node)
    test = claims.doubt(body, given, wanted)
    if wanted.may_be(*types.UNKNOWN):
        test = f"typeof({given.code}) >= TYPE_STRING_NAME"
    body.emit(*([tree.If(test, block)] if test else block))
    return given.as_type(wanted)


def count_depth(body: Body, node: ast.AST, block: Block, *, is_direct: bool) -> None:
    """Make a function that may come to call itself fail before the engine's stack is full.

    A coroutine is left and entered again at each `await`, and threads would share the count. So
    those only try whether there is room.
    """
    # The engine, unlike a script, would not name the line of its call.
    where = body.where(node).code if body.has_lines and not is_direct else '""'
    threaded = body.translator.hazards.threaded
    is_threaded = node in threaded if body.has_lines else bool(threaded)
    if isinstance(node, ast.AsyncFunctionDef) or is_threaded:
        block.insert(0, guards.guard(body, f"Py.refuses_call({where})", ""))
        return
    # Through locals this takes less than half as long.
    count, level = (body.new_variable(hint, types.OBJECT).code for hint in ("calls", "level"))
    base_cases = list(takewhile(_calls_nothing, block)) if is_direct else []
    del block[: len(base_cases)]
    end_with(block, f"{count}[0] = {level}")
    refusal = f"Py.refuses_call({where}, {level} + 1, {literal(is_direct).code})"
    block[:0] = [
        *base_cases,
        tree.Declare(count, "", DEPTH, inferred=True),
        tree.Declare(level, "", f"{count}[0]", inferred=True),
        replace(guards.guard(body, refusal, ""), suspicion=f"{level} >= Py.SURELY_ROOM"),
        tree.Assign(f"{count}[0]", f"{level} + 1"),
    ]


def _calls_nothing(statement: tree.Statement) -> bool:
    """Whether this is an `if` that returns. A guard would follow any call of shipped code."""
    inside = tree.walk([statement])
    return isinstance(statement, tree.If) and all(
        isinstance(each, tree.If | tree.Return) for each in inside
    )


def mark_running(block: Block) -> None:
    """The engine crashes if an object is freed inside its own callback, so `free` has to know."""
    end_with(block, "PyFree.leave()")
    block.insert(0, tree.Evaluate("PyFree.enter(self)"))
