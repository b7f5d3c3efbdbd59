"""`dicebones new`."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import click

from dicebones.tools._engine.finder import find_engine
from dicebones.tools._engine.templates import template_folder
from dicebones.tools._errors import UserError
from dicebones.tools._new_project import NewProject
from dicebones.tools._paths import PROGRAM

_NEXT = ("edit", "test", "export linux")


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
@click.option("--update", is_flag=True, help="Replace the project's copies of the two addons.")
def command(folder: Path, update: bool) -> None:
    """Make a Godot project of your own with Python scripts, or add them to one.

    It gets both addons, a .venv, a first scene, script and test, export presets and a `run` script.
    """
    project = NewProject(folder)
    engine = find_engine()
    project.write(update_addons=update)
    if project.kept:
        click.echo(f"Left as they were: {', '.join(project.kept)}.", err=True)
    run = f"./{project.runner.name}" if os.name != "nt" else f"py -3 {project.runner.name}"
    environment = os.environ | {"GODOT": str(engine.path), "PYTHONPATH": ""}
    if subprocess.call([sys.executable, project.runner, "setup"], env=environment):
        raise UserError(f"The files are in {folder}. To finish, run there: {run} setup")
    steps = [f"cd {shlex.quote(str(folder))}", run, *(f"{run} {each}" for each in _NEXT)]
    click.echo("\n  ".join(["The project is ready. Next:", *steps]), err=True)
    if not any(template_folder(engine).glob("*")):
        click.echo(f"An export needs Godot's templates. Run here: {PROGRAM} templates", err=True)
    click.echo(folder)
