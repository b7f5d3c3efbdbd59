"""`dicebones replay`."""

import json
from pathlib import Path

import click

from dicebones.tools._options import config_option, language_option
from dicebones.tools._replay import replay
from dicebones.tools._tuning import load_tuning


@click.command()
@click.argument("files", type=Path, nargs=-1, required=True, metavar="FILE...")
@click.option("--scenes", is_flag=True, help="Feed input events to the scenes under CPython.")
@click.option("--exported", is_flag=True, help="Feed input events to the compiled build.")
@language_option
@config_option
def command(
    files: tuple[Path, ...], scenes: bool, exported: bool, language: str | None, config: Path | None
) -> None:
    """Play game files, and print where each ends as a line of JSON.

    With --scenes or --exported the line also has "hud", the texts that are on the screen.
    """
    if scenes and exported:
        raise click.UsageError("Choose --scenes or --exported, not both.")
    tuning = load_tuning(config)
    if not scenes and not exported:
        for file in files:
            click.echo(json.dumps(replay(file, tuning)))
        return

    from dicebones.tools._remote.client import connect
    from dicebones.tools._remote.playing import replay_in_scene

    for file in files:
        replay(file, tuning)  # A mistake is reported before any engine starts.
    with connect(exported=exported, config=config, language=language or "en") as remote:
        for file in files:
            click.echo(json.dumps(replay_in_scene(remote, file, tuning)))
