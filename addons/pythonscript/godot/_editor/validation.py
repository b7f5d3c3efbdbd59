"""The errors and warnings that the script editor shows. The text is never run."""

import ast
import importlib
import sys
import warnings
from collections.abc import Callable
from functools import cache
from typing import Any

from godot import _api
from godot._runtime import modules, paths, reporting
from godot._runtime.script import PythonScript

_EXPORT_ADDON = "python_export"


def validate(code: str, path: str) -> dict[str, Any]:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code, path)
            compile(
                tree, path, "exec", dont_inherit=True
            )  # Finds a misplaced `await` and the like.
    except SyntaxError as error:
        return _invalid(path, error.lineno or 1, error.offset or 1, error.msg)
    except (ValueError, RecursionError, MemoryError) as error:
        return _invalid(path, 1, 1, reporting.describe(error))
    functions = [
        f"{node.name}:{node.lineno}"
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    ]
    result = {"valid": True, "functions": functions, "warnings": _export_warnings(code, path)}
    return result | _import_error(code, path)


def _invalid(path: str, line: int, column: int, message: str) -> dict[str, Any]:
    error = {"path": path, "line": line, "column": column, "message": message}
    return {"valid": False, "errors": [error]}


def _import_error(code: str, path: str) -> dict[str, Any]:
    """What went wrong when the saved file was imported, while the text is still that file's."""
    for script in PythonScript.living():
        if script.path == path and script.error is not None and script.failed_source == code:
            line = reporting.line_in(script.error, paths.to_file(path)) or 1
            return _invalid(path, line, 1, reporting.describe(script.error))
    return {}


def _export_warnings(code: str, path: str) -> list[dict[str, Any]]:
    check = _subset_check()
    problems = check(code, path, search_paths=modules.roots()) if check else []
    return [
        {
            "start_line": problem.line,
            "end_line": problem.line,
            "code": 0,
            "string_code": "WOULD_NOT_EXPORT",
            "message": f"{problem.message}. {problem.suggestion}",
        }
        for problem in problems
    ]


@cache
def _subset_check() -> Callable[..., list[Any]] | None:
    """The export addon's `check_source`, if the project has that addon."""
    folder = _api.ADDON.parent / _EXPORT_ADDON
    if not (folder / _EXPORT_ADDON / "__init__.py").is_file():
        return None
    sys.path.append(str(folder))
    check: Callable[..., list[Any]] = importlib.import_module(_EXPORT_ADDON).check_source
    return check
