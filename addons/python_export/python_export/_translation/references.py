"""Names and attributes."""

import ast
from dataclasses import replace
from functools import partial

from python_export._analysis import syntax, types
from python_export._analysis.constants import attribute_constant, constant_value, is_fixed
from python_export._analysis.program import (
    Attribute,
    Class,
    Flavour,
    Function,
    Module,
    Role,
    Storage,
)
from python_export._analysis.scopes import Variable
from python_export._analysis.types import Kind, Type
from python_export._translation import claims, dynamic, guards, members
from python_export._translation.body import Body
from python_export._translation.conversions import require_known, unsupported
from python_export._translation.crossing import from_engine
from python_export._translation.literals import is_negative_zero, literal
from python_export._translation.names import accessor, engine_member
from python_export._translation.values import Effect, Level, Value, call, item_at, member, method

ENGINE = "godot._engine."
CLASS_NAME = "__name__"
KINDS = ("int", "float", "bool", "str", "bytes", "list", "tuple", "dict", "set", "object")
_WRAP_IT = "If it is a function, wrap it in a lambda"
_ENGINE_KINDS = (Kind.ENGINE, Kind.VALUE, Kind.SIGNAL)


def name(body: Body, node: ast.Name) -> Value:
    if variable := body.program.scopes.variable.get(node):
        return _local(body, node, variable)
    if node.id == "__name__":
        return literal(body.module.name)
    return _global(body, node)


def _local(body: Body, node: ast.Name, variable: Variable) -> Value:
    value = body.load(variable, variable.type.narrowed_to(body.type_of(node)))
    if value.code == "self" and value.type != variable.type:  # The parser knows only this class.
        return body.keep(value.as_type(types.ANY), "self").as_type(value.type)
    if node in body.program.unsure_reads:
        exception = "NameError" if variable in body.captured else "UnboundLocalError"
        value = guards.assigned(body, node, value, exception, variable.name)
    is_narrowed = variable.type.is_vague and value.type.may_be(Kind.INT, Kind.STR)
    if is_narrowed and any(each.mixed_in for each in body.program.all_classes()):
        # What has passed for an int or a str may be an enum's member.
        is_shown = _is_tested(node) or isinstance(syntax.parent(node), ast.FormattedValue)
        return value.as_type(types.ANY) if is_shown else call("Py.bare", [value], value.type)
    if variable.may_be_none:
        return claims.perhaps_none(body, node, value)
    if variable.may_be_anything and not _is_tested(node):
        return claims.claimed(body, node, value, value.type, deep=False)
    return claims.narrowed(body, node, value, variable.type) if variable.is_shared else value


def _is_tested(node: ast.Name) -> bool:
    use = syntax.parent(node)
    return isinstance(use, ast.Match) or (
        isinstance(use, ast.Call) and syntax.last_name(use) in ("isinstance", "type", "repr")
    )


def _global(body: Body, node: ast.expr) -> Value:
    found, reference, result = body.program.resolve(node), body.reference(node), body.type_of(node)
    if isinstance(found, Attribute):
        _check_import(body, node, found)
        if found.storage is Storage.ENUM_MEMBER and isinstance(node, ast.Name):
            # In its enum's own body a member is still its value.
            written = body.type_of(found.value) if found.value else result
            kept = types.OBJECT if written.kind is Kind.FOREIGN else written
            return member(static_variable(body, found, result), "value", kept)
        return _read_static(body, node, found, result)
    if isinstance(found, Class) and found.is_emitted:
        return class_value(body, found)
    if isinstance(found, Function):
        return Value(function_path(body, found), result, cheap=True)
    is_owner = isinstance(syntax.parent(node), ast.Attribute)
    if result.kind is Kind.CLASS and result.item.kind is Kind.VALUE and not is_owner:
        raise unsupported(node, f"`{result.item}` as a value", "Use `isinstance`, or a lambda")
    if reference.startswith(ENGINE):
        annotation = "int" if result.kind is Kind.INT else None
        return Value(reference.removeprefix(ENGINE), result, cheap=True, annotation=annotation)
    if (constant := constant_value(body.program, node)) is not None:
        return literal(constant)
    if reference == "builtins.NotImplemented":
        if (
            not isinstance(syntax.parent(node), ast.Return | ast.IfExp)
            or body.result.kind is not Kind.ANY
        ):
            raise unsupported(node, "`NotImplemented` here", "Return it from an operator's method")
        return Value("Py.NOT_IMPLEMENTED", types.NEVER, cheap=True)
    if reference.removeprefix("builtins.") in KINDS:
        return kind_value(reference.removeprefix("builtins."))
    if reference == "typing.TYPE_CHECKING":
        return literal(False)
    raise unsupported(node, f"`{ast.unparse(node)}` as a value", _WRAP_IT)


def kind_value(name: str) -> Value:
    """A built-in type as a value."""
    return call("PyKind.named", [literal(name)], types.ANY)


def _read_static(body: Body, node: ast.AST, variable: Attribute, result: Type) -> Value:
    value = static_variable(body, variable, result)
    if variable.may_be_unset:
        value = guards.assigned(body, node, value, "NameError", variable.name)
    is_steady = value.effect is Effect.NONE
    return value if is_steady else claims.narrowed(body, node, value, variable.type)


def _check_import(body: Body, node: ast.expr, variable: Attribute) -> None:
    """`from a import x` copies x, and compiled code would follow its later changes."""
    imported = isinstance(node, ast.Name) and variable.module is not body.module
    if imported and variable.name in body.program.rebound_globals:
        what = f"Importing `{variable.name}`, which is assigned again later,"
        raise unsupported(node, what, "Import its module and write `module.name`")


def class_value(body: Body, declared: Class) -> Value:
    return Value(body.names.class_path(declared), Type(Kind.CLASS, (declared.type,)), cheap=True)


def in_module(body: Body, module: Module, name: str) -> str:
    """The code for a member of a module's script."""
    at_home = body.module is module and body.owner is None and not body.is_local(name)
    return name if at_home else f"{body.names.aliases[module]}.{name}"


def function_path(body: Body, function: Function) -> str:
    if function.owner:
        return f"{body.names.class_path(function.owner)}.{body.names.of(function)}"
    return in_module(body, function.module, body.names.of(function))


def storage_name(body: Body, variable: Attribute) -> str:
    """A class's own variables are kept in its module."""
    return f"{variable.owner.name}__{variable.name}" if variable.owner else body.names.of(variable)


def static_variable(body: Body, variable: Attribute, result: Type) -> Value:
    if variable.owner and variable.storage is Storage.ENUM_MEMBER:
        owner = class_value(body, variable.owner)
        return replace(member(owner, body.names.of(variable), variable.owner.type), is_present=True)
    code = in_module(body, variable.module, storage_name(body, variable))
    constant = attribute_constant(body.program, variable)
    if constant is not None:
        return replace(literal(constant), code=code, level=Level.ATOM)
    effect = Effect.NONE if is_fixed(body.program, variable) else Effect.READS
    annotation = "" if body.names.is_untyped(variable) else body.names.annotation(variable.type)
    return Value(code, result, effect=effect, cheap=True, annotation=annotation)


def find_member(body: Body, receiver: Type, name: str) -> Attribute | Function | None:
    owner = receiver.item if receiver.kind is Kind.CLASS else receiver
    return next(filter(None, (each.member(name) for each in body.program.classes_of(owner))), None)


def living_signal(body: Body, node: ast.expr, signal: Value, use: str) -> Value:
    """One that is read from its object has just been guarded. A stored one may have outlived it."""
    if isinstance(node, ast.Attribute):
        found = find_member(body, body.type_of(node.value), node.attr)
        if found is None or (isinstance(found, Attribute) and found.storage is Storage.SIGNAL):
            return signal
    if use in ("get_name", "get_object", "is_null"):
        return signal
    (signal,) = body.reusable(signal)
    test = f"not {signal.atom}.get_object()"
    guards.stop_if(body, node, test, "ReferenceError", "the signal's object has been freed")
    return signal


def is_super(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == "super"


def attribute(body: Body, node: ast.Attribute) -> Value:
    if body.reference(node) and not isinstance(body.program.resolve(node.value), Class):
        return _global(body, node)
    if is_super(node.value) and body.owner:
        found = body.owner.base.member(node.attr) if body.owner.base else None
        if found is None and body.owner.engine_base:  # No script may have a member of that name.
            itself = Value("self", body.owner.type, cheap=True)
            return member_of(body, node, itself, node.attr, body.type_of(node))
        if isinstance(found, Function) and found.role is not Role.GETTER:
            raise unsupported(node, f"`super().{node.attr}` as a value", _WRAP_IT)
        getter = Value(f"super.{accessor(node.attr)}()", body.type_of(node), effect=Effect.WRITES)
        return guards.checked(body, node, getter)
    match node:
        case ast.Attribute(
            ast.Call(ast.Name("type"), [of]) | ast.Attribute(of, "__class__"), "__name__"
        ):
            return call("Py.type_name", [body.value(of)], types.STR)
    return member_of(body, node, body.value(node.value), node.attr, body.type_of(node))


def member_of(body: Body, node: ast.AST, receiver: Value, name: str, result: Type) -> Value:
    require_known(node, receiver.type)
    if name == "__dict__":
        raise unsupported(node, "`__dict__`", "Name the attributes, or use `dataclasses.asdict`")
    if name == "__class__":
        return class_of(body, node, receiver, result)
    if members.is_dynamic(body, receiver.type, name):
        known = partial(member_of, body, node, name=name, result=types.ANY)
        return dynamic.as_expected(
            body, node, members.read(body, node, receiver, name, known), result
        )
    found = find_member(body, receiver.type, name)
    if receiver.type.kind is Kind.CLASS:
        return _class_member(body, node, receiver, name, result)
    receiver = guards.present(body, node, receiver, name)
    if isinstance(found, Function) and found.role is not Role.GETTER:
        return _bound_method(body, node, receiver, found, result)
    if isinstance(found, Attribute) and found.owner:
        if found.owner.flavour is Flavour.NAMED_TUPLE:
            if len(body.program.classes_of(receiver.type)) > 1:
                raise unsupported(node, "A union of named tuples", "Use frozen dataclasses")
            return item_at(receiver, list(found.owner.fields).index(name), result)
        if receiver.cheap and _is_same_for_all(body, receiver.type, found):
            return _read_static(body, node, found, result)
    if found:
        return _instance_member(body, node, receiver, found, result)
    classes = body.program.classes_of(receiver.type)
    if name in ("name", "value") and any(each.flavour is Flavour.ENUM for each in classes):
        return member(receiver, name, result)
    if receiver.type.without_none.is_only(*_ENGINE_KINDS) or any(
        each.engine_base for each in classes
    ):
        return from_engine(body, node, engine_attribute(body, receiver, name, result))
    raise unsupported(node, f"`{name}` of {receiver.type} as a value", _WRAP_IT)


def class_of(body: Body, node: ast.AST, value: Value, result: Type) -> Value:
    classes = body.program.classes_of(value.type)
    if len(classes) == len(value.type.options) and all(each.is_emitted for each in classes):
        value = guards.present(body, node, value, "__class__")
        return method(value, "__class__", [], result, Effect.NONE)
    return dynamic.helper(body, node, "PyKind.of", dynamic.boxed(body, node, value))


def engine_attribute(body: Body, receiver: Value, name: str, result: Type) -> Value:
    if receiver.type.kind is Kind.VALUE and name.isupper():  # GDScript reads it only from the type.
        body.discard(receiver)
        return Value(f"{receiver.type.name}.{name}", result, cheap=True)
    if name == "free":  # A release build's parser lacks it.
        return call("Callable", [receiver, literal(name)], result)
    is_fixed_part = receiver.type.kind is Kind.VALUE or result.kind in (Kind.SIGNAL, Kind.CALLABLE)
    effect = Effect.NONE if is_fixed_part or name.isupper() else Effect.READS
    return own_or_member(body, receiver, engine_member(name), result, effect)


def own_or_member(body: Body, receiver: Value, name: str, result: Type, effect: Effect) -> Value:
    """Without `self.`, GDScript reaches a member directly and not by looking up its name."""
    is_mortal = (
        body.may_lose_self if receiver.code == "self" else body.program.is_freeable(receiver.type)
    )
    value = member(receiver, name, result, max(effect, Effect.READS if is_mortal else Effect.NONE))
    if receiver.code != "self":
        return value
    hidden = (
        body.is_local(name) or name in body.names.global_functions or receiver.type != body.own_type
    )
    return replace(value, code=value.code if hidden else name, read_late=effect is Effect.READS)


def _instance_member(
    body: Body, node: ast.AST, receiver: Value, found: Attribute | Function, result: Type
) -> Value:
    owners = body.program.classes_of(receiver.type)
    name = body.names.instance_member(found.name)
    if any(isinstance(each.member(found.name), Function) or not each.is_emitted for each in owners):
        declared = found.result if isinstance(found, Function) else found.type
        value = member(receiver, name, types.OBJECT, Effect.WRITES)
        is_safe = isinstance(found, Function) and guards.cannot_fail(body, found, receiver.type)
        value = guards.evaluated(body, value) if is_safe else guards.checked(body, node, value)
        if any(each.may_be_unset for each in _attributes_named(body, owners, found.name)):
            guards.assigned(body, node, value, "AttributeError", found.name)
        return claims.narrowed(body, node, value.as_type(result), declared)
    assert isinstance(found, Attribute)
    changes = found.name in body.program.changing_attributes or found.storage is Storage.EXPORT
    changes |= body.names.is_converted(found)
    if found.type.may_be(Kind.BOOL) or found.type == types.OBJECT:
        result = found.type.narrowed_to(result)
    value = own_or_member(body, receiver, name, result, Effect.READS if changes else Effect.NONE)
    if any(each.may_be_unset for each in _attributes_named(body, owners, found.name)):
        value = guards.assigned(body, node, value, "AttributeError", found.name)
    elif found.storage is not Storage.CLASS and len(owners) == 1 and found.type == types.FLOAT:
        value = replace(value, annotation="float")
    elif found.storage is Storage.ONREADY:
        value = _fetched(body, node, value, found)
    if found.type.kind is Kind.OBJECT and claims.is_unsure_generic(body, receiver.type, found.type):
        return dynamic.as_expected(body, node, value, result)
    return claims.narrowed(body, node, value, found.type) if changes and len(owners) == 1 else value


def _fetched(body: Body, node: ast.AST, value: Value, found: Attribute) -> Value:
    """An `onready` is no attribute until the node is ready. Using a member fails the same way."""
    if isinstance(syntax.parent(node), ast.Attribute) or body.names.is_set_on_instances(found):
        return value
    (value,) = body.reusable(value)
    reason = f"{found.name} is not there until the node is ready"
    guards.stop_if(body, node, f"is_same({value.code}, null)", "AttributeError", reason)
    return value


def _attributes_named(body: Body, owners: list[Class], name: str) -> list[Attribute]:
    if any(each.flavour is Flavour.PROTOCOL for each in owners):
        owners = list(body.program.all_classes())
    return [found for each in owners if isinstance(found := each.member(name), Attribute)]


def _is_same_for_all(body: Body, receiver: Type, found: Attribute) -> bool:
    """Whether every such receiver sees the very variable of the class that declares it."""
    if found.storage is Storage.ENUM_MEMBER:
        return True
    owner = body.program.class_of(receiver)
    if owner is None or not owner.is_emitted or found.storage is not Storage.CLASS:
        return False
    is_overridden = any(found.name in each.attributes for each in owner.descendants())
    return not is_overridden and not body.names.is_set_on_instances(found)


def _bound_method(
    body: Body, node: ast.AST, receiver: Value, function: Function, result: Type
) -> Value:
    if function.role is Role.CLASS_METHOD:
        raise unsupported(node, "A class method as a value", "Wrap it in a lambda")
    name = body.names.of(function)
    if function.role is Role.STATIC_METHOD and function.owner:
        owners = (function.owner, *function.owner.descendants())
        if not any(function.name in each.methods for each in owners[1:]):  # So that both are equal.
            body.discard(receiver)
            return Value(function_path(body, function), result, cheap=True)
    if function.owner and function.owner.engine_base:
        return member(receiver, name, result)
    return call("Py.bound", [receiver, literal(name)], result)


def _class_member(body: Body, node: ast.AST, receiver: Value, name: str, result: Type) -> Value:
    owner = receiver.type.item
    found = find_member(body, receiver.type, name)
    declared = body.program.class_of(owner)
    is_named = declared is not None and receiver.code == body.names.class_path(declared)
    if isinstance(found, Attribute) and found.storage in (Storage.CLASS, Storage.ENUM_MEMBER):
        if is_named or _is_same_for_all(body, owner, found):
            return _read_static(body, node, found, result)
        return method(receiver, accessor(name), [], result)
    if isinstance(found, Function) and found.role is Role.STATIC_METHOD:
        return member(receiver, body.names.of(found), result)
    if name == CLASS_NAME and declared:
        return method(receiver, CLASS_NAME, [], types.STR, Effect.NONE)
    if found is None and (name.isupper() or name == "__members__"):
        return member(receiver, name, result)
    raise unsupported(
        node, f"`{owner}.{name}` as a value", "Read it from an instance, or wrap it in a lambda"
    )


def is_constant_expression(body: Body, node: ast.expr) -> bool:
    """Whether GDScript can work the value out while it parses."""
    constant = constant_value(body.program, node)
    if constant is not None:
        return not is_negative_zero(constant)
    match node:
        case ast.Constant(None):
            return True
        case ast.Call(function, arguments, []) if body.type_of(node).kind is Kind.VALUE:
            is_constructor = body.type_of(function).kind is Kind.CLASS
            return is_constructor and all(is_constant_expression(body, each) for each in arguments)
        case ast.Attribute(owner) if body.type_of(owner).kind is Kind.CLASS:
            return body.reference(owner).startswith(ENGINE) and node.attr.isupper()
    return body.reference(node).startswith(ENGINE) and body.type_of(node).kind is Kind.INT
