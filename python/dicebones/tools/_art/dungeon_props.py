"""The stairs, what hangs on the walls, and what lies out in the mist."""

from random import Random

from dicebones.tools._art.dungeon_castle import FOUNDATION_DEPTH, WALL_FACE, stone, vary
from dicebones.tools._art.mesh import Mesh, ball, box, extrude, flat, lathe, merge, rectangle

MARBLE = "#f4ecd8"
STEP_SHADE = "#6f6058"
IRON = "#33303f"
CLOTH = "#35558f"
GOLD = "#b08f48"
CRAG = "#37345a"
PINE = "#293256"

STAIRS_PILLAR = (0.54, 0.0, -0.22)
_STEPS = 5
_RISE = 0.092
_TREAD = 0.245


def pieces() -> dict[str, Mesh]:
    dice = Random(2)
    scenery = {"rocks": _rocks(dice), "pines": _pines(), "ruin": _ruin(dice)}
    props = {name: mesh.moved(y=-FOUNDATION_DEPTH) for name, mesh in scenery.items()}
    props |= {"stairs": _stairs(dice), "banner": _banner()}
    return {name: prop.bottomless() for name, prop in props.items()}


def _stairs(dice: Random) -> Mesh:
    """Steps that climb away from the camera, to two pillars with fire bowls.

    They are low and stand well forward in their cell, and the pillars are on the lines between
    cells, so that nothing hides the feet of a neighbour. To look tall all the same, the flight
    narrows as it rises, and each tread is painted darker under the next.
    """
    blocks = []
    for step in range(_STEPS):
        z, top, width = 0.63 - step * _TREAD, (step + 1) * _RISE, 1.36 - 0.115 * step
        light = 0.74 + 0.065 * step
        riser = box(width - 0.02, top - 0.012, _TREAD).painted(STEP_SHADE, 0.62)
        tread = stone(rectangle(width, _TREAD + 0.01), 0.014, 0.008).moved(y=top - 0.014)
        blocks.append((riser + tread.painted(MARBLE, light * vary(dice, 0.01))).moved(z=z))
        if step < _STEPS - 1:
            nook = flat(rectangle(width - 0.08, 0.07)).moved(0, top + 0.002, z - _TREAD / 2 + 0.035)
            blocks.append(nook.painted(STEP_SHADE))
    base = stone(rectangle(0.24, 0.26), 0.14, 0.025)
    shaft = stone(rectangle(0.17, 0.19), 0.62, 0.01)
    cap = stone(rectangle(0.23, 0.24), 0.07, 0.02).moved(y=0.6)
    pillar = (base + shaft + cap).painted(MARBLE, 0.8).shaded(0.6)
    bowl = lathe([(0.05, 0.67), (0.1, 0.73), (0.08, 0.73)], 8).painted(IRON)
    return merge(blocks) + (pillar + bowl).moved(*STAIRS_PILLAR).paired()


def _banner() -> Mesh:
    swallowtail = [(-0.17, 0), (0.17, 0), (0.17, 0.46), (0, 0.37), (-0.17, 0.46)]
    diamond = [(0, 0.09), (0.075, 0.19), (0, 0.29), (-0.075, 0.19)]
    cloth = extrude(swallowtail, 0.015).painted(CLOTH) + extrude(diamond, 0.025).painted(GOLD)
    rod = box(0.44, 0.035, 0.035).moved(y=-0.01).painted(GOLD)
    return (cloth.turned(x=78).scaled(1.1, 0.95, 0.95) + rod).moved(0, 0.52, WALL_FACE + 0.04)


def _rocks(dice: Random) -> Mesh:
    boulders = [(0, 0, 0.42), (0.45, 0.2, 0.24), (-0.36, 0.3, 0.17)]
    return merge(
        ball(radius, 5, 3)
        .turned(20 * dice.random(), 360 * dice.random(), 20)
        .scaled(y=0.85)
        .moved(x, radius * 0.3, z)
        .painted(CRAG, vary(dice, 0.1))
        for x, z, radius in boulders
    )


def _pines() -> Mesh:
    tiers = [(0.1, 0), (0.1, 0.2), (0.5, 0.2), (0.24, 0.7), (0.38, 0.68), (0.14, 1.12)]
    pine = lathe([*tiers, (0.25, 1.1), (0, 1.65)], 6).painted(PINE).shaded(0.8, 1.3)
    return pine.moved(-0.15, 0, -0.1) + pine.scaled(0.65, 0.65, 0.65).turned(y=25).moved(
        0.5, 0, 0.3
    )


def _ruin(dice: Random) -> Mesh:
    drum = lathe([(0.21, 0), (0.24, 0.03), (0.24, 0.3), (0.21, 0.33)], 8)
    column = [drum.turned(y=15 * level).moved(y=0.2 + 0.33 * level) for level in range(2)]
    fallen = drum.turned(x=90, y=50).moved(0.45, 0.18, 0.3)
    blocks = [stone(rectangle(0.62, 0.62), 0.2, 0.04), *column, fallen]
    return merge(block.painted(CRAG, 1.1 * vary(dice, 0.08)) for block in blocks)
