"""Assignment and deletion."""

import ast
from collections.abc import Callable
from functools import partial

from python_export._analysis import engine_api, types
from python_export._analysis.program import Attribute, Function, Role, Storage
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._translation import (
    chains,
    claims,
    displays,
    dynamic,
    guards,
    loops,
    members,
    operators,
    references,
)
from python_export._translation.body import Body, assignment
from python_export._translation.conversions import (
    coerce,
    number,
    require_known,
    unsupported,
)
from python_export._translation.crossing import owner_of, to_engine, within
from python_export._translation.literals import literal
from python_export._translation.subscripts import Item, slice_operands
from python_export._translation.unpacking import parts_for
from python_export._translation.values import (
    NULL,
    Effect,
    Given,
    Value,
    conflict,
    member,
    method,
)

_PutBack = Callable[[Value], None]
_ASSIGNABLE = (Storage.INSTANCE, Storage.EXPORT, Storage.ONREADY)


def assign_all(body: Body, targets: list[ast.expr], source: ast.expr) -> None:
    value = chains.remade(body, targets[0], source, _assigned(body, targets[0], source))
    if len(targets) > 1 and value.constant is None and value != NULL:
        value = body.keep(value)
    for target in targets:
        assign(body, target, value)


def _assigned(body: Body, target: ast.expr, source: ast.expr) -> Value:
    is_slice = isinstance(target, ast.Subscript) and isinstance(target.slice, ast.Slice)
    if is_slice or isinstance(target, ast.Tuple | ast.List):
        is_display = isinstance(source, Given | ast.Tuple | ast.List)
        given = body.type_of(source)
        is_taken_later = given.may_be_iterator and not is_slice and not loops.is_lazy(body, source)
        if not (is_display or is_taken_later or given.is_only(Kind.LIST, Kind.TUPLE)):
            return loops.as_array(body, source)
    elif (declared := body.type_of(target)).without_none.kind is Kind.CALLABLE:
        return displays.fitted(body, source, declared)
    return body.value(source)


def assign(body: Body, target: ast.expr, value: Value) -> None:
    """Python evaluates the value before any part of the target."""
    if isinstance(target, ast.Name):
        value = chains.stepped(body, target, value)
    if isinstance(target, ast.Tuple | ast.List):
        _unpack(body, target, value)
    elif variable := body.program.scopes.variable.get(target):
        wanted = types.union([variable.type, types.NONE]) if variable.may_be_none else variable.type
        body.store(variable, coerce(body, target, value, wanted))
    elif isinstance(found := body.program.resolve(target), Attribute):
        store_static(body, target, found, value)
    elif isinstance(target, ast.Attribute):
        if references.is_super(target.value):
            raise unsupported(
                target, "Assigning through `super()`", "Call a method of the base class"
            )
        if target.value in body.program.written_through:
            value = body.pin(value)
            _store_member(body, target, *_place(body, target.value), value)
            return
        value, receiver = body.in_order(
            [lambda: value, lambda: body.value(target.value)], shuffled=True
        )
        _store_member(body, target, receiver, _keep_it, value)
    elif isinstance(target, ast.Subscript):
        _store_item(body, target, value)
    elif not isinstance(target, ast.Name):
        raise unsupported(target, "This assignment")


def bind_name(body: Body, node: ast.AST, name: str, value: Value) -> None:
    """Assign a name that is no expression, such as that of `except ... as`."""
    if variable := body.program.scopes.variable.get(node):
        body.store(variable, value)
    else:
        store_static(body, node, body.module.variables[name], value)


def store_static(body: Body, node: ast.AST, variable: Attribute, value: Value) -> None:
    place = references.static_variable(body, variable, variable.type)
    value = coerce(body, node, claims.as_unseen(body, value, variable.type), variable.type)
    body.emit(assignment(place.code, value))


def _keep_it(changed: Value) -> None:
    """What becomes of a changed vector that has no place, such as a call's result."""


def _place(body: Body, node: ast.expr) -> tuple[Value, _PutBack]:
    """The value whose component is to be assigned, and how to put a changed copy in its place."""
    put_back: _PutBack = _keep_it
    if node not in body.program.written_through:
        value = body.value(node)
    elif isinstance(node, ast.Attribute) and not body.reference(node):
        owner, put_owner_back = _place(body, node.value)
        value = references.member_of(body, node, owner, node.attr, body.type_of(node))
        put_back = partial(_store_member, body, node, owner, put_owner_back)
    elif isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Slice):
        item = Item.of(body, node).reusable()
        value, put_back = item.load(body.type_of(node)), item.store
    else:
        value = body.value(node)
        put_back = (
            partial(assign, body, node) if isinstance(node, ast.Name | ast.Attribute) else put_back
        )
    return body.reusable(body.pin(value))[0], put_back


def _store_component(
    body: Body, target: ast.Attribute, owner: Value, put_back: _PutBack, value: Value
) -> None:
    if owner.type.kind is Kind.VALUE:
        wanted = body.program.facts.value_types_with(target.attr)[owner.type.name]
        if wanted.kind in types.NUMBERS and value.type.may_be(Kind.BOOL, *types.UNKNOWN):
            value = body.keep(value.as_type(types.ANY))
            reason = f"{guards.REWORDED}a component cannot be a bool"
            guards.stop_if(body, target, f"{value.code} is bool", "AttributeError", reason)
        if wanted.kind is Kind.VALUE and value.type != wanted:  # Unlike a call, it takes no twin.
            value = claims.claimed(body, target, value, wanted)
        value = to_engine(body, Given(value, target), value, wanted)
        value = (
            _narrowed(body, target, owner, value, wanted)
            if wanted.kind is not Kind.FLOAT
            else value
        )
        changed = body.keep(owner, "changed")
        body.assign(member(changed, target.attr, wanted), value)
    else:
        passed = [owner, literal(target.attr), value]
        changed = guards.helper(body, target, "PyVector.with_part", passed, types.ANY)
    put_back(changed)


def _narrowed(
    body: Body, target: ast.Attribute, owner: Value, value: Value, declared: Type = types.ANY
) -> Value:
    limits = partial(engine_api.limits_of_property, owner_of(body, owner.type), target.attr)
    return within(body, target, value, limits, declared)


def _store_unknown(
    body: Body, target: ast.Attribute, receiver: Value, put_back: _PutBack, value: Value
) -> None:
    value, name = dynamic.boxed(body, target, body.pin(value)), target.attr
    receiver = members.receiver_of(body, target, receiver)

    def on_class(known: Value) -> Value:
        store_unforeseen(body, target, known, value)
        return NULL

    def on_value() -> Value:
        _store_component(body, target, receiver, put_back, value)
        return NULL

    branches: list[dynamic.Branch] = list(members.of_classes(body, receiver, name, on_class))
    if test := members.value_test(body, receiver, name):
        branches.append((test, on_value))

    def otherwise() -> Value:
        if body.program.uses_engine:
            with members.if_engines(body, receiver):
                _narrowed(body, target, receiver, value)
        return dynamic.helper(body, target, "PyMember.write", receiver, literal(name), value)

    dynamic.switch(body, target, branches, otherwise, is_used=False)


def store_unforeseen(body: Body, target: ast.Attribute, receiver: Value, value: Value) -> None:
    """An assignment that mypy has not seen, and so has not found to be allowed."""
    found = references.find_member(body, receiver.type, target.attr)
    owner = found.owner if found else None
    if owner and owner.option("frozen"):
        what = "Assigning to a frozen dataclass"
        raise unsupported(target, what, "Use `dataclasses.replace`")
    if isinstance(found, Function):
        if found.role is not Role.GETTER:
            raise unsupported(target, "Assigning to a method", "Keep the function in an attribute")
        if not (
            owner
            and any(found.name in each.setters for each in (*owner.lineage(), *owner.descendants()))
        ):
            reason = f"{guards.REWORDED}the property '{found.name}' has no setter"
            guards.stop_if(body, target, "true", "AttributeError", reason)
            return
    elif (
        found
        and found.storage not in _ASSIGNABLE
        and not body.names.is_set_on_instances(found)
        and receiver.type.kind is not Kind.CLASS
    ):
        raise unsupported(
            target, f"Assigning `{found.name}` by its name", "Assign it in `__init__`"
        )
    _store_member(body, target, receiver, _keep_it, value)


def _store_member(
    body: Body, target: ast.Attribute, receiver: Value, put_back: _PutBack, value: Value
) -> None:
    require_known(target, receiver.type)
    is_plain = receiver.type.is_only(*types.OBJECTS, Kind.NONE) or receiver.type.kind in (
        Kind.CLASS,
        Kind.VALUE,
    )
    if not is_plain or members.is_dynamic(body, receiver.type, target.attr):
        _store_unknown(body, target, receiver, put_back, value)
        return
    if receiver.type.kind is Kind.VALUE:
        _store_component(body, target, receiver, put_back, value)
        return
    found = references.find_member(body, receiver.type, target.attr)
    if receiver.type.kind is Kind.CLASS:
        _store_on_class(body, target, found, value)
        return
    value, receiver = body.in_order(
        [lambda: value, lambda: guards.present(body, target, receiver, target.attr)]
    )
    if found is None:
        is_unsure = value.type.mentions(Kind.ANY) or body.module.source.is_loose
        expected = body.program.facts.declared_member(target) if is_unsure else types.ANY
        value = claims.as_unseen(body, value, expected)
        value = to_engine(body, Given(value, target), value, expected)
        value = _narrowed(body, target, receiver, value, expected)
        place = references.engine_attribute(body, receiver, target.attr, value.type)
        body.runs_code = True
        body.emit(assignment(place.code, value))
        guards.settle(body, target)
        return
    if target in body.program.written_through and found.owner and found.owner.option("frozen"):
        reason = f"{guards.REWORDED}cannot assign to the field '{found.name}'"
        guards.give_up(body, target, "FrozenInstanceError", reason)
        return
    if isinstance(found, Attribute) and found.storage is Storage.SIGNAL:
        raise unsupported(target, "Assigning to a signal", "Call its `emit`, or use another name")
    name = body.names.instance_member(target.attr)
    place = references.own_or_member(body, receiver, name, value.type, Effect.READS)
    if isinstance(found, Function):
        setter = found.owner.setters.get(found.name) if found.owner else None
        expected = setter.parameters[0].type if setter else found.result
        value = coerce(body, target, claims.as_unseen(body, value, expected), expected)
        body.emit(tree.Assign(f"{receiver.atom}.{name}", value.code))
    else:
        value = coerce(body, target, claims.as_unseen(body, value, found.type), found.type)
        if (
            "." in place.code
            and value.type.may_be(*types.OBJECTS)
            and not body.names.is_untyped(found)
        ):
            value = guards.unfreed(body, target, value)  # The engine would drop the assignment.
        body.emit(assignment(place.code, value))
    if isinstance(found, Function) or not (found.owner and found.owner.is_emitted):
        body.changes += 1
        body.runs_code = True
        guards.check(body, target)


def _store_on_class(
    body: Body, target: ast.Attribute, found: Attribute | Function | None, value: Value
) -> None:
    """Only the declaring class has a place for it."""
    is_plain = isinstance(found, Attribute) and found.storage is Storage.CLASS
    if not (
        isinstance(found, Attribute) and found.owner and is_plain
    ) or body.names.is_set_on_instances(found):
        raise unsupported(target, "Assigning this through a class", "Use a variable of the module")
    if body.program.resolve(target.value) is not found.owner and found.owner.subclasses:
        raise unsupported(
            target, "Assigning this through a subclass", f"Write `{found.owner.name}.{target.attr}`"
        )
    store_static(body, target, found, value)


def _store_item(body: Body, target: ast.Subscript, value: Value) -> None:
    if isinstance(target.slice, ast.Slice):
        if not value.type.is_only(Kind.LIST, Kind.TUPLE):
            value = loops.as_array(body, Given(value, target))
        value = body.pin(
            coerce(body, target, value, body.type_of(target.value))
            if value.type.mentions(Kind.ANY)
            else value
        )
        operands = [*slice_operands(body, target, target.slice), value]
        guards.helper(body, target, "PyList.assign_slice", operands, types.NONE, Effect.WRITES)
        return
    with body.aside(new_block=False) as block:
        item = Item.of(body, target)
    if block or any(conflict(value, part, shuffled=True) for part in (item.container, item.index)):
        value = body.pin(value)
    body.emit(*block)
    item.store(value)


def _unpack(body: Body, target: ast.Tuple | ast.List, value: Value) -> None:
    for each, part in zip(target.elts, parts_for(body, target, value), strict=True):
        assign(body, each.value if isinstance(each, ast.Starred) else each, part)


def augmented(body: Body, node: ast.AugAssign) -> None:
    target, declared = node.target, body.type_of(node.target)
    if isinstance(target, ast.Subscript):
        if isinstance(target.slice, ast.Slice):
            raise unsupported(
                node, "An augmented assignment to a slice", "Write a plain assignment"
            )
        item = Item.of(body, target).reusable()
        if result := _updated(
            body, node, item.load(item.type if declared.kind is Kind.ANY else declared)
        ):
            item.store(result)
    elif isinstance(target, ast.Attribute) and not body.reference(target):
        receiver, put_back = _place(body, target.value)
        current = references.member_of(body, target, receiver, target.attr, declared)
        if result := _updated(body, node, current):
            _store_member(body, target, receiver, put_back, result)
    elif result := _updated(body, node, body.value(target)):
        assign(body, target, result)


def _updated(body: Body, node: ast.AugAssign, current: Value) -> Value | None:
    """The value to store, or None if changing a container in place was all there was to do."""
    is_changeable = any(map(current.type.is_only, (Kind.LIST, Kind.DICT, Kind.SET)))
    if is_changeable and current.type.name != "frozenset":
        current = body.pin(current)
        body.discard(_change_in_place(body, node, current).at_least(Effect.WRITES))
        # A property's setter still runs, and the engine's properties are copies.
        return current if isinstance(node.target, ast.Attribute) else None
    left, right = body.in_order([lambda: current, lambda: body.value(node.value)])
    return operators.binary(body, node, node.op, left, right, current.type)


def _change_in_place(body: Body, node: ast.AugAssign, container: Value) -> Value:
    symbol, given = operators.symbol_of(node.op), container.type
    if given.is_only(Kind.SET):
        name = "update" if symbol == "|" else f"{operators.SET_OPERATIONS[symbol]}_update"
        others = displays.as_set(body, node.value, given.item)
        return dynamic.helper(body, node, f"PySet.{name}", container, others)
    if given.is_only(Kind.DICT):
        entries = displays.as_dict(body, node.value, given)
        return dynamic.helper(body, node, "PyDict.update", container, entries)
    if symbol == "+":
        more = coerce(body, node, loops.as_array(body, node.value), given)
        return method(container, "append_array", [more], types.NONE)
    times = guards.whole(body, node, number(body, body.value(node.value)))
    repeated = guards.helper(body, node, "PyList.repeat", [container, times], given)
    return method(container, "assign", [repeated], types.NONE)


def delete(body: Body, target: ast.expr) -> None:
    if variable := body.program.scopes.variable.get(target):
        body.value(target)
        body.store(variable, guards.ABSENT)
        return
    if isinstance(target, ast.Tuple):
        for each in target.elts:
            delete(body, each)
        return
    if not isinstance(target, ast.Subscript):
        raise unsupported(target, "`del` of a global or an attribute", "Assign None, or leave it")
    if isinstance(target.slice, ast.Slice):
        operands = slice_operands(body, target, target.slice)
        guards.helper(body, target, "PyList.delete_slice", operands, types.NONE, Effect.WRITES)
    else:
        Item.of(body, target).delete()
