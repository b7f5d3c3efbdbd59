"""What the game opens when it is started with arguments, and with bad ones."""

import json

import pytest

from dicebones.core.problem import Problem
from dicebones.games import open_game
from dicebones.tools._commands import play
from dicebones.tools._remote.client import RefusedFileError, connect
from dicebones.tools._replay import replay
from dicebones.tuning import Tuning
from tests.logic.bad_files import IMPOSSIBLE, damaged_files
from tests.logic.support import text_of
from tests.scenes.positions import CORRIDOR


def test_a_seed_opens_its_game(launch, tmp_path):
    file = tmp_path / "seven.json"
    file.write_text('{"format": 1, "game": "dungeon", "seed": 7}')
    assert launch(args=["--game=dungeon", "--seed=7"]).report() == replay(file, Tuning())


def test_a_seed_without_a_game_goes_to_the_first_new_game_only(launch):
    remote = launch(args=["--seed=7"])
    maps = []
    for _ in range(2):
        remote.open_menu()
        remote.press("New Game", frames=3)
        maps.append(remote.report()["map"])
    remote.open({"format": 1, "game": "dungeon", "seed": 7})
    assert maps[0] == remote.report()["map"] != maps[1]


def test_play_hands_the_game_a_utf16_file_as_utf8(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(play, "cache_folder", lambda: tmp_path)
    file = tmp_path / "from PowerShell.json"
    file.write_text(json.dumps({"format": 1, "game": "dungeon", "state": CORRIDOR}), "utf-16")
    assert launch(args=[f"--load={play._as_utf8(file)}"]).report()["map"] == CORRIDOR["map"]


def test_a_file_opens_with_its_actions_played(launch, tmp_path):
    file = tmp_path / "two steps.json"
    game = {"format": 1, "game": "dungeon", "state": CORRIDOR, "actions": ["right", "right"]}
    file.write_text(json.dumps(game, indent=1), encoding="utf-8-sig", newline="\r\n")
    assert launch(args=[f"--load={file}"]).report()["player"] == [3, 1]


@pytest.mark.parametrize(
    ("args", "notice"),
    [
        (["--game=chess"], "no such game"),
        (["--game=ludo", "--seed=-4"], "A seed is a whole number"),
        (["--load=missing.json"], "missing.json cannot be opened"),
    ],
)
def test_a_bad_argument_leads_to_the_menu_and_a_notice(launch, args, notice):
    remote = launch(args=args)
    assert remote.scene_name() == "Menu"
    assert any(notice in text for text in remote.texts())


@pytest.mark.slow
def test_bad_files_are_refused_in_the_words_of_the_plain_rules(remote):
    texts = [text_of(file) for file, *_ in IMPOSSIBLE] + list(damaged_files(seed=1, count=400))
    refusals = 0
    for text in texts:
        expected = open_game(text, Tuning())
        if not isinstance(expected, Problem):
            expected = expected.play_pending()
        if expected is None:
            remote.open(text)
            continue
        with pytest.raises(RefusedFileError) as refusal:
            remote.open(text)
        assert str(refusal.value) == expected.text
        refusals += 1
    assert len(IMPOSSIBLE) < refusals < len(texts)


def test_a_tuning_mistake_shows_on_screen_when_started_as_the_editor_does(tmp_path):
    (tmp_path / "dungeon.yaml").write_text("player:\n  max_hpp: 30\n")
    with connect(config=tmp_path, args=["--game=dungeon"]) as remote:
        (notice,) = [text for text in remote.texts() if "tuning" in text]
        assert "dungeon.yaml:2" in notice
        assert "max_hp" in notice
        assert remote.report()["hp"] == 20


def test_new_tuning_reaches_a_saved_game_only_while_it_has_no_move(tmp_path):
    def start(max_hp, *keys):
        (tmp_path / "dungeon.yaml").write_text(f"player: {{max_hp: {max_hp}}}")
        with connect(config=tmp_path, home=tmp_path / "home", args=["--game=dungeon"]) as remote:
            report = remote.report()
            for key in keys:
                remote.key(key)
            return report["hp"], report["map"], remote.report()["hp"]

    first, second = start(20), start(500, "W", "A", "S", "D")
    assert second[:2] == (500, first[1])
    assert start(30)[0] == second[2]
