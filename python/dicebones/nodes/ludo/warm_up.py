"""Compiles shaders while the scene loads."""

from godot import CPUParticles3D, Node3D, exposed

_FRAMES = 3


@exposed(owns="visible")
class WarmUp(Node3D):
    """Draws a copy of each node in the group `drawn_later`, too small to see, and then hides.

    The renderer compiles a material's shader on first sight, which would stutter in mid-game.
    """

    def __init__(self) -> None:
        super().__init__()
        self._frames = 0

    def _ready(self) -> None:
        for node in self.get_tree().get_nodes_in_group("drawn_later"):
            assert isinstance(node, Node3D)
            sample = node.duplicate(0)
            self.add_child(sample)
            sample.show()
            if isinstance(sample, CPUParticles3D):
                sample.local_coords = True
                sample.restart()

    def _process(self, _delta: float) -> None:
        self._frames += 1
        if self._frames > _FRAMES:
            self.hide()
            self.set_process(False)
