"""Plays sounds by name. Nothing waits for one, so a game is the same without audio."""

from dicebones.nodes.services.settings import Settings
from godot import OS, AudioServer, AudioStreamPlayer, BaseButton, Node, exposed, onready

_NAP_MILLISECONDS = 10
_MOST_NAPS = 100


@exposed
class Sounds(Node):
    """Each sound is a child player, so its volume and pitch can be set in the editor."""

    _settings = onready(Settings, "/root/Settings")

    def _enter_tree(self) -> None:
        self.get_tree().node_added.connect(self._give_buttons_a_click)

    def _exit_tree(self) -> None:
        # The engine reports a sound that is cut off by quitting as leaked, unless the mixer
        # gets to run once more after it has been stopped.
        players = [child for child in self.get_children() if isinstance(child, AudioStreamPlayer)]
        sounding = [player for player in players if player.has_stream_playback()]
        for player in sounding:
            player.stop()
        if sounding and not OS.has_feature("web"):
            _wait_for_mixer()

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


def _wait_for_mixer() -> None:
    # The first naps cover what a sound card may take from a buffer that is already mixed.
    for naps in range(_MOST_NAPS):
        OS.delay_msec(_NAP_MILLISECONDS)
        if AudioServer.get_time_since_last_mix() * 1000 < (naps - 2) * _NAP_MILLISECONDS:
            return
