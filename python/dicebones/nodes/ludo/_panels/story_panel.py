"""The base of the panels."""

from dicebones.ludo._story import Story
from godot import PanelContainer, exposed


@exposed
class StoryPanel(PanelContainer):
    def tell(self, story: Story) -> None:
        raise NotImplementedError
