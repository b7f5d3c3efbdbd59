"""`dicebones play`."""

from pathlib import Path

import click

from dicebones.tools._display import require_display
from dicebones.tools._engine.project import prepare
from dicebones.tools._options import SEED, config_option
from dicebones.tools._paths import ROOT
from dicebones.tools._process import hand_over


@click.command()
@click.argument("game", type=click.Choice(["ludo", "dungeon"]), required=False)
@click.option("--seed", type=SEED, metavar="N", help="Start a new game from this seed.")
@click.option("--load", type=Path, metavar="FILE", help="Open this game file.")
@config_option
def command(game: str | None, seed: int | None, load: Path | None, config: Path | None) -> None:
    """Open the menu or a game.

    An unfinished game is resumed, unless a seed or a file is given.
    """
    engine = prepare()
    require_display()
    chosen = {"game": game, "seed": seed, "load": load and load.resolve()}
    arguments = [f"--{name}={value}" for name, value in chosen.items() if value is not None]
    hand_over([engine.path, "--no-header", "--path", ROOT, "--", *arguments])
