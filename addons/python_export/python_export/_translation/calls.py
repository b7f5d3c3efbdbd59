"""Decide what a call calls, and translate calls of shipped code."""

import ast
from dataclasses import replace

from python_export._analysis import library, syntax, types
from python_export._analysis.program import Class, Flavour, Function, Role
from python_export._analysis.scopes import bound_name
from python_export._analysis.types import Kind
from python_export._translation import (
    arguments,
    awaits,
    builtins,
    claims,
    dynamic,
    dynamic_calls,
    engine_calls,
    engine_functions,
    guards,
    introspection,
    iteration,
    loops,
    members,
    methods,
    references,
    spreading,
)
from python_export._translation.body import Body
from python_export._translation.comparisons import ordered_natively
from python_export._translation.conversions import plain, require_known, unsupported
from python_export._translation.displays import fitted
from python_export._translation.formatting import print_call
from python_export._translation.literals import literal
from python_export._translation.values import NULL, Effect, Given, Value, call, method, tuple_value

_SUPER = Value("super", types.OBJECT, cheap=True)
_SAME_AS_BUILT_IN = {
    "godot._containers.Array": "builtins.list",
    "godot._containers.Dictionary": "builtins.dict",
}


def translate_call(body: Body, node: ast.Call) -> Value:
    if body.reference(node.func) == "builtins.print":
        return print_call(body, node)
    node = arguments.without_stars(body, node)
    callee = _without_type_arguments(body, node.func)
    found = body.program.resolve(callee)
    reference = body.reference(callee)
    if isinstance(found, Class):
        return construct(body, node, references.class_value(body, found), found)
    if reference == library.NATIVE:
        return introspection.native(body, node)
    if isinstance(found, Function) and found.owner is None:
        return _shipped(body, node, found, None)
    if body.program.facts.is_new_type(callee):
        return body.value(node.args[0])
    reference = _SAME_AS_BUILT_IN.get(reference, reference)
    if reference.startswith("godot."):
        return engine_functions.function(body, node, reference)
    if reference and not found:
        return builtins.library_call(body, node, reference)
    if isinstance(callee, ast.Attribute) and not reference and callee.attr != "__class__":
        return _method_call(body, node, callee)
    return _call_value(body, node, body.value(callee))


def _without_type_arguments(body: Body, node: ast.expr) -> ast.expr:
    """`Stack` for the `Stack[int]` of `Stack[int]()`."""
    if isinstance(node, ast.Subscript) and body.program.facts.denoted_type(node.value):
        return node.value
    return node


def _method_call(body: Body, node: ast.Call, callee: ast.Attribute) -> Value:
    if references.is_super(callee.value):
        return _super_call(body, node, callee.attr)
    if _is_parent_call(body, node, callee):
        return _super_call(body, arguments.without_first(body, node), callee.attr)
    if body.reference(callee.value).startswith("builtins."):
        return methods.on_type(body, node, body.reference(callee.value), callee.attr)
    engine_calls.refuse_on_plain_function(body, callee)
    if engine_calls.is_unbound(body, node, callee):
        return engine_calls.unbound(body, node, callee)
    receiver = body.value(callee.value)
    require_known(callee, receiver.type)
    if members.is_dynamic(body, receiver.type, callee.attr):
        return dynamic_calls.method_call(body, node, receiver, callee.attr)
    receiver = guards.present(body, callee, receiver, callee.attr)
    found = references.find_member(body, receiver.type, callee.attr)
    if isinstance(found, Function) and found.role is not Role.GETTER:
        return _shipped(body, node, found, receiver)
    if found:
        held = references.member_of(body, callee, receiver, callee.attr, body.type_of(callee))
        return _call_value(body, node, held)
    if callee.attr == "new" and (declared := body.program.class_of(receiver.type.item)):
        return construct(body, node, receiver, declared)
    if any(not each.engine_base for each in body.program.classes_of(receiver.type.item)) and (
        receiver.type.kind is Kind.CLASS
    ):
        raise unsupported(node, f"`{callee.attr}` of a class", "Write a class method for it")
    if receiver.type.may_be(Kind.ENGINE, Kind.VALUE, Kind.SIGNAL, Kind.CALLABLE, Kind.CLASS) or any(
        each.engine_base for each in body.program.classes_of(receiver.type)
    ):
        return engine_calls.method(body, node, receiver, callee.attr)
    return methods.on_value(body, node, plain(body, receiver), callee.attr)


def _shipped(body: Body, node: ast.Call, function: Function, receiver: Value | None) -> Value:
    routes = body.translator.hazards.routes
    if routes.binds_itself(function):
        return _result(body, node, function, _variadic(body, node, function, receiver))
    arguments.check_overrides(node, function)
    if syntax.is_spread(node):
        if receiver and receiver.type.kind is Kind.CLASS and not function.is_static:
            receiver, node = _unbound(body, node, function)
        receiver = receiver and body.pin(receiver)
        name = f"{function.owner.name}.{function.name}" if function.owner else function.name
        node = spreading.spelt_out(body, node, name, function.parameters)
    if receiver is None:
        passed = arguments.for_parameters(body, node, function.parameters)
        if function.module.source.is_library and _asks_for_order(body, function, passed):
            passed.append(literal(True))
        path = references.function_path(body, function)
        value = call(path, passed, types.ANY, Effect.WRITES)
        return _result(body, node, function, value, guards.cannot_fail(body, function, None))
    on_class = receiver.type.kind is Kind.CLASS
    if on_class and not function.is_static:
        receiver, node = _unbound(body, node, function)
    if function.role is Role.CLASS_METHOD:
        (receiver,) = body.reusable(receiver)
    receiver, *passed = arguments.for_parameters(body, node, function.parameters, receiver)
    if function.role is Role.CLASS_METHOD:
        passed.insert(0, _class_of(body, receiver))
    value = method(receiver, body.names.of(function), passed, types.ANY, Effect.WRITES)
    return _result(body, node, function, value, guards.cannot_fail(body, function, receiver.type))


def _asks_for_order(body: Body, function: Function, passed: list[Value]) -> bool:
    """Whether to tell the library that the engine can compare the items of its first argument."""
    if [each.name for each in function.parameters[len(passed) :]] != ["_is_native"]:
        return False
    return ordered_natively(passed[0].type) and not body.translator.hazards.has_strays


def _variadic(body: Body, node: ast.Call, function: Function, receiver: Value | None) -> Value:
    if receiver is None:
        return spreading.call_on(body, node, references.function_path(body, function))
    if receiver.type.kind is Kind.CLASS and not function.is_static:
        receiver, node = _unbound(body, node, function)
    (receiver,) = body.reusable(body.pin(receiver))
    first = [_class_of(body, receiver)] * (function.role is Role.CLASS_METHOD)
    if receiver is _SUPER:
        return spreading.call_inherited(body, node, f"super.{body.names.of(function)}", first)
    return spreading.call_on(body, node, f"{receiver.atom}.{body.names.of(function)}", first)


def _variadic_initialiser(declared: Class) -> bool:
    provider, _ = declared.constructor() or (declared, [])
    written = provider.methods.get("__init__")
    return written is not None and syntax.is_variadic(written.node)


def _unbound(body: Body, node: ast.Call, function: Function) -> tuple[Value, ast.Call]:
    """`Base.method(x)` is `x.method()`, as long as nothing overrides it."""
    assert function.owner
    if any(function.name in each.methods for each in function.owner.descendants()):
        raise unsupported(node, "Calling an overridden method through its class", "Use `super()`")
    receiver = guards.present(body, node, body.value(node.args[0]), function.name)
    return receiver, arguments.without_first(body, node)


def _is_parent_call(body: Body, node: ast.Call, callee: ast.Attribute) -> bool:
    """Whether this is `Base.method(self)`, the long way to write `super().method()`."""
    parent = body.owner.base if body.owner else None
    if parent is None or body.program.resolve(callee.value) is not parent or not node.args:
        return False
    found = parent.member(callee.attr)
    is_method = found is None or (isinstance(found, Function) and found.role is Role.METHOD)
    return is_method and isinstance(node.args[0], ast.Name) and node.args[0].id == "self"


def _class_of(body: Body, receiver: Value) -> Value:
    if receiver is _SUPER:
        return body.own_class
    if receiver.type.kind is Kind.CLASS:
        return receiver
    return method(receiver, "get_script", [], types.OBJECT)


def _result(
    body: Body, node: ast.Call, function: Function, value: Value, is_safe: bool = False
) -> Value:
    is_float = body.names.signature(function)[-1] == "float"
    result = (
        types.NONE
        if function.result.kind is Kind.NONE and isinstance(function.node, ast.FunctionDef)
        else body.type_of(node)
    )
    value = replace(value, type=result, annotation="float" if is_float else None)
    if function.may_decline:
        value = guards.checked(body, node, value.as_type(types.OBJECT))
        is_passed_on = isinstance(syntax.parent(node), ast.Return) and body.result.kind is Kind.ANY
        return (
            value.as_type(types.NEVER)
            if is_passed_on
            else claims.claimed(body, node, value, body.type_of(node))
        )
    # What a generic function gives is only as sure as what it was given.
    is_unsure = function.result.kind is Kind.ANY or (
        function.result.kind is Kind.OBJECT
        and any(body.type_of(each).mentions(Kind.ANY) for each in node.args)
    )
    owner = function.owner.type if function.owner else types.NONE
    is_unsure |= claims.is_unsure_generic(body, owner, function.result)
    if is_unsure and isinstance(function.node, ast.FunctionDef):
        made = _made(body, node, value.as_type(types.ANY), is_safe)
        return dynamic.as_expected(body, node, made, result)
    return _made(body, node, value, is_safe)


def _made(body: Body, node: ast.Call, value: Value, is_safe: bool = False) -> Value:
    """Make the call now, unless it is for `await` or `start` to do that."""
    if value.type.kind is Kind.COROUTINE:
        return value
    is_used = node is not body.unused_result
    if is_safe:
        return guards.evaluated(body, value, is_used=is_used)
    return guards.checked(body, node, value, is_used=is_used)


def _super_call(body: Body, node: ast.Call, name: str) -> Value:
    owner = body.owner
    base = owner.base if owner else None
    if name == "__init__":
        constructor = base.constructor() if base else None
        if constructor is None:
            return NULL
        if _variadic_initialiser(constructor[0]):
            made = spreading.call_inherited(body, node, "super")
            return guards.checked(body, node, made.as_type(types.NONE))
        if syntax.is_spread(node):
            node = spreading.spelt_out(
                body, node, f"{constructor[0].name}.__init__", constructor[1]
            )
        _, *passed = arguments.for_parameters(body, node, constructor[1], _SUPER)
        return guards.checked(body, node, call("super", passed, types.NONE, Effect.WRITES))
    found = base.member(name) if base else None
    if isinstance(found, Function):
        return _shipped(body, node, found, _SUPER)
    if owner and owner.engine_base and name.startswith("_"):
        return NULL  # The engine's own callbacks do nothing that a script could call.
    return engine_calls.method(body, node, _SUPER, name)


def construct(body: Body, node: ast.Call, script: Value, declared: Class) -> Value:
    result = body.type_of(node)
    match declared.flavour:
        case Flavour.ENUM:
            members = Value(f"{script.atom}.{iteration.ENUM_MEMBERS}", types.OBJECT)
            passed = [members, plain(body, body.value(node.args[0]))]
            return guards.helper(body, node, "PyEnum.with_value", passed, result)
        case Flavour.TYPED_DICT:
            return builtins.library_call(body, node, "builtins.dict")
        case Flavour.PROTOCOL:
            raise unsupported(node, f"An instance of {declared.name}", "Make one of a real class")
    is_named = script.code == body.names.class_path(declared)
    family = [declared] if is_named else [declared, *declared.descendants()]
    for each in (one for one in family if one.is_abstract):
        (script,) = body.reusable(script)
        test = Value(f"is_same({script.code}, {body.names.class_path(each)})", types.BOOL)
        with body.when(test):
            body.values(one.value if isinstance(one, ast.Starred) else one for one in node.args)
            reason = f"{guards.REWORDED}can't instantiate abstract class {each.name}"
            guards.stop_if(body, node, "true", "TypeError", reason)
    if _variadic_initialiser(declared) or syntax.is_spread(node):
        script = body.pin(script)
    provider, _ = declared.constructor() or (declared, [])
    if declared.is_exception and not provider.module.source.is_library:
        return _exception(body, node, script, declared)
    return _instance(body, node, script, declared)


def _exception(body: Body, node: ast.Call, script: Value, declared: Class) -> Value:
    """It keeps its arguments, whatever its own `__init__` does."""
    written: list[ast.expr] = []
    for each in node.args:
        if isinstance(each, ast.Starred):
            items = Given(body.keep(loops.as_array(body, each.value)), each)
            written.append(ast.copy_location(ast.Starred(items, ast.Load()), each))
        else:
            written.append(Given(body.keep(body.value(each)), each))
    call_with_values = body.rewritten(node, ast.Call(node.func, written, node.keywords))
    (made,) = body.reusable(_instance(body, call_with_values, script, declared))
    given = body.value(ast.copy_location(ast.Tuple(written, ast.Load()), node))
    body.run(method(made, "_made_with", [given], types.NONE))
    return made


def _instance(body: Body, node: ast.Call, script: Value, declared: Class) -> Value:
    result = body.type_of(node)
    provider, parameters = declared.constructor() or (declared, [])
    if _variadic_initialiser(declared):
        made = spreading.call_on(body, node, f'Callable({script.code}, &"new")')
        return guards.checked(body, node, made.as_type(result))
    if syntax.is_spread(node):
        node = spreading.spelt_out(body, node, f"{provider.name}.__init__", parameters)
    script, *passed = arguments.for_parameters(body, node, parameters, script)
    if declared.flavour is Flavour.NAMED_TUPLE:
        defaults = [
            arguments.default_value(body, parameter) for parameter in parameters[len(passed) :]
        ]
        return tuple_value([*passed, *defaults]).as_type(result)
    runs_code = (
        declared.defines("__init__") or declared.defines("__post_init__") or not declared.fields
    )
    makes_defaults = any(parameter.factory for parameter in parameters)
    made = replace(
        method(script, "new", passed, result, Effect.NONE),
        is_present=not body.program.is_freeable(result),
    )
    return (
        guards.checked(body, node, made.at_least(Effect.WRITES))
        if runs_code or makes_defaults
        else made
    )


def _is_made_in_many_ways(body: Body, classes: list[Class]) -> bool:
    """Whether the classes that a variable may hold differ in what they are called with."""
    family = [each for one in classes for each in (one, *one.descendants())]
    outlines = {
        (
            each.is_abstract,
            *(
                (one.name, one.type, bool(one.default))
                for one in (each.constructor() or (each, []))[1]
            ),
        )
        for each in family
    }
    return len(outlines) > 1 and body.translator.hazards.routes.passed_classes.issuperset(family)


def _call_value(body: Body, node: ast.Call, callee: Value) -> Value:
    """Call a variable, an attribute or the result of an expression."""
    require_known(node, callee.type)
    if callee.type.is_only(Kind.CLASS):
        made = types.union(option.item for option in callee.type.options)
        classes = body.program.classes_of(made)
        if classes and not _is_made_in_many_ways(body, classes):
            return construct(body, node, callee, classes[0])
        if made.is_only(Kind.ENGINE):
            return engine_calls.method(body, node, callee, "new")
    special = references.find_member(body, callee.type, "__call__")
    if isinstance(special, Function) and special.owner and special.owner.is_emitted:
        return _shipped(body, node, special, guards.present(body, node, callee, ""))
    signature = callee.type.options[0]
    is_unknown = (
        not callee.type.is_only(Kind.CALLABLE)
        or len({len(each.args) for each in callee.type.options}) > 1
    )
    routes = body.translator.hazards.routes
    is_unknown |= routes.has_unseen_names or routes.holds_engine_methods
    if syntax.is_spread(node) or signature.name == types.VARIADIC or is_unknown:
        passed = [dynamic.boxed(body, node, callee), spreading.gathered(body, node)]
        if node in body.awaited:
            return call("PyCall.invoke", passed, body.type_of(node), Effect.WRITES)
        awaits.refuse_unawaited(body, node, passed[0])
        value = guards.helper(body, node, "PyCall.invoke", passed, types.OBJECT, Effect.WRITES)
        return claims.claimed(body, node, value, body.type_of(node), deep=False)

    def translate(index: int, argument: ast.expr) -> Value:
        declared = signature.args[index] if index < len(signature.labels) else types.ANY
        return fitted(body, argument, declared)

    def missing(index: int) -> Value:
        raise unsupported(node, f"Skipping `{signature.labels[index]}` in this call", "Pass it too")

    placed = arguments.positions(node, signature.labels)
    callee, *passed = arguments.evaluate(body, callee, placed, translate, missing)
    callee, *passed = map(body.pin, [callee, *passed])
    callee = engine_calls.callable_now(body, node, callee)
    value = method(callee, "call", passed, body.type_of(node), Effect.WRITES)
    variable = body.program.scopes.variable.get(node.func)
    is_known = variable and all(
        isinstance(use, syntax.FunctionNode) for use in variable.uses if bound_name(use)
    )
    is_dropped = value.type.kind is Kind.NONE and isinstance(syntax.parent(node), ast.Lambda)
    if is_known or is_dropped or node is body.unused_result or value.type.kind is Kind.COROUTINE:
        return _made(body, node, value)
    # A cast or `Any` may have vouched for the function, and nothing has for its result.
    result = guards.checked(body, node, value.as_type(types.OBJECT))
    return claims.claimed(body, node, result, value.type, deep=False)
