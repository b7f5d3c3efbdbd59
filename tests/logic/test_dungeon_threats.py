"""The warnings of blows, against what the rules then do."""

import random

import pytest

from dicebones.core.rng import Rng
from dicebones.dungeon._threats import find_threats
from dicebones.dungeon.events import Hurt, Stepped
from dicebones.dungeon.game import DungeonGame, Enemy
from dicebones.dungeon.generator import generate
from dicebones.dungeon.grid import Direction
from dicebones.dungeon.level import Level
from dicebones.dungeon.state import write_state
from dicebones.dungeon.tuning import DungeonTuning


def game_in(row, hp=20):
    """@ is the player, s a skeleton, w one that a blow kills, and > the stairs."""
    level = Level([row.translate(str.maketrans("@sw>", "...."))], (row.index(">"), 0), [])
    lairs = [(x, 5 if mark == "s" else 2) for x, mark in enumerate(row) if mark in "sw"]
    enemies = [Enemy(number, (x, 0), health) for number, (x, health) in enumerate(lairs)]
    game = DungeonGame(DungeonTuning(), level, (row.index("@"), 0), enemies, [])
    game.hp = hp
    return game


@pytest.mark.parametrize(
    ("row", "hp", "strikers", "steps"),
    [
        pytest.param("@..s>", 20, [], [], id="out of reach"),
        pytest.param("@.s>", 20, [0], ["right"], id="a step away"),
        pytest.param(".@s>", 20, [0], [], id="survives the attack"),
        pytest.param(".@w>", 20, [], [], id="falls to the attack"),
        pytest.param("w@w>", 20, [0, 1], [], id="each strikes if the other is attacked"),
        pytest.param("w.@.s>", 20, [0, 1], ["left", "right"], id="on both sides"),
        pytest.param("@#s>", 20, [], [], id="behind a wall"),
        pytest.param("@>s", 20, [], [], id="the stairs are safe"),
        pytest.param("s@s>", 2, [0], [], id="the first blow is the last"),
        pytest.param("@s>", 0, [], [], id="the run is over"),
    ],
)
def test_what_is_marked(row, hp, strikers, steps):
    threats = find_threats(game_in(row, hp))
    assert sorted(threats.strikers) == strikers
    assert [step.value for step in threats.steps] == steps


def test_in_played_runs_every_blow_is_foretold_and_every_warning_can_come_true():
    choices = random.Random(0)
    warnings = 0
    for seed in range(40):
        game = generate(Rng(seed), DungeonTuning())
        for _ in range(60):
            before = write_state(game), game.facing
            threats = find_threats(game)
            assert (write_state(game), game.facing) == before
            if game.outcome:
                break
            turns = {direction: game.copy().act(direction) for direction in Direction}
            blows = {
                direction: {event.enemy for event in events if isinstance(event, Hurt)}
                for direction, events in turns.items()
            }
            assert sorted(threats.strikers) == sorted(set().union(*blows.values()))
            assert threats.steps == [
                direction
                for direction, events in turns.items()
                if blows[direction] and isinstance(events[0], Stepped)
            ]
            warnings += len(threats.steps)
            game.act(choices.choice(list(Direction)))
    assert warnings > 200
