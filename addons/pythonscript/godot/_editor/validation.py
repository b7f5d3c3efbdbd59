"""The errors and warnings that the script editor shows. The text is never run."""

import ast
import warnings
from typing import Any

from godot._editor import export_warnings, global_names
from godot._runtime import paths, reporting
from godot._runtime.script import PythonScript


def validate(code: str, path: str) -> dict[str, Any]:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code, path)
            # This finds a misplaced `await` and the like.
            compile(tree, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        return _invalid(path, error.lineno or 1, error.offset or 1, error.msg)
    except (ValueError, RecursionError, MemoryError) as error:
        return _invalid(path, 1, 1, reporting.describe(error))
    if (named := global_names.named_class(tree)) and (
        holder := global_names.other_holder(named.name, path)
    ):
        return _invalid(path, named.lineno, 1, f"{holder} has the global name {named.name} too")
    functions = [
        f"{node.name}:{node.lineno}"
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    ]
    result = {"valid": True, "functions": functions, "warnings": export_warnings.find(code, path)}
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
