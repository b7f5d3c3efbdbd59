"""Calls of a method on a value whose type shows only as the program runs."""

import ast
from collections.abc import Iterator
from functools import partial

from python_export._analysis import engine_api, syntax, types
from python_export._analysis.program import Function
from python_export._analysis.routes import NAMING_METHODS
from python_export._analysis.types import Kind, Type
from python_export._translation import (
    awaits,
    crossing,
    dynamic,
    guards,
    loops,
    members,
    methods,
    spreading,
)
from python_export._translation.body import Body
from python_export._translation.conversions import unsupported
from python_export._translation.dynamic import Branch
from python_export._translation.literals import literal
from python_export._translation.references import find_member
from python_export._translation.values import Given, Value

_ONE, _TWO = (types.ANY,), (types.ANY, types.ANY)
_BUILT_IN = {
    "{0} is Array and not {0}.is_read_only()": Type(Kind.LIST, _ONE),
    "{0} is String": types.STR,
    "{0} is Dictionary and not {0}.is_typed_value()": Type(Kind.DICT, _TWO),
    "{0} is Dictionary and {0}.is_typed_value() and not {0}.is_read_only()": Type(Kind.SET, _ONE),
    "{0} is Array": Type(Kind.TUPLE, _ONE),
    "{0} is PackedByteArray": types.BYTES,
    "{0} is int or {0} is float": types.NUMBER,
    "{0} is PyIter.Generator": Type(Kind.LAZY, _ONE),
}
# These reach scripts, so they need more than a helper's checks of their arguments.
_REACHING_SCRIPTS = ("free", "emit_signal", *NAMING_METHODS)


def method_call(body: Body, node: ast.Call, receiver: Value, name: str) -> Value:
    receiver = body.pin(receiver)
    if _is_of_a_members_value(body, name):
        receiver = Value(f"Py.bare({receiver.code})", types.ANY, effect=receiver.effect)
    receiver = members.receiver_of(body, node, receiver)
    changes = body.changes
    call = _Call(body, node, name)
    if body.may_have_freed(node, changes) and body.program.uses_engine:
        guards.unfreed(body, node, receiver)
    branches = [
        *call.on_built_ins(receiver),
        *members.of_classes(body, receiver, name, call.on),
        *(call.on_engine(receiver) if body.program.uses_engine else []),
    ]

    def otherwise() -> Value:
        if body.program.uses_engine:
            call.check_widths(receiver)
        passed = [receiver, literal(name), members.owners_of(body, name)]
        gathered = spreading.gathered(body, call.with_values)
        return dynamic.helper(body, node, "PyMember.invoke", *passed, gathered)

    is_used = node is not body.unused_result
    result = dynamic.switch(body, node, branches, otherwise, is_used=is_used)
    expected = body.type_of(node)
    if expected.kind is Kind.COROUTINE:
        return result
    return dynamic.as_expected(body, node, result, expected)


def _is_of_a_members_value(body: Body, name: str) -> bool:
    """Whether the member of an IntEnum or a StrEnum has this method as an int or a str has it."""
    enums = [each for each in body.program.all_classes() if each.mixed_in]
    return not any(each.member(name) for each in enums) and any(
        each.mixed_in and methods.has_method(each.mixed_in, name) for each in enums
    )


class _Call:
    """A call with evaluated arguments, to be translated for one type of receiver after another."""

    def __init__(self, body: Body, node: ast.Call, name: str) -> None:
        self._body, self._node, self._name = body, node, name
        given = [self._evaluated(each) for each in node.args]
        named = [ast.keyword(each.arg, self._evaluated(each.value)) for each in node.keywords]
        self.with_values = ast.copy_location(ast.Call(node.func, given, named), node)

    def _evaluated(self, node: ast.expr) -> ast.expr:
        body = self._body
        if isinstance(node, ast.Starred):
            items = dynamic.boxed(body, node, loops.as_array(body, node.value, copy=True))
            return ast.copy_location(ast.Starred(Given(items, node), ast.Load()), node)
        if isinstance(node, ast.Constant) and self._name in ("encode", "decode"):
            return node
        return Given(dynamic.boxed(body, node, body.value(node)), node)

    def on(self, receiver: Value, signature: Type = types.ANY) -> Value:
        body, node = self._body, self._node
        callee = ast.copy_location(ast.Attribute(Given(receiver, node), self._name), node.func)
        call = ast.copy_location(
            ast.Call(callee, self.with_values.args, self.with_values.keywords), node
        )
        found = find_member(body, receiver.type, self._name)
        is_async = isinstance(found, Function) and isinstance(found.node, ast.AsyncFunctionDef)
        result = signature.result if signature.kind is Kind.CALLABLE else types.ANY
        body.program.known_types |= {
            callee: signature,
            call: Type(Kind.COROUTINE, _ONE) if is_async else result,
        }
        if is_async and isinstance(syntax.parent(node), ast.Await | ast.Lambda):
            return awaits.await_value(body, call, types.ANY)
        if is_async and node in body.awaited:
            return guards.checked(body, node, awaits.coroutine_call(body, call), is_used=False)
        unused = body.unused_result
        body.unused_result = call if unused is node else unused
        try:
            return body.value(call)
        finally:
            body.unused_result = unused

    def check_widths(self, receiver: Value) -> None:
        body = self._body
        with members.if_engines(body, receiver):
            for place, given in enumerate(self.with_values.args):
                if isinstance(given, Given):
                    limits = partial(engine_api.limits_of_argument, "", self._name, place)
                    crossing.within(body, self._node, given.value, limits)

    def on_built_ins(self, receiver: Value) -> Iterator[Branch]:
        for test, given in _BUILT_IN.items():
            if methods.has_method(given, self._name):
                yield test.format(receiver.code), partial(self.on, receiver.as_type(given))

    def on_engine(self, receiver: Value) -> Iterator[Branch]:
        facts, name, code = self._body.program.facts, self._name, receiver.code
        for owner, signature in facts.value_types_with(name).items():
            if signature.kind is Kind.CALLABLE:
                value = receiver.as_type(Type(Kind.VALUE, name=owner))
                yield f"{code} is {owner}", partial(self._on_value, value, signature)
        if name in facts.signal_members:
            yield f"{code} is Signal", partial(self._on_signal, receiver.as_type(Type(Kind.SIGNAL)))
        # Unless the program makes the engine's, a function has none of their methods.
        if (
            name in facts.engine_members("Callable")
            and "Callable" in self._body.program.identifiers
        ):
            yield f"{code} is Callable", partial(self.on, receiver.as_type(Type(Kind.CALLABLE)))
        if name in _REACHING_SCRIPTS and name in facts.engine_members("Object"):
            test = members.is_engines(receiver).code
            yield test, partial(self.on, receiver.as_type(Type(Kind.ENGINE, name="Object")))

    def _on_signal(self, receiver: Value) -> Value:
        takes_function = self._name in ("connect", "disconnect", "is_connected")
        if takes_function and not self._node.args:
            raise unsupported(self._node, "This call with so few arguments")
        parts = (Type(Kind.CALLABLE), types.ANY)
        return self.on(
            receiver,
            Type(Kind.CALLABLE, parts, labels=("callable",)) if takes_function else types.ANY,
        )

    def _on_value(self, receiver: Value, signature: Type) -> Value:
        if not signature.required <= len(self._node.args) <= len(signature.labels):
            raise unsupported(self._node, "This call with so many or so few arguments")
        return self.on(receiver, signature)
