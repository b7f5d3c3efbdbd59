"""The floor, the walls and the stairs of a level, laid from the castle kit."""

from dicebones.dungeon.grid import Cell
from dicebones.dungeon.level import FLOOR, Level
from dicebones.nodes.dungeon.blueprint import Blueprint, Piece
from dicebones.nodes.dungeon.spawning import clear_children, spawn
from dicebones.nodes.dungeon.stairs import Stairs
from godot import (
    AABB,
    GridMap,
    Node3D,
    PackedScene,
    Vector3,
    Vector3i,
    export,
    exposed,
    onready,
)

# GridMap's numbers for no turn and for one, two and three quarter turns about the y axis.
_ORIENTATIONS = [0, 16, 10, 22]


@exposed(tool=True)
class Castle(Node3D):
    """It runs in the editor too, for the preview."""

    stairs_scene = export(PackedScene, root=Stairs, group="Scenes")
    """What stands on the exit."""
    torch_scene = export(PackedScene, root=Node3D, group="Scenes")
    """What hangs on some of the walls."""
    battlement_height = export(float, 0.72, range=(0, 3), unit="m", group="Framing")
    """The camera fits the outline of the walls at this height."""
    actor_height = export(float, 1.6, range=(0, 5), unit="m", group="Framing")
    """The headroom that the camera leaves, on a map with no wall around it."""

    _floor = onready(GridMap, "%Floor", owns="data")
    _walls = onready(GridMap, "%Walls", owns="data")
    _decor = onready(GridMap, "%Decor", owns="data")
    _fittings = onready(Node3D, "%Fittings", owns="*:position")

    def __init__(self) -> None:
        super().__init__()
        self._exit: Cell = (-1, -1)
        self._landing = Vector3()

    def build(self, level: Level) -> None:
        blueprint = Blueprint(level)
        _lay(self._floor, blueprint.floors)
        _lay(self._walls, blueprint.walls)
        _lay(self._decor, blueprint.decor)
        clear_children(self._fittings)
        stairs = spawn(self.stairs_scene, self._fittings, self.centre_of(level.exit))
        for torch in blueprint.torches:
            spawn(self.torch_scene, self._fittings, self.centre_of((torch.x, torch.y)))
        landing = stairs.get_node("%Landing")
        assert isinstance(landing, Node3D)
        self._exit = level.exit
        self._landing = self.to_local(landing.global_position)

    def centre_of(self, cell: Cell) -> Vector3:
        return self._floor.to_global(self._floor.map_to_local(Vector3i(cell[0], 0, cell[1])))

    def foothold(self, cell: Cell) -> Vector3:
        """Where an actor on `cell` stands: on the floor, or part of the way up the stairs."""
        return self.to_global(self._landing) if cell == self._exit else self.centre_of(cell)

    def bounds(self, level: Level) -> AABB:
        """What the camera must show. It depends on the grid's size, not on a run's rooms."""
        half_cell = (self.centre_of((1, 1)) - self.centre_of((0, 0))) / 2
        corner = self.centre_of((0, 0)) - half_cell
        size = self.centre_of((level.width - 1, level.height - 1)) + half_cell - corner
        if _has_floor_on_its_border(level):
            return AABB(corner, size + Vector3.UP * self.actor_height)
        # Everything that matters is seen within the outline of the battlements.
        return AABB(corner + Vector3.UP * self.battlement_height, size)


def _lay(layer: GridMap, pieces: list[Piece]) -> None:
    """Pieces that share a cell go one above another, so such a layer has very flat cells."""
    kit = layer.mesh_library
    items = {kit.get_item_name(item): item for item in kit.get_item_list()}
    layer.clear()
    heights: dict[Cell, int] = {}
    for piece in pieces:
        column = (piece.x, piece.y)
        height = heights.get(column, 0)
        heights[column] = height + 1
        orientation = _ORIENTATIONS[piece.quarter_turns]
        layer.set_cell_item(Vector3i(piece.x, height, piece.y), items[piece.name], orientation)


def _has_floor_on_its_border(level: Level) -> bool:
    sides = "".join(row[0] + row[-1] for row in level.rows)
    return FLOOR in level.rows[0] + level.rows[-1] + sides
