"""Lets another program play the game in lock step, through standard input and output.

Each line of input is a Godot expression, run with this node as `self`. Each gets one line in
reply. No frame passes unless an expression asks for it, so every run is repeatable.
"""

from dicebones.nodes.game_screen import GameScreen
from dicebones.nodes.remote.widgets import describe_widgets
from dicebones.nodes.services._gate import Device, Gate
from dicebones.nodes.services._repeats import Repeats
from dicebones.nodes.services.app import App
from dicebones.nodes.services.settings import Settings
from dicebones.preferences import Preferences, read_preferences
from godot import (
    JSON,
    OK,
    OS,
    Engine,
    Expression,
    FileAccess,
    Input,
    InputEvent,
    Node,
    RenderingServer,
    Time,
    exposed,
    onready,
)

_REPLY_PREFIX = "@remote "
_LONGEST_LINE = 262144
_SINGLETONS = ["Engine", "Input", "OS", "Performance", "RenderingServer", "TranslationServer"]


@exposed
class Remote(Node):
    """Runs last in each frame, so that it sees what the frame's scripts have done."""

    _app = onready(App, "/root/App")
    _gate = onready(Gate, "/root/Gate")
    _settings = onready(Settings, "/root/Settings")

    def __init__(self) -> None:
        super().__init__()
        self._frames_left = 0
        self._stops_when_settled = False
        self._frame_began = 0
        self._frame_times: list[int] = []

    def _ready(self) -> None:
        # Software rendering is slow, so a frame is drawn only when somebody looks at it.
        RenderingServer.render_loop_enabled = False
        self._frame_began = Time.get_ticks_usec()

    def _process(self, _delta: float) -> None:
        if self._frames_left > 0:
            self._frame_times.append(Time.get_ticks_usec() - self._frame_began)
            self._frames_left -= 1
            if self._stops_when_settled and self._is_settled():
                self._frames_left = 0
            if self._frames_left == 0:
                _reply("value", self._is_settled())
        self._serve()
        self._frame_began = Time.get_ticks_usec()

    def run_frames(self, most: int, stop_when_settled: bool) -> None:
        """Put the reply off until the frames have passed. It says whether the game has settled."""
        self._frames_left = most
        self._stops_when_settled = stop_when_settled
        self._frame_times.clear()

    def frame_times(self) -> list[int]:
        """Microseconds that each frame of the last `run_frames` took."""
        return self._frame_times

    def send(self, event: InputEvent) -> int:
        """Feed an event whose positions are in UI units. Return the microseconds it took."""
        began = Time.get_ticks_usec()
        Input.parse_input_event(event.xformed_by(self.get_window().get_final_transform()))
        Input.flush_buffered_events()
        return Time.get_ticks_usec() - began

    def open_file(self, path: str) -> str:
        self._forget_input()
        return self._app.open_file(FileAccess.get_file_as_string(path))

    def prefer(self, settings_text: str) -> None:
        """Change the settings to those of a settings file."""
        preferences = read_preferences(settings_text)
        assert isinstance(preferences, Preferences), "the settings are not valid"
        self._settings.change(preferences)

    def widgets(self) -> list[list[object]]:
        return describe_widgets(self.get_window())

    def _forget_input(self) -> None:
        """A scene that the remote opens is not the result of any press."""
        self._gate.repeats = Repeats()

    def _pick_up(self, is_touch_screen: bool) -> None:
        self._gate._use(Device.TOUCH if is_touch_screen else Device.MOUSE)

    def _serve(self) -> None:
        while self._frames_left == 0:
            line = OS.read_string_from_stdin(_LONGEST_LINE)
            if not line:
                self.set_process(False)
                self.get_tree().quit()
                return
            self._evaluate(line)

    def _evaluate(self, line: str) -> None:
        expression = Expression()
        if expression.parse(line, ["game", "root", *_SINGLETONS]) != OK:
            _reply("error", expression.get_error_text())
            return
        tree = self.get_tree()
        inputs: list[object] = [tree.current_scene, tree.root]
        inputs.extend(Engine.get_singleton(name) for name in _SINGLETONS)
        value: object = expression.execute(inputs, self, False)
        if expression.has_execute_failed():
            _reply("error", expression.get_error_text())
        elif self._frames_left == 0:
            _reply("value", value)

    def _is_settled(self) -> bool:
        scene = self.get_tree().current_scene
        if isinstance(scene, GameScreen):
            return scene.is_settled()
        return scene is not None


def _reply(kind: str, value: object) -> None:
    print(_REPLY_PREFIX + JSON.stringify(JSON.from_native([kind, value])))
