"""Things that shine: flames, which ignore lighting, and glows, which add to what is behind."""

from dicebones.tools._art.dungeon_props import WALL_FACE
from dicebones.tools._art.mesh import Mesh, ball, box, circle, flat, lathe, merge

FIRE = "#ff8a2a"
FIRE_CORE = "#ffe9a0"


def flames() -> dict[str, Mesh]:
    return {
        "torch_flame": _flame().moved(0, 0.37, WALL_FACE + 0.12),
        "stairs_flames": _flame().scaled(1.25, 1.25, 1.25).moved(0.59, 0.37, 0.63).paired(),
        "ring": _ring(),
        "spark": ball(0.05, 4, 2),
        "bar": box(1, 1, 0.01).moved(0.5, -0.5),
    }


def glows() -> dict[str, Mesh]:
    pool = _halo().scaled(1.5, 1, 1.25).moved(0, 0.012, 0.85)
    aura = _halo().scaled(0.6, 1, 0.6).turned(x=35).moved(0, 0.75, WALL_FACE + 0.3)
    return {
        "halo": _halo(),
        "torch_glow": _tinted(pool, "#482a0a") + _tinted(aura, "#8a4a14"),
    }


def _flame() -> Mesh:
    tongue = lathe([(0.03, 0), (0.085, 0.08), (0.06, 0.18), (0, 0.34)], 6)
    core = tongue.scaled(0.62, 0.6, 0.62).moved(0, 0.05, 0.055)
    return merge([tongue.painted(FIRE), core.painted(FIRE_CORE)])


def _ring() -> Mesh:
    outer, inner = circle(1, 24), circle(0.82, 24)
    return flat([outer[0], outer[1], inner[1], inner[0]]).around(24)


def _halo() -> Mesh:
    """A flat disc of radius 1 that fades from white to black along a bell curve."""
    radii = [1 - step / 6 for step in range(7)]
    bell = lathe([(radius, (1 - radius**2) ** 3) for radius in radii], 20)
    return bell.bottomless().shaded(0).scaled(y=1e-4)


def _tinted(glow: Mesh, color: str) -> Mesh:
    return Mesh(glow.points, glow.normals, glow.colors * glow.painted(color).colors)
