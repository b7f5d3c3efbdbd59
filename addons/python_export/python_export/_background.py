"""The whole compiler's verdict on text that is being edited, without making the editor wait."""

import gc
import json
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from pathlib import Path

from python_export._problems import CompileError, Problem
from python_export._project import Project

_ADDON = Path(__file__).parents[1]
_PROGRAM = f"from {__name__} import main; main()"


@dataclass(frozen=True)
class _Draft:
    file: Path
    text: str


class BackgroundCheck:
    """Compiles one text at a time, in a process of its own. The text is never run."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()
        self._verdicts: dict[Path, tuple[str, list[Problem]]] = {}
        self._waiting: dict[Path, str] = {}
        self._running: _Run | None = None

    def problems(self, file: Path, text: str) -> list[Problem] | None:
        """What would not export if `file` held `text`, or None until `poll` has found out."""
        self._waiting.pop(file, None)
        if file in self._verdicts and self._verdicts[file][0] == text:
            return self._verdicts[file][1]
        if self._running is None or self._running.draft != _Draft(file, text):
            self._waiting[file] = text
        return None

    def poll(self) -> bool:
        """Move the work on, and return whether there is a new verdict. It never blocks."""
        finished = self._running if self._running and self._running.has_ended() else None
        if finished:
            self._running = None
            self._verdicts[finished.draft.file] = finished.draft.text, finished.verdict()
        if self._waiting and self._running is None:
            self._running = _Run(self._folder, _Draft(*self._waiting.popitem()))
        return finished is not None

    def reset(self) -> None:
        """Stop, and forget every verdict: a change to one file can alter any other's."""
        if self._running:
            self._running.stop()
        self._running = None
        self._waiting.clear()
        self._verdicts.clear()


class _Run:
    """Files carry the request and the answer, because a full pipe would block the editor."""

    def __init__(self, folder: Path, draft: _Draft) -> None:
        self.draft = draft
        self._scratch = tempfile.TemporaryDirectory(prefix="python-export-")
        self._job = Path(self._scratch.name, "job.json")
        self._log = Path(self._scratch.name, "log.txt")
        self._job.write_text(json.dumps([str(folder), str(draft.file.absolute()), draft.text]))
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-c", _PROGRAM, self._job],
                cwd=_ADDON,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )

    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def verdict(self) -> list[Problem]:
        with self._scratch:
            if self._process.returncode == 0:
                return [Problem(*fields) for fields in json.loads(self._job.read_bytes())]
            lines = self._log.read_text("utf-8", "replace").splitlines()
        cause = lines[-1] if lines else f"status {self._process.returncode}"
        message = f"The compiler could not check this script: {cause}"
        return [Problem(str(self.draft.file), 1, 1, message, "Export to see the whole error")]

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            self._scratch.cleanup()


def main() -> None:
    """The other process's half. It replaces the job with the problems of that one file."""
    from python_export._compiler import compile_scripts

    job_file = Path(sys.argv[1])
    folder, name, text = json.loads(job_file.read_bytes())
    file = Path(name).resolve()
    project = replace(Project.read(Path(folder)), drafts={file: text})
    try:
        found = list(compile_scripts(project, [file]).warnings)
    except CompileError as error:
        found = error.problems
    problems = [each for each in found if each.path == project.label(file)]
    job_file.write_text(json.dumps([astuple(problem) for problem in problems]))
    gc.freeze()  # Otherwise Python spends a second at exit on taking mypy's data apart.
