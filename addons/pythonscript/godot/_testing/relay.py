"""A run that has both kinds of test: the engine's follow the others, and share their summary."""

import json
import subprocess
import tempfile
import time
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

from godot._testing import launching, selection

_BAD = (pytest.ExitCode.INTERNAL_ERROR, pytest.ExitCode.USAGE_ERROR)


class EngineRun:
    """The plugin of the plain Python, which leaves these files to the engine."""

    KEY = "files_for_godot"

    def __init__(self, config: pytest.Config, files: list[Path]) -> None:
        self._config = config
        self._files = files
        self._running: Any = None
        config.args = [each for each in config.args if selection.path_of(config, each) not in files]

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        return collection_path in self._files or None

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[self.KEY] = [*map(str, self._files)]

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        result = yield
        if not hasattr(self._config, "workerinput"):
            self._run(session)
        return result

    def _run(self, session: pytest.Session) -> None:
        with tempfile.TemporaryFile() as log:
            io = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            with launching.started(self._config, self._files, self._variables(), **io) as run:
                for line in _lines(run[0].reports, run[1]):
                    self._replay(session, **json.loads(line))
                has_finished = run[0].status.exists() and int(run[0].status.read_text()) not in _BAD
            log.seek(0)
            printed = log.read().decode(errors="replace")
        terminal: Any = self._config.pluginmanager.get_plugin("terminalreporter")
        if terminal and self._config.getoption("collectonly"):
            terminal.write(printed)
        if not has_finished:
            self._fail(f"{launching.ended_early(run[1])}\n{printed[-8000:]}")

    def _variables(self) -> dict[str, str]:
        """pytest-cov combines the data files that are named after its own."""
        measuring = getattr(self._config.pluginmanager.get_plugin("_cov"), "cov_controller", None)
        if measuring is None:
            return {}
        data_file = Path(measuring.cov.get_option("run:data_file")).absolute()
        return {"COVERAGE_FILE": f"{data_file}.godot"}

    def _replay(self, session: pytest.Session, event: str, data: Any) -> None:
        hook = self._config.hook
        if event == "collected":
            session.testscollected += data
            return
        report = hook.pytest_report_from_serializable(config=self._config, data=data)
        if isinstance(report.longrepr, list):  # That of a skip. JSON has no tuples.
            report.longrepr = tuple(report.longrepr)
        if isinstance(report, pytest.CollectReport):
            hook.pytest_collectreport(report=report)
            return
        report.location = tuple(report.location)
        if report.when == "setup":
            self._running = report
            hook.pytest_runtest_logstart(nodeid=report.nodeid, location=report.location)
        hook.pytest_runtest_logreport(report=report)
        if report.when == "teardown":
            self._running = None
            hook.pytest_runtest_logfinish(nodeid=report.nodeid, location=report.location)

    def _fail(self, message: str) -> None:
        last = self._running
        name, location = (last.nodeid, last.location) if last else ("Godot", ("Godot", 0, "Godot"))
        report = pytest.TestReport(name, location, {}, "failed", message, "call")
        self._config.hook.pytest_runtest_logreport(report=report)


def _lines(file: Path, writer: subprocess.Popen[bytes]) -> Iterator[bytes]:
    file.touch()
    with file.open("rb") as growing:
        rest, is_running = b"", True
        while is_running:
            time.sleep(0.02)
            is_running = writer.poll() is None
            *whole, rest = (rest + growing.read()).split(b"\n")
            yield from whole


class Reporter:
    """The plugin of the engine's pytest, which runs only those files and tells what happened."""

    def __init__(self, job: launching.Job) -> None:
        self._job = job
        self._files = [*map(Path, job.only)]

    def pytest_configure(self, config: pytest.Config) -> None:
        self._config = config
        config.args = [
            each
            for each in config.args
            if any(file.is_relative_to(selection.path_of(config, each)) for file in self._files)
        ]

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        return not any(file.is_relative_to(collection_path) for file in self._files) or None

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._send("collected", len(session.items))

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            self.pytest_runtest_logreport(report)

    def pytest_runtest_logreport(self, report: Any) -> None:
        config = self._config
        self._send(
            "report", config.hook.pytest_report_to_serializable(config=config, report=report)
        )

    def _send(self, event: str, data: object) -> None:
        with self._job.reports.open("a") as reports:
            print(json.dumps({"event": event, "data": data}, default=repr), file=reports)
