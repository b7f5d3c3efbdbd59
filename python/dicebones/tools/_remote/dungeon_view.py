"""Plays the dungeon scene with the keyboard, and compares what it shows with the rules."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from dicebones.dungeon.grid import Direction
from dicebones.dungeon.level import FLOOR, WALL
from dicebones.tools._remote.client import Remote
from dicebones.tools._remote.widgets import Point

_TITLES = {"died": "You Died", "escaped": "Escaped!"}
# Figures lean back from the camera, which bends the direction that they face by a few degrees.
_ALMOST_PARALLEL = math.cos(math.radians(8))


@dataclass(frozen=True)
class Figure:
    """A model in the scene. `node` is an expression for it, and `place` is in cells.

    The place of one who stands on the stairs' landing is the stairs' own.
    """

    kind: str
    node: str
    place: Point
    height: float


def perform(remote: Remote, action: int | str) -> None:
    remote.key(str(action).title())


def faults(remote: Remote) -> list[str]:
    """How the settled scene differs from the rules' state."""
    report = remote.report()
    models = figures(remote)
    return [
        *_castle_faults(remote, report),
        *_placement_faults(models, report),
        *_gaze_faults(remote, models, report),
        *_hud_faults(remote, report),
    ]


def node(path: str) -> str:
    """An expression for a node of the scene."""
    return f'game.get_node("{path}")'


def figures(remote: Remote) -> list[Figure]:
    """The adventurer, skeletons, potions, stairs and torches."""
    parents = [node("Cast"), node("Castle/Fittings")]
    counts = remote.eval_all(f"{parent}.get_child_count()" for parent in parents)
    nodes = [
        f"{parent}.get_child({index})"
        for parent, count in zip(parents, counts, strict=True)
        for index in range(count)
    ]
    on_grid = f"{node('Castle')}.to_local"
    stairs = f"{parents[1]}.get_child(0)"
    landing, exit_place = remote.eval_all(
        f"{on_grid}({each}.global_position)" for each in (f'{stairs}.get_node("%Landing")', stairs)
    )
    rows = remote.eval_all(
        f"[{each}.scene_file_path, {on_grid}({each}.global_position)]" for each in nodes
    )
    found = []
    for each, (scene, place) in zip(nodes, rows, strict=True):
        x, _, z = exit_place if math.dist(place, landing) < 0.001 else place
        found.append(Figure(PurePosixPath(scene).stem, each, (round(x, 3), round(z, 3)), place[1]))
    return found


def faces(remote: Remote, figure: Figure, offset: Point) -> bool:
    """Whether the figure looks along this offset in cells."""
    x, _, z = remote.eval(f'{figure.node}.get_node("%Facing").global_basis.z')
    along = x * offset[0] + z * offset[1]
    return bool(along > _ALMOST_PARALLEL * math.hypot(x, z) * math.hypot(*offset))


def cells(rows: list[str], mark: str) -> set[tuple[int, int]]:
    return {(x, y) for y, row in enumerate(rows) for x, at in enumerate(row) if at == mark}


def threats(remote: Remote, models: list[Figure]) -> tuple[set[Point], set[Point]]:
    """The cells of the skeletons that are marked, and the cells that are."""
    skeletons = [figure for figure in models if figure.kind == "skeleton"]
    marks = [f"{node('Threats')}.get_child({index})" for index in range(len(Direction))]
    warned = remote.eval_all(f'{each.node}.get_node("%Threat").visible' for each in skeletons)
    rows = remote.eval_all(
        f"[{mark}.visible, {node('Castle')}.to_local({mark}.global_position)]" for mark in marks
    )
    return (
        {figure.place for figure, is_on in zip(skeletons, warned, strict=True) if is_on},
        {(round(x, 3), round(z, 3)) for is_on, (x, _, z) in rows if is_on},
    )


def _castle_faults(remote: Remote, report: dict[str, Any]) -> Iterator[str]:
    for layer, mark in (("Floor", FLOOR), ("Walls", WALL)):
        built = {(x, z) for x, _, z in remote.eval(f"{node(f'Castle/{layer}')}.get_used_cells()")}
        if wrong := built ^ cells(report["map"], mark):
            yield f"{layer} differs from the map at {sorted(wrong)}"


def _placement_faults(models: list[Figure], report: dict[str, Any]) -> Iterator[str]:
    expected = {
        "adventurer": [report["player"]],
        "skeleton": report["enemies"],
        "potion": report["potions"],
        "stairs": [report["exit"]],
    }
    for kind, entries in expected.items():
        wanted = sorted((x, y) for x, y, *_ in entries)
        shown = sorted(figure.place for figure in models if figure.kind == kind)
        if shown != wanted:
            yield f"{kind} models stand at {shown}, not at {wanted}"


def _gaze_faults(remote: Remote, models: list[Figure], report: dict[str, Any]) -> Iterator[str]:
    player_x, player_y = report["player"]
    for figure in models:
        x, y = figure.place
        if figure.kind == "skeleton" and not faces(remote, figure, (player_x - x, player_y - y)):
            yield f"the skeleton at {figure.place} does not face the player"


def _hud_faults(remote: Remote, report: dict[str, Any]) -> Iterator[str]:
    texts = remote.texts()
    health = next((text for text in texts if text.startswith(f"HP: {report['hp']}/")), None)
    if health is None or f"Kills: {report['kills']}" not in texts:
        yield f"the HUD says {texts} at {report['hp']} HP and {report['kills']} kills"
        return
    (path,) = [widget.path for widget in remote.controls() if widget.path.endswith("/HealthBar")]
    bar = remote.eval(f"{node(path)}.ratio")
    if abs(bar - report["hp"] / int(health.partition("/")[2])) > 0.001:
        yield f"the health bar is {bar:.0%} full at {health}"
    for outcome, title in _TITLES.items():
        if (title in texts) != (report["outcome"] == outcome):
            yield f"the outcome is {report['outcome']}, but the HUD says {texts}"
