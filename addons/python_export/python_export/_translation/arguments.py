"""Match a call's arguments to parameters. GDScript has positional arguments only."""

import ast
from collections.abc import Callable, Sequence
from functools import partial

from python_export._analysis import syntax, types
from python_export._analysis.constants import is_fixed
from python_export._analysis.program import Attribute, Class, Function, Parameter, Storage
from python_export._analysis.types import Type
from python_export._translation import guards
from python_export._translation.body import Body, Step
from python_export._translation.conversions import unsupported
from python_export._translation.displays import fitted
from python_export._translation.loops import needs_cursor
from python_export._translation.references import in_module, is_constant_expression
from python_export._translation.values import Effect, Given, Value, conflict, item_at

_EMPTY = {"builtins.list": "[]", "builtins.dict": "{}", "builtins.set": "PySet.empty()"}


def without_stars(body: Body, node: ast.Call) -> ast.Call:
    """Spread `f(*pair)`, which can be done if the tuple's length is known."""
    stars = [each.value for each in node.args if isinstance(each, ast.Starred)]
    if not stars or not all(body.type_of(each).fixed for each in stars):
        return node
    spread: list[ast.expr] = []
    for argument in node.args:
        if not isinstance(argument, ast.Starred):
            spread.append(Given(body.pin(body.value(argument)), argument))
            continue
        (items,) = body.reusable(body.pin(body.value(argument.value)))
        spread += [
            Given(item_at(items, index, part), argument)
            for index, part in enumerate(
                (items.type if items.type.fixed else body.type_of(argument.value)).args
            )
        ]
    return body.rewritten(node, ast.Call(node.func, spread, node.keywords))


def before_the_items(body: Body, node: ast.Call) -> ast.Call:
    """For `max(source, default=f())`, where `f` has to run before the source gives its items."""

    def runs_code(each: ast.expr) -> bool:
        calls = (isinstance(part, ast.Call) for part in ast.walk(each))
        return not isinstance(each, ast.Lambda) and any(calls)

    def evaluated(each: ast.expr) -> ast.expr:
        is_due = each is node.args[0] or runs_code(each)
        return Given(body.keep(body.value(each)), each) if is_due else each

    others = [*node.args[1:], *(each.value for each in node.keywords)]
    if not (node.args and any(map(runs_code, others)) and needs_cursor(body, node.args[0])):
        return node
    given = [evaluated(each) for each in node.args]
    named = [ast.keyword(each.arg, evaluated(each.value)) for each in node.keywords]
    return body.rewritten(node, ast.Call(node.func, given, named))


def refuse_spreading(node: ast.Call) -> None:
    if syntax.is_spread(node):
        what = "`*` or `**` in a call of a built-in or of the engine"
        raise unsupported(node, what, "Pass the list itself, or each argument")


def without_first(body: Body, node: ast.Call) -> ast.Call:
    return body.rewritten(node, ast.Call(node.func, node.args[1:], node.keywords))


def positions(node: ast.Call, names: Sequence[str | None]) -> dict[int, ast.expr]:
    """Each argument by the position of its parameter, in the order written."""
    refuse_spreading(node)
    placed = dict(enumerate(node.args))
    for keyword in node.keywords:
        if keyword.arg not in names:
            raise unsupported(keyword, f"The keyword `{keyword.arg}` here", "Pass it by position")
        placed[names.index(keyword.arg)] = keyword.value
    return placed


def evaluate(
    body: Body,
    receiver: Value | None,
    placed: dict[int, ast.expr],
    translate: Callable[[int, ast.expr], Value],
    missing: Callable[[int], Value],
) -> list[Value]:
    """The receiver, if any, and the arguments, up to the last that is given.

    GDScript evaluates a receiver after its arguments, and Python before them.
    """
    steps: list[Step] = [partial(translate, *pair) for pair in placed.items()]
    if receiver:
        steps.insert(0, lambda: receiver)
    changes = body.changes
    values = body.in_order(steps, shuffled=list(placed) != sorted(placed))
    head, given = values[: bool(receiver)], dict(zip(placed, values[bool(receiver) :], strict=True))
    if head and any(conflict(head[0], value, shuffled=True) for value in given.values()):
        head = [body.pin(head[0])]
    if head and head[0].type.may_be(*types.OBJECTS) and body.may_have_freed(body.place, changes):
        # An argument may have freed the object, or may be about to.
        given = {index: body.pin(value) for index, value in given.items()}
        head = [guards.present(body, body.place, head[0], "")]
    return [
        *head,
        *(given.get(index) or missing(index) for index in range(max(placed, default=-1) + 1)),
    ]


def for_parameters(
    body: Body, node: ast.Call, parameters: Sequence[Parameter], receiver: Value | None = None
) -> list[Value]:
    """The arguments for a shipped function. Defaults that come last are left to it."""
    placed = positions(node, [parameter.name for parameter in parameters])
    needed = {at for at, each in enumerate(parameters) if not (each.default or each.factory)}
    is_too_many = len(node.args) > len(parameters) or len(placed) < len(node.args) + len(
        node.keywords
    )
    if is_too_many or needed - placed.keys():
        raise unsupported(node, "A call with these arguments", "Pass one for each parameter")
    return evaluate(
        body,
        receiver,
        placed,
        lambda index, argument: fitted(body, argument, parameters[index].type),
        lambda index: default_value(body, parameters[index]),
    )


def check_overrides(node: ast.Call, function: Function) -> None:
    """Keywords are resolved while compiling, so every override has to read them alike."""
    if not node.keywords or function.owner is None:
        return

    def outline(each: Function) -> list[tuple[str, str]]:
        return [(p.name, ast.dump(p.default) if p.default else "") for p in each.parameters]

    for subclass in function.owner.descendants():
        override = subclass.methods.get(function.name)
        if override and outline(override)[: len(function.parameters)] != outline(function):
            what = (
                f"A keyword call of `{function.name}`, whose parameters differ in {subclass.name},"
            )
            raise unsupported(node, what, "Give both the same names and defaults")


def is_inline_default(body: Body, parameter: Parameter) -> bool:
    """Python evaluates a default once. For most, evaluating it at each call is the same."""
    if parameter.factory:
        return body.reference(parameter.factory) in _EMPTY
    default = parameter.default
    if default is None or is_constant_expression(body, default):
        return True
    found = body.program.resolve(default)
    if isinstance(default, ast.Attribute) and isinstance(
        owner := body.program.resolve(default.value), Class
    ):
        found = owner.member(default.attr)
    return isinstance(found, Attribute) and (
        found.storage is Storage.ENUM_MEMBER or is_fixed(body.program, found)
    )


def default_slot(parameter: Parameter) -> str:
    """The module's variable for a default that is not inline."""
    written = parameter.factory or parameter.default
    assert written
    return f"{parameter.name}__default_{written.lineno}_{written.col_offset}"


def default_value(body: Body, parameter: Parameter) -> Value:
    written = parameter.factory or parameter.default
    if written is None:
        return Value(body.names.zero(parameter.type), parameter.type)
    if is_inline_default(body, parameter):
        if parameter.factory:
            return Value(_EMPTY[body.reference(written)], parameter.type)
        return _inline_default(body, written, parameter.type)
    slot = in_module(body, parameter.module, default_slot(parameter))
    if parameter.factory:
        return Value(f"{slot}.call()", parameter.type, effect=Effect.WRITES)
    return Value(slot, parameter.type, cheap=True)


def _inline_default(body: Body, written: ast.expr, declared: Type) -> Value:
    """It stands among the parameters, where there is no room for a check."""
    with body.aside() as checks:
        value = fitted(body, written, declared)
    if not checks:
        return value
    value = body.value(written)
    if not declared.may_be(*(each.kind for each in value.type.options), *types.UNKNOWN):
        raise unsupported(written, f"A default that is no {declared}", "Correct the annotation")
    return value
