"""How to make the next move."""

from dicebones.ludo._story import Story
from dicebones.ludo.board import Side
from dicebones.ludo.game import Phase
from dicebones.nodes._ui.pattern_label import PatternLabel
from dicebones.nodes._ui.words import say
from dicebones.nodes.ludo._panels.story_panel import StoryPanel
from godot import Control, exposed, onready


@exposed
class Hint(StoryPanel):
    _playing = onready(Control, "%Playing", owns="visible")
    _over = onready(Control, "%Over", owns="visible")
    _hint = onready(PatternLabel, "%Hint")

    def tell(self, story: Story) -> None:
        self._playing.visible = story.due is not Phase.OVER
        self._over.visible = story.due is Phase.OVER
        is_red = story.turn is Side.RED or story.has_ai
        self._hint.fill({"colour": say("red") if is_red else say("green")})
