"""`isinstance`, and the class patterns of `match`."""

import ast

from python_export._analysis import syntax, types
from python_export._analysis.types import Kind, Type
from python_export._translation import guards
from python_export._translation.body import Body
from python_export._translation.conversions import refuse_engine_types, unsupported
from python_export._translation.literals import literal
from python_export._translation.values import (
    NULL,
    Level,
    Value,
    all_of,
    any_of,
    call,
    compare,
    negation,
)

_CONSTANTS = {
    "bool": "TYPE_BOOL",
    "int": "TYPE_INT",
    "float": "TYPE_FLOAT",
    "String": "TYPE_STRING",
    "PackedByteArray": "TYPE_PACKED_BYTE_ARRAY",
    "Array": "TYPE_ARRAY",
    "Dictionary": "TYPE_DICTIONARY",
    "Callable": "TYPE_CALLABLE",
    "Signal": "TYPE_SIGNAL",
}
_NAMED_STRINGS = [f"godot._containers.{each}" for each in types.NAMED_STRINGS]


def is_instance(body: Body, subject: Value, written: ast.expr) -> Value:
    """The subject must be reusable."""
    match written:
        case ast.Tuple(options):
            return any_of(is_instance(body, subject, option) for option in options)
        case ast.BinOp(left, ast.BitOr(), right):
            return any_of(is_instance(body, subject, option) for option in (left, right))
        case ast.Constant(None):
            return has_type(body, written, subject, types.NONE)
    if body.reference(written) in _NAMED_STRINGS:
        with body.when(has_type(body, written, subject, types.STR)):
            reason = f"a build cannot tell a {syntax.last_name(written)} from a str"
            guards.give_up(body, written, "TypeError", reason)
        return literal(False)
    if body.reference(written) == "enum.Enum":
        passed = [guards.unfreed(body, written, subject), Value("PyEnum.Member", types.OBJECT)]
        return call("is_instance_of", passed, types.BOOL)
    denoted = body.program.facts.denoted_type(written)
    if denoted:
        if denoted.may_be(*types.OBJECTS):
            guards.unfreed(body, written, subject)
        return any_of(has_type(body, written, subject, option) for option in denoted.options)
    given, wanted = body.type_of(written), body.value(written)
    if given.kind is not Kind.CLASS or not given.item.is_only(*types.OBJECTS):
        passed = [guards.unfreed(body, written, subject), wanted]
        return guards.helper(body, written, "PyKind.is_instance", passed, types.BOOL)
    return call("is_instance_of", [guards.unfreed(body, written, subject), wanted], types.BOOL)


def has_type(body: Body, node: ast.AST, subject: Value, wanted: Type) -> Value:
    given = subject.type
    unknown = given.may_be(*types.UNKNOWN)
    if wanted.kind is not Kind.NONE:
        refuse_engine_types(node, [*given.options, wanted])
    match wanted.kind:
        case Kind.NONE:
            return call("is_same", [subject, NULL], types.BOOL)
        case Kind.CALLABLE:
            return call("Py.is_callable", [subject], types.BOOL)
        case Kind.OBJECT:
            return literal(True)
        case Kind.LIST if unknown or given.may_be(Kind.TUPLE, Kind.RANGE, Kind.SEQUENCE):
            return call("Py.is_list", [subject], types.BOOL)
        case Kind.TUPLE if not wanted.name and (unknown or given.may_be(Kind.INSTANCE)):
            is_named = guards.helper(
                body, node, "Py.is_stand_in", [subject, literal("tuple")], types.BOOL
            )
            return any_of([call("Py.is_tuple", [subject], types.BOOL), is_named])
        case Kind.TUPLE if not wanted.name:
            return call("Py.is_tuple", [subject], types.BOOL)
        case Kind.RANGE:
            return call("Py.is_range", [subject], types.BOOL)
        case Kind.DICT:
            return guards.helper(body, node, "Py.is_dict", [subject], types.BOOL)
        case Kind.SET:
            return compare(
                call("Py.type_name", [subject], types.STR), "==", literal(wanted.name or "set")
            )
        case Kind.SEQUENCE if wanted.name == types.ITERABLE:
            return call("PyIter.is_iterable", [subject], types.BOOL)
    annotation = body.names.annotation(wanted)
    if not annotation or wanted.kind in (Kind.TUPLE, Kind.RANGE):
        raise unsupported(node, f"A test for the type {wanted}", "Test for a concrete class")
    is_ours = given.may_be(Kind.CLASS, *types.UNKNOWN) or any(
        not each.engine_base for each in body.program.classes_of(given)
    )
    if (
        is_ours
        and wanted.kind is Kind.ENGINE
        and wanted.name in ("Object", "RefCounted", "Resource")
    ):
        # To the engine, a plain class and its instances are objects too.
        is_plain = call("Py.is_plain", [subject], types.BOOL)
        return all_of([_is(body, subject, wanted, annotation), negation(is_plain)])
    included = _included(body, given, wanted)
    return any_of(
        [
            _is(body, subject, wanted, annotation),
            *(has_type(body, node, subject, each) for each in included),
        ]
    )


def _included(body: Body, given: Type, wanted: Type) -> list[Type]:
    """Types that are subclasses of the wanted one in Python alone."""
    candidates = body.program.all_classes() if given.is_vague else body.program.classes_of(given)
    enums = [each.type for each in candidates if each.mixed_in == wanted]
    if wanted.kind is Kind.INT and given.may_be(Kind.BOOL, *types.UNKNOWN):
        return [types.BOOL, *enums]
    return enums


def _is(body: Body, subject: Value, wanted: Type, annotation: str) -> Value:
    """GDScript refuses `x is T` if it can prove it false, so that form needs care."""
    if subject.annotation == "" or _is_subclass(body, wanted, subject.type.without_none):
        return Value(f"{subject.atom} is {annotation}", types.BOOL, Level.IS, subject.effect)
    if wanted.kind in types.OBJECTS:
        return call("is_instance_of", [subject, Value(annotation, types.OBJECT)], types.BOOL)
    constant = _CONSTANTS.get(annotation)
    code = (
        Value(constant, types.INT)
        if constant
        else call("typeof", [Value(f"{annotation}()", wanted)], types.INT)
    )
    return compare(call("typeof", [subject], types.INT), "==", code)


def _is_subclass(body: Body, child: Type, parent: Type) -> bool:
    declared = body.program.class_of(child)
    if parent.kind is Kind.INSTANCE:
        return declared is not None and any(each.type == parent for each in declared.lineage())
    base = declared.engine_base if declared else child.name if child.kind is Kind.ENGINE else ""
    return (
        parent.kind is Kind.ENGINE
        and bool(base)
        and parent.name in body.program.facts.engine_ancestors(base)
    )
