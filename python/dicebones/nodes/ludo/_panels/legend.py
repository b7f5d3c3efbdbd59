"""Who plays each colour."""

from dicebones.ludo._story import Story
from dicebones.ludo.session import OpponentKind
from dicebones.nodes.ludo._panels.story_panel import StoryPanel
from godot import Control, exposed, onready


@exposed
class Legend(StoryPanel):
    _you = onready(Control, "%You", owns="visible")
    _ai = onready(Control, "%Ai", owns="visible")
    _classic = onready(Control, "%Classic", owns="visible")
    _master = onready(Control, "%Master", owns="visible")
    _red_name = onready(Control, "%RedName", owns="visible")
    _green_name = onready(Control, "%GreenName", owns="visible")

    def tell(self, story: Story) -> None:
        self._you.visible = story.has_ai
        self._ai.visible = story.has_ai
        self._classic.visible = story.opponent is OpponentKind.CLASSIC
        self._master.visible = story.opponent is OpponentKind.MASTER
        self._red_name.visible = not story.has_ai
        self._green_name.visible = not story.has_ai
