"""Everything drawn over the dungeon."""

from dicebones.dungeon.messages import resuming_messages
from dicebones.dungeon.session import DungeonSession
from dicebones.nodes._ui.layout import Layout
from dicebones.nodes.dungeon._panels import Panels
from dicebones.nodes.dungeon.end_overlay import EndOverlay
from dicebones.nodes.services.screen import Screen
from godot import Button, CanvasLayer, Rect2, exposed, onready, signal


@exposed
class Hud(CanvasLayer):
    steered = signal(direction=str)
    new_run_requested = signal()
    menu_requested = signal()

    _screen = onready(Screen, "/root/Screen")
    _layout = onready(Layout, "%Layout")
    _overlay = onready(EndOverlay, "%EndOverlay")
    _panels: Panels

    def __init__(self) -> None:
        super().__init__()
        self._run: DungeonSession | None = None

    def _ready(self) -> None:
        self._layout._switched.connect(self._switch_panels)
        self._connect(self._overlay.new_run_button, self._overlay.menu_button)
        for panels in self._layout._choices:
            assert isinstance(panels, Panels)
            self._panels = panels
            self._connect(panels.new_run, panels.menu)
            panels.pad.steered.connect(lambda direction: self.steered.emit(direction))

    @property
    def margin(self) -> float:
        """The arrangements hold this and `gap`; the properties reach them from code."""
        return self._layout._margin()

    @margin.setter
    def margin(self, margin: float) -> None:
        self._layout._set_margin(margin)

    @property
    def gap(self) -> float:
        return float(self._panels.get_child(0).call("get_theme_constant", "separation"))

    @gap.setter
    def gap(self, gap: float) -> None:
        for panels in self._layout._choices:
            panels.get_child(0).call("add_theme_constant_override", "separation", round(gap))

    def begin(self, run: DungeonSession) -> None:
        self._run = run
        self._panels.status.begin(run.game)
        greeting = resuming_messages() if run.is_resumed else run.messages
        self._panels.messages.announce(greeting, run.tuning.timing.opening_message)
        self._overlay.dismiss()
        if run.is_over:
            self.show_end(run)

    def show_turn(self, run: DungeonSession) -> None:
        self._panels.status.show_status(run.game)
        self._panels.messages.announce(run.messages, run.tuning.timing.message)

    def show_end(self, run: DungeonSession) -> None:
        self._overlay.present(run)

    def is_still(self) -> bool:
        panels = self._panels
        return panels.status.is_still() and panels.messages.is_still() and self._overlay.is_still()

    def lay_out(self) -> list[Rect2]:
        """Fit the screen, and return the area that is left clear."""
        self._layout.arrange()
        self._panels.offer_touch_controls(self._screen.is_touch)
        return [self._layout._view_rect()]

    def _connect(self, new_run: Button, menu: Button) -> None:
        new_run.pressed.connect(lambda: self.new_run_requested.emit())
        menu.pressed.connect(lambda: self.menu_requested.emit())

    def _switch_panels(self) -> None:
        chosen = self._layout._chosen
        assert isinstance(chosen, Panels)
        if self._run is not None:
            chosen.status.begin(self._run.game)
            self._panels.messages._hand_over(chosen.messages)
        self._panels = chosen
        self._overlay.theme = chosen.theme
