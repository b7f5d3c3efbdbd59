"""`dicebones script`."""

import subprocess
import sys
from pathlib import Path

import click

from dicebones.tools._options import config_option
from dicebones.tools._scripts import script_command


@click.command()
@click.argument(
    "file", type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)
)
@click.option("--exported", is_flag=True, help="Compile it, and run it on the release template.")
@config_option
def command(file: Path, exported: bool, config: Path | None) -> None:
    """Run a Python file's main() in the headless engine.

    main() may be async. The file may import its neighbours and the game's modules.
    """
    with script_command(file, exported=exported) as (arguments, environment):
        sys.exit(subprocess.call(arguments, env=environment))
