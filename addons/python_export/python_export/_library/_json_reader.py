"""The reading half of `json`."""

import math
from typing import Any

from python_export._library._native import native

_WORDS: dict[str, Any] = {"true": True, "false": False, "null": None}
_CONSTANTS = {"NaN": math.nan, "Infinity": math.inf, "-Infinity": -math.inf}
_ESCAPES = {'"': '"', "\\": "\\", "/": "/", "b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t"}


class JSONDecodeError(ValueError):
    def __init__(self, msg: str, doc: str, pos: int) -> None:
        self.msg, self.doc, self.pos = msg, doc, pos
        self.lineno = doc.count("\n", 0, pos) + 1
        self.colno = pos - doc.rfind("\n", 0, pos)
        super().__init__(f"{msg}: line {self.lineno} column {self.colno} (char {pos})")


class _Reader:
    def __init__(self, text: str, is_strict: bool) -> None:
        self._text = text
        self._size = len(text)
        self._is_strict = is_strict
        self._at = 0
        self.has_hooks = False
        self.of_dict: Any = None
        self.of_pairs: Any = None
        self.of_float: Any = None
        self.of_int: Any = None
        self.of_constant: Any = None

    def document(self) -> Any:
        value = self._value()
        if self._next():
            raise self._error("Extra data", self._at)
        return value

    def _error(self, reason: str, at: int) -> JSONDecodeError:
        return JSONDecodeError(reason, self._text, at)

    def _next(self) -> str:
        """Go to the next character that is no space, and give it, or "" at the end."""
        text = self._text
        for at in range(self._at, self._size):
            letter = text[at]
            if letter > " " or letter not in " \t\n\r":
                self._at = at
                return letter
        self._at = self._size
        return ""

    def _value(self) -> Any:
        first = self._next()
        if first == '"':
            return self._string()
        if first in ("{", "[") and not self.has_hooks:
            simple: list[Any] = native("PyJson.simple_value", self._text, self._at)
            if simple:
                self._at = simple[1]
                return simple[0]
        if first == "{":
            return self._object()
        if first == "[":
            return self._array()
        if "0" <= first <= "9" or (first == "-" and self._digits(self._at + 1) > self._at + 1):
            return self._number()
        for word in (*_WORDS, *_CONSTANTS):
            if self._text.startswith(word, self._at):
                self._at += len(word)
                if word in _WORDS:
                    return _WORDS[word]
                return _CONSTANTS[word] if self.of_constant is None else self.of_constant(word)
        raise self._error("Expecting value", self._at)

    def _array(self) -> list[Any]:
        items: list[Any] = []
        self._at += 1
        if self._next() == "]":
            self._at += 1
            return items
        while True:
            items.append(self._value())
            if self._has_ended("]"):
                return items

    def _object(self) -> Any:
        pairs: list[tuple[str, Any]] = []
        self._at += 1
        has_ended = self._next() == "}"
        self._at += has_ended
        while not has_ended:
            if self._next() != '"':
                raise self._error("Expecting property name enclosed in double quotes", self._at)
            name = self._string()
            if self._next() != ":":
                raise self._error("Expecting ':' delimiter", self._at)
            self._at += 1
            pairs.append((name, self._value()))
            has_ended = self._has_ended("}")
        if self.of_pairs is not None:
            return self.of_pairs(pairs)
        return dict(pairs) if self.of_dict is None else self.of_dict(dict(pairs))

    def _has_ended(self, closing: str) -> bool:
        found = self._next()
        if found != "," and found != closing:
            raise self._error("Expecting ',' delimiter", self._at)
        self._at += 1
        return found == closing

    def _digits(self, start: int) -> int:
        """Where the digits end that start there."""
        text = self._text
        for at in range(start, self._size):
            if not "0" <= text[at] <= "9":
                return at
        return max(start, self._size)

    def _number(self) -> Any:
        text, start = self._text, self._at
        first = start + (text[start] == "-")
        end = whole = first + 1 if text[first] == "0" else self._digits(first)
        if end < self._size and text[end] == "." and self._digits(end + 1) > end + 1:
            end = self._digits(end + 1)
        if end < self._size and text[end] in "eE":
            exponent = end + 1 + (text[end + 1 : end + 2] in ("+", "-"))
            end = self._digits(exponent) if self._digits(exponent) > exponent else end
        written, self._at = text[start:end], end
        if end == whole:
            return int(written) if self.of_int is None else self.of_int(written)
        return float(written) if self.of_float is None else self.of_float(written)

    def _string(self) -> str:
        text, opening = self._text, self._at
        result, start, at = "", opening + 1, opening + 1
        closing = text.find('"', start)
        if closing >= 0 and native("PyJson.is_plain_text", plain := text[start:closing]):
            self._at = closing + 1
            return plain
        while at < self._size:
            letter = text[at]
            if letter == '"':
                self._at = at + 1
                return result + text[start:at]
            if letter == "\\" and at + 1 < self._size:
                result += text[start:at] + self._escaped(at)
                start = at = self._at
            elif letter < " " and self._is_strict:
                raise self._error("Invalid control character at", at)
            else:
                at += 1
        raise self._error("Unterminated string starting at", opening)

    def _escaped(self, at: int) -> str:
        letter = self._text[at + 1]
        if letter != "u":
            if letter not in _ESCAPES:
                raise self._error("Invalid \\escape", at)
            self._at = at + 2
            return _ESCAPES[letter]
        code = self._code(at)
        if 0xD800 <= code < 0xDC00 and self._text.startswith("\\u", at + 6):
            low = self._code(at + 6)
            code = 0x10000 + ((code & 0x3FF) << 10) + (low & 0x3FF) if low >> 10 == 0x37 else code
        return chr(code)

    def _code(self, at: int) -> int:
        digits = self._text[at + 2 : at + 6]
        if at + 6 >= self._size or digits.strip("0123456789abcdefABCDEF"):
            raise self._error("Invalid \\uXXXX escape", at + 1)
        self._at = at + 6
        return int(digits, 16)
