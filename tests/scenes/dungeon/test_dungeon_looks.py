"""What a real renderer draws."""

import numpy as np
import pytest
from PIL import Image

from dicebones.tools._remote.dungeon_view import cells, figures, node
from tests.scenes.dungeon.runs import HALL, corridor, generate, part, set_up, the
from tests.scenes.dungeon.screens import cell_rects

# Of the first thousand seeds, the one whose castle takes the most draw calls.
MOST_PIECES = 236


def colours_at(window, path, *places):
    window.screenshot(path)
    with Image.open(path) as picture:
        return [picture.getpixel(window.project(place))[:3] for place in places]


def test_warm_floor_cool_shadows_navy_mist_and_glowing_green_potions(window, tmp_path):
    window.prefer(reduced_motion=True)
    window.resize(640, 480)
    set_up(window, HALL.replace("#.....#", "#.!...#", 1))
    places = [
        (1.2, 0.0, 4.2),
        (3.5, 0.0, 2.42),
        (2.5, 0.0, 2.42),
        (-1.3, -0.9, 4.0),
        (2.0, 0.42, 1.0),
        (2.0, 0.0, 1.4),
    ]
    floor, shadow, lit, mist, potion, pool = colours_at(window, tmp_path / "hall.png", *places)
    assert floor[0] > floor[1] > floor[2]
    assert sum(shadow) < 0.85 * sum(lit)
    assert shadow[2] / shadow[0] > lit[2] / lit[0]
    assert 100 > mist[2] > mist[0] > mist[1]
    assert potion[1] > 180 > 2 * potion[0]
    assert pool[1] > floor[1] + 25


def test_the_stairs_are_slightly_turned(remote):
    set_up(remote, HALL)
    assert 5 < abs(remote.eval(f"{part(the(remote, 'stairs'), 'Steps')}.rotation_degrees.y")) < 25


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1280, 720), (390, 844)], ids=str)
def test_in_grey_the_brightest_cells_are_those_of_the_figures_and_the_stairs(
    window, tmp_path, size
):
    window.prefer(reduced_motion=True)
    window.resize(*size)
    generate(window, 7)
    window.screenshot(tmp_path / "run.png")
    with Image.open(tmp_path / "run.png") as picture:
        grey = np.array(picture.convert("L"))
    rows = window.report()["map"]
    built = sorted(cells(rows, ".") | cells(rows, "#"))
    # A figure covers the column of air above its cell, whose middle is at about this height.
    brightness = {
        cell: np.percentile(grey[int(r.y) : int(r.bottom), int(r.x) : int(r.right)], 85)
        for cell, r in zip(built, cell_rects(window, built, 0.55), strict=True)
    }
    places = {figure.place for figure in figures(window) if figure.kind != "torch"}
    exit_x, exit_y = window.report()["exit"]
    rest = [
        brightness[x, y]
        for x, y in built
        if (x, y) not in places and max(abs(x - exit_x), abs(y - exit_y)) > 1
    ]
    assert len(places) == 11
    assert min(brightness[place] for place in places) > max(rest) + 15


@pytest.mark.slow
def test_the_floor_darkens_at_a_wall_and_under_a_figure_and_brightens_at_a_torch(window, tmp_path):
    """The key light comes from the left, so no shadow of its own falls on these places."""
    window.prefer(show_threats=False)
    window.resize(640, 480)
    set_up(window, HALL.replace("#.....#\n#....>#", "#.s...#\n#....>#"))
    places = [(2.0, 0.0, 5.0), (5.45, 0.0, 3.0), (1.95, 0.0, 4.25), (3.1, 0.0, 1.3)]
    open_floor, by_wall, by_feet, by_torch = map(
        sum, colours_at(window, tmp_path / "a.png", *places)
    )
    assert max(by_wall, by_feet) < 0.8 * open_floor
    assert by_torch > 1.2 * open_floor


def test_at_most_200_draw_calls_with_every_skeleton_wounded_and_every_mark_shown(window):
    window.resize(390, 844, touch=True)
    generate(window, MOST_PIECES)
    window.eval_all(f"{node('Threats')}.get_child({index}).show()" for index in range(4))
    for figure in figures(window):
        if figure.kind == "skeleton":
            orders = ["show_health(0.4)", "flinch(0.3)", "_show_threat(true)"]
            window.eval_all(f"{figure.node}.{order}" for order in orders)
    window.frames(3)
    assert 100 < window.draw_calls() <= 200
    assert window.eval(f"{node('KeyLight')}.shadow_enabled")


def test_no_shader_is_compiled_after_loading(launch, tmp_path, monkeypatch):
    """Mesa writes a file for each program that it links. The first map is as bare as can be."""
    monkeypatch.setenv("MESA_SHADER_CAPTURE_PATH", str(tmp_path))
    window = launch(windowed=True)
    window.resize(480, 360)
    set_up(window, "@>")
    for _ in range(3):
        window.draw()
        window.frames(1)
    loaded = sorted(tmp_path.iterdir())
    assert loaded
    window.resize(480, 360, touch=True)
    for row, hp, presses in [("@s.....!>", 20, 9), ("@!s>", 1, 1), ("@s>", 1, 1)]:
        set_up(window, corridor(row), hp=hp)
        for _ in range(presses):
            window.key("Right", frames=9)
            window.draw()
        window.settle()
        window.draw()
    window.key("R")
    window.draw()
    assert sorted(tmp_path.iterdir()) == loaded
