"""The values for the targets of `a, b = ...`."""

import ast
import re

from python_export._analysis import types
from python_export._analysis.types import Kind, Type
from python_export._problems import RefusalError
from python_export._translation import (
    dynamic,
    guards,
)
from python_export._translation.body import Body
from python_export._translation.conversions import (
    SET_ORDER,
    require_known,
)
from python_export._translation.literals import literal
from python_export._translation.values import (
    Effect,
    Value,
    item_at,
)


def parts_for(body: Body, target: ast.Tuple | ast.List, value: Value) -> list[Value]:
    star = next((at for at, each in enumerate(target.elts) if isinstance(each, ast.Starred)), None)
    if value.parts is not None and star is None and len(value.parts) == len(target.elts):
        parts = list(value.parts)
        if not _can_assign_one_by_one(body, target, parts):
            parts = [part if part.constant is not None else body.keep(part) for part in parts]
    else:
        parts = _items(body, target, value, star)
    return parts


def _can_assign_one_by_one(body: Body, target: ast.Tuple | ast.List, parts: list[Value]) -> bool:
    """Not in a swap, nor if a later part could see an earlier target in some other way."""
    variables = [
        body.program.scopes.variable.get(each)
        for each in ast.walk(target)
        if isinstance(each, ast.Name)
    ]
    plain_names = not any(
        isinstance(each, ast.Attribute | ast.Subscript) for each in ast.walk(target)
    )
    words = {word.rstrip("_") for part in parts for word in re.findall(r"\w+", part.code)}
    return plain_names and all(
        v and not v.is_shared and v.name.rstrip("_") not in words for v in variables
    )


def _items(body: Body, target: ast.Tuple | ast.List, value: Value, star: int | None) -> list[Value]:
    require_known(target, value.type)
    if value.type.may_be(Kind.SET):
        raise RefusalError(target, *SET_ORDER)
    given, count = value.type, len(target.elts)
    if any(option.fixed and len(option.args) != count for option in given.options):
        given = types.ANY
    shape = [literal(count), literal(-1 if star is None else star)]
    if given.is_vague and star is None and all(isinstance(each, ast.Name) for each in target.elts):
        value = body.keep(value.as_type(types.ANY), "items")
        with body.when(
            Value(f"{value.code} is not Array or {value.code}.size() != {count}", types.BOOL)
        ):
            body.assign(value, dynamic.helper(body, target, "PyList.unpacked", value, *shape))
    elif star is not None or not all(option.fixed for option in given.options):
        value = guards.helper(
            body, target, "PyList.unpacked", [value, *shape], types.list_of(given.item)
        )
    if not (
        value.cheap
        and value.effect is Effect.NONE
        and _can_assign_one_by_one(body, target, [value])
    ):
        value = body.keep(value, "items")

    def part(index: int) -> Type:
        if index == star:
            return types.list_of(given.item)
        if star is None and all(option.fixed for option in given.options):
            return types.union(option.args[index] for option in given.options)
        return types.OBJECT if given.fixed else given.item

    return [item_at(value, index, part(index)) for index in range(count)]
