"""Godot's pseudolocalisation brackets whatever goes through its translation system."""

import re

import pytest

from tests.scenes.positions import CORRIDOR, THREE_AT_HOME


@pytest.fixture
def translated(remote):
    remote.eval("TranslationServer.set_pseudolocalization_enabled(true)")
    yield remote
    remote.eval("TranslationServer.set_pseudolocalization_enabled(false)")


def assert_all_translated_once(remote):
    words = [text for text in remote.texts() if re.search(r"[^\W\d]", text)]
    assert words
    assert [text for text in words if not text.startswith("[")] == []
    assert [text for text in words if text.startswith("[[") and text.endswith("]]")] == []


def test_the_menu_and_its_dialogs(translated):
    translated.open_menu()
    translated.eval_all(f'game.get_node("{name}").open()' for name in ("Help", "SettingsDialog"))
    assert_all_translated_once(translated)


@pytest.mark.parametrize("opponent", ["classic", "human"])
@pytest.mark.parametrize(
    ("red", "green"),
    [
        ([13, *THREE_AT_HOME], [4, *THREE_AT_HOME]),
        ([24, 27, 27, 27], [4, *THREE_AT_HOME]),
        ([-1, *THREE_AT_HOME], [4, *THREE_AT_HOME]),
    ],
)
def test_ludo_through_a_capture_a_win_and_a_dead_roll(translated, opponent, red, green):
    state = {"turn": "red", "red": red, "green": green}
    translated.open(
        {"format": 1, "game": "ludo", "opponent": opponent, "state": state, "dice": [3]}
    )
    for key in ("Space", "1"):
        assert_all_translated_once(translated)
        translated.key(key)
        translated.settle()
    assert_all_translated_once(translated)


@pytest.mark.parametrize("hp", [20, 2])
def test_the_dungeon_through_a_fight_to_either_end(translated, hp):
    state = CORRIDOR | {"hp": hp, "enemies": [[2, 1, 5]], "potions": [[3, 1]]}
    translated.open({"format": 1, "game": "dungeon", "state": state})
    for key in ["Up"] + ["Right"] * 5:
        translated.key(key)
        translated.settle()
        assert_all_translated_once(translated)
    assert translated.report()["outcome"] is not None
