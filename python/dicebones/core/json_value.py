"""JSON data, and how it is written."""

import json
from typing import TypeAlias

Json: TypeAlias = "bool | int | float | str | list[Json] | dict[str, Json] | None"
JsonObject: TypeAlias = dict[str, Json]


def write_json(value: Json) -> str:
    """Write one line of JSON, with keys in the order given."""
    return json.dumps(value, ensure_ascii=False)


def write_members(members: JsonObject) -> str:
    """An object without its braces, for joining to others."""
    return write_json(members)[1:-1]


def json_numbers(numbers: list[int]) -> list[Json]:
    return [*numbers]


def json_strings(strings: list[str]) -> list[Json]:
    return [*strings]
