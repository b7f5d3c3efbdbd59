"""Turns clicks, taps, keys and gamepad buttons into a roll or a choice of token."""

from dicebones.nodes.ludo.board_camera import BoardCamera
from dicebones.nodes.ludo.token import Token
from godot import (
    MOUSE_BUTTON_LEFT,
    Input,
    InputEvent,
    InputEventMouse,
    InputEventMouseButton,
    Node,
    Node3D,
    Vector2,
    Vector3,
    export,
    exposed,
    onready,
    signal,
)

NO_TOKEN = -1
_FOCUS_STEPS = {"move_left": -1, "move_up": -1, "move_right": 1, "move_down": 1}
_TOKEN_WAIST = Vector3(0, 0.5, 0)


@exposed
class Picker(Node):
    """Highlights the tokens on offer, and says which one the player points at or picks."""

    roll_asked = signal()
    focused = signal(token=int)
    picked = signal(token=int)

    # About a cell: a finger is wider than a token, and stacked tokens are smaller still.
    reach = export(float, default=1.65)

    _camera = onready(BoardCamera, "%Camera")
    _die = onready(Node3D, "%Die")

    def __init__(self) -> None:
        super().__init__()
        self._offered: dict[int, Token] = {}
        self._focus = NO_TOKEN
        self._uses_keys = False
        self._is_finger_choosing = False

    def _input(self, event: InputEvent) -> None:
        # Seen here because a click on a HUD button never reaches `_unhandled_input`.
        if isinstance(event, InputEventMouseButton):
            self._uses_keys = False

    def _unhandled_input(self, event: InputEvent) -> None:
        # A touch also arrives as mouse events. Heeding only those makes one tap one action.
        if isinstance(event, InputEventMouseButton):
            if event.device == InputEvent.DEVICE_ID_EMULATION:
                self._touch(event)
            elif event.pressed and event.button_index == MOUSE_BUTTON_LEFT:
                self._click(event.position)
        elif isinstance(event, InputEventMouse):
            self._hover(event.position)
        elif event.is_pressed() and not event.is_echo():
            self._press(event)

    def offer(self, tokens: dict[int, Token]) -> None:
        self._offered = tokens
        for token in tokens.values():
            token.highlight(True)
        if self._uses_keys:
            self._step_focus(1)

    def withdraw(self) -> None:
        for token in self._offered.values():
            token.highlight(False)
            token.show_key("")
        self._offered = {}
        self._is_finger_choosing = False
        self._focus = NO_TOKEN
        self.focused.emit(NO_TOKEN)

    def _click(self, point: Vector2) -> None:
        token = self._nearest(point)
        if token != NO_TOKEN:
            self.picked.emit(token)
        elif self._camera.miss_distance(point, self._die.global_position) <= self.reach:
            self.roll_asked.emit()

    def _touch(self, event: InputEventMouseButton) -> None:
        """A finger cannot hover, so it shows a token's route while down, and picks on lifting."""
        if event.pressed and self._offered:
            self._is_finger_choosing = True
            self._hover(event.position)
        elif event.pressed or (self._is_finger_choosing and not event.canceled):
            self._is_finger_choosing = False
            self._click(event.position)

    def _hover(self, point: Vector2) -> None:
        token = self._nearest(point)
        # A nudged mouse must not take away the focus that the keys gave.
        if token != NO_TOKEN or not self._uses_keys:
            self._focus_on(token)

    def _press(self, event: InputEvent) -> None:
        if event.is_action("confirm"):
            self._confirm()
        for action, step in _FOCUS_STEPS.items():
            # A held stick sends a stream of events, of which only the first counts.
            if event.is_action(action) and Input.is_action_just_pressed_by_event(action, event):
                self._step_focus(step)
        for token in list(self._offered):
            if event.is_action(f"token_{token + 1}"):
                self.picked.emit(token)

    def _confirm(self) -> None:
        self._uses_keys = True
        if not self._offered:
            self.roll_asked.emit()
        elif self._focus == NO_TOKEN:
            self._step_focus(1)
        else:
            self.picked.emit(self._focus)

    def _step_focus(self, step: int) -> None:
        """Move the focus to the next token on the left or right, and wrap around."""
        self._uses_keys = True
        order = sorted(self._offered, key=lambda token: self._offered[token].global_position.x)
        for token in order:
            self._offered[token].show_key(str(token + 1))
        if self._focus in order:
            self._focus_on(order[(order.index(self._focus) + step) % len(order)])
        elif order:
            self._focus_on(order[0 if step > 0 else -1])

    def _focus_on(self, token: int) -> None:
        if token != self._focus:
            self._focus = token
            self.focused.emit(token)

    def _nearest(self, point: Vector2) -> int:
        nearest, shortest = NO_TOKEN, self.reach
        for index, token in self._offered.items():
            distance = self._camera.miss_distance(point, token.to_global(_TOKEN_WAIST))
            if distance < shortest:
                nearest, shortest = index, distance
        return nearest
