"""Says in the Inspector which properties a script sets, and what to edit instead."""

from typing import Any

import godot
from godot._ownership import Claim
from godot._runtime.script import PythonScript
from godot._scene_check.nodes import title


class OwnershipNotes(godot.EditorInspectorPlugin):
    def __init__(self) -> None:
        self._notes: dict[str, str] = {}

    def _can_handle(self, edited: Any) -> bool:
        return isinstance(edited, godot.Node)

    def _parse_begin(self, edited: Any) -> None:
        self._notes = notes_on(edited)

    def _parse_property(self, edited: Any, kind: int, name: str, *details: Any) -> bool:
        if name in self._notes:
            self.add_custom_control(_label(self._notes[name]))
        return False  # The row stays, since its value still shows in the editor's own view.


def notes_on(node: Any) -> dict[str, str]:
    """A sentence for each property of `node` that a script in its scene owns."""
    root = node
    while root.owner is not None:
        root = root.owner
    notes = {}
    for holder in [root, *root.find_children("*")]:
        script = PythonScript.of(holder.get_script())
        if script is None or script.declared is None:
            continue
        for claim in script.declared.claims:
            if node in claim.nodes(holder):
                place = "" if holder == node else f" on {holder.name}"
                notes[claim.property] = _note(script.path.rpartition("/")[2], claim, place)
    return notes


def _note(file: str, claim: Claim, place: str) -> str:
    name, export = title(claim.property), title(claim.export) + place
    if claim.is_relative:
        advice = f" See {export}."
        return f"{file} starts from this {name} in the game." + advice * bool(claim.export)
    return f"{file} sets {name} in the game." + f" Change {export} instead." * bool(claim.export)


def _label(text: str) -> Any:
    label = godot.Label()
    label.text = text
    label.autowrap_mode = godot.TextServer.AUTOWRAP_WORD_SMART
    colour = godot.EditorInterface.get_editor_theme().get_color("warning_color", "Editor")
    label.add_theme_color_override("font_color", colour)
    return label
