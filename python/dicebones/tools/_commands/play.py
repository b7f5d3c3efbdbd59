"""`dicebones play`."""

import os
from pathlib import Path

import click

from dicebones.tools._display import require_display
from dicebones.tools._engine.project import prepare
from dicebones.tools._errors import UserError
from dicebones.tools._options import SEED, config_option, language_option
from dicebones.tools._paths import ROOT, cache_folder
from dicebones.tools._process import hand_over
from dicebones.tools._tuning import load_tuning
from dicebones.tools._venv import require

_DEBUGPY_PORT = 5678


@click.command()
@click.argument("game", type=click.Choice(["ludo", "dungeon"]), required=False)
@click.option("--seed", type=SEED, metavar="N", help="Start a new game from this seed.")
@click.option("--load", type=Path, metavar="FILE", help="Open this game file.")
@click.option("--debugpy", is_flag=True, help="Wait for VS Code or another debugger to attach.")
@click.option(
    "--debugpy-port", type=click.IntRange(1, 65535), metavar="N", help="The same, not on 5678."
)
@language_option
@config_option
def command(
    game: str | None,
    seed: int | None,
    load: Path | None,
    language: str | None,
    config: Path | None,
    debugpy: bool = False,
    debugpy_port: int | None = None,
) -> None:
    """Open the menu or a game.

    An unfinished game is resumed, unless a seed or a file is given.
    """
    if load is not None:
        if seed is not None:
            raise UserError("--seed starts a new game and --load opens one. Give only one of them.")
        game = _game_in(load, game, config)
        load = _as_utf8(load)
    engine = prepare()
    require_display()
    if debugpy or debugpy_port:
        _ask_for_debugpy(debugpy_port or _DEBUGPY_PORT)
    chosen = {"game": game, "seed": seed, "load": load and load.resolve(), "language": language}
    arguments = [f"--{name}={value}" for name, value in chosen.items() if value is not None]
    if seed is not None:
        arguments.append("--new")
    hand_over([engine.path, "--no-header", "--path", ROOT, "--", *arguments])


def _ask_for_debugpy(port: int) -> None:
    import socket

    require("debug")
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError as error:
        raise UserError(
            f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}. "
            "End the game that is being debugged, or choose another with --debugpy-port."
        ) from error
    os.environ["PYTHONSCRIPT_DEBUGPY"] = str(port)


def _game_in(file: Path, expected: str | None, config: Path | None) -> str:
    """Play the file with the rules alone, so that a mistake in it is told before a window opens."""
    from dicebones.tools._replay import replay  # Most starts need not wait for this import.

    game = str(replay(file, load_tuning(config))["game"])
    if expected not in (None, game):
        raise UserError(f"{file}: this is a game of {game}, not of {expected}.")
    return game


def _as_utf8(file: Path) -> Path:
    """The game reads only UTF-8, and Windows PowerShell writes UTF-16."""
    from dicebones.tools._replay import read_game_text

    text = read_game_text(file).encode()
    if file.read_bytes().endswith(text):
        return file
    copy = cache_folder() / "loaded-game.json"
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_bytes(text)
    return copy
