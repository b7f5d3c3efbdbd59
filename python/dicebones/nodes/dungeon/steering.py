"""Keys, gamepad and swipes, each read as one step."""

from dicebones.dungeon.grid import Direction
from dicebones.nodes.services._gate import Gate
from godot import (
    Input,
    InputEvent,
    InputEventJoypadMotion,
    InputEventScreenDrag,
    InputEventScreenTouch,
    Node,
    Vector2,
    export,
    exposed,
    onready,
    signal,
)

# A stick must pass its dead zone by this much, so that trembling at the edge is not a step.
_FIRM_TILT = 0.3


@exposed
class Steering(Node):
    """`direction` is the value of a `Direction`."""

    steered = signal(direction=str)

    swipe_length = export(float, default=28.0, range=(4, 200, 1), unit="px")
    """How far a finger must move for that to be a swipe."""

    _gate = onready(Gate, "/root/Gate")

    def __init__(self) -> None:
        super().__init__()
        self._tilted_action = ""
        self._swipe_starts: dict[int, Vector2] = {}

    def _enter_tree(self) -> None:
        # With input held back until the frame ends, X11 takes a key that is released and pressed
        # again within one slow frame for an auto-repeat, and the step would be lost.
        Input.use_accumulated_input = False

    def _exit_tree(self) -> None:
        Input.use_accumulated_input = True

    def _unhandled_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventScreenTouch):
            self._touch(event)
        elif isinstance(event, InputEventScreenDrag):
            # With two fingers down it may yet become a pinch, which only their lifting shows.
            if len(self._gate.fingers.down) == 1:
                self._swipe(event.index, event.position)
        elif isinstance(event, InputEventJoypadMotion):
            self._tilt(event)
        elif event.is_pressed():
            self._press(event)

    def _press(self, event: InputEvent) -> None:
        for direction in Direction:
            if event.is_action_pressed(_action(direction)):
                self.steered.emit(direction.value)

    def _tilt(self, event: InputEvent) -> None:
        """A stick reports all the way out and back, yet one push is one step."""
        if self._tilted_action and event.is_action_released(self._tilted_action):
            self._tilted_action = ""
        for direction in Direction:
            action = _action(direction)
            if not self._tilted_action and event.get_action_strength(action) > _FIRM_TILT:
                self._tilted_action = action
                self.steered.emit(direction.value)

    def _touch(self, event: InputEventScreenTouch) -> None:
        if event.pressed:
            self._swipe_starts[event.index] = event.position
            return
        if not event.canceled:
            self._swipe(event.index, event.position)
        self._swipe_starts.pop(event.index, None)

    def _swipe(self, finger: int, position: Vector2) -> None:
        """Step as soon as the finger has gone far enough, and then no more until it lifts."""
        if finger not in self._swipe_starts:
            return
        stroke = position - self._swipe_starts[finger]
        if stroke.length() >= self.swipe_length:
            del self._swipe_starts[finger]
            self.steered.emit(_nearest_direction(stroke).value)


def _action(direction: Direction) -> str:
    return "move_" + direction.value


def _nearest_direction(stroke: Vector2) -> Direction:
    if abs(stroke.x) > abs(stroke.y):
        return Direction.RIGHT if stroke.x > 0 else Direction.LEFT
    return Direction.DOWN if stroke.y > 0 else Direction.UP
