"""Hints, the review and the record, in the game."""

import json

import pytest

from dicebones.ludo._coach.appraisal import appraise
from dicebones.ludo._coach.review import review_of
from dicebones.ludo._thought import Thought
from dicebones.ludo.opponent import Position
from dicebones.tools._remote.ludo_view import cell, faults, node, perform, token, token_point
from dicebones.tools._remote.widgets import Rect
from tests.opponents.test_coach import careless_game
from tests.scenes.habits import breathe, button, files
from tests.scenes.ludo.table import RED, game_file, play, position, previewed, set_up
from tests.scenes.ludo.test_ludo_screens import SCREENS, projected

PAD_RB = 10
CAN_CAPTURE = {"red": [1, 13], "green": [4], "roll": 3}
CANNOT_JUDGE = "The coach cannot judge\nunder these rules."


@pytest.fixture(scope="module")
def lost_game():
    games = map(careless_game, range(20))
    return next(game for game in games if game.game.winner is not RED).recording_text()


def finish(remote, recording):
    """Open a game just before its last action, and play until the rules have a winner."""
    game = json.loads(recording)
    last = game["actions"].pop()
    remote.open(game)
    remote.settle()
    perform(remote, last)
    while remote.report()["phase"] != "over":
        remote.frames(10)


@pytest.mark.parametrize(
    "ask",
    [
        pytest.param(lambda remote: remote.tap(button(remote, "Hint")), id="touch"),
        pytest.param(lambda remote: remote.key("H"), id="key"),
        pytest.param(lambda remote: remote.pad_button(PAD_RB), id="gamepad"),
    ],
)
def test_a_hint_marks_the_best_token_and_changes_nothing(remote, home, ask):
    set_up(remote, **CAN_CAPTURE)
    before = files(home), remote.report()
    ask(remote)
    remote.settle()
    assert remote.eval_all(token(RED, i, "%Chosen") + ".visible" for i in (0, 1)) == [False, True]
    assert previewed(remote) == pytest.approx(position(remote, cell(RED, 16)))
    appraisal = Thought(appraise(Position(RED, [1, 13, -1, -1], [4, -1, -1, -1], 3))).finish()
    assert f"The best move is marked.\nChance to win: {appraisal.chance(1):.0%}" in remote.texts()
    assert (files(home), remote.report()) == before
    play(remote, 0)
    assert not any("marked" in text for text in remote.texts())


def test_the_hints_text_goes_when_the_keys_move_the_mark(remote):
    set_up(remote, **CAN_CAPTURE)
    remote.key("H")
    remote.settle()
    remote.key("Left")
    assert not any("marked" in text for text in remote.texts())


def test_the_last_game_can_be_reviewed_after_a_restart_and_its_tags_stay_apart(remote, lost_game):
    remote.resize(390, 844)
    finish(remote, lost_game)
    remote.key("R")
    remote.open_menu()
    for text in ("Record", "Open Last Game"):
        remote.press(text)
        breathe(remote)
    remote.key("H")
    remote.settle()
    screen = 'game.find_child("*Review*", false, false)'
    for spot in ("Vector3(0, 0, 0.5)", "Vector3(0, 0, -2)", "Vector3(0, 0, -3)"):
        remote.eval(f'{screen}.get_node("%PlayedTag").pin({spot}, 0.4)')
        remote.eval(f'{screen}.get_node("%BetterTag").pin(Vector3(0, 0, 0), 0.5)')
        remote.frames(2)
        tags = [each.rect for each in remote.controls() if each.path.endswith("Tag")]
        assert not tags[0].overlaps(tags[1])


@pytest.mark.parametrize("is_on", [False, True])
def test_a_setting_puts_each_chance_on_its_route(remote, is_on):
    remote.prefer(show_chances=is_on)
    set_up(remote, **CAN_CAPTURE)
    chances = []
    for index in (0, 1):
        remote.hover(token_point(remote, RED, index))
        chances += [int(text[:-1]) for text in remote.texts() if text.endswith("%")]
    assert len(chances) == 2 * is_on
    assert chances == sorted(set(chances))


def test_under_other_rules_it_gives_no_figure(remote):
    remote.prefer(show_chances=True)
    other_rules = {"tuning": {"rules": {"safe_tiles": []}}}
    remote.open(game_file([26, 27, 27, 27], roll=1) | other_rules)
    for _ in ("a hint", "a review"):
        remote.key("H")
        remote.settle()
        assert CANNOT_JUDGE in remote.texts()
        assert not any("%" in text for text in remote.texts())
        remote.key("1")
        remote.settle()


def test_the_review_shows_each_costly_move_beside_the_better_one(remote, lost_game):
    review = review_of(lost_game)
    review.finish()
    finish(remote, lost_game)
    ended = remote.report()
    remote.key("H")
    assert "Going through the game..." in remote.texts()
    remote.settle()
    for rank, move in enumerate(review.costliest(5), start=1):
        words = " ".join(remote.texts())
        assert f"{rank} of " in words
        assert f"cost {100 * move.loss:.1f} points" in words
        assert f"Luck: {100 * review.luck():+.1f}" in words
        for route, index in [("Played", move.token), ("Better", move.best)]:
            target = position(remote, node(f"Review/%{route}Route/%Target"))
            assert target == pytest.approx(position(remote, cell(RED, move.game.landing(index))))
        remote.key("Right")
    remote.key("Escape", frames=3)
    assert (remote.scene_name(), remote.report(), faults(remote)) == ("Ludo", ended, [])


def test_a_restart_ends_the_review(remote, lost_game):
    finish(remote, lost_game)
    remote.settle()
    remote.press("Review", frames=5)
    assert "Close" in remote.texts()
    remote.key("R", frames=3)
    assert "Roll: -" in remote.texts()
    assert faults(remote) == []


@pytest.mark.parametrize("language", ["en", "bn"])
def test_the_review_fits_every_screen(remote, lost_game, language):
    finish(remote, lost_game)
    remote.speak(language)
    remote.key("H")
    remote.settle()
    for width, height, ratio, insets in SCREENS:
        remote.resize(width, height, ratio, insets, frames=5)
        board = projected(remote, node("Board/Base"))
        screen = Rect(*remote.eval('root.get_node("Screen").safe_rect()'))
        assert screen.contains(board)
        for each in remote.controls():
            assert "Tag" in each.path or screen.contains(each.rect), (width, height, each)
            assert "Tag" in each.path or not each.rect.overlaps(board), (width, height, each)


def record_text(remote):
    remote.open_menu()
    remote.press("Record", frames=4)
    breathe(remote)
    return next(each.text for each in remote.controls() if each.path.endswith("LudoRecord"))


def test_the_record_counts_a_game_judges_it_and_is_reset_on_the_second_press(
    remote, home, lost_game
):
    review = review_of(lost_game)
    review.finish()
    mean = sum(move.loss for move in review.human_moves()) / len(review.human_moves())
    finish(remote, lost_game)
    remote.open_menu()
    remote.seconds(20)
    tally = "Against Classic AI: won 0, lost 1\nStreak: 1 loss"
    expected = f"{tally}\nMean loss a move: {100 * mean:.1f} points"
    assert record_text(remote) == expected
    for answer, left in [("Keep it", expected), ("Erase it", "No game has been finished yet.")]:
        remote.press("Reset", frames=4)
        breathe(remote)
        remote.press(answer, frames=4)
        breathe(remote)
        assert left in remote.texts()


@pytest.mark.slow
def test_a_game_that_was_not_judged_before_quitting_is_judged_at_the_next_start(
    launch, tmp_path, lost_game
):
    first = launch(home=tmp_path)
    finish(first, lost_game)
    first.link.kill()
    assert json.loads((tmp_path / "record.json").read_text())["judged_moves"] == 0
    launch(home=tmp_path).seconds(60)
    assert json.loads((tmp_path / "record.json").read_text())["judged_moves"] > 0
