"""A slot for one tween at a time."""

from dicebones.nodes._stage.motion import Motion

__all__ = ["Motion"]
