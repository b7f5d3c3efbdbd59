"""The checks that fail where CPython would raise, and where the engine would crash.

A build cannot unwind. So whatever fails notes that in `Py.failure`, and every caller looks there
and leaves at once, as far as a `try`. The first to look names its line.
"""

import ast
from collections.abc import Iterable, Sequence
from dataclasses import replace

from python_export._analysis import types
from python_export._analysis.program import Flavour, Function
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._translation import helpers
from python_export._translation.body import Body
from python_export._translation.literals import literal
from python_export._translation.names import DEPTH, FAILURE, TWINS
from python_export._translation.values import NULL, Effect, Level, Value, call, negation

ABSENT = Value("Py.ABSENT", types.OBJECT, cheap=True)
REWORDED = "~"
"""Starts a message that is not CPython's, so that a program which reads it stops."""
_UNSET = {
    "AttributeError": REWORDED + "'{}' has no value",
    "NameError": REWORDED + "'{}' has no value",
    "UnboundLocalError": (
        "cannot access local variable '{}' where it is not associated with a value"
    ),
}


def shared_state() -> tree.Block:
    """Each file and each line of classes has these, because reaching into `Py` is much slower."""
    return [
        tree.Declare(FAILURE, "Array", "Py.failure", "static var"),
        tree.Declare(DEPTH, "PackedInt64Array", "Py.depth", "static var"),
        tree.Declare(TWINS, "Array", "Py.twins", "static var"),
    ]


def guard(body: Body, test: Value | str, action: str, subject: str = "") -> tree.Guard:
    code = test if isinstance(test, str) else test.code
    return tree.Guard(code, [action] if action else [], body.early_return(), subject)


def stopping(body: Body, node: ast.AST, exception: str, *message: Value | str) -> str:
    """The call that raises a built-in exception."""
    texts = [literal(each) if isinstance(each, str) else each for each in message]
    return call("Py.stop", [body.where(node), literal(exception), *texts], types.NONE).code


def stop_if(
    body: Body, node: ast.AST, test: Value | str, exception: str, *message: str, given: str = ""
) -> tree.Guard:
    """With `given`, the test is made only if that quicker one holds."""
    made = replace(guard(body, test, stopping(body, node, exception, *message)), suspicion=given)
    body.emit(made)
    return made


def report_if(body: Body, node: ast.AST, test: Value | str, *, given: str = "") -> None:
    """The test is true only once a helper has noted a failure."""
    report = f"Py.report({body.where(node).code})" if body.has_lines else ""
    body.emit(replace(guard(body, test, report), suspicion=given))


def check(body: Body, node: ast.AST) -> None:
    """Leave if what has just run has failed."""
    report_if(body, node, FAILURE)


def settle(body: Body, node: ast.AST, test: str = FAILURE) -> None:
    """What is pending here was raised in a call from the engine, so no `try` may catch it."""
    if body.program.catches:
        body.emit(guard(body, test, f"Py.settle({body.where(node).code})"))


def give_up(body: Body, node: ast.AST, exception: str, message: str) -> None:
    """Stop, beyond the reach of any `try`."""
    body.emit(
        tree.Evaluate(call("Py.give_up", map(literal, (exception, message)), types.NONE).code)
    )
    body.emit(tree.Evaluate(f"Py.report({body.where(node).code})"), body.early_return())


def settled(body: Body, node: ast.AST, value: Value, *, is_used: bool = True) -> Value:
    """Evaluate now an engine call during which scripts may run, and fail on their own."""
    if not body.program.catches:
        return value
    body.runs_code |= value.effect is Effect.WRITES
    result = evaluated(body, value, is_used=is_used)
    settle(body, node)
    return result


def checked(body: Body, node: ast.AST, value: Value, *, is_used: bool = True) -> Value:
    """Evaluate now what may fail."""
    body.runs_code |= value.effect is Effect.WRITES
    result = evaluated(body, value, is_used=is_used)
    check(body, node)
    return result


def cannot_fail(body: Body, function: Function, receiver: Type | None) -> bool:
    """Whether nothing that this call may run has a check of its own."""
    owners = body.program.classes_of(receiver) if receiver else []
    if receiver and (len(owners) != 1 or owners[0].flavour is Flavour.PROTOCOL):
        return False
    others = (each.methods.get(function.name) for one in owners for each in one.descendants())
    translator = body.translator
    return not any(translator.can_fail(translator, each) for each in (function, *others) if each)


def evaluated(body: Body, value: Value, *, is_used: bool = True) -> Value:
    is_call = value.level is Level.AWAIT or (value.level is Level.ATOM and value.code.endswith(")"))
    if is_call and (value.type.kind is Kind.NONE or not is_used):
        body.run(value)
        return NULL
    return body.keep(value)


def helped(body: Body, node: ast.AST, value: Value, used: Sequence[helpers.Helper]) -> Value:
    """A value that these run-time helpers work out, checked if one of them can fail."""
    if used and used[0].result == "void":
        value = value.as_type(types.NONE)
    if not any(each.can_fail for each in used):
        return value
    # One that declares no type gives 0 when it fails, which few typed variables would take.
    if used[0].result or value.type.kind in (Kind.NONE, *types.NUMBERS):
        return checked(body, node, value)
    return checked(body, node, value.as_type(types.OBJECT)).as_type(value.type)


def helper(
    body: Body,
    node: ast.AST,
    name: str,
    arguments: Iterable[Value],
    result: Type,
    least: Effect = Effect.NONE,
) -> Value:
    return helped(body, node, call(name, arguments, result, least), [helpers.named(name)])


def present(body: Body, node: ast.AST, value: Value, member: str) -> Value:
    """An object whose member is about to be used. No annotation proves that there is one."""
    is_self = value.code in ("self", "super")
    if not value.type.may_be(*types.OBJECTS) or (is_self and not body.may_lose_self):
        return value
    if value.is_present or is_singleton(value.type):
        return value
    if not is_self and not (value.code.isidentifier() and value.cheap):
        value = body.keep(value, "object")
    held = "self" if is_self else value.code
    test = f"not {held}"
    if not value.type.is_only(*types.OBJECTS, Kind.NONE):
        test = f"{held} == null"
    is_lasting = body.is_variable(held) and not body.program.is_freeable(value.type)
    action = f"Py.absent({body.where(node).code}, {held}, {literal(member).code})"
    body.emit(guard(body, test, action, held if is_lasting else ""))
    declared = body.program.class_of(value.type.without_none)
    if declared and declared.engine_base and "set_script" in body.program.identifiers:
        is_another = f"not is_instance_of({held}, {body.names.class_path(declared)})"
        stop_if(body, node, is_another, "ReferenceError", "the object's script has been replaced")
    return value


def is_singleton(given: Type) -> bool:
    return given.kind is Kind.ENGINE and given.name.startswith("_")


def unfreed(body: Body, node: ast.AST, value: Value) -> Value:
    """A value that may be None, but on which the engine would crash if it were a freed object."""
    is_safe = value.code == "self" and not body.may_lose_self
    if is_safe or is_singleton(value.type) or not body.program.is_freeable(value.type):
        return value
    if not value.cheap or value.effect is Effect.WRITES:
        value = body.keep(value, "object")
    test, message = f"Py.is_freed({value.code})", "the object has been freed"
    stop_if(body, node, test, "ReferenceError", message, given=negation(value).code)
    return value


def assigned(body: Body, node: ast.AST, value: Value, exception: str, name: str) -> Value:
    """A variable that may have been given no value yet."""
    message = _UNSET[exception].format(name)
    stop_if(body, node, f"is_same({value.code}, {ABSENT.code})", exception, message)
    return replace(value, annotation="")


def whole(body: Body, node: ast.AST, value: Value, *, or_none: bool = False) -> Value:
    """An int for an index or the like, in whose place the engine may have put something else."""
    result = types.union([types.INT, *[types.NONE] * or_none])
    if value.type.may_be(Kind.ANY):
        value = body.keep(value.as_type(types.ANY))
        with body.when(Value(f"{value.code} is not int", types.BOOL)):
            body.assign(
                value, helper(body, node, "PyInt.index", [value, literal(or_none)], types.ANY)
            )
        return value.as_type(result)
    if not value.type.may_be(Kind.FLOAT):
        return value
    value = body.keep(value.as_type(types.OBJECT))
    message = "'float' object cannot be interpreted as an integer"
    stop_if(body, node, f"{value.code} is float", "TypeError", message)
    return value.as_type(result)
