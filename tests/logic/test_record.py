import json

import pytest

from dicebones._record import DailyRun, Record, Tally, load_record, write_record
from dicebones.core.problem import FileError, NewerFormatError
from dicebones.ludo.session import OpponentKind

CLASSIC, MASTER, HUMAN = OpponentKind


def test_a_streak_runs_across_ais_and_ignores_games_between_people():
    record = Record()
    streaks = []
    for opponent, has_won in [(CLASSIC, 1), (MASTER, 1), (HUMAN, 0), (MASTER, 0), (CLASSIC, 0)]:
        record.add_game(opponent, has_won, "game")
        streaks.append(record.streak)
    assert streaks == [1, 2, 2, -1, -2]
    assert record.tallies == {CLASSIC: Tally(1, 1), MASTER: Tally(1, 1), HUMAN: Tally(0, 1)}


def test_a_games_losses_count_once():
    record = Record()
    record.add_game(CLASSIC, True, "game")
    for _ in range(2):
        record.add_losses("game", [0.0, 0.03])
    assert (record.judged_moves, record.mean_loss) == (2, pytest.approx(0.015))


def test_the_best_run_of_each_day_is_kept_also_through_a_reset():
    record = Record()
    for run in [(False, 9, 1), (False, 5, 2), (True, 30, 0), (True, 20, 0), (False, 3, 6)]:
        record.add_daily_run(DailyRun(20270131, *run))
    record.add_game(CLASSIC, True, "game")
    record.forget_ludo()
    assert record == Record(daily_runs={20270131: DailyRun(20270131, True, 20, 0)})


def test_it_is_read_back_as_it_was_written():
    record = Record(judged_moves=3, total_loss=120)
    record.add_game(MASTER, False, '{"format": 1}\n')
    record.add_daily_run(DailyRun(20270131, False, 9, 1))
    assert load_record(write_record(record)) == record


@pytest.mark.parametrize(
    ("change", "is_newer"),
    [({"format": 2}, True), ({"streak": "long"}, False), ({"games": {"chess": {}}}, False)],
)
def test_a_file_that_is_not_understood_is_refused(change, is_newer):
    with pytest.raises(FileError) as refusal:
        load_record(json.dumps(json.loads(write_record(Record())) | change))
    assert (refusal.type is NewerFormatError) == is_newer
