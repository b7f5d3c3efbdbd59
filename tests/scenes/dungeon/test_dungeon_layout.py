"""The camera and the HUD on every screen."""

from itertools import product

import pytest

from dicebones.tools._remote.dungeon_view import node
from dicebones.tools._remote.widgets import Rect
from tests.scenes.dungeon.runs import (
    SURROUNDED,
    check,
    corridor,
    game_file,
    generate,
    messages,
    play,
    said,
    set_up,
    widget,
)
from tests.scenes.dungeon.screens import assert_fits, cell_rects

NONE = (0, 0, 0, 0)
# Width, height, pixel ratio, insets at left, top, right and bottom, and whether it is touched.
SCREENS = [
    (1920, 1080, 1, NONE, False),
    (1280, 720, 1.5, NONE, False),
    (1024, 768, 1, NONE, False),
    (1024, 768, 2, (0, 24, 0, 20), True),
    (844, 390, 3, (47, 0, 47, 21), True),
    (390, 844, 3, (0, 47, 0, 34), True),
    (360, 640, 2, (0, 24, 0, 0), True),
    (360, 640, 1, NONE, False),
    (640, 360, 2, (24, 0, 0, 0), True),
    (750, 340, 3, NONE, True),
    (568, 270, 2, NONE, True),
]
on_every_screen = pytest.mark.parametrize(
    "screen", SCREENS, ids=[f"{width}x{height}@{ratio}" for width, height, ratio, *_ in SCREENS]
)


def crowded_room(width, height):
    """Floor on every cell that a room could take, and a fight that brings five messages."""
    rows = ["#" * width, *["#" + "." * (width - 2) + "#"] * (height - 2), "#" * width]
    for y, row in enumerate(SURROUNDED.split()[1:4], start=1):
        rows[y] = row[:4] + rows[y][4:]
    return "\n".join(rows)


@on_every_screen
def test_the_grid_and_the_hud_fit(remote, screen):
    remote.resize(*screen)
    set_up(remote, crowded_room(15, 15))
    assert_fits(remote, screen)
    play(remote, "up")
    assert said(remote) == ["Hit!", *["Ouch! -2 HP"] * 4]
    assert_fits(remote, screen)
    rows = {}
    for line in messages(remote):
        rows.setdefault(line.rect.y, []).extend([(line.rect.x, 0), (line.rect.right, 0)])
    middles = [Rect.around(row).centre[0] for row in rows.values()]
    assert max(middles) - min(middles) <= 1
    remote.key("R", frames=3)
    assert widget(remote, "Undo")
    assert_fits(remote, screen)


@on_every_screen
@pytest.mark.slow
def test_nothing_clips_in_bengali(remote, screen):
    remote.speak("bn")
    remote.resize(*screen)
    generate(remote, 2_147_483_647)
    remote.key("Up")
    remote.key("R", frames=3)
    assert_fits(remote, screen)
    remote.open(game_file(corridor("@s>"), hp=1) | {"actions": ["right"]})
    remote.settle()
    safe = Rect(*remote.eval('root.get_node("Screen").safe_rect()'))
    assert safe.contains(widget(remote, "Dialog").rect)


@on_every_screen
def test_the_grid_fills_the_view(remote, screen):
    remote.resize(*screen)
    generate(remote, 7)
    corners = cell_rects(remote, product((0, 14), repeat=2))
    grid = Rect.around([(r.x, r.y) for r in corners] + [(r.right, r.bottom) for r in corners])
    width, height = remote.eval("root.get_visible_rect().size")
    assert max(grid.width / width, grid.height / height) > 0.6
    status = widget(remote, "StatusPanel").rect
    assert max(status.x, status.y) <= 10 + max(screen[3])
    assert status.width < 170


@pytest.mark.parametrize("touch", [True, False])
def test_the_grid_takes_over_half_of_an_upright_phone(remote, touch):
    remote.resize(390, 844, touch=touch)
    generate(remote, 7)
    first, last = cell_rects(remote, [(0, 0), (14, 14)])
    assert (last.right - first.x) * (last.bottom - first.y) > 0.53 * 390 * 844
    assert 1 <= first.height / first.width < 1.2


@on_every_screen
def test_the_overlay_fits(remote, screen):
    width, height, _, (left, top, right, bottom), _ = screen
    remote.resize(*screen)
    set_up(remote, corridor("@>"), kills=1000, seed=2_147_483_647)
    play(remote, "right")
    safe = Rect(left, top, width - left - right, height - top - bottom)
    assert safe.contains(widget(remote, "Dialog").rect)
    assert widget(remote, "Dialog/Rows/Buttons/NewRun").rect.height >= 44


def test_rotating_in_the_middle_of_an_animation(remote):
    landscape, portrait = SCREENS[4:6]
    remote.resize(*portrait)
    set_up(remote, crowded_room(15, 15))
    for screen in (landscape, portrait):
        remote.key("Up", frames=4)
        remote.resize(*screen)
        assert_fits(remote, screen)
        check(remote)


@pytest.mark.parametrize("screen", [SCREENS[1], SCREENS[5]], ids=["desktop", "phone"])
@pytest.mark.parametrize(
    "sketch",
    [
        corridor("@>"),
        corridor("@" + "." * 90 + ">"),
        "\n".join(["@........", *["." * 9] * 9, ">" + "." * 8]),
    ],
    ids=["tiny", "long", "unwalled"],
)
def test_a_loaded_map_of_any_shape_is_framed(remote, screen, sketch):
    remote.resize(*screen)
    remote.open(game_file(sketch))
    check(remote)
    assert_fits(remote, screen)


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
def test_the_camera_is_high_and_oblique_with_up_still_up(remote, size):
    remote.resize(*size)
    generate(remote, 7)
    pitch, yaw, roll = remote.eval(f"{node('Camera')}.global_rotation_degrees")
    assert (50 <= -pitch <= 60, abs(yaw) <= 20, round(roll)) == (True, True, 0)
