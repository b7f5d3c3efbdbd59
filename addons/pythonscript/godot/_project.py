"""What a script can ask of its project."""

from typing import Any

from godot._errors import EngineNotRunningError


def load(path: str) -> Any:
    """The resource at `path`, or None after an engine error if there is none."""
    raise EngineNotRunningError("load()")


def project_data() -> str:
    """The text from the function that the setting `python_script/data_hook` names."""
    raise EngineNotRunningError("project_data()")


def project_data_error() -> str:
    """Why the data hook failed, or "" if it did not."""
    raise EngineNotRunningError("project_data_error()")


def has_failed() -> bool:
    """Whether a compiled build has met a fatal error. Under CPython errors are not fatal."""
    return False
