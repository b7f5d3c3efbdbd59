"""What a real renderer draws."""

from PIL import Image

from dicebones.tools._remote.dungeon_view import figures, node
from tests.scenes.dungeon.runs import HALL, corridor, generate, part, set_up, the

# Of the first thousand seeds, the one whose walls carry the most torches.
MOST_TORCHES = 109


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
        (3.6, 0.0, 2.15),
        (-1.3, -0.9, 4.0),
        (2.0, 0.42, 1.0),
        (2.0, 0.0, 1.4),
    ]
    floor, shadow, mist, potion, pool = colours_at(window, tmp_path / "hall.png", *places)
    assert floor[0] > floor[1] > floor[2]
    assert sum(shadow) < 0.75 * sum(floor)
    assert shadow[2] / shadow[0] > floor[2] / floor[0]
    assert 100 > mist[2] > mist[0] > mist[1]
    assert potion[1] > 180 > 2 * potion[0]
    assert pool[1] > floor[1] + 25


def test_the_stairs_are_slightly_turned(remote):
    set_up(remote, HALL)
    assert 5 < abs(remote.eval(f"{part(the(remote, 'stairs'), 'Steps')}.rotation_degrees.y")) < 25


def test_at_most_200_draw_calls_with_every_skeleton_wounded(window):
    window.resize(640, 360, touch=True)
    generate(window, MOST_TORCHES)
    for figure in figures(window):
        if figure.kind == "skeleton":
            window.eval_all([f"{figure.node}.show_health(0.4)", f"{figure.node}.flinch(0.3)"])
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
