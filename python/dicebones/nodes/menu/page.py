"""Fits the menu to the screen."""

from dicebones.nodes.menu.game_card import GameCard
from dicebones.nodes.services.screen import Screen
from godot import BoxContainer, Control, Label, VBoxContainer, Vector2, export, exposed, onready


@exposed(owns="theme_override_constants/separation")
class Page(VBoxContainer):
    """The cards stand side by side or one above the other, and their pictures take up the slack."""

    largest = export(
        Vector2,
        default=Vector2(1060, 660),
        owns="position, size",
        range=(200, 4096, 1),
        unit="px",
        group="Size",
    )
    """Its size on a large screen that is wider than it is tall."""
    largest_upright = export(
        Vector2, default=Vector2(520, 980), range=(200, 4096, 1), unit="px", group="Size"
    )
    """Its size on a large screen that is taller than it is wide."""
    margin = export(float, default=12.0, range=(0, 100, 1), unit="px", group="Size")
    """The least room between the page and the safe area's edge."""
    roomy_row_height = export(
        float, default=440.0, range=(0, 1000, 1), unit="px", group="Small screens"
    )
    """With less height for each row of cards, the title shrinks and the taglines go."""
    least_height_with_heading = export(
        float, default=320.0, range=(0, 1000, 1), unit="px", group="Small screens"
    )
    """On a lower screen the heading goes."""

    _screen = onready(Screen, "/root/Screen")
    _heading = onready(Control, "%Heading", owns="visible")
    _title = onready(Label, "%Title", owns="theme_type_variation")
    _cards = onready(BoxContainer, "%Cards", owns="vertical, theme_override_constants/separation")

    def _ready(self) -> None:
        self._screen.changed.connect(self._lay_out)
        self.minimum_size_changed.connect(self._place)
        self._lay_out()

    def _lay_out(self) -> None:
        self._cards.vertical = self._screen.is_portrait()
        self._heading.visible = self._screen.safe_rect().size.y >= self.least_height_with_heading
        rows = 2 if self._cards.vertical else 1
        is_compact = self._screen.safe_rect().size.y / rows < self.roomy_row_height
        self._title.theme_type_variation = "TitleLabel" if is_compact else "BannerLabel"
        for box in (self, self._cards):
            box.add_theme_constant_override("separation", 10 if is_compact else 18)
        for card in self._cards.get_children():
            if isinstance(card, GameCard):
                card.set_compact(is_compact)
        self._place()

    def _place(self) -> None:
        room = self._screen.safe_rect().grow(-self.margin)
        self.size = room.size.min(self.largest_upright if self._cards.vertical else self.largest)
        self.position = (room.get_center() - self.size / 2).round()
