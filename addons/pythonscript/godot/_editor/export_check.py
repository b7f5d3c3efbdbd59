"""Runs the scene check when the editor's Export dialog is used."""

from collections.abc import Iterator
from typing import Any

import godot
from godot._scene_check import files


class ExportCheck(godot.EditorExportPlugin):
    """A plugin cannot stop an export. The dialog does show its messages, and counts them."""

    def _get_name(self) -> str:
        return "PythonSceneCheck"

    def _export_begin(self, *details: Any) -> None:
        top = godot.EditorInterface.get_resource_filesystem().get_filesystem()
        kinds = godot.EditorExportPlatform
        for entry in files.check(list(_scenes_in(top))):
            is_fatal = entry.finding.is_fatal
            kind = kinds.EXPORT_MESSAGE_ERROR if is_fatal else kinds.EXPORT_MESSAGE_WARNING
            text = ": ".join(filter(None, (entry.file, entry.node, entry.finding.text)))
            self.get_export_platform().add_message(kind, "Scenes", text)


def _scenes_in(folder: Any) -> Iterator[str]:
    paths = map(folder.get_file_path, range(folder.get_file_count()))
    yield from (path for path in paths if path.endswith(".tscn"))
    for index in range(folder.get_subdir_count()):
        yield from _scenes_in(folder.get_subdir(index))
