"""Progress of slow steps, on standard error. `run` needs it before any package is installed."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_SECONDS_ON_A_TERMINAL = 1.0
_SECONDS_IN_A_LOG = 15.0


@contextmanager
def step(work: str) -> Iterator[None]:
    """Say what is being done, and keep saying for how long: in place, or in a log line by line."""
    is_terminal = sys.stderr.isatty()
    pause = _SECONDS_ON_A_TERMINAL if is_terminal else _SECONDS_IN_A_LOG
    began, has_ended = time.monotonic(), threading.Event()

    def show_life() -> None:
        while not has_ended.wait(pause):
            # A short line of its own, because a wrapped one cannot be overwritten.
            line = f"  still working ({time.monotonic() - began:.0f} s)"
            print(line, end="\r" if is_terminal else "\n", file=sys.stderr, flush=True)
        if is_terminal:
            print(" " * len("  still working (9999 s)"), end="\r", file=sys.stderr, flush=True)

    print(f"{work}...", file=sys.stderr)
    clock = threading.Thread(target=show_life, daemon=True)
    clock.start()
    try:
        yield
    finally:
        has_ended.set()
        clock.join()


@contextmanager
def steps() -> Iterator[Callable[[str], None]]:
    """Yield a function that begins a step, and ends the one before."""
    with ExitStack() as current:

        def begin(work: str) -> None:
            current.close()
            current.enter_context(step(work))

        yield begin
