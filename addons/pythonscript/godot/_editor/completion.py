"""Completion and Ctrl+click for the engine's names, worked out from the text alone."""

import builtins
import keyword
import re
from collections.abc import Iterator
from typing import Any

import godot
from godot import _api, _names
from godot._members import identifier

_CARET = "\uffff"
_Language = godot.ScriptLanguageExtension
_KINDS = {
    "methods": (_Language.CODE_COMPLETION_KIND_FUNCTION, _Language.LOOKUP_RESULT_CLASS_METHOD),
    "properties": (_Language.CODE_COMPLETION_KIND_MEMBER, _Language.LOOKUP_RESULT_CLASS_PROPERTY),
    "members": (_Language.CODE_COMPLETION_KIND_MEMBER, _Language.LOOKUP_RESULT_CLASS_PROPERTY),
    "signals": (_Language.CODE_COMPLETION_KIND_SIGNAL, _Language.LOOKUP_RESULT_CLASS_SIGNAL),
    "constants": (_Language.CODE_COMPLETION_KIND_CONSTANT, _Language.LOOKUP_RESULT_CLASS_CONSTANT),
}


def complete(code: str) -> dict[str, Any]:
    receiver, typed = _at_caret(code)
    text = code.replace(typed + _CARET, "")
    kinds: dict[str, int] = {}
    if receiver == ["self"]:
        own = re.findall(r"^    (?:async )?(?:def )?(\w+) *[(=:]|\bself\.(\w+) *[=:]", text, re.M)
        kinds = {a or b: _Language.CODE_COMPLETION_KIND_MEMBER for a, b in own}
    if receiver:
        members = _members(_type_of(receiver, text))
        kinds |= {identifier(spec["name"]): _KINDS[group][0] for _, group, spec in members}
    elif typed:
        words = [*keyword.kwlist, *vars(builtins), *re.findall(r"[^\W\d]\w+", text)]
        kinds = dict.fromkeys(words, _Language.CODE_COMPLETION_KIND_VARIABLE)
        names = [name for name in _names.all_names() if name.startswith(typed)]
        kinds |= dict.fromkeys(names, _Language.CODE_COMPLETION_KIND_CLASS)
    options = [_option(name, kind) for name, kind in kinds.items()]
    return {"result": godot.OK, "force": False, "call_hint": "", "options": options}


def look_up(code: str, symbol: str) -> dict[str, Any]:
    """The page of the engine's manual for the symbol at the caret."""
    receiver, _ = _at_caret(code)
    if not receiver and _spec(symbol):
        return {"result": godot.OK, "type": _Language.LOOKUP_RESULT_CLASS, "class_name": symbol}
    for owner, group, spec in _members(_type_of(receiver, code.replace(_CARET, ""))):
        if identifier(spec["name"]) == symbol:
            found = {"class_name": owner, "class_member": spec["name"]}
            return {"result": godot.OK, "type": _KINDS[group][1], **found}
    return {"result": godot.ERR_CANT_RESOLVE, "type": _Language.LOOKUP_RESULT_SCRIPT_LOCATION}


def _at_caret(code: str) -> tuple[list[str], str]:
    """For `self.label.te`, ["self", "label"] and "te". A call's arguments are left out."""
    line = re.sub(r"\([^()]*\)", "", code.partition(_CARET)[0].rpartition("\n")[2])
    if "#" in line:
        return [], ""
    *receiver, typed = re.split(r"[^\w.]", line)[-1].split(".")
    return receiver, typed


def _type_of(chain: list[str], code: str) -> str:
    """The engine type of a dotted name, or "" if the text does not tell."""
    if not chain:
        return ""
    *receiver, name = chain
    if chain == ["self"]:
        found = re.search(r"^@exposed.*\nclass \w+\((\w+)", code, re.M)
        return found[1] if found else ""
    if not receiver and _spec(name):
        return name
    for _, group, spec in _members(_type_of(receiver, code)):
        if spec["name"] == name:
            return _api.result_type(spec) if group == "methods" else spec.get("type", "Signal")
    declared = re.findall(rf"\b{re.escape(name)}(?:: | = (?:onready\(|export\()?)(\w+)", code)
    return next((each for each in declared if _spec(each)), "")


def _spec(name: str) -> _api.Spec:
    if name in _api.section("classes"):
        return _api.spec("classes", name)
    return _api.spec("builtins", name) if _api.is_value_type(name) or name == "Signal" else {}


def _members(owner: str) -> Iterator[tuple[str, str, _api.Spec]]:
    """Each member's class, group and description, inherited ones included."""
    while spec := _spec(owner):
        for group in _KINDS:
            yield from ((owner, group, each) for each in spec.get(group, []))
        for enum in spec.get("enums", []):
            yield from ((owner, "constants", each) for each in enum["values"])
        owner = spec.get("inherits", "")


def _option(name: str, kind: int) -> dict[str, Any]:
    return {
        "kind": kind,
        "display": name,
        "insert_text": name,
        "font_color": godot.Color.WHITE,
        "icon": None,
        "default_value": None,
        "location": _Language.LOCATION_OTHER,
    }
