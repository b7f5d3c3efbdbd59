"""Whole files: one for each module, and one more for its exposed class."""

import re
from collections.abc import Iterable

from python_export._analysis.program import Class, Module, Program
from python_export._problems import Report
from python_export._translation import layout
from python_export._translation.body import Translator, indented, marked
from python_export._translation.classes import base_of, class_members
from python_export._translation.expressions import translate_expression
from python_export._translation.functions import documentation, translate_function
from python_export._translation.initialisers import module_initialiser, module_variables
from python_export._translation.names import Names
from python_export._translation.statements import INITIALISER, translate_statement

_QUALIFIER = re.compile(r"(?<![\w.])(\w+)\.")


def translate_program(program: Program, report: Report) -> dict[str, str]:
    names = Names(program)
    writer = _Writer(Translator(program, names, report, translate_expression, translate_statement))
    files = {}
    for module in program.modules.values():
        if not module.is_empty:
            files[layout.module_path(module.name)] = writer.module(module)
        if module.exposed:
            files[layout.script_path(module.exposed)] = writer.script(module.exposed)
    return files


class _Writer:
    def __init__(self, translator: Translator) -> None:
        self._translator = translator
        self._names = translator.names
        modules = {
            alias: layout.module_path(module.name)
            for module, alias in self._names.aliases.items()
            if not module.is_empty
        }
        self._preloadable = layout.runtime_paths() | modules
        self._preloaded_by: dict[Class, set[str]] = {}

    def module(self, module: Module) -> str:
        translator = self._translator
        script = [
            f'const {self._names.of(each)} = preload("{layout.script_path(each)}")'
            for each in [module.exposed]
            if each
        ]
        inner = [
            each
            for each in module.classes.values()
            if each.is_emitted and each is not module.exposed
        ]
        parts = [
            [*script, *module_variables(translator, module)],
            module_initialiser(translator, module),
            *(translate_function(translator, function) for function in module.functions.values()),
            *map(self._inner_class, inner),
        ]
        heading = [*_origin(module), *documentation(module.source.tree)]
        # A file that holds itself outlives its classes, which the engine needs to exit cleanly.
        itself = {self._names.aliases[module]} if inner else set()
        return _text([heading, self._preloads(self._used(parts) | itself), *parts])

    def script(self, exposed: Class) -> str:
        alias = self._names.aliases[exposed.module]
        # Variables get their values in order, so this runs the module before any needs it.
        run_module = [f"var _{alias}_has_run: bool = {alias}.{INITIALISER}()"]
        parts = [run_module, *class_members(self._translator, exposed)]
        inherited = {
            name for each in exposed.lineage() for name in self._preloaded_by.get(each, ())
        }
        self._preloaded_by[exposed] = self._used(parts) - inherited
        heading = [
            *_origin(exposed.module),
            marked(f"extends {self._base(exposed)}", exposed.node),
            *documentation(exposed.node),
        ]
        return _text([heading, self._preloads(self._preloaded_by[exposed]), *parts])

    def _base(self, declared: Class) -> str:
        """A script's base is named by its path, because its constants are not yet known."""
        base = declared.base
        if base and base is base.module.exposed:
            return f'"{layout.script_path(base)}"'
        if base and declared is declared.module.exposed:
            return f'"{layout.module_path(base.module.name)}".{self._names.of(base)}'
        return base_of(self._translator, declared)

    def _inner_class(self, declared: Class) -> list[str]:
        header = marked(
            f"class {self._names.of(declared)} extends {self._base(declared)}:", declared.node
        )
        members = _joined(class_members(self._translator, declared), blank_lines=1)
        return [*documentation(declared.node), header, *indented(members or ["pass"])]

    def _used(self, parts: Iterable[list[str]]) -> set[str]:
        code = "\n".join(line for part in parts for line in part)
        return set(_QUALIFIER.findall(code)) & self._preloadable.keys()

    def _preloads(self, names: set[str]) -> list[str]:
        return [f'const {name} = preload("{self._preloadable[name]}")' for name in sorted(names)]


def _origin(module: Module) -> list[str]:
    return [f"# Compiled from {module.source.label}. Line numbers in comments refer to that file."]


def _joined(parts: Iterable[list[str]], blank_lines: int) -> list[str]:
    lines = [line for part in parts if part for line in [*[""] * blank_lines, *part]]
    return lines[blank_lines:]


def _text(parts: Iterable[list[str]]) -> str:
    return "\n".join(_joined(parts, blank_lines=2)) + "\n"
