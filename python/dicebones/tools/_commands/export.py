"""`dicebones export`."""

from pathlib import Path

import click

from dicebones.tools._export.build import build
from dicebones.tools._export.platforms import PLATFORMS
from dicebones.tools._options import config_option
from dicebones.tools._paths import IS_CHECKOUT, ROOT


@click.command()
@click.argument("platform", type=click.Choice(list(PLATFORMS)))
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where the build goes.  [default: build/PLATFORM]",
)
@click.option("--pack-only", is_flag=True, help="Only the .pck, which needs no template or SDK.")
@config_option
def command(platform: str, out: Path | None, pack_only: bool, config: Path | None) -> None:
    """Make a build for players, and print where it is."""
    default = (ROOT if IS_CHECKOUT else Path.cwd()) / "build" / platform
    click.echo(build(platform, out or default, pack_only))
