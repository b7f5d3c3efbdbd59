"""Colours Python in the script editor, from the editor's own theme."""

import builtins
import keyword
import re
from collections import defaultdict
from typing import Any

import godot
from godot import _api

CONTROL_FLOW = frozenset(
    {"if", "elif", "else", "match", "case", "for", "while", "break", "continue", "pass"}
    | {"return", "raise", "try", "except", "finally"}
)
# Each group is named for its colour in the editor's settings.
_TOKEN = re.compile(
    r"""
      (?P<comment>\#.*)
    | (?P<string>(?:\b[rRbBfFuU]{1,2})?(?:
        (?P<quotes>\"{3}|'{3})(?:\\[\s\S]|[\s\S])*?(?:(?P=quotes)|\Z)
        | "(?:\\.|[^"\\\n])*"? | '(?:\\.|[^'\\\n])*'?))
    | (?P<annotation>^[ \t]*@[\w.]+)
    | (?P<number>\b\d[\w.]*)
    | (?P<word>\w+)
    | (?P<symbol>[^\w\s])
    """,
    re.VERBOSE | re.MULTILINE,
)
_Colours = dict[int, dict[str, godot.Color]]


class PythonHighlighter(godot.EditorSyntaxHighlighter):
    def __init__(self) -> None:
        self._text = ""
        self._kinds: dict[int, dict[int, str]] = {}

    def _get_name(self) -> str:
        return "Python"

    def _get_supported_languages(self) -> list[str]:
        return ["Python"]

    def _create(self) -> Any:
        return PythonHighlighter()

    def _get_line_syntax_highlighting(self, line: int) -> _Colours:
        text = self.get_text_edit().text
        if text != self._text:
            self._text, self._kinds = text, _kinds_by_line(text)
        return {at: {"color": _colour(kind)} for at, kind in self._kinds.get(line, {}).items()}


def _colour(kind: str) -> Any:
    prefix = "gdscript/" if kind == "annotation" else ""
    settings = godot.EditorInterface.get_editor_settings()
    return settings.get_setting(f"text_editor/theme/highlighting/{prefix}{kind}_color")


def _kinds_by_line(text: str) -> dict[int, dict[int, str]]:
    """For each line, the kind of token that begins at each column."""
    kinds: dict[int, dict[int, str]] = defaultdict(dict)
    line = line_start = scanned = 0
    for token in _TOKEN.finditer(text):
        if passed := text.count("\n", scanned, token.start()):
            line += passed
            line_start = text.rfind("\n", 0, token.start()) + 1
        scanned = token.start()
        kind = _word_kind(token) if token.lastgroup == "word" else str(token.lastgroup)
        kinds[line][token.start() - line_start] = kind
        for below in range(token[0].count("\n")):
            kinds[line + 1 + below][0] = kind
    return kinds


def _word_kind(token: re.Match[str]) -> str:
    word, text = token[0], token.string
    is_called = text.startswith("(", token.end())
    if text.endswith(".", 0, token.start()):
        return "function" if is_called else "member_variable"
    if word in CONTROL_FLOW:
        return "control_flow_keyword"
    if keyword.iskeyword(word) or word in ("self", "super"):
        return "keyword"
    if word in _api.section("classes"):
        return "engine_type"
    if _api.is_value_type(word) or isinstance(vars(builtins).get(word), type):
        return "base_type"
    return "function" if is_called else "text"
