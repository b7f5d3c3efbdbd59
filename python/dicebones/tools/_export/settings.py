"""Reads the settings that Godot will export with, from its own files."""

import json
import os
import re
from pathlib import Path

from dicebones.tools._engine.finder import Engine
from dicebones.tools._engine.folders import settings_folder
from dicebones.tools._errors import UserError
from dicebones.tools._paths import ROOT

_SECTION_OR_VALUE = re.compile(
    r'^\[(?P<section>.+)\]$|^(?P<key>[\w/.@-]+) ?= ?(?P<value>"(?:[^"\\]|\\.)*"|.*)', re.MULTILINE
)


def project_version() -> str:
    """The one version number, which every preset and the Python package take."""
    return _read(ROOT / "project.godot").get("application", {}).get("config/version", "")


class Preset:
    """A preset's options, with the keys and passwords that the editor keeps apart from them."""

    def __init__(self, name: str) -> None:
        presets = _read(ROOT / "export_presets.cfg")
        section = next((key for key, values in presets.items() if values.get("name") == name), None)
        if section is None:
            raise UserError(f"export_presets.cfg has no preset named {name}. Put it back.")
        credentials = _read(ROOT / ".godot/export_credentials.cfg")
        options = f"{section}.options"
        self._options = presets.get(options, {}) | credentials.get(options, {})

    def get(self, option: str, variable: str = "") -> str:
        """An option as text, unless the environment variable overrides it. Empty if unset."""
        return os.environ.get(variable) or self._options.get(option, "")


def editor_settings(engine: Engine) -> dict[str, str]:
    """The Editor Settings of this version, or else of the latest one before it."""
    newest = int(engine.version.split(".")[1])
    names = [f"editor_settings-4.{minor}.tres" for minor in range(newest, 2, -1)]
    files = (settings_folder(engine) / name for name in [*names, "editor_settings-4.tres"])
    return next((_read(file).get("resource", {}) for file in files if file.exists()), {})


def _read(file: Path) -> dict[str, dict[str, str]]:
    """Strings lose their quotes. Of other values, the first line is given as written."""
    sections: dict[str, dict[str, str]] = {}
    values: dict[str, str] = {}
    text = file.read_text("utf-8", "replace") if file.exists() else ""
    for match in _SECTION_OR_VALUE.finditer(text):
        if match["section"]:
            values = sections.setdefault(match["section"], {})
            continue
        try:
            value = json.loads(match["value"], strict=False)
        except ValueError:
            value = None
        values[match["key"]] = value if isinstance(value, str) else match["value"].strip('"')
    return sections
