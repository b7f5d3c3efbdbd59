"""Edits the text of a project.godot, and leaves all else in it as it is."""

import json
import re

_PLUGINS = re.compile(r"^enabled=PackedStringArray\((.*)\)(?=\r?$)", re.MULTILINE)


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def with_default(text: str, section: str, key: str, value: str) -> str:
    """The setting is added unless it is there."""
    newline = "\r\n" if "\r\n" in text else "\n"
    if (place := _span(text, section)) is None:
        return newline.join([text.rstrip(), "", f"[{section}]", "", f"{key}={value}", ""])
    body = text[place]
    if re.search(rf"^{re.escape(key)} *=", body, re.MULTILINE):
        return text
    rest = newline.join(["", f"{key}={value}", *[""] * (1 + (place.stop < len(text)))])
    return text[: place.start] + body.rstrip() + rest + text[place.stop :]


def with_plugin(text: str, addon: str) -> str:
    text = with_default(text, "editor_plugins", "enabled", "PackedStringArray()")
    place, plugin = _span(text, "editor_plugins"), quoted(f"res://addons/{addon}/plugin.cfg")
    assert place is not None
    if plugin in text[place]:
        return text

    def extend(found: re.Match[str]) -> str:
        return f"enabled=PackedStringArray({', '.join(filter(None, (found[1], plugin)))})"

    return text[: place.start] + _PLUGINS.sub(extend, text[place]) + text[place.stop :]


def _span(text: str, section: str) -> slice | None:
    found = re.search(rf"^\[{section}\].*?(?=^\[\w+\]\s*$|\Z)", text, re.MULTILINE | re.DOTALL)
    return slice(*found.span()) if found else None
