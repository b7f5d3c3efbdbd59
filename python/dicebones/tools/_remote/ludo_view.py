"""Plays the Ludo scene with a mouse, and compares what it shows with the rules."""

import math
from collections.abc import Iterator
from itertools import combinations
from typing import Any

from dicebones.ludo.board import FINISH, HOME, LANE, TOKENS, Side, on_loop, tile_of
from dicebones.ludo.session import ROLL
from dicebones.tools._remote.client import Remote
from dicebones.tools._remote.widgets import Point

_TOKEN_RADIUS = 0.66
_ALL_TOKENS = [(side, index) for side in Side for index in range(TOKENS)]


def perform(remote: Remote, action: int | str) -> None:
    if action == ROLL:
        remote.press("Roll Dice")
    else:
        remote.click(token_point(remote, Side(remote.report()["turn"]), int(action)))


def faults(remote: Remote) -> list[str]:
    """How the settled scene differs from the rules' state."""
    report = remote.report()
    return [*_token_faults(remote, report), *_hud_faults(remote, report)]


def node(path: str) -> str:
    """An expression for a node of the scene."""
    return f'game.get_node("{path}")'


def token(side: Side, index: int, part: str = ".") -> str:
    return node(f"Board/{side.value.title()}/Pad/Token{index}/{part}")


def cell(side: Side, progress: int) -> str:
    """The node that a token with this progress stands on."""
    if on_loop(progress):
        return node(f"Board/Track/Tile{tile_of(side, progress)}")
    part = "Pad" if progress == HOME else f"Lane/Cell{progress - LANE}"
    return node(f"Board/{side.value.title()}/{part}")


def token_point(remote: Remote, side: Side, index: int) -> Point:
    """Where the middle of a token is on the screen."""
    return remote.project(remote.eval(f"{token(side, index)}.to_global(Vector3(0, 0.5, 0))"))


def _token_faults(remote: Remote, report: dict[str, Any]) -> Iterator[str]:
    circles = []
    for side, index in _ALL_TOKENS:
        name, progress = f"{side.value} token {index}", report[side.value][index]
        piece = token(side, index)
        spot, ground, size, lift, has_halo = remote.eval(
            f"[{piece}.global_position, {cell(side, progress)}.global_position, {piece}.scale.x, "
            f"{token(side, index, 'Pivot')}.position.y, {token(side, index, 'Halo')}.visible]"
        )
        # A token of full size has the cell to itself, so it belongs in the very middle.
        leeway = 1.5 if progress == HOME else 0.01 if size > 0.99 else 0.95
        if math.dist(spot, ground) > leeway or abs(lift) > 0.01:
            yield f"{name} is at {spot}, {lift} up, but progress {progress} is at {ground}"
        if progress == FINISH and size > 0.99:
            yield f"{name} has finished but is of full size"
        if has_halo != (side.value == report["turn"] and index in report["legal"]):
            yield f"{name} is {'' if has_halo else 'not '}highlighted"
        circles.append((name, spot, size * _TOKEN_RADIUS))
    for (name, spot, radius), (other, other_spot, other_radius) in combinations(circles, 2):
        if math.dist(spot, other_spot) < radius + other_radius:
            yield f"{name} overlaps {other}"


def _hud_faults(remote: Remote, report: dict[str, Any]) -> Iterator[str]:
    if remote.eval("TranslationServer.get_locale()") != "en":
        return
    widgets = {widget.text: widget for widget in remote.controls()}
    turn = "Game Over" if report["phase"] == "over" else f"Turn: {report['turn'].title()}"
    for text in (turn, f"Roll: {report['roll'] or '-'}"):
        if text not in widgets:
            yield f"the HUD does not say {text!r} but {list(widgets)}"
    is_roll_due = report["phase"] == "roll" and "No more dice" not in widgets
    if widgets["Roll Dice"].disabled == is_roll_due:
        yield f"Roll Dice is {'disabled' if is_roll_due else 'enabled'} in phase {report['phase']}"
