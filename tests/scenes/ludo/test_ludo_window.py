"""What needs a real window: pixels, the renderer's costs, and the X server's mouse and keys."""

import os
import subprocess

import pytest
from PIL import Image

from dicebones.tools._remote.ludo_view import cell, faults, perform, token_point
from tests.scenes.ludo.table import RED, position, set_up

MOST_DRAW_CALLS = 120


def test_the_tints_survive_the_lighting(window, tmp_path):
    set_up(window)
    window.screenshot(tmp_path / "board.png")
    picture = Image.open(tmp_path / "board.png").convert("RGB")

    def colour(tile):
        x, y, z = position(window, cell(RED, tile))
        return picture.getpixel(window.project((x + 0.5, y, z + 0.45)))

    pink, pale_green, safe = colour(3), colour(15), colour(6)
    assert min(pink + pale_green) > 200
    assert pink[0] > pink[1] + 15
    assert pale_green[1] > pale_green[0] + 15
    assert safe[0] + 40 < safe[1] < pale_green[1] - 40


@pytest.mark.slow
def test_a_busy_game_stays_within_its_draw_calls_and_compiles_no_shader(
    launch, tmp_path, monkeypatch
):
    # Mesa writes a file here for each shader program that it links.
    monkeypatch.setenv("MESA_SHADER_CAPTURE_PATH", str(tmp_path))
    window = launch(windowed=True)
    window.resize(640, 480)
    window.open({"format": 1, "game": "ludo"})
    window.draw()
    loaded = set(tmp_path.iterdir())
    assert loaded

    set_up(window, red=[1, 2, 3, 10], green=[4], dice=[6])
    window.key("Space")
    window.settle()
    counts = [window.draw_calls()]
    window.key("4")
    window.seconds(1.1)
    counts.append(window.draw_calls())
    set_up(window, red=[26, 27, 27, 27], roll=1)
    perform(window, 0)
    window.seconds(0.5)
    counts.append(window.draw_calls())

    assert 60 < min(counts) <= max(counts) <= MOST_DRAW_CALLS
    assert set(tmp_path.iterdir()) == loaded


@pytest.mark.usefixtures("display")  # Without Xvfb the window would be on the real desktop.
def test_a_real_mouse_and_keyboard(window, xdotool):
    display = window.eval('Engine.get_singleton("OS").get_environment("DISPLAY")')

    def send(*arguments):
        words = [str(round(each) if isinstance(each, float) else each) for each in arguments]
        # The question's answer shows that the server has dealt with the input before it.
        for command in (words, ["getmouselocation"]):
            subprocess.run([xdotool, *command], env=os.environ | {"DISPLAY": display}, check=True)
        window.frames(3)
        window.settle()

    set_up(window, dice=[6, 3], opponent="human")
    button = next(each for each in window.controls() if each.text == "Roll Dice")
    send("mousemove", *button.rect.centre, "click", 1)
    send("mousemove", *token_point(window, RED, 2), "click", 1)
    send("key", "space")
    send("key", "Return")
    assert window.report()["red"] == [-1, -1, 3, -1]
    assert faults(window) == []
    for shortcut in ("ctrl+r", "alt+r", "super+r"):
        send("key", shortcut)
        assert window.report()["red"] == [-1, -1, 3, -1]
    send("key", "r")
    assert window.report()["red"] == [-1] * 4
    send("key", "u")
    assert window.report()["red"] == [-1, -1, 3, -1]

    window.open({"format": 1, "game": "dungeon", "seed": 4321})
    send("key", "c")
    assert "Copied" in window.texts()
    send("key", "Escape")
    field = next(each for each in window.controls() if each.kind == "LineEdit")
    send("mousemove", *field.rect.centre, "click", 1)
    send("key", "ctrl+v")
    assert "4321" in window.texts()
    # A pointer left over the board would hover in the tests that share this window.
    send("mousemove", 2000, 2000)
