"""Putting authored scenes into the world, and taking them out."""

from godot import Node, Node3D, PackedScene, Vector3


def spawn(scene: PackedScene, parent: Node3D, place: Vector3) -> Node3D:
    """Add an instance of `scene` at a global position, named after the scene's root."""
    node = scene.instantiate()
    assert isinstance(node, Node3D)
    node.position = parent.to_local(place)
    parent.add_child(node, True)
    return node


def clear_children(parent: Node) -> None:
    """The children leave the tree at once, so that none is drawn or animated again."""
    for child in parent.get_children():
        parent.remove_child(child)
        child.queue_free()
