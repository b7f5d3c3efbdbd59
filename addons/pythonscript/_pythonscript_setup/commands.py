"""The `run` script of a project that uses this addon. Each command first sets up what it lacks."""

import argparse
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from _pythonscript_setup import environment, exporting
from _pythonscript_setup.errors import InstallError
from _pythonscript_setup.files import PROJECT

_COMMANDS = {
    "play": "play the game; with --debugpy, once a debugger has attached. It is the default",
    "edit": "open the Godot editor",
    "test": "run pytest, with the tests of node scripts inside the engine",
    "export": "make a build from an export preset",
    "setup": "only set the project up",
}
_AGAIN = f"from {__name__} import main; main()"


def main() -> NoReturn:
    """Arguments that a command does not know go to Godot, or to pytest."""
    try:
        options, others = _parse(sys.argv[1:])
        environment.prepare_venv()
        if Path(sys.prefix).resolve() != environment.VENV.resolve():
            _hand_over(environment.PYTHON, "-P", "-c", _AGAIN, *sys.argv[1:])
        _run(options, others)
    except InstallError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
    sys.exit(0)


def _parse(arguments: list[str]) -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser("run")
    commands = parser.add_subparsers(dest="command")
    parsers = {
        name: commands.add_parser(name, help=text, add_help=name != "test", allow_abbrev=False)
        for name, text in _COMMANDS.items()
    }
    parsers["play"].add_argument("--debugpy", action="store_true")
    parsers["play"].add_argument("--debugpy-port", type=int, metavar="N", help="in place of 5678")
    parsers["export"].add_argument("preset", help="its name, such as linux")
    parsers["export"].add_argument("--out", type=Path, metavar="FILE")
    parsers["export"].add_argument("--debug", action="store_true")
    parsers["export"].add_argument("--pack-only", action="store_true", help="needs no template")
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["play", *arguments]
    if arguments[0] in ("export", "setup"):
        return parser.parse_args(arguments), []
    return parser.parse_known_args(arguments)


def _run(options: argparse.Namespace, others: list[str]) -> None:
    engine = environment.prepare_engine()
    if options.command == "test":
        os.environ["PYTHONPATH"] = os.pathsep.join(
            filter(None, [str(PROJECT), os.environ.get("PYTHONPATH")])
        )
        _hand_over(sys.executable, "-m", "pytest", "-p", "godot.testing", "--engine", *others)
    elif options.command == "export":
        kinds = {"debug": options.debug, "pack_only": options.pack_only}
        print(exporting.export(engine, options.preset, options.out, **kinds))
    elif options.command == "edit":
        _hand_over(engine, "--path", PROJECT, "--editor", *others)
    elif options.command == "play":
        if options.debugpy or options.debugpy_port:
            os.environ["PYTHONSCRIPT_DEBUGPY"] = str(options.debugpy_port or 5678)
        _hand_over(engine, "--no-header", "--path", PROJECT, *others)


def _hand_over(*command: str | Path) -> NoReturn:
    """Become `command`, so that signals, the terminal and the exit status are its own."""
    if sys.platform == "win32":  # There, exec returns to the shell before the program has ended.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], [*map(str, command)])
