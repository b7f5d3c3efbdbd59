"""The threat marks in the scene."""

import random

import pytest

from dicebones.dungeon.events import Hurt
from dicebones.dungeon.grid import Direction
from dicebones.dungeon.session import new_dungeon
from dicebones.dungeon.tuning import DungeonTuning
from dicebones.tools._remote.dungeon_view import figures, threats
from tests.scenes.dungeon.runs import check, corridor, generate, play, set_up

NONE = (set(), set())


def marks(remote):
    return threats(remote, figures(remote))


def what_the_rules_do(game):
    strikers, cells = set(), set()
    places = {enemy.number: enemy.cell for enemy in game.enemies}
    for direction in [] if game.outcome else Direction:
        trial = game.copy()
        blows = {places[event.enemy] for event in trial.act(direction) if isinstance(event, Hurt)}
        strikers |= blows
        if blows and trial.player != game.player:
            cells.add(trial.player)
    return strikers, cells


def test_the_marks_follow_a_fight(remote):
    set_up(remote, corridor("@...s.>"))
    assert marks(remote) == NONE
    for expected in [({(4, 1)}, {(3, 1)}), ({(4, 1)}, set()), NONE, NONE]:
        play(remote, "right")
        assert marks(remote) == expected


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "size"), [(7, (1280, 720)), (3, (390, 844))])
def test_the_marks_match_the_rules_through_a_hasty_run(remote, seed, size):
    remote.resize(*size)
    generate(remote, seed)
    game, choices, seen = new_dungeon(seed, DungeonTuning()).game, random.Random(seed), set()
    for _ in range(40):
        for _ in range(choices.randint(1, 2)):
            if not game.outcome:
                direction = choices.choice(list(Direction))
                game.act(direction)
                remote.key(direction.value.title())
        remote.settle()
        assert marks(remote) == what_the_rules_do(game)
        seen |= what_the_rules_do(game)[1]
    assert seen


def test_the_setting_turns_them_off_and_on_at_once(remote):
    remote.prefer(show_threats=False)
    set_up(remote, corridor("@...s>"))
    play(remote, "right")
    assert marks(remote) == NONE
    remote.prefer(show_threats=True)
    assert marks(remote) == ({(4, 1)}, {(3, 1)})
    remote.prefer(show_threats=False)
    assert marks(remote) == NONE


@pytest.mark.parametrize("frames", [0, 2, 6])
def test_marks_and_figures_keep_their_cells_when_the_phone_is_turned_in_mid_step(remote, frames):
    set_up(remote, "\n".join(cell + "#" * 7 for cell in "#@...s>#"))  # Wide, so that rows stretch.
    for size in (390, 844), (844, 390):
        remote.key("Down", frames=frames)
        remote.resize(*size, frames=1)
        check(remote)
        assert marks(remote) == ({(0, 4)}, {(0, 3)} if size[0] == 390 else set())


def test_none_is_left_when_the_run_ends_or_restarts(remote):
    set_up(remote, corridor("s.@s>"), hp=1)
    assert marks(remote) == ({(1, 1), (4, 1)}, {(2, 1)})
    remote.key("R")
    assert marks(remote) == NONE
    set_up(remote, corridor("s.@s>"), hp=1)
    play(remote, "right")
    assert marks(remote) == NONE
