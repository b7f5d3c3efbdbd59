"""Renders the app icon in the forms that the stores and phones want."""

import io
import re
from pathlib import Path

from PIL import Image
from resvg_py import svg_to_bytes

_STORE_SIZE = 1024
_LAYER_SIZE = 432
# Android may cut a layer down to a circle of 66/108 of its width. The bones reach past the circle
# that fits the drawing, so it is drawn smaller than that.
_FOREGROUND_SIZE = 256
_LAUNCH_POINTS = 112
_BACKGROUND = re.compile(r'<rect width="256"[^>]*/>')


def build(assets: Path) -> None:
    drawing = (assets / "icon.svg").read_text()
    # The first rounded rectangle is the background. Each system rounds its corners in its own way.
    square = re.sub(r' rx="\d+"', "", drawing, count=1)
    before, after = _BACKGROUND.split(square)
    foreground = Image.new("RGBA", (_LAYER_SIZE, _LAYER_SIZE))
    margin = (_LAYER_SIZE - _FOREGROUND_SIZE) // 2
    foreground.paste(_render(before + after, _FOREGROUND_SIZE), (margin, margin))
    pictures = {
        "icon": _render(square, _STORE_SIZE).convert("RGB"),
        "store/android_background": _render(square.replace(after, "</svg>"), _LAYER_SIZE),
        "store/android_foreground": foreground,
        "store/android_monochrome": _silhouette(foreground),
        "store/launch@2x": _render(drawing, _LAUNCH_POINTS * 2),
        "store/launch@3x": _render(drawing, _LAUNCH_POINTS * 3),
    }
    (assets / "store").mkdir(exist_ok=True)
    for name, picture in pictures.items():
        picture.save(assets / f"{name}.png", optimize=True)


def _render(drawing: str, size: int) -> Image.Image:
    return Image.open(io.BytesIO(svg_to_bytes(svg_string=drawing, width=size, height=size)))


def _silhouette(picture: Image.Image) -> Image.Image:
    """A themed icon is one colour, so the pips, which alone are nearly white, become holes."""
    _red, _green, blue, alpha = picture.split()
    shape = Image.new("RGBA", picture.size, "white")
    alpha.paste(0, mask=blue.point(lambda value: 255 * (value > 215)))
    shape.putalpha(alpha)
    return shape
