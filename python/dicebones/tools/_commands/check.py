"""`dicebones check`."""

import atexit
import gc
from pathlib import Path

import click

from dicebones.tools._engine.project import prepare
from dicebones.tools._errors import UserError
from dicebones.tools._paths import ROOT
from dicebones.tools._scene_check import checking_scenes
from dicebones.tools._translations import catalogues
from dicebones.tools._tuning import CONFIG_VARIABLE, load_tuning
from python_export import Compiled, CompileError, compile_project


@click.command()
@click.option(
    "--config",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    envvar=CONFIG_VARIABLE,
    metavar="DIR",
    help="A folder whose ludo.yaml and dungeon.yaml override the values in config/.",
)
def command(config: Path | None) -> None:
    """Check the tuning, scenes and translations, and that the shipped Python compiles."""
    # The process is about to end, and collecting what the compiler leaves would take a second.
    gc.disable()
    atexit.register(gc.freeze)
    mistakes = []
    try:
        load_tuning(config)
    except UserError as error:
        mistakes.append(str(error))
    with checking_scenes(prepare()) as wait:
        in_catalogues, compiled = catalogues.mistakes(), _compile()
        scenes = wait()
    for warning in scenes.warnings:
        click.echo(f"Warning: {warning}", err=True)
    mistakes += scenes.mistakes + in_catalogues
    if isinstance(compiled, CompileError):
        mistakes.append(str(compiled))
    else:  # The compiler's account of a broken script is the better one.
        mistakes += scenes.script_errors
        scripts = len(compiled.modules)
        for problem in compiled.warnings:
            click.echo(f"Warning: {problem}", err=True)
    if mistakes:
        raise UserError("\n".join(mistakes))
    click.echo(f"The tuning is valid, and {scripts} scripts compile with all that they import.")
    click.echo(f"All {scenes.scene_count} scenes have what their scripts need.")


def _compile() -> Compiled | CompileError:
    try:
        return compile_project(ROOT)
    except CompileError as error:
        return error
