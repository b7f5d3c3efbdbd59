"""`dicebones shot`."""

import re
import tempfile
from pathlib import Path

import click

from dicebones.core.game_file import FORMAT
from dicebones.tools._errors import UserError
from dicebones.tools._options import SEED, config_option, language_option
from dicebones.tools._remote.client import connect
from dicebones.tools._replay import read_game_text, replay
from dicebones.tools._tuning import load_tuning

_SMALLEST_SIDE, _LARGEST_SIDE = 64, 8192


def _read_size(_context: click.Context, _option: click.Parameter, text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9})[xX](\d{1,9})", text)
    if not match or not all(
        _SMALLEST_SIDE <= int(side) <= _LARGEST_SIDE for side in match.groups()
    ):
        raise click.BadParameter(
            f"{text!r} is not like 1280x720, with sides from {_SMALLEST_SIDE} to {_LARGEST_SIDE}."
        )
    return int(match[1]), int(match[2])


@click.command()
@click.argument("scene", type=click.Choice(["ludo", "dungeon", "menu"]))
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    required=True,
    metavar="PNG",
    help="Where the picture goes.",
)
@click.option("--size", default="1280x720", callback=_read_size, metavar="WxH", help="In pixels.")
@click.option("--seed", type=SEED, metavar="N", help="Show the opening of this seed (default 0).")
@click.option("--load", type=Path, metavar="FILE", help="Show where this game file ends.")
@click.option("--touch", is_flag=True, help="Lay out as on a touch screen.")
@click.option("--exported", is_flag=True, help="Use the compiled build.")
@language_option
@config_option
def command(
    scene: str,
    out: Path,
    size: tuple[int, int],
    seed: int | None,
    load: Path | None,
    touch: bool,
    exported: bool,
    language: str | None,
    config: Path | None,
) -> None:
    """Take a screenshot, with or without a display."""
    if load is not None and seed is not None:
        raise click.UsageError("Choose --seed or --load, not both: a game file has its own seed.")
    if load is not None and (game := replay(load, load_tuning(config))["game"]) != scene:
        raise UserError(f"{load} is a {game} file, and cannot be shown in {scene}.")
    with connect(
        windowed=True, exported=exported, config=config, language=language or "en"
    ) as remote:
        remote.resize(*size, touch=touch)
        if load is not None:
            remote.open(read_game_text(load))
        elif scene != "menu":
            remote.open({"format": FORMAT, "game": scene, "seed": seed or 0})
        remote.settle()
        remote.seconds(0.5)  # Messages and overlays fade in.
        with tempfile.TemporaryDirectory() as folder:
            remote.screenshot(Path(folder, "shot.png"))
            _save(Path(folder, "shot.png").read_bytes(), out)


def _save(picture: bytes, out: Path) -> None:
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_bytes(picture)
    except OSError as error:
        raise UserError(f"{out}: cannot be written: {error.strerror}") from error
