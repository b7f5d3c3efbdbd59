"""Who plays each colour."""

from dicebones.ludo._story import Story
from dicebones.ludo.session import OpponentKind
from dicebones.nodes.ludo._panels.story_panel import StoryPanel
from godot import Control, exposed, onready


@exposed
class Legend(StoryPanel):
    _you = onready(Control, "%You")
    _ai = onready(Control, "%Ai")
    _classic = onready(Control, "%Classic")
    _master = onready(Control, "%Master")
    _red_name = onready(Control, "%RedName")
    _green_name = onready(Control, "%GreenName")

    def tell(self, story: Story) -> None:
        self._you.visible = story.has_ai
        self._ai.visible = story.has_ai
        self._classic.visible = story.opponent is OpponentKind.CLASSIC
        self._master.visible = story.opponent is OpponentKind.MASTER
        self._red_name.visible = not story.has_ai
        self._green_name.visible = not story.has_ai
