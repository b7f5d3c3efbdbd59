"""Options that several commands share."""

import os
from pathlib import Path

import click

from dicebones.core.rng import MAX_SEED
from dicebones.tools._paths import ROOT
from dicebones.tools._tuning import CONFIG_VARIABLE, load_tuning

SEED = click.IntRange(0, MAX_SEED)


def _use_config(
    _context: click.Context, _option: click.Parameter, folder: Path | None
) -> Path | None:
    load_tuning(folder)
    if folder is not None:
        os.environ[CONFIG_VARIABLE] = str(folder)
    return folder


config_option = click.option(
    "--config",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    envvar=CONFIG_VARIABLE,
    metavar="DIR",
    callback=_use_config,
    help="A folder whose ludo.yaml and dungeon.yaml override the values in config/.",
)
"""Adds `config: Path | None`, checks the tuning, and passes the folder on to child processes."""


def _check_language(
    _context: click.Context, _option: click.Parameter, code: str | None
) -> str | None:
    known = ["en", *sorted(file.stem for file in ROOT.glob("translations/*.po"))]
    if code is not None and code not in known:
        raise click.BadParameter(f"{code!r} is not one of {', '.join(known)}.")
    return code


language_option = click.option(
    "--language", metavar="CODE", callback=_check_language, help="The language: en or bn."
)
"""Adds `language: str | None`."""
