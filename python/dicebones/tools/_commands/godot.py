"""`dicebones godot`."""

from pathlib import Path

import click

from dicebones.tools._engine.project import prepare
from dicebones.tools._paths import ROOT
from dicebones.tools._process import hand_over
from dicebones.tools._verbatim import VerbatimCommand


@click.command(cls=VerbatimCommand)
@click.pass_context
def command(context: click.Context) -> None:
    """Run the engine with any arguments.

    It runs on this project, unless the arguments name another or the current folder holds one.
    """
    arguments = context.args
    names_project = any(word == "--path" or word.endswith("project.godot") for word in arguments)
    if not names_project and not Path("project.godot").exists():
        arguments = ["--path", str(ROOT), *arguments]
    hand_over([prepare().path, *arguments])
