"""What would not export, if the project has the export addon.

What syntax shows is known at once. What needs types follows when the compiler has run.
"""

import atexit
import importlib
import sys
from functools import cache
from typing import Any

from godot import _api
from godot._runtime import modules, paths

_EXPORT_ADDON = "python_export"

_are_stale = False


def find(code: str, path: str) -> list[dict[str, Any]]:
    """The warnings known so far, as the script editor takes them."""
    if _addon() is None:
        return []
    problems = _background().problems(paths.to_file(path), code) if path.endswith(".py") else None
    # The compiler gives up at an import that it cannot read, so its list may be the shorter one.
    known = [*(problems or []), *_addon().check_source(code, path, search_paths=modules.roots())]
    return [
        {
            "start_line": line,
            "end_line": line,
            "code": 0,
            "string_code": "WOULD_NOT_EXPORT",
            "message": f"{problem.message}. {problem.suggestion}",
        }
        for line, problem in sorted({problem.line: problem for problem in known}.items())
    ]


def have_changed() -> bool:
    """Whether `find` may now answer otherwise than it did. Call this regularly."""
    global _are_stale
    were_stale, _are_stale = _are_stale, False
    return _addon() is not None and (_background().poll() or were_stale)


def forget() -> None:
    """A file has changed, and with it perhaps the types in those that import it."""
    global _are_stale
    if _addon() is not None:
        _background().reset()
        _are_stale = True


@cache
def _background() -> Any:
    check = _addon().BackgroundCheck(paths.project())
    atexit.register(check.reset)
    return check


@cache
def _addon() -> Any:
    folder = _api.ADDON.parent / _EXPORT_ADDON
    if not (folder / _EXPORT_ADDON / "__init__.py").is_file():
        return None
    sys.path.append(str(folder))
    return importlib.import_module(_EXPORT_ADDON)
