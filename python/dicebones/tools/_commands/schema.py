"""`dicebones schema`."""

import click

from dicebones.tools._paths import ROOT
from dicebones.tools._tuning.reference import reference_files


@click.command()
def command() -> None:
    """Rewrite config/schema/ and the docs' tables of keys, after a change to a field."""
    for path, text in reference_files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
        click.echo(path.relative_to(ROOT))
