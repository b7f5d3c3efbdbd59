"""The panels over the board."""

from dicebones.ludo._story import Story
from dicebones.ludo.events import LudoEvent
from dicebones.ludo.session import LudoSession
from dicebones.nodes.ludo._panels.actions import Actions
from dicebones.nodes.ludo._panels.banner import Banner
from dicebones.nodes.ludo._panels.story_panel import StoryPanel
from dicebones.nodes.ludo._panels.tips import Tips
from dicebones.nodes.ludo.hud_layout import HudLayout
from godot import CanvasLayer, exposed, onready, signal


@exposed
class Hud(CanvasLayer):
    """Tells the game as it is played out, which may be a few moments behind the rules."""

    roll_pressed = signal()
    restart_pressed = signal()
    menu_pressed = signal()
    _coach_pressed = signal()

    layout = onready(HudLayout, "%Layout")

    def __init__(self) -> None:
        super().__init__()
        self._actions: list[Actions] = []
        self._panels: list[StoryPanel] = []
        self._story: Story | None = None
        self._proclamation = ""
        self._can_roll = False

    def _ready(self) -> None:
        self.layout._switched.connect(self._find_panels)
        for panel in self.find_children("*", "PanelContainer", True, False):
            if isinstance(panel, Actions):
                self._actions.append(panel)
                panel.roll.pressed.connect(lambda: self.roll_pressed.emit())
                panel.restart.pressed.connect(lambda: self.restart_pressed.emit())
                panel.menu.pressed.connect(lambda: self.menu_pressed.emit())
            elif isinstance(panel, Tips):
                for button in (panel.hint, panel.review):
                    button.pressed.connect(lambda: self._coach_pressed.emit())

    @property
    def can_roll(self) -> bool:
        return self._can_roll

    def allow_roll(self, is_allowed: bool) -> None:
        self._can_roll = is_allowed
        for actions in self._actions:
            actions.roll.disabled = not is_allowed

    def reset(self, session: LudoSession) -> None:
        self._story = Story(session)
        self._proclamation = ""
        self.allow_roll(False)
        self._tell()

    def announce(self, event: LudoEvent) -> None:
        if self._story is not None:
            self._story.note(event)
            self._tell()

    def show_banner(self, text: str) -> None:
        self._proclamation = text
        self._tell()

    def _advise(self, advice: str) -> None:
        if self._story is not None:
            self._story.advice = advice
            self._tell()

    def _find_panels(self) -> None:
        self._panels = [node for node in self.layout._parts() if isinstance(node, StoryPanel)]
        self._tell()

    def _tell(self) -> None:
        for panel in self._panels:
            if isinstance(panel, Banner) and self._proclamation:
                panel.proclaim(self._proclamation)
            elif self._story is not None:
                panel.tell(self._story)
