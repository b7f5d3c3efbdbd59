"""Whole files: one for each module, and one more for its exposed class."""

import ast

from python_export._analysis.hazards import Hazards
from python_export._analysis.program import Class, Module, Program
from python_export._gdscript import tree
from python_export._gdscript.preloads import preloads, qualifiers_in
from python_export._gdscript.printer import script_text
from python_export._gdscript.tree import Block, Declare
from python_export._problems import Report
from python_export._translation import layout
from python_export._translation.body import Translator
from python_export._translation.classes import base_of, class_members
from python_export._translation.expressions import translate_expression
from python_export._translation.functions import can_fail, translate_function
from python_export._translation.initialisers import module_initialiser, module_variables
from python_export._translation.names import Names
from python_export._translation.statements import INITIALISER, translate_statement


def translate_program(
    program: Program, hazards: Hazards, report: Report, *, is_debug: bool
) -> dict[str, str]:
    names = Names(program, hazards.routes, is_debug=is_debug)
    stages = translate_expression, translate_statement, can_fail
    writer = _Writer(Translator(program, names, hazards, report, *stages))
    files = {}
    for module in program.modules.values():
        if not module.is_empty:
            files[layout.module_path(module.name)] = script_text(writer.module(module))
        if module.exposed:
            files[layout.script_path(module.exposed)] = script_text(writer.script(module.exposed))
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

    def module(self, module: Module) -> tree.Script:
        translator = self._translator
        exposed = module.exposed
        script = preloads({self._names.of(exposed): layout.script_path(exposed)} if exposed else {})
        inner = [
            each
            for each in module.classes.values()
            if each.is_emitted and each is not module.exposed
        ]
        parts: list[Block] = [
            [*script, *module_variables(translator, module)],
            module_initialiser(translator, module),
            *tree.apart(translate_function(translator, each) for each in module.functions.values()),
            *tree.apart(map(self._inner_class, inner)),
        ]
        # A file that holds itself outlives its classes, which the engine needs to exit cleanly.
        itself = {self._names.aliases[module]} if inner else set()
        sections = [self._preloads(self._used(parts) | itself), *parts]
        return tree.Script(module.source.label, "", sections, _documentation(module.source.tree))

    def script(self, exposed: Class) -> tree.Script:
        alias = self._names.aliases[exposed.module]
        # Variables get their values in order, so this runs the module before any needs it.
        run_module: Block = [Declare(f"_{alias}_has_run", "bool", f"{alias}.{INITIALISER}()")]
        parts = [run_module, *class_members(self._translator, exposed)]
        inherited = {
            name for each in exposed.lineage() for name in self._preloaded_by.get(each, ())
        }
        self._preloaded_by[exposed] = self._used(parts) - inherited
        return tree.Script(
            exposed.module.source.label,
            self._base(exposed),
            [self._preloads(self._preloaded_by[exposed]), *parts],
            _documentation(exposed.node),
            line=exposed.node.lineno,
        )

    def _base(self, declared: Class) -> str:
        """A script's base is named by its path, because its constants are not yet known."""
        base = declared.base
        if base and base is base.module.exposed:
            return f'"{layout.script_path(base)}"'
        if base and declared is declared.module.exposed:
            return f'"{layout.module_path(base.module.name)}".{self._names.of(base)}'
        return base_of(self._translator, declared)

    def _inner_class(self, declared: Class) -> tree.Class:
        return tree.Class(
            self._names.of(declared),
            self._base(declared),
            class_members(self._translator, declared),
            _documentation(declared.node),
            line=declared.node.lineno,
        )

    def _used(self, parts: list[Block]) -> set[str]:
        return qualifiers_in(parts) & self._preloadable.keys()

    def _preloads(self, names: set[str]) -> Block:
        return preloads({name: self._preloadable[name] for name in names})


def _documentation(node: ast.Module | ast.ClassDef) -> str:
    return ast.get_docstring(node) or ""
