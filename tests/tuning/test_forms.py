"""Files as people save them give the same result as a clean one."""

import pytest

from dicebones.dungeon.tuning import DungeonTuning, EnemyTuning, PlayerTuning
from dicebones.ludo.tuning import Preference
from dicebones.tuning import Tuning

CLEAN = "# Tougher\nplayer:\n  max_hp: 30\n  damage: 10\nenemies:\n  damage: 10\n"
EXPECTED = Tuning(
    dungeon=DungeonTuning(player=PlayerTuning(30, 10), enemies=EnemyTuning(damage=10))
)
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
ENCODINGS += ["utf-32-le", "utf-32-be"]
FORMS = {
    **{encoding: CLEAN.replace("Tougher", "Café").encode(encoding) for encoding in ENCODINGS},
    "utf-16 big-endian with a mark": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.rstrip(),
    "document markers": f"%YAML 1.1\n---\n{CLEAN}...\n",
    "a marker at the end": f"---\n{CLEAN}---\n",
    "anchors": "player: {max_hp: 30, damage: &blow 10}\nenemies: {damage: *blow}",
    "merge": "enemies: &both {damage: 10}\nplayer: {<<: *both, max_hp: 30}",
    "merge overridden": "enemies: {damage: 10}\nplayer: {<<: {MAX-HP: 1, damage: 10}, max_hp: 30}",
    "json": '{"player": {"max_hp": 30, "damage": 10}, "enemies": {"damage": 10}}',
    "an empty section": CLEAN + "potions:\n  # heal: 9\n",
    "tabs that do not indent": CLEAN.replace(" 30", "\t30\t# hit points\n\t\n\t# note"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "upper case": CLEAN.upper(),
    **{key: CLEAN.replace("max_hp", key) for key in ["max-hp", "Max_HP", "maxHp", '"max hp"']},
    **{
        number: CLEAN.replace("30", number)
        for number in ['"30"', "' 30 '", "30.0", '"30.0"', "30.", "+30", "030", "3e1", "!!int 30"]
    },
}


@pytest.mark.parametrize("content", FORMS.values(), ids=FORMS)
def test_each_form_gives_the_same_tuning(load, content):
    assert repr(load(content)) == repr(EXPECTED)


@pytest.mark.parametrize("name", ["dungeon.yml", "Dungeon.YAML"])
def test_other_spellings_of_the_name(load, name):
    assert load(CLEAN, name) == EXPECTED


@pytest.mark.parametrize(
    "content", ["", "\n", "\ufeff", "# nothing\n", "---\n", "---\n...\n", "{}"]
)
def test_an_empty_file_changes_nothing(load, content):
    assert load(content) == Tuning()


def test_choices_and_lists(load):
    text = "AI:\n  preference:\n  - Enter-Lane\n  - CAPTURE\nrules: {safe-tiles: ['12', 08, 3.0]}"
    ludo = load(text, "ludo.yaml").ludo
    assert ludo.ai.preference == (Preference.ENTER_LANE, Preference.CAPTURE)
    assert ludo.rules.safe_tiles == (3, 8, 12)


def test_what_an_overlay_leaves_out_keeps_the_value_in_config(load, config):
    (config / "dungeon.yaml").write_text("player: {max_hp: 40, damage: 4}")
    (config / "ludo.yaml").write_text("rules: {enter_roll: 2}")
    tuning = load("player: {damage: 9}")
    assert (tuning.dungeon.player, tuning.ludo.rules.enter_roll) == (PlayerTuning(40, 9), 2)


def test_other_files_in_the_folder_are_left_alone(load, folder):
    for name in ["dungeon.old.yaml", "notes.yaml", "ludo.json", "._ludo.yaml"]:
        (folder / name).write_text("][")
    assert load(CLEAN) == EXPECTED
