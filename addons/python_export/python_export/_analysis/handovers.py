"""The calls that ask the engine to call something, which may be one of its own methods.

Shipped functions look at their arguments themselves. The engine's do not, in a release build.
"""

import ast
from collections.abc import Iterator
from functools import cached_property

from python_export._analysis import syntax
from python_export._analysis.program import Function, Program, Storage
from python_export._analysis.routes import Routes
from python_export._analysis.types import Kind
from python_export._project import ANIMATED

_BY_NAME = ("call_group", "call_group_flags", "propagate_call")
_CALLING = ("call", "call_deferred", "callv", "call_thread_safe", "call_deferred_thread_group")
_GIVEN_A_FUNCTION = ("connect", "tween_callback", "tween_method")
# Of a shipped script, these would describe its GDScript.
_SHOWING_THE_OUTPUT = ("get_method_list", "get_method_argument_count", "get_argument_count")


class Handovers:
    def __init__(
        self, program: Program, routes: Routes, scene_methods: set[tuple[str, str]]
    ) -> None:
        self._program = program
        self._routes = routes
        self._methods = {each.name for each in program.all_functions() if each.owner}
        self._open_signals = {
            *(
                signal
                for signal, method in scene_methods
                if signal not in ("", ANIMATED) and method not in self._methods
            ),
            *self._signals_to_others(),
        }
        """Those that may lead to a method of the engine. "" stands for all."""

    def is_unchecked(self, node: ast.Call, name: str) -> bool:
        receiver = node.func.value if isinstance(node.func, ast.Attribute) else node.func
        if name in ("emit", "emit_signal"):
            signal = self._signal_of(receiver) if name == "emit" else ""
            return bool(self._open_signals & {"", signal} if signal else self._open_signals)
        if name in _SHOWING_THE_OUTPUT:
            return True
        if name in _GIVEN_A_FUNCTION:
            return not any(map(self.is_shipped, node.args))
        if name not in (*_CALLING, *_BY_NAME):
            return False
        naming = self._routes.name_argument(node)
        return not (
            self._routes.named_by(naming) in self._methods if naming else self.is_shipped(receiver)
        )

    def is_shipped(self, node: ast.expr) -> bool:
        """Whether the chain `Callable(f).bind(...).bind` starts at a function of the program."""
        program = self._program
        match node:
            case (
                ast.Attribute(inner, "bind" | "unbind")
                | ast.Call(ast.Attribute(inner, "bind" | "unbind"))
                | ast.Call(ast.Name("Callable"), [inner])
            ):
                return self.is_shipped(inner)
            case ast.Attribute(owner, name) if not program.resolve(node):
                given = program.type_of(owner)
                owners = program.classes_of(given.item if given.kind is Kind.CLASS else given)
                return any(isinstance(each.member(name), Function) for each in owners)
        if variable := program.scopes.variable.get(node):
            return any(isinstance(use, syntax.FunctionNode) for use in variable.uses)
        return isinstance(node, ast.Lambda) or isinstance(program.resolve(node), Function)

    @cached_property
    def may_bind_for_engine(self) -> bool:
        """Whether a connection may be to one of the engine's methods with bound arguments."""
        uses = (each for each in self._program.nodes_of(ast.Attribute) if each.attr == "bind")
        return not all(map(self.is_shipped, uses))

    def is_plain_function(self, node: ast.expr) -> bool:
        """Whether it is surely Python's own kind, which lacks the methods of the engine's."""
        return not isinstance(node, ast.Call) and self.is_shipped(node)

    def _signals_to_others(self) -> Iterator[str]:
        for node in self._program.nodes_of(ast.Call):
            match node:
                case ast.Call(ast.Attribute(source, "connect")) if self.is_unchecked(
                    node, "connect"
                ):
                    is_by_name = self._program.type_of(source).kind is not Kind.SIGNAL
                    is_by_name &= len(node.args) > 1
                    yield "" if is_by_name else self._signal_of(source)

    def _signal_of(self, node: ast.expr) -> str:
        """Its name, or "" if it is kept in a variable."""
        if not isinstance(node, ast.Attribute):
            return ""
        attributes = (each.attributes.get(node.attr) for each in self._program.all_classes())
        is_kept = any(each and each.storage is not Storage.SIGNAL for each in attributes)
        return "" if is_kept else node.attr
