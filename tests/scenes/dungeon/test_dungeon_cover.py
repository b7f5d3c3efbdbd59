"""Nobody is hidden, measured on the models where the running game has put them."""

from itertools import product
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

from dicebones.tools._remote.dungeon_view import figures, node
from dicebones.tools._remote.wire import literal
from tests.scenes.dungeon.runs import on_full_grid, part, set_up, the

SCRIPT = literal(str(Path(__file__).with_name("silhouette_probe.gd")))
PROBE = f'Engine.get_singleton("ResourceLoader").load({SCRIPT}).new()'
CAMERA = "root.get_camera_3d()"
AROUND = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]
PIXELS_A_CELL = 60
SIDE = 4 * PIXELS_A_CELL
# The tip of a weapon may cross a neighbour's outline.
MOST_COVERED = 0.02

on_desktop_and_phone = pytest.mark.parametrize("size", [(1280, 720), (390, 844)], ids=str)


def on_screen(remote, x, y):
    place = remote.eval(f"{node('Castle')}.to_global(Vector3({x}, 0, {y}))")
    return np.array(remote.project(place))


def silhouettes(remote, figure, headings):
    """The figure with its bar and its sign, looking each way, as masks centred on its cell."""
    zoom = PIXELS_A_CELL / np.linalg.norm(on_screen(remote, 1, 0) - on_screen(remote, 0, 0))
    parts = [part(figure, "Lean")]
    if figure.kind == "skeleton":
        remote.eval(f"{figure.node}._show_threat(true)")
        parts += [part(figure, "Health"), part(figure, "Warning")]
    for dx, dy in headings:
        remote.eval(f"{figure.node}.face({dx}, {dy}, 0.0)")
        numbers = remote.eval(f"{PROBE}.triangles({CAMERA}, [{', '.join(parts)}])")
        corners = (np.reshape(numbers, (-1, 2)) - on_screen(remote, *figure.place)) * zoom
        mask = Image.new("1", (SIDE, SIDE))
        pen = ImageDraw.Draw(mask)
        for triangle in (corners + SIDE / 2).reshape(-1, 6).tolist():
            pen.polygon(triangle, fill=1)
        yield np.array(mask)


def most_covered(remote, masks):
    """The largest share of one mask that another overlaps, from any neighbouring cell."""
    origin = on_screen(remote, 0, 0)
    zoom = PIXELS_A_CELL / np.linalg.norm(on_screen(remote, 1, 0) - origin)
    rows = np.reshape(masks, (len(masks), -1)).astype(np.float32)
    shares = []
    for step in AROUND:
        shift = ((on_screen(remote, *step) - origin) * zoom).round().astype(int)
        moved = np.roll(masks, tuple(shift), axis=(2, 1)).reshape(rows.shape)
        shares.append((moved.astype(np.float32) @ rows.T / rows.sum(axis=1)).max())
    return max(shares)


@pytest.mark.slow
@on_desktop_and_phone
def test_no_actor_hides_another_on_any_neighbouring_cell(remote, size):
    """Every pair: the hero, whole and wounded skeletons, and one on the stairs, facing any way."""
    remote.resize(*size)
    set_up(remote, on_full_grid("@.s.w.S"))
    masks = []
    for figure in figures(remote):
        if figure.kind == "skeleton":
            masks += silhouettes(remote, figure, AROUND)
        elif figure.kind == "adventurer":
            masks += silhouettes(remote, figure, [step for step in AROUND if 0 in step])
    assert len(masks) == 28
    assert min(mask.sum() for mask in masks) > 0.25 * PIXELS_A_CELL**2
    print(
        "MEASURED",
        size,
        most_covered(remote, masks),
        min(mask.sum() for mask in masks) / 3600,
        [
            most_covered(remote, masks[a:b])
            for a, b in ((0, 4), (4, 12), (12, 20), (20, 28), (0, 12), (0, 20))
        ],
    )
    assert most_covered(remote, masks) <= MOST_COVERED


def test_the_measure_notices_a_figure_that_is_too_tall(remote):
    set_up(remote, on_full_grid("@>"))
    hero = the(remote, "adventurer")
    remote.eval(f"{hero.node}.set_scale(Vector3(1, 2, 1))")
    assert most_covered(remote, list(silhouettes(remote, hero, [(0, 1)]))) > 5 * MOST_COVERED


def hidden_feet(remote):
    steps = part(the(remote, "stairs"), "Steps")
    return [
        remote.eval(f"{PROBE}.share_behind({CAMERA}, [{legs}], [{steps}])")
        for figure in figures(remote)
        if figure.kind in ("adventurer", "skeleton")
        for legs in [f"{part(figure, 'LeftLeg')}, {part(figure, 'RightLeg')}"]
    ]


@on_desktop_and_phone
def test_the_stairs_hide_no_feet_on_them_or_beside_them(remote, size):
    remote.resize(*size)
    set_up(remote, on_full_grid("s@s", "sSs", "sss"))
    assert hidden_feet(remote) == [0] * 9
    remote.eval(f"{the(remote, 'stairs').node}.set_scale(Vector3(1, 3, 1))")
    assert max(hidden_feet(remote)) > 0.5
