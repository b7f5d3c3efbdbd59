"""The marks that warn of blows."""

from dicebones.dungeon._threats import Threats, find_threats
from dicebones.dungeon.game import DungeonGame
from dicebones.dungeon.grid import Direction, neighbour
from dicebones.nodes.dungeon.cast import Cast
from dicebones.nodes.dungeon.castle import Castle
from dicebones.nodes.dungeon.spawning import spawn
from dicebones.nodes.services.settings import Settings
from godot import Node3D, PackedScene, export, exposed, onready


@exposed(owns="*:position, *:visible")
class ThreatMarks(Node3D):
    """Marks the cells where a step would draw a blow, and has the skeletons show their own."""

    cell_mark_scene = export(PackedScene, root=Node3D, group="Scenes")
    """What lies on a cell where a step would draw a blow."""

    _settings = onready(Settings, "/root/Settings")
    _castle = onready(Castle, "%Castle")
    _cast = onready(Cast, "%Cast")

    def __init__(self) -> None:
        super().__init__()
        self._game: DungeonGame | None = None
        self._marks: dict[Direction, Node3D] = {}

    def _ready(self) -> None:
        for direction in Direction:
            self._marks[direction] = spawn(self.cell_mark_scene, self, self.global_position)
        self._settings._changed.connect(self._refresh)

    def mark(self, game: DungeonGame) -> None:
        self._game = game
        self._refresh()

    def _refresh(self) -> None:
        game = self._game
        if game is None:
            return
        is_wanted = self._settings.preferences.show_threats
        threats = find_threats(game) if is_wanted else Threats([], [])
        for direction, mark in self._marks.items():
            mark.visible = direction in threats.steps
            if direction in threats.steps:
                mark.global_position = self._castle.centre_of(neighbour(game.player, direction))
        for number, skeleton in self._cast.skeletons.items():
            skeleton._show_threat(number in threats.strikers)
