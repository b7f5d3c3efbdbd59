"""Dungeon Scramble.

One turn:
1. `Steering` or the HUD's pad turns a key, a stick, a swipe or a tap into a direction.
2. The rules play the whole turn at once and return its events. The run is saved.
3. The HUD shows the new numbers and the turn's messages.
4. The `Director` has the `Cast` act the events out. Nothing waits for that: if the next key comes
   first, the animation catches up.
5. If the run is over, the overlay follows after a pause that a restart cuts short.
"""

from dicebones.core.game_file import DUNGEON
from dicebones.core.session import Session
from dicebones.dungeon.grid import Direction
from dicebones.dungeon.session import DungeonSession
from dicebones.nodes.dungeon._threat_marks import ThreatMarks
from dicebones.nodes.dungeon.cast import Cast
from dicebones.nodes.dungeon.castle import Castle
from dicebones.nodes.dungeon.director import Director
from dicebones.nodes.dungeon.grid_camera import GridCamera
from dicebones.nodes.dungeon.hud import Hud
from dicebones.nodes.dungeon.steering import Steering
from dicebones.nodes.game_screen import GameScreen
from godot import Rect2, Vector3, exposed, onready, start


@exposed
class Dungeon(GameScreen):
    _camera = onready(GridCamera, "%Camera")
    _castle = onready(Castle, "%Castle", owns="scale")
    _cast = onready(Cast, "%Cast")
    _threats = onready(ThreatMarks, "%Threats", owns="scale")
    _director = onready(Director, "%Director")
    _steering = onready(Steering, "%Steering")
    _hud = onready(Hud, "%Hud")

    def __init__(self) -> None:
        super().__init__()
        self._run: DungeonSession | None = None

    def _ready(self) -> None:
        self._steering.steered.connect(self._take_turn)
        self._hud.steered.connect(self._take_turn)
        self._hud.new_run_requested.connect(self.restart)
        self._hud.menu_requested.connect(self.leave)
        self._hud._layout.arranged.connect(self._frame_grid)
        super()._ready()

    def game_name(self) -> str:
        return DUNGEON

    def begin(self, session: Session) -> None:
        assert isinstance(session, DungeonSession)
        self._run = session
        self._director.cut()
        self._castle.build(session.game.level)
        self._cast.populate(session.game)
        self._threats.mark(session.game)
        self._hud.begin(session)
        self.lay_out()

    def is_settled(self) -> bool:
        return self.playback.is_idle() and self._director.is_still() and self._hud.is_still()

    def lay_out(self) -> None:
        self._hud.lay_out()

    def _frame_grid(self, area: Rect2) -> None:
        if self._run is None:
            return
        level = self._run.game.level
        depth = self._camera._depth_to_fill(level.height / level.width, area)
        self._castle.scale = Vector3(1, 1, depth)
        self._threats.scale = self._castle.scale
        self._cast._deepen(depth)
        self._camera.frame(self._castle.bounds(level), [area])

    def _take_turn(self, direction: str) -> None:
        run = self._run
        if run is None or run.is_over:
            return
        self._director.catch_up()
        events = run.act(Direction(direction))
        if not self.save():
            return
        self._hud.show_turn(run)
        self._director.stage(events, run.game)
        if run.is_over:
            start(self._end(run))

    async def _end(self, run: DungeonSession) -> None:
        if await self.playback.wait(run.tuning.timing.overlay_delay):
            self._hud.show_end(run)
