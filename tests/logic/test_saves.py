import json
from dataclasses import replace

import pytest

from dicebones.core import session as session_module
from dicebones.core.problem import Problem
from dicebones.dungeon.session import new_dungeon
from dicebones.dungeon.tuning import DungeonTuning, EnemyTuning, GridTuning, PlayerTuning
from dicebones.games import open_game
from dicebones.ludo.board import LudoRules
from dicebones.ludo.session import OpponentKind, new_ludo
from dicebones.ludo.tuning import LudoAi, LudoTiming, LudoTuning
from dicebones.tuning import Tuning
from tests.logic.support import (
    FIXTURES,
    STANDARD,
    finished,
    ludo_file,
    opened,
    replayed,
    take_one_action,
)

OTHER = Tuning(
    LudoTuning(LudoRules(2, (3,)), LudoAi(()), LudoTiming(hop=2.0)),
    DungeonTuning(GridTuning(21, 17), player=PlayerTuning(9, 1), enemies=EnemyTuning(damage=7)),
)
NEW_GAMES = {
    "classic": lambda: new_ludo(3, STANDARD.ludo),
    "human": lambda: new_ludo(4, STANDARD.ludo, OpponentKind.HUMAN),
    "tuned ludo": lambda: new_ludo(5, OTHER.ludo),
    "dungeon": lambda: new_dungeon(6, STANDARD.dungeon),
    "tuned dungeon": lambda: new_dungeon(7, OTHER.dungeon),
}
SAMPLES = json.loads((FIXTURES / "format-1-reports.json").read_text())


def sample(name):
    return (FIXTURES / "format-1" / name).read_text()


@pytest.mark.parametrize("new_game", NEW_GAMES.values(), ids=NEW_GAMES)
def test_resuming_before_every_action_changes_nothing_even_under_other_tuning(new_game):
    straight, resumed = new_game(), new_game()
    while not straight.is_over:
        resumed = opened(resumed.save_text(), OTHER)
        take_one_action(straight)
        take_one_action(resumed)
        assert resumed.report() == straight.report()
    assert opened(resumed.save_text()).is_over
    assert resumed.recording_text() == straight.recording_text()


@pytest.mark.parametrize("new_game", NEW_GAMES.values(), ids=NEW_GAMES)
def test_a_recording_replays_the_whole_game(new_game):
    session = finished(new_game())
    assert opened(session.recording_text()).report() == new_game().report()
    assert replayed(session.recording_text(), OTHER) == session.report()


def test_a_save_keeps_the_scripted_dice_that_are_left():
    session = opened(ludo_file([1], dice=[2, 5, 4]))
    session.roll()
    assert json.loads(session.save_text())["dice"] == [5, 4]


def test_a_resumed_game_takes_the_timing_of_today():
    save = new_ludo(1, STANDARD.ludo).save_text()
    assert opened(save, OTHER).tuning == replace(STANDARD.ludo, timing=OTHER.ludo.timing)


def test_a_game_longer_than_a_file_may_be_keeps_its_last_stretch(monkeypatch):
    monkeypatch.setattr(session_module, "MAX_ACTIONS", 7)
    session = opened(finished(new_ludo(3, STANDARD.ludo)).save_text())
    assert 0 < len(opened(session.recording_text()).pending) <= 7
    assert replayed(session.recording_text()) == session.report()


@pytest.mark.parametrize("name", ["ludo-choose.json", "dungeon-midway.json"])
def test_a_save_cut_at_any_byte_is_damaged(name):
    text = sample(name).rstrip()
    for length in range(len(text)):
        problem = open_game(text[:length], STANDARD)
        assert isinstance(problem, Problem)
        assert not problem.newer_format


@pytest.mark.parametrize("name", SAMPLES)
def test_format_1_samples_open_and_go_on_as_they_always_did(name):
    """These files stand for players' saves: never regenerate them."""
    session = opened(sample(name), OTHER)
    assert session.report() == SAMPLES[name]["opened"]
    if "finished" in SAMPLES[name]:
        assert finished(session).report() == SAMPLES[name]["finished"]
        assert replayed(session.recording_text()) == session.report()
