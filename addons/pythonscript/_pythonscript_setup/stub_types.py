"""How the engine's type names read in Python annotations."""

_ITEM_OF_PACKED = {
    "PackedInt32Array": "int",
    "PackedInt64Array": "int",
    "PackedFloat32Array": "float",
    "PackedFloat64Array": "float",
    "PackedStringArray": "String",
    "PackedVector2Array": "Vector2",
    "PackedVector3Array": "Vector3",
    "PackedVector4Array": "Vector4",
    "PackedColorArray": "Color",
    "Array": "Variant",
}
_PLAIN = {
    "void": "None",
    "Variant": "Any",
    "String": "str",
    "StringName": "str",
    "NodePath": "str",
    "PackedByteArray": "bytes",
    "Callable": "abc.Callable[..., Any]",
}

# The engine does not say which results may be null. These commonly are.
NULLABLE_RESULTS = frozenset(
    {
        "AnimationMixer.get_animation_library",
        "CanvasItem.material",
        "Control.find_next_valid_focus",
        "Control.find_prev_valid_focus",
        "Control.find_valid_focus_neighbor",
        "Control.get_parent_control",
        "DirAccess.open",
        "FileAccess.open",
        "FileAccess.open_compressed",
        "FileAccess.open_encrypted",
        "FileAccess.open_encrypted_with_pass",
        "GeometryInstance3D.material_overlay",
        "GeometryInstance3D.material_override",
        "Image.load_from_file",
        "JavaScriptBridge.get_interface",
        "MeshInstance3D.get_active_material",
        "MeshInstance3D.get_surface_override_material",
        "Node.find_child",
        "Node.find_parent",
        "Node.get_node_or_null",
        "Node.get_owner",
        "Node.owner",
        "Node3D.get_parent_node_3d",
        "RayCast2D.get_collider",
        "RayCast3D.get_collider",
        "RegEx.search",
        "SceneTree.current_scene",
        "SceneTree.edited_scene_root",
        "SceneTree.get_current_scene",
        "SceneTree.get_first_node_in_group",
        "Viewport.get_camera_2d",
        "Viewport.get_camera_3d",
        "Viewport.gui_get_focus_owner",
        "Viewport.gui_get_hovered_control",
    }
)


def annotation(engine_type: str, *, accepted: bool = False) -> str:
    """The Python type of a result, or the wider one that is `accepted` as an argument."""
    kind, _, detail = engine_type.partition("::")
    if kind in ("enum", "bitfield") or engine_type.endswith("*"):
        return "int"
    if kind == "typedarray" or kind in _ITEM_OF_PACKED:
        item = _ITEM_OF_PACKED.get(kind) or detail.rpartition(":")[2] or "Variant"
        return f"{'abc.Sequence' if accepted else 'list'}[{annotation(item, accepted=accepted)}]"
    if kind in ("Dictionary", "typeddictionary"):
        return "dict[Any, Any]"
    return _PLAIN.get(kind, kind)
