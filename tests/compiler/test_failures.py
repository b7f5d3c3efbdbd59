"""A compiled bug reports its Python line, blocks saving and quits."""

import re

import pytest

from dicebones.tools._scripts import script_command
from tests.compiler.support import HERE, run

FILE = HERE / "failing_programs" / "failures.py"
REPORTS = {
    found[1]: f"failing_programs/failures.py:{number}: {found[2]}"
    for number, line in enumerate(FILE.read_text().splitlines(), start=1)
    if (found := re.search(r"# (\w+): (.*)", line))
}


@pytest.fixture(scope="module")
def commit(release_template):
    with script_command(FILE, exported=True) as (command, environment):
        yield lambda fault: run(command, environment | {"FAULT": fault})


@pytest.mark.parametrize("fault", REPORTS)
def test_a_fault_is_reported_and_ends_the_game(commit, fault):
    result = commit(fault)
    report, *rest = result.stderr.splitlines()
    assert report.startswith(REPORTS[fault])
    assert rest == ["has failed: true"]
    assert (result.returncode, result.stdout) == (1, "before False\n")


def test_without_a_fault_the_program_runs_to_its_end(commit):
    result = commit("none")
    assert (result.returncode, result.stdout) == (0, "before False\nafter\n")
    assert result.stderr == "has failed: false\n"


def test_a_loop_that_a_fault_made_endless_is_stopped(commit):
    result = commit("stuck")
    assert result.returncode != 0
    assert "IndexError" in result.stderr.splitlines()[0]
