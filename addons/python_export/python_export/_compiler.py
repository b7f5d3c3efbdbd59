"""The stages, in order: find the sources, check them, type them, and translate them."""

import gc
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from python_export._analysis.complaints import Gravity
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

if TYPE_CHECKING:
    from python_export._analysis.mypy_adapter import Facts


def compile_scripts(project: Project, scripts: Sequence[Path]) -> Compiled:
    """Compile scripts and their imports, or raise `CompileError` with every problem found."""
    if not scripts:
        return Compiled({}, {})
    report = Report()
    sources: list[Source] = []
    with _without_collection(), _reporting_faults(project, scripts, sources, report):
        sources += gather_sources(project, [script.absolute() for script in scripts], report)
        report.add(*project.threaded_scenes())
        scene_methods = project.scene_methods()
        entry = CacheEntry(project, sources, scene_methods)
        files, report.warnings = (None if report else entry.read()) or ({}, [])
        if not files:
            facts = _typed(project, scripts, sources, report)
            files = _translate(project, sources, facts, scene_methods, report)
            if not project.drafts:  # They would soon push out what an export can use.
                entry.write(files, report.warnings)
    names = {source.file: source.name for source in sources}
    modules = {script: layout.module_path(names[script.absolute()]) for script in scripts}
    return Compiled(files | layout.runtime_files(files), modules, tuple(report.warnings))


def _typed(
    project: Project, scripts: Sequence[Path], sources: list[Source], report: Report
) -> "Facts":
    """A module whose types are wrong is read again as if it had no annotations."""
    from python_export._analysis.mypy_adapter import infer_types  # A cached run needs no mypy.

    facts = infer_types(project, sources, report)
    told = [each for each in facts.complaints if each.is_worth_telling]
    report.warnings = sorted({each.problem for each in told if each.gravity is not Gravity.FATAL})
    report.add(*(each.problem for each in facts.complaints if each.gravity is Gravity.FATAL))
    wrong = {name for each in facts.complaints for name in each.suspects}
    if wrong:
        again = gather_sources(project, [each.absolute() for each in scripts], report, wrong)
        if [each.text for each in again] != [each.text for each in sources]:
            sources[:] = again
            facts = infer_types(project, sources, report)
    return facts


def _translate(
    project: Project,
    sources: Sequence[Source],
    facts: "Facts",
    scene_methods: set[tuple[str, str]],
    report: Report,
) -> dict[str, str]:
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
