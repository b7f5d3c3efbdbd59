"""How large the window is in UI units, and which part of it is safe to use."""

from dicebones.nodes.services._browser import Browser
from godot import (
    OS,
    DisplayServer,
    Engine,
    InputEvent,
    InputEventScreenTouch,
    JavaScriptBridge,
    Node,
    ProjectSettings,
    Rect2,
    Timer,
    Vector2,
    Vector2i,
    Vector4,
    Window,
    exposed,
    onready,
    signal,
)

# Up to this size a UI unit is one CSS pixel; on a larger window the UI grows with it.
_DESIGN_LONG_SIDE = 1280.0
_DESIGN_SHORT_SIDE = 720.0
# The least that the menu and the HUDs fit in. On a smaller window the UI shrinks.
_SMALLEST_LANDSCAPE = Vector2(568, 270)
_SMALLEST_PORTRAIT = Vector2(320, 568)
_LEAST_ZOOM = 0.25
# The dots per inch that each system calls a pixel ratio of 1.
_ANDROID_BASE_DPI = 160.0
_WINDOWS_BASE_DPI = 96.0
# Of the desktop, leaving room for the window's title bar.
_LARGEST_OPENING_SHARE = 0.9
_INSETS_CHECK_SECONDS = 0.5


@exposed
class Screen(Node):
    """Keeps text and buttons the same physical size on every display."""

    changed = signal()

    _browser = onready(Browser, "/root/Browser")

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
        # A browser's zoom changes the pixel ratio, and leaves the canvas as many pixels as it had.
        self._browser.resized.connect(self._fit)
        if OS.has_feature("mobile") or OS.has_feature("web"):
            self._watch_insets()
        elif not Engine.is_embedded_in_editor():
            self._enlarge_window(_device_pixel_ratio())
        self._fit()

    def _input(self, event: InputEvent) -> None:
        # Some systems admit to a touch screen only by sending touches.
        if not self.is_touch and isinstance(event, InputEventScreenTouch) and not event.pressed:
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

    def _enlarge_window(self, pixel_ratio: float) -> None:
        """The engine takes the project's window size for pixels, however small those are."""
        window = self.get_window()
        width: int = ProjectSettings.get_setting("display/window/size/viewport_width")
        height: int = ProjectSettings.get_setting("display/window/size/viewport_height")
        if window.mode != Window.MODE_WINDOWED or window.size != Vector2i(width, height):
            return
        desktop = Rect2(DisplayServer.screen_get_usable_rect())
        room = desktop.size * _LARGEST_OPENING_SHARE / Vector2(window.size)
        growth = min(pixel_ratio, room.x, room.y)
        if growth > 1.0:
            size = Vector2(window.size) * growth
            window.position = Vector2i(desktop.get_center() - size / 2.0)
            window.size = Vector2i(size.round())

    def _watch_insets(self) -> None:
        """Turning a phone upside down moves its notch, and the engine sends no signal for that."""
        timer = Timer()
        timer.timeout.connect(self._follow_insets)
        self.add_child(timer)
        timer.start(_INSETS_CHECK_SECONDS)

    def _follow_insets(self) -> None:
        if not self._is_simulated and _device_insets(self._pixel_ratio) != self._insets:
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


def _zoom(css_size: Vector2) -> float:
    long_side = max(css_size.x, css_size.y)
    short_side = min(css_size.x, css_size.y)
    room = css_size / (_SMALLEST_PORTRAIT if css_size.y > css_size.x else _SMALLEST_LANDSCAPE)
    unless_cramped = max(min(room.x, room.y, 1.0), _LEAST_ZOOM)
    return max(unless_cramped, min(long_side / _DESIGN_LONG_SIDE, short_side / _DESIGN_SHORT_SIDE))


def _device_pixel_ratio() -> float:
    if OS.has_feature("android"):
        return DisplayServer.screen_get_dpi() / _ANDROID_BASE_DPI
    if OS.has_feature("windows"):
        return DisplayServer.screen_get_dpi() / _WINDOWS_BASE_DPI
    if OS.has_feature("macos"):  # There every window is measured in the finest screen's pixels.
        return DisplayServer.screen_get_max_scale()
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
