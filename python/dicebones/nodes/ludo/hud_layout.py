"""Where the HUD's panels go on each shape of screen."""

from dicebones.nodes.services.screen import Screen
from godot import BoxContainer, Control, Rect2, Vector2, export, exposed, onready, signal

_BANNER_CENTRE = Vector2(0.5, 0.11)
_BANNER_TEXT_SHARE = 0.07
_SMALLEST_BANNER_TEXT = 16
_LEGEND_ROW_HEIGHT = 44.0


@exposed
class HudLayout(Control):
    """Puts the panels around the edges, and leaves the board the largest square between them."""

    arranged = signal(board_area=Rect2)

    gap = export(float, default=8.0)
    widest_column = export(float, default=256.0)
    narrowest_column = export(float, default=224.0)
    narrowest_hint = export(float, default=124.0)

    _screen = onready(Screen, "/root/Screen")
    _info = onready(Control, "%Info")
    _actions = onready(Control, "%Actions")
    _buttons = onready(BoxContainer, "%Buttons")
    _legend = onready(Control, "%Legend")
    _entries = onready(BoxContainer, "%Entries")
    _hint = onready(Control, "%HintPanel")
    _banner = onready(Control, "%Banner")
    _headline = onready(Control, "%Headline")

    def _ready(self) -> None:
        # Wrapped text learns its height only after it has been given a width.
        for panel in [self._info, self._actions, self._legend, self._hint, self._banner]:
            panel.minimum_size_changed.connect(self.arrange)

    def arrange(self) -> None:
        area = self._screen.safe_rect().grow(-self.gap)
        is_portrait = self._screen.is_portrait()
        self._buttons.vertical = not is_portrait
        free = self._above_and_below(area) if is_portrait else self._at_the_sides(area)
        board = _square_within(free, area.get_center())
        self._hang_banner(board)
        self.arranged.emit(board)

    def _above_and_below(self, area: Rect2) -> Rect2:
        self._entries.vertical = True
        legend_width = self._legend.get_combined_minimum_size().x
        _place(self._info, area.position, area.size.x - legend_width - self.gap)
        self._legend.size = Vector2(legend_width, self._info.size.y)
        self._legend.position = Vector2(area.end.x - legend_width, area.position.y)
        _place_ending(self._actions, area.end, area.size.x)
        above_actions = Vector2(area.end.x, self._actions.position.y - self.gap)
        _place_ending(self._hint, above_actions, area.size.x)
        bottom = area.end.y - self._hint.position.y + self.gap
        return area.grow_individual(0, -self._info.size.y - self.gap, 0, -bottom)

    def _at_the_sides(self, area: Rect2) -> Rect2:
        spare = area.size.x - area.size.y - 2 * self.gap
        column = min(max(spare / 2, self.narrowest_column), self.widest_column)
        _place(self._info, area.position, column)
        _place(self._actions, self._below(self._info), column)
        beside = area.grow_individual(-column - self.gap, 0, 0, 0)

        # A legend that has no room in the column goes to the opposite corner.
        has_room = self._below(self._actions).y + _LEGEND_ROW_HEIGHT <= area.end.y
        self._entries.vertical = not has_room
        if has_room:
            _place(self._legend, self._below(self._actions), column)
        else:
            corner = Vector2(area.end.x - self.narrowest_hint, area.position.y)
            _place(self._legend, corner, self.narrowest_hint)

        # The hint goes beside the board, or under it where that costs the board less.
        hint_width = min(spare - column, self.widest_column)
        if has_room and hint_width < self.narrowest_hint / 2:
            _place_ending(self._hint, area.end, min(beside.size.x, 1.5 * self.widest_column))
            return beside.grow_individual(0, 0, 0, -self._hint.size.y - self.gap)
        _place_ending(self._hint, area.end, max(hint_width, self.narrowest_hint))
        return beside.grow_individual(0, 0, -self._hint.size.x - self.gap, 0)

    def _hang_banner(self, board: Rect2) -> None:
        """Over the ornament along the top of the board, where no token ever stands."""
        font_size = max(round(board.size.x * _BANNER_TEXT_SHARE), _SMALLEST_BANNER_TEXT)
        if font_size != self._headline.get_theme_font_size("font_size"):
            self._headline.add_theme_font_size_override("font_size", font_size)
        self._banner.reset_size()
        self._banner.position = board.position + board.size * _BANNER_CENTRE - self._banner.size / 2

    def _below(self, panel: Control) -> Vector2:
        return panel.position + Vector2(0, panel.size.y + self.gap)


def _place(panel: Control, top_left: Vector2, width: float) -> None:
    panel.size = Vector2(width, 0)
    panel.position = top_left


def _place_ending(panel: Control, bottom_right: Vector2, width: float) -> None:
    panel.size = Vector2(width, 0)
    panel.position = bottom_right - panel.size


def _square_within(free: Rect2, wanted_centre: Vector2) -> Rect2:
    size = Vector2.ONE * max(min(free.size.x, free.size.y), 0.0)
    corner = (wanted_centre - size / 2).min(free.end - size).max(free.position)
    return Rect2(corner, size)
