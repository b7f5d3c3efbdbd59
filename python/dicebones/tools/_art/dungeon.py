"""Makes the models of Dungeon Scramble. One unit is one cell, and the floor is at y = 0."""

from pathlib import Path

from dicebones.tools._art import dungeon_actors, dungeon_castle, dungeon_lights, dungeon_props
from dicebones.tools._art.mesh_files import write_glb


def build(assets: Path) -> None:
    folder = assets / "dungeon"
    write_glb(folder / "castle.glb", dungeon_castle.pieces() | dungeon_props.pieces(), "stone")
    write_glb(folder / "actors.glb", dungeon_actors.parts(), "actor")
    write_glb(folder / "flames.glb", dungeon_lights.flames(), "flame")
    write_glb(folder / "glows.glb", dungeon_lights.glows(), "glow")
