"""What the coach offers and says, at the foot of the board."""

from dicebones.ludo._story import Story
from dicebones.ludo.game import Phase
from dicebones.nodes.ludo._panels.story_panel import StoryPanel
from godot import Button, Control, Label, exposed, onready


@exposed
class Tips(StoryPanel):
    hint = onready(Button, "%HintButton", owns="visible")
    review = onready(Button, "%ReviewButton", owns="visible")
    _bubble = onready(Control, "%Bubble", owns="visible")
    _advice = onready(Label, "%Advice", owns="text")

    def tell(self, story: Story) -> None:
        self._advice.text = story.advice
        self._bubble.visible = story.advice != ""
        is_choosing = story.due is Phase.CHOOSE and not story.is_ai_turn
        self.hint.visible = is_choosing and not story.advice
        self.review.visible = story.due is Phase.OVER and not story.advice
