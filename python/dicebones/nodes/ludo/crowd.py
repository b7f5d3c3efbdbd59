"""How up to eight tokens share a cell without hiding one another."""

import math

from godot import Vector3

_PAIR = [Vector3(-0.36, 0, -0.34), Vector3(0.36, 0, 0.34)]
_SCALES = Vector3(0.7, 0.58, 0.45)
_CORNER = 0.41
_OUTERMOST = 0.64


def crowd_size(count: int, scales: Vector3 = _SCALES) -> float:
    """The scale of each token in a crowd of `count`."""
    if count <= 2:
        return 1.0 if count == 1 else scales.x
    return scales.y if count <= 4 else scales.z


def crowd_offset(seat: int, count: int) -> Vector3:
    """Where a token stands, from the middle of the cell."""
    if count <= 2:
        return Vector3.ZERO if count == 1 else _PAIR[seat]
    if count <= 4:
        return Vector3(seat % 2 * 2 - 1, 0, seat // 2 * 2 - 1) * _CORNER
    # Only a safe tile holds so many, and its shield stays in sight in the middle.
    if count <= 6:
        return Vector3.FORWARD.rotated(Vector3.UP, math.tau * seat / count) * _OUTERMOST
    square = seat if seat < 4 else seat + 1
    return Vector3(square % 3 - 1, 0, square // 3 - 1) * _OUTERMOST
