"""Run Python programs in both runtimes."""

import subprocess
from pathlib import Path

from dicebones.tools._scripts import script_command

HERE = Path(__file__).parent
_HEADING = "=== program "


def run(command, environment):
    return subprocess.run(
        command, env=environment, capture_output=True, encoding="utf-8", timeout=600
    )


def printed(file, *, exported):
    """What a file's main() prints. It must end cleanly, with no error, warning or leak."""
    with script_command(file, exported=exported) as (command, environment):
        result = run(command, environment)
    assert (result.returncode, result.stderr) == (0, ""), result.stderr[:2000]
    return result.stdout


def outputs_in_both_runtimes(folder, names, *, awaited=False):
    """Run a folder's programs in one engine for each runtime, which costs far less than one each.

    Give each program's lines under CPython and compiled, by its name.
    """
    lines = ["async def main() -> None:"]
    for name in names:
        lines += [f'    print("{_HEADING}{name}")', f"    import {name}"]
        lines += [f"    {'await ' * awaited}{name}.main()"]
    driver = folder / "all_programs.py"
    driver.write_text("\n".join(lines) + "\n")
    interpreted, compiled = (_by_program(printed(driver, exported=each)) for each in (False, True))
    return {name: (interpreted[name], compiled[name]) for name in names}


def _by_program(output):
    parts = [part.split("\n") for part in output.split(_HEADING)[1:]]
    return {name: lines[:-1] for name, *lines in parts}
