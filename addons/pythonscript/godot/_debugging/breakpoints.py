"""Where the engine's debugger has breakpoints. It tells only when asked, one line at a time."""

import ast
from collections import deque
from functools import cached_property
from itertools import compress, repeat
from types import CodeType

import godot
from godot._debugging.outlines import nested
from godot._runtime import paths
from godot._runtime.calls import raw_method
from godot._runtime.interface import string_name

_LINES_A_FRAME = 1500


class File:
    """One of the project's, as it was imported."""

    def __init__(self, source: bytes, code: CodeType) -> None:
        self._source = source
        self._name = string_name(paths.to_resource(code.co_filename))
        self.lines = sorted({line for each in nested(code) for line in _lines_of(each)})
        self.stops: dict[int, int] = {}
        """The line of each breakpoint, by the first line of its statement."""
        self._has_stop: dict[CodeType, bool] = {}

    def look(self) -> None:
        ask = raw_method("EngineDebugger", "is_breakpoint")
        answers = map(ask, repeat(godot.EngineDebugger), self.lines, repeat(self._name))
        stops = {self.statement_at(line): line for line in compress(self.lines, answers)}
        if stops != self.stops:
            self.stops, self._has_stop = stops, {}

    def has_stop_in(self, code: CodeType) -> bool:
        if (found := self._has_stop.get(code)) is None:
            statements = map(self.statement_at, _lines_of(code))
            found = self._has_stop[code] = not self.stops.keys().isdisjoint(statements)
        return found

    def statement_at(self, line: int) -> int:
        return self._first_lines.get(line, line)

    @cached_property
    def _first_lines(self) -> dict[int, int]:
        """The walk meets the inner statements last, so an outer one keeps only its heading."""
        first_lines: dict[int, int] = {}
        for node in ast.walk(ast.parse(self._source)):
            part = node.pattern if isinstance(node, ast.match_case) else node
            if isinstance(part, ast.stmt | ast.ExceptHandler) or part is not node:
                first, last = getattr(part, "lineno", 0), getattr(part, "end_lineno", 0)
                first_lines |= dict.fromkeys(range(first, last + 1), first)
        return first_lines


files: dict[str, File] = {}
_turns: deque[str] = deque()


def add(source: bytes, code: CodeType) -> None:
    if code.co_filename not in files:
        _turns.append(code.co_filename)
    file = files[code.co_filename] = File(source, code)
    file.look()


def look_at_all() -> None:
    for file in files.copy().values():
        file.look()


def look_at_some() -> None:
    """Spread over the frames, so that a large project's stay short."""
    asked = 0
    for _ in range(len(_turns)):
        _turns.rotate()
        files[_turns[0]].look()
        if (asked := asked + len(files[_turns[0]].lines)) > _LINES_A_FRAME:
            return


def are_any_set() -> bool:
    return any(file.stops for file in files.copy().values())


def _lines_of(code: CodeType) -> set[int]:
    return {line for _, _, line in code.co_lines() if line}
