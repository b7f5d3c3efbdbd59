"""The calls that ask the engine to call something, which may be one of its own methods.

Shipped functions look at their arguments themselves. The engine's do not, in a release build.
"""

import ast

from python_export._analysis import types
from python_export._analysis.types import Kind
from python_export._translation import guards
from python_export._translation.body import Body
from python_export._translation.values import Value, array, listed

_CALLING = ("call", "call_deferred", "callv", "call_thread_safe", "call_deferred_thread_group")
_GROUPS = {"call_group": 0, "call_group_flags": 1}
_GIVEN_FUNCTIONS = {"tween_callback": 0, "tween_method": 1}
NAMES = (*_CALLING, *_GROUPS, *_GIVEN_FUNCTIONS, "connect")


def check_arguments(body: Body, node: ast.Call, name: str, operands: list[Value]) -> list[Value]:
    """Give the receiver and the arguments again, evaluated."""
    receiver, *passed = operands = body.reusable(*map(body.pin, operands))
    target = "self" if receiver.code == "super" else receiver.code
    if name in _GROUPS:
        group, method, *rest = passed[_GROUPS[name] :]
        test = f"refuses_group({target}, {listed([group, method, array(rest, types.OBJECT)])})"
    elif name in _GIVEN_FUNCTIONS:
        sent = array(passed[1:][: _GIVEN_FUNCTIONS[name]], types.OBJECT)
        test = f"refuses({listed([passed[0], sent])})"
    elif name == "connect":
        is_signal = receiver.type.kind is Kind.SIGNAL
        signal = target if is_signal else f"Signal({target}, {passed.pop(0).code})"
        test = f"refuses_signal({passed[0].code}, {signal}, {listed(passed[1:]) or 0})"
    else:
        is_function = receiver.type.kind is Kind.CALLABLE
        function = target if is_function else f"Callable({target}, {passed.pop(0).code})"
        sent = passed[0] if name == "callv" else array(passed, types.OBJECT)
        test = f"refuses({function}, {sent.code})"
    guards.report_if(body, node, f"PyMethod.{test}")
    return operands
