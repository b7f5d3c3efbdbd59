"""Running the command line as a user would, in this checkout or in a copy of it."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from dicebones.tools._paths import IMPORT_FOLDERS, ROOT

PATIENCE = 600
"""Seconds after which something counts as hung, however busy the machine is."""

_MADE_LOCALLY = (".venv*", ".git", ".godot", ".build", ".*_cache", ".hypothesis", "__pycache__")
_MADE_BY_INSTALLER = ("pythonscript.gdextension*", "_engine.pyi")
_NOT_NEEDED = ("tests", "docs", "benchmarks", "android", "build", "dist")
_WARM = (".godot/imported", ".godot/python_export/compiled")


def copy_checkout(target):
    """Copy the project as a fresh clone would have it, with uncommitted changes."""

    def left_out(folder, names):
        patterns = (*_MADE_LOCALLY, *_MADE_BY_INSTALLER, *_NOT_NEEDED * (Path(folder) == ROOT))
        return shutil.ignore_patterns(*patterns)(folder, names)

    return shutil.copytree(ROOT, target, ignore=left_out)


def copy_warm_checkout(target):
    """The same, with the imports and the compiled code that this checkout has, to save time."""
    root = copy_checkout(target)
    for name in _WARM:
        with suppress(FileNotFoundError, shutil.Error):  # Another test may be tidying the cache.
            shutil.copytree(ROOT / name, root / name)
    return root


def start(command, env=None, **options):
    """Start a program with its output captured. A variable set to None is removed."""
    merged = {**os.environ, **(env or {})}
    return subprocess.Popen(
        [str(part) for part in command],
        env={name: str(value) for name, value in merged.items() if value is not None},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=None if sys.platform == "win32" else _heed_ctrl_c,
        **options,
    )


def finish(process):
    """Wait for a program that `start` started."""
    try:
        stdout, stderr = process.communicate(timeout=PATIENCE)
    finally:
        process.kill()
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def succeed(command, env=None, **options):
    """Run a program that must end with status 0."""
    result = finish(start(command, env, **options))
    assert result.returncode == 0, result.stdout + result.stderr
    return result


def start_dicebones(*arguments, root=ROOT, env=None, **options):
    """Start the command line of the project in `root`, on this interpreter."""
    path = os.pathsep.join(str(root / folder) for folder in IMPORT_FOLDERS)
    command = [sys.executable, "-P", "-m", "dicebones", *arguments]
    return start(command, {"PYTHONPATH": path, **(env or {})}, **options)


def dicebones(*arguments, **options):
    """Run the command line to its end."""
    return finish(start_dicebones(*arguments, **options))


def refusal(result):
    """The message of a run that must have ended as a user's mistake does."""
    assert result.returncode == 2, result.stdout + result.stderr
    assert "Traceback" not in result.stderr
    assert result.stdout == ""
    return result.stderr


def wait_for(condition, seconds=PATIENCE):
    """Return what `condition` returns, once that is true."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


def _heed_ctrl_c():
    """A suite that a shell runs in the background would hand down an ignored SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
