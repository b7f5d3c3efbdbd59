"""Presses that were aimed at a screen that has since gone."""

from godot import Vector2

POINTER = "pointer"
# What was pressed while a scene loaded arrives in its first frames.
_BLIND_FRAMES = 2
# These frames compile shaders, and the player has yet to see them, however long they take.
_UNSEEN_FRAMES = 3
_DOUBLE_TAP_SECONDS = 0.4
_DOUBLE_TAP_REACH = 60.0


class Repeats:
    """Holds back, for a moment, a repeat of the press that changed the screen.

    `source` names a key or a button; all pointers are one source. Any other press ends the
    moment, since it shows that the player has moved on.
    """

    def __init__(self) -> None:
        self._source = ""
        self._place = Vector2()
        self._is_fresh = False
        self._blind_frames = 0
        self._unseen_frames = 0
        self._seconds_left = 0.0

    def admits(self, source: str, place: Vector2, is_press: bool) -> bool:
        is_same = source == self._source and place.distance_to(self._place) < _DOUBLE_TAP_REACH
        if is_press:
            if self._blind_frames > 0 or (is_same and self._seconds_left > 0):
                return False
            self._seconds_left = 0.0
        # A button acts when it is released, so a release can be what changes the screen.
        if self._seconds_left <= 0:
            self._source, self._place, self._is_fresh = source, place, True
        return True

    def hold_back(self) -> None:
        self._unseen_frames = _UNSEEN_FRAMES
        self._seconds_left = _DOUBLE_TAP_SECONDS

    def scene_changed(self) -> None:
        if self._is_fresh:
            self.hold_back()
            self._blind_frames = _BLIND_FRAMES
        else:
            self._seconds_left, self._blind_frames = 0.0, 0

    def panel_changed(self) -> None:
        """Only a pointer can hit something else because a panel came or went."""
        if self._source == POINTER:
            self.hold_back()

    def pass_frame(self, seconds: float) -> None:
        self._is_fresh = False
        self._blind_frames = max(self._blind_frames - 1, 0)
        if self._unseen_frames > 0:
            self._unseen_frames -= 1
        else:
            self._seconds_left = max(self._seconds_left - seconds, 0.0)
