"""Runs project/cases/ inside the real editor, one process for each file."""

import shutil
from functools import cache
from pathlib import Path

import pytest

from tests.binding.projects import ADDONS, Project, cases_in

pytestmark = pytest.mark.slow

SOURCE = Path(__file__).parent / "project"
STUBS = "pythonscript/godot/_engine.pyi"
CASES = cases_in(SOURCE)


@pytest.fixture(scope="module")
def outcome_of(engine, tmp_path_factory):
    @cache
    def run(module):
        project = Project.create(engine, tmp_path_factory.mktemp("editor"), SOURCE)
        if module not in (
            "navigation",
            "debugger",
        ):  # Its checks of every edit would only take time there.
            project.copy(ADDONS / "python_export", "addons/python_export")
        if module in ("script_editor", "navigation"):  # These need the engine's types.
            shutil.copy(ADDONS / STUBS, project.folder / "addons" / STUBS)
        return project.run_cases(module, "--editor")

    return run


@pytest.mark.parametrize(("module", "case"), CASES)
def test_case(outcome_of, module, case):
    outcome_of(module).check(case)


@pytest.mark.parametrize("module", sorted({module for module, _ in CASES}))
def test_the_editor_exits_with_no_error_and_no_leak(outcome_of, module):
    outcome_of(module).check_exit()
