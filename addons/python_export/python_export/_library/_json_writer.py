"""The writing half of `json`."""

import math
from typing import Any

from python_export._library._native import native

_ESCAPES = {
    '"': '\\"',
    "\\": "\\\\",
    "\b": "\\b",
    "\f": "\\f",
    "\n": "\\n",
    "\r": "\\r",
    "\t": "\\t",
}


class _Writer:
    def __init__(self, indent: str | None, separators: tuple[str, str] | None) -> None:
        self._indent = indent
        self._comma, self._colon = separators or (", " if indent is None else ",", ": ")
        self._open: list[Any] = []
        self.is_ascii = True
        self.allows_nan = True
        self.sorts_keys = False
        self.stand_in: Any = None

    def text_of(self, value: Any) -> str:
        if isinstance(value, str):
            return self._quoted(str(value))
        if type(value) is int:
            return str(value)
        if not isinstance(value, list):
            value = native("Py.plain_tuple", value)
        if value is None or isinstance(value, int | float):
            return self._word(native("Py.bare", value))
        if self._colon == ": " and (text := native("PyJson.indented", value, self.sorts_keys)):
            return self._laid_out(text)
        if any(each is value for each in self._open):
            raise ValueError("Circular reference detected")
        if isinstance(value, list | tuple):
            self._open.append(value)
            return self._closed("[]", [self.text_of(each) for each in value])
        if native("Py.is_mapping", value):
            self._open.append(value)
            entries = list(dict(value).items())
            entries = sorted(entries) if self.sorts_keys else entries
            parts = [self._name(key) + self._colon + self.text_of(each) for key, each in entries]
            return self._closed("{}", parts)
        if self.stand_in is None:
            raise TypeError(f"Object of type {type(value).__name__} is not JSON serializable")
        return self.text_of(self.stand_in(value))

    def _laid_out(self, text: str) -> str:
        if self._indent is None:
            return text.replace("\t", "").replace(",\n", self._comma).replace("\n", "")
        text = text.replace("\t", self._indent).replace(",\n", self._comma + "\n")
        return text.replace("\n", "\n" + self._indent * len(self._open))

    def _closed(self, ends: str, parts: list[str]) -> str:
        self._open.pop()
        if self._indent is None or not parts:
            return ends[0] + self._comma.join(parts) + ends[1]
        outer = "\n" + self._indent * len(self._open)
        inner = outer + self._indent
        return ends[0] + inner + (self._comma + inner).join(parts) + outer + ends[1]

    def _name(self, key: Any) -> str:
        key = native("Py.bare", key)
        if isinstance(key, str):
            return self._quoted(key)
        if key is None or isinstance(key, int | float):
            return f'"{self._word(key)}"'
        raise TypeError(f"keys must be str, int, float, bool or None, not {type(key).__name__}")

    def _word(self, value: Any) -> str:
        if value is None or isinstance(value, bool):
            return "null" if value is None else "true" if value else "false"
        if not isinstance(value, float) or math.isfinite(value):
            return repr(value)
        if not self.allows_nan:
            native("Py.fail", "ValueError", "~Out of range float values are not JSON compliant")
        return "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"

    def _quoted(self, text: str) -> str:
        if native("PyJson.is_plain_text", text):
            return f'"{text}"'
        result = '"'
        for letter in text:
            if letter in _ESCAPES:
                result += _ESCAPES[letter]
            elif letter < " " or (self.is_ascii and letter > "~"):
                result += _by_code(ord(letter))
            else:
                result += letter
        return result + '"'


def _by_code(code: int) -> str:
    if code < 0x10000:
        return f"\\u{code:04x}"
    return _by_code(0xD800 + ((code - 0x10000) >> 10)) + _by_code(0xDC00 + (code & 0x3FF))
