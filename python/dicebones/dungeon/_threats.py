"""Where the next blows may come from, found by trying each move on a copy of the game."""

from dataclasses import dataclass

from dicebones.dungeon.events import Hurt
from dicebones.dungeon.game import DungeonGame
from dicebones.dungeon.grid import Direction, distance

# The player moves one cell and a skeleton strikes one, so none further off can strike this turn.
_REACH = 2


@dataclass
class Threats:
    strikers: list[int]
    """The numbers of the enemies that strike after at least one of the player's moves."""
    steps: list[Direction]
    """The steps that draw a blow. An attack is not a step."""


def find_threats(game: DungeonGame) -> Threats:
    threats = Threats([], [])
    near = [enemy for enemy in game.enemies if distance(enemy.cell, game.player) <= _REACH]
    if not near or game.outcome is not None:
        return threats
    close_up = game.copy()
    close_up.enemies = near
    for direction in Direction:
        trial = close_up.copy()
        blows = [event.enemy for event in trial.act(direction) if isinstance(event, Hurt)]
        threats.strikers += [number for number in blows if number not in threats.strikers]
        if blows and trial.player != game.player:
            threats.steps.append(direction)
    return threats
