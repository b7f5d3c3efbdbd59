"""Turns the events of a turn into cues for the cast."""

from collections.abc import Callable

from dicebones.dungeon.events import (
    Blocked,
    Died,
    DungeonEvent,
    EnemyStepped,
    Escaped,
    Healed,
    Hit,
    Hurt,
    Stepped,
)
from dicebones.dungeon.game import DungeonGame
from dicebones.dungeon.grid import Direction
from dicebones.dungeon.tuning import DungeonTiming
from dicebones.nodes._stage.motion import Motion
from dicebones.nodes.dungeon._threat_marks import ThreatMarks
from dicebones.nodes.dungeon.cast import Cast
from dicebones.nodes.dungeon.castle import Castle
from dicebones.nodes.services.sounds import Sounds
from godot import AudioStreamPlayer, Node, exposed, onready

_SOUNDS = ["Blocked", "Step", "Hit", "Defeat", "Heal", "Hurt", "Win", "Lose"]


@exposed
class Director(Node):
    """The adventurer acts at once; what follows from that is cued for later.

    A new turn first gives every cue that the last one had left, so the view never falls behind.
    """

    _castle = onready(Castle, "%Castle")
    _cast = onready(Cast, "%Cast")
    _threats = onready(ThreatMarks, "%Threats")
    _sounds = onready(Sounds, "/root/Sounds", holds=dict.fromkeys(_SOUNDS, AudioStreamPlayer))

    def __init__(self) -> None:
        super().__init__()
        self._timeline = Motion()
        self._timing = DungeonTiming()
        self._cues: list[tuple[float, Callable[[], None]]] = []
        self._clock = 0.0

    def catch_up(self) -> None:
        """Give the last turn's remaining cues. Call it before the rules move on."""
        self._timeline.finish()

    def stage(self, events: list[DungeonEvent], game: DungeonGame) -> None:
        self._timing = game.tuning.timing
        self._clock = 0.0
        self._cue(self._timing.step / 2, lambda: self._cast.watch_player(game, self._timing.step))
        self._cue(self._timing.step / 2, lambda: self._threats.mark(game))
        for event in events:
            self._stage_event(event, game)
        timeline = self._timeline.begin(self).set_parallel()
        for delay, cue in self._cues:
            timeline.tween_callback(cue).set_delay(delay)
        self._cues = []

    def cut(self) -> None:
        """Drop the cues that are still to come."""
        self._timeline.stop()

    def is_still(self) -> bool:
        return not self._timeline.is_running() and self._cast.is_still()

    def _stage_event(self, event: DungeonEvent, game: DungeonGame) -> None:
        match event:
            case Blocked():
                self._cast.adventurer.balk(self._timing.attack)
                self._sounds.play("blocked")
            case Stepped():
                self._step(event)
            case Hit():
                self._hit(event, event.hp / game.tuning.enemies.hp)
            case Healed():
                self._heal(event)
            case EnemyStepped():
                self._chase(event)
            case Hurt():
                self._hurt(event)
            case Died():
                self._cue(self._clock, self._die)
            case Escaped():
                self._cue(self._clock, self._escape)

    def _step(self, event: Stepped) -> None:
        self._turn_adventurer(event.direction)
        self._cast.adventurer.walk_to(self._castle.foothold(event.cell), self._timing.step)
        self._sounds.play("step")
        self._clock = self._timing.step

    def _hit(self, event: Hit, health: float) -> None:
        skeleton = self._cast.skeletons[event.enemy]

        def land() -> None:
            if event.hp > 0:
                skeleton.show_health(health)
                skeleton.flinch(self._timing.attack)
            else:
                del self._cast.skeletons[event.enemy]
                skeleton.fall(self._timing.death)
            self._sounds.play("hit" if event.hp > 0 else "defeat")

        self._turn_adventurer(event.direction)
        self._cast.adventurer.strike(self._timing.attack)
        self._cue(self._timing.attack * self._cast.adventurer.impact, land)
        self._clock = self._timing.attack

    def _heal(self, event: Healed) -> None:
        def drink() -> None:
            self._cast.potions.pop(event.cell).queue_free()
            self._cast.adventurer.drink()
            self._sounds.play("heal")

        self._cue(self._timing.step / 2, drink)

    def _chase(self, event: EnemyStepped) -> None:
        skeleton = self._cast.skeletons[event.enemy]
        seconds = self._timing.step

        def walk() -> None:
            # Asked for only now, since turning the screen moves every cell.
            skeleton.walk_to(self._castle.foothold(event.cell), seconds)

        self._cue(max(self._clock - seconds / 2, 0.0), walk)

    def _hurt(self, event: Hurt) -> None:
        """Blows come one after another, each starting as the last one lands."""
        skeleton = self._cast.skeletons[event.enemy]

        def land() -> None:
            self._cast.adventurer.flinch(self._timing.attack)
            self._sounds.play("hurt")

        self._cue(self._clock, lambda: skeleton.strike(self._timing.attack))
        self._clock += self._timing.attack * skeleton.impact
        self._cue(self._clock, land)

    def _die(self) -> None:
        self._cast.adventurer.fall(self._timing.death)
        self._sounds.play("lose")

    def _escape(self) -> None:
        self._cast.adventurer.cheer(self._timing.death)
        self._sounds.play("win")

    def _turn_adventurer(self, direction: Direction) -> None:
        dx, dy = direction.offset
        self._cast.adventurer.face(dx, dy, self._timing.step / 2)

    def _cue(self, delay: float, action: Callable[[], None]) -> None:
        self._cues.append((delay, action))
