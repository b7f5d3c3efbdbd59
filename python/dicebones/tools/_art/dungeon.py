"""Makes the models of Dungeon Scramble. One unit is one cell, and the floor is at y = 0."""

from pathlib import Path

from dicebones.tools._art import (
    dungeon_actors,
    dungeon_castle,
    dungeon_floors,
    dungeon_lights,
    dungeon_props,
)
from dicebones.tools._art.mesh_files import write_glb


def build(assets: Path) -> None:
    folder = assets / "dungeon"
    kit = dungeon_floors.pieces() | dungeon_castle.pieces() | dungeon_props.pieces()
    write_glb(folder / "castle.glb", kit, "stone")
    write_glb(folder / "actors.glb", dungeon_actors.parts(), "actor")
    write_glb(folder / "flames.glb", dungeon_lights.flames(), "flame")
    write_glb(folder / "glows.glb", dungeon_lights.glows(), "glow")
    write_glb(folder / "shades.glb", dungeon_lights.shades(), "shade")
