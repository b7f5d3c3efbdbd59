"""Renders the app icon for the stores, which want it large, square and opaque."""

import io
import re
from pathlib import Path

from PIL import Image
from resvg_py import svg_to_bytes

_SIZE = 1024


def build(assets: Path) -> None:
    drawing = (assets / "icon.svg").read_text()
    # The first rounded rectangle is the background. Each system rounds its corners in its own way.
    square = re.sub(r' rx="\d+"', "", drawing, count=1)
    picture = svg_to_bytes(svg_string=square, width=_SIZE, height=_SIZE)
    Image.open(io.BytesIO(picture)).convert("RGB").save(assets / "icon.png", optimize=True)
