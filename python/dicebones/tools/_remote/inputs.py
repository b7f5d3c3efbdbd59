"""Keys, mouse, fingers and gamepad, as the events that an operating system would send."""

from typing import Any

from dicebones.tools._remote.link import Link
from dicebones.tools._remote.widgets import Point
from dicebones.tools._remote.wire import event, literal

FRAMES_PER_SECOND = 60
_LEFT_BUTTON = 1
_SWIPE_STEPS = 4
_FOCUS_IN, _FOCUS_OUT = 1004, 1005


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
        self,
        name: str,
        physical: str | None = None,
        echo: bool = False,
        frames: int = 1,
        holding: str | None = None,
    ) -> None:
        """Press and release a key. `physical` is its place, named as on a US keyboard.

        `holding` is ctrl, alt, meta or shift.
        """
        codes = {"keycode": self._code(name), "physical_keycode": self._code(physical or name)}
        if holding is not None:
            codes[f"{holding}_pressed"] = True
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

    def tap(self, point: Point, frames: int = 1, finger: int = 0) -> None:
        """The engine adds the mouse events that a real tap also brings."""
        self._send([_touch(point, True, finger), _touch(point, False, finger)], frames)

    def finger(self, point: Point, is_down: bool, frames: int = 1, finger: int = 0) -> None:
        """Half a tap."""
        self._send([_touch(point, is_down, finger)], frames)

    def drag(self, point: Point, frames: int = 1, finger: int = 0) -> None:
        self._send([event("InputEventScreenDrag", position=tuple(point), index=finger)], frames)

    def cancel_touch(self, point: Point, frames: int = 1, finger: int = 0) -> None:
        """The system takes a finger away, as for a call or one of its own gestures."""
        self._send([_touch(point, False, finger, canceled=True)], frames)

    def pinch(self, centre: Point, frames: int = 1) -> None:
        """Two fingers land side by side, and spread."""
        x, y = centre
        for finger, side in enumerate((-1, 1)):
            self.finger((x + side * 20, y), True, 0, finger)
        for reach in (40, 70, 100):
            for finger, side in enumerate((-1, 1)):
                self.drag((x + side * reach, y), finger, finger)
        self._send([_touch((x - 100, y), False, 0), _touch((x + 100, y), False, 1)], frames)

    def swipe(self, start: Point, end: Point, frames: int = 1, finger: int = 0) -> None:
        step = ((end[0] - start[0]) / _SWIPE_STEPS, (end[1] - start[1]) / _SWIPE_STEPS)
        stops = [
            (start[0] + step[0] * index, start[1] + step[1] * index)
            for index in range(1, _SWIPE_STEPS + 1)
        ]
        drags = [
            event("InputEventScreenDrag", position=stop, relative=step, index=finger)
            for stop in stops
        ]
        self._send([_touch(start, True, finger), *drags, _touch(end, False, finger)], frames)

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

    def focus(self, has_focus: bool, frames: int = 1) -> None:
        """The player comes back from another program, or turns to one."""
        self.eval(f"root.propagate_notification({_FOCUS_IN if has_focus else _FOCUS_OUT})")
        self.eval(f'root.emit_signal("{"focus_entered" if has_focus else "focus_exited"}")')
        self.eval("Engine.set_max_fps(0)")  # Simulated time need not be slowed to spare a battery.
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


def _touch(point: Point, pressed: bool, finger: int, **properties: object) -> str:
    kind = "InputEventScreenTouch"
    return event(kind, position=tuple(point), pressed=pressed, index=finger, **properties)
