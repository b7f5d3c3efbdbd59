"""The script editor's list of completions, and its hint of a call's parameters."""

import keyword
import re
from functools import cache
from typing import Any

import godot
from godot import _names
from godot._editor import script_editor
from godot._editor.navigation import client, node_paths
from godot._editor.navigation.client import Question
from godot._runtime import paths

CARET = "\uffff"
_PATIENCE_SECONDS = 0.01  # A later answer opens the list by itself.
_MOST_OPTIONS = 250
_WARM_UP = "\nfrom godot import Node3D\nNode3D().position."
_Language = godot.ScriptLanguageExtension
_KINDS = {
    "class": _Language.CODE_COMPLETION_KIND_CLASS,
    "function": _Language.CODE_COMPLETION_KIND_FUNCTION,
    "keyword": _Language.CODE_COMPLETION_KIND_PLAIN_TEXT,
    "module": _Language.CODE_COMPLETION_KIND_CLASS,
    "property": _Language.CODE_COMPLETION_KIND_MEMBER,
    "node path": _Language.CODE_COMPLETION_KIND_NODE_PATH,
}

_awaited: Question | None = None


def complete(code: str, path: str, owner: Any) -> dict[str, Any]:
    global _awaited
    before = code.partition(CARET)[0]
    if (offered := node_paths.offered(before, owner)) is not None:
        return _result([(f'"{each}"', "node path", fits) for each, fits in offered.items()], "")
    question, typed = _question(code, path)
    answer = client.shared().ask(question, _PATIENCE_SECONDS)
    _awaited = question if answer is None else None
    if answer is None:
        return {"result": godot.ERR_BUSY, "force": False, "call_hint": ""}
    options = answer.get("options", [])
    follows_dot = before.removesuffix(typed).endswith(".")
    if typed and options and not follows_dot:  # Even those that are not imported yet.
        known = {name for name, _, _ in options}
        unknown = (name for name in _engine_names() if name.startswith(typed) and name not in known)
        options = [*options, *((name, "class", False) for name in unknown)]
    options = _matching(options, typed) if typed or follows_dot or _is_import(before) else []
    if keyword.iskeyword(typed) and not follows_dot:  # Enter is meant to end the line.
        options = []
    return _result(options, answer.get("hint", ""))


def show_late_answer() -> None:
    """If the caret is still in the word that it was asked for."""
    global _awaited
    if _awaited is not None and client.shared().has_answered(_awaited):
        question, _awaited = _awaited, None
        if (text_area := script_editor.python_text_area()) is not None:
            now, _ = _question(text_area.get_text_for_code_completion(), question.file)
            if now == question:
                text_area.request_code_completion(True)


def warm_up() -> None:
    """Have Jedi read the libraries once a Python script is open, before anything is typed."""
    if not client.is_started() and (text_area := script_editor.python_text_area()) is not None:
        question, _ = _question(text_area.text + _WARM_UP + CARET, "res://_.py")
        client.shared().ask(question, 0)


def _question(code: str, path: str) -> tuple[Question, str]:
    """One answer serves a whole word. Without its first letter, Jedi would miss the scope."""
    before, _, after = code.partition(CARET)
    typed = re.split(r"\W", before[-200:])[-1]
    before = before.removesuffix(typed)
    before += "" if before.endswith(".") else typed[:1]
    return question_at("complete", before, after, path), typed


def question_at(kind: str, before: str, after: str, path: str) -> Question:
    place = before.count("\n") + 1, len(before.rpartition("\n")[2])
    return Question(kind, str(paths.to_file(path)), before + after, *place)


def _is_import(before: str) -> bool:
    return before.rpartition("\n")[2].lstrip().startswith(("from ", "import "))


@cache
def _engine_names() -> list[str]:
    return _names.all_names()


def _matching(options: list[Any], typed: str) -> list[Any]:
    """The editor would pick these too, but each option takes time to hand over."""
    has_letters = re.compile(".*?".join(map(re.escape, typed)), re.IGNORECASE).search
    found = [
        each
        for each in options
        if has_letters(each[0]) and (typed.startswith("__") or not each[0].startswith("__"))
    ]
    found.sort(key=lambda each: (not each[0].startswith(typed), not each[2], each[0].isupper()))
    return found[:_MOST_OPTIONS]


def _result(options: list[Any], hint: str) -> dict[str, Any]:
    described = [_option(*each) for each in options]
    return {"result": godot.OK, "force": False, "call_hint": hint, "options": described}


def _option(name: str, kind: str, is_near: bool) -> dict[str, Any]:
    plain = _Language.CODE_COMPLETION_KIND_MEMBER
    return {
        "kind": _KINDS.get(
            kind, _Language.CODE_COMPLETION_KIND_CONSTANT if name.isupper() else plain
        ),
        "display": name,
        "insert_text": name,
        "font_color": godot.Color.WHITE,
        "icon": None,
        "default_value": None,
        "location": _Language.LOCATION_LOCAL if is_near else _Language.LOCATION_OTHER,
    }
