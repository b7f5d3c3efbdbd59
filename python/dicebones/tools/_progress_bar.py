"""A progress bar on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

_LINES_IN_A_LOG = 10


@contextmanager
def progress_bar(work: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yield a function to call with how much is done. A log gets a line for each tenth."""
    if not sys.stderr.isatty():
        yield _Log(work, total).update
        return
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(work, total=total)
        yield lambda done: bar.update(task, completed=done)


class _Log:
    def __init__(self, work: str, total: int) -> None:
        self._work = work
        self._total = total
        self._tenths = 0

    def update(self, done: int) -> None:
        tenths = done * _LINES_IN_A_LOG // self._total
        if tenths > self._tenths:
            self._tenths = tenths
            print(f"{self._work}: {done:,} of {self._total:,}", file=sys.stderr)
