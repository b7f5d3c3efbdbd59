import math

import pytest

from dicebones.core.rng import Rng
from dicebones.dungeon.game import Outcome
from dicebones.dungeon.generator import generate
from dicebones.dungeon.tuning import (
    DungeonTuning,
    EnemyTuning,
    GridTuning,
    PlayerTuning,
    PotionTuning,
    RoomTuning,
)
from dicebones.tools._balance.bots import _LookAhead, careful, rush
from dicebones.tools._balance.routes import Routes, after, layout
from dicebones.tools._balance.winnability import Verdict, search
from tests.logic.support import dungeon_file, opened

CRAMPED = DungeonTuning(
    GridTuning(9, 5), RoomTuning(2, 2), PlayerTuning(6), EnemyTuning(3, 5, 2, 1), PotionTuning(1)
)


def dungeon(*picture, hp=20):
    game = opened(dungeon_file(*picture, hp=hp)).game
    return game, Routes(game.level)


def test_rush_takes_a_shortest_path_and_leaves_potions_alone():
    game, routes = dungeon("@.#>", "....", "!###")
    assert rush(game, routes) == 5
    assert (game.outcome, game.potions) == (Outcome.ESCAPED, [(0, 2)])


def test_rush_fights_through_what_blocks_it():
    game, routes = dungeon("@1.>")
    assert rush(game, routes) == 5
    assert (game.outcome, game.kills, game.hp) == (Outcome.ESCAPED, 1, 18)


@pytest.mark.parametrize(("bot", "outcome"), [(rush, Outcome.DIED), (careful, Outcome.ESCAPED)])
def test_only_the_careful_bot_turns_back_for_a_potion(bot, outcome):
    game, routes = dungeon("!@.1....>", hp=2)
    bot(game, routes)
    assert game.outcome is outcome


def test_the_careful_bot_stops_pacing_and_takes_a_fight_that_it_must_lose():
    game, routes = dungeon("@.....", "#####.", "1.....", ">#####", hp=1)
    assert 6 < careful(game, routes) < 50
    assert game.outcome is Outcome.DIED


def test_cutting_hopeless_lines_never_changes_the_careful_bots_move():
    class Thorough(_LookAhead):
        def _ceiling(self, game, turns_left):
            return math.inf if turns_left else super()._ceiling(game, 0)

    for seed in range(8):
        game = generate(Rng(seed), DungeonTuning())
        routes = Routes(game.level)
        for _ in range(15):
            if game.outcome is None:
                direction = _LookAhead(game, routes).best_direction()
                assert direction is Thorough(game, routes).best_direction()
                game.act(direction)


@pytest.mark.parametrize(
    ("picture", "limit", "verdict"),
    [
        ("!@.1.>", 100, Verdict.WINNABLE),
        (".@.1.>", 100, Verdict.UNWINNABLE),
        ("!@.1.>", 2, Verdict.UNDECIDED),
        (".@.1.>", 0, Verdict.UNDECIDED),
    ],
)
def test_the_search_proves_what_it_can_within_its_limit(picture, limit, verdict):
    assert search(*dungeon(picture, hp=2), limit) is verdict


def test_the_search_agrees_with_trying_everything():
    def can_win(start, routes):
        frontier, seen = [start], set()
        for game in frontier:
            if game.outcome is None and (state := (layout(game), game.hp)) not in seen:
                seen.add(state)
                frontier.extend(after(game, way) for way, _ in routes.ways[game.player])
        return any(game.outcome is Outcome.ESCAPED for game in frontier)

    verdicts = set()
    for seed in range(40):
        start = generate(Rng(seed), CRAMPED)
        routes = Routes(start.level)
        verdict = search(start, routes, 100_000)
        assert verdict is (Verdict.WINNABLE if can_win(start, routes) else Verdict.UNWINNABLE)
        verdicts.add(verdict)
    assert len(verdicts) == 2
