"""`Vector2(...)`, `Color(...)` and the like, whose arguments mypy may not have seen."""

import ast

from python_export._analysis import engine_api, types
from python_export._analysis.types import Kind, Type
from python_export._translation import dynamic, guards
from python_export._translation.body import Body
from python_export._translation.crossing import floats_within
from python_export._translation.literals import quoted
from python_export._translation.values import Value, call

_PLAIN = {"int": types.INT, "float": types.FLOAT, "String": types.STR}


def parameter(name: str, count: int, place: int) -> Type:
    """`Any`, unless only one constructor takes so many arguments."""
    match engine_api.constructors(name, count):
        case [only]:
            return _PLAIN.get(only[place]) or Type(Kind.VALUE, name=only[place])
    return types.ANY


def is_unsure(body: Body, node: ast.Call, name: str) -> bool:
    """Whether only the run can tell which constructor is meant, if any."""
    is_vague = node in body.program.doubted or any(
        body.type_of(each).is_vague for each in node.args
    )
    return (
        is_vague and not node.keywords and len(engine_api.constructors(name, len(node.args))) != 1
    )


def made(body: Body, node: ast.Call, name: str, passed: list[Value]) -> Value:
    """A release build gives an empty value for arguments that no constructor takes."""
    result = Type(Kind.VALUE, name=name)
    passed = [dynamic.boxed(body, node, each) for each in [body.pin(each) for each in passed]]
    choices = [
        f"[{', '.join(f'TYPE_{each.upper()}' for each in constructor)}]"
        for constructor in engine_api.constructors(name, len(passed))
    ]
    given = ", ".join(each.code for each in passed)
    test = f"PyMethod.cannot_make({quoted(name)}, [{', '.join(choices)}], [{given}])"
    guards.report_if(body, node, test)
    if limits := engine_api.limits_of_argument(name, name, 0):
        passed = [floats_within(body, node, each, limits) for each in passed]
    return call(name, passed if choices else [], result)
