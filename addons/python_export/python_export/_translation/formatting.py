"""Values as text: `str`, `repr`, `print`, `format` and f-strings."""

import ast
import re
from functools import partial, reduce

from python_export._analysis import syntax, types
from python_export._analysis.program import Class, Flavour
from python_export._analysis.types import Kind, Type
from python_export._translation import dynamic, guards
from python_export._translation.body import Body
from python_export._translation.conversions import coerce, plain, refuse_engine_types, unsupported
from python_export._translation.literals import literal, quoted
from python_export._translation.values import (
    Effect,
    Level,
    Value,
    array,
    call,
    effect_of,
    infix,
    item_at,
    method,
)

_UNPRINTABLE = {
    Kind.SET: "Use `sorted(...)`",
    Kind.RANGE: "Use `list(...)`",
    **dict.fromkeys((Kind.ENGINE, Kind.CALLABLE, Kind.CLASS, Kind.SIGNAL), "Use its name instead"),
}


_DOTTED_FIELD = re.compile(r"\{\{|\{(?P<start>\w+)(?P<path>(?:\.\w+)+)(?=[!:}])")
_OPAQUE = (*_UNPRINTABLE, Kind.INSTANCE, *types.UNKNOWN)


def text(body: Body, node: ast.AST, value: Value, *, as_repr: bool = False) -> Value:
    if not as_repr and value.type.kind is Kind.STR:
        return value
    if value.type.kind is Kind.INT:
        return call("str", [value], types.STR)
    if (declared := body.program.class_of(value.type)) and declared.flavour is Flavour.NAMED_TUPLE:
        return _named_tuple(body, node, value, declared)
    _check_printable(body, node, value.type, set(), as_repr=as_repr)
    name = "PyFormat.repr" if as_repr else "PyFormat.text"
    if not value.type.mentions(*_OPAQUE):
        return call(name, [value], types.STR, _effect(value.type))
    if body.in_failure_message:
        return guards.helper(
            body, node, "PyFormat.message", [value, literal(as_repr)], types.STR, Effect.WRITES
        )
    return guards.helper(body, node, name, [value], types.STR, _effect(value.type))


def _named_tuple(body: Body, node: ast.AST, value: Value, declared: Class) -> Value:
    """It is a plain tuple in the output, so only its type knows the names."""
    value = body.keep(value)
    shown = body.in_order(
        partial(text, body, node, item_at(value, at, part), as_repr=True)
        for at, part in enumerate(value.type.args)
    )
    pieces = [literal(f"{declared.name}(")]
    for at, (name, each) in enumerate(zip(declared.fields, shown, strict=True)):
        pieces += [literal(f"{', ' * bool(at)}{name}="), each]
    return call("str", [*pieces, literal(")")], types.STR)


def _effect(given: Type) -> Effect:
    if given.mentions(Kind.INSTANCE, *types.UNKNOWN):
        return Effect.WRITES
    return Effect.READS if given.may_be(*types.CONTAINERS) else Effect.NONE


def _check_printable(
    body: Body, node: ast.AST, given: Type, seen: set[Class], *, as_repr: bool = False
) -> None:
    """Refuse text that would hold an address or depend on a set's order."""
    if body.in_failure_message or not body.checks_texts:
        return
    refuse_engine_types(node, given.walk())
    for part in given.walk():
        if hint := _UNPRINTABLE.get(part.kind):
            raise unsupported(node, f"The text of {part}, which differs between runtimes,", hint)
        declared = body.program.class_of(part)
        if (
            declared is None
            or declared in seen
            or declared.flavour in (Flavour.ENUM, Flavour.PROTOCOL)
        ):
            continue
        is_shown_by_str = part in given.options and not as_repr
        if declared.defines("__repr__") or (is_shown_by_str and declared.defines("__str__")):
            continue
        family = (declared, *declared.descendants())
        if not any(each.flavour is Flavour.DATACLASS for each in family):
            hint = "Give the class a `__repr__`, or make it a dataclass"
            raise unsupported(node, f"The text of {part}, which differs between runtimes,", hint)
        for field in (field for each in family for field in each.fields.values() if field.in_repr):
            _check_printable(body, node, field.parameter.type, seen | {declared}, as_repr=True)


def _may_format_itself(body: Body, given: Type) -> bool:
    classes = body.program.all_classes() if given.is_vague else body.program.classes_of(given)
    return any(each.defines("__format__") for each in classes)


def formatted(body: Body, node: ast.AST, value: Value, specification: Value) -> Value:
    if not _may_format_itself(body, value.type):
        _check_printable(body, node, value.type, set())
    if quick := _quickly_formatted(body, node, value, specification):
        return quick
    passed = body.in_order([lambda: value, partial(coerce, body, node, specification, types.STR)])
    return guards.helper(body, node, "PyFormat.format", passed, types.STR, _effect(value.type))


def _quickly_formatted(body: Body, node: ast.AST, value: Value, written: Value) -> Value | None:
    """The commonest specifications, read now and not each time that the line runs."""
    specification = written.constant if isinstance(written.constant, str) else ""
    if found := re.fullmatch(r"([1-9]\d?)?\.(\d)f", specification):
        passed = [value, literal(int(found[2])), literal(int(found[1] or 0)), written]
        return guards.helper(body, node, "PyFormat.fixed", passed, types.STR, _effect(value.type))
    found = re.fullmatch(r"([<>0]?)([1-9]\d?)d?", specification)
    is_int = value.type.kind is Kind.INT
    if found and value.type.kind is Kind.ANY:
        held = dynamic.boxed(body, node, value)
        quick = partial(_quickly_formatted, body, node, held.as_type(types.INT), written)
        slow = partial(dynamic.helper, body, node, "PyFormat.format", held, written)
        branch = f"{held.code} is int", lambda: quick() or slow()
        return dynamic.switch(body, node, [branch], slow).as_type(types.STR)
    if not found or not (
        is_int or (value.type.kind is Kind.STR and found[1] != "0" and "d" not in specification)
    ):
        return None
    width = literal(int(found[2]))
    if found[1] == "0":
        (value,) = body.reusable(value)
        padded = f'str({value.code}).lpad({width.code}, "0")'
        signed = f"PyStr.zfill(str({value.code}), {width.code})"
        code = f"({padded} if {value.atom} >= 0 else {signed})"
        return Value(code, types.STR, effect=value.effect)
    side = "lpad" if found[1] == ">" or (is_int and not found[1]) else "rpad"
    return method(call("str", [value], types.STR), side, [width], types.STR, Effect.NONE)


def percent(body: Body, node: ast.AST, template: Value, given: Value) -> Value:
    for part in given.type.args if given.parts is not None else [given.type]:
        if part.mentions(Kind.SET, Kind.RANGE) or (
            part is not given.type and part.kind is Kind.TUPLE
        ):
            _check_printable(body, node, part, set())
    return guards.helper(
        body, node, "PyFormat.percent", [template, given], types.STR, Effect.WRITES
    )


def concatenated(pieces: list[Value]) -> Value:
    if not pieces:
        return literal("")
    return reduce(lambda left, right: infix(left, "+", right, Level.SUM, types.STR), pieces)


def f_string(body: Body, node: ast.JoinedStr) -> Value:
    pieces = body.in_order(partial(_piece, body, node, piece) for piece in node.values)
    return call("str", pieces, types.STR) if len(pieces) > 3 else concatenated(pieces)


def _piece(body: Body, whole: ast.JoinedStr, node: ast.expr) -> Value:
    if not isinstance(node, ast.FormattedValue):
        return body.value(node)
    if node.conversion == ord("a"):
        raise unsupported(whole, "The conversion `!a`", "Use `!r`")

    def converted() -> Value:
        value = body.value(node.value)
        if node.conversion < 0 and node.format_spec:
            return value
        if node.conversion < 0 and _may_format_itself(body, value.type):
            return formatted(body, whole, value, literal(""))
        return text(body, whole, value, as_repr=node.conversion == ord("r"))

    if node.format_spec is None:
        return converted()
    return formatted(
        body, whole, *body.in_order([converted, partial(body.value, node.format_spec)])
    )


def format_method(body: Body, node: ast.Call, template: Value) -> Value:
    """The template is read as the program runs, because it may be a translation."""
    if syntax.is_spread(node):
        return _format_spread(body, node, body.pin(template))
    if isinstance(template.constant, str):
        template, node = _with_plain_fields(body, node, template)
    written = [*node.args, *(keyword.value for keyword in node.keywords)]
    template, *passed = body.in_order(
        [lambda: template, *(partial(body.value, each) for each in written)]
    )
    for value in passed:
        _check_printable(body, node, value.type, set())
    positional, named = passed[: len(node.args)], passed[len(node.args) :]
    pairs = (
        f"{quoted(k.arg or '')}: {v.at(Level.TERNARY)}"
        for k, v in zip(node.keywords, named, strict=True)
    )
    by_name = Value(f"{{{', '.join(pairs)}}}", types.OBJECT, effect=effect_of(named))
    operands = [template, array(positional, types.OBJECT), by_name]
    return guards.helper(body, node, "PyFormat.fill", operands, types.STR, Effect.WRITES)


def _with_plain_fields(body: Body, node: ast.Call, template: Value) -> tuple[Value, ast.Call]:
    """`"{0.x}".format(point)` as `"{_0}".format(point, _0=point.x)`."""
    given = {str(at): each for at, each in enumerate(node.args)}
    given |= {each.arg or "": each.value for each in node.keywords}
    added: list[ast.keyword] = []

    def plain_field(found: re.Match[str]) -> str:
        part = given.get(found["start"] or "")
        if not isinstance(part, ast.Name):
            return found[0]
        for name in found["path"].split(".")[1:]:
            part = ast.copy_location(ast.Attribute(part, name, ast.Load()), node)
        added.append(ast.keyword(f"_{len(added)}", part))
        return f"{{{added[-1].arg}"

    text = _DOTTED_FIELD.sub(plain_field, str(template.constant))
    rewritten = body.rewritten(node, ast.Call(node.func, node.args, [*node.keywords, *added]))
    return (literal(text), rewritten) if added else (template, node)


def _format_spread(body: Body, node: ast.Call, template: Value) -> Value:
    names = [ast.Constant(each.arg) if each.arg else None for each in node.keywords]
    positional = ast.copy_location(ast.List(node.args, ast.Load()), node)
    named = ast.copy_location(ast.Dict([*names], [each.value for each in node.keywords]), node)
    body.program.known_types[named] = Type(Kind.DICT, (types.STR, types.ANY))
    operands = [template, *body.values([positional, named])]
    return guards.helper(body, node, "PyFormat.fill", operands, types.STR, Effect.WRITES)


def print_call(body: Body, node: ast.Call) -> Value:
    if syntax.keyword_argument(node, "file"):
        raise unsupported(node, "`print` to a file", "Use the engine's `printerr` or FileAccess")
    options = {k.arg: k.value for k in node.keywords if k.arg in ("sep", "end")}
    is_spread = any(isinstance(argument, ast.Starred) for argument in node.args)
    shown = [_gathered(body, node.args)] if is_spread else node.args
    # Python evaluates every argument before it turns any into text.
    values = body.values([*shown, *options.values()])
    texts_may_change = any(_effect(value.type) > Effect.NONE for value in values[:-1])
    if texts_may_change and effect_of(values[1:]) is Effect.WRITES:
        values = [body.pin(value) for value in values]
    texts = [plain(body, each) for each in values[len(shown) :]]
    given = dict(zip(options, body.reusable(*texts), strict=True))
    if any(value.type.may_be(Kind.NONE) for value in given.values()):
        raise unsupported(node, "None as the `sep` or `end` of `print`", "Pass a str")
    given = {name: coerce(body, node, each, types.STR) for name, each in given.items()}
    separator = given.get("sep", literal(" "))
    if is_spread:
        pieces = [
            guards.helper(
                body, node, "PyFormat.joined", [values[0], separator], types.STR, Effect.WRITES
            )
        ]
    else:
        if any(value.type.mentions(*_OPAQUE) for value in values):
            values = [body.pin(value) for value in values]
        texts = body.in_order(partial(text, body, node, value) for value in values[: len(shown)])
        pieces = [piece for each in texts for piece in (separator, each)][1:]
    if "end" in given:
        return call("printraw", [*pieces, given["end"]], types.NONE, Effect.WRITES)
    return call("print", pieces, types.NONE, Effect.WRITES)


def _gathered(body: Body, arguments: list[ast.expr]) -> ast.expr:
    """`[a, *b]` for `print(a, *b)`."""
    for each in arguments:
        given = (
            body.type_of(each.value).item if isinstance(each, ast.Starred) else body.type_of(each)
        )
        _check_printable(body, each, given, set())
    return ast.copy_location(ast.List(arguments, ast.Load()), arguments[0])
