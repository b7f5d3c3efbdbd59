"""What things are called in the output. A name changes only if GDScript has taken it."""

import ast
from collections import Counter
from functools import cache
from itertools import count

from python_export._analysis import syntax, types
from python_export._analysis.program import (
    Attribute,
    Class,
    Function,
    Module,
    Program,
    Role,
    Storage,
)
from python_export._analysis.routes import Routes
from python_export._analysis.scopes import Variable
from python_export._analysis.types import Kind, Type
from python_export._translation import layout

_KEYWORDS = """
    and as assert await break breakpoint class class_name const continue elif else enum extends
    false for func if in is match namespace not null or pass preload return self signal static super
    trait true var void when while yield INF NAN PI TAU
"""
_TYPES = """
    bool int float String StringName NodePath Signal Array Dictionary Variant Nil GDScript
    PackedByteArray PackedInt32Array PackedInt64Array PackedFloat32Array PackedFloat64Array
    PackedStringArray PackedVector2Array PackedVector3Array PackedVector4Array PackedColorArray
"""
# The functions of GDScript's global scope that the `godot` package leaves out.
_FUNCTIONS = """
    abs char convert dict_to_inst get_stack hash inst_to_dict is_instance_of len load max min ord
    pow print print_debug print_stack range round str type_exists typeof Color8
"""
_OBJECT_HOOKS = """
    script new _init _static_init _initialise _initialised _get _set _get_property_list _to_string
    _notification _validate_property _property_can_revert _property_get_revert
    _iter_init _iter_next _iter_get
"""
# The hooks that the binding calls too. The engine's API does not list them.
_SCRIPT_HOOKS = ("_notification", "_get", "_set", "_get_property_list", "_to_string")
_ANNOTATIONS = {
    Kind.BOOL: "bool",
    Kind.INT: "int",
    Kind.FLOAT: "float",
    Kind.STR: "String",
    Kind.BYTES: "PackedByteArray",
    Kind.DICT: "Dictionary",
    Kind.SET: "Dictionary",
    Kind.SIGNAL: "Signal",
    Kind.CALLABLE: "Callable",
    **dict.fromkeys(types.ARRAYS, "Array"),
}
_SAME_IN_THE_ENGINE = (Kind.BOOL, Kind.FLOAT, Kind.ENGINE, Kind.VALUE)
_ZEROS = {"bool": "false", "int": "0", "float": "0.0", "String": '""', "Array": "[]"}


# Shipped code has no names that start with two underscores and end with none.
FAILURE = "__failure"
DEPTH = "__depth"
TWINS = "__twins"


class Names:
    def __init__(self, program: Program, routes: Routes, *, is_debug: bool) -> None:
        self._is_debug = is_debug
        self._program = program
        self._routes = routes
        facts = program.facts
        self.aliases = _module_aliases(program)
        # In a type's place, a member's name would hide the type.
        classes = {name for name in facts.engine_names if name[0].isupper()}
        self._everywhere = {"_", *_KEYWORDS.split(), *_TYPES.split(), *classes}
        self._everywhere |= {*layout.runtime_paths(), *self.aliases.values()}
        self._in_objects = self._everywhere | facts.engine_members("RefCounted")
        self._in_objects |= set(_OBJECT_HOOKS.split())
        self.global_functions = facts.engine_names | set(_FUNCTIONS.split())
        self._in_scripts = self._in_objects | facts.engine_members("GDScript")
        self._in_scripts |= self.global_functions | program.global_names
        self._engine_members = cache(facts.engine_members)
        self.annotation = cache(self._annotation)
        self._own_signature = cache(self._find_own_signature)
        self._note_uses()
        attributes = (each for owner in program.all_classes() for each in owner.attributes.values())
        self._converted = {each.name for each in attributes if self.is_converted(each)}
        self._converted |= {each.name for each in program.all_functions() if each.is_exported}

    def _note_uses(self) -> None:
        program = self._program
        self._assigned: set[tuple[Class | None, str]] = set()
        """Each name that is assigned on instances, with their first base, or None if unknown."""
        self._assigned |= {(None, name) for name in self._routes.assigned_by_name}
        self._assigned_on_classes: set[str] = set()
        self.may_be_freed: set[object] = set()
        for node in program.nodes_of(ast.Attribute, ast.Call):
            match node:
                case ast.Attribute(receiver, name, context) if (
                    isinstance(context, ast.Store) or node in program.written_through
                ):
                    self._note_store(program.type_of(receiver), name)
                case ast.Call(ast.Name("is_instance_valid"), [checked]):
                    variable = program.scopes.variable.get(checked)
                    self.may_be_freed.add(variable or syntax.last_name(checked))

    def _note_store(self, receiver: Type, name: str) -> None:
        classes = self._program.classes_of(receiver)
        if receiver.kind is Kind.CLASS:
            self._assigned_on_classes.add(name)
        elif self._program.may_be_any_class(receiver, name) or not all(
            each.is_emitted for each in classes
        ):
            self._assigned.add((None, name))
        else:
            self._assigned |= {(list(each.lineage())[-1], name) for each in classes}

    def is_set_on_instances(self, attribute: Attribute) -> bool:
        """Whether instances need a variable of their own for what may be a class's."""
        root = list(attribute.owner.lineage())[-1] if attribute.owner else None
        name = attribute.name
        may_be = (None, name) in self._assigned or self._routes.may_set_by_name(attribute)
        return (may_be and name not in self._assigned_on_classes) or (root, name) in self._assigned

    def local(self, name: str) -> str:
        return _avoiding(name, self._everywhere)

    def instance_member(self, name: str) -> str:
        return f"{name}__value" if name in self._converted else self.for_engine(name)

    def for_engine(self, name: str) -> str:
        """The name under which the engine reaches a member."""
        return "_init" if name == "__init__" else _avoiding(name, self._in_objects)

    def is_converted(self, attribute: Attribute) -> bool:
        """Whether the engine reaches it through a property that converts, as the binding does."""
        if attribute.storage is Storage.EXPORT:
            given = attribute.type
            is_enum = any(not each.engine_base for each in self._program.classes_of(given))
            if is_enum or given.may_be(*types.CONTAINERS) or not self.annotation(given):
                return True
        is_plain = attribute.storage in (Storage.EXPORT, Storage.INSTANCE, Storage.CLASS)
        is_settable = attribute.storage is not Storage.CLASS or self.is_set_on_instances(attribute)
        return is_plain and is_settable and self._routes.is_named(attribute)

    def of_variable(self, given: Type) -> str:
        """The annotation of a local, a parameter or a result.

        A debug build ends a function that puts a freed object into a typed variable. A plain class
        there costs a check at each assignment, and its members are found by name all the same.
        """
        program = self._program
        is_plain = any(not each.engine_base for each in program.classes_of(given))
        is_untyped = (self._is_debug and program.is_freeable(given)) or (
            is_plain and given.may_be(Kind.INSTANCE)
        )
        return "" if is_untyped else self.annotation(given)

    def is_untyped(self, holder: Variable | Attribute) -> bool:
        """Whether it may hold what its type's annotation would refuse: a freed object, say."""
        if self._is_debug and self._program.is_freeable(holder.type):
            return True
        if isinstance(holder, Attribute):
            is_field = holder.owner is not None and holder.name in holder.owner.fields
            is_freeable = is_field and self._program.is_freeable(holder.type)
            return holder.may_be_unset or is_freeable or holder.name in self.may_be_freed
        is_doubted = holder.may_be_unset or holder.may_be_none or holder.may_be_anything
        return is_doubted or holder in self.may_be_freed

    def of(self, declared: Class | Function | Attribute) -> str:
        """The name under which something is declared in its module or class."""
        name = declared.name
        if isinstance(declared, Class) or declared.owner is None:
            return _avoiding(name, self._in_scripts)
        if isinstance(declared, Attribute):
            is_static = declared.storage is Storage.ENUM_MEMBER
        elif declared.role in (Role.GETTER, Role.SETTER):
            return accessor(name, setter=declared.role is Role.SETTER)
        elif self.is_engine_callback(declared):
            return name
        elif self.is_forwarded(declared):
            return f"{name}__of_class"
        else:
            is_static = declared.is_static
        if is_static:
            return _avoiding(name, self._in_scripts)
        return (
            self.instance_member(name) if isinstance(declared, Attribute) else self.for_engine(name)
        )

    def is_forwarded(self, function: Function) -> bool:
        """Whether it is a class method that the engine may call, which passes no class."""
        is_scripts = function.owner is not None and bool(function.owner.engine_base)
        is_called = is_scripts and self._routes.may_call_by_name(function.name)
        return is_called and function.role is Role.CLASS_METHOD

    def is_engine_callback(self, function: Function) -> bool:
        base = function.owner.engine_base if function.owner else ""
        is_virtual = base and function.name.startswith("_") and not function.name.endswith("__")
        return bool(is_virtual) and (
            function.name in _SCRIPT_HOOKS or function.name in self._engine_members(base)
        )

    def class_path(self, declared: Class) -> str:
        """Always through the module: inside a class, a bare name could be a base's neighbour."""
        return f"{self.aliases[declared.module]}.{self.of(declared)}"

    def _annotation(self, given: Type) -> str:
        """The GDScript type that holds every such value unchanged, or "" for Variant."""
        present = given.without_none
        if present.kind is Kind.ENGINE:
            return "" if present.name.startswith("_") else present.name
        if present.kind is Kind.INSTANCE:
            declared = self._program.class_of(present)
            return self.class_path(declared) if declared and declared.is_emitted else ""
        found = {
            option.name
            if option.kind is Kind.VALUE or option.is_for_engine
            else _ANNOTATIONS.get(option.kind, "")
            for option in given.options
        }
        return found.pop() if len(found) == 1 else ""

    def signature(self, function: Function) -> list[str]:
        """The annotations of the parameters, then that of the result.

        GDScript is stricter about overrides than mypy, so where they differ there is none.
        """
        own = list(self._own_signature(function))
        if function.owner is None or function.name == "__init__":
            return own
        root = list(function.owner.lineage())[-1]
        for relative in (root, *root.descendants()):
            table = relative.setters if function.role is Role.SETTER else relative.methods
            if function.name in table:
                *parameters, result = self._own_signature(table[function.name])
                others = [*parameters, *own[len(parameters) : -1]][: len(own) - 1]
                own = [a if a == b else "" for a, b in zip(own, [*others, result], strict=True)]
        return own

    def _find_own_signature(self, function: Function) -> list[str]:
        variables = self._program.scopes.locals[function.node]
        declared = {each.name: self.annotation(each.type) for each in function.parameters}
        # A parameter has no type if it may hold a freed object, or is given another type later.
        untyped = {
            each.name
            for each in variables
            if self.is_untyped(each)
            or (each.stores > 1 and self.annotation(each.type) != declared.get(each.name))
        }
        # The engine declares its callbacks with exact types, such as StringName or an enum.
        is_callback = self.is_engine_callback(function)

        def annotation(given: Type) -> str:
            return (
                ""
                if is_callback and not given.is_only(*_SAME_IN_THE_ENGINE)
                else self.of_variable(given)
            )

        parameters = [
            "" if each.name in untyped else annotation(each.type) for each in function.parameters
        ]
        result = "void" if function.result.kind is Kind.NONE else annotation(function.result)
        # A typed `return` looks inside its object, even if that has been freed.
        if function.may_decline or (self._program.is_freeable(function.result) and not is_callback):
            result = ""
        return [*parameters, result]

    def zero(self, given: Type) -> str:
        """A value to return after a failure, or to fill a parameter that is always passed."""
        annotation = self.annotation(given)
        if not annotation or given.may_be(*types.OBJECTS):
            return "null"
        return _ZEROS.get(annotation, f"{annotation}()")


def accessor(name: str, *, setter: bool = False) -> str:
    return f"{name}__{'set' if setter else 'get'}"


def engine_member(name: str) -> str:
    """Undo the underscore that the binding adds to a Python keyword, as in `from_`."""
    return name if name.startswith("_") else name.removesuffix("_")


def _avoiding(name: str, taken: set[str]) -> str:
    """`var` becomes `var_`, and so `var_` has to become `var__`."""
    return f"{name}_" if (name.rstrip("_") or "_") in taken else name


def _module_aliases(program: Program) -> dict[Module, str]:
    """`rules_py` for rules.py, with as much of the package's name as makes it unique."""
    aliases: dict[Module, str] = {}
    for length in count(1):
        waiting = [module for module in program.modules.values() if module not in aliases]
        if not waiting:
            break
        candidates = {module: _alias(module.name, length) for module in waiting}
        uses = Counter([*candidates.values(), *aliases.values(), *program.identifiers])
        aliases |= {module: alias for module, alias in candidates.items() if uses[alias] == 1}
    return aliases


def _alias(module: str, length: int) -> str:
    parts = module.split(".")
    words = "".join(c if f"_{c}".isidentifier() else "_" for c in "_".join(parts[-length:]))
    alias = f"{words}_py" if words.isidentifier() else f"_{words}_py"
    return alias if length <= len(parts) else f"{alias}{length}_{sum(module.encode())}"
