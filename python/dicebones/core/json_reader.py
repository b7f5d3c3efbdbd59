"""A strict JSON reader that behaves the same in both runtimes.

Godot's own reader accepts `[1,]` and turns 6 into 6.0, and Python's cannot be exported.
"""

from dicebones.core.json_value import Json, JsonObject
from dicebones.core.numerals import is_digits, read_number
from dicebones.core.problem import FileError, Problem
from dicebones.core.wording import quoted

MAX_CHARACTERS = 2_000_000
MAX_DEPTH = 20
MAX_ITEMS = 100_000
MAX_VALUES = 250_000

_BYTE_ORDER_MARK = 0xFEFF
_SPACE = " \n\r\t"
_WORD_ENDS = ' \n\r\t,:[]{}"'
_LONGEST_WORD = 50
_ESCAPES = {'"': '"', "\\": "\\", "/": "/", "b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t"}
# A long file is mostly dice and token indices, and looking one up is far quicker than parsing it.
_COMMON_WORDS: dict[str, Json] = {str(digit): digit for digit in range(10)}
_COMMON_WORDS.update({"true": True, "false": False, "null": None})


def _load_json(text: str) -> Json:
    data = read_json(text)
    if isinstance(data, Problem):
        raise FileError(data.place, data.cause)
    return data


def read_json(text: str) -> "Json | Problem":
    """Read one document. A problem's place is its line and column."""
    if len(text) > MAX_CHARACTERS:
        return Problem("", f"the file is longer than the limit of {MAX_CHARACTERS} characters")
    # Each value follows one of these marks, and counting them is far quicker than reading.
    if text.count(",") + text.count("[") + text.count("{") > MAX_VALUES:
        return Problem("", f"the file holds more than the limit of {MAX_VALUES} values")
    if text and ord(text[0]) == _BYTE_ORDER_MARK:
        text = text[1:]
    return _Reader(text).document()


class _Reader:
    """Recursive descent. After the first problem it jumps to the end, so every loop stops."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._end = len(text)
        self._at = 0
        self._problem: Problem | None = None

    def document(self) -> "Json | Problem":
        if self._peek() == "":
            return Problem("", "the file is empty")
        value = self._value(0, "")
        if self._peek() != "":
            self._expected("the end of the file")
        return value if self._problem is None else self._problem

    def _value(self, depth: int, key: str) -> Json:
        if depth > MAX_DEPTH:
            self._fail(f"values are nested deeper than the limit of {MAX_DEPTH} levels")
        first = self._peek()
        if first == '"':
            return self._string()
        if first == "[":
            return self._list(depth, key)
        if first == "{":
            return self._object(depth)
        return self._word()

    def _list(self, depth: int, key: str) -> list[Json]:
        items: list[Json] = []
        more = self._open("]")
        while more:
            if len(items) == MAX_ITEMS:
                name = quoted(key) if key else "the list"
                self._fail(f"{name} has more than the limit of {MAX_ITEMS} items")
            items.append(self._value(depth + 1, key))
            more = self._separator("]")
        return items

    def _object(self, depth: int) -> JsonObject:
        members: JsonObject = {}
        more = self._open("}")
        while more:
            key = self._key(members)
            members[key] = self._value(depth + 1, key)
            more = self._separator("}")
        return members

    def _key(self, members: JsonObject) -> str:
        if self._peek() != '"':
            self._expected("a key in double quotes")
            return ""
        start = self._at
        key = self._string()
        if key in members:
            self._at = start
            self._fail(f"duplicate key {quoted(key)}")
        if self._peek() == ":":
            self._at += 1
        else:
            self._expected('":"')
        return key

    def _open(self, closer: str) -> bool:
        """Pass an opening bracket, and say whether anything comes before its closer."""
        self._at += 1
        if self._peek() != closer:
            return True
        self._at += 1
        return False

    def _separator(self, closer: str) -> bool:
        """Pass a comma or the closer, and say whether more is to come."""
        found = self._peek()
        if found != "," and found != closer:
            self._expected(f'"," or "{closer}"')
            return False
        self._at += 1
        return found == ","

    def _string(self) -> str:
        text = self._text
        pieces: list[str] = []
        start = self._at + 1
        at = start
        while at < self._end and text[at] >= " ":
            if text[at] == '"':
                self._at = at + 1
                return "".join(pieces) + text[start:at]
            if text[at] == "\\":
                self._at = at
                pieces.append(text[start:at] + self._escape())
                start = self._at
                at = start
            else:
                at += 1
        self._at = at
        self._expected("a closing quote")
        return ""

    def _escape(self) -> str:
        letter = self._text[self._at + 1 : self._at + 2]
        if letter in _ESCAPES:
            self._at += 2
            return _ESCAPES[letter]
        code = self._code_unit(self._at)
        low = self._code_unit(self._at + 6) if 0xD800 <= code < 0xDC00 else -1
        if 0xDC00 <= low < 0xE000:
            self._at += 12
            return chr(0x10000 + (code - 0xD800) * 0x400 + low - 0xDC00)
        # The engine's strings can hold neither a NUL nor half a surrogate pair.
        if code <= 0 or 0xD800 <= code < 0xE000:
            self._fail("invalid escape in a string")
            return ""
        self._at += 6
        return chr(code)

    def _code_unit(self, at: int) -> int:
        """The value of the four-digit escape at `at`, or -1 if there is none."""
        escape = self._text[at : at + 6]
        if len(escape) < 6 or not escape.startswith("\\u"):
            return -1
        code = 0
        for character in escape[2:].lower():
            digit = "0123456789abcdef".find(character)
            if digit < 0:
                return -1
            code = code * 16 + digit
        return code

    def _word(self) -> Json:
        stop = self._at
        limit = min(self._end, stop + _LONGEST_WORD)
        while stop < limit and self._text[stop] not in _WORD_ENDS:
            stop += 1
        word = self._text[self._at : stop]
        value: Json = None
        if word in _COMMON_WORDS:
            value = _COMMON_WORDS[word]
        else:
            value = read_number(word) if _is_json_numeral(word) else None
            if value is None:
                self._expected("a JSON value", word)
                return None
        self._at = stop
        return value

    def _peek(self) -> str:
        """Pass any space, and return the next character, or "" at the end."""
        while self._at < self._end:
            character = self._text[self._at]
            if character not in _SPACE:
                return character
            self._at += 1
        return ""

    def _expected(self, wanted: str, word: str = "") -> None:
        found = word or self._text[self._at : self._at + 1]
        self._fail(f"expected {wanted}, found {quoted(found) if found else 'the end of the file'}")

    def _fail(self, cause: str) -> None:
        if self._problem is None:
            before = self._text[: self._at]
            line = before.count("\n") + 1
            column = len(before) - before.rfind("\n")
            self._problem = Problem(f"line {line}, column {column}", cause)
        self._at = self._end


def _is_json_numeral(word: str) -> bool:
    """Rule out what `read_number` allows and JSON does not: `+1`, `01`, `.5` and `5.`."""
    if is_digits(word):
        return word == "0" or not word.startswith("0")
    parts = word.removeprefix("-").lower().split("e")[0].split(".")
    whole = parts[0]
    return is_digits(whole) and is_digits(parts[-1]) and (whole == "0" or whole[0] != "0")
