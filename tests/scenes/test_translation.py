"""The game in Bengali."""

import json
import re

import pytest

from tests.scenes.habits import breathe, press_on_card, type_seed
from tests.scenes.positions import CORRIDOR, THREE_AT_HOME

KEPT_IN_LATIN = re.compile(r"\b(English|WASD|Space|Esc|Start|UTC|RB|[ACHRUXY])\b")


@pytest.fixture
def translated(remote):
    remote.speak("bn")
    return remote


def assert_all_bengali(remote):
    texts = remote.texts()
    assert texts
    assert [text for text in texts if re.search("[A-Za-z0-9{}]", KEPT_IN_LATIN.sub("", text))] == []


def test_the_menu_and_its_dialogs(translated):
    translated.open({"format": 1, "game": "dungeon", "seed": 7, "actions": ["up"]})
    translated.key("R")
    translated.open_menu()
    dialogs = ("Help", "SettingsDialog", "EarlierGames", "RecordDialog")
    translated.eval_all(f'game.get_node("{name}").open()' for name in dialogs)
    assert_all_bengali(translated)


@pytest.mark.parametrize("opponent", ["classic", "human"])
@pytest.mark.parametrize("red", [[13, *THREE_AT_HOME], [24, 27, 27, 27], [-1, *THREE_AT_HOME]])
def test_ludo_through_a_capture_a_win_and_a_dead_roll(translated, opponent, red):
    state = {"turn": "red", "red": red, "green": [4, 4, -1, -1]}
    translated.open(
        {"format": 1, "game": "ludo", "opponent": opponent, "state": state, "dice": [3]}
    )
    for key in ("Space", "H", "1", "H"):
        assert_all_bengali(translated)
        translated.key(key)
        translated.settle()
    assert_all_bengali(translated)


@pytest.mark.parametrize("hp", [20, 2])
def test_the_dungeon_through_a_fight_to_either_end(translated, hp):
    state = CORRIDOR | {"hp": hp, "enemies": [[2, 1, 5]], "potions": [[3, 1]]}
    translated.open({"format": 1, "game": "dungeon", "state": state})
    for key in ["Up"] + ["Right"] * 5:
        translated.key(key)
        translated.settle()
        assert_all_bengali(translated)
    assert translated.report()["outcome"] is not None


def test_a_seed_is_typed_in_either_script(translated):
    translated.open_menu()
    type_seed(translated, "4")
    translated.eval('game.get_node("%Seed").insert_text_at_caret("২")')
    press_on_card(translated, "dungeon", "নতুন খেলা")
    assert "সিড: ৪২" in translated.texts()


def test_conjuncts_are_shaped_with_the_font_that_the_game_carries(remote):
    """The three letters of ksha are one glyph, and so narrower than its two consonants."""
    remote.open_menu()
    font = 'game.get_node("%OpenHelp").get_theme_font("font")'
    assert remote.eval(f"{font}.has_char({ord('ক')})")
    joined, apart = remote.eval_all(f'{font}.get_string_size("{text}").x' for text in ("ক্ষ", "কষ"))
    assert 0 < joined < 0.8 * apart
    reading = '"FileAccess", "get_file_as_string", "res://assets/fonts/bengali.licence"'
    licence = remote.eval(f'Engine.get_singleton("ClassDB").class_call_static({reading})')
    assert "Open Font License" in licence


@pytest.mark.slow
def test_it_follows_the_device_until_a_language_is_chosen(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("LANG", "bn_BD.UTF-8")
    first = launch(home=tmp_path, language=None)
    first.press("Settings", frames=4)
    assert_all_bengali(first)
    breathe(first)
    first.press("English", frames=2)
    assert not re.search("[অ-হ]", "".join(first.texts()).replace("বাংলা", ""))
    assert json.loads((tmp_path / "settings.json").read_text())["language"] == "en"
    assert "Settings" in launch(home=tmp_path, language=None).texts()
    assert "সেটিংস" in launch(home=tmp_path, language="bn").texts()


def test_a_device_in_another_language_gets_english_with_its_digits(launch, monkeypatch):
    monkeypatch.setenv("LANG", "ar_EG.UTF-8")
    assert "HP: 20/20" in launch(language=None, args=["--game=dungeon"]).texts()
