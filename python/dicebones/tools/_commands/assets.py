"""`dicebones assets`."""

from importlib import import_module

import click

from dicebones.tools._paths import ROOT
from dicebones.tools._progress import step

_MAKERS = ["ludo", "dungeon", "sounds", "icon"]


@click.command()
@click.argument("kinds", type=click.Choice(_MAKERS), nargs=-1)
def command(kinds: tuple[str, ...]) -> None:
    """Make the generated models, sounds and icon again."""
    for kind in kinds or _MAKERS:
        with step(f"Making assets ({kind})"):
            import_module(f"dicebones.tools._art.{kind}").build(ROOT / "assets")
