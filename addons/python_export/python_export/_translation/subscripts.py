"""Indexes, keys and slices. A release build checks none of them, so the generated code does."""

import ast
from dataclasses import dataclass, replace
from functools import partial

from python_export._analysis import types
from python_export._analysis.types import Kind, Type
from python_export._translation import claims, dynamic, guards, iteration, strays
from python_export._translation.body import Body, assignment
from python_export._translation.conversions import (
    coerce,
    length,
    number,
    plain,
    require_known,
    unsupported,
)
from python_export._translation.keys import key, stored_key, table_for
from python_export._translation.literals import literal
from python_export._translation.operators import special_method
from python_export._translation.values import (
    NULL,
    Effect,
    Level,
    Value,
    call,
    compare,
    infix,
    item_at,
    method,
    unmarked,
)

_SUBJECTS = {
    Kind.STR: "string ",
    Kind.LIST: "list ",
    Kind.TUPLE: "tuple ",
    Kind.RANGE: "range object ",
    Kind.BYTES: "",
}
_COMPONENTS = {
    "Vector2": 2,
    **dict.fromkeys(("Vector3", "Basis", "Transform2D"), 3),
    **dict.fromkeys(("Vector4", "Color", "Quaternion", "Projection"), 4),
}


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
            container = table_for(body, container, index.type)
            container, index = body.in_order(
                [
                    lambda: container,
                    partial(
                        key if isinstance(node.ctx, ast.Load | ast.Del) else stored_key,
                        body,
                        node,
                        index,
                        container.type.item,
                        container,
                    ),
                ]
            )
        elif (
            container.type.is_only(*types.INDEXED, Kind.VALUE)
            and node.slice not in body.program.doubted
        ):
            require_known(node, index.type)
            container, index = body.in_order(
                [lambda: container, lambda: guards.whole(body, node, number(body, index))]
            )
        return cls(body, node, container, index)

    def reusable(self) -> "Item":
        container, index = self.body.reusable(*map(self.body.pin, (self.container, self.index)))
        return replace(self, container=container, index=index)

    @property
    def type(self) -> Type:
        held = self.container.type
        if self._is_dynamic:
            return types.ANY
        return held.result if held.is_only(Kind.DICT) else held.item

    @property
    def _is_dynamic(self) -> bool:
        held = self.container.type
        is_indexed = held.is_only(*types.INDEXED, Kind.VALUE) and not self.index.type.is_vague
        return not (is_indexed or held.is_only(Kind.DICT))

    def load(self, result: Type) -> Value:
        body, container, index = self.body, self.container, self.index
        if special := special_method(body, self.node, container, "__getitem__", index):
            return (
                dynamic.as_expected(body, self.node, special, result)
                if special.type.may_be(Kind.ANY)
                or claims.is_unsure_generic(body, container.type, special.type)
                else special.as_type(result)
            )
        if container.type.kind is Kind.CLASS:
            members = Value(f"{container.atom}.{iteration.ENUM_NAMES}", types.OBJECT)
            return guards.helper(
                body, self.node, "PyDict.at", [members, plain(body, index)], result
            )
        if self._is_dynamic:
            value = dynamic.item(body, self.node, container, index)
            return dynamic.as_expected(body, self.node, value, result)
        value = (self if self._is_in_range() else self._guarded("index"))._unchecked(result)
        if strays.is_doubted(body, container.type):
            return strays.item(body, self.node, container.type, value)
        if container.type.is_only(Kind.LIST, Kind.DICT) and self.type.kind is Kind.UNION:
            return claims.narrowed(body, self.node, value, self.type)
        return value

    def _unchecked(self, result: Type) -> Value:
        is_immutable = self.container.type.is_only(Kind.TUPLE, Kind.STR, Kind.BYTES, Kind.VALUE)
        effect = max(self.index.effect, Effect.NONE if is_immutable else Effect.READS)
        value = item_at(self.container, self.index.code, result, effect)
        # GDScript knows the type of a variable, and works faster on that than on an item.
        return replace(value, cheap=False)

    def _guarded(self, use: str) -> "Item":
        """The same item, once it has been found to be there."""
        body, given = self.body, self.container.type
        container, index = body.reusable(self.container, unmarked(self.index))
        if container.constant is not None or (
            given.kind is Kind.VALUE and index.constant is not None
        ):
            index = body.keep(index)  # The parser would look for the item itself.
        if given.is_only(Kind.DICT):
            test = infix(index, "not in", container, Level.IN, types.BOOL)
            missing = f"PyDict.missing({index.code}); Py.report({body.where(self.node).code})"
            body.emit(guards.guard(body, test, missing))
        else:
            self._require_in_range(container, index, use)
        return replace(self, container=container, index=index)

    def _require_in_range(self, container: Value, index: Value, use: str) -> None:
        body, given = self.body, container.type
        is_vector = given.kind is Kind.VALUE
        size = literal(_components(given)) if is_vector else length(body, self.node, container)
        failure = (
            "IndexError",
            f"{_SUBJECTS.get(given.kind, f'{guards.REWORDED}{given} ')}{use} out of range",
        )
        if index.bounds.high >= 0:
            beyond = guards.stop_if(body, self.node, compare(index, ">=", size), *failure)
            beyond.item = container.code, index.code
        if is_vector and not index.natural:  # The binding does not count from the end.
            guards.stop_if(body, self.node, compare(index, "<", literal(0)), *failure)
        elif not index.natural:
            is_negative = compare(index, "<", literal(0)).code if index.bounds.high >= 0 else ""
            before = f"{index.at(Level.BIT_OR)} < -{size.atom}"
            guards.stop_if(body, self.node, before, *failure, given=is_negative)

    def store(self, value: Value) -> None:
        body = self.body
        if self.container.type.kind is Kind.VALUE:
            raise unsupported(
                self.node, "Assigning a component by its number", "Name it, as in `.x`"
            )
        if special_method(body, self.node, self.container, "__setitem__", self.index, value):
            return
        if self._is_dynamic or not self.container.type.is_only(Kind.LIST, Kind.DICT):
            dynamic.store(body, self.node, self.container, self.index, body.pin(value))
            return
        container, index, value = body.in_order(
            [
                lambda: self.container,
                lambda: self.index,
                partial(coerce, body, self.node, value, self.type),
            ]
        )
        if container.type.is_only(Kind.DICT):
            container, index, value = body.shuffleable(container, index, value)
            body.changes += 1
        else:
            value = body.pin(value) if value.effect is Effect.WRITES else value
            item = replace(self, container=container, index=index)._guarded("assignment index")
            container, index = item.container, item.index
        body.emit(assignment(f"{container.atom}[{index.code}]", value))

    def delete(self) -> None:
        arguments = [self.container, self.index]
        if self._is_dynamic or not self.container.type.is_only(Kind.LIST, Kind.DICT):
            dynamic.helper(self.body, self.node, "PyAny.delete", *arguments)
            return
        if self.container.type.is_only(Kind.DICT):
            arguments.append(guards.ABSENT)
        helper = "PyDict.pop" if self.container.type.is_only(Kind.DICT) else "PyList.delete"
        guards.helper(self.body, self.node, helper, arguments, types.NONE, Effect.WRITES)

    def _is_in_range(self) -> bool:
        low, high = self.index.bounds
        options = self.container.type.options
        sizes = [len(each.args) if each.fixed else _components(each) for each in options]
        if isinstance(self.container.constant, str):
            sizes = [len(self.container.constant)]
        is_from_end = low < 0 and self.container.type.may_be(Kind.VALUE)
        return all(-size <= low and high < size for size in sizes) and not is_from_end


def _components(given: Type) -> int:
    return _COMPONENTS.get(given.name.removesuffix("i"), 0) if given.kind is Kind.VALUE else 0


def subscript(body: Body, node: ast.Subscript) -> Value:
    if isinstance(node.slice, ast.Slice):
        operands = slice_operands(body, node, node.slice)
        if quick := _native_slice(*operands):
            return quick.as_type(body.type_of(node))
        value = call("PyList.slice", operands, body.type_of(node), Effect.READS)
        cannot_fail = operands[-1] == NULL or operands[-1].constant
        return value if cannot_fail else guards.checked(body, node, value)
    return Item.of(body, node).load(body.type_of(node))


def _native_slice(container: Value, start: Value, stop: Value, step: Value) -> Value | None:
    """The engine's own take 32 bits, and refuse bounds that cross."""
    ends = [start.constant or 0, stop.constant or 0]
    is_known = all(each == NULL or type(each.constant) is int for each in (start, stop))
    first, last = map(int, ends)
    if not is_known or step != NULL or max(abs(first), abs(last)) >= 2**30:
        return None
    if container.type.kind is Kind.LIST and (stop == NULL or first == 0 <= last):
        passed = [literal(first), *[stop] * (stop != NULL)]
        return method(container, "slice", passed, container.type)
    if container.type.kind is not Kind.STR:
        return None
    if first == 0 and stop != NULL:
        return method(container, "left", [stop], types.STR, Effect.NONE)
    if first < 0 and stop == NULL:
        return method(container, "right", [literal(-first)], types.STR, Effect.NONE)
    passed = [literal(first), *[literal(max(last - first, 0))] * (stop != NULL)]
    is_from_start = first >= 0 and last >= 0
    return method(container, "substr", passed, types.STR, Effect.NONE) if is_from_start else None


def slice_operands(body: Body, node: ast.Subscript, written: ast.Slice) -> list[Value]:
    """The container, the start, the stop and the step."""

    def bound(part: ast.expr | None) -> Value:
        return (
            guards.whole(body, node, number(body, body.value(part)), or_none=True) if part else NULL
        )

    parts = (written.lower, written.upper, written.step)
    container, *bounds = body.in_order(
        [partial(body.value, node.value), *(partial(bound, p) for p in parts)]
    )
    container = plain(body, container)
    require_known(node, container.type)
    is_changed = not isinstance(node.ctx, ast.Load)
    if not container.type.is_only(*([Kind.LIST] if is_changed else types.INDEXED)):
        bounds = [body.pin(each) for each in bounds]
        container = dynamic.helper(body, node, "PyAny.sliced", container, literal(is_changed))
    return [container, *bounds]
