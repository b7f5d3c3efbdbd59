"""Asks the worker, and waits no longer than it is told to."""

import atexit
import json
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

import godot
from godot import _api
from godot._runtime import modules, paths

_PROGRAM = "from godot._editor.navigation.worker import main; main()"
_MOST_ANSWERS = 32
_MOST_STARTS = 3


class Question(NamedTuple):
    kind: str
    file: str
    text: str
    line: int
    column: int


class Client:
    """While the worker is busy, a new question takes the place of any that waits."""

    def __init__(self) -> None:
        folders = map(str, [paths.project(), *modules.roots()])
        self._command = [sys.executable, "-c", _PROGRAM, *folders]
        self._changed = threading.Condition()
        self._waiting: Question | None = None
        self._running: Question | None = None
        self._answers: dict[Question, dict[str, Any]] = {}
        self._process: subprocess.Popen[bytes] | None = None
        self._is_closed = False
        threading.Thread(target=self._serve, name="Jedi", daemon=True).start()
        atexit.register(self._close)

    def ask(self, question: Question, seconds: float) -> dict[str, Any] | None:
        with self._changed:
            if question not in self._answers and question != self._running:
                self._waiting = question
                self._changed.notify_all()
            self._changed.wait_for(lambda: question in self._answers or self._is_closed, seconds)
            return self._answers.get(question)

    def has_answered(self, question: Question) -> bool:
        return question in self._answers

    def forget(self) -> None:
        with self._changed:
            self._answers.clear()

    def _serve(self) -> None:
        for _ in range(_MOST_STARTS):
            with tempfile.TemporaryFile() as log:
                with suppress(OSError, ValueError), self._start(log) as self._process:
                    self._converse(self._process)
                if self._is_closed:
                    return
                log.seek(0)
                cause = (log.read().decode(errors="replace").splitlines() or ["it ended"])[-1]
        self._close()
        advice = f"To install Jedi, run: {sys.executable} -m pip install jedi"
        godot.push_warning(f"Python completion is off: {cause}. " + advice * ("'jedi'" in cause))

    def _start(self, log: Any) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            self._command,
            cwd=_api.ADDON,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )

    def _converse(self, process: Any) -> None:
        while question := self._next_question():
            process.stdin.write(json.dumps(question).encode() + b"\n")
            process.stdin.flush()
            answer = json.loads(process.stdout.readline())
            with self._changed:
                self._answers = dict([*self._answers.items(), (question, answer)][-_MOST_ANSWERS:])
                self._changed.notify_all()

    def _next_question(self) -> Question | None:
        with self._changed:
            self._running = None
            self._changed.wait_for(lambda: self._waiting or self._is_closed)
            self._running, self._waiting = self._waiting, None
            return None if self._is_closed else self._running

    def _close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
        if self._process is not None:
            self._process.kill()


@cache
def shared() -> Client:
    return Client()


def is_started() -> bool:
    return bool(shared.cache_info().currsize)
