"""Shows where a token would land."""

from godot import Node3D, Sprite3D, Vector3, exposed, onready


@exposed
class Preview(Node3D):
    """A frame on the last cell of a route, and a dot on each cell before it."""

    _target = onready(Sprite3D, "%Target")
    _steps = onready(Node3D, "%Steps")

    def trace(self, route: list[Vector3]) -> None:
        self._target.global_position = route[-1]
        for index, step in enumerate(self._steps.get_children()):
            assert isinstance(step, Node3D)
            step.visible = index < len(route) - 1
            if step.visible:
                step.global_position = route[index]
        self.show()
