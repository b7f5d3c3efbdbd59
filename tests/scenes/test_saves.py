"""No game is lost: not by a restart of the program, a bad disk or a bad file."""

import ctypes
import json
import os
import resource
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicebones.tools._remote.client import connect
from dicebones.tools._remote.playing import perform, useful_actions
from dicebones.tools._replay import replay
from dicebones.tuning import Tuning
from tests.scenes.habits import play, position, start
from tests.scenes.positions import CORRIDOR, THREE_AT_HOME

CANNOT_SAVE = "Progress cannot be saved here. You can still play."
CHOOSING = {
    "turn": "red",
    "phase": "choose",
    "roll": 3,
    "red": [2, *THREE_AT_HOME],
    "green": [-1, *THREE_AT_HOME],
}


def continue_from_menu(remote):
    remote.open_menu()
    remote.press("Continue", frames=3)


@pytest.mark.parametrize("game", ["ludo", "dungeon"])
def test_a_save_goes_on_in_the_other_runtime(launch, runtime, tmp_path, game):
    first = launch(home=tmp_path, args=[f"--game={game}", "--seed=11"])
    play(first, 4)
    left_at = position(first)
    first.link.kill()
    with connect(exported=runtime == "python", home=tmp_path) as second:
        second.press("Continue", frames=3)
        assert position(second) == left_at


def test_a_continued_run_is_not_called_new(remote, home):
    start(remote, "dungeon")
    continue_from_menu(remote)
    assert [text for text in remote.texts() if "stairs" in text] == [
        "Run resumed. Find the stairs!"
    ]
    remote.key("R")
    assert "New dungeon generated. Find the stairs!" in remote.texts()


@pytest.mark.slow
def test_leaving_at_any_moment_never_changes_the_dice(remote, home):
    """One game is left and continued in mid-animation and in the AI's turns, the other is not."""
    opening = {"format": 1, "game": "ludo", "seed": 5, "state": CHOOSING}
    remote.open(opening)
    play(remote, 12)
    undisturbed = remote.report()
    remote.open(opening)
    for turn in range(12):
        remote.settle()
        perform(remote, "ludo", useful_actions(remote.report())[0])
        for _ in range(2):
            remote.frames(turn * 9)
            continue_from_menu(remote)
    remote.settle()
    assert remote.report() == undisturbed


def test_a_finished_game_is_kept_for_replay_and_not_offered_again(remote, home):
    remote.open({"format": 1, "game": "dungeon", "state": CORRIDOR})
    remote.key("Right")
    continue_from_menu(remote)
    remote.key("Right")
    remote.key("Right")
    recording = home / "last-dungeon.json"
    assert json.loads(recording.read_text())["actions"] == ["right"] * 3
    assert replay(recording, Tuning()) == remote.report()
    remote.open_menu()
    assert "Continue" not in remote.texts()
    assert [path.name for path in home.iterdir()] == [recording.name]


def test_files_that_cannot_be_used_are_set_aside_and_the_player_is_told(launch, tmp_path):
    files = {
        "ludo.json": b'{"format": 1, "game": "lu\xff\x00',
        "dungeon.json": b'{"format": 2, "game": "dungeon", "floors": 3}',
        "settings.json": b"",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "kept-1-ludo.json").write_text("set aside earlier")
    remote = launch(home=tmp_path)
    (notice,) = [text for text in remote.texts() if "kept" in text]
    assert "ludo.json is damaged" in notice
    assert "dungeon.json is from a newer version" in notice
    assert "settings.json is damaged" in notice
    assert "Continue" not in remote.texts()
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        "kept-1-ludo.json": b"set aside earlier",
        "kept-2-ludo.json": files["ludo.json"],
        "kept-1-dungeon.json": files["dungeon.json"],
        "kept-1-settings.json": files["settings.json"],
    }


def test_a_save_caught_between_its_two_renames_is_found(launch, tmp_path):
    save = {"format": 1, "game": "ludo", "state": CHOOSING}
    (tmp_path / "ludo.json.whole").write_text(json.dumps(save))
    (tmp_path / "ludo.json.draft").write_text('{"format": 1, "ga')
    assert launch(home=tmp_path, args=["--game=ludo"]).report()["red"] == CHOOSING["red"]


def assert_play_goes_on_with_one_notice(remote):
    play(remote, 1)
    assert remote.texts().count(CANNOT_SAVE) == 1
    remote.press("OK")
    play(remote, 2)
    assert CANNOT_SAVE not in remote.texts()
    left_at = position(remote)
    continue_from_menu(remote)
    assert position(remote) == left_at


def in_own_thread(work):
    """Signal masks and capabilities belong to a thread, and pass to the processes it starts."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(work).result()


def test_a_full_disk_spares_the_old_save(launch, tmp_path):
    def launch_to_survive_a_size_limit():
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGXFSZ})
        return launch(home=tmp_path, args=["--game=dungeon", "--seed=3"])

    remote = in_own_thread(launch_to_survive_a_size_limit)
    play(remote, 1)
    saved = (tmp_path / "dungeon.json").read_text()
    resource.prlimit(remote.link.pid, resource.RLIMIT_FSIZE, (100, 100))
    assert_play_goes_on_with_one_notice(remote)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"dungeon.json": saved}


@pytest.mark.parametrize("subfolder", ["", "not/made/yet"])
@pytest.mark.slow
def test_a_read_only_folder_leaves_the_game_playable(launch, tmp_path, subfolder):
    def launch_bound_by_permissions():
        if os.geteuid() == 0:
            drop_from_bounding_set, override_permissions = 24, 1
            assert ctypes.CDLL(None).prctl(drop_from_bounding_set, override_permissions) == 0
        return launch(home=tmp_path / subfolder, args=["--game=dungeon", "--seed=3"])

    launch()  # Whatever needs building is built with the usual rights.
    tmp_path.chmod(0o555)
    assert_play_goes_on_with_one_notice(in_own_thread(launch_bound_by_permissions))
    assert list(tmp_path.iterdir()) == []
