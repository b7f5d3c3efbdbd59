"""What every command shares: help, and one message with status 2 for a mistake."""

import json

import pytest

from dicebones.tools._paths import ROOT
from tests.checkouts import copy_checkout, dicebones, refusal

PUBLIC = "play test doctor edit godot replay shot check script templates export serve simulate"


def test_help_lists_every_public_command_with_a_summary():
    lines = dicebones("--help").stdout.partition("Commands:\n")[2].splitlines()
    summarised = {line.split()[0] for line in lines if len(line.split()) > 1}
    assert set(PUBLIC.split()) <= summarised


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["plya"], "No such command 'plya'"),
        (["play", "chess"], "'chess' is not one of"),
        (["play", "ludo", "--seed", "2147483648"], "0<=x<=2147483647"),
        (["play", "--load", "absent.json"], "absent.json: cannot be read"),
        (["play", "--config", "absent"], "'absent' does not exist"),
        (["play", "--seed", "1", "--load", "game.json"], "Give only one"),
        (["export", "amiga"], "'amiga' is not one of"),
        (["serve", "--port", "70000"], "0<=x<=65535"),
    ],
)
def test_a_wrong_argument_is_named(arguments, cause, tmp_path):
    assert cause in refusal(dicebones(*arguments, cwd=tmp_path))


@pytest.mark.parametrize(
    ("game", "content", "cause"),
    [
        ("ludo", {"game": "ludo", "dice": [6], "actions": ["roll", "roll"]}, "actions[1]"),
        ("ludo", {"game": "dungeon"}, "a game of dungeon, not of ludo"),
    ],
)
def test_play_refuses_a_bad_game_file_before_a_window_opens(game, content, cause, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps({"format": 1, **content}))
    message = refusal(dicebones("play", game, "--load", "game.json", cwd=tmp_path))
    assert message.startswith("game.json: ")
    assert cause in message


@pytest.mark.parametrize("command", [["play"], ["export", "linux"], ["serve"]])
def test_bad_tuning_is_refused_with_its_place(command, tmp_path):
    (tmp_path / "dungeon.yaml").write_text("player:\n  max_hp: lots\n")
    assert "dungeon.yaml:2" in refusal(dicebones(*command, "--config", tmp_path))


def test_edit_needs_a_display(engine):
    result = dicebones("edit", env={"DISPLAY": None, "WAYLAND_DISPLAY": None})
    assert "There is no display" in refusal(result)


def test_a_cache_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    env = {"DICEBONES_CACHE": tmp_path / "file/cache", "GODOT": None, "PATH": tmp_path}
    env["DICEBONES_GODOT_MIRROR"] = tmp_path.as_uri()
    assert f"{tmp_path}/file/cache" in refusal(dicebones("godot", "--version", env=env))


def test_godot_runs_on_this_project_with_every_argument_unchanged(engine, tmp_path):
    script = tmp_path / "show.gd"
    script.write_text(
        "extends SceneTree\n"
        "func _init():\n"
        '\tprint([ProjectSettings.globalize_path("res://"), OS.get_cmdline_user_args()])\n'
        '\tprint(OS.get_environment("DICEBONES_HOME"))\n'
        "\tquit(7)\n"
    )
    arguments = ["--headless", "-s", script, "--", "--mine", "a b"]
    result = dicebones("godot", *arguments, cwd=tmp_path, env={"DICEBONES_HOME": "saves"})
    assert result.returncode == 7
    assert f'["{ROOT}/", ["--mine", "a b"]]\n{tmp_path}/saves\n' in result.stdout


def test_a_python_without_libpython_is_told_so(engine, tmp_path):
    root = copy_checkout(tmp_path / "project")
    (root / "python/find_libpython.py").write_text("def find_libpython(): return None\n")
    message = refusal(dicebones("play", root=root))
    assert "has no shared library (libpython)" in message
