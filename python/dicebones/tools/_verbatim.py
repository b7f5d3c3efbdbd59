"""Commands that pass their arguments on."""

import click


class VerbatimCommand(click.Command):
    """A command whose arguments, `--` and `--help` included, are meant for another program."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.args = args
        return args
