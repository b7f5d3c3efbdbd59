"""What another plugin may decide for this one."""

import pytest


@pytest.hookspec(firstresult=True)
def pytest_godot_command() -> list[str] | None:
    """The command that starts the engine, with the project ready to run.

    It is asked only when there are tests for the engine, and may set environment variables.
    """
