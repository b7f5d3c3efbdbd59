"""Plays either game through its scene, with input events alone."""

import json
from pathlib import Path
from typing import Any

from dicebones.core.game_file import LUDO
from dicebones.core.session import Action
from dicebones.dungeon.grid import Direction, neighbour
from dicebones.dungeon.level import FLOOR
from dicebones.ludo.session import ROLL, LudoSession
from dicebones.tools._remote import dungeon_view, ludo_view
from dicebones.tools._remote.client import Remote
from dicebones.tools._replay import open_game_file, read_game_text
from dicebones.tuning import Tuning


def perform(remote: Remote, game: str, action: Action) -> None:
    """Click or press whatever takes this action."""
    if game == LUDO:
        ludo_view.perform(remote, action)
    else:
        dungeon_view.perform(remote, str(action))


def faults(remote: Remote, game: str) -> list[str]:
    """Where a settled scene differs from the rules."""
    return ludo_view.faults(remote) if game == LUDO else dungeon_view.faults(remote)


def useful_actions(report: dict[str, Any]) -> list[Action]:
    """The actions that would change a settled game. A finished one has none."""
    if report["game"] == LUDO:
        return [ROLL] if report["phase"] == "roll" else list(report["legal"])
    if report["outcome"] is not None:
        return []
    cells = {(x, y): mark for y, row in enumerate(report["map"]) for x, mark in enumerate(row)}
    player = tuple(report["player"])
    return [way.value for way in Direction if cells.get(neighbour(player, way)) == FLOOR]


def replay_in_scene(remote: Remote, path: Path, tuning: Tuning) -> dict[str, Any]:
    """Play a valid game file, and report the scene's own state and its visible texts."""
    # The rules run alongside only to tell where a file's scripted dice end.
    rules = open_game_file(path, tuning)
    actions, rules.pending = rules.pending, []
    rules.catch_up()
    remote.open({**json.loads(read_game_text(path)), "actions": []})
    remote.settle()
    for action in actions:
        if isinstance(rules, LudoSession) and rules.out_of_dice:
            break
        perform(remote, rules.name, action)
        remote.settle()
        rules.pending = [action]
        rules.catch_up()
    return remote.report() | {"hud": remote.texts()}
