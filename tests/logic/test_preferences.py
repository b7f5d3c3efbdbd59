from pathlib import Path

import pytest

from dicebones.core.problem import Problem
from dicebones.ludo.session import OpponentKind
from dicebones.preferences import Preferences, Speed, read_preferences, write_preferences
from dicebones.seeds import read_seed

FORMAT_1 = (Path(__file__).parents[1] / "fixtures/format-1/settings.json").read_text()
ALL_CHANGED = Preferences(False, Speed.FAST, True, True, OpponentKind.MASTER)


def test_a_format_1_file_opens_whole():
    assert read_preferences(FORMAT_1) == ALL_CHANGED


@pytest.mark.parametrize("preferences", [Preferences(), ALL_CHANGED])
def test_settings_come_back_as_written(preferences):
    assert read_preferences(write_preferences(preferences)) == preferences


def test_what_a_file_leaves_out_keeps_its_default():
    defaults = Preferences(True, Speed.NORMAL, False, False, OpponentKind.CLASSIC)
    assert read_preferences('{"format": 1}') == defaults


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("{}", "format"),
        ('{"format": 1, "sound": 1}', "sound"),
        ('{"format": 1, "speed": "warp"}', "speed"),
        ('{"format": 1, "suond": true}', "suond"),
    ],
)
def test_a_mistake_is_named(text, place):
    problem = read_preferences(text)
    assert (problem.place, problem.newer_format) == (place, False)


def test_a_newer_format_is_told_apart_from_damage():
    assert read_preferences('{"format": 2, "volume": 0.5}').newer_format


def test_a_file_cut_short_is_never_half_read():
    whole = FORMAT_1.rstrip()
    assert all(isinstance(read_preferences(whole[:end]), Problem) for end in range(len(whole)))


@pytest.mark.parametrize(
    ("text", "seed"),
    [("0", 0), (" 007 ", 7), ("2,147,483,647", 2147483647), ("1 234", 1234), ("৪২", 42)],
)
def test_a_seed_is_read_as_people_type_it(text, seed):
    assert read_seed(text) == seed


@pytest.mark.parametrize("text", ["", "-1", "1.5", "2147483648", "9" * 30, "seven", "²"])
def test_anything_else_is_no_seed(text):
    assert read_seed(text) is None
