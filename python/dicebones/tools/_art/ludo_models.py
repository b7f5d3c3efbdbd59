"""The wooden parts of the Ludo set. Whatever a token stands on has its top at y = 0."""

import math

import numpy as np

from dicebones.tools._art.mesh import Mesh, Point2, circle, flat, lathe, loft, merge, rectangle

_TILE = 1.6
_BASE = 23.8
_DIE = 1.5
_TOKEN_TOP = 0.95
_PIPS: dict[int, list[Point2]] = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}
# The turns about x and z that carry each face from the top to its place. Opposite faces add to 7.
_FACE_TURNS = {1: (0, 0), 2: (90, 0), 3: (0, -90), 4: (0, 90), 5: (-90, 0), 6: (180, 0)}


def models() -> dict[str, Mesh]:
    return {
        "base": _base(),
        "tile": _slab(_TILE, _TILE, height=0.36, corner=0.26, bevel=0.15),
        "long_tile": _slab(_TILE, 3.3, height=0.36, corner=0.26, bevel=0.15),
        "pad": _slab(3.6, 3.6, height=0.36, corner=0.45, bevel=0.16),
        "disc": _slab(3.2, 3.2, height=0.16, corner=1.6, bevel=0.08, steps=14),
        "token": _token(),
        "ring_mark": _token_trim(_ring(0.14, 0.26)),
        "star_mark": _token_trim(flat(_four_pointed_star(0.32, 0.125))),
        "die": _die(),
    }


def quarters() -> Mesh:
    """A sheet over the base, cut along both axes so that a drawing can be mirrored across them."""
    half = _BASE / 2
    return flat([(0, 0), (half, 0), (half, half), (0, half)]).around(4)


def obj_text(mesh: Mesh, mirrored: bool = False) -> str:
    """Wavefront OBJ, which Godot imports as a bare mesh that a scene can give any material.

    The texture is projected from above, as wide as the mesh, or `mirrored` into each quarter.
    """
    corners = np.concatenate([mesh.points, mesh.colors, mesh.normals], axis=2).reshape(-1, 9)
    vertices, order = np.unique(corners.round(3) + 0.0, axis=0, return_inverse=True)
    width = np.ptp(vertices[:, 0])
    lines = []
    for x, y, z, red, green, blue, *normal in vertices.tolist():
        lines.append(f"v {x:g} {y:g} {z:g} {red:g} {green:g} {blue:g}")
        across, down = x / width, z / width
        u, v = (2 * abs(across), 2 * abs(down)) if mirrored else (0.5 + across, 0.5 + down)
        lines.append(f"vt {u:.4f} {1 - v:.4f}")
        lines.append("vn {:g} {:g} {:g}".format(*normal))
    for triangle in (order.reshape(-1, 3) + 1).tolist():
        lines.append("f " + " ".join(f"{index}/{index}/{index}" for index in triangle))
    return "\n".join(lines) + "\n"


def _slab(
    width: float, depth: float, height: float, corner: float, bevel: float, steps: int = 4
) -> Mesh:
    levels = [(0.0, -height), (0.0, -bevel), (0.3 * bevel, -0.3 * bevel), (bevel, 0.0)]
    slab = _moulded(width, depth, corner, levels, steps)
    # A light edge over dark sides keeps the bevel in sight from almost straight above.
    top = slab.without(lambda normals: normals[:, 1] < 0.999)
    rim = slab.without(lambda normals: normals[:, 1] >= 0.999)
    return top.painted("#f0f0f0") + rim.smoothed(50).shaded(0.3, 1)


def _base() -> Mesh:
    """A tray, with a rounded lip around the field."""
    lip = [(0.0, 0.0), (0.06, 0.14), (0.16, 0.2), (0.26, 0.17), (0.34, 0.0)]
    tray = _moulded(_BASE, _BASE, 1.0, [(0.0, -1.5), *lip], steps=6)
    field = tray.without(lambda normals: normals[:, 1] < 0.999)
    rim = tray.without(lambda normals: normals[:, 1] >= 0.999)
    return field.painted("#b4b4b4") + rim.smoothed(50).shaded(0.4, 1)


def _moulded(width: float, depth: float, corner: float, levels: list[Point2], steps: int) -> Mesh:
    """A rounded rectangle whose side follows `levels`: (how far it is cut in, at what height)."""
    rings = [
        [(x, y, z) for x, z in rectangle(width - 2 * cut, depth - 2 * cut, corner - cut, steps)]
        for cut, y in levels
    ]
    return loft(rings).bottomless()


def _token() -> Mesh:
    lower = [(0.6, 0.08), (0.62, 0.26), (0.59, 0.37), (0.52, 0.43), (0.38, 0.45)]
    upper = [(0.35, 0.45), (0.4, 0.76), (0.39, 0.86), (0.35, 0.93), (0.3, _TOKEN_TOP)]
    tiers = lathe(lower, 24).shaded(0.6, 0.92) + lathe(upper, 24).shaded(0.5, 1)
    return tiers.bottomless().smoothed(50)


def _token_trim(mark: Mesh) -> Mesh:
    """The pale parts: the side's mark, four studs that show the token's turn, and a foot.

    The foot outlines a token that stands on its own colour.
    """
    foot = lathe([(0.69, 0), (0.69, 0.17), (0.61, 0.21)], 24).bottomless().smoothed(60)
    stud = flat(circle(0.05, 8)).moved(x=0.48, y=0.445).turned(y=45)
    return foot + stud.around(4) + mark.moved(y=_TOKEN_TOP + 0.01)


def _ring(inner: float, outer: float) -> Mesh:
    hole, edge = circle(inner, 20), circle(outer, 20)
    return merge(flat([hole[i - 1], edge[i - 1], edge[i], hole[i]]) for i in range(20))


def _four_pointed_star(tip: float, waist: float) -> list[Point2]:
    spokes = [(waist if step % 2 else tip, step * math.pi / 4) for step in range(8)]
    return [(reach * math.cos(angle), reach * math.sin(angle)) for reach, angle in spokes]


def _die() -> Mesh:
    half, radius = _DIE / 2, 0.24
    slopes = [math.radians(degrees) for degrees in (0, 30, 60, 85)]
    upper = [(radius * math.cos(s), half - radius + radius * math.sin(s)) for s in slopes]
    rings = []
    for bulge, y in [(bulge, -y) for bulge, y in reversed(upper)] + upper:
        side = _DIE - 2 * (radius - bulge)
        rings.append([(x, y, z) for x, z in rectangle(side, side, bulge, steps=3)])
    body = loft(rings).smoothed(35).painted("#f2ecdf")
    return body + merge(_die_face(value) for value in _PIPS)


def _die_face(value: int) -> Mesh:
    pip = flat(circle(0.24 if value == 1 else 0.145, 14))
    pip = pip.painted("#e0263c" if value in (1, 6) else "#0b3326")
    face = merge(pip.moved(0.36 * x, _DIE / 2 + 0.006, 0.36 * z) for x, z in _PIPS[value])
    about_x, about_z = _FACE_TURNS[value]
    return face.turned(x=about_x, z=about_z)
