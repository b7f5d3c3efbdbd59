"""`json.loads`, with limits, and refusing what an exported build could not hold."""

import json

from dicebones.core.json_value import Json, JsonObject
from dicebones.core.numerals import read_number
from dicebones.core.problem import FileError, Problem, _or_problem
from dicebones.core.wording import quoted

MAX_CHARACTERS = 2_000_000
MAX_DEPTH = 20
MAX_ITEMS = 100_000
MAX_VALUES = 250_000

_BYTE_ORDER_MARK = 0xFEFF
_WORD_ENDS = ' \n\r\t,:[]{}"'
_TOO_DEEP = f"values are nested deeper than the limit of {MAX_DEPTH} levels"
_WANTED = {
    "Expecting value": "a JSON value",
    "Expecting property name enclosed in double quotes": "a key in double quotes",
    "Expecting ':' delimiter": '":"',
    "Extra data": "the end of the file",
    "Invalid control character at": "a closing quote",
}
_CAUSES = {
    "Unterminated string starting at": "this string has no closing quote",
    "Invalid \\escape": "invalid escape in a string",
    "Invalid \\uXXXX escape": "invalid escape in a string",
}


def read_json(text: str) -> "Json | Problem":
    return _or_problem(lambda: _load_json(text))


def _load_json(text: str) -> Json:
    if len(text) > MAX_CHARACTERS:
        raise FileError("", f"the file is longer than the limit of {MAX_CHARACTERS} characters")
    # Each value follows one of these marks, and counting them is far quicker than reading.
    if text.count(",") + text.count("[") + text.count("{") > MAX_VALUES:
        raise FileError("", f"the file holds more than the limit of {MAX_VALUES} values")
    if text and ord(text[0]) == _BYTE_ORDER_MARK:
        text = text[1:]
    if not text.strip():
        raise FileError("", "the file is empty")

    def number(word: str) -> int | float:
        value = read_number(word)
        if value is None:
            raise json.JSONDecodeError("Expecting value", text, text.find(word))
        return value

    try:
        _check_escapes(text)
        data: Json = json.loads(
            text,
            object_pairs_hook=lambda pairs: _mapping(pairs, text),
            parse_int=number,
            parse_float=number,
            parse_constant=number,
        )
    except json.JSONDecodeError as error:
        raise FileError(f"line {error.lineno}, column {error.colno}", _cause(error)) from error
    except RecursionError as error:
        raise FileError("", _TOO_DEEP) from error
    _check(data, "the list", 0)
    return data


def _mapping(pairs: list[tuple[str, Json]], text: str) -> JsonObject:
    members: JsonObject = {}
    for key, value in pairs:
        if key in members:
            cause, spelling = f"duplicate key {quoted(key)}", f'"{key}":'
            if text.count(spelling) == 2:  # `json` does not say where it is.
                raise json.JSONDecodeError(cause, text, text.rfind(spelling))
            raise FileError("", cause)
        members[key] = value
    return members


def _check(value: Json, name: str, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise FileError("", _TOO_DEEP)
    if isinstance(value, dict):
        for key, member in value.items():
            _check(member, quoted(key), depth + 1)
    elif isinstance(value, list):
        if len(value) > MAX_ITEMS:
            raise FileError("", f"{name} has more than the limit of {MAX_ITEMS} items")
        for item in value:
            _check(item, name, depth + 1)


def _check_escapes(text: str) -> None:
    """The engine's strings can hold neither a NUL nor half a surrogate pair."""
    plain = text.replace("\\\\", "..")
    at = plain.find("\\u")
    while at >= 0:
        unit, following = _code_unit(plain, at), _code_unit(plain, at + 6)
        is_pair = "d800" <= unit < "dc00" <= following < "e000"
        if not is_pair and (unit == "0000" or "d800" <= unit < "e000"):
            raise json.JSONDecodeError("invalid escape in a string", text, at)
        at = plain.find("\\u", at + (12 if is_pair else 2))


def _code_unit(text: str, at: int) -> str:
    escape = text[at : at + 6]
    return escape[2:].lower() if escape.startswith("\\u") and escape.isascii() else ""


def _cause(error: json.JSONDecodeError) -> str:
    wanted = _WANTED.get(error.msg)
    if error.msg == "Expecting ',' delimiter":
        wanted = f'"," or "{_closer(error.doc[: error.pos])}"'
    if wanted is None:
        return _CAUSES.get(error.msg, error.msg[0].lower() + error.msg[1:])
    rest = error.doc[error.pos : error.pos + 50]
    ends = [at for at, character in enumerate(rest) if character in _WORD_ENDS]
    found = rest[: max(ends[0], 1)] if ends else rest
    return f"expected {wanted}, found {quoted(found) if found else 'the end of the file'}"


def _closer(unfinished: str) -> str:
    """The bracket that may come next."""
    try:
        json.loads(unfinished + "}")
    except json.JSONDecodeError as error:
        return "]" if error.pos == len(unfinished) else "}"
    return "}"
