"""The pytest plugin that tests node scripts in the real engine: `-p godot.testing --engine`."""

import inspect
import sys
from collections.abc import Generator, Iterator
from pathlib import Path

import pytest

from godot import _api
from godot._errors import EngineNotRunningError
from godot._testing import hooks, launching, selection
from godot._testing.relay import EngineRun
from godot._testing.stage import Stage

__all__ = ["Stage"]

_NODE_FILES = pytest.StashKey[list[Path]]()


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.add_hookspecs(hooks)


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--engine", action="store_true", help="run the tests of node scripts in headless Godot"
    )


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> Generator[None]:
    """Move into the engine before anything is captured, measured or imported."""
    options = early_config.known_args_namespace
    is_listing = options.help or options.version
    if options.engine and not (_api.ENGINE_IS_RUNNING or is_listing or _is_worker()):
        for_engine, others = selection.split(early_config)
        if for_engine and (not others or options.usepdb or options.trace):
            sys.exit(launching.run_whole(early_config))
        early_config.stash[_NODE_FILES] = for_engine
    return (yield)


def _is_worker() -> bool:
    """One of pytest-xdist's, which is told what its controller found. execnet starts it so."""
    return "execnet" in sys.modules and sys.orig_argv[-1].startswith("import sys;exec(eval(")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", f"{selection.OPT_OUT}: keep this whole file out of Godot")
    told = getattr(config, "workerinput", {}).get(EngineRun.KEY, [])
    if files := config.stash.get(_NODE_FILES, [*map(Path, told)]):
        config.pluginmanager.register(EngineRun(config, files))


@pytest.hookimpl(trylast=True)
def pytest_godot_command() -> list[str]:
    return launching.installed_engine()


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> None:
    """Or pytest would recommend an asyncio plugin."""
    is_async = inspect.iscoroutinefunction(pyfuncitem.obj) and not _api.ENGINE_IS_RUNNING
    if is_async and selection.Imports(pyfuncitem.config).needs_engine(pyfuncitem.path):
        raise EngineNotRunningError("An async test")


@pytest.fixture
def stage() -> Iterator[Stage]:
    """A place in the scene tree for the test's nodes, and the means to let time pass."""
    if not _api.ENGINE_IS_RUNNING:
        raise EngineNotRunningError("The stage fixture")
    made = Stage()
    yield made
    made._clear()
