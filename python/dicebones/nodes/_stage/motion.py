"""Tweens: a slot for one at a time, and their curves."""

from godot import Curve, Node, PropertyTweener, Tween

_LONGER_THAN_ANY_TWEEN = 3600.0


def follow(curve: Curve, tweener: PropertyTweener) -> None:
    """However the curve was drawn, the tween ends on its target."""

    def progress(time: float) -> float:
        return curve.sample(time) if time < 1.0 else 1.0

    tweener.set_custom_interpolator(progress)


class Motion:
    """Starting a new tween stops the last one, so two never fight over a property."""

    def __init__(self) -> None:
        self._tween: Tween | None = None

    def begin(self, node: Node) -> Tween:
        """A fresh tween that dies with `node`."""
        self.stop()
        self._tween = node.create_tween()
        return self._tween

    def stop(self) -> None:
        if self._tween is not None:
            self._tween.kill()
            self._tween = None

    def finish(self) -> None:
        """Jump to the end, making every call that was still to come."""
        if self._tween is not None and self._tween.is_running():
            self._tween.custom_step(_LONGER_THAN_ANY_TWEEN)
        self.stop()

    def is_running(self) -> bool:
        return self._tween is not None and self._tween.is_running()
