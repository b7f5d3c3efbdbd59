"""Signs on tiles, pointers and HUD icons. Most are white, to be tinted by a material or a node."""

from dicebones.tools._art.ludo_svg import (
    around,
    circle,
    document,
    faded,
    fill,
    line,
    petal,
    placed,
    square,
    water_lily,
)

_CHEVRON = "M-.12-.24L.12 0L-.12 .24"
_SHIELD = (
    "M0-.5C.14-.4 .28-.36 .42-.36C.44 .1 .3 .36 0 .52C-.3 .36-.44 .1-.42-.36C-.28-.36-.14-.4 0-.5z"
)
_STAR = "M0-.26L.075-.09L.25-.075L.12 .045L.16 .22L0 .13L-.16 .22L-.12 .045L-.25-.075L-.075-.09z"
_FOUR_POINTS = "M0-.6L.17-.17L.6 0L.17 .17L0 .6L-.17 .17L-.6 0L-.17-.17z"


def marks() -> dict[str, str]:
    return _faces() | _pointers() | _icons()


def _faces() -> dict[str, str]:
    """Opaque pictures for the tops of tiles: white grounds darken a colour, black ones glow."""
    white, black = fill(square(2, 0)), fill(square(2, 0), "#000")
    water = line("M-.42 .42q.105-.1 .21 0t.21 0t.21 0t.21 0", 0.06)
    slots = "".join(circle(0.62, x, y) for x in (-0.9, 0.9) for y in (-0.9, 0.9))
    stitches = line(slots, 0.04, stitch=0.24) + fill(circle(0.13)) + line(square(1.74, 0.4), 0.06)
    return {
        "face_track": document(white + line(_CHEVRON, 0.1, "#d6d2d0"), 64, 1.6),
        "face_safe": document(fill(square(2, 0), "#181818") + fill(_SHIELD + _STAR), 128, 1.6),
        "face_lane": document(black + placed(line(_CHEVRON, 0.11), turn=-90, scale=1.2), 64, 1.6),
        "face_goal": document(black + placed(water_lily(0.64), y=0.14) + water, 128, 1.6),
        "face_pad": document(white + fill(slots, "#aaa"), 96, 3.6),
        "face_pad_stitches": document(black + stitches, 192, 3.6),
    }


def _pointers() -> dict[str, str]:
    turn_in = line("M.3 .5V.25Q.3 0 .05 0H-.2", 0.17) + fill("M-.62 0L-.16-.34V.34z")
    pointer = "M-.12-.2L.12 0L-.12 .2z"
    rings = "".join(faded(fill(circle(1 - 0.035 * step)), 0.1) for step in range(8))
    target = line(square(0.76, 0.24), 0.24, "#3a2400") + line(square(0.76, 0.24), 0.15)
    arrow = "M-.3-1.3H.3L0-.9z"
    chosen = line(circle(0.84) + arrow, 0.3, "#04140e") + line(circle(0.84) + arrow, 0.17)
    fence = fill(square(0.88, 0.16), "#1c1712") + line(square(0.76, 0.08), 0.09)
    return {
        "blockade": document(fence, 128, 2.1),
        "chosen": document(chosen + fill(arrow), 144, 3),
        "lane_arrow": document(turn_in, 96, 1.4),
        "start_arrow": document(fill(pointer) + line(pointer, 0.1), 48, 0.7),
        "halo": document(
            rings + line(circle(0.77), 0.19, "#6a4a00") + line(circle(0.77), 0.11), 96, 2
        ),
        "target": document(target, 128, 1.8),
        "step": document(fill(circle(0.3), "#3a2400") + fill(circle(0.23)), 32, 0.64),
        "burst": document(around(fill(petal(0.2, 0.45)), 12, 0.52), 128, 2),
        "petal": document(placed(fill(petal(0.7, 1)), y=0.5), 32, 1),
    }


def _icons() -> dict[str, str]:
    ivory = "#fff6e0"
    ring = fill(circle(0.96), "#f42a41") + line(circle(0.42), 0.22, ivory)
    star = fill(circle(0.96), "#1fab5c") + placed(fill(_FOUR_POINTS, ivory), scale=1.15)
    safe = fill(square(0.92, 0.3), "#3f9673") + placed(fill(_SHIELD + _STAR, ivory), scale=1.3)
    return {
        "icon_red": document(ring, 64, 2),
        "icon_green": document(star, 64, 2),
        "icon_safe": document(safe, 64, 2),
    }
