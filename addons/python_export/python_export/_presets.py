"""The scripts that an export ships although nothing uses them. preset_files.gd has the rule."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from python_export._analysis import syntax

_BY_SELECTION = ("scenes", "resources")


@dataclass(frozen=True)
class Preset:
    """The files that are ticked in the editor's list are not read."""

    takes_all: bool = True
    included: str = ""
    excluded: str = ""

    def ships(self, file: Path, label: str) -> bool:
        if _matches(label, self.excluded):
            return False
        return _matches(label, self.included) or (self.takes_all and _has_global_name(file))


def presets_in(settings: Mapping[str, str]) -> set[Preset]:
    """Those of export_presets.cfg, or else the one that the editor would add."""
    sections = [key.rpartition("/")[0] for key in settings if key.endswith("/export_filter")]
    return {
        Preset(
            settings[f"{section}/export_filter"] not in _BY_SELECTION,
            settings.get(f"{section}/include_filter", ""),
            settings.get(f"{section}/exclude_filter", ""),
        )
        for section in sections
    } or {Preset()}


def _matches(label: str, filters: str) -> bool:
    """As the engine's `matchn` does, to which a bracket is no wildcard."""
    patterns = (each.strip().lower().replace("[", "[[]") for each in filters.split(","))
    paths = (label.lower(), f"res://{label.lower()}")
    return any(fnmatchcase(path, pattern) for pattern in patterns for path in paths)


def _has_global_name(file: Path) -> bool:
    """From the text, since the editor's list of classes is as old as its last scan."""
    try:
        text = file.read_bytes()
        body = ast.parse(text).body if b"global_name" in text else []
    except (OSError, SyntaxError, ValueError, RecursionError):  # The editor does not list it.
        return False
    return any(
        syntax.last_name(decorator) == "exposed" and syntax.flag(decorator, "global_name")
        for node in body
        if isinstance(node, ast.ClassDef)
        for decorator in node.decorator_list
    )
