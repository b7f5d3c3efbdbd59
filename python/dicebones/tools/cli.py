"""The `dicebones` command. Each module in `_commands` is one subcommand, imported when used."""

import importlib
import os
import sys
from pathlib import Path

import click

from dicebones.tools._errors import reported
from dicebones.tools._paths import PROGRAM
from dicebones.tools._venv import Group, require

__all__ = ["main"]

_COMMANDS = Path(__file__).with_name("_commands")
_EXTRA_PACKAGES: dict[str, Group] = {"assets": "art", "pictures": "art", "train": "art"}


class _LazyCommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.stem for module in _COMMANDS.glob("[!_]*.py"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        if cmd_name in _EXTRA_PACKAGES:
            require(_EXTRA_PACKAGES[cmd_name])
        module = importlib.import_module(f"dicebones.tools._commands.{cmd_name}")
        command: click.Command = module.command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, _summary(name)) for name in self.list_commands(ctx)])


def _summary(name: str) -> str:
    """The first line of a command's help, read without importing the packages that it needs."""
    import ast

    module = ast.parse((_COMMANDS / f"{name}.py").read_bytes())
    functions = (node for node in module.body if isinstance(node, ast.FunctionDef))
    command = next((node for node in functions if node.name == "command"), module)
    return (ast.get_docstring(command) or "").partition("\n")[0]


@click.group(cls=_LazyCommands, context_settings={"help_option_names": ["-h", "--help"]})
def _dicebones() -> None:
    """Ludo Dhaka and Dungeon Scramble. With no command, play."""


def main() -> None:
    """Run the command that the program's arguments name, and exit with its status."""
    if home := os.environ.get("DICEBONES_HOME"):  # The engine moves to the project's folder.
        os.environ["DICEBONES_HOME"] = str(Path(home).expanduser().absolute())
    with reported():
        try:
            status = _dicebones(sys.argv[1:] or ["play"], PROGRAM, standalone_mode=False)
        except click.ClickException as error:
            error.show()
            status = 2
        except click.Abort as abort:
            raise KeyboardInterrupt from abort
    sys.exit(status)
