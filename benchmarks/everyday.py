"""Everyday Python, compiled, against CPython in the same engine: with and without annotations.

The same tasks in hand-written GDScript show what the engine itself costs.

Run with `.venv/bin/python benchmarks/everyday.py`. Times are wall-clock: keep the machine quiet.
"""

import ast
import statistics
import subprocess
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

from dicebones.tools._scripts import script_command

WORK = Path(__file__).with_name("everyday_work.py")
BY_HAND = Path(__file__).with_name("everyday_by_hand.gd")
ROUNDS = 3

Build = tuple[list[str], dict[str, str]]


def without_annotations(text: str) -> str:
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
            node.body = [
                ast.Assign([each.target], each.value, lineno=0)
                if isinstance(each, ast.AnnAssign) and each.value
                else each
                for each in node.body
            ]
    return ast.unparse(tree)


def measure(builds: list[Build]) -> list[dict[str, tuple[int, str]]]:
    """Each task's least microseconds, and its result. The builds take turns."""
    bests: list[dict[str, tuple[int, str]]] = [{} for _ in builds]
    for _ in range(ROUNDS):
        for (command, environment), best in zip(builds, bests, strict=True):
            printed = subprocess.check_output(command, env=environment, encoding="utf-8")
            for name, time, result in (line.split("|") for line in printed.splitlines()):
                best[name] = min((int(time), result), best.get(name, (int(time), result)))
    return bests


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        bare = Path(folder, WORK.name)
        bare.write_text(without_annotations(WORK.read_text("utf-8")), "utf-8")
        commands = [
            script_command(WORK, exported=False),
            script_command(WORK, exported=True),
            script_command(bare, exported=True),
            script_command(WORK, exported=True, launcher=BY_HAND),
        ]
        interpreted, *builds = measure([stack.enter_context(each) for each in commands])
    print(f"{'':<16}{'CPython, ms':>12}{'annotated':>11}{'not':>11}{'by hand':>11}")
    ratios: list[list[float]] = []
    for name, (time, result) in interpreted.items():
        if any(build[name][1] != result for build in builds[:2]):
            raise SystemExit(f"{name} gives another result in a build")
        ratios.append([build[name][0] / time for build in builds])
        print(f"{name:<16}{time / 1000:>12.1f}{_columns(ratios[-1])}")
    print(f"{'median':<28}{_columns(map(statistics.median, zip(*ratios, strict=True)))}")


def _columns(ratios: Iterable[float]) -> str:
    return "".join(f"{each:>11.1f}" for each in ratios)


if __name__ == "__main__":
    main()
