"""The ways in which the engine reaches shipped code, where mypy cannot follow."""

import ast
from collections.abc import Collection
from functools import cached_property
from typing import TypeGuard

from python_export._analysis import syntax
from python_export._analysis.constants import constant_value
from python_export._analysis.program import (
    Attribute,
    Class,
    Flavour,
    Function,
    Program,
    Role,
    Storage,
)
from python_export._analysis.types import UNKNOWN, VARIADIC, Kind, Type
from python_export._project import ANIMATED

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
_NAMING = (*NAMING_METHODS, *NAMING_PROPERTIES, "emit_signal")
_CONNECTING = ("connect", "disconnect", "is_connected", "tween_callback", "tween_method")
_NAMING_LATER = ("track_set_path", "add_do_property", "add_undo_property", "Expression")


class Routes:
    def __init__(self, program: Program, scene_uses: Collection[tuple[str, str]]) -> None:
        self._program = program
        self.scene_methods = {name for cause, name in scene_uses if cause != ANIMATED}
        # "" stands for a name that is worked out as the program runs, and so for every name.
        self._methods = set(self.scene_methods)
        self._properties = {name for cause, name in scene_uses if cause == ANIMATED}
        self.set_by_engine = set(self._properties)
        self.has_unseen_names = False
        """Whether the engine may be told of members in ways that are not followed here."""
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
        self.passed_classes: set[Class] = set()
        """Those that may be values of which a caller knows nothing."""
        self.assigned_by_name: set[str] = set()
        passed = []
        for node in program.all_nodes():
            if isinstance(node, ast.Call):
                self._note_call(node)
            elif isinstance(node, ast.Name | ast.Attribute) and self._is_passed_on(node):
                passed.append(node)
            if isinstance(node, ast.Attribute) and program.type_of(node).kind is Kind.SIGNAL:
                self._note_signal(node)
            elif isinstance(node, ast.Attribute) and program.type_of(node.value).is_vague:
                self._loose_signals.add(node.attr)
            if isinstance(node, ast.Name | ast.Attribute):
                self._note_class(node)
        if program.uses_engine:
            self._note_indirect_names()
        if program.reflects:
            self._passed |= {
                each.name
                for each in program.all_functions()
                if each.owner and self.is_asked_for(each.name)
            }
            self.passed_classes |= {
                each for each in program.all_classes() if each.flavour is Flavour.DATACLASS
            }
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

    def is_asked_for(self, method: str) -> bool:
        """Whether `getattr` may be given this name: the code has it, or its start, as a string."""
        return method in self._texts or any(map(method.startswith, self._name_starts))

    @cached_property
    def _texts(self) -> set[str]:
        calls = [each for each in self._program.all_nodes() if isinstance(each, ast.Call)]
        is_free = any(
            _is_user_getattr(self._program, each) and not isinstance(each.args[1], ast.Constant)
            for each in calls
        )
        return {
            each.value
            for each in self._program.all_nodes()
            if isinstance(each, ast.Constant) and isinstance(each.value, str)
            if is_free or _is_user_getattr(self._program, syntax.parent(each))
        }

    @cached_property
    def _name_starts(self) -> set[str]:
        return {each for each in self._texts if each.endswith("_") and each.strip("_")}

    def is_variadic(self, function: Function) -> bool:
        """Whether it, or a method that may override it, has `*` or `**` parameters."""
        if syntax.is_variadic(function.node):
            return True
        if function.owner is None or function.name not in self._variadic:
            return False
        root = list(function.owner.lineage())[-1]
        family = (each.methods.get(function.name) for each in (root, *root.descendants()))
        return any(each and syntax.is_variadic(each.node) for each in family)

    @cached_property
    def holds_engine_methods(self) -> bool:
        """Whether a function that shipped code calls as a value may be a method of the engine's."""
        program = self._program
        return any(
            program.type_of(each).kind is Kind.CALLABLE
            and self._is_passed_on(each)
            and syntax.last_name(getattr(syntax.parent(each), "func", each.value))
            not in _CONNECTING
            and not program.type_of(each.value).is_vague
            and self._is_engines(each)
            and not any(
                one.member(each.attr) for one in program.classes_of(program.type_of(each.value))
            )
            for each in program.nodes_of(ast.Attribute)
        )

    @cached_property
    def has_self_binding(self) -> bool:
        functions: list[syntax.FunctionNode | ast.Lambda] = self._program.nodes_of(
            ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda
        )
        return self.passes_keywords or any(map(syntax.is_variadic, functions))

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
            return function.is_exported or self.is_named(function)
        if function.role is Role.GETTER or (name.startswith("__") and name != "__call__"):
            return False
        # A scene in binary form does not show its connections, but the editor names them so.
        is_for_scene = name.startswith("_on_") and name not in self._connected
        is_named = is_for_scene or self.may_call_by_name(name)
        is_scripts = function.owner is not None and bool(function.owner.engine_base)
        return name in self._passed or name == "__call__" or (is_scripts and is_named)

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

    def may_call_by_name(self, method: str) -> bool:
        return self.has_unseen_names or not self._methods.isdisjoint(("", method))

    def may_set_by_name(self, member: Attribute | Function) -> bool:
        return self.is_named(member) and not self.set_by_engine.isdisjoint(("", member.name))

    def is_named(self, member: Attribute | Function) -> bool:
        """Whether the engine may get or set it by name."""
        is_scripts = member.owner is not None and bool(member.owner.engine_base)
        return is_scripts and not self._properties.isdisjoint(("", member.name))

    def is_left_to_subclasses(self, given: Type, member: str) -> bool:
        """Whether such a class lacks a member that some of its subclasses have."""
        return any(
            not declared.member(member)
            and any(one.member(member) for one in declared.descendants())
            for declared in self._program.classes_of(given.item)
        )

    def _note_indirect_names(self) -> None:
        """`call("set", ...)`, `partial(self.set, ...)`, `UndoRedo` and the like reach anything."""
        program = self._program
        texts = {each.value for each in program.nodes_of(ast.Constant)}
        self._loose_signals |= {each for each in texts if isinstance(each, str) and each}
        self.has_unseen_names = (
            not self._methods.isdisjoint(_NAMING)
            or not program.identifiers.isdisjoint(_NAMING_LATER)
            or any(
                each.attr in _NAMING and self._is_engines(each) and self._is_passed_on(each)
                for each in program.nodes_of(ast.Attribute)
                if not program.type_of(each.value).is_vague
            )
        )
        if self.has_unseen_names:
            for names in (self._properties, self.set_by_engine, self._loose_signals):
                names.add("")

    def _note_class(self, node: ast.expr) -> None:
        given = self._program.type_of(node)
        if given.kind is not Kind.CLASS and syntax.last_name(node) != "__class__":
            return
        use = syntax.parent(node)
        name = syntax.last_name(node)
        if isinstance(use, ast.Call) and use.func is node and name == "type":
            node, given, use = use, self._program.type_of(use), syntax.parent(use)
        is_made = name in ("type", "__class__") and isinstance(use, ast.Call) and use.func is node
        if is_made and given.item.is_vague:
            self.passed_classes.update(
                each for each in self._program.all_classes() if each.is_emitted
            )
        is_open = isinstance(use, ast.Attribute) and self.is_left_to_subclasses(given, use.attr)
        if is_open or _keeps_class(node, use) or (is_made and name == "__class__"):
            for declared in self._program.classes_of(given.item):
                family = (declared, *declared.descendants())
                self.passed_classes.update(each for each in family if each.is_emitted)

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
        if syntax.last_name(node.func) == "setattr" and len(node.args) > 1:
            self.assigned_by_name.add(self.named_by(node.args[1]))
        if syntax.last_name(node.func) in ("emit_signal", "Signal"):
            self._loose_signals.add("")

        if argument := self.name_argument(node):
            is_method = syntax.last_name(node.func) in NAMING_METHODS
            (self._methods if is_method else self._properties).add(self.named_by(argument))
            if not is_method and not syntax.last_name(node.func).startswith("get"):
                self.set_by_engine.add(self.named_by(argument))

    def _is_unknown_function(self, node: ast.Call) -> bool:
        program, callee = self._program, node.func
        given = program.type_of(callee)
        if not (
            given.may_be(Kind.ANY, Kind.UNION) or given.name == VARIADIC or syntax.is_spread(node)
        ):
            return False
        if isinstance(callee, ast.Attribute) and not program.resolve(callee):
            receiver = program.type_of(callee.value)
            is_open = program.may_be_any_class(receiver, callee.attr)
            owners = program.all_classes() if is_open else program.classes_of(receiver)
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
        if receiver.is_vague:  # `get` is far more often a dict's, and harmless if not.
            return program.uses_engine and callee.attr != "get"
        return receiver.may_be(Kind.ENGINE) or any(each.engine_base for each in classes)

    def _is_passed_on(self, node: ast.expr) -> bool:
        parent = syntax.parent(node)
        if isinstance(parent, ast.Call) and parent.func is node:
            return syntax.is_spread(parent) and node in self._program.scopes.variable
        given = self._program.type_of(node)
        if isinstance(node, ast.Attribute) and given.is_vague:
            return self._program.may_be_any_class(self._program.type_of(node.value), node.attr)
        return given.kind is Kind.CALLABLE and not self._is_for_builtin(node)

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


def _is_user_getattr(program: Program, node: ast.AST | None) -> TypeGuard[ast.Call]:
    """The library asks only for fields."""
    if not (isinstance(node, ast.Call) and syntax.last_name(node) == "getattr" and node.args[1:]):
        return False
    sources = (each.source for each in program.modules.values() if each.source.is_library)
    return not any(node in each.nodes for each in sources)


def _keeps_class(node: ast.expr, use: ast.AST | None) -> bool:
    """Whether a class goes somewhere from here, other than to be called, tested for or declared."""
    while isinstance(use, ast.Tuple | ast.BinOp) or (
        isinstance(use, ast.Subscript) and use.value is not node
    ):
        node, use = use, syntax.parent(use)
    match use:
        case ast.Call(ast.Name("isinstance" | "cast" | "export" | "onready")):
            return False
        case ast.Call(function):
            return function is not node
        case ast.Assign() | ast.Return() | ast.List() | ast.Dict() | ast.keyword() | ast.IfExp():
            return True
        case ast.AnnAssign(value=value) | ast.Yield(value) | ast.Lambda(body=value):
            return value is node
    return isinstance(use, ast.For | ast.comprehension | ast.arguments | ast.BoolOp)
