"""The rigid parts of the adventurer and the skeletons, and the potion.

Each part has its joint at the origin and faces +z. Heads are large so that they read on a phone,
and bodies short so that a figure does not cover the one on the cell behind it.
"""

import numpy as np

from dicebones.tools._art.mesh import (
    Mesh,
    Point2,
    ball,
    box,
    circle,
    extrude,
    lathe,
    loft,
    merge,
    rectangle,
)

SKIN = "#ffd6b0"
HAIR = "#ffcb66"
TUNIC = "#48b4ff"
SCARF = "#fff3d0"
LEATHER = "#7c4a2b"
BOOT = "#6b4028"
BEDROLL = "#7cc4ff"
GOLD = "#f0b840"
STEEL = "#dce6f2"
BONE = "#f6f4ea"
HOLLOW = "#1c1428"
EMBER = "#ff3b30"
RAG = "#8a4a84"
RUST = "#8f939f"

_HEAD = (1.16, 0.92, 0.98)
_TORSO = (1.05, 0.85, 0.9)
_LEG = (1.1, 2 / 3, 0.9)
_OUTLINE = 0.024


def parts() -> dict[str, Mesh]:
    return {
        "adventurer_head": (_head() + _hair()).scaled(*_HEAD),
        "adventurer_torso": (_tunic() + _pack()).scaled(*_TORSO),
        "adventurer_sword_arm": _arm(_sleeve() + _held(_sword())),
        "adventurer_shield_arm": _arm(_sleeve() + _strapped(_kite_shield())),
        "adventurer_leg": _booted_leg().scaled(*_LEG),
        "skeleton_skull": _skull().scaled(*_HEAD),
        "skeleton_cracks": _cracks().scaled(*_HEAD),
        "skeleton_ribs": _ribcage().scaled(*_TORSO),
        "skeleton_axe_arm": _arm(_arm_bones() + _held(_axe())),
        "skeleton_shield_arm": _arm(_arm_bones() + _strapped(_buckler())),
        "skeleton_leg": _leg_bones().scaled(*_LEG),
        "potion": _potion(),
    }


def _outlined(part: Mesh) -> Mesh:
    """Add a dark shell, inside out. It shows only around the edge, and costs no draw call."""
    points, normals = part.points.reshape(-1, 3), part.normals.reshape(-1, 3)
    _, vertex_of = np.unique(points.round(5) + 0.0, axis=0, return_inverse=True)
    sums = np.zeros_like(points)
    np.add.at(sums, vertex_of.ravel(), normals)
    outward = sums[vertex_of.ravel()]
    outward /= np.linalg.norm(outward, axis=1, keepdims=True).clip(1e-6)
    shell = (points + _OUTLINE * outward).reshape(part.points.shape)[:, ::-1]
    return part + Mesh(shell, part.normals[:, ::-1], part.colors).painted(HOLLOW)


def _arm(arm: Mesh) -> Mesh:
    return _outlined(arm).scaled(0.76, 0.76, 0.76)


def _rounded(levels: list[tuple[float, float, float]]) -> Mesh:
    """A soft block through (width, depth, y) cross-sections."""
    rings = [
        [(x, y, z) for x, z in rectangle(width, depth, 0.32 * min(width, depth), 2)]
        for width, depth, y in levels
    ]
    return loft(rings).smoothed(35)


def _plate(outline: list[Point2], thickness: float, color: str, bevel: float = 0) -> Mesh:
    """An (x, y) outline that faces forward from z = 0."""
    return extrude([(x, -y) for x, y in outline], thickness, bevel).turned(x=90).painted(color)


def _held(weapon: Mesh) -> Mesh:
    return weapon.turned(x=28, z=26).moved(0, -0.27, 0.02)


def _strapped(shield: Mesh) -> Mesh:
    return shield.turned(x=-12, y=38).moved(0.06, -0.19, 0.09)


def _head() -> Mesh:
    head = _rounded([(0.34, 0.32, 0), (0.5, 0.46, 0.08), (0.52, 0.48, 0.4)]).painted(SKIN)
    eye = _plate(rectangle(0.07, 0.115, 0.025), 0.02, HOLLOW).moved(0.105, 0.215, 0.228)
    glint = _plate(circle(0.016, 6), 0.01, "#ffffff").moved(0.115, 0.24, 0.244)
    ear = box(0.06, 0.11, 0.08, 0.02).moved(0.27, 0.14).painted(SKIN, 0.93)
    nose = box(0.06, 0.05, 0.05, 0.015).moved(0, 0.135, 0.245).painted(SKIN, 0.92)
    smile = [(-0.055, 0.01), (0.055, 0.01), (0.028, -0.018), (-0.028, -0.018)]
    mouth = _plate(smile, 0.02, "#8c3b2e").moved(0, 0.095, 0.218)
    return _outlined(head) + (eye + glint + ear).paired() + nose + mouth


def _hair() -> Mesh:
    crown = _rounded(
        [(0.57, 0.53, 0.35), (0.58, 0.54, 0.44), (0.47, 0.44, 0.54), (0.24, 0.22, 0.58)]
    )
    nape = _rounded([(0.42, 0.2, 0.08), (0.57, 0.3, 0.2), (0.58, 0.32, 0.38)]).moved(z=-0.125)
    lock = lathe([(0.07, 0), (0.1, 0.06), (0, 0.24)], 5)
    fringe = merge(
        lock.scaled(z=0.6).turned(x=165, z=sweep).moved(x, 0.5, 0.22)
        for x, sweep in [(-0.19, -14), (-0.05, 18), (0.09, 30), (0.2, 14)]
    )
    tufts = merge(
        lock.scaled(y=0.7).turned(x=pitch, y=yaw).moved(x, 0.49, z)
        for x, z, pitch, yaw in [
            (0, 0.12, 50, 25),
            (-0.13, 0.04, -60, 90),
            (0.13, 0.02, -62, -80),
        ]
    )
    cap = _outlined((crown + nape).painted(HAIR).shaded(0.8))
    return cap + (fringe + tufts).painted(HAIR, 1.08)


def _tunic() -> Mesh:
    body = _rounded([(0.47, 0.36, -0.04), (0.4, 0.3, 0.12), (0.43, 0.31, 0.33), (0.3, 0.24, 0.41)])
    belt = _rounded([(0.44, 0.34, 0.07), (0.43, 0.33, 0.14)]).painted(BOOT)
    buckle = box(0.11, 0.1, 0.04, 0.012).moved(0, 0.055, 0.165).painted(GOLD)
    scarf = _rounded([(0.36, 0.34, 0.33), (0.44, 0.41, 0.38), (0.36, 0.34, 0.44)]).painted(SCARF)
    knot = _plate([(-0.12, 0.36), (0.12, 0.36), (0.02, 0.21)], 0.03, SCARF).moved(z=0.16)
    return _outlined(body.painted(TUNIC)) + belt + buckle + scarf + knot


def _pack() -> Mesh:
    bag = box(0.38, 0.34, 0.22, 0.05).moved(0, 0.02, -0.26).painted(LEATHER, 1.15)
    flap = box(0.4, 0.14, 0.25, 0.04).moved(0, 0.23, -0.265).painted(LEATHER, 0.9)
    clasp = box(0.07, 0.1, 0.03, 0.01).moved(0, 0.18, -0.39).painted(GOLD)
    roll = lathe([(0.06, -0.26), (0.09, -0.24), (0.09, 0.24), (0.06, 0.26)], 8).painted(BEDROLL)
    strap = lathe([(0.097, 0.1), (0.097, 0.15)], 8).painted(BOOT).turned(z=90).paired()
    return _outlined(bag) + flap + clasp + (roll.turned(z=90) + strap).moved(0, 0.43, -0.35)


def _sleeve() -> Mesh:
    shoulder = ball(0.105, 8, 4).moved(y=-0.02).painted(TUNIC, 1.1)
    forearm = lathe([(0.075, -0.22), (0.065, -0.05)], 8).painted(LEATHER)
    return shoulder + forearm + ball(0.08, 8, 4).moved(y=-0.27).painted(SKIN)


def _booted_leg() -> Mesh:
    trousers = box(0.14, 0.2, 0.15, 0.02).moved(y=-0.18).painted("#e3d6b8")
    cuff = box(0.18, 0.09, 0.19, 0.02).moved(y=-0.21).painted(LEATHER)
    return trousers + cuff + box(0.17, 0.11, 0.25, 0.035).moved(0, -0.3, 0.03).painted(BOOT)


def _sword() -> Mesh:
    blade = lathe([(0.085, 0.12), (0.105, 0.54), (0, 0.72)], 4).turned(y=45).scaled(z=0.55)
    guard = box(0.28, 0.055, 0.08, 0.018).moved(y=0.075) + ball(0.045, 6, 3).moved(y=-0.11)
    return blade.painted(STEEL) + guard.painted(GOLD)


def _kite_shield() -> Mesh:
    outline = [(-0.17, 0.19), (0.17, 0.19), (0.17, -0.04), (0, -0.23), (-0.17, -0.04)]
    rim = _plate(outline, 0.05, STEEL, 0.012)
    field = _plate(outline, 0.06, TUNIC).scaled(0.78, 0.8)
    return rim + field + _plate([(0, 0.11), (0.07, 0.01), (0, -0.1), (-0.07, 0.01)], 0.07, GOLD)


def _skull() -> Mesh:
    levels = [(0.4, 0.4, 0.12), (0.52, 0.48, 0.19), (0.54, 0.49, 0.38), (0.47, 0.43, 0.48)]
    cranium = _rounded([*levels, (0.34, 0.31, 0.54), (0.14, 0.13, 0.565)]).painted(BONE)
    scowl = [(0.035, 0.24), (0.08, 0.195), (0.17, 0.2), (0.205, 0.27), (0.19, 0.38), (0.04, 0.325)]
    # The socket wraps around the temple, so that a skull in profile still has an eye.
    temple = box(0.18, 0.16, 0.07, 0.02).turned(y=45).moved(0.188, 0.21, 0.172).painted(HOLLOW)
    socket = _plate(scowl, 0.06, HOLLOW).moved(z=0.19) + temple
    pupil = _plate(circle(0.036, 6), 0.01, EMBER).moved(0.115, 0.275, 0.25)
    nose = _plate([(-0.035, 0.145), (0.035, 0.145), (0, 0.215)], 0.05, HOLLOW).moved(z=0.197)
    gape = box(0.27, 0.1, 0.26).moved(0, 0.03, 0.07).painted(HOLLOW)
    teeth = merge(box(0.055, 0.07, 0.05).moved(x, 0.06, 0.2) for x in (0.035, 0.105)).paired()
    jaw = box(0.32, 0.06, 0.31, 0.02).moved(0, -0.025, 0.075)
    mouth = gape + (teeth + jaw).painted(BONE, 0.95)
    return _outlined(cranium) + (socket + pupil).paired() + nose + mouth


def _cracks() -> Mesh:
    """A hole in the crown, with a fracture that runs down the brow."""
    hole = [(-0.02, 0.0), (0.03, -0.12), (0.1, -0.07), (0.19, -0.11), (0.17, 0.0), (0.21, 0.09)]
    crown = extrude([*hole, (0.11, 0.08), (0.05, 0.15)], 0.1).moved(y=0.465)
    zigzag = [(0.02, 0.51), (0.11, 0.51), (0.06, 0.46), (0.11, 0.43), (0.06, 0.33), (0.05, 0.41)]
    brow = _plate([*zigzag, (-0.01, 0.45)], 0.13, HOLLOW).moved(z=0.118)
    return (crown + brow).painted(HOLLOW)


def _ribcage() -> Mesh:
    chest = _rounded([(0.24, 0.19, 0.07), (0.37, 0.28, 0.33)]).painted(HOLLOW)
    ribs = merge(
        _rounded([(width, width * 0.76, y), (width, width * 0.76, y + 0.04)])
        for width, y in [(0.3, 0.11), (0.36, 0.215), (0.41, 0.32)]
    )
    spine = box(0.07, 0.46, 0.07).moved(z=-0.1) + box(0.05, 0.2, 0.04).moved(0, 0.17, 0.14)
    pelvis = _rounded([(0.22, 0.16, -0.04), (0.31, 0.22, 0.04)])
    tatters = [(-0.13, 0.05), (0.13, 0.05), (0.12, -0.15), (0.04, -0.09), (-0.03, -0.18)]
    rag = _plate([*tatters, (-0.12, -0.1)], 0.02, RAG).moved(z=0.115)
    return chest + (ribs + spine + pelvis).painted(BONE) + rag.around(2)


def _bone(length: float) -> Mesh:
    """A shaft with a knob at each end, hanging from the origin."""
    knob = [(0.03, 0), (0.06, 0.035), (0.035, 0.08)]
    far_knob = [(radius, y - length) for radius, y in knob]
    near_knob = [(radius, 0.03 - y) for radius, y in reversed(knob)]
    return lathe(far_knob + near_knob, 6).painted(BONE)


def _arm_bones() -> Mesh:
    return _bone(0.24) + ball(0.065, 6, 3).moved(y=-0.27).painted(BONE)


def _leg_bones() -> Mesh:
    return _bone(0.27) + box(0.12, 0.06, 0.2, 0.02).moved(0, -0.3, 0.04).painted(BONE)


def _axe() -> Mesh:
    haft = lathe([(0.028, -0.12), (0.028, 0.54)], 6).painted(LEATHER)
    bit = [(0.05, 0.36), (0.05, 0.48), (-0.07, 0.48), (-0.19, 0.56), (-0.19, 0.25), (-0.07, 0.36)]
    edge = [(-0.19, 0.56), (-0.245, 0.48), (-0.25, 0.34), (-0.19, 0.25)]
    head = (_plate(bit, 0.06, RUST) + _plate(edge, 0.06, STEEL)).moved(z=-0.03)
    return haft + head.turned(y=45)


def _buckler() -> Mesh:
    rim = _plate(circle(0.19, 10), 0.04, RUST, 0.01).painted(RUST, 0.6)
    return rim + _plate(circle(0.15, 10), 0.05, RAG) + ball(0.055, 6, 3).moved(z=0.05).painted(RUST)


def _potion() -> Mesh:
    """A round flask, centred on the origin."""
    flask = ball(0.25, 14, 8).smoothed().painted("#48ff80").shaded(0.5)
    neck = lathe([(0.07, 0.22), (0.07, 0.31), (0.1, 0.32), (0.1, 0.35)], 8).painted("#b8f5d0")
    cork = lathe([(0.055, 0.35), (0.07, 0.43)], 8).painted("#a8683a")
    glint = ball(0.075, 6, 3).scaled(y=1.2).moved(-0.08, 0.12, 0.14).painted("#ffffff")
    return _outlined(flask) + neck + cork + glint
