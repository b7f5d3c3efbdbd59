"""The game as a player has it: a window on an X display, a real keyboard and a real mouse."""

import json
import subprocess
import time

import pytest

from dicebones.tools._paths import ROOT
from dicebones.tools._remote.client import connect
from tests.checkouts import start, wait_for
from tests.playing import stopped_afterwards
from tests.scenes.dungeon.runs import corridor, game_file, play, set_up, widget

pytestmark = pytest.mark.slow

WIDTH, HEIGHT = 568, 320
LONGER_THAN_THE_REPEAT_DELAY = 1.0


def new_run_button():
    with connect() as remote:
        remote.resize(WIDTH, HEIGHT)
        set_up(remote, corridor("@>"))
        play(remote, "right")
        return [str(round(part)) for part in widget(remote, "Rows/Buttons/NewRun").rect.centre]


def test_real_keys_win_a_run_and_a_real_click_starts_the_next(engine, display, xdotool, tmp_path):
    (tmp_path / "start.json").write_text(json.dumps(game_file(corridor("@.w..>"))))
    button = new_run_button()

    def x(*arguments):
        command = [xdotool, *arguments]
        return subprocess.run(command, env=display, capture_output=True, text=True).stdout.split()

    def saved(name="dungeon"):
        path = tmp_path / f"{name}.json"
        return json.loads(path.read_text()) if path.exists() else None

    def knock():
        """Walk into a wall, which changes nothing but shows in the save once the game listens."""
        for window in x("search", "--onlyvisible", "--name", "Dice & Bones"):
            x("windowmove", window, "0", "0", "windowfocus", window, "key", "w")
        return saved() and saved()["history"]["played"]

    options = ["--audio-driver", "Dummy", "--resolution", f"{WIDTH}x{HEIGHT}", "--path", ROOT]
    command = [engine, *options, "--", f"--load={tmp_path / 'start.json'}"]
    with stopped_afterwards(start(command, display | {"DICEBONES_HOME": tmp_path})):
        wait_for(knock)
        x("keydown", "Right")
        time.sleep(LONGER_THAN_THE_REPEAT_DELAY)
        x("keyup", "Right")
        x("key", "--delay", "1", "d", "a", "Right", "d", "Right", "d", "Right")
        wait_for(lambda: saved("last-dungeon"))
        actions = [action for action in saved("last-dungeon")["actions"] if action != "up"]
        assert actions == ["right", "right", "left", *["right"] * 5]

        wait_for(lambda: x("mousemove", *button, "click", "1") or saved())
        assert len(saved()["state"]["map"]) == 15
