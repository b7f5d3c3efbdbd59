"""Looking into a model, which is whatever stands under a pivot and may lack anything."""

from godot import AnimationPlayer, MeshInstance3D, Node, Node3D


def meshes_in(pivot: Node) -> list[MeshInstance3D]:
    found = pivot.find_children("*", "MeshInstance3D", True, False)
    return [each for each in found if isinstance(each, MeshInstance3D)]


def player_in(pivot: Node) -> AnimationPlayer | None:
    for each in pivot.find_children("*", "AnimationPlayer", True, False):
        if isinstance(each, AnimationPlayer):
            return each
    return None


def part_in(pivot: Node, name: str) -> Node3D | None:
    found = pivot.find_child(name, True, False) if name else None
    return found if isinstance(found, Node3D) else None
