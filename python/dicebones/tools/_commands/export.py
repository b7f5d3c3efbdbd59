"""`dicebones export`."""

from pathlib import Path

import click

from dicebones.tools._export.build import build
from dicebones.tools._export.platforms import ANDROID_BUNDLE, PLATFORMS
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
@click.option("--debug", is_flag=True, help="A debug build, which on Android needs no keystore.")
@click.option("--aab", is_flag=True, help="For android: the bundle that Google Play takes.")
@config_option
def command(
    platform: str, out: Path | None, pack_only: bool, debug: bool, aab: bool, config: Path | None
) -> None:
    """Make a build for players, and print where it is."""
    if aab and platform != "android":
        raise click.UsageError(f"--aab is for android, not for {platform}.")
    if pack_only and (aab or debug):
        raise click.UsageError("--debug and --aab choose a template, and --pack-only uses none.")
    target = ANDROID_BUNDLE if aab else PLATFORMS[platform]
    default = (ROOT if IS_CHECKOUT else Path.cwd()) / "build" / platform
    click.echo(build(target, out or default, pack_only, debug))
