"""Ctrl+click and hover: a line of a script, or a page of the engine's manual."""

import re
from typing import Any

import godot
from godot import _api
from godot._editor import manual
from godot._editor.navigation import client
from godot._editor.navigation.completion import CARET, question_at
from godot._members import identifier
from godot._runtime import paths

_PATIENCE_SECONDS = 2.0  # The editor cannot take this answer later, and nobody is typing.
_GLOBALS = "@GlobalScope"
_Language = godot.ScriptLanguageExtension
_KINDS = {
    "methods": _Language.LOOKUP_RESULT_CLASS_METHOD,
    "properties": _Language.LOOKUP_RESULT_CLASS_PROPERTY,
    "members": _Language.LOOKUP_RESULT_CLASS_PROPERTY,
    "signals": _Language.LOOKUP_RESULT_CLASS_SIGNAL,
}
_NOTHING = {"result": godot.ERR_CANT_RESOLVE, "type": _Language.LOOKUP_RESULT_SCRIPT_LOCATION}


def look_up(code: str, symbol: str, path: str) -> dict[str, Any]:
    before, caret, after = code.partition(CARET)
    if not caret or not symbol.isidentifier():
        return _NOTHING
    # Wherever in the word the pointer is, the question is the same.
    rest = re.split(r"\W", after[:200])[0]
    question = question_at("define", before + rest, after.removeprefix(rest), path)
    found = client.shared().ask(question, _PATIENCE_SECONDS) or {}
    if "engine" in found:
        return _in_manual(*found["engine"])
    if not found:
        return _in_manual(symbol, "") if _spec(symbol) else _NOTHING
    return _in_script(found, question.file)


def _in_manual(owner: str, member: str) -> dict[str, Any]:
    if not member:
        return {"result": godot.OK, "type": _Language.LOOKUP_RESULT_CLASS, "class_name": owner}
    kind = _Language.LOOKUP_RESULT_CLASS_CONSTANT if member.isupper() else _KINDS["methods"]
    for group, its_kind in _KINDS.items():
        for each in _spec(owner).get(group, []):
            if identifier(each["name"]) == member:
                kind, member = its_kind, each["name"]
    page = {"class_name": owner or _GLOBALS, "class_member": member}
    return {"result": godot.OK, "type": kind, **page}


def _in_script(found: dict[str, Any], asking_file: str) -> dict[str, Any]:
    """Only for what it takes to be a local variable does the editor show a text of ours."""
    signatures = [manual.markup(f"`{each}`") for each in found["signatures"]]
    result = {
        "result": godot.OK,
        "type": _Language.LOOKUP_RESULT_LOCAL_VARIABLE,
        "doc_type": found["type"],
        "description": "\n".join([*signatures, manual.markup(found["docstring"])]),
    }
    if paths.is_project_file(found["file"]):
        result["location"] = found["line"]
        if found["file"] != asking_file:
            result["script"] = godot.load(paths.to_resource(found["file"]))
    return result


def _spec(name: str) -> _api.Spec:
    section = next((each for each in ("classes", "builtins") if name in _api.section(each)), "")
    return _api.spec(section, name) if section else {}
