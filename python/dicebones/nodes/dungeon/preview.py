"""A sample dungeon, shown in the editor only."""

from dicebones.core.rng import MAX_SEED, Rng
from dicebones.dungeon.game import DungeonGame
from dicebones.dungeon.generator import generate
from dicebones.nodes.dungeon.castle import Castle
from dicebones.nodes.dungeon.spawning import clear_children, spawn
from dicebones.tuning import Tuning, read_tuning
from godot import (
    PROPERTY_USAGE_EDITOR,
    Engine,
    Node3D,
    PackedScene,
    Vector3,
    export,
    exposed,
    project_data,
)


@exposed(tool=True)
class Preview(Node3D):
    """Builds the dungeon that `seed` gives in the game.

    Saving the scene stores none of it: what is built has no owner, and `seed` no storage flag.
    """

    seed = export(int, 7, range=(0, MAX_SEED), usage=PROPERTY_USAGE_EDITOR)
    """Which dungeon to show. It is not saved."""
    castle_scene = export(PackedScene, root=Castle, group="Scenes")
    """What builds the sample's floor and walls."""
    adventurer_scene = export(PackedScene, root=Node3D, group="Scenes")
    """The sample's player. The game's is on Cast."""
    skeleton_scene = export(PackedScene, root=Node3D, group="Scenes")
    """The sample's enemies. The game's are on Cast."""
    potion_scene = export(PackedScene, root=Node3D, group="Scenes")
    """The sample's potions. The game's are on Cast."""

    def __init__(self) -> None:
        super().__init__()
        self._shown_seed = -1

    def _ready(self) -> None:
        self.set_process(Engine.is_editor_hint())

    def _process(self, _delta: float) -> None:
        if self.seed != self._shown_seed:
            self._shown_seed = self.seed
            self._build(generate(Rng(self.seed), _tuning().dungeon))

    def _build(self, game: DungeonGame) -> None:
        clear_children(self)
        castle = spawn(self.castle_scene, self, Vector3())
        assert isinstance(castle, Castle)
        castle.build(game.level)
        spawn(self.adventurer_scene, self, castle.foothold(game.player))
        for enemy in game.enemies:
            spawn(self.skeleton_scene, self, castle.foothold(enemy.cell))
        for cell in game.potions:
            spawn(self.potion_scene, self, castle.foothold(cell))


def _tuning() -> Tuning:
    """A mistake in the tuning files is the game's to report; the preview carries on."""
    tuning = read_tuning(project_data())
    return tuning if isinstance(tuning, Tuning) else Tuning()
