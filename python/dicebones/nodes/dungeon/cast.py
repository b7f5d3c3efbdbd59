"""The figures of a run: the adventurer, the skeletons and the potions."""

from dicebones.dungeon.game import DungeonGame, Enemy, Outcome
from dicebones.dungeon.grid import Cell
from dicebones.nodes.dungeon.actor import Actor
from dicebones.nodes.dungeon.adventurer import Adventurer
from dicebones.nodes.dungeon.castle import Castle
from dicebones.nodes.dungeon.skeleton import Skeleton
from dicebones.nodes.dungeon.spawning import clear_children, spawn
from godot import Node3D, PackedScene, Vector3, export, exposed, onready


@exposed
class Cast(Node3D):
    """`skeletons` is keyed by `Enemy.number`."""

    adventurer_scene = export(PackedScene, root=Adventurer, group="Scenes")
    """The player's figure."""
    skeleton_scene = export(PackedScene, root=Skeleton, group="Scenes")
    """The figure of each enemy."""
    potion_scene = export(PackedScene, root=Node3D, group="Scenes")
    """What stands on each cell that has a potion."""

    portrait_growth = export(float, 0.45, range=(0, 1), unit="x", group="Framing", owns="scale")
    """How much the figures grow with the rows on an upright phone. At 1 they keep pace."""

    adventurer: Adventurer
    _castle = onready(Castle, "%Castle")

    def __init__(self) -> None:
        super().__init__()
        self.skeletons: dict[int, Skeleton] = {}
        self.potions: dict[Cell, Node3D] = {}
        self._figure_scale = Vector3.ONE

    def populate(self, game: DungeonGame) -> None:
        """Replace every figure with a new one, standing as `game` has it."""
        clear_children(self)
        self.adventurer = self._new_adventurer(game)
        self.skeletons = {enemy.number: self._new_skeleton(enemy, game) for enemy in game.enemies}
        self.potions = {cell: self._spawn(self.potion_scene, cell) for cell in game.potions}
        self.watch_player(game, 0.0)

    def watch_player(self, game: DungeonGame, seconds: float) -> None:
        """Turn every skeleton toward the adventurer."""
        x, y = game.player
        for enemy in game.enemies:
            self.skeletons[enemy.number].face(x - enemy.cell[0], y - enemy.cell[1], seconds)

    def is_still(self) -> bool:
        return all(child.is_still() for child in self.get_children() if isinstance(child, Actor))

    def _deepen(self, depth: float) -> None:
        """Space the rows `depth` times as far apart. The figures grow, but keep their shape."""
        self.scale = Vector3(1, 1, depth)
        self._figure_scale = Vector3(1, 1, 1 / depth) * (1 + (depth - 1) * self.portrait_growth)
        for figure in self.get_children():
            if isinstance(figure, Node3D):
                figure.scale = self._figure_scale

    def _new_adventurer(self, game: DungeonGame) -> Adventurer:
        adventurer = self._spawn(self.adventurer_scene, game.player)
        assert isinstance(adventurer, Adventurer)
        dx, dy = game.facing.offset
        adventurer.face(dx, dy)
        if game.outcome is Outcome.DIED:
            adventurer.fall(0.0)
        return adventurer

    def _new_skeleton(self, enemy: Enemy, game: DungeonGame) -> Skeleton:
        skeleton = self._spawn(self.skeleton_scene, enemy.cell)
        assert isinstance(skeleton, Skeleton)
        skeleton.show_health(enemy.hp / game.tuning.enemies.hp)
        return skeleton

    def _spawn(self, scene: PackedScene, cell: Cell) -> Node3D:
        figure = spawn(scene, self, self._castle.foothold(cell))
        figure.scale = self._figure_scale
        return figure
