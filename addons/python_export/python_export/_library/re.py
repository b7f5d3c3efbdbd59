"""`re` for strings, over the engine's RegEx. What the two would read differently stops a build."""

from collections.abc import Iterator
from typing import Any, Generic, TypeVar

from godot import RegEx, RegExMatch
from python_export._library._native import native
from python_export._library._re_syntax import _Translation

_Text = TypeVar("_Text")

NOFLAG = 0
I = 2  # noqa: E741
IGNORECASE = 2
M = 8
MULTILINE = 8
S = 16
DOTALL = 16
X = 64
VERBOSE = 64
A = 256
ASCII = 256
_SPECIAL = "()[]{}?*+-|^$\\.&~# \t\n\r\v\f"
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\\": "\\"}
_compiled: dict[tuple[str, int], "Pattern[str]"] = {}


class Match(Generic[_Text]):
    def __init__(self, pattern: "Pattern[str]", string: str, found: RegExMatch) -> None:
        self.re, self.string, self._found = pattern, string, found

    def _number(self, group: int | str) -> int:
        number = self.re.groupindex.get(group, -1) if isinstance(group, str) else group
        if not 0 <= number <= self.re.groups:
            raise IndexError("no such group")
        return number

    def start(self, group: int | str = 0) -> int:
        return self._found.get_start(self._number(group))

    def end(self, group: int | str = 0) -> int:
        return self._found.get_end(self._number(group))

    def span(self, group: int | str = 0) -> tuple[int, int]:
        return self.start(group), self.end(group)

    def _text(self, group: int | str, default: Any) -> Any:
        start = self.start(group)
        return default if start < 0 else self.string[start : self.end(group)]

    def __getitem__(self, group: int | str) -> Any:
        return self._text(group, None)

    def group(self, first: int | str = 0, *others: int | str) -> Any:
        return tuple([self[each] for each in (first, *others)]) if others else self[first]

    def groups(self, default: Any = None) -> tuple[Any, ...]:
        return tuple([self._text(each + 1, default) for each in range(self.re.groups)])

    def groupdict(self, default: Any = None) -> dict[str, Any]:
        return {name: self._text(name, default) for name in self.re.groupindex}

    def expand(self, template: str) -> str:
        result = ""
        while "\\" in template:
            plain, _, rest = template.partition("\\")
            digits = len(rest[:3]) - len(rest[:3].lstrip("0123456789"))
            if rest.startswith("g<"):
                name, _, template = rest[2:].partition(">")
                result += plain + self._text(int(name) if name.isdecimal() else name, "")
            elif 0 < digits < 3 and rest[0] != "0":
                result, template = (
                    result + plain + self._text(int(rest[:digits]), ""),
                    rest[digits:],
                )
            elif rest[:1] in _ESCAPES or (rest and not rest[0].isalnum()):
                result, template = result + plain + _ESCAPES.get(rest[0], "\\" + rest[0]), rest[1:]
            else:
                raise NotImplementedError("a build lacks this escape in a replacement")
        return result + template

    def __repr__(self) -> str:
        return f"<re.Match object; span={self.span()}, match={repr(self[0])[:50]}>"


class Pattern(Generic[_Text]):
    def __init__(self, pattern: str, flags: int) -> None:
        if flags & ASCII and flags & IGNORECASE:
            raise NotImplementedError("a build cannot ignore the case of ASCII letters alone")
        read = _Translation(pattern, bool(flags & ASCII), bool(flags & VERBOSE))
        modes = "i" * bool(flags & I) + "m" * bool(flags & M) + "s" * bool(flags & S)
        self.pattern, self.groups, self.groupindex = pattern, read.groups, read.names
        self._text = f"(?{modes}:{read.text})"
        self._last_searched = ""
        self._forms: dict[str, RegEx] = {}

    def _find(self, form: str, string: str, start: int) -> Match[str] | None:
        """`form` has a `%` in the pattern's place."""
        if form not in self._forms:
            self._forms[form] = RegEx()
            if self._forms[form].compile("(*LF)" + form.replace("%", self._text), False):
                raise NotImplementedError("a build cannot read this pattern")
        if string != self._last_searched:
            native("PyLetters.refuse_newer", string)
            self._last_searched = string
        found = self._forms[form].search(string, min(max(start, 0), len(string)))
        return None if found is None else Match(self._itself(), string, found)

    def _itself(self) -> Any:
        return self

    def search(self, string: str, pos: int = 0) -> Match[str] | None:
        return self._find("%", string, pos)

    def match(self, string: str, pos: int = 0) -> Match[str] | None:
        return self._find(r"\G%", string, pos)

    def fullmatch(self, string: str, pos: int = 0) -> Match[str] | None:
        return self._find(r"\G%\z", string, pos)

    def finditer(self, string: str, pos: int = 0) -> Iterator[Match[str]]:
        found = self.search(string, pos)
        while found is not None:
            yield found
            # After an empty match, the next may start at the same place, but not end there.
            form = r"%(?!\G)" if found.start() == found.end() else "%"
            found = self._find(form, string, found.end())

    def findall(self, string: str, pos: int = 0) -> list[Any]:
        if self.groups > 1:
            return [each.groups("") for each in self.finditer(string, pos)]
        return [each[self.groups] or "" for each in self.finditer(string, pos)]

    def split(self, string: str, maxsplit: int = 0) -> list[Any]:
        parts: list[Any] = []
        done = 0
        for found in list(self.finditer(string))[: max(maxsplit, 0) if maxsplit else None]:
            parts += [string[done : found.start()], *found.groups()]
            done = found.end()
        return [*parts, string[done:]]

    def subn(self, repl: Any, string: str, count: int = 0) -> tuple[str, int]:
        result, done = "", 0
        matches = list(self.finditer(string))[: max(count, 0) if count else None]
        for found in matches:
            result += string[done : found.start()]
            result += found.expand(repl) if isinstance(repl, str) else repl(found) or ""
            done = found.end()
        return result + string[done:], len(matches)

    def sub(self, repl: Any, string: str, count: int = 0) -> str:
        return self.subn(repl, string, count)[0]


def compile(pattern: "str | Pattern[str]", flags: int = 0) -> Pattern[str]:
    if not isinstance(pattern, str):
        return pattern
    if (pattern, flags) not in _compiled:
        _compiled[pattern, flags] = Pattern(pattern, flags)
    return _compiled[pattern, flags]


def escape(pattern: str) -> str:
    return "".join(["\\" + letter if letter in _SPECIAL else letter for letter in pattern])


def search(pattern: "str | Pattern[str]", string: str, flags: int = 0) -> Match[str] | None:
    return compile(pattern, flags).search(string)


def match(pattern: "str | Pattern[str]", string: str, flags: int = 0) -> Match[str] | None:
    return compile(pattern, flags).match(string)


def fullmatch(pattern: "str | Pattern[str]", string: str, flags: int = 0) -> Match[str] | None:
    return compile(pattern, flags).fullmatch(string)


def finditer(pattern: "str | Pattern[str]", string: str, flags: int = 0) -> Iterator[Match[str]]:
    return compile(pattern, flags).finditer(string)


def findall(pattern: "str | Pattern[str]", string: str, flags: int = 0) -> list[Any]:
    return compile(pattern, flags).findall(string)


def split(
    pattern: "str | Pattern[str]", string: str, maxsplit: int = 0, flags: int = 0
) -> list[Any]:
    return compile(pattern, flags).split(string, maxsplit)


def sub(
    pattern: "str | Pattern[str]", repl: Any, string: str, count: int = 0, flags: int = 0
) -> str:
    return compile(pattern, flags).sub(repl, string, count)


def subn(
    pattern: "str | Pattern[str]", repl: Any, string: str, count: int = 0, flags: int = 0
) -> tuple[str, int]:
    return compile(pattern, flags).subn(repl, string, count)
