"""Photographs the real game for the menu and the README."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from dicebones.core.session import Action
from dicebones.tools._remote.client import Remote
from dicebones.tools._remote.inputs import FRAMES_PER_SECOND
from dicebones.tools._remote.playing import perform

_LUDO = {
    "format": 1,
    "game": "ludo",
    "state": {"turn": "red", "red": [13, 4, 25, -1], "green": [4, 21, 9, -1]},
    "dice": [3, 4],
}
_DUNGEON = {"format": 1, "game": "dungeon", "seed": 7}
_CHAMBER = {
    "format": 1,
    "game": "dungeon",
    "state": {
        "map": [
            "##########",
            "#........#",
            "#........#",
            "#........#",
            "#........#",
            "##....####",
            " #....#   ",
            " ######   ",
        ],
        "player": [4, 2],
        "hp": 20,
        "kills": 0,
        "enemies": [[2, 2, 5], [6, 3, 5], [3, 1, 2]],
        "potions": [[2, 4], [5, 1]],
        "exit": [7, 1],
    },
}
_DUNGEON_WALK = ["up", "up", "up", "up", "up", "up", "left", "left", "left", "left"]
_CARD_SIZE = (800, 600)
_PHONE_SIZE = (390, 844)
_FILM_SIZE = (960, 540)
_FRAMES_PER_PICTURE = 3


def make_menu_cards(remote: Remote, folder: Path) -> None:
    """A close-up of each game without its HUD."""
    remote.resize(1920, 1440)
    _stage(remote, "ludo")
    _close_up(remote, centre=(0, 0, 0.5), half_width=11.4).save(folder / "ludo.webp", quality=90)
    remote.open(_CHAMBER)
    remote.seconds(0.8)
    _close_up(remote, centre=(4.6, 0, 1.9), half_width=4).save(folder / "dungeon.webp", quality=90)


def make_stills(remote: Remote, folder: Path) -> None:
    remote.resize(1280, 720)
    for name in ("ludo", "dungeon"):
        _stage(remote, name)
        _photograph(remote).save(folder / f"{name}.webp", quality=90)
    remote.resize(*_PHONE_SIZE, pixel_ratio=2, touch=True)
    phones = []
    for name in ("menu", "ludo", "dungeon"):
        _stage(remote, name)
        phones.append(_photograph(remote))
    _side_by_side(phones, gap=40).save(folder / "phones.webp", quality=85)


def make_film(remote: Remote, folder: Path) -> None:
    remote.resize(1280, 720)
    remote.open(_LUDO)
    pictures = list(_film(remote, "ludo", [("roll", 1.3), (0, 2.0)]))
    remote.open(_DUNGEON)
    pictures += _film(remote, "dungeon", [(step, 0.4) for step in _DUNGEON_WALK])
    pictures[0].save(
        folder / "play.webp",
        save_all=True,
        append_images=pictures[1:],
        duration=1000 * _FRAMES_PER_PICTURE // FRAMES_PER_SECOND,
        quality=70,
    )


def _stage(remote: Remote, name: str) -> None:
    if name == "menu":
        remote.open_menu()
    elif name == "ludo":
        remote.open(_LUDO)
        perform(remote, name, "roll")
        remote.settle()
        remote.key("Right")  # Shows where a token would land.
    else:
        remote.open(_DUNGEON | {"actions": _DUNGEON_WALK[:3]})
        perform(remote, name, _DUNGEON_WALK[3])
    remote.seconds(0.8)


def _film(remote: Remote, game: str, script: list[tuple[Action, float]]) -> Iterator[Image.Image]:
    remote.seconds(0.3)
    for action, seconds in script:
        perform(remote, game, action)
        for _ in range(round(seconds * FRAMES_PER_SECOND / _FRAMES_PER_PICTURE)):
            remote.frames(_FRAMES_PER_PICTURE)
            yield _photograph(remote).resize(_FILM_SIZE, Image.Resampling.LANCZOS)


def _close_up(remote: Remote, centre: tuple[float, float, float], half_width: float) -> Image.Image:
    """`centre` and `half_width` are in the scene's own units."""
    remote.eval('game.get_node("Hud").hide()')
    x, y = remote.project(centre)
    across = remote.project((centre[0] + half_width, *centre[1:]))[0] - x
    down = across * _CARD_SIZE[1] / _CARD_SIZE[0]
    zoom = remote.eval("root.content_scale_factor")
    box = ((x - across) * zoom, (y - down) * zoom, (x + across) * zoom, (y + down) * zoom)
    return _photograph(remote).resize(_CARD_SIZE, Image.Resampling.LANCZOS, box)


def _photograph(remote: Remote) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        remote.screenshot(Path(folder, "frame.png"))
        with Image.open(Path(folder, "frame.png")) as picture:
            return picture.convert("RGB")


def _side_by_side(pictures: list[Image.Image], gap: int) -> Image.Image:
    width, height = pictures[0].size
    row = Image.new("RGBA", (len(pictures) * (width + gap) - gap, height))
    for index, picture in enumerate(pictures):
        row.paste(picture, (index * (width + gap), 0))
    return row
