"""The ribbon over the board."""

from dicebones.ludo._story import Story
from dicebones.ludo.board import Side
from dicebones.ludo.game import Phase
from dicebones.nodes._ui.pattern_label import PatternLabel
from dicebones.nodes._ui.words import say
from dicebones.nodes.ludo import wording
from dicebones.nodes.ludo._panels.story_panel import StoryPanel
from godot import export, exposed, onready


@exposed(owns="visible")
class Banner(StoryPanel):
    own_win_text = export(str, default="You win!")
    """Replaces the headline when the player has beaten the AI."""

    _headline = onready(PatternLabel, "%Headline")

    def tell(self, story: Story) -> None:
        self.visible = story.due is Phase.OVER
        if story.has_ai and story.turn is Side.RED:
            self._headline.text = say(self.own_win_text)
        else:
            self._headline.fill({"side": wording._name(story.turn)})

    def proclaim(self, text: str) -> None:
        self._headline.text = say(text)
        self.show()
