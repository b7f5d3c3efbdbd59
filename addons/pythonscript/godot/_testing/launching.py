"""Starts pytest again, with the same arguments, inside the headless engine."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

import pytest

from godot import _api

FRAMES_A_SECOND = 60
_JOB_VARIABLE = "PYTHONSCRIPT_TEST_JOB"
_PROJECT = _api.ADDON.parents[1]
_MAIN = f"res://{Path(__file__).with_name('main.py').relative_to(_PROJECT).as_posix()}"
_USER_DATA = {"win32": "APPDATA", "darwin": "HOME"}.get(sys.platform, "XDG_DATA_HOME")


@dataclass(frozen=True)
class Job:
    """What the pytest inside the engine is told."""

    folder: str
    arguments: list[str]
    invoked_in: str
    search_path: list[str]
    is_measured: bool
    only: list[str]
    """If any, the files of a larger run, which wants their reports."""

    @classmethod
    def take(cls) -> Self:
        return cls(**json.loads(Path(os.environ.pop(_JOB_VARIABLE)).read_bytes()))

    @property
    def reports(self) -> Path:
        return Path(self.folder, "reports.jsonl")

    @property
    def status(self) -> Path:
        """It is written last, so a crash leaves none."""
        return Path(self.folder, "status")


def installed_engine() -> list[str]:
    record = _api.BUILD / "install.json"
    if not record.exists():
        raise pytest.UsageError(f"Python scripting is not set up: run {_api.ADDON / 'install.py'}")
    return [json.loads(record.read_bytes())["godot"]]


def run_whole(config: pytest.Config) -> int:
    """Give the terminal to the engine's pytest, and return its status."""
    with started(config, []) as (job, process):
        signal.signal(signal.SIGINT, lambda *_: None)  # The engine gets Ctrl+C too, and decides.
        signal.signal(signal.SIGTERM, lambda *_: process.terminate())
        process.wait()
        if job.status.exists():
            return int(job.status.read_text())
    print(f"\n{ended_early(process)}", file=sys.stderr)
    return pytest.ExitCode.INTERNAL_ERROR


def ended_early(process: subprocess.Popen[bytes]) -> str:
    return f"Godot ended, with status {process.returncode}, before the tests did."


@contextmanager
def started(
    config: pytest.Config, only: Sequence[Path], variables: dict[str, str] | None = None, **io: Any
) -> Iterator[tuple[Job, subprocess.Popen[bytes]]]:
    engine = config.hook.pytest_godot_command()
    arguments = [*map(str, config.invocation_params.args)]
    if config.pluginmanager.hasplugin("xdist"):  # Its workers would be plain Pythons.
        arguments += ["--numprocesses=0"]
    is_measured = bool(getattr(config.known_args_namespace, "cov_source", None))
    if only and is_measured:  # The larger run combines and judges.
        arguments += ["--cov-fail-under=0"]
    options = ["--headless", "--no-header", "--fixed-fps", str(FRAMES_A_SECOND)]
    command = [*engine, *options, "--path", str(_PROJECT), "--script", _MAIN]
    with tempfile.TemporaryDirectory(prefix="godot-tests-") as folder:
        here = str(config.invocation_params.dir)
        search_path = [*map(os.path.abspath, sys.path)]
        job = Job(folder, arguments, here, search_path, is_measured, [*map(str, only)])
        job_file = Path(folder, "job.json")
        job_file.write_text(json.dumps(asdict(job)))
        private = {_JOB_VARIABLE: str(job_file), _USER_DATA: folder}  # Not the player's user://.
        environment = os.environ | private | (variables or {})
        with subprocess.Popen(command, env=environment, **io) as process:
            try:
                yield job, process
            finally:
                process.kill()
