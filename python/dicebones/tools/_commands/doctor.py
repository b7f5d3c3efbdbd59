"""`dicebones doctor`."""

import click

from dicebones.tools._doctor import findings
from dicebones.tools._errors import UserError


@click.command()
def command() -> None:
    """Say what is in use, and prove that playing can work.

    It does the set-up first, as a start would. Its output is what a bug report needs.
    """
    failed = []
    for finding in findings():
        text = finding.text.replace("\n", "\n" + " " * 11)
        click.echo(f"{finding.subject:<10} {'FAILED: ' * finding.is_fatal}{text}")
        failed += [finding.subject] * finding.is_fatal
    if failed:
        raise UserError(f"Playing cannot work. Put right what is said under: {', '.join(failed)}.")
