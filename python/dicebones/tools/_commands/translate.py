"""`dicebones translate`."""

import re

import click

from dicebones.tools._translations import catalogues


@click.command()
@click.argument("language", required=False)
def command(language: str | None) -> None:
    """Bring translations/ up to date with the game's texts.

    With a LANGUAGE, such as fr or pt_BR, also start a file for it.
    """
    if language is not None and not re.fullmatch(r"[a-z]{2,3}(_[A-Z]{2})?", language):
        raise click.BadParameter(f"{language!r} is no language code, such as fr or pt_BR.")
    catalogues.update(language)
    for line in catalogues.mistakes() or ["Every text is translated."]:
        click.echo(line)
