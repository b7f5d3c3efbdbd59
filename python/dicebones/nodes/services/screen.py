"""How large the window is in UI units, and which part of it is safe to use."""

from godot import (
    OS,
    DisplayServer,
    Input,
    InputEvent,
    InputEventMouseMotion,
    InputEventScreenTouch,
    JavaScriptBridge,
    Node,
    Rect2,
    Vector2,
    Vector4,
    exposed,
    signal,
)

# Up to this size a UI unit is one CSS pixel; on a larger window the UI grows with it.
_DESIGN_LONG_SIDE = 1280.0
_DESIGN_SHORT_SIDE = 720.0
# The dots per inch that each system calls a pixel ratio of 1.
_ANDROID_BASE_DPI = 160.0
_WINDOWS_BASE_DPI = 96.0
_OFF_SCREEN = Vector2(-1000, -1000)


@exposed
class Screen(Node):
    """Keeps text and buttons the same physical size on every display."""

    changed = signal()

    def __init__(self) -> None:
        super().__init__()
        self.is_touch = False
        self._safe_rect = Rect2()
        self._is_simulated = False
        self._pixel_ratio = 1.0
        self._insets = Vector4()  # left, top, right, bottom, in CSS pixels

    def _ready(self) -> None:
        self.is_touch = DisplayServer.is_touchscreen_available()
        self.get_window().size_changed.connect(self._fit)
        self._fit()

    def _input(self, event: InputEvent) -> None:
        if not isinstance(event, InputEventScreenTouch) or event.pressed:
            return
        _move_pointer_away()
        # Some systems admit to a touch screen only by sending touches.
        if not self.is_touch:
            self.is_touch = True
            self.changed.emit()

    def size(self) -> Vector2:
        return self.get_viewport().get_visible_rect().size

    def safe_rect(self) -> Rect2:
        """The part of the window that no notch or system bar covers."""
        return self._safe_rect

    def is_portrait(self) -> bool:
        return self.size().y > self.size().x

    def simulate(self, pixel_ratio: float, insets: Vector4, is_touch: bool) -> None:
        """Lay out as on another device, whatever this one reports."""
        self._is_simulated = True
        self._pixel_ratio = pixel_ratio
        self._insets = insets
        self.is_touch = is_touch
        self._fit()

    def _fit(self) -> None:
        window = self.get_window()
        if not self._is_simulated:
            self._pixel_ratio = _device_pixel_ratio()
            self._insets = _device_insets(self._pixel_ratio)
        zoom = _zoom(Vector2(window.size) / self._pixel_ratio)
        if abs(window.content_scale_factor - self._pixel_ratio * zoom) > 0.0001:
            window.content_scale_factor = self._pixel_ratio * zoom
        insets = self._insets / zoom
        whole = Rect2(Vector2(), self.size())
        self._safe_rect = whole.grow_individual(-insets.x, -insets.y, -insets.z, -insets.w)
        self.changed.emit()


def _move_pointer_away() -> None:
    """The pointer that a finger brings stays when it lifts, and a button would look hovered."""
    away = InputEventMouseMotion()
    away.device = InputEvent.DEVICE_ID_EMULATION
    away.position = _OFF_SCREEN
    away.global_position = _OFF_SCREEN
    Input.call_deferred("parse_input_event", away)


def _zoom(css_size: Vector2) -> float:
    long_side = max(css_size.x, css_size.y)
    short_side = min(css_size.x, css_size.y)
    return max(1.0, min(long_side / _DESIGN_LONG_SIDE, short_side / _DESIGN_SHORT_SIDE))


def _device_pixel_ratio() -> float:
    if OS.has_feature("android"):
        return DisplayServer.screen_get_dpi() / _ANDROID_BASE_DPI
    if OS.has_feature("windows"):
        return DisplayServer.screen_get_dpi() / _WINDOWS_BASE_DPI
    return DisplayServer.screen_get_scale()


def _device_insets(pixel_ratio: float) -> Vector4:
    if OS.has_feature("web"):
        # The engine does not know a browser's safe area, so our page measures it.
        reply = JavaScriptBridge.eval("window.safeAreaInsets?.() ?? '0,0,0,0'")
        sides = [float(side) for side in str(reply).split(",")]
        return Vector4(sides[0], sides[1], sides[2], sides[3])
    if OS.has_feature("mobile"):
        safe = Rect2(DisplayServer.get_display_safe_area())
        beyond = Vector2(DisplayServer.window_get_size()) - safe.end
        sides_in_pixels = Vector4(safe.position.x, safe.position.y, beyond.x, beyond.y)
        return sides_in_pixels.maxf(0.0) / pixel_ratio
    return Vector4()
