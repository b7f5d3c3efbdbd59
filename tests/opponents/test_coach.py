"""The coach's figures against the solved game, its reasons, and `review`."""

import json
import random
from statistics import fmean

import pytest

from dicebones.ludo._coach.appraisal import appraise
from dicebones.ludo._coach.reasons import Reason, explain
from dicebones.ludo._coach.review import review_of
from dicebones.ludo._thought import Thought
from dicebones.ludo.board import Side
from dicebones.ludo.session import OpponentKind, new_ludo
from dicebones.ludo.tuning import LudoTuning
from tests.checkouts import dicebones, refusal
from tests.opponents.support import solved_positions
from tests.playing import session_of
from tests.scenes.ludo.table import game_file


def careless_game(seed, opponent=OpponentKind.CLASSIC):
    session = new_ludo(seed, LudoTuning(), opponent)
    whims = random.Random(seed)
    while not session.is_over:
        session.pending = [whims.choice(session.game.legal or ["roll"])]
        session.play_pending()
    return session


@pytest.mark.parametrize("batch", ["few", pytest.param("many", marks=pytest.mark.slow)])
def test_its_figures_are_close_to_the_solved_game(batch, repeats):
    count = 150 if batch == "few" else repeats(3000)
    chance_errors, loss_errors = [], []
    for position, wins in solved_positions()[:count]:
        appraisal = Thought(appraise(position)).finish()
        best = appraisal.chance(appraisal.best())
        for token, exact in wins.items():
            chance_errors.append(abs(appraisal.chance(token) - exact))
            loss_errors.append(abs(best - appraisal.chance(token) - (max(wins.values()) - exact)))
    print(f"chance: {100 * fmean(chance_errors):.2f}, loss: {100 * fmean(loss_errors):.2f}")
    assert fmean(chance_errors) < 0.004
    assert fmean(loss_errors) < 0.003


@pytest.mark.parametrize(
    ("red", "green", "roll", "reason"),
    [
        ([1, 13], [4], 3, Reason.MISSED_CAPTURE),
        ([12, 0], [0], 2, Reason.MOVED_INTO_RANGE),
        ([0, 17], [2], 1, Reason.LEFT_IN_RANGE),
        ([0, -1], [], 6, Reason.MISSED_LEAVING_HOME),
        ([0, 25], [], 2, Reason.MISSED_FINISH),
        ([0, 22], [], 3, Reason.MISSED_LANE),
        ([0, 4], [], 2, Reason.MISSED_SAFE_TILE),
        ([24, 0], [27, 27, 27, 20], 2, Reason.MISSED_THREAT),
        ([24, 0], [], 1, Reason.WASTED_ROLL),
    ],
)
def test_the_reason_for_preferring_the_second_token(red, green, roll, reason):
    assert explain(session_of(game_file(red, green, roll=roll)).game, 0, 1) is reason


@pytest.mark.parametrize("opponent", list(OpponentKind))
def test_a_review_follows_the_game_to_its_end(opponent):
    session = careless_game(7, opponent)
    review = review_of(session.recording_text())
    review.finish()
    assert review.session.report() == session.report()
    assert review.chances[0] == pytest.approx(0.51, abs=0.01)
    assert review.chances[-1] == (session.game.winner is Side.RED)
    sides = {move.game.turn for move in review.human_moves()}
    assert sides == (set(Side) if opponent is OpponentKind.HUMAN else {Side.RED})
    losses = [move.loss for move in review.costliest(3)]
    assert losses == sorted((move.loss for move in review.human_moves()), reverse=True)[:3]
    if opponent is OpponentKind.MASTER:
        assert review.given_away(Side.GREEN) < 0.005 < review.given_away(Side.RED)


def test_review_prints_the_moves_that_had_a_choice(tmp_path):
    (position, wins) = solved_positions()[0]
    start = game_file(position.mover, position.other, roll=position.roll, dice=[1, 1])
    files = {"choice": start | {"actions": [3]}, "forced": game_file(roll=6) | {"actions": [2]}}
    for name, content in files.items():
        (tmp_path / name).write_text(json.dumps(content))
    paths = [tmp_path / name for name in files]
    choice, forced = map(json.loads, dicebones("review", "--json", *paths).stdout.splitlines())
    (move,) = choice["moves"]
    assert (move["token"], move["best"], forced["moves"]) == (3, 1, [])
    assert (move["chance"], move["loss"]) == pytest.approx((wins[3], wins[1] - wins[3]), abs=0.02)
    table = dicebones("review", *paths).stdout
    assert f"{move['chance']:.1%}" in table
    assert "No human move had a choice." in table


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (game_file() | {"tuning": {"rules": {"enter_roll": 1}}}, "cannot judge"),
        ({"format": 1, "game": "dungeon"}, "only Ludo"),
        (game_file() | {"actions": [0]}, "actions[0]"),
    ],
)
def test_review_refuses_what_it_cannot_judge(tmp_path, content, cause):
    (tmp_path / "game.json").write_text(json.dumps(content))
    assert cause in refusal(dicebones("review", tmp_path / "game.json"))
