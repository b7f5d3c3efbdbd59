"""`dicebones edit`."""

import click

from dicebones.tools._display import require_display
from dicebones.tools._engine.project import prepare
from dicebones.tools._paths import ROOT
from dicebones.tools._process import hand_over


@click.command()
def command() -> None:
    """Open the project in the Godot editor."""
    engine = prepare()
    require_display()
    hand_over([engine.path, "--editor", "--path", ROOT])
