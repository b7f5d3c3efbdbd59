"""JSON data, and how it is written."""

from typing import TypeAlias

Json: TypeAlias = "bool | int | float | str | list[Json] | dict[str, Json] | None"
JsonObject: TypeAlias = dict[str, Json]

# All that a save's strings hold. Such text is written without a look at each character.
_PLAIN = "#. _abcdefghijklmnopqrstuvwxyz"


def write_json(value: Json) -> str:
    """Write one line of JSON, with keys in the order given."""
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str):
        return _quote(value)
    if isinstance(value, list):
        return "[" + ", ".join([write_json(item) for item in value]) + "]"
    if isinstance(value, dict):
        return "{" + write_members(value) + "}"
    return str(value)


def write_members(members: JsonObject) -> str:
    """An object without its braces, for joining to others."""
    return ", ".join([f"{_quote(key)}: {write_json(item)}" for key, item in members.items()])


def json_numbers(numbers: list[int]) -> list[Json]:
    """Copy a list of integers into the wider type that JSON data has."""
    copy: list[Json] = []
    copy.extend(numbers)
    return copy


def json_strings(strings: list[str]) -> list[Json]:
    """Copy a list of strings into the wider type that JSON data has."""
    copy: list[Json] = []
    copy.extend(strings)
    return copy


def _quote(text: str) -> str:
    if text.strip(_PLAIN):
        text = "".join([_escaped(character) for character in text])
    return f'"{text}"'


def _escaped(character: str) -> str:
    if character in '"\\':
        return "\\" + character
    return character if character >= " " else f"\\u{ord(character):04x}"
