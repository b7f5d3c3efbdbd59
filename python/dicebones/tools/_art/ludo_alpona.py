"""The board's ornament: an alpona lotus around the red disc, inside a kantha-stitched border."""

import math

from dicebones.tools._art.ludo_svg import (
    arch,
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

_RICE = "#fff3d6"
_GOLD = "#f5c25a"
_PINK = "#ffb3b0"
_RED = "#f0404a"
_PAISLEY = (
    "M0 0C-.62 0-.86-.6-.68-1.08C-.5-1.55 .12-1.66 .1-2.05C.09-2.25-.1-2.36-.28-2.3"
    "C0-2.62 .52-2.3 .68-1.62C.86-.8 .74 0 0 0z"
)


def alpona() -> dict[str, str]:
    """The board's drawing is one quarter, which the scene mirrors into the other three."""
    quarter = _lotus() + _border() + _corner()
    return {
        "alpona_quarter": document(quarter, 768, 11.9, centred=False),
        "die_mat": document(_die_mat(), 192, 3.8),
    }


def _lotus() -> str:
    drop = line(petal(0.72, 1.05), 0.05, _RICE) + placed(fill(petal(0.34, 0.56), _GOLD), y=-0.17)
    heart = placed(drop, y=-0.16) + fill(
        circle(0.08, -0.52, -0.24) + circle(0.08, 0.52, -0.24), _RICE
    )
    large = line(arch(1.95, 2.1), 0.07, _RICE) + line(arch(1.55, 1.68), 0.035, _RICE) + heart
    bud = fill(petal(0.42, 0.8), _GOLD) + fill(circle(0.08, y=-1.0), _GOLD)
    small = line(arch(0.72, 0.72), 0.05, _RICE) + fill(petal(0.22, 0.4), _RICE)
    rings = line(circle(4.0), 0.06, _RICE) + line(circle(4.85), 0.04, _RICE)
    rings += line(circle(5.3), 0.06, _RICE) + around(fill(circle(0.07), _RICE), 96, 5.08)
    flower = rings + around(small, 32, 4.02) + around(large, 16, 5.22)
    flower += "".join(placed(placed(bud, y=-6.35), turn=turn) for turn in (146.25, 168.75))
    # The track crosses the flower, so its middle is left bare for the disc's rays.
    return (
        '<clipPath id="beyond-track"><path d="M0 3.2H12V12H0z"/></clipPath>\n'
        f'<g clip-path="url(#beyond-track)">\n{faded(flower, 0.55)}</g>\n{_rays()}'
    )


def _rays() -> str:
    """Rays that shorten toward the track, so that none runs under a tile."""
    lengths = [1.5, 1.15, 0.85, 0.6, 0.36]
    rays = "".join(
        placed(placed(fill(petal(0.24, length), _GOLD), y=-1.85), turn=90 + 11 * index)
        for index, length in enumerate(lengths)
    )
    dots = "".join(fill(circle(0.17 - 0.02 * i, 3.75 + 0.6 * i), _GOLD) for i in range(6))
    return faded(line(circle(1.68), 0.06, _GOLD) + rays + dots, 0.8)


def _border() -> str:
    """A stitched hem all round, and a wider band along top and bottom, as on a sari."""
    hem = line(square(11.42, 0.55), 0.07, _GOLD) + line(
        square(11.2, 0.36), 0.055, _RICE, stitch=0.4
    )
    pitch = 1.68
    lotus = placed(water_lily(0.66, _PINK, _RICE), y=-0.24) + line(arch(1.55, 1.5), 0.045, _GOLD)
    between = fill(circle(0.1, pitch / 2, -1.15), _RED)
    band = "".join(placed(lotus + between, x=pitch * index, y=10.5) for index in range(6))
    band += line("M0 10.54H9.2", 0.05, _GOLD)
    beads = "".join(fill(circle(0.085, 0.35 * index, 10.85), _RED) for index in range(27))
    return faded(hem + band + beads, 0.8)


def _corner() -> str:
    """A kolka, the paisley that sits in each corner of a kantha."""
    inner = placed(line(_PAISLEY, 0.07, _RICE, stitch=0.3), y=-0.2, scale=0.72)
    seed = placed(around(fill(petal(0.16, 0.33), _RED), 6), y=-0.78)
    kolka = line(_PAISLEY, 0.07, _GOLD) + inner + seed
    return faded(placed(kolka, 10.35, 10.8, turn=-8, scale=0.85), 0.85)


def _die_mat() -> str:
    ground = faded(fill(circle(1.5), "#021d15"), 0.3)
    rim = line(circle(1.5), 0.06, _GOLD) + line(circle(1.33), 0.04, _RICE, stitch=math.tau * 0.05)
    return ground + faded(rim + around(fill(petal(0.22, 0.32), _GOLD), 28, 1.56), 0.85)
