"""Members of a value whose type shows only as the program runs.

The whole program is known, so the value is tested for each shipped class that has such a member.
"""

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from types import FunctionType

from python_export._analysis import engine_api, types
from python_export._analysis.program import Attribute, Class, Flavour, Function, Storage
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._translation import dynamic, guards
from python_export._translation.body import Body
from python_export._translation.dynamic import Branch
from python_export._translation.literals import literal
from python_export._translation.values import Value, member

# The numbers of the Variant.Type that holds each of Python's types.
_PYTHON_TYPES: dict[int, tuple[type, ...]] = {
    0: (type(None),),
    1: (bool,),
    2: (int,),
    3: (float,),
    4: (str,),
    24: (object,),
    25: (FunctionType,),
    27: (dict, set),
    28: (list, tuple, range),
    29: (bytes,),
}
_VALUE_TYPES = """
    Vector2 Vector2i Rect2 Rect2i Vector3 Vector3i Transform2D Vector4 Vector4i Plane Quaternion
    AABB Basis Transform3D Projection Color
"""
_FAMILIES = (
    (Kind.STR,),
    (Kind.BYTES,),
    types.NUMBERS,
    (Kind.LIST,),
    (Kind.TUPLE,),
    (Kind.DICT,),
    (Kind.SET,),
    (Kind.LAZY,),
    (Kind.SIGNAL,),
)


def is_dynamic(body: Body, receiver: Type, name: str) -> bool:
    """Whether the receiver's type leaves open what the member is, or whether there is one."""
    program = body.program
    if receiver.is_vague:
        return True
    if receiver.may_be(Kind.FOREIGN, Kind.NEVER):
        return False
    if receiver.kind is Kind.CLASS:
        return (
            body.translator.hazards.routes.is_left_to_subclasses(receiver, name)
            or receiver.item.is_vague
            or not receiver.item.may_be(*types.OBJECTS, Kind.VALUE, Kind.TUPLE)
        )
    if receiver.is_only(Kind.CALLABLE):
        return name not in program.facts.engine_members("Callable") or name.startswith("__")
    if receiver.is_only(Kind.VALUE):
        return not all(_has(body, each, name) for each in receiver.options)
    if receiver.is_only(*types.OBJECTS, Kind.NONE) and receiver.kind is not Kind.NONE:
        options = receiver.without_none.options
        return not all(_has(body, each, name) for each in options) or _is_hooked(
            body, receiver, name
        )
    if receiver.is_only(*types.ARRAYS, Kind.SEQUENCE) and name in ("index", "count"):
        return False
    is_text = all(
        each.kind is Kind.STR or any(one.mixed_in for one in program.classes_of(each))
        for each in receiver.options
    )
    return not (is_text or any(receiver.is_only(*kinds) for kinds in _FAMILIES))


def _is_hooked(body: Body, receiver: Type, name: str) -> bool:
    """Whether GDScript would ask a script's `_get` or `_set` for this property of the engine's."""
    program = body.program
    base = program.engine_base(receiver.without_none)
    return bool(base) and any(
        base in program.facts.engine_ancestors(each.engine_base)
        and engine_api.is_property(base, name)
        for each in body.translator.hazards.hooked_classes
    )


def _has(body: Body, owner: Type, name: str) -> bool:
    declared = body.program.class_of(owner)
    if declared and (declared.member(name) or declared.flavour is Flavour.ENUM):
        return True
    base = owner.name if owner.kind is Kind.VALUE else body.program.engine_base(owner)
    return bool(base) and name in body.program.facts.engine_members(base)


def owners_of(body: Body, name: str) -> Value:
    """As py_member.gd takes it."""
    having = [bit for bit, each in _PYTHON_TYPES.items() if any(name in dir(one) for one in each)]
    members = body.program.facts.engine_members
    values = enumerate(_VALUE_TYPES.split() if body.program.uses_engine else (), start=5)
    having += [bit for bit, each in values if name in members(each) and name[0] != "_"]
    return literal(sum(1 << bit for bit in having))


def receiver_of(body: Body, node: ast.AST, value: Value) -> Value:
    """A test of a freed object's class would end the function without a word."""
    value = dynamic.boxed(body, node, value)
    return guards.unfreed(body, node, value) if body.program.uses_engine else value


def of_classes(
    body: Body, receiver: Value, name: str, translate: Callable[[Value], Value]
) -> Iterator[Branch]:
    """A branch for the instances of each class that has the member, and for classes themselves."""
    for declared in body.program.all_classes():
        found = declared.member(name)
        if found is None or not declared.is_emitted:
            continue
        path = body.names.class_path(declared)
        if _introduces(declared, found):
            instance = replace(receiver, type=declared.type, is_present=True)
            yield f"{receiver.code} is {path}", partial(translate, instance)
        if _is_of_class(found) and declared in body.translator.hazards.routes.passed_classes:
            itself = Value(path, Type(Kind.CLASS, (declared.type,)), cheap=True)
            yield f"is_same({receiver.code}, {path})", partial(translate, itself)


def _introduces(declared: Class, found: Attribute | Function) -> bool:
    return not (declared.base and declared.base.member(found.name))


def _is_of_class(found: Attribute | Function) -> bool:
    if isinstance(found, Function):
        return found.is_static
    return found.storage in (Storage.CLASS, Storage.ENUM_MEMBER)


def is_engines(receiver: Value) -> Value:
    return Value(f"{receiver.code} is Object and not Py.is_plain({receiver.code})", types.BOOL)


@contextmanager
def if_engines(body: Body, receiver: Value) -> Iterator[None]:
    """For checks that only an object of the engine's needs, and that often come to nothing."""
    with body.aside() as block:
        yield
    body.emit(*[tree.If(is_engines(receiver).code, block)] * bool(block))


def value_test(body: Body, receiver: Value, name: str) -> str:
    """The test for the vectors, colours and the like that have this component, or ""."""
    owners = body.program.facts.value_types_with(name) if body.program.uses_engine else {}
    bits = [
        f"1 << TYPE_{each.upper()}" for each, it in owners.items() if it.kind is not Kind.CALLABLE
    ]
    return f"(1 << typeof({receiver.code})) & ({' | '.join(bits)})" if bits else ""


def read(
    body: Body, node: ast.AST, receiver: Value, name: str, translate: Callable[[Value], Value]
) -> Value:
    receiver = receiver_of(body, node, receiver)
    branches = list(of_classes(body, receiver, name, translate))
    directly = partial(member, receiver, name, types.ANY)
    if test := value_test(body, receiver, name):
        branches.insert(0, (test, directly))
    has_enums = any(each.flavour is Flavour.ENUM for each in body.program.all_classes())
    if name in ("name", "value") and has_enums:
        branches.append((f"{receiver.code} is PyEnum.Member", directly))
    passed = [receiver, literal(name), owners_of(body, name)]
    otherwise = partial(dynamic.helper, body, node, "PyMember.read", *passed)
    return dynamic.switch(body, node, branches, otherwise)
