"""Options that several commands share."""

import os
from pathlib import Path

import click

CONFIG_VARIABLE = "DICEBONES_CONFIG"
SEED = click.IntRange(0, 2**31 - 1)


def _use_config(
    _context: click.Context, _option: click.Parameter, folder: Path | None
) -> Path | None:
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


class VerbatimCommand(click.Command):
    """A command whose arguments, `--` and `--help` included, are meant for another program."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.args = args
        return args
