"""Compile a Godot project's Python scripts to GDScript, so that a build needs no interpreter."""

from collections.abc import Sequence
from dataclasses import replace as _replace
from pathlib import Path

from python_export._analysis.subset import check_source
from python_export._background import BackgroundCheck
from python_export._output import Compiled
from python_export._problems import CompileError, Problem
from python_export._project import Project as _Project

__all__ = [
    "BackgroundCheck",
    "CompileError",
    "Compiled",
    "Problem",
    "check_source",
    "compile_project",
]


def compile_project(
    folder: Path,
    scripts: Sequence[Path] | None = None,
    *,
    search_paths: Sequence[Path] = (),
    debug: bool = False,
) -> Compiled:
    """Compile scripts and what they import, or raise `CompileError` with every problem found.

    The scripts are by default those of the project's scenes, resources and autoloads, and those
    that a preset ships for their global name or by its include filter. Imports are looked for in
    `search_paths`, and then where the project's settings say. Pass `debug` for a debug template,
    which checks typed variables itself.
    """
    # `check_source` runs as people type, and must not wait for the rest of the compiler to load.
    from python_export._compiler import compile_scripts

    project = _replace(_Project.read(folder, search_paths), is_debug=debug)
    return compile_scripts(project, project.scripts_in_use() if scripts is None else scripts)
