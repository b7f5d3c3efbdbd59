"""Library functions and methods whose translation is one line of a table.

A form is a signature and a template: `"pop(index=-1)": "PyList.pop({self}, {index})"`.
Defaults are GDScript. Some parameter names say how the argument is to be passed:

    item     fitted to the receiver's item type     key     as a dict key or set item
    items    any iterable, as an array              others  any iterable, as a set
    entries  a dict or pairs, as a dict             probe   as it is, to be compared
    value    as it is                               default  fitted to the result's type
    new_key  a key that may be kept                 probes   as `others`, only to be compared
    those in `_WHOLE`: as an int                    other names: as a number or a string

A form that uses a helper which can fail is checked.
"""

import ast
from dataclasses import dataclass
from functools import partial

from python_export._analysis import types
from python_export._analysis.types import Kind, Type
from python_export._translation import arguments, claims, displays, guards, helpers, keys, loops
from python_export._translation.body import Body
from python_export._translation.bounds import EVERY_INT, SIZE, Bounds
from python_export._translation.comparisons import equal_natively
from python_export._translation.conversions import (
    as_bool,
    coerce,
    number,
    truth,
    unsupported,
)
from python_export._translation.values import Effect, Level, Value, call, effect_of

_BOUNDS = {
    **dict.fromkeys(("count", "index", "rindex", "bit_length", "bit_count"), SIZE),
    **dict.fromkeys(("find", "rfind"), Bounds(-1, SIZE.high)),
    "ord": Bounds(0, 0x10FFFF),
}
_WHOLE = ("index", "width", "count", "maxsplit", "length", "code", "whole", "n", "m", "k")
_WHOLE_OR_NONE = ("start", "end", "stop", "ndigits")
_TEXTS = ("prefix", "suffix", "chars", "sep", "old", "new", "sub", "fillchar", "text", "byteorder")


@dataclass(frozen=True)
class Form:
    parameters: dict[str, str]
    """Each parameter's default, or "" if it has none."""
    template: str
    effect: Effect
    bounds: Bounds


def table(templates: dict[str, str], effect: Effect = Effect.NONE) -> dict[str, Form]:
    forms = {}
    for signature, template in templates.items():
        name, _, listed = signature.removesuffix(")").partition("(")
        pairs = [each.partition("=")[::2] for each in listed.split(", ") if each]
        forms[name] = Form(dict(pairs), template, effect, _BOUNDS.get(name, EVERY_INT))
    return forms


def fill(body: Body, node: ast.Call, form: Form, receiver: Value | None = None) -> Value:
    names = list(form.parameters)
    placed = arguments.positions(node, names)
    if len(node.args) > len(names):
        raise unsupported(
            node, f"This call with {len(node.args)} arguments", "Split it into several calls"
        )
    result = body.type_of(node)
    container = receiver.type if receiver else result
    if receiver and node.args and {"key", "new_key"} & set(names):
        receiver = keys.table_for(body, receiver, body.type_of(node.args[0]))
    steps = [
        partial(_argument, body, names[index], each, container, result, receiver)
        for index, each in placed.items()
    ]
    values = body.in_order([*([lambda: receiver] if receiver else []), *steps], shuffled=True)
    given = dict(zip((names[index] for index in placed), values[bool(receiver) :], strict=True))
    if any(not default and name not in given for name, default in form.parameters.items()):
        raise unsupported(node, "This call with so few arguments", "Pass every argument")
    codes = form.parameters | {name: _operand(form, name, value) for name, value in given.items()}
    if receiver:
        codes["self"] = _operand(form, "self", values[0])
    if "probe" in given:
        codes["native"] = str(equal_natively(body, container.item, given["probe"].type)).lower()
    code = form.template.format(**codes)
    is_engine_function = result.kind is Kind.FLOAT and "." not in form.template
    annotation = "float" if is_engine_function else None
    effect = effect_of(values, form.effect)
    if any(each.type.may_be(*types.CONTAINERS) for each in values):
        effect = max(effect, Effect.READS)
    value = Value(code, result, effect=effect, annotation=annotation, bounds=form.bounds)
    return guards.helped(body, node, value, helpers.named_in(form.template))


def _operand(form: Form, name: str, value: Value) -> str:
    is_operand = any(f"{{{name}}}{following}" in form.template for following in (".", " *"))
    return value.atom if is_operand else value.at(Level.TERNARY)


def _argument(
    body: Body, name: str, node: ast.expr, container: Type, result: Type, receiver: Value | None
) -> Value:
    match name:
        case "items" | "p" | "q":
            items = loops.as_array(body, node)
            if container.kind is Kind.STR and items.type.item.is_vague:
                return guards.helper(body, node, "PyStr.texts", [items], types.list_of(types.STR))
            if container.kind is Kind.STR and body.program.classes_of(items.type.item):
                return call("PyEnum.values", [items], types.list_of(types.STR))
            if container.kind in (Kind.STR, Kind.BYTES) and items.type.mentions(Kind.ANY):
                return claims.claimed(body, node, items, types.list_of(container))
            if (container.kind is Kind.FLOAT or name != "items") and not items.type.item.is_only(
                Kind.INT, Kind.FLOAT
            ):
                return guards.helper(
                    body, node, "PyMath.reals", [items], types.list_of(types.FLOAT)
                )
            return coerce(body, node, items, container) if container.kind is Kind.LIST else items
        case "others" | "probes":
            return displays.as_set(body, node, container.item, is_stored=name == "others")
        case "entries":
            return displays.as_dict(body, node, container)
        case "key":
            return keys.key(body, node, body.value(node), container.item, receiver)
        case "new_key":
            return keys.stored_key(body, node, body.value(node), container.item, receiver)
        case "item":
            return displays.fitted(
                body, node, container.result if container.kind is Kind.DICT else container.item
            )
        case "default":
            value = body.value(node)
            is_plain = not value.type.may_be(Kind.BOOL, Kind.INSTANCE, Kind.ANY)
            return value if is_plain else coerce(body, node, value, result)
        case "value" if container.kind is Kind.STR and body.type_of(node).is_vague:
            texts = types.union([types.STR, Type(Kind.TUPLE, (types.STR,))])
            return claims.claimed(body, node, body.value(node), texts)
        case "probe" | "value":
            return body.value(node)
        case "signed" | "keepends":
            return as_bool(truth(body, body.value(node)))
    value = number(body, body.value(node))
    if name in (*_WHOLE, *_WHOLE_OR_NONE):
        return guards.whole(body, node, value, or_none=name in _WHOLE_OR_NONE)
    if value.type.may_be(Kind.ANY):
        is_bytes = container.kind is Kind.BYTES and name != "text"
        text = types.BYTES if is_bytes else types.STR
        if name not in (*_TEXTS, "character"):
            return guards.helper(body, node, "PyMath.real", [value], types.NUMBER)
        wanted = types.union([text, types.NONE]) if name in ("chars", "sep") else text
        return claims.claimed(body, node, value, wanted)
    return value
