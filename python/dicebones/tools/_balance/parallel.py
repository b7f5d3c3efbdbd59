"""Spreads games over the cores."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing import get_context

from dicebones.core.rng import MAX_SEED
from dicebones.tools._balance.figures import Result
from dicebones.tools._progress_bar import progress_bar

_BATCHES_PER_JOB = 20
_LARGEST_BATCH = 100


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_all(play: Callable[[int], Result], seeds: range, jobs: int) -> Counter[Result]:
    """Count the results of `play` on each seed. Seeds past the largest wrap round to 0."""
    size = max(1, min(len(seeds) // (jobs * _BATCHES_PER_JOB), _LARGEST_BATCH))
    batches = [seeds[start : start + size] for start in range(0, len(seeds), size)]
    results: Counter[Result] = Counter()
    done = 0
    with progress_bar("Playing", len(seeds)) as show:
        for batch in _map(partial(_play_batch, play), batches, min(jobs, len(batches))):
            results.update(batch)
            done += len(batch)
            show(done)
    return results


def _play_batch(play: Callable[[int], Result], seeds: range) -> list[Result]:
    return [play(seed % (MAX_SEED + 1)) for seed in seeds]


def _map(work: Callable[[range], Result], batches: list[range], jobs: int) -> Iterator[Result]:
    if jobs == 1:
        yield from map(work, batches)
        return
    # Forking is unsafe beside the progress bar's thread. Ctrl+C is for the parent to handle.
    ignore_interrupts = (signal.SIGINT, signal.SIG_IGN)
    with get_context("spawn").Pool(jobs, signal.signal, ignore_interrupts) as pool:
        yield from pool.imap_unordered(work, batches)
