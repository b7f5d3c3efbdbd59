"""Ludo as look-up tables, so that NumPy can play thousands of games at once.

One side's four tokens, sorted, are a *formation*; there are 35,960. A position is two formation
numbers: the side about to roll, and the other.
"""

from dataclasses import dataclass
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from dicebones.ludo.board import (
    DIE_FACES,
    FINISH,
    HOME,
    LOOP_TILES,
    TOKENS,
    LudoRules,
    Side,
    destination,
    legal_tokens,
    victims,
)
from dicebones.ludo.master.features import CELLS, pursuers

Floats = NDArray[np.float32]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

_PROGRESSES = range(HOME, FINISH + 1)
_ROLLS = range(1, DIE_FACES + 1)
_NO_MOVE = -1


@dataclass(frozen=True)
class Successors:
    """Every distinct move of a batch of positions, for all six rolls, as parallel arrays."""

    slot: Ints  # Where the move belongs in a flattened (position, roll, token) array.
    mover: Ints
    other: Ints
    rolls_again: Flags


class Tables:
    """Moves and network inputs, by formation."""

    def __init__(self) -> None:
        formations = list(combinations_with_replacement(_PROGRESSES, TOKENS))
        self.tokens = np.array(formations)
        self._numbers = np.zeros((CELLS,) * TOKENS, np.intp)
        self._numbers[tuple((self.tokens - HOME).T)] = np.arange(len(formations))
        self.opening = int(self.number(np.full(TOKENS, HOME)))
        self.finished = int(self.number(np.full(TOKENS, FINISH)))
        self._moved, self._landing = self._tabulate_moves()
        self._captured = self._tabulate_captures()
        self._own_factor, self._enemy_factor = self._tabulate_inputs(formations)

    def number(self, tokens: Ints) -> Ints:
        """Return the formation number of each row of four progress values."""
        cells = np.moveaxis(np.sort(tokens) - HOME, -1, 0)
        return np.asarray(self._numbers[tuple(cells)])

    def successors(self, mover: Ints, other: Ints) -> Successors:
        """List the moves. A roll with none gets one that changes nothing."""
        moved = self._moved[mover].ravel()
        slot = np.flatnonzero(moved != _NO_MOVE)
        before = other[slot // (DIE_FACES * TOKENS)]
        after = self._captured[before, self._landing[mover].ravel()[slot]].astype(np.intp)
        rolled_six = slot // TOKENS % DIE_FACES == DIE_FACES - 1
        return Successors(slot, moved[slot].astype(np.intp), after, rolled_six | (after != before))

    def inputs(self, mover: Ints, other: Ints) -> Floats:
        """Return the network's inputs, one row a position."""
        sides = np.stack([mover, other], axis=1)
        own = self._own_factor.take(sides, axis=0)
        own *= self._enemy_factor.take(sides[:, ::-1], axis=0)
        return own.reshape(len(mover), -1).astype(np.float32)

    def _tabulate_moves(self) -> tuple[NDArray[np.int32], NDArray[np.int8]]:
        """By formation, roll and token: the new formation, and the cell that the token lands on."""
        destinations = np.array([[_destination(at, roll) for at in _PROGRESSES] for roll in _ROLLS])
        landing = destinations[:, self.tokens - HOME].transpose(1, 0, 2)
        repeats_a_token = np.diff(self.tokens, prepend=HOME - 1) == 0
        landing = np.where(repeats_a_token[:, None], HOME, landing)
        chosen = np.eye(TOKENS, dtype=bool)
        after = np.where(chosen, landing[..., None], self.tokens[:, None, None])
        moved = np.where(landing == HOME, _NO_MOVE, self.number(after))
        formation, roll = np.nonzero((landing == HOME).all(axis=2))
        moved[formation, roll, 0] = formation
        return moved.astype(np.int32, order="C"), (landing - HOME).astype(np.int8, order="C")

    def _tabulate_captures(self) -> NDArray[np.int32]:
        """By formation and the cell that an enemy lands on: what is left of the formation."""
        columns = [
            self.number(np.where(self.tokens == _victim(landing), HOME, self.tokens))
            for landing in _PROGRESSES
        ]
        return np.stack(columns, axis=1).astype(np.int32)

    def _tabulate_inputs(
        self, formations: list[tuple[int, ...]]
    ) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
        """Split a side's inputs into a factor of its own formation and one of the enemy's."""
        counts = (self.tokens[:, :, None] == _PROGRESSES).sum(axis=1)
        on_loop = counts[:, -HOME : LOOP_TILES - HOME]
        chase = np.array(
            [[pursuers(at, list(each)) for at in range(LOOP_TILES)] for each in formations]
        )
        own = np.hstack([counts, on_loop, on_loop])
        enemy = np.hstack([np.ones_like(counts), chase[:, :, 0], chase[:, :, 1]])
        return own.astype(np.int8), enemy.astype(np.int8)


def _destination(progress: int, roll: int) -> int:
    """Where a token goes, or HOME if it may not move."""
    return destination(progress, roll) if legal_tokens([progress], roll, LudoRules()) else HOME


def _victim(landing: int) -> int:
    """The enemy progress that a landing captures, or HOME if there is none.

    The standard board looks the same from both sides, so Red stands for either.
    """
    captured = victims(Side.RED, landing, list(_PROGRESSES), LudoRules())
    return _PROGRESSES[captured[0]] if captured else HOME
