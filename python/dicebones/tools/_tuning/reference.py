"""What follows from the tuning's and the settings' fields: JSON Schemas, and the docs' tables."""

import json
import re
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from typing import Any

from dicebones.core._schema import Spec, write_value
from dicebones.core.wording import listed
from dicebones.dungeon.tuning import DungeonTuning
from dicebones.ludo.tuning import LudoTuning
from dicebones.preferences import Preferences
from dicebones.tools._paths import ROOT

_GAMES = {"ludo": LudoTuning(), "dungeon": DungeonTuning()}
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}


def reference_files() -> dict[Path, str]:
    """Each file, as it should be."""
    files = {}
    for game, tuning in _GAMES.items():
        schema = {"$schema": "http://json-schema.org/draft-07/schema#"} | schema_of(tuning)
        files[ROOT / "config" / "schema" / f"{game}.json"] = json.dumps(schema, indent=2) + "\n"
    tables: dict[Path, dict[str, object]] = {
        ROOT / "docs" / "tuning.md": {f"{game}.yaml": group for game, group in _GAMES.items()},
        ROOT / "docs" / "saves.md": {"settings.json": Preferences()},
    }
    for page, groups in tables.items():
        text = page.read_text(encoding="utf-8")
        for name, group in groups.items():
            start, end = _table_span(text, name)
            text = text[:start] + _table(name, group) + text[end:]
        files[page] = text
    return files


def schema_of(group: Any) -> dict[str, Any]:
    properties = {
        field.name: _value_schema(field.metadata["spec"], field.default)
        if "spec" in field.metadata
        else schema_of(getattr(group, field.name))
        for field in fields(group)
    }
    # An empty file or section is null in YAML.
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def _value_schema(rule: Spec, default: object) -> dict[str, Any]:
    is_list = isinstance(default, tuple)
    schema: dict[str, Any]
    if rule.choices:
        schema = {"enum": write_value(rule.choices)}
    else:
        schema = {"type": _TYPES[int if is_list else type(default)]}
    if rule.high:
        schema |= {"minimum": rule.low, "maximum": rule.high}
    if is_list:
        schema = {"type": "array", "items": schema, "uniqueItems": True}
    about = f"{rule.about}. Allowed: {_allowed(rule, default)}.".replace("`", "")
    return {"description": about, "default": write_value(default)} | schema


def _allowed(rule: Spec, default: object) -> str:
    is_list = isinstance(default, tuple)
    if rule.choices:
        names = listed([f"`{choice.value}`" for choice in rule.choices])
        return f"any of {names}" if is_list else names
    if is_list:
        return f"different {rule.unit}s from {rule.low} to {rule.high}"
    if rule.high:
        return f"{rule.low:,} to {rule.high:,} {rule.unit}".strip()
    return "`true` or `false`" if isinstance(default, bool) else "text"


def _table_span(text: str, name: str) -> tuple[int, int]:
    found = re.search(rf"^\| Key in `{re.escape(name)}` .*\n(\|.*\n)*", text, re.MULTILINE)
    assert found, f"the docs have no table headed: Key in `{name}`"
    return found.span()


def _table(name: str, group: Any) -> str:
    head = f"| Key in `{name}` | Standard | Allowed | Meaning |\n|---|---|---|---|\n"
    return head + "".join(_rows(group, ""))


def _rows(group: Any, prefix: str) -> Iterator[str]:
    for field in fields(group):
        if "spec" not in field.metadata:
            yield from _rows(getattr(group, field.name), f"{prefix}{field.name}.")
            continue
        rule = field.metadata["spec"]
        key = f"`{prefix}{field.name}`{' †' if rule.is_later else ''}"
        standard = json.dumps(write_value(field.default))
        if rule.choices:
            standard = standard.replace('"', "")
        yield f"| {key} | `{standard}` | {_allowed(rule, field.default)} | {rule.about} |\n"
