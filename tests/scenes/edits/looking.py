"""Judging the picture."""

import tempfile
from itertools import product
from pathlib import Path

import pytest
from PIL import Image

from dicebones.tools._remote.widgets import Rect
from tests.scenes.dungeon.runs import part

CAMERA = "root.get_camera_3d()"
AREA = Rect(100, 60, 500, 400)
AREA_TEXT = "Rect2(100, 60, 500, 400)"
HUES = {
    (True, False, False): "red",
    (False, True, False): "green",
    (False, False, True): "blue",
    (True, True, False): "yellow",
    (False, True, True): "cyan",
    (True, False, True): "magenta",
    (True, True, True): "grey",
}


def colours(window, *places):
    """The pixel at each place, which is a node and a point in its own space."""
    spots = window.eval_all(f"{node}.to_global(Vector3{point})" for node, point in places)
    with tempfile.TemporaryDirectory() as folder:
        window.screenshot(Path(folder, "shot.png"))
        with Image.open(Path(folder, "shot.png")) as picture:
            return [picture.getpixel(window.project(spot))[:3] for spot in spots]


def hues(window, *places):
    return [
        HUES[tuple(channel >= 0.7 * max(colour) for channel in colour)]
        for colour in colours(window, *places)
    ]


def framed_board(window):
    """The board's outline on the screen, once the camera has been asked to fit it into AREA."""
    base = 'game.get_node("Board/Base")'
    window.eval(f"{CAMERA}.frame({base}, {AREA_TEXT})")
    corners = [f"{base}.to_global({base}.get_aabb().get_endpoint({index}))" for index in range(8)]
    return _outline(window, window.eval_all(corners))


def framed_grid(window):
    window.eval(f"{CAMERA}.frame(AABB(Vector3(), Vector3(15, 1, 15)), [{AREA_TEXT}])")
    return _outline(window, list(product((0.0, 15.0), (0.0, 1.0), (0.0, 15.0))))


def _outline(window, corners):
    for corner in corners:
        depth = -window.eval(f"{CAMERA}.to_local(Vector3{corner}).z")
        assert window.eval(f"{CAMERA}.near") < depth < window.eval(f"{CAMERA}.far")
    return Rect.around([window.project(corner) for corner in corners])


def share_of_area(outline):
    return max(outline.width / AREA.width, outline.height / AREA.height)


def assert_health_bar_is_placed(window, skeleton):
    """It is level, faces the camera, covers the place that the scene gives it, and is seen."""
    fill, health, sign = (part(skeleton, name) for name in ("Fill", "Health", "Sign"))
    left, right, anchor, middle = (
        window.project(window.eval(f"{node}.to_global(Vector3({x}, 0, 0))"))
        for node, x in ((fill, 0), (fill, 1), (health, 0), (sign, 0))
    )
    assert left[1] == pytest.approx(right[1], abs=0.1)
    assert left[0] < right[0]
    assert middle == pytest.approx(anchor, abs=0.5)
    ((red, green, blue),) = colours(window, (fill, (0.5, 0, 0)))
    assert red > 240 > 100 > max(green, blue)
