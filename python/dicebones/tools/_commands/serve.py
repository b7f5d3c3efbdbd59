"""`dicebones serve`."""

from contextlib import suppress
from pathlib import Path

import click

from dicebones.tools._export.build import build
from dicebones.tools._export.platforms import PLATFORMS
from dicebones.tools._export.server import listen
from dicebones.tools._options import config_option
from dicebones.tools._paths import ROOT


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="[default: 8060, or a free one]"
)
@config_option
def command(port: int | None, config: Path | None) -> None:
    """Export the web build and serve it to this machine."""
    folder = ROOT / "build/web"
    with listen(folder, port) as server:  # First, so that a taken port costs no export.
        build(PLATFORMS["web"], folder)
        click.echo(server.url)
        click.echo("Open that address in a browser. Ctrl+C stops the server.", err=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()
