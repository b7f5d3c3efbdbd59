"""Runs the functions named test_* in one file of cases/. Each is given a Stage."""

import importlib
import inspect
import json
import sys
import time
import traceback
from pathlib import Path

from godot import OS, Logger, Node, ProjectSettings


class ErrorLog(Logger):
    def __init__(self):
        self.entries = []

    def _log_error(self, function, file, line, code, rationale, notify, kind, backtraces):
        self.entries.append(f"{file}:{line}: {rationale or code}")


class Stage(Node):
    """A parent for a case's nodes. An error that the case does not take fails it."""

    def __init__(self, log):
        self._log = log

    def add(self, node):
        self.add_child(node)
        return node

    def take_errors(self):
        taken, self._log.entries = self._log.entries, []
        return taken

    async def frames(self, count=1):
        for _ in range(count):
            await self.get_tree().process_frame

    async def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            await self.frames()


async def run_cases(host):
    log = ErrorLog()
    OS.add_logger(log)
    failures = {}
    report = Path(ProjectSettings.globalize_path(f"res://.godot/{sys.argv[1]}.json"))
    try:
        for name, case in list(vars(importlib.import_module(f"cases.{sys.argv[1]}")).items()):
            if name.startswith("test_"):
                stage = Stage(log)
                host.add_child(stage)
                failures[name] = await _run(case, stage)
                report.write_text(json.dumps(failures))
        print("All cases have run.", file=sys.stderr)
    finally:
        OS.remove_logger(log)
        host.get_tree().quit()


async def _run(case, stage):
    failure = ""
    try:
        if inspect.iscoroutine(result := case(stage)):
            await result
    except BaseException:
        failure = traceback.format_exc()
    await stage.frames()
    stage.queue_free()
    return failure + "\n".join(stage.take_errors())
