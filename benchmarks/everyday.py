"""Everyday Python, compiled, against CPython in the same engine: with and without annotations.

Run with `.venv/bin/python benchmarks/everyday.py`. Times are wall-clock: keep the machine quiet.
"""

import ast
import statistics
import subprocess
import tempfile
from pathlib import Path

from dicebones.tools._scripts import script_command

WORK = Path(__file__).with_name("everyday_work.py")
ROUNDS = 3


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


def measure(file: Path, *, exported: bool) -> dict[str, tuple[int, str]]:
    """Each task's least microseconds, and its result."""
    best: dict[str, tuple[int, str]] = {}
    with script_command(file, exported=exported) as (command, environment):
        for _ in range(ROUNDS):
            printed = subprocess.check_output(command, env=environment, encoding="utf-8")
            for name, time, result in (line.split("|") for line in printed.splitlines()):
                best[name] = min((int(time), result), best.get(name, (int(time), result)))
    return best


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        bare = Path(folder, WORK.name)
        bare.write_text(without_annotations(WORK.read_text("utf-8")), "utf-8")
        interpreted = measure(WORK, exported=False)
        builds = [measure(each, exported=True) for each in (WORK, bare)]
    print(f"{'':<16}{'CPython, ms':>12}{'annotated':>11}{'not':>7}")
    ratios: list[list[float]] = []
    for name, (time, result) in interpreted.items():
        if any(build[name][1] != result for build in builds):
            raise SystemExit(f"{name} gives another result in a build")
        ratios.append([build[name][0] / time for build in builds])
        print(f"{name:<16}{time / 1000:>12.1f}{ratios[-1][0]:>11.1f}{ratios[-1][1]:>7.1f}")
    annotated, bare_ratios = zip(*ratios, strict=True)
    print(
        f"{'median':<28}{statistics.median(annotated):>11.1f}{statistics.median(bare_ratios):>7.1f}"
    )


if __name__ == "__main__":
    main()
