import random

import pytest

from dicebones.tools._errors import UserError
from dicebones.tools._tuning import load_tuning
from dicebones.tools._tuning.document import MAX_BYTES, MAX_DEPTH, MAX_VALUES
from dicebones.tools._tuning.folders import PROJECT_CONFIG

WHOLE_HP = "player.max_hp: expected a whole number from 1 to 1000000, found"
ALIAS_BOMB = "a0: &a0 [1, 1]\n" + "".join(
    f"a{level + 1}: &a{level + 1} [{', '.join([f'*a{level}'] * 9)}]\n" for level in range(12)
)


@pytest.mark.parametrize(
    ("value", "found"),
    [
        *[(word, f'"{word}"') for word in ["yes", "true", ".nan", "NaN", ".inf", "1:30", "1e999"]],
        *[(number, number) for number in ["0", "-5", "2.5", "1000001"]],
        ("2024-01-01", '"2024-01-01"'),
        ("", "nothing"),
        ("[20]", "a list of 1"),
        ("{a: 1}", "a mapping"),
    ],
)
def test_a_wrong_number(mistakes, value, found):
    assert mistakes(f"\nplayer:\n  max_hp: {value}\n") == [f"dungeon.yaml:3: {WHOLE_HP} {found}"]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("player:\n  max_ph: 3", 2, ["player.max_ph: unknown key", "(nearest: max_hp)"]),
        ("player:\n  hp: 3", 2, ["(nearest: max_hp)"]),
        ("enemys:\n  hp: 3", 1, ["enemys: unknown key", "(nearest: enemies)"]),
        ("player:\nmax_hp: 3", 2, ["(nearest: player.max_hp)"]),
        ("player:\n  damage: 3\n  damage: 4", 3, ["player.damage: duplicate key", "line 2"]),
        ("player:\n  max_hp: 3\n  Max-HP: 4", 3, ["player.Max-HP: duplicate key", "max_hp"]),
        ("grid: {}\ngrid: {}", 2, ["grid: duplicate key"]),
        ("player:\n\tdamage: 3", 2, ["damage: indented with a tab"]),
        ("player: 3", 1, ["player: expected a mapping"]),
        ("- player", 1, ["expected a mapping"]),
        ("timing:\n  step: -1", 2, ["timing.step: expected a number of seconds"]),
        ("grid:\n  width: 201", 2, ["grid.width", "3 to 200"]),
        ("rooms:\n  min_count: 1", 2, ["rooms.min_count", "from 2"]),
        ("rooms:\n  min_count: 8\n  max_count: 6", 2, ["min_count (8)", "above max_count (6)"]),
        ("rooms:\n  max_size: 2", 2, ["rooms.max_size", "min_size (3)"]),
        ("rooms:\n  max_count: 10", 2, ["rooms.max_count", "at most 9 rooms"]),
        ("\ngrid:\n  height: 9", 3, ["grid.height", "15x9 grid fits at most 6 rooms"]),
        ("enemies:\n  count: 200", 2, ["enemies.count", "sure to fit"]),
        ("enemies: {count: 6}\npotions:\n  count: 200", 3, ["potions.count", "sure to fit"]),
        ("enemies:\n  min_spawn_distance: 30", 2, ["enemies.min_spawn_distance", "at most 0"]),
        ("grid: {width: 15\nplayer: {}", 2, ["not valid YAML", "from line 1"]),
        ("player:\n  damage: *blow", 2, ["undefined alias"]),
        ("grid: {}\n---\nplayer: {}", 3, ["one YAML document"]),
        ("grid: {}\n\x01", 2, ["control character"]),
        ('grid: {}\nplayer:\n  damage: "\\UFFFFFFFF"', 3, ["escape is too large"]),
        ("? [a]\n: 1", 1, ["expected a name"]),
        ("player: {<<: 3}", 1, ["expected a mapping after <<"]),
        ("grid: !!python/object/apply:print [hello]", 1, ["grid: the tag !!python", "not allowed"]),
    ],
)
def test_a_mistake_gets_its_line_key_and_advice(mistakes, text, line, words):
    (message,) = mistakes(text)
    assert message.startswith(f"dungeon.yaml:{line}: ")
    assert [word for word in words if word not in message] == []


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("rules: {enter_roll: 7}", "1: rules.enter_roll", "from 1 to 6, found 7"),
        ("rules:\n safe_tiles:\n - 0\n - 24", "4: rules.safe_tiles[1]", "0 to 23, found 24"),
        ("rules: {safe_tiles: [6, 6]}", "1: rules.safe_tiles[1]", "listed twice"),
        ("rules: {safe_tiles: 6}", "1: rules.safe_tiles", "such as [0, 12], found 6"),
        ("ai: {preference: [captur, capture]}", "1: ai.preference[0]", "(nearest: capture)"),
        ("ai: {preference: [capture, Capture]}", "1: ai.preference[1]", "listed twice"),
    ],
)
def test_ludo_mistakes(mistakes, text, start, end):
    (message,) = mistakes(text, "ludo.yaml")
    assert message.startswith(f"ludo.yaml:{start}: ")
    assert message.endswith(end)


def test_one_run_finds_every_mistake_in_both_files(mistakes, folder):
    (folder / "ludo.yaml").write_text("rules:\n  enter_roll: yes\n  safe: []\n")
    text = "player:\n\tdamage: 0\nrooms:\n  max_count: 12\n  min_count: 14\nenemies: {count: 900}\n"
    assert [message.split(": ")[:2] for message in mistakes(text + "grid: {}\ngrid: {}")] == [
        ["ludo.yaml:2", "rules.enter_roll"],
        ["ludo.yaml:3", "rules.safe"],
        ["dungeon.yaml:2", "damage"],
        ["dungeon.yaml:2", "player.damage"],
        ["dungeon.yaml:4", "rooms.max_count"],
        ["dungeon.yaml:5", "rooms.min_count"],
        ["dungeon.yaml:6", "enemies.count"],
        ["dungeon.yaml:8", "grid"],
    ]


def test_a_wrong_value_causes_no_false_conflict(mistakes):
    assert len(mistakes("rooms: {min_count: 12, max_count: many}")) == 1


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("#" * (MAX_BYTES + 1), MAX_BYTES),
        ("grid: " + "[" * 100_000, MAX_DEPTH),
        ("grid: &self [*self]", MAX_DEPTH),
        ("grid: &self {<<: *self}", MAX_DEPTH),
        ("grid: [" + "1," * 100_000 + "]", MAX_VALUES),
        (ALIAS_BOMB, MAX_VALUES),
    ],
    ids=["size", "nesting", "a list in itself", "a merge of itself", "values", "aliases"],
)
def test_each_limit_is_named(mistakes, text, limit):
    (message,) = mistakes(text)
    assert f"limit of {limit} " in message


@pytest.mark.parametrize("name", ["dungon.yaml", "dungeon.yaml.txt", "dungeons.yml"])
def test_a_misnamed_file_is_not_ignored(mistakes, name):
    assert mistakes("", name) == [f"{name}: not the name of a tuning file (nearest: dungeon.yaml)"]


def test_two_files_for_one_game(load, mistakes):
    load("", "ludo.yaml")
    assert mistakes("", "ludo.yml") == ["ludo.yml: ludo.yaml tunes the same game; keep one of them"]


def test_the_wrong_folder(mistakes, tmp_path):
    assert "no tuning here" in mistakes("", "holiday.png")[0]
    with pytest.raises(UserError, match="expected a folder"):
        load_tuning(tmp_path / "absent")


@pytest.mark.parametrize("name", ["ludo.yaml", "dungeon.yaml"])
def test_a_damaged_file_never_causes_a_traceback(load, name):
    rng, original, refusals = random.Random(3), (PROJECT_CONFIG / name).read_text(), []
    pieces = [
        *"\t\n:-[]{}&*!|>%@`\"'?,\0\u2028",
        "<<: ",
        "---\n",
        "&a ",
        "*a",
        "!!set ",
        '"\\U9999',
    ]
    for _ in range(200):
        at = rng.randrange(len(original))
        try:
            load(original[:at] + rng.choice(pieces) + original[at + rng.randrange(9) :], name)
        except UserError as error:
            refusals.append(str(error))
    assert len(refusals) > 40
    assert all(f"{name}:" in refusal for refusal in refusals)
