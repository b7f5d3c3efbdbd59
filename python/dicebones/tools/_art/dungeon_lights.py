"""What ignores the lighting: flames and marks, glows that add, and shades that multiply."""

from dataclasses import replace
from itertools import product

import numpy as np

from dicebones.tools._art.dungeon_castle import WALL_FACE
from dicebones.tools._art.dungeon_props import IRON, STAIRS_PILLAR
from dicebones.tools._art.mesh import Mesh, ball, box, circle, flat, lathe, merge, rectangle

FIRE = "#ff8a2a"
FIRE_CORE = "#ffe9a0"
DANGER = "#ff4a3d"
DANGER_GROUND = "#5c1220"
# What is left of red, green and blue in the deepest shade, which is cool.
_SHADE = np.array([0.3, 0.3, 0.42])


def flames() -> dict[str, Mesh]:
    return {
        "torch_flame": _sconce() + _flame().moved(0, 0.37, WALL_FACE + 0.12),
        "stairs_flames": _flame().moved(*STAIRS_PILLAR).moved(y=0.7).paired(),
        "ring": _ring(),
        "spark": ball(0.05, 4, 2),
        "bar": box(1, 1, 0.01).moved(0.5, -0.5),
        "threat_cell": _threat_cell(),
        "threat_ring": _threat_ring(),
        "threat_sign": _threat_sign(),
    }


def glows() -> dict[str, Mesh]:
    pool = _halo().scaled(2.3, 1, 2.0).moved(0, 0.016, 1.3)
    aura = _halo().scaled(0.85, 1, 0.6).turned(x=35).moved(0, 0.75, WALL_FACE + 0.3)
    return {
        "halo": _halo(),
        "torch_glow": _tinted(pool, "#372108") + _tinted(aura, "#70400f"),
    }


def shades() -> dict[str, Mesh]:
    blot = _halo()
    return {"wall_shade": _wall_shade(), "blot": replace(blot, colors=_SHADE**blot.colors)}


def _wall_shade() -> Mesh:
    """Two cells wide. It fades so that those of neighbouring walls multiply to an even band."""
    centres = np.arange(-0.875, 1, 0.25)
    square = flat(rectangle(0.25, 0.25))
    sheet = merge(square.moved(x, 0.008, z) for x, z in product(centres, repeat=2))
    depth = (np.cos(sheet.points[..., ::2] * np.pi / 2) ** 2).prod(axis=2, keepdims=True)
    return replace(sheet, colors=_SHADE**depth)


def _threat_cell() -> Mesh:
    """A frame with a cross in it: the shape tells as much as the colour."""
    side = flat(rectangle(0.06, 0.82)).moved(0.38).around(4)
    cross = flat(rectangle(0.1, 0.56)).turned(y=45).paired()
    ground = flat(rectangle(0.82, 0.82)).painted(DANGER_GROUND)
    return ground + (side + cross).moved(y=0.004).painted(DANGER)


def _threat_ring() -> Mesh:
    """A saw blade, which is not mistaken for the adventurer's smooth ring in any colour."""
    teeth = flat([(0.33, -0.11), (0.52, 0), (0.33, 0.11)]).around(10)
    band = _ring().scaled(0.37, 1, 0.37)
    ground = flat(circle(0.34, 20)).painted(DANGER_GROUND)
    return ground + (teeth + band).moved(y=0.004).painted(DANGER)


def _threat_sign() -> Mesh:
    """An exclamation mark on a disc, lying flat, for the scene to tip toward the camera."""
    stroke = flat([(-0.04, -0.115), (0.04, -0.115), (0.022, 0.035), (-0.022, 0.035)])
    mark = (stroke + flat(circle(0.032, 8)).moved(z=0.09)).moved(y=0.01).painted("#ffffff")
    disc = flat(circle(0.155, 16)).moved(y=0.005).painted(DANGER, 0.9)
    return flat(circle(0.18, 16)).painted(DANGER_GROUND) + disc + mark


def _sconce() -> Mesh:
    torch = lathe([(0.02, 0), (0.035, 0.17), (0.085, 0.25), (0.07, 0.25)], 6).turned(x=16)
    plate = box(0.12, 0.16, 0.05, 0.015)
    return (torch.moved(z=0.04) + plate).painted(IRON).moved(0, 0.14, WALL_FACE + 0.01)


def _flame() -> Mesh:
    tongue = lathe([(0.03, 0), (0.085, 0.08), (0.06, 0.18), (0, 0.34)], 6)
    core = tongue.scaled(0.62, 0.6, 0.62).moved(0, 0.05, 0.055)
    return merge([tongue.painted(FIRE), core.painted(FIRE_CORE)])


def _ring() -> Mesh:
    outer, inner = circle(1, 24), circle(0.78, 24)
    return flat([outer[0], outer[1], inner[1], inner[0]]).around(24)


def _halo() -> Mesh:
    """A flat disc of radius 1 that fades from white to black along a bell curve."""
    radii = [1 - step / 6 for step in range(7)]
    bell = lathe([(radius, (1 - radius**2) ** 3) for radius in radii], 20)
    return bell.bottomless().shaded(0).scaled(y=1e-4)


def _tinted(glow: Mesh, color: str) -> Mesh:
    return Mesh(glow.points, glow.normals, glow.colors * glow.painted(color).colors)
