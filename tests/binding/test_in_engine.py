"""Runs project/cases/ inside the engine, one process for each file, and reports each case."""

import re
from functools import cache
from pathlib import Path

import pytest

from tests.binding.projects import Project, cases_in

SOURCE = Path(__file__).parent / "project"
CASES = cases_in(SOURCE)
THREADED_LOADING = "threaded_loading"


@pytest.fixture(scope="module")
def outcome_of(engine, tmp_path_factory):
    project = Project.create(engine, tmp_path_factory.mktemp("binding"), SOURCE)

    @cache
    def outcome(module):
        naming_leaks = ["--verbose"] if module == THREADED_LOADING else []
        return project.run_cases(module, "--fixed-fps", "60", *naming_leaks)

    return outcome


@pytest.mark.parametrize(("module", "case"), CASES)
def test_case(outcome_of, module, case):
    outcome_of(module).check(case)


@pytest.mark.parametrize("module", sorted({module for module, _ in CASES} - {THREADED_LOADING}))
def test_the_engine_exits_with_no_error_and_no_leak(outcome_of, module):
    outcome_of(module).check_exit()


def test_loading_on_threads_leaks_nothing_but_the_engines_tokens(outcome_of):
    """A race leaves a load's token with no references, under GDScript too (godot#120661)."""
    process = outcome_of(THREADED_LOADING).process
    leaks = re.findall(r"Leaked instance: (\w+):\d+(.*)", process.stdout)
    assert set(leaks) <= {("RefCounted", " - Reference count: 0")}
    assert "ERROR" not in process.stderr
    assert process.returncode == 0
