"""The layout of Ludo's HUD."""

from dicebones.nodes._ui.layout import Layout
from godot import Control, Vector2, exposed


@exposed
class HudLayout(Layout):
    """The arrangements hold every size. These properties reach the same values from code."""

    @property
    def gap(self) -> float:
        return self._margin()

    @gap.setter
    def gap(self, gap: float) -> None:
        self._set_margin(gap)

    @property
    def widest_column(self) -> float:
        return self._column("Landscape/%Left").custom_minimum_size.x

    @widest_column.setter
    def widest_column(self, width: float) -> None:
        self._column("Landscape/%Left").custom_minimum_size = Vector2(width, 0)

    @property
    def narrowest_column(self) -> float:
        return self._column("Low/%Left").custom_minimum_size.x

    @narrowest_column.setter
    def narrowest_column(self, width: float) -> None:
        self._column("Low/%Left").custom_minimum_size = Vector2(width, 0)

    @property
    def narrowest_hint(self) -> float:
        return self._column("Low/%Right").custom_minimum_size.x

    @narrowest_hint.setter
    def narrowest_hint(self, width: float) -> None:
        self._column("Low/%Right").custom_minimum_size = Vector2(width, 0)

    def _column(self, path: str) -> Control:
        column = self.get_node(path)
        assert isinstance(column, Control)
        return column
