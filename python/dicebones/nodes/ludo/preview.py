"""Shows where a token would land."""

from godot import Node3D, Vector3, exposed, onready


@exposed(owns="visible")
class Preview(Node3D):
    """A frame on the last cell of a route, and a dot on each cell before it."""

    _target = onready(Node3D, "%Target", owns="position")
    _steps = onready(Node3D, "%Steps", owns="*:position, *:visible")

    def trace(self, route: list[Vector3]) -> None:
        self._target.global_position = route[-1]
        for index, step in enumerate(self._steps.get_children()):
            if isinstance(step, Node3D):
                step.visible = index < len(route) - 1
                step.global_position = route[min(index, len(route) - 1)]
        self.show()
