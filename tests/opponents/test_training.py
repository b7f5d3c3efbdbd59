import runpy

import numpy as np
import pytest
from click.testing import CliRunner

from dicebones.ludo.board import DIE_FACES, FINISH, HOME, TOKENS, LudoRules, Side
from dicebones.ludo.game import LudoGame
from dicebones.ludo.master.network import Network
from dicebones.tools._commands.train import command
from dicebones.tools._errors import UserError
from dicebones.tools._training import self_play
from dicebones.tools._training.model import Model
from dicebones.tools._training.tables import Tables
from dicebones.tools._training.weights_module import weights_module
from tests.opponents.support import solved_positions

POSITIONS = [position for position, _ in solved_positions()[:500]]


@pytest.fixture(scope="module")
def tables():
    return Tables()


@pytest.fixture
def train(tables, tmp_path, monkeypatch):
    """Runs the command on a few games, and returns the file that it wrote."""
    monkeypatch.setattr(self_play, "Tables", lambda: tables)
    monkeypatch.setattr(self_play, "_GAMES", 128)
    monkeypatch.setattr("os.environ", {})

    def run(seed, rounds):
        out = tmp_path / "weights.py"
        arguments = ["--seed", seed, "--rounds", rounds, "--out", out]
        CliRunner().invoke(command, map(str, arguments), catch_exceptions=False)
        return out

    return run


def shipped(path):
    return Network(runpy.run_path(path)["LAYERS"])


def outcomes_by_the_rules(side, mover, other, roll):
    outcomes = set()
    for token in range(TOKENS):
        game = LudoGame(LudoRules())
        game.turn = side
        game.tokens(side)[:], game.tokens(side.other)[:] = mover, other
        game.roll(roll)
        if token in game.legal:
            game.move(token)
        elif game.legal:
            continue
        tokens = (tuple(sorted(game.tokens(each))) for each in (side, side.other))
        outcomes.add((*tokens, game.winner is None and game.turn is side))
    return sorted(outcomes)


@pytest.mark.parametrize("side", Side)
def test_the_tables_move_as_the_game_does(tables, side):
    for position in POSITIONS:
        moves = tables.successors(*tables.number(np.array([[position.mover], [position.other]])))
        again = moves.rolls_again & (moves.mover != tables.finished)
        for roll in range(1, DIE_FACES + 1):
            outcomes = [
                (*map(tuple, tables.tokens[[moves.mover[at], moves.other[at]]]), again[at])
                for at in np.flatnonzero(moves.slot // TOKENS == roll - 1)
            ]
            expected = outcomes_by_the_rules(side, position.mover, position.other, roll)
            assert sorted(outcomes) == expected


def test_the_shipped_network_computes_what_the_trained_one_does(tables, tmp_path):
    model = Model(self_play.LAYER_SIZES, np.random.default_rng(1))
    path = tmp_path / "weights.py"
    model.layers = [3 * layer for layer in model.layers]
    path.write_text(weights_module(model.layers, 1, 1))
    sides = np.array([[position.mover, position.other] for position in POSITIONS])
    trained = model.win_chances(tables.inputs(*tables.number(sides).T))
    network = shipped(path)
    assert trained.std() > 0.1
    assert [network.win_chance(*pair) for pair in sides.tolist()] == pytest.approx(
        trained, abs=0.02
    )


def test_gradients_match_finite_differences():
    random = np.random.default_rng(2)
    model = Model((5, 4, 3, 1), random)
    inputs, targets = random.random((20, 5), np.float32), random.random(20, np.float32)

    def loss():
        chances = model.win_chances(inputs).astype(float)
        return -np.mean(targets * np.log(chances) + (1 - targets) * np.log(1 - chances))

    for layer, gradient in zip(model.layers, model.gradients(inputs, targets), strict=True):
        for index in np.ndindex(layer.shape):
            before = loss()
            layer[index] += 1e-3
            assert (loss() - before) / 1e-3 == pytest.approx(gradient[index], abs=1e-3)
            layer[index] -= 1e-3


def test_the_seed_decides_the_weights(train):
    first, again, other = (runpy.run_path(train(seed, 1))["LAYERS"] for seed in (5, 5, 6))
    assert first == again != other


def test_a_little_training_learns_who_is_ahead(train):
    network = shipped(train(0, 40))
    ahead, behind = [FINISH, FINISH, FINISH, 22], [FINISH, 2, HOME, HOME]
    assert network.win_chance(ahead, behind) > 0.8
    assert network.win_chance(behind, ahead) < 0.2


def test_a_missing_folder_is_refused_before_training(tmp_path):
    with pytest.raises(UserError, match="folder is missing"):
        command.main(["--out", str(tmp_path / "absent" / "weights.py")])
