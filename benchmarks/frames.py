"""What a frame costs in each game, in both runtimes.

Run with `.venv/bin/python benchmarks/frames.py`. docs/performance.md explains the columns.
"""

import os
import random
import statistics
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from dicebones.tools._remote.client import Remote, connect
from dicebones.tools._remote.playing import perform, useful_actions

TIMED_ACTIONS = 150
REPEATS = 3
MEMORY_DISK = "/dev/shm"
DRAWN_ACTIONS = 12
# A brisk player: two or three actions a second, when the game is ready for them.
FRAMES_BETWEEN_ACTIONS = 20
HOME = [-1, -1]
# Positions that reach every effect within a few actions: capture, finish, win; blow, potion, end.
SHOWCASES: dict[str, list[dict[str, object]]] = {
    "ludo": [
        {
            "state": {"turn": "red", "red": [13, 27, 27, 27], "green": [4, 9, *HOME]},
            "dice": [3, 6, 5],
        }
    ],
    "dungeon": [{"seed": 7}, {"seed": 7, "tuning": {"player": {"max_hp": 2}}}],
}


def frame_times(remote: Remote, game: str, opponent: str) -> list[int]:
    """Microseconds for each frame of random play. An input counts toward the frame it precedes."""
    choices = random.Random(0)
    times: list[int] = []
    remote.eval("seed(0)")  # Restarts too are the same in every run.
    remote.open({"format": 1, "game": game} | ({"opponent": opponent} if opponent else {}))
    remote.settle()
    for _ in range(TIMED_ACTIONS):
        if not (actions := useful_actions(remote.report())):
            remote.key("R")
            continue
        perform(remote, game, choices.choice(actions))
        times.append(remote.input_microseconds + remote.eval("frame_times()")[0])
        if game == "ludo":
            remote.settle()
            times += remote.eval("frame_times()")
        remote.frames(FRAMES_BETWEEN_ACTIONS)
        times += remote.eval("frame_times()")
    return times


def drawn_frames(remote: Remote, game: str) -> Iterator[int]:
    """The draw calls of frames spread over the showcases."""
    for showcase in SHOWCASES[game]:
        remote.open({"format": 1, "game": game, **showcase})
        for _ in range(3):
            remote.frames(1)
            yield remote.draw_calls()
        for _ in range(DRAWN_ACTIONS):
            if not (actions := useful_actions(remote.report())):
                break
            perform(remote, game, actions[0])
            for _ in range(12):
                yield remote.draw_calls()
                if remote.eval("run_frames(8, true)"):
                    break
            remote.settle()
        remote.seconds(1)
        yield remote.draw_calls()


def drawing(game: str) -> tuple[int, int, int]:
    """The most draw calls in a frame, and the shaders linked while loading and afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        # Mesa writes a file there for each shader program that it links.
        os.environ |= {"MESA_SHADER_CAPTURE_PATH": folder, "MESA_SHADER_CACHE_DISABLE": "true"}
        with connect(windowed=True, args=[f"--game={game}"]) as remote:
            frames = drawn_frames(remote, game)
            for _ in range(3):
                next(frames)
            loading = len(list(Path(folder).iterdir()))
            most = max(frames)
            return most, loading, len(list(Path(folder).iterdir())) - loading


def percentile_99(times: Iterable[int]) -> float:
    return statistics.quantiles(times, n=100)[-1] / 1000


def timing(exported: bool, game: str, opponent: str) -> list[float]:
    """Milliseconds a frame: the median, then the 99th percentile taken in three ways."""
    with connect(exported=exported) as remote:
        runs = [frame_times(remote, game, opponent) for _ in range(REPEATS)]
    with (
        tempfile.TemporaryDirectory(dir=MEMORY_DISK) as home,
        connect(exported=exported, home=Path(home)) as remote,
    ):
        in_memory = [frame_times(remote, game, opponent) for _ in range(REPEATS)]
    best, best_in_memory = (map(min, zip(*each, strict=True)) for each in (runs, in_memory))
    percentiles = map(percentile_99, (runs[0], best, best_in_memory))
    return [statistics.median(runs[0]) / 1000, *percentiles]


def main() -> None:
    print(f"{'ms a frame':<26}{'median':>10}{'99%':>10}{'best of 3':>10}{'no disk':>10}")
    for runtime in ("CPython", "compiled"):
        for game, opponent in (("ludo", "classic"), ("ludo", "master"), ("dungeon", "")):
            figures = timing(runtime == "compiled", game, opponent)
            row = "".join(f"{figure:>10.2f}" for figure in figures)
            print(f"{f'{game} {opponent}':<16}{runtime:<10}{row}")
    for game in SHOWCASES:
        most, loading, later = drawing(game)
        print(f"{game}: at most {most} draw calls; {loading} shaders while loading, {later} later")


if __name__ == "__main__":
    main()
