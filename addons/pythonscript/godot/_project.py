"""What a script can ask of its project."""

import importlib
from functools import cache
from typing import Any

from godot._names import lookup

DATA_HOOK_SETTING = "python_script/data_hook"


def load(path: str) -> Any:
    """The resource at `path`, or None after an engine error if there is none."""
    return lookup("ResourceLoader").load(path)


def project_data() -> str:
    """The text from the function that the setting `python_script/data_hook` names."""
    return _hook_outcome()[0]


def project_data_error() -> str:
    """Why the data hook failed, or "" if it did not."""
    return _hook_outcome()[1]


def has_failed() -> bool:
    """Whether a compiled build has met a fatal error. Under CPython errors are not fatal."""
    return False


def _hook_outcome() -> tuple[str, str]:
    """A game asks once. The editor stays open while the data changes, so it asks each time."""
    if lookup("Engine").is_editor_hint():
        _run_data_hook.cache_clear()
    return _run_data_hook()


@cache
def _run_data_hook() -> tuple[str, str]:
    hook: str = lookup("ProjectSettings").get_setting(DATA_HOOK_SETTING, "")
    if not hook:
        return "", ""
    module, _, function = hook.partition(":")
    try:
        text = getattr(importlib.import_module(module), function)()
    except Exception as error:
        return "", str(error) or type(error).__name__
    if not isinstance(text, str):
        return "", f"{hook} must return a str, not {type(text).__name__}"
    return text, ""
