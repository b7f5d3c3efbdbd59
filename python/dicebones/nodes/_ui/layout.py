"""Chooses how a HUD is arranged on this screen."""

from dicebones.nodes._ui.arrangement import Arrangement
from dicebones.nodes.services.screen import Screen
from godot import Control, Node, Rect2, exposed, onready, signal

_SIDES = ["margin_left", "margin_top", "margin_right", "margin_bottom"]


@exposed(owns="position, size, *:visible")
class Layout(Control):
    """Shows the first of its arrangements that suits the safe area, or else the last."""

    arranged = signal(board_area=Rect2)
    _switched = signal()

    _screen = onready(Screen, "/root/Screen")

    def __init__(self) -> None:
        super().__init__()
        self._choices: list[Arrangement] = []
        self._chosen: Arrangement | None = None

    def _ready(self) -> None:
        self._choices = [child for child in self.get_children() if isinstance(child, Arrangement)]
        for choice in self._choices:
            choice.view.moved.connect(self._report)

    def arrange(self) -> None:
        room = self._screen.safe_rect()
        self.position = room.position
        self.size = room.size
        suitable = [choice for choice in self._choices if choice.suits(room.size)]
        chosen = suitable[0] if suitable else self._choices[-1]
        if chosen is not self._chosen:
            self._chosen = chosen
            for choice in self._choices:
                choice.visible = choice is chosen
            self._switched.emit()
        self._report()

    def _parts(self) -> list[Node]:
        """Every node of the arrangement that is showing."""
        return (
            [] if self._chosen is None else list(self._chosen.find_children("*", "", True, False))
        )

    def _view_rect(self) -> Rect2:
        return Rect2() if self._chosen is None else self._chosen.view.get_global_rect()

    def _margin(self) -> float:
        return float(self._choices[0].get_theme_constant(_SIDES[0]))

    def _set_margin(self, margin: float) -> None:
        for choice in self._choices:
            for side in _SIDES:
                choice.add_theme_constant_override(side, round(margin))

    def _report(self) -> None:
        if self._chosen is not None and self.is_visible_in_tree():
            self.arranged.emit(self._view_rect())
