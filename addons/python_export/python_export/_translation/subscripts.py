"""Indexes, keys and slices. A release build checks none of them, so the generated code does."""

import ast
from dataclasses import dataclass, replace
from functools import partial

from python_export._analysis import types
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._translation import loops
from python_export._translation.body import Body, assignment
from python_export._translation.conversions import (
    coerce,
    key,
    length,
    number,
    plain,
    require_known,
    unsupported,
)
from python_export._translation.literals import literal
from python_export._translation.operators import special_method
from python_export._translation.values import (
    NULL,
    Effect,
    Level,
    Value,
    call,
    choose,
    compare,
    infix,
    item_at,
    negation,
    unmarked,
)

COMPONENT = "Assigning to one component of a vector or colour", "Assign a whole new value"


@dataclass(frozen=True)
class Item:
    """`container[index]`, with both parts translated."""

    body: Body
    node: ast.Subscript
    container: Value
    index: Value

    @classmethod
    def of(cls, body: Body, node: ast.Subscript) -> "Item":
        container, index = body.values([node.value, node.slice])
        require_known(node, container.type)
        container = unmarked(plain(body, container))
        if container.type.is_only(Kind.DICT):
            index = key(body, node, index, container.type.item)
        elif container.type.is_only(*types.INDEXED, Kind.VALUE):
            require_known(node, index.type)
            index = number(body, index)
        return cls(body, node, container, index)

    def reusable(self) -> "Item":
        container, index = self.body.reusable(*map(self.body.pin, (self.container, self.index)))
        return replace(self, container=container, index=index)

    @property
    def type(self) -> Type:
        held = self.container.type
        return held.result if held.is_only(Kind.DICT) else held.item

    def load(self, result: Type) -> Value:
        body, container, index = self.body, self.container, self.index
        if special := special_method(body, self.node, container, "__getitem__", index):
            return special.as_type(result)
        if container.type.kind is Kind.CLASS:
            members = Value(f"{container.atom}.{loops.ENUM_NAMES}", types.OBJECT)
            return call("Py.value_at", [members, index, body.where(self.node)], result)
        if container.type.may_be(Kind.DICT) and not container.type.is_only(Kind.DICT):
            raise unsupported(self.node, f"Indexing {container.type}", "Narrow it first")
        if container.type.kind is Kind.VALUE or self._is_in_range():
            return self._unchecked(result)
        if body.open_loops:  # Where speed may matter, spend variables to save the helper's call.
            container, index = body.reusable(container, index)
        return replace(self, container=container, index=index)._checked(result)

    def _unchecked(self, result: Type) -> Value:
        is_immutable = self.container.type.is_only(Kind.TUPLE, Kind.STR, Kind.BYTES, Kind.VALUE)
        effect = max(self.index.effect, Effect.NONE if is_immutable else Effect.READS)
        value = item_at(self.container, self.index.code, result, effect)
        return replace(value, cheap=value.cheap and self.index.cheap)

    def _checked(self, result: Type) -> Value:
        container, index, native = self.container, self.index, self._unchecked(result)
        helper = "Py.value_at" if container.type.is_only(Kind.DICT) else "Py.item_at"
        passed = [container, unmarked(index), self.body.where(self.node)]
        by_helper = call(helper, passed, result, native.effect)
        # The parser would work out a constant's item, even where the test rules it out.
        is_constant = container.constant is not None and index.constant is not None
        if is_constant or not native.cheap:
            return by_helper
        return choose(self._is_present(), native, by_helper, result)

    def store(self, value: Value) -> None:
        body = self.body
        if self.container.type.kind is Kind.VALUE:
            raise unsupported(self.node, *COMPONENT)
        if special := special_method(
            body, self.node, self.container, "__setitem__", self.index, value
        ):
            body.run(special)
            return
        value = coerce(body, self.node, value, self.type)
        container, index = self.container, self.index
        if container.type.is_only(Kind.DICT):
            container, index, value = body.shuffleable(container, index, value)
        else:
            value = body.pin(value) if value.effect is Effect.WRITES else value
            container, index = body.reusable(container, index)
            absent = negation(replace(self, container=container, index=index)._is_present())
            check = call("Py.item_at", [container, index, body.where(self.node)], types.NONE)
            body.emit(tree.If(absent.code, [tree.Evaluate(check.code)]))
        body.emit(assignment(f"{container.atom}[{index.code}]", value))

    def delete(self) -> None:
        arguments = [self.container, self.index, self.body.where(self.node)]
        if self.container.type.is_only(Kind.DICT):
            arguments.insert(2, Value("Py.ABSENT", types.OBJECT))
        helper = "PyDict.pop" if self.container.type.is_only(Kind.DICT) else "PyList.pop"
        self.body.run(call(helper, arguments, types.NONE))

    def _is_in_range(self) -> bool:
        index = self.index.constant
        options = self.container.type.options
        sizes = [len(option.args) if option.fixed else 0 for option in options]
        return isinstance(index, int) and all(-size <= index < size for size in sizes)

    def _is_present(self) -> Value:
        """A quick test that is true for nearly every good index. The helper decides the rest."""
        container, index = self.container, self.index
        if container.type.is_only(Kind.DICT):
            return infix(index, "in", container, Level.IN, types.BOOL)
        size = length(self.body, self.node, container)
        if isinstance(index.constant, int) and index.constant < 0:
            return compare(size, ">=", literal(-index.constant))
        return compare(index if index.natural else call("absi", [index], types.INT), "<", size)


def subscript(body: Body, node: ast.Subscript) -> Value:
    if isinstance(node.slice, ast.Slice):
        return call(
            "PyList.slice", slice_operands(body, node, node.slice), body.type_of(node), Effect.READS
        )
    return Item.of(body, node).load(body.type_of(node))


def slice_operands(body: Body, node: ast.Subscript, written: ast.Slice) -> list[Value]:
    """The container, the start, the stop and the step."""

    def bound(part: ast.expr | None) -> Value:
        return number(body, body.value(part)) if part else NULL

    parts = (written.lower, written.upper, written.step)
    container, *bounds = body.in_order(
        [partial(body.value, node.value), *(partial(bound, p) for p in parts)]
    )
    container = plain(body, container)
    require_known(node, container.type)
    if not container.type.is_only(*types.INDEXED):
        raise unsupported(node, f"A slice of {container.type}", "Slice a list, tuple or string")
    return [container, *bounds]
