"""The castle kit's walls: low and plain, so that they outline the rooms and hide nobody."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from dicebones.tools._art.mesh import (
    Mesh,
    Point2,
    box,
    circle,
    flat,
    inset,
    lathe,
    loft,
    merge,
    rectangle,
)

MASONRY = "#6d6d92"
COPING = "#535573"
WALKWAY = "#3a3b56"
MORTAR = "#2c2a45"
FOOTING = "#403f5c"

FOUNDATION_DEPTH = 0.9
WALL_FACE = 0.36
WALL_HEIGHT = 0.56
_COURSE = 0.167
_TOWER_RADIUS = 0.47

# Quarter turns, anticlockwise from the east, at which each piece meets another wall.
_ARMS = {
    "post": [],
    "end": [0],
    "straight": [0, 2],
    "corner": [0, 1],
    "tee": [0, 1, 2],
    "cross": [0, 1, 2, 3],
}


def pieces() -> dict[str, Mesh]:
    dice = Random(1)
    footing = _footing(dice)
    kit = {f"wall_{name}": footing + _wall(arms, dice) for name, arms in _ARMS.items()}
    kit |= {"infill": _infill(), "battlement": _battlement(), "tower": _tower(dice)}
    return {name: piece.bottomless() for name, piece in kit.items()}


def stone(outline: Sequence[Point2], height: float, bevel: float) -> Mesh:
    """A block chamfered at the top only, since its underside is never seen."""
    rim = inset(outline, 0)
    levels = [(rim, 0.0), (rim, height - bevel), (inset(rim, bevel), height)]
    return loft([[(x, y, z) for x, z in ring] for ring, y in levels])


def vary(dice: Random, spread: float) -> float:
    """A factor near 1."""
    return 1 + spread * (2 * dice.random() - 1)


def _brick_face(joints: Sequence[float], height: float, color: str, dice: Random) -> Mesh:
    """One course of stones, standing proud of the plane z = 0, parted at each x of `joints`."""
    bricks = []
    for left, right in pairwise(joints):
        rim = rectangle(right - left - 0.012, height - 0.012)
        face = [(x, 0.024, z) for x, z in inset(rim, 0.016)]
        brick = loft([[(x, 0, z) for x, z in rim], face]).bottomless().turned(x=90)
        bricks.append(brick.moved((left + right) / 2, height / 2).painted(color, vary(dice, 0.09)))
    return merge(bricks)


def _courses(joints: Sequence[Sequence[float]], height: float, color: str, dice: Random) -> Mesh:
    return merge(
        _brick_face(row, height, color, dice).moved(y=level * height)
        for level, row in enumerate(joints)
    )


def _footing(dice: Random) -> Mesh:
    """The dark mass that a wall stands on."""
    core = box(0.96, FOUNDATION_DEPTH - 0.05, 0.96).moved(y=-FOUNDATION_DEPTH).painted(MORTAR)
    rows = [[-0.49, 0.1, 0.49], [-0.49, -0.12, 0.49]]
    side = _courses(rows, 0.3, FOOTING, dice).moved(0, -0.65, 0.48)
    ledge = stone(rectangle(1, 1), 0.06, 0.02).moved(y=-0.06).painted(FOOTING)
    return (core + side.around(4)).shaded(0.7, 1.15) + ledge


def _plan(arms: list[int], half: float) -> list[Point2]:
    """The outline of a wall that is `half` thick on each side of its middle."""
    outline: list[Point2] = []
    for side, (dx, dz) in enumerate([(1, 0), (0, -1), (-1, 0), (0, 1)]):
        steps = [(0.5, -half), (0.5, half), (half, half)] if side in arms else [(half, half)]
        outline += [(out * dx + left * dz, out * dz - left * dx) for out, left in steps]
    return outline


def _wall(arms: list[int], dice: Random) -> Mesh:
    eaves = 3 * _COURSE
    edge = WALL_FACE + 0.005
    levels = [(edge, eaves), (edge, WALL_HEIGHT - 0.02), (edge - 0.02, WALL_HEIGHT)]
    coping = loft([[(x, y, z) for x, z in _plan(arms, half)] for half, y in levels])
    half_slab = flat(rectangle(0.24, 0.48)).moved(0.38).painted(WALKWAY, 0.95)
    slabs = [_slab(), *(half_slab.turned(y=90 * arm) for arm in arms)]
    walkway = _bedded(_plan(arms, 0.25), merge(slabs)).moved(y=WALL_HEIGHT + 0.003)
    core = loft([[(x, y, z) for x, z in _plan(arms, WALL_FACE - 0.024)] for y in (0, eaves)])
    body = merge([core.painted(MORTAR), *(_facing(arms, side, dice) for side in range(4))])
    return body.shaded(0.6, 1.05) + coping.painted(COPING) + walkway


def _slab() -> Mesh:
    return flat(rectangle(0.48, 0.48)).painted(WALKWAY)


def _bedded(outline: list[Point2], slabs: Mesh) -> Mesh:
    return flat(outline).painted(WALKWAY, 0.8) + slabs.moved(y=0.003)


def _facing(arms: list[int], side: int, dice: Random) -> Mesh:
    """The stones that look toward one side. Those behind an arm are simply buried in it."""
    left, right = (0.5 if (side + turn) % 4 in arms else WALL_FACE for turn in (-1, 1))
    thirds, halves = [-left, -0.17, 0.17, right], [-left, 0, right]
    stones = _courses([thirds, halves, thirds], _COURSE, MASONRY, dice)
    return stones.moved(z=WALL_FACE - 0.024).turned(y=90 * (side + 1))


def _infill() -> Mesh:
    """Roofs the gap between four walls, to the south-east of its cell."""
    return _bedded(rectangle(0.51, 0.51), _slab()).moved(0.5, WALL_HEIGHT + 0.004, 0.5)


def _battlement() -> Mesh:
    """Two merlons on a wall's east edge."""
    merlon = stone(rectangle(0.19, 0.26), 0.17, 0.02).painted(COPING, 1.1).shaded(0.85)
    return merge(merlon.moved(WALL_FACE - 0.08, WALL_HEIGHT - 0.01, z) for z in (-0.25, 0.25))


def _tower(dice: Random) -> Mesh:
    """Stands over a wall's corner, and reaches down to the ground."""
    top, course = 0.72, 0.18
    half = _TOWER_RADIUS * 0.39
    rows = [[-half, half], [-half, 0, half]] * 4 + [[-half, half]]
    faces = merge(
        _courses(rows, course, MASONRY, dice)
        .moved(0, -FOUNDATION_DEPTH, _TOWER_RADIUS * 0.92)
        .turned(y=45 * side)
        for side in range(8)
    )
    shaft = lathe([(_TOWER_RADIUS, -FOUNDATION_DEPTH), (_TOWER_RADIUS, top)], 8).painted(MORTAR)
    crown = lathe([(0.48, top - 0.04), (0.54, top + 0.04), (0.54, top + 0.12)], 8).painted(COPING)
    deck = flat(circle(0.38, 8)).moved(y=top + 0.123).painted(WALKWAY, 0.9)
    tooth = stone(rectangle(0.15, 0.22), 0.15, 0.02).moved(0.42, top + 0.12)
    body = (shaft + faces).shaded(0.5, 1.05).scaled(1.06, 1, 1.06)
    return body + crown + deck + tooth.around(8).painted(COPING, 1.15)
