import json
from dataclasses import replace

import pytest

from dicebones.dungeon.tuning import EnemyTuning, PlayerTuning
from dicebones.tools._errors import UserError
from dicebones.tools._replay import replay
from tests.logic.support import STANDARD, dungeon_file, ludo_file, opened, refusal, replayed

CAPTURE = ludo_file([13], [4], opponent="classic", dice=[3, 2], actions=["roll", 0, "roll"])


def test_a_ludo_report():
    assert replayed(CAPTURE) == {
        "game": "ludo",
        "turn": "red",
        "phase": "choose",
        "roll": 2,
        "legal": [0],
        "winner": None,
        "red": [16, -1, -1, -1],
        "green": [-1, -1, -1, -1],
    }


def test_a_dungeon_report():
    file = dungeon_file("######", "#@1!>#", "######", actions=["right", "up"])
    changes = {"hp": 18, "enemies": [[2, 1, 2]], "outcome": None, "messages": ["Blocked"]}
    assert replayed(file) == {"game": "dungeon", **file["state"], **changes}


@pytest.mark.parametrize("game", ["ludo", "dungeon"])
def test_the_default_seed_is_zero(game):
    bare = {"format": 1, "game": game}
    assert opened(bare).save_text() == opened(bare | {"seed": 0}).save_text()
    assert opened(bare).save_text() != opened(bare | {"seed": 1}).save_text()


def test_only_a_generated_dungeon_reports_rooms():
    assert 5 <= len(replayed({"format": 1, "game": "dungeon"})["rooms"]) <= 9
    assert "rooms" not in replayed(dungeon_file("@>", seed=4))


def test_beside_a_state_the_seed_drives_only_the_dice():
    reports = [replayed(ludo_file([1], seed=seed, actions=["roll"])) for seed in range(40)]
    assert {report["roll"] for report in reports} == {1, 2, 3, 4, 5, 6}
    assert {report["red"][0] for report in reports} == {1}


def test_the_ai_plays_when_the_file_starts_on_its_turn():
    assert replayed(ludo_file(turn="green", dice=[6, 3]))["green"] == [3, -1, -1, -1]
    assert replayed(ludo_file([], [1], "green", "choose", 4))["green"] == [5, -1, -1, -1]


@pytest.mark.parametrize(
    ("dice", "turn", "roll"), [([], "red", None), ([1], "green", 1), ([1, 2], "red", 2)]
)
def test_a_replay_ends_well_when_the_dice_run_out(dice, turn, roll):
    session = opened(ludo_file(dice=dice, actions=["roll", "roll", 0, "roll"]))
    assert session.play_pending() is None
    report = session.report()
    assert (report["phase"], report["turn"], report["roll"]) == ("roll", turn, roll)
    assert session.out_of_dice


@pytest.mark.parametrize("phase", [None, "over"])
def test_a_file_may_start_after_a_win(phase):
    report = replayed(ludo_file(green=[27] * 4, phase=phase))
    assert (report["phase"], report["winner"], report["turn"]) == ("over", "green", "green")


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (ludo_file(actions=[0]), "actions[0]: 0 is illegal: a roll is due"),
        (
            ludo_file([3], dice=[2], actions=["roll", 1]),
            "actions[1]: 1 is illegal: the tokens that can move are [0]",
        ),
        (
            ludo_file([3], dice=[2], actions=["roll", "roll"]),
            'actions[1]: "roll" is illegal: a token must move, one of [0]',
        ),
        (
            ludo_file([27, 27, 27, 26], dice=[1], actions=["roll", 3, "roll"]),
            'actions[2]: "roll" is illegal: the game is over',
        ),
        (
            dungeon_file("@>", actions=["up", "right", "up"]),
            'actions[2]: "up" is illegal: the run is over',
        ),
        (dungeon_file("@>", hp=0, actions=["up"]), 'actions[0]: "up" is illegal: the run is over'),
    ],
)
def test_an_illegal_action_is_named_by_its_index(file, message):
    assert refusal(file).text == message


def test_a_files_tuning_wins_key_by_key():
    config = replace(STANDARD.dungeon, player=PlayerTuning(damage=1), enemies=EnemyTuning(damage=9))
    file = dungeon_file("@1>", actions=["right"], tuning={"enemies": {"damage": 4}})
    report = replayed(file, replace(STANDARD, dungeon=config))
    assert (report["hp"], report["enemies"]) == (16, [[1, 0, 4]])


def test_a_whole_number_may_be_written_with_a_point():
    file = CAPTURE | {"format": 1.0, "dice": [3.0, 2.0], "actions": ["roll", 0.0, "roll"]}
    assert repr(replayed(file)) == repr(replayed(CAPTURE))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_is_read_however_an_editor_saved_it(tmp_path, encoding):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(CAPTURE, indent=2), encoding, newline="\r\n")
    assert replay(path, STANDARD) == replayed(CAPTURE)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read: No such file"),
        (b"", "the file is empty"),
        (b'{"\xff": 1}', "byte 2: this is not UTF-8 text"),
        (b" " * 2_000_001, "the file is larger than the limit"),
        (b'{"format": 1}', "game: this key is missing"),
        (json.dumps(ludo_file(actions=[0])).encode(), "actions[0]: 0 is illegal"),
    ],
    ids=["missing", "empty", "binary", "huge", "incomplete", "illegal"],
)
def test_a_bad_file_is_named(tmp_path, content, cause):
    path = tmp_path / "game.json"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(UserError) as error:
        replay(path, STANDARD)
    assert str(error.value).startswith(f"{path}: {cause}")
