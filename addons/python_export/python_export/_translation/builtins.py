"""Python's built-in functions, and those of `math`, `typing` and `dataclasses`."""

import ast
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from python_export._analysis import types
from python_export._analysis.set_order import loses_order
from python_export._analysis.types import Kind
from python_export._gdscript import tree
from python_export._translation import (
    arguments,
    arithmetic,
    claims,
    displays,
    dynamic,
    formatting,
    guards,
    introspection,
    iteration,
    loops,
    operators,
    reductions,
    sorting,
)
from python_export._translation.body import Body
from python_export._translation.bounds import Bounds
from python_export._translation.conditions import condition
from python_export._translation.conversions import (
    as_bool,
    length,
    mixed_in,
    number,
    plain,
    require_known,
    unsupported,
)
from python_export._translation.forms import fill, table
from python_export._translation.literals import literal
from python_export._translation.references import class_value, member_of
from python_export._translation.type_tests import is_instance
from python_export._translation.values import (
    NULL,
    Effect,
    Given,
    Value,
    array,
    call,
    method,
    tuple_value,
)

_FORMS = {
    "builtins": table(
        {
            "ord(character)": "PyStr.code_of({character})",
            "chr(code)": "PyStr.character({code})",
            "hex(whole)": 'PyFormat.format({whole}, "#x")',
            "oct(whole)": 'PyFormat.format({whole}, "#o")',
            "bin(whole)": 'PyFormat.format({whole}, "#b")',
            "round(number, ndigits=null)": "PyMath.rounded({number}, {ndigits})",
            "callable(value)": "Py.is_callable({value})",
        }
    ),
    "math": table(
        {
            "atan(x)": "atan({x})",
            "tanh(x)": "tanh({x})",
            "atan2(y, x)": "atan2({y}, {x})",
            "fabs(x)": "absf({x})",
            "isnan(x)": "is_nan({x})",
            "isinf(x)": "is_inf({x})",
            "isfinite(x)": "is_finite({x})",
            "radians(x)": "({x} * (PI / 180.0))",
            "degrees(x)": "({x} * (180.0 / PI))",
            "log(x, base=null)": "PyMath.logarithm({x}, {base})",
            "hypot(x=0.0, y=0.0, z=0.0)": "PyMath.norm([{x}, {y}, {z}])",
            "dist(p, q)": "PyMath.distance({p}, {q})",
            "copysign(x, y)": "PyMath.copysign({x}, {y})",
            "isclose(a, b, rel_tol=1e-9, abs_tol=0.0)": (
                "PyMath.isclose({a}, {b}, {rel_tol}, {abs_tol})"
            ),
            "log2(x)": "PyMath.exact_logarithm({x}, 2.0)",
            "log10(x)": "PyMath.exact_logarithm({x}, 10.0)",
            "fsum(items)": "PyMath.fsum({items})",
            "modf(x)": "PyMath.modf({x})",
            "perm(n, stop=null)": "PyInt.perm({n}, {stop})",
            "gcd(n=0, m=0, k=0)": "PyInt.gcd(PyInt.gcd({n}, {m}), {k})",
            "lcm(n=1, m=1, k=1)": "PyInt.lcm(PyInt.lcm({n}, {m}), {k})",
            "isqrt(n)": "PyInt.isqrt({n})",
            "factorial(n)": "PyInt.perm({n}, null)",
            "comb(n, k)": "PyInt.comb({n}, {k})",
        }
    ),
}
# The engine has these too, but gives an infinity or a NaN where Python raises.
_WITH_DOMAINS = ("sqrt", "sin", "cos", "tan", "asin", "acos", "sinh", "cosh", "exp", "pow", "fmod")


def library_call(body: Body, node: ast.Call, reference: str) -> Value:
    if reference in ("builtins.max", "builtins.min") and any(
        isinstance(each, ast.Starred) for each in node.args
    ):
        items = ast.copy_location(ast.List(node.args, ast.Load()), node)
        body.program.known_types[items] = types.list_of(types.ANY)
        node = body.rewritten(node, ast.Call(node.func, [items], node.keywords))
    if reference not in ("builtins.dict", "dataclasses.replace"):
        arguments.refuse_spreading(node)
    is_of_one = len(node.args) == 1 and reference in ("builtins.max", "builtins.min")
    if is_of_one or reference in ("builtins.sorted", "builtins.sum", "builtins.next", "math.prod"):
        node = arguments.before_the_items(body, node)
    if special := _SPECIAL.get(reference):
        return special(body, node)
    module, _, name = reference.rpartition(".")
    if form := _FORMS.get(module, {}).get(name):
        return fill(body, node, form)
    raise unsupported(node, f"`{reference.removeprefix('builtins.')}()`")


def _only(body: Body, node: ast.Call, default: Value = NULL) -> Value:
    if node.keywords or len(node.args) > 1:
        raise unsupported(
            node, f"`{ast.unparse(node.func)}` with these arguments", "Pass one argument"
        )
    return body.value(node.args[0]) if node.args else default


def _len(body: Body, node: ast.Call) -> Value:
    source = node.args[0]
    is_lazy = loops.is_lazy(body, source) or body.type_of(source).kind is Kind.CLASS
    return length(body, node, loops.as_array(body, source) if is_lazy else body.value(source))


def _abs(body: Body, node: ast.Call) -> Value:
    value = _only(body, node)
    require_known(node, value.type)
    if special := operators.special_method(body, node, value, "__abs__"):
        return special
    if value.type.is_vague:
        return dynamic.helper(body, node, "PyAny.unary", literal("abs"), value)
    value = arithmetic.negatable(body, node, number(body, value))
    function = {Kind.INT: "absi", Kind.FLOAT: "absf"}.get(value.type.kind, "abs")
    annotation = body.names.annotation(value.type)
    return replace(
        call(function, [value], value.type),
        bounds=Bounds(0, value.bounds.magnitude).clipped,
        annotation=annotation,
    )


def _int(body: Body, node: ast.Call) -> Value:
    written = [*node.args, *(each.value for each in node.keywords)]
    value, *base = body.in_order(partial(_plain, body, each) for each in written) or [literal(0)]
    if value.type.is_only(*types.NUMBERS) and not base:
        value = arithmetic.convertible(body, node, value)
        span = Bounds(0, 1) if value.type.kind is Kind.BOOL else value.bounds
        return replace(call("int", [value], types.INT), annotation="int", bounds=span)
    radix = guards.whole(body, node, number(body, base[0])) if base else NULL
    return guards.helper(body, node, "PyMath.to_int", [value, radix], types.INT)


def _plain(body: Body, node: ast.expr) -> Value:
    return plain(body, body.value(node))


def _real(body: Body, node: ast.expr) -> Value:
    value = number(body, body.value(node))
    return (
        value
        if value.type.is_only(*types.NUMBERS)
        else guards.helper(body, node, "PyMath.real", [value], types.NUMBER)
    )


def _with_domain(name: str, body: Body, node: ast.Call) -> Value:
    operands = body.reusable(*body.in_order(partial(_real, body, each) for each in node.args))
    if name in ("fmod", "pow"):
        operands[0] = body.unfolded(operands[0])
    if name in ("asin", "acos"):  # The engine clamps their argument.
        guards.stop_if(
            body, node, f"absf({operands[0].code}) > 1.0", "ValueError", "math domain error"
        )
    result = body.keep(call(name, operands, types.FLOAT))
    is_error = call("PyMath.is_error", [result, array(operands, types.OBJECT)], types.BOOL)
    guards.report_if(body, node, is_error, given=f"not is_finite({result.code})")
    return result


def _float(body: Body, node: ast.Call) -> Value:
    value = plain(body, _only(body, node, literal(0.0)))
    if value.type.is_only(*types.NUMBERS):
        return arithmetic.as_float(value)
    return guards.helper(body, node, "PyMath.to_float", [value], types.FLOAT)


def _whole(function: str, body: Body, node: ast.Call) -> Value:
    """`floor`, `ceil` and `trunc`."""
    value = arithmetic.convertible(body, node, _real(body, node.args[0]))
    if value.type.kind is Kind.INT:
        return value
    return call("int", [call(function, [value], value.type) if function else value], types.INT)


def _bytes(body: Body, node: ast.Call) -> Value:
    if not node.args:
        return Value("PackedByteArray()", types.BYTES)
    given = body.type_of(node.args[0])
    if given.kind is Kind.STR or len(node.args) > 1 or node.keywords:
        raise unsupported(node, "`bytes` of a string", "Use its `encode` method")
    if given.is_vague:
        return guards.helper(
            body, node, "PyBytes.of_any", [body.value(node.args[0])], types.BYTES, Effect.WRITES
        )
    if given.is_only(*types.NUMBERS) or mixed_in(body, given) == types.INT:
        size = guards.whole(body, node, number(body, body.value(node.args[0])))
        return guards.helper(body, node, "PyBytes.zeros", [size], types.BYTES)
    items = loops.as_array(body, node.args[0])
    return guards.helper(body, node, "PyBytes.of", [items], types.BYTES, Effect.READS)


def _list(body: Body, node: ast.Call) -> Value:
    if not node.args:
        return Value("[]", body.type_of(node))
    any_order = loses_order(body.program, node)
    return loops.as_array(body, node.args[0], any_order=any_order, copy=True).as_type(
        body.type_of(node)
    )


def _set(body: Body, node: ast.Call) -> Value:
    result = body.type_of(node)
    made = (
        displays.as_set(body, node.args[0], result.item, copy=True)
        if node.args
        else displays.EMPTY_SET
    )
    is_frozen = body.reference(node.func) == "builtins.frozenset"
    return (
        call("PySet.frozen", [made], result)
        if is_frozen
        else made.as_type(result if result.kind is Kind.SET else made.type)
    )


def _dict(body: Body, node: ast.Call) -> Value:
    result = body.type_of(node)
    result = result if result.kind is Kind.DICT else types.Type(Kind.DICT, (types.ANY, types.ANY))
    sources = [Given(displays.as_dict(body, each, result), each) for each in node.args]
    keys: list[ast.expr | None] = [None] * len(sources)
    keys += [ast.Constant(keyword.arg) if keyword.arg else None for keyword in node.keywords]
    display = ast.Dict(keys, [*sources, *(keyword.value for keyword in node.keywords)])
    body.program.known_types[display] = result
    return displays.dict_display(body, ast.copy_location(display, node))


def _range(body: Body, node: ast.Call) -> Value:
    return guards.helper(
        body, node, "PyList.of_range", iteration.range_operands(body, node), types.RANGE
    )


def _isinstance(body: Body, node: ast.Call) -> Value:
    (subject,) = body.reusable(body.value(node.args[0]))
    return is_instance(body, subject, node.args[1])


def _divmod(body: Body, node: ast.Call) -> Value:
    left, right = body.reusable(*body.values(node.args))
    operations = (ast.FloorDiv(), ast.Mod())
    return tuple_value(
        body.in_order(
            partial(operators.binary, body, node, each, left, right, types.NUMBER)
            for each in operations
        )
    )


def _pow(body: Body, node: ast.Call) -> Value:
    placed = arguments.positions(node, ["base", "exp", "mod"])
    given = dict(zip(placed, body.values(placed.values(), shuffled=True), strict=True))
    base, exponent, *modulus = (given[index] for index in sorted(given))
    if modulus in ([], [NULL]):
        return operators.binary(body, node, ast.Pow(), base, exponent, body.type_of(node))
    if modulus[0].type.is_vague:
        base, exponent = body.pin(base), body.pin(exponent)
        modulus = [claims.claimed(body, node, modulus[0], types.INT)]
    if modulus[0].type.may_be(Kind.NONE):
        raise unsupported(node, "A modulus that may be None", "Pass an int, or leave it out")
    operands = [
        guards.whole(body, node, number(body, each))
        for each in map(body.pin, (base, exponent, *modulus))
    ]
    return guards.helper(body, node, "PyInt.modular_power", operands, types.INT)


def _format(body: Body, node: ast.Call) -> Value:
    value, specification = [*body.values(node.args), literal("")][:2]
    return formatting.formatted(body, node, value, specification)


def _cast(body: Body, node: ast.Call) -> Value:
    return claims.cast(body, node, body.value(node.args[1]))


def _assert_never(body: Body, node: ast.Call) -> Value:
    failure = guards.stopping(body, node, "AssertionError", "Expected code to be unreachable")
    body.emit(tree.Evaluate(failure), body.early_return())
    return NULL


def _replace(body: Body, node: ast.Call) -> Value:
    """Call the constructor, with the original's fields for the arguments that are not given."""
    if body.program.replaces_unforeseen(node):
        return introspection.replaced(body, node)
    (original,) = body.reusable(body.pin(body.value(node.args[0])))
    original = guards.present(body, node, original, "")
    declared = body.program.class_of(original.type)
    assert declared
    _, parameters = declared.constructor() or (declared, [])
    changed = {keyword.arg for keyword in node.keywords}
    kept = [
        ast.keyword(each.name, Given(member_of(body, node, original, each.name, each.type), node))
        for each in parameters
        if each.name not in changed
    ]
    passed = arguments.for_parameters(
        body, ast.Call(node.func, [], [*node.keywords, *kept]), parameters
    )
    has_subclasses = bool(declared.subclasses)
    script = (
        method(original, "get_script", [], types.OBJECT)
        if has_subclasses
        else class_value(body, declared)
    )
    return guards.checked(body, node, method(script, "new", passed, original.type, Effect.WRITES))


_SPECIAL: dict[str, Callable[[Body, ast.Call], Value]] = {
    "builtins.abs": _abs,
    "builtins.all": partial(reductions.any_or_all, wanted=False),
    "builtins.any": partial(reductions.any_or_all, wanted=True),
    "builtins.bool": lambda body, node: (
        as_bool(condition(body, node.args[0])) if node.args else literal(False)
    ),
    "builtins.bytes": _bytes,
    "builtins.dict": _dict,
    "builtins.divmod": _divmod,
    "builtins.float": _float,
    "builtins.format": _format,
    "builtins.frozenset": _set,
    "builtins.int": _int,
    "builtins.isinstance": _isinstance,
    "builtins.len": _len,
    "builtins.list": _list,
    "builtins.max": partial(sorting.extreme, name="max"),
    "builtins.min": partial(sorting.extreme, name="min"),
    "builtins.next": reductions.first,
    "builtins.pow": _pow,
    "builtins.range": _range,
    "builtins.repr": lambda body, node: formatting.text(
        body, node, _only(body, node), as_repr=True
    ),
    "builtins.set": _set,
    "builtins.sorted": sorting.sorted_call,
    "builtins.str": lambda body, node: formatting.text(body, node, _only(body, node, literal(""))),
    "builtins.sum": partial(reductions.total, operation=ast.Add()),
    "builtins.tuple": lambda body, node: call("Py.tuple", [_list(body, node)], body.type_of(node)),
    "builtins.type": introspection.type_of,
    "builtins.getattr": partial(introspection.attribute, helper="named"),
    "builtins.hasattr": partial(introspection.attribute, helper="has"),
    "builtins.setattr": partial(introspection.attribute, helper="assign"),
    "builtins.hash": introspection.hash_of,
    "builtins.issubclass": introspection.is_subclass,
    "builtins.object": lambda body, node: call("RefCounted.new", [], types.OBJECT, Effect.WRITES),
    "dataclasses.replace": _replace,
    **{f"math.{name}": partial(_with_domain, name) for name in _WITH_DOMAINS},
    "math.ceil": partial(_whole, "ceil"),
    "math.floor": partial(_whole, "floor"),
    "math.prod": partial(reductions.total, operation=ast.Mult()),
    "math.trunc": partial(_whole, ""),
    "typing.assert_never": _assert_never,
    "typing.cast": _cast,
}
