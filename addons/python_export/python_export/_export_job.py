"""What the export plugin runs, in a process of its own.

The job names the project, the engine, the scripts and a folder, and says whether the build is for
debugging. The files for the build are left in that folder, and the job's file is replaced by the
result: {"errors": [...], "files": [...]}.
"""

import importlib
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from python_export import Compiled, CompileError, compile_project
from python_export._project import Project

_PARSE_CHECK = Path(__file__).parent / "parse_check.gd"
_ENGINE_ERROR = re.compile(r"^(?:SCRIPT )?ERROR: (.*)\n\s+at: .*\((res://.*)\)", re.MULTILINE)
_PARSE_SECONDS = 300


class _ExportError(Exception):
    pass


def run(job_file: Path) -> None:
    job = json.loads(job_file.read_bytes())
    project = Project.read(Path(job["project"]))
    errors: list[str] = []
    compiled = Compiled({}, {})
    try:
        scripts = [project.file(path) for path in job["scripts"]]
        compiled = compile_project(project.folder, scripts, debug=job["debug"])
    except CompileError as error:
        errors += map(str, error.problems)
    try:
        compiled = compiled.with_project_data(_project_data(project))
    except _ExportError as error:
        errors.append(str(error))
    if not errors:
        errors += _write_and_parse(compiled, Path(job["folder"]), job["engine"])
    job_file.write_text(
        json.dumps({"errors": errors, "files": [] if errors else [*compiled.files]})
    )


def _project_data(project: Project) -> str:
    if not project.data_hook:
        return ""
    module, _, function = project.data_hook.partition(":")
    sys.path[:0] = map(str, [*project.search_paths, project.folder / "addons" / "pythonscript"])
    try:
        text = getattr(importlib.import_module(module), function)()
    except Exception as error:  # The hook is the project's own code, and may raise anything.
        raise _ExportError(str(error) or type(error).__name__) from error
    if not isinstance(text, str):
        raise _ExportError(f"{project.data_hook} must return a str, not {type(text).__name__}")
    return text


def _write_and_parse(compiled: Compiled, folder: Path, engine: str) -> list[str]:
    """An export does not parse the files that a plugin adds, so have the engine do that now."""
    shutil.rmtree(folder, ignore_errors=True)
    compiled.write(folder)
    (folder / "project.godot").write_text("config_version=5\n")
    shutil.copy(_PARSE_CHECK, folder)
    command = [engine, "--headless", "--path", str(folder), "--script", _PARSE_CHECK.name]
    result = subprocess.run(
        command, capture_output=True, encoding="utf-8", errors="replace", timeout=_PARSE_SECONDS
    )
    found = [f"{place}: {message}" for message, place in _ENGINE_ERROR.findall(result.stderr)]
    if not found and result.returncode == 0:
        return []
    heading = f"The generated GDScript in {folder} does not load. This is a fault of the compiler."
    return [heading, *dict.fromkeys(found or [result.stderr])]
