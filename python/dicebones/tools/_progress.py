"""Progress of slow steps, on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def step(work: str) -> Iterator[None]:
    """Say what is being done: with a spinner on a terminal, as one line in a log."""
    if not sys.stderr.isatty():
        print(f"{work}...", file=sys.stderr)
        yield
        return
    from rich.console import Console  # Too slow an import for a start that has nothing to do.

    with Console(stderr=True).status(f"{work}..."):
        yield
