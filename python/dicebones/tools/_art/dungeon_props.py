"""The stairs, what hangs on the walls, and what lies out in the mist."""

from random import Random

from dicebones.tools._art.dungeon_castle import FOUNDATION_DEPTH, WALL_THICKNESS, stone, vary
from dicebones.tools._art.mesh import Mesh, ball, box, extrude, lathe, merge, rectangle

MARBLE = "#dfe2ee"
IRON = "#33303f"
CLOTH = "#b5303f"
GOLD = "#f0b840"
CRAG = "#4a4674"
PINE = "#384270"

WALL_FACE = WALL_THICKNESS / 2
_STEPS = 5
_RISE = 0.125
_TREAD = 0.25


def pieces() -> dict[str, Mesh]:
    dice = Random(2)
    scenery = {"rocks": _rocks(dice), "pines": _pines(), "ruin": _ruin(dice)}
    props = {name: mesh.moved(y=-FOUNDATION_DEPTH) for name, mesh in scenery.items()}
    props |= {"stairs": _stairs(dice), "banner": _banner(), "sconce": _sconce()}
    return {name: prop.bottomless() for name, prop in props.items()}


def _stairs(dice: Random) -> Mesh:
    """Five steps that climb away from the camera, between stepped parapets with a fire bowl."""
    blocks = []
    for step in range(_STEPS):
        z, top = 0.62 - step * _TREAD, (step + 1) * _RISE
        riser = box(1.0, top - 0.04, _TREAD).painted(MARBLE, 0.36)
        tread = stone(rectangle(1.0, _TREAD + 0.02), 0.045, 0.015).moved(y=top - 0.045)
        parapet = stone(rectangle(0.19, _TREAD), top + 0.08, 0.025).moved(x=0.59).paired()
        runner = box(0.5, 0.012, _TREAD + 0.03).moved(y=top).painted(CLOTH, 1 + 0.06 * step)
        fall = box(0.5, _RISE, 0.012).moved(0, top - _RISE, _TREAD / 2 + 0.012).painted(CLOTH, 0.5)
        blocks += [
            (runner + fall).moved(z=z),
            (riser + tread.painted(MARBLE, 0.72 + 0.06 * step)).moved(z=z),
            parapet.painted(MARBLE, 0.62 * vary(dice, 0.05)).shaded(0.75).moved(z=z),
        ]
    post = stone(rectangle(0.23, 0.25), 0.3, 0.03).painted(MARBLE, 0.66).shaded(0.7)
    bowl = lathe([(0.05, 0.3), (0.13, 0.39), (0.11, 0.39)], 8).painted(IRON)
    return merge(blocks) + (post + bowl).moved(0.59, 0, 0.63).paired()


def _banner() -> Mesh:
    swallowtail = [(-0.17, 0), (0.17, 0), (0.17, 0.46), (0, 0.37), (-0.17, 0.46)]
    diamond = [(0, 0.09), (0.075, 0.19), (0, 0.29), (-0.075, 0.19)]
    cloth = extrude(swallowtail, 0.015).painted(CLOTH) + extrude(diamond, 0.025).painted(GOLD)
    rod = box(0.44, 0.035, 0.035).moved(y=-0.01).painted(GOLD)
    return (cloth.turned(x=72).scaled(1.1, 1.1, 1.1) + rod).moved(0, 0.52, WALL_FACE + 0.04)


def _sconce() -> Mesh:
    torch = lathe([(0.02, 0), (0.035, 0.17), (0.085, 0.25), (0.07, 0.25)], 6).turned(x=16)
    plate = box(0.12, 0.16, 0.05, 0.015)
    return (torch.moved(z=0.04) + plate).painted(IRON).moved(0, 0.14, WALL_FACE + 0.01)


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
