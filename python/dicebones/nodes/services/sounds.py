"""Plays sounds by name. Nothing waits for one, so a game is the same without audio."""

from dicebones.nodes.services.settings import Settings
from godot import AudioStreamPlayer, BaseButton, Node, exposed, onready


@exposed
class Sounds(Node):
    """Each sound is a child player, so its volume and pitch can be set in the editor."""

    _settings = onready(Settings, "/root/Settings")

    def _enter_tree(self) -> None:
        self.get_tree().node_added.connect(self._give_buttons_a_click)

    def play(self, sound: str) -> None:
        player = self.get_node(sound.capitalize())
        assert isinstance(player, AudioStreamPlayer), f"there is no sound named {sound}"
        if self._settings.preferences.sound:
            player.play()

    def _give_buttons_a_click(self, node: Node) -> None:
        if isinstance(node, BaseButton) and not node.pressed.is_connected(self._click):
            node.pressed.connect(self._click)

    def _click(self) -> None:
        self.play("click")
