"""The pytest plugin through which `dicebones test` gives tests of node scripts their engine."""

import os

import pytest

from dicebones.tools._errors import reported
from dicebones.tools._paths import cache_folder


@pytest.hookimpl(tryfirst=True)
def pytest_godot_command() -> list[str]:
    """The autoloads start before any conftest.py could keep them from the player's things."""
    from dicebones.tools._engine.project import prepare

    with reported():
        engine = prepare()
        no_tuning = cache_folder() / "no-tuning"
        no_tuning.mkdir(parents=True, exist_ok=True)
    for variable in "DICEBONES_HOME", "DICEBONES_CONFIG":
        os.environ.pop(variable, None)
    os.environ["DICEBONES_BASE_CONFIG"] = str(no_tuning)
    os.environ["DICEBONES_CACHE"] = str(cache_folder())
    return [str(engine.path)]
