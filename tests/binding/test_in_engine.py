"""Runs project/cases/ inside the engine, one process for each file, and reports each case."""

from functools import cache
from pathlib import Path

import pytest

from tests.binding.projects import Project, cases_in

SOURCE = Path(__file__).parent / "project"
CASES = cases_in(SOURCE)


@pytest.fixture(scope="module")
def outcome_of(engine, tmp_path_factory):
    project = Project.create(engine, tmp_path_factory.mktemp("binding"), SOURCE)
    return cache(lambda module: project.run_cases(module, "--fixed-fps", "60"))


@pytest.mark.parametrize(("module", "case"), CASES)
def test_case(outcome_of, module, case):
    outcome_of(module).check(case)


@pytest.mark.parametrize("module", sorted({module for module, _ in CASES}))
def test_the_engine_exits_with_no_error_and_no_leak(outcome_of, module):
    outcome_of(module).check_exit()
