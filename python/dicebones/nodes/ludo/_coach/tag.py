"""A chance to win, written by a cell of the board."""

from dicebones.nodes._ui.pattern_label import PatternLabel
from dicebones.nodes._ui.words import percent
from godot import PanelContainer, Vector2, Vector3, export, exposed, onready


@exposed(owns="visible, position, size")
class Tag(PanelContainer):
    reach = export(float, 1.0, range=(-3, 3), unit="m", group="Placing")
    """How far up the screen from the middle of the cell it stands. Below 0, it hangs under it."""

    _text = onready(PatternLabel, "Text")

    def __init__(self) -> None:
        super().__init__()
        self.neighbour: Tag | None = None
        self._spot = Vector3()

    def _ready(self) -> None:
        self.visibility_changed.connect(lambda: self.set_process(self.visible))
        self.set_process(self.visible)

    def _process(self, _delta: float) -> None:
        """The camera moves whenever the screen or a panel changes."""
        camera = self.get_viewport().get_camera_3d()
        if camera is None:
            return
        self.reset_size()
        edge = camera.unproject_position(self._spot + camera.global_basis.y * self.reach)
        corner = edge - self.size * Vector2(0.5, 1.0 if self.reach >= 0 else 0.0)
        self.position = corner.min(self.get_viewport_rect().size - self.size).maxf(0.0)
        if self.neighbour is not None and self.neighbour.get_rect().intersects(self.get_rect()):
            taken = self.neighbour.get_rect()
            above = taken.position.y - self.size.y
            is_higher = above >= 0 and self.position.y <= taken.position.y
            self.position = Vector2(self.position.x, above if is_higher else taken.end.y)

    def pin(self, spot: Vector3, chance: float) -> None:
        self._spot = spot
        self._text.fill({"chance": percent(chance)})
        self.show()
        self._process(0.0)
