"""The few SVG shapes that Ludo's drawings are made of. Lengths are in world units."""

WHITE = "#fff"


def document(body: str, pixels: int, size: float, centred: bool = True) -> str:
    """A square picture `size` units wide, with the origin at its centre or its top left."""
    corner = -size / 2 if centred else 0
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixels}" height="{pixels}" '
        f'viewBox="{corner:g} {corner:g} {size:g} {size:g}">\n{body}</svg>\n'
    )


def fill(path: str, color: str = WHITE) -> str:
    return f'<path d="{path}" fill="{color}" fill-rule="evenodd"/>\n'


def line(path: str, width: float, color: str = WHITE, stitch: float = 0) -> str:
    """A stroke with round ends; a running stitch if `stitch` gives its length."""
    dashes = f' stroke-dasharray="{stitch * 0.5:.4f} {stitch * 0.5:.4f}"' if stitch else ""
    return (
        f'<path d="{path}" fill="none" stroke="{color}" stroke-width="{width:g}" '
        f'stroke-linecap="round" stroke-linejoin="round"{dashes}/>\n'
    )


def placed(body: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> str:
    transform = f"translate({x:g} {y:g}) rotate({turn:g}) scale({scale:g})"
    return f'<g transform="{transform}">\n{body}</g>\n'


def faded(body: str, opacity: float) -> str:
    return f'<g opacity="{opacity:g}">\n{body}</g>\n'


def around(body: str, count: int, radius: float = 0) -> str:
    """Copies of an upward-pointing motif, pointing outward from a circle."""
    motif = placed(body, y=-radius)
    return "".join(placed(motif, turn=360 * index / count) for index in range(count))


def circle(radius: float, x: float = 0, y: float = 0) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"


def square(half: float, corner: float) -> str:
    side, arc = 2 * (half - corner), f"a{corner:g} {corner:g} 0 0 1"
    return (
        f"M{corner - half:g} {-half:g}h{side:g}{arc} {corner:g} {corner:g}"
        f"v{side:g}{arc} {-corner:g} {corner:g}h{-side:g}{arc} {-corner:g} {-corner:g}"
        f"v{-side:g}{arc} {corner:g} {-corner:g}z"
    )


def petal(width: float, length: float) -> str:
    """A pointed leaf that grows upward from the origin."""
    belly, shoulder = 0.75 * width, 0.5 * width
    return (
        f"M0 0C{belly:g} {-0.25 * length:g} {shoulder:g} {-0.68 * length:g} 0 {-length:g}"
        f"C{-shoulder:g} {-0.68 * length:g} {-belly:g} {-0.25 * length:g} 0 0z"
    )


def arch(width: float, height: float) -> str:
    """The open, ogee-tipped outline of a lotus petal."""
    half = width / 2
    return (
        f"M{-half:g} 0C{-1.25 * half:g} {-0.62 * height:g} {-0.25 * half:g} {-0.66 * height:g} "
        f"0 {-height:g}C{0.25 * half:g} {-0.66 * height:g} {1.25 * half:g} {-0.62 * height:g} "
        f"{half:g} 0"
    )


def water_lily(height: float, color: str = WHITE, outer_color: str = "") -> str:
    """The shapla, Bangladesh's national flower, seen from the side and standing on the origin."""
    middle = fill("M0-.02C.36-.24 .32-.66 0-1C-.32-.66-.36-.24 0-.02z", color)
    side = fill("M.1 0C.33-.18 .38-.44 .3-.66Q.44-.76 .62-.78C.7-.36 .5-.06 .1 0z", color)
    low = fill(
        "M.08 .08C.42 .04 .62-.12 .68-.34Q.8-.34 .92-.28C.8 .08 .44 .2 .08 .08z",
        outer_color or color,
    )
    mirrored = f'<g transform="scale(-1 1)">\n{side}{low}</g>\n'
    return placed(middle + side + low + mirrored, scale=height)
