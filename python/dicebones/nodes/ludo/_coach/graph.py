"""Red's chance to win over a game."""

from godot import Color, Control, PackedVector2Array, Rect2, Vector2, export, exposed


@exposed
class Graph(Control):
    """Red's colour fills it up to the chance, and Green's the rest."""

    red = export(Color, Color(0.84, 0.15, 0.24, 0.75), group="Colours")
    """Below the line."""
    green = export(Color, Color(0.08, 0.5, 0.31, 0.75), group="Colours")
    """Above the line."""
    line = export(Color, Color(1, 1, 1), group="Colours")
    """The line, and the marks of the costliest moves."""
    chosen = export(Color, Color(1, 0.816, 0.302), group="Colours")
    """The mark of the move that is on the board."""
    mark_radius = export(float, 4.0, range=(1, 12), unit="px", group="Marks")
    """That of the chosen mark is half as large again."""

    def __init__(self) -> None:
        super().__init__()
        self._chances: list[float] = []
        self._marks: list[int] = []
        self._chosen_mark = -1
        self._share = 1.0

    def plot(self, chances: list[float], share: float, marks: list[int], chosen_mark: int) -> None:
        """The chances span `share` of the width. A mark is an index into them."""
        self._chances, self._share = chances, share
        self._marks, self._chosen_mark = marks, chosen_mark
        self.queue_redraw()

    def _draw(self) -> None:
        if len(self._chances) < 2:
            return
        spots = [self._spot(index) for index in range(len(self._chances))]
        right, below = spots[-1].x, self.size.y + 1
        self.draw_rect(Rect2(0, 0, right, self.size.y), self.green)
        outline = [*spots, Vector2(right, below), Vector2(0, below)]
        self.draw_colored_polygon(PackedVector2Array(outline), self.red)
        evens = self.size.y / 2
        self.draw_dashed_line(Vector2(0, evens), Vector2(right, evens), Color(self.line, 0.4))
        self.draw_polyline(PackedVector2Array(spots), self.line, 1.5, True)
        for mark in self._marks:
            self.draw_circle(spots[mark], self.mark_radius, self.line, True, -1.0, True)
        if self._chosen_mark >= 0:
            radius = self.mark_radius * 1.5
            self.draw_circle(spots[self._chosen_mark], radius, self.chosen, True, -1.0, True)

    def _spot(self, index: int) -> Vector2:
        across = index / (len(self._chances) - 1) * max(self._share, 0.01)
        return Vector2(across, 1.0 - self._chances[index]) * self.size.maxf(1.0)
