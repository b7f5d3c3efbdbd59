"""Reads and writes frozen dataclasses whose fields describe themselves.

A field's default gives its type, and `spec` the rest. A field without a spec is a section.
"""

from dataclasses import dataclass, fields, replace
from enum import Enum
from typing import Any, TypeVar

from dicebones.core.field import MAX_SECONDS, Field
from dicebones.core.json_value import Json, JsonObject

_T = TypeVar("_T")


@dataclass(frozen=True)
class Spec:
    about: str
    low: int
    high: int
    unit: str
    choices: tuple[Enum, ...]
    # Release 3c46029 sets aside a file with a key that it lacks, so such a key is written only
    # when it is not at its default.
    is_later: bool


def spec(
    about: str,
    low: int = 0,
    high: int = 0,
    unit: str = "",
    *,
    choices: tuple[Enum, ...] = (),
    is_later: bool = False,
) -> dict[str, Spec]:
    """A field's metadata. For a list, the range or the choices are those of its items."""
    return {"spec": Spec(about, low, high, unit, choices, is_later)}


def seconds(about: str) -> dict[str, Spec]:
    return spec(about, 0, MAX_SECONDS, "seconds")


def read_fields(data: Field, base: _T) -> _T:
    """Lay `data` over `base`. Mistakes, other than unknown keys, go to `data.problems`."""
    group: Any = base
    changes: dict[str, Any] = {}
    for field in fields(group):
        member = data.get(field.name)
        if "spec" not in field.metadata:
            changes[field.name] = read_fields(member, getattr(base, field.name))
        elif member.present:
            value = _read_value(member, field.metadata["spec"], field.default)
            if not member.rejected:
                changes[field.name] = value
    changed: _T = replace(group, **changes)
    return changed


def write_fields(group: Any, skipped: str = "") -> JsonObject:
    members: JsonObject = {}
    for field in fields(group):
        value = getattr(group, field.name)
        if field.name == skipped:
            continue
        if "spec" not in field.metadata:
            members[field.name] = write_fields(value)
        elif value != field.default or not field.metadata["spec"].is_later:
            members[field.name] = write_value(value)
    return members


def write_value(value: Any) -> Json:
    if isinstance(value, tuple):
        return [write_value(item) for item in value]
    plain: Json = value.value if isinstance(value, Enum) else value
    return plain


def _read_value(data: Field, rule: Spec, default: object) -> object:
    if isinstance(default, bool):
        return data._flag(default)
    if isinstance(default, float):
        return data._amount(rule.low, rule.high, rule.unit, default)
    if isinstance(default, str):
        return data.text()
    if isinstance(default, tuple):
        return _read_list(data, rule)
    return _read_item(data, rule)


def _read_item(data: Field, rule: Spec) -> Any:
    if not rule.choices:
        return data.whole(rule.low, rule.high)
    names = [str(choice.value) for choice in rule.choices]
    return rule.choices[names.index(data.choice(names))]


def _read_list(data: Field, rule: Spec) -> object:
    """Different choices in the order given, or else different numbers in rising order."""
    wanted = f"a list of different {rule.unit}s, such as [{rule.low}, {(rule.high + 1) // 2}]"
    if rule.choices:
        wanted = f"a list, such as [{', '.join([str(choice.value) for choice in rule.choices])}]"
    values: list[Any] = []
    for item in data.items(wanted, 0, max(rule.high - rule.low + 1, 2 * len(rule.choices))):
        value = _read_item(item, rule)
        if value in values:
            item.reject(f"{rule.unit} {write_value(value)} is listed twice".strip())
        if not item.rejected:
            values.append(value)
    return tuple(values if rule.choices else sorted(values))
