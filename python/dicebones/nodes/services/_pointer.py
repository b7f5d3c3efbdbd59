"""Lets any finger press a button. The engine lends the mouse only to the first that lands."""

from godot import (
    MOUSE_BUTTON_LEFT,
    MOUSE_BUTTON_MASK_LEFT,
    BaseButton,
    InputEvent,
    InputEventMouse,
    InputEventMouseButton,
    InputEventMouseMotion,
    Vector2,
    Viewport,
)

_NOBODY = -1
# A finger that has been on a button for longer when another lands is only resting there.
_LONGEST_PRESS_SECONDS = 0.3
_OFF_SCREEN = Vector2(-1000, -1000)


class Pointer:
    """The mouse, as fingers work it. It goes to the latest, unless that would spoil a press.

    If a button or a panel takes what is sent here, the touch that caused it goes no further. So
    would any touch if the project had physics picking on.
    """

    def __init__(self, viewport: Viewport) -> None:
        self.is_sending = False
        self._viewport = viewport
        self._holder = _NOBODY
        self._is_held = False
        self._is_on_button = False
        self._place = _OFF_SCREEN
        self._landed = 0.0

    def land(self, finger: int, place: Vector2, now: float) -> None:
        if self._is_held:
            held_at = self._place
            is_pressing = self._is_on_button and now - self._landed < _LONGEST_PRESS_SECONDS
            if is_pressing and not self._point_at(place):
                self._point_at(held_at)
                return
            self.lift(self._holder, place, is_void=True)
        self._is_on_button = self._point_at(place)
        self._holder, self._landed = finger, now
        self._set_held(True)

    def move(self, finger: int, place: Vector2) -> None:
        if self._is_held and finger == self._holder:
            self._point_at(place)

    def lift(self, finger: int, place: Vector2, is_void: bool) -> None:
        """A button ignores that a touch was cancelled, but not that the mouse has left it."""
        if self._is_held and finger == self._holder:
            self._point_at(_OFF_SCREEN if is_void else place)
            self._set_held(False)
            self._point_at(_OFF_SCREEN)  # Or the button would stay lit.

    def _point_at(self, place: Vector2) -> bool:
        """Return whether there is a button."""
        motion = InputEventMouseMotion()
        motion.relative = place - self._place
        self._place = place
        self._send(motion)
        return isinstance(self._viewport.gui_get_hovered_control(), BaseButton)

    def _set_held(self, is_held: bool) -> None:
        self._is_held = is_held
        click = InputEventMouseButton()
        click.button_index = MOUSE_BUTTON_LEFT
        click.pressed = is_held
        self._send(click)

    def _send(self, event: InputEventMouse) -> None:
        event.device = InputEvent.DEVICE_ID_EMULATION
        event.position = self._place
        event.global_position = self._place
        event.button_mask = MOUSE_BUTTON_MASK_LEFT if self._is_held else 0
        self.is_sending = True
        self._viewport.push_input(event, True)
        self.is_sending = False
