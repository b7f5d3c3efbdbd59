"""The castle kit: flagstones, curtain walls and the towers that join them."""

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

FLAGSTONE = "#a39179"
GROUT = "#3d3245"
MASONRY = "#8a90b0"
COPING = "#9aa0bd"
MORTAR = "#383655"
FOOTING = "#4e4d6c"
MOSS = "#6f8a55"

FOUNDATION_DEPTH = 0.9
WALL_THICKNESS = 0.42
_COURSE = 0.16
_WALL_TOP = 3 * _COURSE
_TOWER_RADIUS = 0.35

_EDGE = 0.47
_NW, _NE, _SE, _SW = (-_EDGE, -_EDGE), (_EDGE, -_EDGE), (_EDGE, _EDGE), (-_EDGE, _EDGE)
_PAVINGS: dict[str, list[list[Point2]]] = {
    "slab": [rectangle(2 * _EDGE, 2 * _EDGE, 0.05)],
    "split": [[_NW, _NE, (_EDGE, 0.1), (-_EDGE, 0.1)], [(-_EDGE, 0.1), (_EDGE, 0.1), _SE, _SW]],
    "bond": [
        [_NW, _NE, (_EDGE, -0.04), (-_EDGE, -0.04)],
        [(-_EDGE, -0.04), (0.1, -0.04), (0.1, _EDGE), _SW],
        [(0.1, -0.04), (_EDGE, -0.04), _SE, (0.1, _EDGE)],
    ],
    "cracked": [
        [_NW, (0.02, -_EDGE), (0.12, -0.2), (0.26, -0.14), (_EDGE, 0.08), _SE, _SW],
        [(0.02, -_EDGE), _NE, (_EDGE, 0.08), (0.26, -0.14), (0.12, -0.2)],
    ],
}
# Quarter turns, anticlockwise from the east, at which a wall leaves each kind of tower.
_TOWER_ARMS = {
    "post": [],
    "end": [0],
    "corner": [0, 1],
    "tee": [0, 1, 2],
    "cross": [0, 1, 2, 3],
}


def pieces() -> dict[str, Mesh]:
    dice = Random(1)
    kit = {f"floor_{name}": _floor(stones, dice) for name, stones in _PAVINGS.items()}
    kit["floor_mossy"] = _floor(_PAVINGS["bond"], dice) + _moss(dice)
    footing = _footing(dice)
    kit["wall_straight"] = footing + _curtain(dice)
    tower = footing + _tower(dice)
    for name, arms in _TOWER_ARMS.items():
        kit[f"wall_{name}"] = merge([tower, *(_stub(dice).turned(y=90 * arm) for arm in arms)])
    return {name: piece.bottomless() for name, piece in kit.items()}


def stone(outline: Sequence[Point2], height: float, bevel: float) -> Mesh:
    """A block chamfered at the top only, since its underside is never seen."""
    rim = inset(outline, 0)
    levels = [(rim, 0.0), (rim, height - bevel), (inset(rim, bevel), height)]
    return loft([[(x, y, z) for x, z in ring] for ring, y in levels])


def vary(dice: Random, spread: float) -> float:
    """A factor near 1."""
    return 1 + spread * (2 * dice.random() - 1)


def _floor(stones: list[list[Point2]], dice: Random) -> Mesh:
    bed = box(1, FOUNDATION_DEPTH - 0.04, 1).moved(y=-FOUNDATION_DEPTH).painted(GROUT)
    tone = vary(dice, 0.07)
    return bed + merge(
        stone(inset(outline, 0.002), 0.05, 0.018)
        .moved(y=-0.05)
        .painted(FLAGSTONE, tone * vary(dice, 0.045))
        for outline in stones
    )


def _moss(dice: Random) -> Mesh:
    tufts = [(-0.36, 0.36, 0.12), (-0.2, 0.41, 0.075), (-0.41, 0.19, 0.07), (0.12, -0.03, 0.05)]
    return merge(
        stone(circle(radius, 6), 0.025, 0.018).moved(x, 0, z).painted(MOSS, vary(dice, 0.1))
        for x, z, radius in tufts
    )


def _brick_face(joints: Sequence[float], height: float, color: str, dice: Random) -> Mesh:
    """One course of stones, standing proud of the plane z = 0, parted at each x of `joints`."""
    bricks = []
    for left, right in pairwise(joints):
        rim = rectangle(right - left - 0.012, height - 0.012)
        face = [(x, 0.024, z) for x, z in inset(rim, 0.016)]
        brick = loft([[(x, 0, z) for x, z in rim], face]).bottomless().turned(x=90)
        bricks.append(brick.moved((left + right) / 2, height / 2).painted(color, vary(dice, 0.14)))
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


def _wall_body(joints: Sequence[Sequence[float]], dice: Random) -> Mesh:
    left, right = joints[0][0], joints[0][-1]
    core = box(right - left, _WALL_TOP, WALL_THICKNESS - 0.05).moved(x=(left + right) / 2)
    front, back = (
        _courses(joints, _COURSE, MASONRY, dice).moved(z=WALL_THICKNESS / 2 - 0.025)
        for _ in range(2)
    )
    coping = stone(rectangle(right - left + 0.03, WALL_THICKNESS + 0.02), 0.05, 0.015)
    top = coping.moved((left + right) / 2, _WALL_TOP).painted(MASONRY, 0.7)
    return (core.painted(MORTAR) + front + back.scaled(z=-1)).shaded(0.78, 1.05) + top


def _curtain(dice: Random) -> Mesh:
    thirds, staggered = [-0.5, -0.17, 0.17, 0.5], [-0.5, -0.32, 0, 0.32, 0.5]
    merlon = stone(rectangle(0.3, WALL_THICKNESS - 0.06), 0.18, 0.035).moved(y=_WALL_TOP + 0.04)
    battlement = merge(merlon.moved(x).painted(COPING, vary(dice, 0.04)) for x in (-0.25, 0.25))
    return _wall_body([thirds, staggered, thirds], dice) + battlement


def _stub(dice: Random) -> Mesh:
    return _wall_body([[0.22, 0.5]] * 3, dice)


def _tower(dice: Random) -> Mesh:
    apothem = _TOWER_RADIUS * 0.9 - 0.01
    half = _TOWER_RADIUS * 0.385
    rows = [[-half, half], [-half, 0, half], [-half, half]]
    faces = merge(
        _courses(rows, _COURSE, MASONRY, dice).moved(z=apothem).turned(y=45 * side)
        for side in range(8)
    )
    shaft = lathe([(_TOWER_RADIUS - 0.02, 0), (_TOWER_RADIUS - 0.02, _WALL_TOP)], 8).painted(MORTAR)
    crown = lathe([(0.34, 0.47), (0.39, 0.52), (0.39, 0.59)], 8).painted(MASONRY, 0.9)
    deck = flat(circle(0.26, 8)).moved(y=0.593).painted(MORTAR, 1.15)
    tooth = stone(rectangle(0.14, 0.19), 0.13, 0.025).moved(0.29, 0.59)
    teeth = tooth.around(6).painted(COPING, 1.08)
    return (shaft + faces).shaded(0.78, 1.05) + crown + deck + teeth
