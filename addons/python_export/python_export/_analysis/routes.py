"""The ways in which the engine reaches shipped code, where mypy cannot follow."""

import ast
from collections.abc import Iterable

from python_export._analysis import syntax
from python_export._analysis.constants import constant_value
from python_export._analysis.program import Attribute, Function, Program, Role, Storage
from python_export._analysis.types import UNKNOWN, VARIADIC, Kind

# The engine's methods that take the name of a method or a property, and its position.
NAMING_METHODS = {
    **dict.fromkeys(("call", "callv", "call_deferred", "call_thread_safe", "propagate_call"), 0),
    **dict.fromkeys(("call_deferred_thread_group", "rpc", "rpc_config"), 0),
    **dict.fromkeys(("has_method", "get_method_argument_count"), 0),
    **dict.fromkeys(("call_group", "rpc_id", "Callable"), 1),
    "call_group_flags": 2,
}
NAMING_PROPERTIES = {
    **dict.fromkeys(("get", "get_indexed", "set", "set_indexed", "set_deferred"), 0),
    **dict.fromkeys(("set_thread_safe", "set_deferred_thread_group"), 0),
    **dict.fromkeys(("set_group", "tween_property"), 1),
    "set_group_flags": 2,
}


class Routes:
    def __init__(self, program: Program, scene_methods: Iterable[str]) -> None:
        self._program = program
        self.scene_methods = set(scene_methods)
        # "" stands for a name that is worked out as the program runs, and so for every name.
        self._methods = set(self.scene_methods)
        self._properties: set[str] = set()
        self._passed: set[object] = set()

        self._connected: set[str] = set()
        self._emits: dict[str, list[ast.Call]] = {}
        self._loose_signals: set[str] = set()
        self._variadic = {
            each.name
            for each in program.all_functions()
            if each.owner and syntax.is_variadic(each.node)
        } - {"__init__"}
        self.passes_keywords = False
        """Whether a function that is only known as the program runs may be given keywords."""
        passed = []
        for node in program.all_nodes():
            if isinstance(node, ast.Call):
                self._note_call(node)
            elif isinstance(node, ast.Name | ast.Attribute) and self._is_passed_on(node):
                passed.append(node)
            if isinstance(node, ast.Attribute) and program.type_of(node).kind is Kind.SIGNAL:
                self._note_signal(node)
        for node in passed:
            if isinstance(node, ast.Attribute) and self._gets_what_it_declares(node):
                self._connected.add(node.attr)
            else:
                self._passed.add(program.scopes.variable.get(node) or syntax.last_name(node))

    def name_argument(self, node: ast.Call) -> ast.expr | None:
        """The argument of an engine call that names a method or a property."""
        name = syntax.last_name(node.func)
        position = NAMING_METHODS.get(name, NAMING_PROPERTIES.get(name))
        if position is None or not self._is_engines(node.func):
            return None
        keywords = (syntax.keyword_argument(node, each) for each in ("method", "property"))
        return next(iter([*node.args[position : position + 1], *filter(None, keywords)]), None)

    def named_by(self, argument: ast.expr) -> str:
        """The member that a path such as "position:x" starts with, or "" if that is not known."""
        text = constant_value(self._program, argument)
        return text.partition(":")[0] if isinstance(text, str) else ""

    def is_variadic(self, function: Function) -> bool:
        """Whether it, or a method that may override it, has `*` or `**` parameters."""
        if syntax.is_variadic(function.node):
            return True
        if function.owner is None or function.name not in self._variadic:
            return False
        root = list(function.owner.lineage())[-1]
        family = (each.methods.get(function.name) for each in (root, *root.descendants()))
        return any(each and syntax.is_variadic(each.node) for each in family)

    def binds_itself(self, function: Function) -> bool:
        """Whether it matches arguments to its parameters as the program runs."""
        if self.is_variadic(function):
            return True
        return self.passes_keywords and function.role is not Role.SETTER and self.is_entry(function)

    def is_entry(self, function: Function) -> bool:
        """Whether it may be called with any arguments. Overrides get the same answer."""
        if self.is_variadic(function):
            return True
        name = function.name
        if function.role is Role.SETTER:
            return self.is_named(function)
        if function.role is Role.GETTER or name.startswith("__"):
            return False
        # A scene in binary form does not show its connections, but the editor names them so.
        is_for_scene = name.startswith("_on_") and name not in self._connected
        is_named = is_for_scene or not self._methods.isdisjoint(("", name))
        is_scripts = function.owner is not None and bool(function.owner.engine_base)
        return name in self._passed or (is_scripts and is_named)

    def is_called_back(self, function: Function) -> bool:
        """Whether the engine may call it at all, other than as a virtual method."""
        return function.name in self._connected or self.is_entry(function)

    def is_closure_entry(self, node: syntax.FunctionNode | ast.Lambda) -> bool:
        if syntax.is_variadic(node):
            return True
        if isinstance(node, ast.Lambda):
            return not self._is_for_builtin(node)
        return self._program.scopes.variable[node] in self._passed

    def may_name(self, method: str) -> bool:
        """Whether a scene names it, or a call whose text is worked out as the program runs."""
        return method in self.scene_methods or "" in self._methods

    def is_named(self, member: Attribute | Function) -> bool:
        """Whether the engine may get or set it by name."""
        is_scripts = member.owner is not None and bool(member.owner.engine_base)
        return is_scripts and not self._properties.isdisjoint(("", member.name))

    def _note_signal(self, node: ast.Attribute) -> None:
        use = syntax.parent(node)
        call = syntax.parent(use) if use else None
        if isinstance(use, ast.Attribute) and isinstance(call, ast.Call) and call.func is use:
            self._emits.setdefault(node.attr, []).extend([call] * (use.attr == "emit"))
        elif not isinstance(use, ast.Await):
            self._loose_signals.add(node.attr)

    def _gets_what_it_declares(self, method: ast.Attribute) -> bool:
        """Whether it is only connected to a script's signal, all of whose `emit`s suit it."""
        program = self._program
        match syntax.parent(method):
            case ast.Call(ast.Attribute(ast.Attribute(owner, name), "connect"), [_], []):
                members = [each.member(name) for each in program.classes_of(program.type_of(owner))]
            case _:
                return False
        is_declared = members and all(
            getattr(each, "storage", None) is Storage.SIGNAL for each in members
        )
        if not is_declared or not self._loose_signals.isdisjoint(("", name)):
            return False
        wanted = program.type_of(method).args[:-1]
        if any(each.mixed_in for given in wanted for each in program.classes_of(given)):
            return False  # Other handlers may need it as its value.
        return all(
            len(call.args) == len(wanted)
            and all(
                set(given.options) <= set(declared.options) and not given.mentions(*UNKNOWN)
                for given, declared in zip(map(program.type_of, call.args), wanted, strict=True)
            )
            for call in self._emits.get(name, [])
        )

    def _note_call(self, node: ast.Call) -> None:
        self.passes_keywords |= bool(node.keywords) and self._is_unknown_function(node)
        if syntax.last_name(node.func) in ("emit_signal", "Signal"):
            self._loose_signals.add("")

        if argument := self.name_argument(node):
            is_method = syntax.last_name(node.func) in NAMING_METHODS
            (self._methods if is_method else self._properties).add(self.named_by(argument))

    def _is_unknown_function(self, node: ast.Call) -> bool:
        program, callee = self._program, node.func
        given = program.type_of(callee)
        if not (given.may_be(Kind.ANY) or given.name == VARIADIC or syntax.is_spread(node)):
            return False
        if isinstance(callee, ast.Attribute) and not program.resolve(callee):
            owners = program.classes_of(program.type_of(callee.value))
            return any(isinstance(each.member(callee.attr), Attribute) for each in owners)
        is_value = isinstance(program.resolve(callee), Attribute)
        return is_value or callee in program.scopes.variable or not program.facts.reference(callee)

    def _is_engines(self, callee: ast.expr) -> bool:
        program = self._program
        if program.facts.reference(callee) == "godot._engine.Callable":
            return True
        if not isinstance(callee, ast.Attribute):
            return False
        receiver = program.type_of(callee.value)
        classes = program.classes_of(receiver)
        return receiver.may_be(Kind.ENGINE) or any(each.engine_base for each in classes)

    def _is_passed_on(self, node: ast.expr) -> bool:
        parent = syntax.parent(node)
        if isinstance(parent, ast.Call) and parent.func is node:
            return syntax.is_spread(parent) and node in self._program.scopes.variable
        return self._program.type_of(node).kind is Kind.CALLABLE and not self._is_for_builtin(node)

    def _is_for_builtin(self, node: ast.expr) -> bool:
        """As the `key` of `sorted`, or the function of `map`, it goes no further."""
        parent = syntax.parent(node)
        if isinstance(parent, ast.keyword) and parent.arg == "key":
            parent = syntax.parent(parent)
        if not isinstance(parent, ast.Call):
            return False
        if isinstance(parent.func, ast.Attribute) and parent.func.attr == "sort":
            return self._program.type_of(parent.func.value).kind is Kind.LIST
        library, _, name = self._program.facts.reference(parent.func).partition(".")
        return library == "builtins" and name in ("sorted", "min", "max", "map", "filter")
