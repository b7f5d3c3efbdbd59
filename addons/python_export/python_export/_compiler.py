"""The stages, in order: find the sources, check them, type them, and translate them."""

from collections.abc import Sequence
from pathlib import Path

from python_export._analysis.declarations import declare
from python_export._analysis.loose_floats import widen_loose_floats
from python_export._analysis.mypy_adapter import infer_types
from python_export._analysis.sources import gather_sources
from python_export._output import Compiled
from python_export._problems import Report
from python_export._project import RESOURCE_PREFIX, Project
from python_export._translation import layout
from python_export._translation.modules import translate_program


def compile_scripts(project: Project, scripts: Sequence[Path]) -> Compiled:
    """Compile scripts and their imports, or raise `CompileError` with every problem found."""
    if not scripts:
        return Compiled({}, {})
    report = Report()
    sources = gather_sources(project, [script.absolute() for script in scripts], report)
    facts = infer_types(project, sources, report)
    program = declare(sources, facts, project.global_names(), report)
    widen_loose_floats(program)
    files = translate_program(program, report)
    report.raise_if_any()
    modules = {module.source.file: module for module in program.modules.values()}
    for file, module in modules.items():
        if module.exposed and file.is_relative_to(project.folder):
            files |= layout.remap(RESOURCE_PREFIX + project.label(file), module.exposed)
    requested = {script: layout.module_path(modules[script.absolute()]) for script in scripts}
    return Compiled(files | layout.runtime_files(), requested)
