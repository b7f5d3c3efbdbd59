"""Calls whose arguments are matched to parameters as the program runs."""

import ast
from collections.abc import Sequence

from python_export._analysis import types
from python_export._analysis.program import Parameter
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._translation import arguments, displays, guards
from python_export._translation.body import Body
from python_export._translation.conversions import coerce
from python_export._translation.literals import literal
from python_export._translation.signatures import Signature
from python_export._translation.values import Effect, Given, Value, call, item_at

_ITEMS = types.list_of(types.ANY)
_KEYWORDS = Type(Kind.DICT, (types.STR, types.ANY))


def gathered(body: Body, node: ast.Call) -> Value:
    """The positional arguments, as an array. The keywords wait for the very next call."""
    display = ast.copy_location(ast.List(node.args, ast.Load()), node)
    body.program.known_types[display] = _ITEMS
    positional = body.keep(body.value(display), "arguments")
    if node.keywords:
        named = body.keep(Value("{}", _KEYWORDS), "keywords")
        for each in node.keywords:
            if each.arg:
                more = ast.copy_location(ast.Dict([ast.Constant(each.arg)], [each.value]), node)
                body.program.known_types[more] = _KEYWORDS
            passed = [
                named,
                body.value(more) if each.arg else displays.as_dict(body, each.value, _KEYWORDS),
            ]
            guards.helper(body, node, "PyCall.add_keywords", passed, types.NONE, Effect.WRITES)
        body.emit(tree.Assign("PyCall.keywords", named.code))
    return positional


def call_on(body: Body, node: ast.Call, function: str, first: Sequence[Value] = ()) -> Value:
    """Call a function that binds its own arguments. `function` is the code for its Callable."""
    given = gathered(body, node)
    before = f"[{', '.join(each.code for each in first)}] + " if first else ""
    return Value(f"{function}.callv({before}{given.code})", types.ANY, effect=Effect.WRITES)


def call_inherited(body: Body, node: ast.Call, function: str, first: Sequence[Value] = ()) -> Value:
    """The same through `super`, which has no Callable. So the array goes as one argument."""
    passed = [*first, gathered(body, node), Value("PyCall.SPREAD", types.OBJECT)]
    return call(function, passed, types.ANY, Effect.WRITES)


def spelt_out(body: Body, node: ast.Call, name: str, parameters: Sequence[Parameter]) -> ast.Call:
    """The same call of a function with fixed parameters, with one argument for each."""
    bound = Signature.of(name, parameters).bind(body, node, gathered(body, node))
    passed: list[ast.expr] = []
    for index, parameter in enumerate(parameters):
        value = body.keep(item_at(bound, index, types.ANY), parameter.name.strip("_"))
        is_given = Value(f"not is_same({value.code}, {guards.ABSENT.code})", types.BOOL)
        is_optional = parameter.default or parameter.factory
        with body.when(is_given if is_optional else literal(True)):
            coerce(body, node, value, parameter.type)
        if is_optional:
            with body.otherwise():
                body.assign(value, arguments.default_value(body, parameter))
        passed.append(Given(value.as_type(parameter.type), node))
    return body.rewritten(node, ast.Call(node.func, passed, []))
