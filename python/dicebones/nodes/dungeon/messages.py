"""The messages of the latest turn."""

from dicebones.dungeon.messages import Message
from dicebones.nodes.dungeon.message_line import MessageLine
from dicebones.nodes.dungeon.motion import Motion
from godot import CenterContainer, Color, Control, Tween, Vector2, export, exposed, onready


@exposed(owns="visible, modulate")
class Messages(CenterContainer):
    """Lines stand one below the other, and side by side when there are more than `rows`.

    The scene holds five lines, the most that a turn needs: a hit and a blow from every side.
    """

    rows = export(int, default=2, range=(1, 5))
    """With more messages than this, they stand side by side."""
    row_width = export(
        float, default=420.0, owns="%Stack:custom_minimum_size", range=(100, 1280, 1), unit="px"
    )
    """The width within which messages stand side by side, if the screen is that wide."""
    fade_seconds = export(float, default=0.4, range=(0, 3), unit="s")
    """How long messages take to fade. How long they stay is in config/dungeon.yaml."""

    _stack = onready(Control, "%Stack")

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[MessageLine] = []
        self._said: list[Message] = []
        self._seconds = 0.0
        self._stay = Motion()
        self._fade = Motion()

    def _ready(self) -> None:
        self._lines = [line for line in self._stack.get_children() if isinstance(line, MessageLine)]

    def reserve(self, rows: int) -> float:
        """Make the strip `rows` lines tall, and return its height."""
        gap = self._stack.get_theme_constant("v_separation")
        height = rows * (self._lines[0].get_combined_minimum_size().y + gap) - gap
        self.rows = rows
        self.offset_top = self.offset_bottom - height
        return height

    def announce(self, messages: list[Message], seconds: float) -> None:
        """Replace what is shown. After a turn with nothing to say, the old lines fade."""
        if not messages:
            if self._stay.is_running():
                self._fade_out()
            return
        self._said, self._seconds = messages, seconds
        widest = min(self.row_width, self.get_viewport_rect().size.x)
        width = widest if len(messages) > self.rows else 0.0
        self._stack.custom_minimum_size = Vector2(width, 0)
        for line, message in zip(self._lines, messages, strict=False):
            line.say(message)
        for line in self._lines[len(messages) :]:
            line.hide()
        self._fade.stop()
        self.modulate = Color.WHITE
        self.show()
        self._in_reading_time(self._stay).tween_callback(self._fade_out).set_delay(seconds)

    def is_still(self) -> bool:
        return not self._fade.is_running()

    def _hand_over(self, successor: "Messages") -> None:
        successor.hide()
        if self._stay.is_running():
            successor.announce(self._said, self._seconds)
        self._stay.stop()

    def _fade_out(self) -> None:
        self._stay.stop()
        fade = self._in_reading_time(self._fade)
        fade.tween_property(self, "modulate:a", 0.0, self.fade_seconds).set_trans(Tween.TRANS_CUBIC)
        fade.tween_callback(self.hide)

    def _in_reading_time(self, motion: Motion) -> Tween:
        """People read no faster for having chosen fast animations."""
        return motion.begin(self).set_ignore_time_scale(True).set_ease(Tween.EASE_IN)
