"""Fitted value iteration on the positions of self-play games.

A position's target is the mean, over all six rolls, of the best move's value. Dice only decide
which positions are visited, so the targets carry almost no noise.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from dicebones.ludo.board import DIE_FACES, TOKENS
from dicebones.ludo.master.features import SIDE_INPUTS
from dicebones.tools._training.model import Model
from dicebones.tools._training.optimizer import Soap
from dicebones.tools._training.tables import Flags, Floats, Ints, Tables

LAYER_SIZES = (2 * SIDE_INPUTS, 128, 64, 32, 1)

_GAMES = 2048
_ROLLS_PER_ROUND = 16
_PASSES_PER_ROUND = 2
_BATCH_SIZE = 1024
_PEAK_RATE = 0.004
_TRACE_DECAY = 0.7
# Each game draws its share of random moves from here, so that poor play is met as well.
_EXPLORATION = (0.02, 0.1, 0.2, 0.5)


@dataclass(frozen=True)
class _Step:
    """What one roll in every game has shown."""

    inputs: Floats
    value: Floats
    residual: Floats  # The value one roll ahead, less `value`.
    carry: Floats  # The next residual's sign for this mover; 0 if it does not bear on this one.


class _Games:
    """Games in progress. One that ends starts again."""

    def __init__(self, model: Model, random: np.random.Generator) -> None:
        self._model = model
        self._random = random
        self._tables = Tables()
        self._mover = np.full(_GAMES, self._tables.opening)
        self._other = self._mover.copy()
        self._exploration = random.choice(_EXPLORATION, _GAMES)

    def step(self) -> _Step:
        tables = self._tables
        moves = tables.successors(self._mover, self._other)
        mover = np.where(moves.rolls_again, moves.mover, moves.other)
        other = np.where(moves.rolls_again, moves.other, moves.mover)
        won = moves.mover == tables.finished
        chances = self._model.win_chances(tables.inputs(mover, other))
        worth = np.full((_GAMES, DIE_FACES, TOKENS), -1, np.float32)
        worth.ravel()[moves.slot] = np.where(
            won, 1, np.where(moves.rolls_again, chances, 1 - chances)
        )

        inputs = tables.inputs(self._mover, self._other)
        value = self._model.win_chances(inputs)
        slots, was_best = self._choose(worth)
        played = np.searchsorted(moves.slot, slots)
        self._mover = np.where(won[played], tables.opening, mover[played])
        self._other = np.where(won[played], tables.opening, other[played])
        carry = np.where(moves.rolls_again[played], 1, -1) * (was_best & ~won[played])
        residual = worth.max(axis=2).mean(axis=1) - value
        return _Step(inputs, value, residual, carry.astype(np.float32))

    def _choose(self, worth: Floats) -> tuple[Ints, Flags]:
        """Roll in every game. Return each chosen move's slot, and whether it was the best."""
        rows = np.arange(_GAMES) * DIE_FACES + self._random.integers(DIE_FACES, size=_GAMES)
        options = worth.reshape(-1, TOKENS)[rows]
        best = options.argmax(axis=1)
        any_legal = np.where(options >= 0, self._random.random(options.shape), -1).argmax(axis=1)
        token = np.where(self._random.random(_GAMES) < self._exploration, any_legal, best)
        return rows * TOKENS + token, token == best


def train(seed: int, rounds: int, on_round: Callable[[int], None]) -> Model:
    """Train a network from scratch. `on_round` gets the number of rounds done."""
    random = np.random.default_rng(seed)
    model = Model(LAYER_SIZES, random)
    optimizers = [Soap(layer) for layer in model.layers]
    games = _Games(model, random)
    for done in range(rounds):
        steps = [games.step() for _ in range(_ROLLS_PER_ROUND)]
        inputs, targets = np.concatenate([step.inputs for step in steps]), _targets(steps)
        rate = _PEAK_RATE * (1 - done / rounds) ** 1.5
        for _ in range(_PASSES_PER_ROUND):
            for batch in random.permutation(len(inputs)).reshape(-1, _BATCH_SIZE):
                gradients = model.gradients(inputs[batch], targets[batch])
                for optimizer, gradient in zip(optimizers, gradients, strict=True):
                    optimizer.step(gradient, rate)
        on_round(done + 1)
    return model


def _targets(steps: list[_Step]) -> Floats:
    """Add later residuals to each value, as TD(lambda) does, so that news travels back faster."""
    correction = np.zeros(_GAMES, np.float32)
    targets = []
    for step in reversed(steps):
        correction = step.residual + _TRACE_DECAY * step.carry * correction
        targets.append(np.clip(step.value + correction, 0, 1))
    return np.concatenate(targets[::-1])
