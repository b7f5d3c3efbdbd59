"""The stages, in order: find the sources, check them, type them, and translate them."""

import gc
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from python_export._analysis.declarations import declare
from python_export._analysis.hazards import Hazards
from python_export._analysis.sources import Source, gather_sources
from python_export._cache import CacheEntry
from python_export._faults import fault_of_compiler
from python_export._output import Compiled
from python_export._problems import CompileError, Report
from python_export._project import RESOURCE_PREFIX, Project
from python_export._translation import layout
from python_export._translation.modules import translate_program


def compile_scripts(project: Project, scripts: Sequence[Path]) -> Compiled:
    """Compile scripts and their imports, or raise `CompileError` with every problem found."""
    if not scripts:
        return Compiled({}, {})
    report = Report()
    sources: list[Source] = []
    with _without_collection(), _reporting_faults(project, scripts, sources, report):
        sources += gather_sources(project, [script.absolute() for script in scripts], report)
        scene_methods = project.scene_methods()
        entry = CacheEntry(project, sources, scene_methods)
        files = None if report else entry.read()
        if files is None:
            files = _translate(project, sources, scene_methods, report)
            if not project.drafts:  # They would soon push out what an export can use.
                entry.write(files)
    names = {source.file: source.name for source in sources}
    modules = {script: layout.module_path(names[script.absolute()]) for script in scripts}
    return Compiled(files | layout.runtime_files(), modules)


def _translate(
    project: Project, sources: Sequence[Source], scene_methods: set[str], report: Report
) -> dict[str, str]:
    from python_export._analysis.mypy_adapter import infer_types  # A cached run needs no mypy.

    facts = infer_types(project, sources, report)
    program = declare(sources, facts, project.global_names(), report)
    files = translate_program(
        program, Hazards(program, scene_methods, report), report, is_debug=project.is_debug
    )
    report.raise_if_any()
    for module in program.modules.values():
        if module.exposed and module.source.file.is_relative_to(project.folder):
            files |= layout.remap(RESOURCE_PREFIX + module.source.label, module.exposed)
    return files


@contextmanager
def _reporting_faults(
    project: Project, scripts: Sequence[Path], sources: Sequence[Source], report: Report
) -> Iterator[None]:
    """Whatever the text, the caller gets problems and no traceback."""
    limit = sys.getrecursionlimit()
    try:
        yield
    except CompileError:
        raise
    except (Exception, SystemExit) as error:  # mypy exits on some faults of its own.
        if not report:  # Otherwise it is an echo of code that has been reported as wrong.
            report.add(fault_of_compiler(error, sources, project.label(scripts[0].absolute())))
        raise CompileError(report.problems) from error
    finally:
        sys.setrecursionlimit(limit)  # mypy raises it.


@contextmanager
def _without_collection() -> Iterator[None]:
    """Nearly all that the stages allocate lives to the end, so looking for garbage wastes time."""
    was_enabled, thresholds = gc.isenabled(), gc.get_threshold()
    gc.disable()
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)  # mypy changes them.
        if was_enabled:
            gc.enable()
