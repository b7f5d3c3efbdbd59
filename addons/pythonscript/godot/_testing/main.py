"""The main loop that runs pytest. launching.py starts the engine with it."""

import os
import signal
import sys
from typing import Any

import pytest

from godot import ProjectSettings, SceneTree, Vector2i, exposed
from godot._runtime import streams
from godot._testing.inside import InsideEngine
from godot._testing.launching import Job
from godot._testing.relay import Reporter

_SIZE = "display/window/size/viewport"


@exposed
class TestRun(SceneTree):
    def __init__(self) -> None:
        self._job = Job.take()
        self._early_coverage: Any = None
        if self._job.is_measured:
            from godot._testing.early_coverage import EarlyCoverage

            self._early_coverage = EarlyCoverage()

    def _initialize(self) -> None:
        # By then the autoloads are ready, and no frame has begun: a test can run frames itself.
        self.root.ready.connect(self._run_tests)

    def _run_tests(self) -> None:
        self.quit()  # It takes effect afterwards, and so also after an exception.
        # A headless window is 64 pixels square, in which no layout is as it would be.
        setting = ProjectSettings.get_setting_with_override
        self.root.size = Vector2i(setting(f"{_SIZE}_width"), setting(f"{_SIZE}_height"))
        job = self._job
        plugins: list[object] = [InsideEngine(), *([Reporter(job)] if job.only else [])]
        if self._early_coverage is not None:
            self._early_coverage.stop()
            plugins.append(self._early_coverage)
        streams.leave_the_engine()
        signal.signal(signal.SIGINT, signal.default_int_handler)
        os.chdir(job.invoked_in)
        sys.path[:] = dict.fromkeys([*job.search_path, *sys.path])
        sys.argv = ["pytest", *job.arguments]
        job.status.write_text(str(int(pytest.main(job.arguments, plugins))))
