"""The paths to offer inside the quotes of `onready` and `get_node`."""

import re
from typing import Any

import godot

_IN_PATH = re.compile(
    r"""(?:\bonready\(\s*(?P<type>[\w.]+)\s*,\s*(?:path\s*=\s*)?
        |\bself\.(?:get_node|get_node_or_null|has_node)\(\s*)["'][^"'\n]*\Z""",
    re.VERBOSE,
)


def offered(before_caret: str, node: Any) -> dict[str, bool] | None:
    """Each path, and whether its node has the type that is asked for. None if none is being typed.

    `node` is the one in the open scene that has this script.
    """
    found = _IN_PATH.search(before_caret[-300:])
    if found is None:
        return None
    wanted = (found["type"] or "").rpartition(".")[2]
    settings = (each["name"] for each in godot.ProjectSettings.get_property_list())
    autoloads = [name.partition("/")[2] for name in settings if name.startswith("autoload/")]
    paths = {f"/root/{name}": name == wanted for name in autoloads}
    if not isinstance(node, godot.Node):
        return paths
    scene = godot.EditorInterface.get_edited_scene_root()
    unique_in = node if node.scene_file_path or node.owner is None else node.owner
    for each in (scene or node).find_children("*"):
        is_wanted = not godot.ClassDB.class_exists(wanted) or each.is_class(wanted)
        if each.unique_name_in_owner and each.owner == unique_in:
            paths[f"%{each.name}"] = is_wanted
        if node.is_ancestor_of(each):
            paths[str(node.get_path_to(each))] = is_wanted
    return paths
