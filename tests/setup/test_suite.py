"""The rules of the test suite itself."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from dicebones.tools._paths import ROOT
from tests.checkouts import finish, start, succeed


@pytest.fixture
def run_without_xvfb(tmp_path):
    """Runs a test that needs a display, where Xvfb is neither installed nor installable."""
    shutil.copy(ROOT / "tests/conftest.py", tmp_path)
    (tmp_path / "test_window.py").write_text("def test_window(display): pass\n")
    command = [sys.executable, "-m", "pytest", "-c", ROOT / "pyproject.toml", "test_window.py"]
    return lambda ci: finish(start(command, {"PATH": tmp_path, "CI": ci}, cwd=tmp_path))


def test_a_missing_package_is_a_skip_that_shows_the_install_line(run_without_xvfb):
    result = run_without_xvfb(ci=None)
    assert result.returncode == 0
    assert "1 skipped" in result.stdout
    assert "sudo apt-get install xvfb" in result.stdout


def test_in_ci_a_skip_is_a_failure(run_without_xvfb):
    result = run_without_xvfb(ci="true")
    assert result.returncode == 1
    assert "No test may be skipped in CI" in result.stdout


@pytest.mark.parametrize("variable", ["DICEBONES_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"])
def test_saves_and_editor_settings_are_the_suites_own(variable):
    assert any(part.startswith("dicebones-tests-") for part in Path(os.environ[variable]).parts)


@pytest.mark.slow
def test_the_logic_tests_pass_in_a_plain_venv_with_no_engine(tmp_path):
    succeed([sys.executable, "-m", "venv", "--without-pip", tmp_path])
    python = tmp_path / "bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--no-compile"]
    succeed([*pip, "-c", ROOT / "requirements.txt", "pytest", "hypothesis", "PyYAML"])
    env = {"GODOT": tmp_path / "absent", "PYTHONPATH": None}
    result = succeed([python, "-m", "pytest", "tests/logic", "-q"], env, cwd=ROOT)
    assert " passed" in result.stdout
    assert "skipped" not in result.stdout
