"""Plays a scene's animations at the pace that the tuning sets."""

from dicebones.nodes._stage.model import player_in
from dicebones.nodes._stage.motion import Motion
from godot import Animation, AnimationPlayer, Node, Tween, Vector3, is_equal_approx

_SHORTEST_SECONDS = 0.001


class Rig:
    """The scene's own player moves a pivot, and the model under that may have a player too.

    A tween keeps the time, so that an animation that is missing or loops holds nothing up.
    """

    def __init__(self, own: AnimationPlayer, pivot: Node, idle: str) -> None:
        self._own = own
        self._model = player_in(pivot)
        self._idle = idle
        self._clock = Motion()
        self.rest()

    def hold(self, own: str, models: str, seconds: float) -> Tween:
        """Play an animation on each player, and stay in the last pose."""
        play(self._own, own, seconds)
        if self._model is not None and self._model.has_animation(models):
            play(self._model, models, seconds)
        clock = self._clock.begin(self._own)
        clock.tween_interval(seconds)
        return clock

    def perform(self, own: str, models: str, seconds: float) -> Tween:
        """Play an animation on each player, and go back to idling."""
        clock = self.hold(own, models, seconds)
        clock.tween_callback(self.rest)
        return clock

    def rest(self) -> None:
        reset(self._own)
        if self._model is None:
            return
        if not self._model.has_animation(self._idle):
            reset(self._model)
            return
        idle = self._model.get_animation(self._idle)
        if idle.loop_mode == Animation.LOOP_NONE:  # As most are, when they have been imported.
            idle.loop_mode = Animation.LOOP_LINEAR
        self._model.play(self._idle)

    def is_playing(self) -> bool:
        return self._clock.is_running()


def play(player: AnimationPlayer, name: str, seconds: float) -> None:
    """Play an animation from its start, so that it lasts `seconds`."""
    if player.has_animation(name):
        player.play(name, -1, player.get_animation(name).length / max(seconds, _SHORTEST_SECONDS))
        player.seek(0.0)
    else:
        reset(player)


def reset(player: AnimationPlayer) -> None:
    if player.has_animation("RESET"):
        player.play("RESET")
        player.seek(0.0, True)
    player.stop()


def heighten(player: AnimationPlayer, name: str, factor: float) -> None:
    """Scale the heights in an animation, for this player alone."""
    shared = player.get_animation_library("")
    if is_equal_approx(factor, 1.0) or shared is None or not shared.has_animation(name):
        return
    library = shared.duplicate()
    animation = library.get_animation(name).duplicate()
    for track in range(animation.get_track_count()):
        if animation.track_get_path(track).endswith(":position"):
            for key in range(animation.track_get_key_count(track)):
                place: Vector3 = animation.track_get_key_value(track, key)
                animation.track_set_key_value(track, key, place * Vector3(1, factor, 1))
    library.add_animation(name, animation)
    player.remove_animation_library("")
    player.add_animation_library("", library)
