"""Run Python programs in both runtimes, many to one start of the engine."""

import ast
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from dicebones.tools._scripts import script_command

HERE = Path(__file__).parent
_PATIENCE = 300
_HEADING = re.compile(r"^=== (case \S+|the end)\n", re.MULTILINE)
_START_OF_ERROR = re.compile(r"^(?:Traceback \(|SCRIPT ERROR: |STOPPED: )", re.MULTILINE)
_RAISED = re.compile(
    r"SCRIPT ERROR: (?:\w+\.)*(?P<type>\w+):? ?(?P<message>.*)\n(?s:.*?)"
    r" at: .*?\((?:.*/)?(?P<file>.*):(?P<line>-?\d+)\)"
)
_FRAME = re.compile(r'File "[^"]*?(\w+\.py)", line (\d+)')
_STOPPED = re.compile(
    r"STOPPED: (?P<readable>readable )?(?:\S*/)?(?P<file>\S*):(?P<line>\d+): "
    r"(?P<type>\w+):? ?(?P<message>.*)"
)


@dataclass(frozen=True)
class Outcome:
    lines: list[str]
    """What it printed, up to its first error."""
    error: str = ""
    """The type of that error, or "crash"."""
    place: str = ""
    message: str = ""
    is_readable: bool = False
    """Whether a build would let `except` see the message."""

    @property
    def ending(self):
        return self.error, self.place


def disagreement(interpreted, compiled):
    """What is wrong, or "" if the build did as CPython did or stopped at a limit of its own."""
    if (compiled.lines, compiled.ending) == (interpreted.lines, interpreted.ending):
        return ""
    is_at_limit = re.search(r"\bbuild\b|engine's strings", compiled.message)
    is_at_limit = is_at_limit or _both_meet_a_freed_object(interpreted, compiled)
    if is_at_limit and compiled.lines == interpreted.lines[: len(compiled.lines)]:
        return ""
    return f"CPython: {interpreted}, compiled: {compiled}"


def _both_meet_a_freed_object(interpreted, compiled):
    """A build stops there and then, and runs no `finally`."""
    return compiled.error == "ReferenceError" and compiled.ending == interpreted.ending


def run(command, environment, stderr=subprocess.PIPE):
    return subprocess.run(
        command,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=stderr,
        encoding="utf-8",
        errors="replace",
        timeout=_PATIENCE,
    )


def cases_in(files):
    """`main`, and each function whose name starts with `case_`, as "module.function"."""
    return {
        f"{file.stem}.{node.name}": isinstance(node, ast.AsyncFunctionDef)
        for file in files
        for node in ast.parse(file.read_bytes()).body
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        and (node.name == "main" or node.name.startswith("case_"))
    }


def outcomes_in_both_runtimes(files, *, may_leak=False, debug=False):
    """For each case in files of one folder, its outcome under CPython and compiled."""
    cases = cases_in(files)
    lines = [f"COUNT = {len(cases)}", "async def main(number: int) -> None:"]
    for number, (name, is_async) in enumerate(cases.items()):
        start = f'print("=== case {name}"); import {name.partition(".")[0]}'
        lines.append(f"    if number == {number}: {start}; {'await ' * is_async}{name}()")
    driver = files[0].with_name("all_cases.py")
    driver.write_text("\n".join(lines) + "\n")
    interpreted = _outcomes(driver, len(cases), may_leak, exported=False)
    compiled = _outcomes(driver, len(cases), may_leak, exported=True, debug=debug)
    return {name: (interpreted[name], compiled[name]) for name in cases}


def outputs_in_both_runtimes(folder, names):
    """The lines that each program prints. It must end cleanly, with no error, warning or leak."""
    outcomes = outcomes_in_both_runtimes([folder / f"{name}.py" for name in names])
    errors = [
        (each.place, each.message) for pair in outcomes.values() for each in pair if each.error
    ]
    assert not errors, errors
    return {name: tuple(each.lines for each in outcomes[f"{name}.main"]) for name in names}


def _outcomes(driver, count, may_leak, *, exported, debug=False):
    launcher = HERE / "launchers" / f"each_case.{'gd' if exported else 'py'}"
    outcomes = {}
    with script_command(driver, exported=exported, launcher=launcher, debug=debug) as (
        command,
        environment,
    ):
        while len(outcomes) < count:  # After a crash, another engine takes the remaining cases.
            result = run(
                command, environment | {"FIRST_CASE": str(len(outcomes))}, subprocess.STDOUT
            )
            start, *parts = _HEADING.split(result.stdout)
            assert (start, bool(parts)) == ("", True), start[:3000]
            for heading, text in zip(parts[::2], parts[1::2], strict=True):
                if heading != "the end":
                    outcomes[heading.removeprefix("case ")] = _outcome(text)
            if heading == "the end":
                assert (result.returncode, "" if may_leak else text) == (0, "")
            else:
                outcomes[heading.removeprefix("case ")] = Outcome(text.split("\n")[:20], "crash")
    return outcomes


def _outcome(text):
    start = _START_OF_ERROR.search(text)
    lines = text[: start.start() if start else None].split("\n")[:-1]
    if start is None:
        return Outcome(lines)
    found = _STOPPED.match(text, start.start()) or _RAISED.search(text, start.start())
    assert found, text[:3000]
    # The binding blames a file of the project, and the cases lie outside it.
    frames = _FRAME.findall(text, start.start(), found.start())
    frames = [each for each in frames if each[0] not in ("enum.py", "dataclasses.py", "typing.py")]
    place = frames[-1] if frames else (found["file"], found["line"])
    is_readable = bool(found.groupdict().get("readable"))
    return Outcome(lines, found["type"], ":".join(place), found["message"], is_readable)
