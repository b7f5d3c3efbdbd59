"""`dicebones godot`."""

import click

from dicebones.tools._engine.project import prepare
from dicebones.tools._paths import ROOT
from dicebones.tools._process import hand_over
from dicebones.tools._verbatim import VerbatimCommand


@click.command(cls=VerbatimCommand)
@click.pass_context
def command(context: click.Context) -> None:
    """Run the engine with any arguments, on this project unless they name another."""
    arguments = context.args
    names_project = any(word == "--path" or word.endswith("project.godot") for word in arguments)
    hand_over([prepare().path, *([] if names_project else ["--path", str(ROOT)]), *arguments])
