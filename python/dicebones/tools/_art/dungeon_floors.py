"""The castle kit's floors: three pavings for rooms, cobbles for corridors, boards for doorways.

All are darker than any figure, which is what makes the figures stand out in grey scale too.
"""

from itertools import pairwise
from random import Random

from dicebones.tools._art.dungeon_castle import (
    FOUNDATION_DEPTH,
    WALL_FACE,
    WALL_HEIGHT,
    stone,
    vary,
)
from dicebones.tools._art.mesh import Mesh, Point2, box, circle, inset, merge, rectangle

SANDSTONE = "#675a50"
GREENSTONE = "#4d5a58"
TILE = "#5e575f"
COBBLE = "#505a72"
TIMBER = "#86643f"
JAMB = "#7c746e"
GROUT = "#332d38"
MOSS = "#475c3c"

_EDGE = 0.485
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


def pieces() -> dict[str, Mesh]:
    dice = Random(3)
    lozenge = stone(circle(0.2, 4), 0.004, 0.002).turned(y=45).painted(TILE, 0.97)
    kit = {
        "slab": _paved("slab", SANDSTONE, dice),
        "split": _paved("split", SANDSTONE, dice, 0.95),
        "cracked": _paved("cracked", SANDSTONE, dice, 1.03),
        "green": _paved("slab", GREENSTONE, dice),
        "bond": _paved("bond", GREENSTONE, dice, 0.97),
        "mossy": _paved("split", GREENSTONE, dice) + _moss(dice),
        "light_tile": _paved("slab", TILE, dice, 1.03),
        "dark_tile": _paved("slab", TILE, dice, 0.88) + lozenge,
        "cobbles": _cobbles(dice),
        "doorway": _doorway(dice),
    }
    bed = box(1, FOUNDATION_DEPTH - 0.03, 1).moved(y=-FOUNDATION_DEPTH).painted(GROUT)
    return {f"floor_{name}": (bed + top).bottomless() for name, top in kit.items()}


def _flagstone(outline: list[Point2]) -> Mesh:
    return stone(outline, 0.05, 0.012).moved(y=-0.05)


def _paved(paving: str, color: str, dice: Random, tone: float = 1) -> Mesh:
    return merge(
        _flagstone(inset(outline, 0.001)).painted(color, tone * vary(dice, 0.025))
        for outline in _PAVINGS[paving]
    )


def _moss(dice: Random) -> Mesh:
    tufts = [(-0.36, 0.36, 0.12), (-0.2, 0.41, 0.075), (-0.41, 0.19, 0.07), (0.12, -0.03, 0.05)]
    return merge(
        stone(circle(radius, 6), 0.025, 0.018).moved(x, 0, z).painted(MOSS, vary(dice, 0.1))
        for x, z, radius in tufts
    )


def _cobbles(dice: Random) -> Mesh:
    thirds, staggered = [-0.48, -0.16, 0.16, 0.48], [-0.48, -0.28, 0, 0.28, 0.48]
    return merge(
        _flagstone(rectangle(right - left - 0.02, 0.3, 0.05))
        .moved((left + right) / 2, 0, z)
        .painted(COBBLE, vary(dice, 0.08))
        for z, joints in [(-0.32, thirds), (0, staggered), (0.32, thirds)]
        for left, right in pairwise(joints)
    )


def _doorway(dice: Random) -> Mesh:
    """Passed from north to south. Its jambs face the ends of the walls in the cells beside it."""
    reach = 1 - WALL_FACE
    boards = merge(
        stone(rectangle(2 * reach, 0.225), 0.05, 0.012)
        .moved(0, -0.044, z)
        .painted(TIMBER, vary(dice, 0.06))
        for z in (-0.36, -0.12, 0.12, 0.36)
    )
    jamb = stone(rectangle(0.17, 2 * WALL_FACE + 0.07), WALL_HEIGHT + 0.025, 0.025)
    return boards + jamb.painted(JAMB).shaded(0.55).moved(reach + 0.035).paired()
