"""The one place that decides which input counts."""

from enum import Enum

from dicebones.nodes.services._browser import ask_page, is_web
from dicebones.nodes.services._fingers import Fingers
from dicebones.nodes.services._pointer import Pointer
from dicebones.nodes.services._repeats import POINTER, Repeats
from dicebones.nodes.services.screen import Screen
from godot import (
    Engine,
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouse,
    InputEventMouseButton,
    InputEventScreenDrag,
    InputEventScreenTouch,
    LineEdit,
    Node,
    Vector2,
    exposed,
    onready,
    signal,
)


class Device(Enum):
    MOUSE = "mouse"
    KEYBOARD = "keyboard"
    TOUCH = "touch"
    GAMEPAD = "gamepad"


@exposed
class Gate(Node):
    """Sees each event before any button or `_unhandled_input` does, and stops what was not meant.

    A touch that turns out to be no tap or swipe ends as a cancelled one.
    """

    back_requested = signal()
    device_changed = signal()

    _screen = onready(Screen, "/root/Screen")
    _pointer: Pointer

    def __init__(self) -> None:
        super().__init__()
        self.device = Device.MOUSE
        self.repeats = Repeats()
        self.fingers = Fingers()
        self._has_focus = True
        self._is_touch_screen = False
        self._clock = 0.0

    def _ready(self) -> None:
        self._pointer = Pointer(self.get_viewport())
        self.get_window().go_back_requested.connect(self._go_back)
        self._screen.changed.connect(self._guess_device)
        self._guess_device()

    def _notification(self, what: int) -> None:
        if what in (Node.NOTIFICATION_WM_WINDOW_FOCUS_IN, Node.NOTIFICATION_APPLICATION_FOCUS_IN):
            self._has_focus = True
        if what in (Node.NOTIFICATION_WM_WINDOW_FOCUS_OUT, Node.NOTIFICATION_APPLICATION_FOCUS_OUT):
            self._has_focus = False
            self.fingers.void_all()

    def _process(self, delta: float) -> None:
        seconds = delta / Engine.time_scale
        self._clock += seconds
        self.repeats.pass_frame(seconds)

    def _input(self, event: InputEvent) -> None:
        if not self._admits(event):
            self.get_viewport().set_input_as_handled()

    def _admits(self, event: InputEvent) -> bool:
        if isinstance(event, InputEventMouse):
            return self._admits_mouse(event)
        if isinstance(event, InputEventKey):
            return self._admits_key(event)
        if isinstance(event, InputEventScreenTouch):
            return self._land(event) if event.pressed else self._lift(event)
        if isinstance(event, InputEventScreenDrag):
            return self._drag(event)
        # A gamepad is heard by every program, whichever has the focus.
        if isinstance(event, InputEventJoypadButton):
            source = f"gamepad {event.button_index}"
            return self._has_focus and self._counts(event, Device.GAMEPAD, source, Vector2())
        if isinstance(event, InputEventJoypadMotion) and event.is_pressed():
            return self._has_focus and self._counts(event, Device.GAMEPAD, "stick", Vector2())
        return True

    def _admits_mouse(self, event: InputEventMouse) -> bool:
        # The engine's imitation stays switched on, or the system's own would come through.
        if event.device == InputEvent.DEVICE_ID_EMULATION:
            return self._pointer.is_sending
        if isinstance(event, InputEventMouseButton):
            return self._counts(event, Device.MOUSE, POINTER, event.position)
        return True

    def _admits_key(self, event: InputEventKey) -> bool:
        is_typing = isinstance(self.get_viewport().gui_get_focus_owner(), LineEdit)
        if event.ctrl_pressed or event.alt_pressed or event.meta_pressed:
            return is_typing and not event.is_action("ui_text_submit")
        # What is typed may come from a keyboard on the screen.
        device = self.device if is_typing else Device.KEYBOARD
        return self._counts(event, device, f"key {event.keycode}", Vector2())

    def _land(self, touch: InputEventScreenTouch) -> bool:
        if not self._counts(touch, Device.TOUCH, POINTER, touch.position):
            return False
        screen = self.get_viewport().get_visible_rect()
        self.fingers.land(touch.index, touch.position, screen, self._clock)
        self._pointer.land(touch.index, touch.position, self._clock)
        return True

    def _drag(self, drag: InputEventScreenDrag) -> bool:
        if drag.index not in self.fingers.down:
            return False
        self.fingers.move(drag.index, drag.position)
        if self.fingers.down[drag.index].is_void:
            return False
        self._pointer.move(drag.index, drag.position)
        return True

    def _lift(self, touch: InputEventScreenTouch) -> bool:
        if touch.index not in self.fingers.down:
            return False
        self.fingers.move(touch.index, touch.position)
        is_void = self.fingers.down.pop(touch.index).is_void
        # The engine reports a touch that a browser cancels as an ordinary release.
        if is_void or (is_web() and ask_page("isCancellingTouch", [])):
            touch.canceled = True
        self._counts(touch, Device.TOUCH, POINTER, touch.position)
        self._pointer.lift(touch.index, touch.position, touch.canceled)
        return True

    def _counts(self, event: InputEvent, device: Device, source: str, place: Vector2) -> bool:
        if not self.repeats.admits(source, place, event.is_pressed()):
            return False
        if event.is_pressed():
            self._has_focus = True
            self._use(device)
        return True

    def _go_back(self) -> None:
        """Android can send its Back twice, and the second would leave the next screen too."""
        if self.repeats.admits("back", Vector2(), True):
            self.repeats.hold_back()
            self.back_requested.emit()

    def _guess_device(self) -> None:
        if self._screen.is_touch != self._is_touch_screen:
            self._is_touch_screen = self._screen.is_touch
            self._use(Device.TOUCH if self._is_touch_screen else Device.MOUSE)

    def _use(self, device: Device) -> None:
        if device is not self.device:
            self.device = device
            self.device_changed.emit()
