"""The dungeon of the day."""

from datetime import UTC, datetime

from tests.scenes.dungeon.runs import corridor, play, set_up
from tests.scenes.habits import position


def today():
    return int(f"{datetime.now(UTC):%Y%m%d}")


def test_its_seed_is_the_date_and_it_is_resumed(remote, home):
    dates = {today()}
    remote.press("Daily", frames=3)
    assert {f"Seed: {date}" for date in dates | {today()}} & set(remote.texts())
    play(remote, "up", "left")
    before = position(remote)
    remote.open_menu()
    remote.press("Daily", frames=3)
    assert position(remote) == before or today() not in dates


def test_only_the_days_seed_counts_and_the_best_result_stays(remote, home):
    for seed, row, best in [(5, "@>", []), (today(), "@.>", [2]), (today(), "@..>", [2])]:
        set_up(remote, corridor(row), seed=seed)
        play(remote, *["right"] * (len(row) - 1))
        told = [text for text in remote.texts() if text.startswith("Best")]
        assert told == [f"Best of the day: out in {moves} moves" for moves in best]


def test_the_overlay_copies_the_result_with_its_seed(window):
    set_up(window, corridor("@.>"), seed=77, kills=2)
    play(window, "right", "right")
    window.press("Copy result")
    copied = window.eval('Engine.get_singleton("DisplayServer").clipboard_get()')
    assert copied == "Dungeon Scramble: I escaped in 2 moves. Kills: 2. Seed: 77"
