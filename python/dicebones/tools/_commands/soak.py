"""`dicebones soak`."""

import tempfile
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from dicebones.tools._options import SEED, config_option
from dicebones.tools._remote.client import connect
from dicebones.tools._remote.link import EngineError
from dicebones.tools._remote.soak import Soak


@click.command()
@click.option("--inputs", type=click.IntRange(min=1), default=100_000, show_default=True)
@click.option("--seed", type=SEED, default=0, metavar="N", help="The same seed repeats a run.")
@click.option("--exported", is_flag=True, help="Use the compiled build.")
@config_option
def command(inputs: int, seed: int, exported: bool, config: Path | None) -> None:
    """Throw random input at the menu and both games, and stop at the first fault."""
    with (
        tempfile.TemporaryDirectory() as home,
        connect(exported=exported, config=config, home=Path(home)) as remote,
    ):
        soak = Soak(remote, Path(home), seed)
        try:
            for _ in track(range(inputs), "Playing", console=Console(stderr=True), transient=True):
                soak.step()
            soak.check()
        except EngineError as error:
            raise EngineError(f"After {soak.tally['inputs']} inputs: {error}") from error
    for name, count in sorted(soak.tally.items()):
        click.echo(f"{name}: {count}")
