"""Turns clicks, taps, keys and gamepad buttons into a roll or a choice of token."""

from dicebones.nodes.ludo.board_camera import BoardCamera
from dicebones.nodes.ludo.token import Token
from dicebones.nodes.services._gate import Device, Gate
from godot import (
    MOUSE_BUTTON_LEFT,
    Input,
    InputEvent,
    InputEventMouse,
    InputEventMouseButton,
    InputEventScreenDrag,
    InputEventScreenTouch,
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
_NO_FINGER = -1
_FOCUS_STEPS = {"move_left": -1, "move_up": -1, "move_right": 1, "move_down": 1}
_TOKEN_WAIST = Vector3(0, 0.5, 0)


@exposed
class Picker(Node):
    """Highlights the tokens on offer, and says which one the player points at or picks."""

    roll_asked = signal()
    focused = signal(token=int)
    picked = signal(token=int)

    reach = export(float, default=1.65, range=(0, 5), unit="m")
    """How far a click may miss. About a cell: a finger is wider than a token."""

    token_radius = export(float, default=0.72, range=(0.1, 2), unit="m")
    """Within this of a token's middle, a click is on that token."""

    _gate = onready(Gate, "/root/Gate")
    _camera = onready(BoardCamera, "%Camera")
    _die = onready(Node3D, "%Die")

    def __init__(self) -> None:
        super().__init__()
        self._offered: dict[int, Token] = {}
        # The move that a press on each token of either side stands for, if any.
        self._meanings: dict[Token, int | None] = {}
        self._focus = NO_TOKEN
        self._suggested = NO_TOKEN
        self._finger = _NO_FINGER

    def _ready(self) -> None:
        self._gate.device_changed.connect(self._mark_tokens)

    def _unhandled_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventScreenTouch):
            self._touch(event)
        elif isinstance(event, InputEventScreenDrag):
            if event.index == self._finger:
                self._focus_on(self._token_at(event.position))
        elif isinstance(event, InputEventMouse):
            # A touch also arrives as mouse events, and one tap must be one action.
            if event.device != InputEvent.DEVICE_ID_EMULATION:
                self._mouse(event)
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
            token._mark_chosen(False)
        self._offered = {}
        self._meanings = {}
        self._suggested = NO_TOKEN
        self._finger = _NO_FINGER
        self._focus = NO_TOKEN
        self.focused.emit(NO_TOKEN)

    def _suggest(self, token: int) -> None:
        """Mark a token and show its route, until the keys choose another."""
        self._suggested = token
        self._focus_on(token)
        self._mark_tokens()

    @property
    def _uses_keys(self) -> bool:
        return self._gate.device in (Device.KEYBOARD, Device.GAMEPAD)

    def _mouse(self, event: InputEventMouse) -> None:
        if not isinstance(event, InputEventMouseButton):
            token = self._token_at(event.position)
            # A nudged mouse must not take away the focus that the keys gave.
            if token != NO_TOKEN or not self._uses_keys:
                self._focus_on(token)
        elif event.pressed and event.button_index == MOUSE_BUTTON_LEFT:
            self._click(event.position)

    def _touch(self, event: InputEventScreenTouch) -> None:
        """A finger cannot hover, so it shows a token's route while down, and picks on lifting."""
        if event.pressed:
            token = self._token_at(event.position)
            if token != NO_TOKEN or (not self._offered and self._is_on_die(event.position)):
                self._finger = event.index
                self._focus_on(token)
        elif event.index == self._finger:
            self._finger = _NO_FINGER
            self._focus_on(NO_TOKEN)
            if not event.canceled:
                self._click(event.position)

    def _click(self, point: Vector2) -> None:
        token = self._token_at(point)
        if token != NO_TOKEN:
            self.picked.emit(token)
        elif self._is_on_die(point):
            self.roll_asked.emit()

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
        if not self._offered:
            self.roll_asked.emit()
        elif self._focus == NO_TOKEN:
            self._step_focus(1)
        else:
            self.picked.emit(self._focus)

    def _step_focus(self, step: int) -> None:
        """Move the focus to the next token on the left or right, and wrap around."""
        self._suggested = NO_TOKEN
        order = sorted(self._offered, key=lambda token: self._offered[token].global_position.x)
        if self._focus in order:
            self._focus_on(order[(order.index(self._focus) + step) % len(order)])
        elif order:
            self._focus_on(order[0 if step > 0 else -1])

    def _focus_on(self, token: int) -> None:
        focus = self._suggested if token == NO_TOKEN else token
        if focus != self._focus:
            self._focus = focus
            self._mark_tokens()
            self.focused.emit(focus)

    def _mark_tokens(self) -> None:
        for index, token in self._offered.items():
            token.show_key(str(index + 1) if self._gate.device is Device.KEYBOARD else "")
            token._mark_chosen(index == (self._focus if self._uses_keys else self._suggested))

    def _is_on_die(self, point: Vector2) -> bool:
        return self._camera.miss_distance(point, self._die.global_position) <= self.reach

    def _token_at(self, point: Vector2) -> int:
        """A press on a token is about that token; one on bare board, the nearest on offer."""
        touched = self._nearest(point, list(self._meanings), self.token_radius)
        if touched is not None:
            meant = self._meanings[touched]
            return NO_TOKEN if meant is None else meant
        nearest = self._nearest(point, list(self._offered.values()), self.reach)
        for index, token in self._offered.items():
            if token is nearest:
                return index
        return NO_TOKEN

    def _nearest(self, point: Vector2, tokens: list[Token], within: float) -> Token | None:
        nearest: Token | None = None
        for token in tokens:
            distance = self._camera.miss_distance(point, token.to_global(_TOKEN_WAIST))
            if distance < within:
                nearest, within = token, distance
        return nearest
