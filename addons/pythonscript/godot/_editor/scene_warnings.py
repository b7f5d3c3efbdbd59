"""Keeps the warning signs in the Scene dock up to date."""

from typing import Any

import godot
from godot._runtime.script import PythonScript
from godot._scene_check.nodes import findings_on

_shown: dict[int, list[str]] = {}


def warnings_on(node: Any) -> list[str]:
    return [finding.text for finding in findings_on(node)]


def refresh() -> None:
    """By itself the editor asks a node again only when that very node changes."""
    root = godot.EditorInterface.get_edited_scene_root()
    before = _shown.copy()
    _shown.clear()
    for node in [root, *root.find_children("*")] if root else []:
        if (node == root or node.owner == root) and PythonScript.of(node.get_script()):
            texts = _shown[node.get_instance_id()] = warnings_on(node)
            if texts != before.get(node.get_instance_id()):
                node.update_configuration_warnings()
