"""A build stops where CPython raises, or where it cannot go on rightly, and names the line.

In failing_programs, a comment marks each such line:

    raises    both runtimes raise this here
    reported  both raise this, and only the build has a line for it
    stops     CPython goes on, and the build stops with this

Those files make one program. Each in lone_programs is its own, as others would turn its guards on.
"""

import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from dicebones.tools._scripts import script_command
from tests.compiler.support import HERE, cases_in, outcomes_in_both_runtimes, run

WHOLE_PROCESS = HERE / "failing_programs" / "whole_process.py"
PROGRAMS = [
    sorted(set(WHOLE_PROCESS.parent.glob("*.py")) - {WHOLE_PROCESS}),
    *([file] for file in sorted((HERE / "lone_programs").glob("*.py"))),
]
FILES = [file for program in PROGRAMS for file in program]
MARKS = {
    f"{file.name}:{number}": found.groups()
    for file in FILES
    for number, line in enumerate(file.read_text("utf-8").splitlines(), start=1)
    if (found := re.search(r"# (raises|reported|stops): (\w+)$", line))
}
REPORT = "failing_programs/whole_process.py:7: KeyError: 'b'"


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory, release_template):
    found = {}
    for program in PROGRAMS:
        folder = tmp_path_factory.mktemp("failing")
        copies = [Path(shutil.copy(file, folder)) for file in program]
        found |= outcomes_in_both_runtimes(copies, may_leak=True)
    return found


@pytest.mark.parametrize("case", cases_in(FILES))
def test_a_case_ends_as_it_is_marked(outcomes, case):
    interpreted, compiled = outcomes[case]
    how, error = MARKS.get(compiled.place, ("raises", ""))
    assert compiled.error == error, compiled
    assert interpreted.lines or error
    if how == "stops":
        assert not interpreted.error
        assert compiled.lines == interpreted.lines[: len(compiled.lines)]
    else:
        assert (compiled.lines, compiled.error) == (interpreted.lines, interpreted.error)
        assert how == "reported" or compiled.place == interpreted.place


def test_every_marked_line_stops_some_case(outcomes):
    assert MARKS.keys() - {compiled.place for _, compiled in outcomes.values()} == set()


@pytest.mark.slow
def test_a_debug_build_stops_as_a_release_build_does(outcomes, tmp_path):
    file = Path(shutil.copy(HERE / "failing_programs" / "none_and_freed.py", tmp_path))
    debugged = outcomes_in_both_runtimes([file], may_leak=True, debug=True)
    differing = [
        case
        for case, (_, each) in debugged.items()
        if each.ending not in [one.ending for one in outcomes[case]]
    ]
    # It will not free an object while one of that object's methods is running.
    assert differing == [
        "none_and_freed.case_an_argument_frees_the_receiver",
        "none_and_freed.case_a_node_frees_itself",
    ]


@pytest.fixture(scope="module")
def build(release_template):
    with script_command(WHOLE_PROCESS, exported=True) as command_and_environment:
        yield command_and_environment


def test_a_failure_is_logged_and_ends_the_game(build):
    command, environment = build
    result = run(command, environment | {"FAULT": "key"})
    assert result.stderr.splitlines() == [REPORT, "has failed: true"]
    assert (result.returncode, result.stdout) == (1, "before False\n")


def test_a_deferred_call_of_the_engine_stops_at_a_freed_argument(build):
    """The editor's engine crashes on this, so there is nothing to compare with."""
    command, environment = build
    result = run(command, environment | {"FAULT": "freed"})
    assert result.returncode == 1
    assert re.search(r"whole_process.py:\d+: ReferenceError", result.stderr)


def test_without_a_fault_the_program_runs_to_its_end(build):
    result = run(*build)
    assert (result.returncode, result.stdout) == (0, "before False\nafter\n")
    assert result.stderr == "has failed: false\n"


@pytest.mark.slow
def test_the_player_sees_a_message_for_some_seconds(build, display, tmp_path):
    (program, _), environment = build
    environment = environment | display | {"FAULT": "key"}
    movie = ["--write-movie", tmp_path / "frame.png", "--fixed-fps", "4", "--resolution", "480x320"]
    options = ["--rendering-driver", "opengl3", "--audio-driver", "Dummy"]
    result = run([program, *options, *movie], environment)
    assert (result.returncode, REPORT in result.stderr) == (1, True)
    frames = sorted(tmp_path.glob("frame*.png"))
    assert len(frames) >= 4 * 6
    colours = {colour: count for count, colour in Image.open(frames[-1]).convert("L").getcolors()}
    assert sum(count for colour, count in colours.items() if colour > 200) > 300
    assert colours[min(colours)] > 0.9 * sum(colours.values())


@pytest.mark.slow
def test_a_loop_that_outlives_a_failure_is_stopped(build):
    command, environment = build
    result = run(command, environment | {"FAULT": "stuck"})
    assert result.returncode != 0
    assert result.stderr.splitlines()[0] == REPORT
