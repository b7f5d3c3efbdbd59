"""Running other programs."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from dicebones.tools._errors import UserError

Command = Sequence[str | Path]

_LINES_SHOWN = 12


def use_utf8() -> None:
    """Have the Pythons that we start write UTF-8. Windows' code pages cannot spell every path."""
    os.environ["PYTHONUTF8"] = "1"


def hand_over(command: Command, env: Mapping[str, str] | None = None) -> NoReturn:
    """Become `command`, so that signals, the terminal and the exit status are its own."""
    arguments = [str(part) for part in command]
    sys.stdout.flush()
    if sys.platform == "win32":  # There, exec returns to the shell before the program has ended.
        signal.signal(signal.SIGINT, lambda *_: None)  # The program gets Ctrl+C too, and decides.
        sys.exit(subprocess.call(arguments, env=env))
    os.execve(arguments[0], arguments, os.environ if env is None else env)


def run_quietly(command: Command, failure: str, env: Mapping[str, str] | None = None) -> str:
    """Return what `command` printed. If it fails, raise `failure` with the end of that text."""
    with started_quietly(command, failure, env) as finish:
        return finish()


@contextmanager
def started_quietly(
    command: Command, failure: str, env: Mapping[str, str] | None = None
) -> Iterator[Callable[[], str]]:
    """`run_quietly` beside the block: give what waits for the text. It ends with the block."""
    try:
        process = subprocess.Popen(
            command,
            env=env,
            close_fds=False,  # It shares our locks, and so keeps them if we are killed.
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise UserError(f"{failure}\n  {command[0]}: {error.strerror}") from error

    def finish() -> str:
        printed, _ = process.communicate()
        if process.returncode != 0:
            lines = printed.strip().splitlines() or [f"exit status {process.returncode}"]
            raise UserError("\n  ".join([failure, *lines[-_LINES_SHOWN:]]))
        return printed

    with process:
        try:
            yield finish
        finally:
            process.kill()


def answers_version(program: Path) -> bool:
    """Whether `program --version` runs and succeeds."""
    try:
        run_quietly([program, "--version"], "")
    except UserError:
        return False
    return True
