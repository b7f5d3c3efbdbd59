"""Keys, mouse, fingers and gamepad, as the events that an operating system would send."""

from typing import Any

from dicebones.tools._remote.link import Link
from dicebones.tools._remote.widgets import Point
from dicebones.tools._remote.wire import event, literal

FRAMES_PER_SECOND = 60
_LEFT_BUTTON = 1
_SWIPE_STEPS = 4


class Inputs:
    """Each gesture is followed by `frames` frames."""

    def __init__(self, link: Link) -> None:
        self.link = link
        # What the game took to handle the last gesture, for benchmarks.
        self.input_microseconds = 0
        self._key_codes: dict[str, int] = {}

    def eval(self, expression: str) -> Any:
        """Run a Godot expression in the game. `game` is the scene, and `root` the window."""
        return self.link.ask(expression)

    def frames(self, count: int) -> None:
        if count > 0:
            self.eval(f"run_frames({count}, false)")

    def seconds(self, seconds: float) -> None:
        self.frames(round(seconds * FRAMES_PER_SECOND))

    def key(
        self, name: str, physical: str | None = None, echo: bool = False, frames: int = 1
    ) -> None:
        """Press and release a key. `physical` is its place, named as on a US keyboard."""
        codes = {"keycode": self._code(name), "physical_keycode": self._code(physical or name)}
        character = ord(name.lower()) if len(name) == 1 else 0
        down = event("InputEventKey", **codes, unicode=character, pressed=True, echo=echo)
        self._send([down, event("InputEventKey", **codes)], frames)

    def hover(self, point: Point, frames: int = 1) -> None:
        self._send([_mouse("InputEventMouseMotion", point)], frames)

    def click(self, point: Point, frames: int = 1) -> None:
        press_and_release = [
            _mouse("InputEventMouseButton", point, button_index=_LEFT_BUTTON, pressed=pressed)
            for pressed in (True, False)
        ]
        self._send([_mouse("InputEventMouseMotion", point), *press_and_release], frames)

    def tap(self, point: Point, frames: int = 1) -> None:
        """The engine adds the mouse events that a real tap also brings."""
        self._send([_touch(point, True), _touch(point, False)], frames)

    def finger(self, point: Point, is_down: bool, frames: int = 1) -> None:
        """Half a tap."""
        self._send([_touch(point, is_down)], frames)

    def swipe(self, start: Point, end: Point, frames: int = 1) -> None:
        step = ((end[0] - start[0]) / _SWIPE_STEPS, (end[1] - start[1]) / _SWIPE_STEPS)
        stops = [
            (start[0] + step[0] * index, start[1] + step[1] * index)
            for index in range(1, _SWIPE_STEPS + 1)
        ]
        drags = [event("InputEventScreenDrag", position=stop, relative=step) for stop in stops]
        self._send([_touch(start, True), *drags, _touch(end, False)], frames)

    def pad_button(self, index: int, frames: int = 1) -> None:
        kind = "InputEventJoypadButton"
        self._send(
            [event(kind, button_index=index, pressed=down) for down in (True, False)], frames
        )

    def pad_axis(self, axis: int, value: float, frames: int = 1) -> None:
        self._send([event("InputEventJoypadMotion", axis=axis, axis_value=float(value))], frames)

    def go_back(self, frames: int = 1) -> None:
        """Android's Back."""
        self.eval('root.emit_signal("go_back_requested")')
        self.frames(frames)

    def _code(self, name: str) -> int:
        if name not in self._key_codes:
            self._key_codes[name] = self.eval(f"OS.find_keycode_from_string({literal(name)})")
        if not self._key_codes[name]:
            raise ValueError(f"Godot has no key named {name!r}.")
        return self._key_codes[name]

    def _send(self, events: list[str], frames: int) -> None:
        self.input_microseconds = sum(self.eval(f"[{', '.join(f'send({e})' for e in events)}]"))
        self.frames(frames)


def _mouse(kind: str, point: Point, **properties: object) -> str:
    return event(kind, position=tuple(point), global_position=tuple(point), **properties)


def _touch(point: Point, pressed: bool) -> str:
    return event("InputEventScreenTouch", position=tuple(point), pressed=pressed)
