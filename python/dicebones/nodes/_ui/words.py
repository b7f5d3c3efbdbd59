"""Texts in the player's language. `./run check` collects the first argument of each call here."""

from collections.abc import Mapping
from typing import TypeAlias

from godot import TranslationServer

Values: TypeAlias = Mapping[str, str | int]


def say(pattern: str, values: Values | None = None) -> str:
    """Translate a whole sentence, and fill in its `{placeholders}`."""
    return _filled(TranslationServer.translate(pattern), values or {})


def say_count(one: str, many: str, count: int, values: Values | None = None) -> str:
    """The same, in the form that the language has for `{count}`."""
    with_count: dict[str, str | int] = dict((values or {}).items())
    with_count["count"] = count
    return _filled(TranslationServer.translate_plural(one, many, count), with_count)


def noted(text: str) -> str:
    """Marks a text that is translated later."""
    return text


def digits(number: str) -> str:
    return TranslationServer.format_number(number, TranslationServer.get_locale())


def percent(chance: float) -> int:
    """Only what is certain reads as 0 or 100."""
    return round(chance * 100) if chance in (0.0, 1.0) else min(max(round(chance * 100), 1), 99)


def points(change: float, is_signed: bool = False) -> str:
    """A change of chance, in percentage points."""
    tenths = round(change * 1000)
    sign = "-" if tenths < 0 else "+" if is_signed and tenths > 0 else ""
    return sign + digits(f"{abs(tenths) // 10}.{abs(tenths) % 10}")


def _filled(text: str, values: Values) -> str:
    """In one pass, so that braces within a value stay as they are."""
    pieces = text.split("{")
    filled = pieces[0]
    for piece in pieces[1:]:
        name, _, rest = piece.partition("}")
        if name in values:
            value = values[name]
            filled += (value if isinstance(value, str) else digits(str(value))) + rest
        else:
            filled += "{" + piece
    return filled
