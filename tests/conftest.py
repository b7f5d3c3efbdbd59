"""Fixtures and skip rules for the whole suite.

tests/logic runs where only pytest, hypothesis and PyYAML are installed, so whatever this file
imports at the top needs nothing but the standard library.
"""

import os
import shutil
import tempfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from dicebones.tools import _system
from dicebones.tools._display import virtual_display
from dicebones.tools._engine.project import prepare, private_settings
from dicebones.tools._engine.templates import linux_release_template

pytest_plugins = ["godot.testing"]  # So that under bare pytest a node test says how to run it.

TESTS = Path(__file__).parent
SLOWEST_FIRST = ["install", "exports", "scenes", "setup", "editor", "compiler", "binding"]


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run the tests that are marked slow")
    parser.addoption("--thorough", action="store_true", help="repeat five times as often")


def pytest_configure(config):
    """Keep every test, and all that it starts, away from the player's saves and settings."""
    folder = Path(tempfile.mkdtemp(prefix="dicebones-tests-"))
    config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
    os.environ.pop("DICEBONES_CONFIG", None)
    os.environ.pop("PYTEST_ADDOPTS", None)  # Some tests read the output of another pytest.
    # Tests play the standard games, so that whoever tunes config/ does not break them.
    (folder / "no-tuning").mkdir()
    os.environ["DICEBONES_BASE_CONFIG"] = str(folder / "no-tuning")
    os.environ["DICEBONES_HOME"] = str(folder / "saves")
    if find_spec("platformdirs"):  # Without it no engine can be started.
        _keep_pip_settings(folder)
        os.environ.update(private_settings(folder))


def pytest_collection_modifyitems(config, items):
    if config.args_source is not pytest.Config.ArgsSource.ARGS:  # A named path runs whole.
        _keep_the_quick_or_the_slow(config, items)
    # With the slow folders first, all cores finish together on the quick ones.
    if hasattr(config, "workerinput"):
        rank = {folder: index for index, folder in enumerate(SLOWEST_FIRST)}
        items.sort(key=lambda item: rank.get(item.path.relative_to(TESTS).parts[0], len(rank)))


def _keep_the_quick_or_the_slow(config, items):
    def is_wanted(item):
        return bool(item.get_closest_marker("slow")) == config.getoption("--slow")

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


def _keep_pip_settings(folder):
    settings = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "pip"
    if settings.is_dir():
        shutil.copytree(settings, folder / "pip")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup():
    return (yield from _skip_if_software_is_missing())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    return (yield from _skip_if_software_is_missing())


def _skip_if_software_is_missing():
    try:
        return (yield)
    except _system.MissingSoftwareError as missing:
        pytest.skip(str(missing))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped_in_ci((yield))


def _fail_if_skipped_in_ci(report):
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI. {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def repeats(pytestconfig):
    """Turns the full count of a long repetition into this run's, which is a fifth in CI."""
    return lambda count: count if pytestconfig.getoption("--thorough") else count // 5


@pytest.fixture(scope="session")
def engine():
    """The path of the Godot editor binary, with this project ready to run."""
    return prepare().path


@pytest.fixture(scope="session")
def release_template():
    """The path of a Linux release template. It plays the .pck that has its name."""
    return linux_release_template()


@pytest.fixture(scope="module")
def display():
    """The environment variables that select a virtual display with OpenGL."""
    with virtual_display() as variables:
        yield variables


@pytest.fixture(scope="session")
def xdotool():
    """The path of xdotool, which sends real clicks and keys to a window."""
    _system.require_software(_system.XDOTOOL)
    return shutil.which("xdotool")
