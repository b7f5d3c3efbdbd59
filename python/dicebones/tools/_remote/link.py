"""One engine process, and the exchange of lines with the remote inside it."""

import json
import queue
import re
import subprocess
import threading
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from dicebones.tools._errors import UserError
from dicebones.tools._remote.wire import decode

_REPLY_PREFIX = "@remote "
_COMPLAINTS = ("ERROR:", "SCRIPT ERROR:", "WARNING: ObjectDB", "Traceback", "handle_crash")
# Debian's release template fails to match some of the engine's own callbacks, and logs this even
# for a scene of one container and one label with no script. A script's callback has a name.
_TEMPLATE_NOISE = re.compile(r"ERROR: Attempt to disconnect a nonexistent .* callable: ''\.")
# Generous, since it is there to end a hang and must never fail a slow machine.
_PATIENCE_SECONDS = 240
# A script that has failed may never let the game settle, so its reply is not waited for.
_SECONDS_AFTER_SCRIPT_ERROR = 1.0


class EngineError(UserError):
    """The engine reported an error, refused an expression, stopped or hung."""


class Link:
    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        self._process = subprocess.Popen(
            command,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self._has_failed = False
        self._was_killed = False
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        threading.Thread(target=self._read_output, daemon=True).start()

    @property
    def pid(self) -> int:
        return self._process.pid

    def is_healthy(self) -> bool:
        """Whether the engine is running and has answered everything without an error."""
        return self._process.poll() is None and not self._has_failed

    def post(self, expression: str) -> None:
        """Send an expression without waiting for its value."""
        assert self._process.stdin is not None
        try:
            print(expression, file=self._process.stdin, flush=True)
        except OSError:  # A broken pipe, which Windows calls an invalid argument.
            raise EngineError("\n".join(["The engine has stopped.", *self._listen()[1]])) from None

    def ask(self, expression: str) -> Any:
        try:
            return self._exchange(expression)
        except EngineError:
            self._has_failed = True
            raise

    def _exchange(self, expression: str) -> Any:
        self.post(expression)
        reply, output = self._listen()
        if reply is None:
            raise EngineError("\n".join([f"The engine stopped during {expression}", *output]))
        _raise_on_complaints(output)
        kind, value = decode(json.loads(reply))
        if kind == "error":
            raise EngineError(f"{value} in {expression}")
        return value

    def close(self) -> None:
        """Let the engine quit, and insist that it does so cleanly."""
        if self._was_killed or self._process.stdin is None or self._process.stdin.closed:
            return
        with suppress(OSError):  # If it has stopped, its status says more.
            self._process.stdin.close()
        _, output = self._listen()
        _raise_on_complaints(output)
        if status := self._process.wait():
            raise EngineError("\n".join([f"The engine ended with status {status}.", *output]))

    def kill(self) -> None:
        self._was_killed = True
        self._process.kill()
        self._process.wait()

    def _listen(self) -> tuple[str | None, list[str]]:
        """The next reply, or None once the engine has gone, and all that it printed before."""
        output: list[str] = []
        deadline = None
        while True:
            patience = _PATIENCE_SECONDS if deadline is None else deadline - time.monotonic()
            try:
                if patience <= 0:
                    raise queue.Empty
                line = self._lines.get(timeout=patience)
            except queue.Empty:
                self.kill()
                _raise_on_complaints(without_template_noise(output))
                raise EngineError("\n".join(["The engine stopped answering.", *output])) from None
            if line is None:
                self._lines.put(None)
                return None, without_template_noise(output)
            if line.startswith(_REPLY_PREFIX):
                return line.removeprefix(_REPLY_PREFIX), without_template_noise(output)
            output.append(line)
            if deadline is None and line.startswith("SCRIPT ERROR:"):
                deadline = time.monotonic() + _SECONDS_AFTER_SCRIPT_ERROR

    def _read_output(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as output:
            for line in output:
                self._lines.put(line.rstrip("\n"))
        self._lines.put(None)


def without_template_noise(output: Iterable[str]) -> list[str]:
    """The engine's output, less the known false alarm and the line that locates it."""
    lines = iter(output)
    kept = []
    for line in lines:
        if _TEMPLATE_NOISE.fullmatch(line):
            next(lines, None)
        else:
            kept.append(line)
    return kept


def _raise_on_complaints(output: list[str]) -> None:
    if any(line.lstrip().startswith(_COMPLAINTS) for line in output):
        # An error in `_process` comes again in each frame.
        raise EngineError("\n".join(dict.fromkeys(output)))
