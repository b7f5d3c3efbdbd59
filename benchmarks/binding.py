"""What Python costs beside typed GDScript, under CPython and compiled.

    .venv/bin/python benchmarks/binding.py [--cpython-only]

Each ratio comes from one engine process that runs both sides in turns and keeps the best of 60
rounds. The time of an empty loop is taken off. CPython runs on the editor's binary, and compiled
code on the release template, so each has its own GDScript column.
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from dicebones.tools._engine.project import prepare
from dicebones.tools._engine.templates import linux_release_template
from dicebones.tools._paths import ROOT

Times = dict[str, tuple[float, float]]

LABELS = {
    "method_call": "method call",
    "method_call_with_argument": "method call, with an argument",
    "object_result": "method call that gives a node",
    "resource_result": "method call that gives a resource",
    "string_argument": "`Input.is_action_pressed(name)`",
    "property_read": "`position` read",
    "property_write": "`position` write",
    "vector_arithmetic": "`a + b * 0.5` on Vector3",
    "vector_construction": "`Vector3(v.z, 0.0, v.x)`",
    "vector_method": "`Vector3.length()`",
    "utility_function": "`lerpf`",
    "other_node": "`position` read, of another node",
    "indexing": "`items[place]`",
    "indexing_in_order": "`items[i]`, for `i` in `range(len(items))`",
    "int_sum": "`total += step` on ints",
    "int_arithmetic_in_bounds": "`(state * 75 + 74) % 65537`",
    "signal_emit": "signal, to one handler",
    "checked_signal": "signal, to a handler that checks its argument",
    "process": "`_process` that moves a node, each of 1,000",
}
NO_ENGINE_CALL = ("indexing", "indexing_in_order", "int_sum", "int_arithmetic_in_bounds")
UNPACED = ("--headless", "--fixed-fps", "60")


def make_project(folder: Path) -> None:
    shutil.copytree(Path(__file__).with_name("binding_project"), folder)
    for addon in ("pythonscript", "python_export"):
        shutil.copytree(ROOT / "addons" / addon, folder / "addons" / addon)
    (folder / ".godot").mkdir()
    shutil.copy(ROOT / ".godot" / "extension_list.cfg", folder / ".godot")


def run(*command: str | Path) -> str:
    return subprocess.run(
        command, check=True, stdout=subprocess.PIPE, text=True, timeout=300
    ).stdout


def race(*command: str | Path) -> Times:
    """GDScript's and Python's nanoseconds for each operation."""
    best = json.loads(run(*command, *UNPACED).splitlines()[-1])
    empty = best.pop("empty_loop")

    def net(name: str, side: str) -> float:
        return float(best[name][side] - (0 if name == "process" else empty[side]))

    return {name: (net(name, "Baseline"), net(name, "Contender")) for name in best}


def race_compiled(engine: Path, project: Path) -> Times:
    game = project.with_name("race")
    run(engine, "--headless", "--path", project, "--export-pack", "Linux", f"{game}.pck")
    shutil.copy(linux_release_template(), game)
    return race(game)


def main() -> None:
    engine = prepare().path
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder, "project")
        make_project(project)
        results = {"CPython": race(engine, "--path", project)}
        if "--cpython-only" not in sys.argv:
            results["Compiled"] = race_compiled(engine, project)
    print("| Operation |", *(f"GDScript, ns | {name}, ns | Ratio |" for name in results))
    print("|---|" + "--:|" * 3 * len(results))
    for name, label in LABELS.items():
        pairs = [times[name] for times in results.values()]
        print(
            f"| {label} |",
            *(f"{base:.0f} | {ours:.0f} | {ours / base:.1f} |" for base, ours in pairs),
        )
    calls = [each for name, each in results["CPython"].items() if name not in NO_ENGINE_CALL]
    ratios = [ours / base for base, ours in calls]
    print(
        f"\nCPython, over the {len(ratios)} rows that call the engine: "
        f"{statistics.median(ratios):.1f} at the median, and {max(ratios):.1f} at worst."
    )


if __name__ == "__main__":
    main()
