"""Whose turn it is, the last roll, and the status."""

from dicebones.ludo._story import Story
from dicebones.ludo.board import Side
from dicebones.ludo.game import Phase
from dicebones.nodes._ui.pattern_label import PatternLabel
from dicebones.nodes.ludo import wording
from dicebones.nodes.ludo._panels.story_panel import StoryPanel
from godot import Control, Label, exposed, onready


@exposed
class Info(StoryPanel):
    _turn = onready(PatternLabel, "%Turn", owns="visible")
    _game_over = onready(Control, "%GameOver", owns="visible")
    _red_turn = onready(Control, "%RedTurn", owns="visible")
    _green_turn = onready(Control, "%GreenTurn", owns="visible")
    _roll = onready(PatternLabel, "%Roll")
    _red_roll = onready(Control, "%RedRoll", owns="visible")
    _green_roll = onready(Control, "%GreenRoll", owns="visible")
    _news = onready(Label, "%News", owns="text, visible")
    _status = onready(Label, "%Status", owns="text, visible")

    def tell(self, story: Story) -> None:
        self._turn.fill({"side": wording._name(story.turn)})
        self._turn.visible = story.due is not Phase.OVER
        self._game_over.visible = story.due is Phase.OVER
        self._red_turn.visible = story.turn is Side.RED
        self._green_turn.visible = story.turn is Side.GREEN
        self._roll.fill({"die": "-" if story.die is None else story.die})
        self._red_roll.visible = story.roller is Side.RED
        self._green_roll.visible = story.roller is Side.GREEN
        for label, text in [
            (self._news, wording._news(story)),
            (self._status, wording._prompt(story)),
        ]:
            label.text = text
            label.visible = text != ""
