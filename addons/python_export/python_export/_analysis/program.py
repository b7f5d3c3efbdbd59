"""The shipped program's modules, classes and functions."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar, cast

from python_export._analysis import library, syntax
from python_export._analysis.guesses import without_guesses
from python_export._analysis.scopes import Scopes
from python_export._analysis.sources import Source
from python_export._analysis.types import UNKNOWN, Kind, Type

if TYPE_CHECKING:
    from python_export._analysis.mypy_adapter import Facts

_OF_CLASSES = (Kind.INSTANCE, Kind.TUPLE)
_Node = TypeVar("_Node", bound=ast.AST)


class Role(Enum):
    FUNCTION = auto()
    METHOD = auto()
    STATIC_METHOD = auto()
    CLASS_METHOD = auto()
    GETTER = auto()
    SETTER = auto()


class Flavour(Enum):
    PLAIN = auto()
    DATACLASS = auto()
    ENUM = auto()
    PROTOCOL = auto()
    NAMED_TUPLE = auto()
    TYPED_DICT = auto()


class Storage(Enum):
    """Where an attribute lives."""

    INSTANCE = auto()
    CLASS = auto()
    ENUM_MEMBER = auto()
    EXPORT = auto()
    ONREADY = auto()
    SIGNAL = auto()


@dataclass(eq=False)
class Parameter:
    name: str
    type: Type
    module: Module
    default: ast.expr | None = None
    factory: ast.expr | None = None
    keyword_only: bool = False
    positional_only: bool = False


@dataclass(eq=False)
class Function:
    node: syntax.FunctionNode
    module: Module
    owner: Class | None
    role: Role
    parameters: list[Parameter]
    """Without `self` or `cls`."""
    result: Type
    """For a coroutine, what awaiting it gives."""

    @property
    def name(self) -> str:
        return self.node.name

    @cached_property
    def may_decline(self) -> bool:
        """Whether it is an operator's method that may give NotImplemented."""
        nodes = syntax.walk(*self.node.body) if self.name.startswith("__") else []
        return any(isinstance(node, ast.Name) and node.id == "NotImplemented" for node in nodes)

    @property
    def is_exported(self) -> bool:
        """Whether it belongs to a property that scenes store."""
        return self.owner is not None and self.name in self.owner.exported

    @property
    def is_static(self) -> bool:
        return self.role in (Role.FUNCTION, Role.STATIC_METHOD, Role.CLASS_METHOD)


@dataclass(eq=False)
class Attribute:
    """A variable of a module, of a class or of its instances."""

    name: str
    type: Type
    module: Module
    owner: Class | None = None
    storage: Storage = Storage.INSTANCE
    statement: ast.stmt | None = None
    value: ast.expr | None = None
    """What the class body assigns, or a module's only assignment."""
    may_be_unset: bool = False

    def __post_init__(self) -> None:
        self.written_type = self.type
        """The type before any widening."""


@dataclass(eq=False)
class Field:
    """One field of a dataclass or a named tuple."""

    parameter: Parameter
    owner: Class
    in_init: bool = True
    in_repr: bool = True
    compared: bool = True
    metadata: Parameter | None = None
    """It is evaluated once, like a default."""


@dataclass(eq=False)
class Class:
    node: ast.ClassDef
    module: Module
    flavour: Flavour = Flavour.PLAIN
    base: Class | None = None
    engine_base: str = ""
    mixed_in: Type | None = None
    """int for an IntEnum, str for a StrEnum."""
    attributes: dict[str, Attribute] = field(default_factory=dict)
    methods: dict[str, Function] = field(default_factory=dict)
    setters: dict[str, Function] = field(default_factory=dict)
    exported: dict[str, Attribute] = field(default_factory=dict)
    """For each exported property, the export that it stands for."""
    fields: dict[str, Field] = field(default_factory=dict)
    """Inherited fields included."""
    subclasses: list[Class] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.node.name

    @property
    def type(self) -> Type:
        return Type(Kind.INSTANCE, name=f"{self.module.name}.{self.name}")

    @property
    def is_emitted(self) -> bool:
        """The other flavours only describe values, and leave no class in the output."""
        return self.flavour in (Flavour.PLAIN, Flavour.DATACLASS, Flavour.ENUM)

    def note(self, name: str) -> ast.expr | None:
        """What the class's own body assigns to a name such as `__slots__`."""
        assignments = filter(None, map(syntax.simple_assignment, self.node.body))
        return next((value for each, value in assignments if each == name), None)

    @property
    def is_abstract(self) -> bool:
        names = {name for each in self.lineage() for name in each.methods}
        marks = (
            syntax.last_name(decorator)
            for found in map(self.member, names)
            if isinstance(found, Function)
            for decorator in found.node.decorator_list
        )
        bases = (syntax.last_name(base) for each in self.lineage() for base in each.node.bases)
        return "abstractmethod" in marks and "ABC" in bases

    @property
    def is_exception(self) -> bool:
        return any(each.module.name == library.ERRORS for each in self.lineage())

    @property
    def functions(self) -> list[Function]:
        everything = [*self.methods.values(), *self.setters.values()]
        return sorted(everything, key=lambda function: function.node.lineno)

    def decorator(self, name: str) -> ast.expr | None:
        return next((d for d in self.node.decorator_list if syntax.last_name(d) == name), None)

    def option(self, name: str, default: bool = False) -> bool:
        """An argument of this class's own `@dataclass`; False if it has none."""
        decorator = self.decorator("dataclass")
        return decorator is not None and syntax.flag(decorator, name, default)

    def lineage(self) -> Iterator[Class]:
        """This class, then its shipped bases."""
        yield self
        if self.base:
            yield from self.base.lineage()

    def descendants(self) -> Iterator[Class]:
        for subclass in self.subclasses:
            yield subclass
            yield from subclass.descendants()

    def member(self, name: str) -> Attribute | Function | None:
        for each in self.lineage():
            if found := each.methods.get(name) or each.attributes.get(name):
                return found
        return None

    def defines(self, method: str) -> bool:
        """Whether some instance of this class, or of a subclass, has that method."""
        return any(method in each.methods for each in (*self.lineage(), *self.descendants()))

    def constructor(self) -> tuple[Class, list[Parameter]] | None:
        """The nearest class with an `__init__`, written or generated, and its parameters."""
        for each in self.lineage():
            if "__init__" in each.methods:
                return each, each.methods["__init__"].parameters
            if each.option("init", default=True) or each.flavour is Flavour.NAMED_TUPLE:
                taken = [field.parameter for field in each.fields.values() if field.in_init]
                return each, sorted(taken, key=lambda parameter: parameter.keyword_only)
        return None


@dataclass(eq=False)
class Module:
    source: Source
    classes: dict[str, Class] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)
    variables: dict[str, Attribute] = field(default_factory=dict)
    exposed: Class | None = None

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def is_empty(self) -> bool:
        return all(map(syntax.is_inert, self.source.tree.body))


@dataclass(eq=False)
class Program:
    facts: Facts
    global_names: set[str]
    """What the project adds to GDScript's global scope."""
    modules: dict[str, Module] = field(default_factory=dict)
    scopes: Scopes = field(default_factory=Scopes)
    identifiers: set[str] = field(default_factory=set)
    changing_attributes: set[str] = field(default_factory=set)
    """The names of attributes and globals that some function other than `__init__` assigns."""
    rebound_globals: set[str] = field(default_factory=set)
    known_types: dict[ast.AST, Type] = field(default_factory=dict)
    unsure_reads: set[ast.AST] = field(default_factory=set)
    """Where a local may have no value yet."""
    written_through: set[ast.AST] = field(default_factory=set)
    """The `a.b` of each `a.b.x = 1`, which is assigned too if it is a vector or the like."""
    doubted: set[ast.AST] = field(default_factory=set)
    """The expressions whose types count for nothing, because mypy has complained of them."""
    _classes: dict[str, Class] = field(default_factory=dict, init=False)

    @cached_property
    def uses_engine(self) -> bool:
        imports = (
            each
            for module in self.modules.values()
            if not module.source.is_library
            for each in module.source.nodes
            if isinstance(each, ast.Import | ast.ImportFrom)
        )
        return any("godot" in ast.unparse(each) for each in imports)

    @cached_property
    def reflects(self) -> bool:
        """Whether it asks for members by names that are only known as it runs."""
        return any(
            name in ("getattr", "hasattr", "setattr")
            or (name == "replace" and self.replaces_unforeseen(each))
            for each in self.nodes_of(ast.Call)
            for name in [syntax.last_name(each)]
        )

    @cached_property
    def adds_attributes(self) -> bool:
        """Whether it may give an object an attribute that no class declares."""
        stores = (each for each in self.nodes_of(ast.Attribute) if isinstance(each.ctx, ast.Store))
        return any(self.may_be_any_class(self.type_of(each.value), each.attr) for each in stores)

    def replaces_unforeseen(self, call: ast.Call) -> bool:
        """Whether this is `dataclasses.replace` of fields that only the run can tell."""
        if self.facts.reference(call.func) != "dataclasses.replace" or not call.args:
            return False
        declared = self.class_of(self.type_of(call.args[0]))
        return (
            declared is None
            or syntax.is_spread(call)
            or any(each.fields.keys() != declared.fields.keys() for each in declared.descendants())
        )

    @cached_property
    def catches(self) -> bool:
        """Whether a failure may be anything but the end of the game."""
        return library.ERRORS in self.modules and any(map(library.catches, self.all_nodes()))

    def type_of(self, node: ast.AST) -> Type:
        found = self.known_types.get(node)
        if found is None:
            found = self.known_types[node] = without_guesses(self, node, self.facts.type_of(node))
        return found

    def lookup(self, full_name: str) -> Class | Function | Attribute | None:
        if not full_name:
            return None
        owner, _, name = full_name.rpartition(".")
        if module := self.modules.get(owner):
            return (
                module.classes.get(name) or module.functions.get(name) or module.variables.get(name)
            )
        outer = self.lookup(owner) if owner else None
        return outer.member(name) if isinstance(outer, Class) else None

    def resolve(self, node: ast.AST) -> Class | Function | Attribute | None:
        """What a name, or a module's attribute, refers to, unless that is a local."""
        return None if node in self.scopes.variable else self.lookup(self.facts.reference(node))

    def class_of(self, given: Type) -> Class | None:
        if given.kind not in _OF_CLASSES:
            return None
        if given.name not in self._classes and isinstance(found := self.lookup(given.name), Class):
            self._classes[given.name] = found
        return self._classes.get(given.name)

    def classes_of(self, given: Type) -> list[Class]:
        """The shipped classes among a type's options."""
        return [found for option in given.options if (found := self.class_of(option))]

    def may_be_any_class(self, receiver: Type, member: str) -> bool:
        """Whether a member is looked for among all classes, as the receiver's type lacks it."""
        return receiver.is_vague or any(
            not ((declared := self.class_of(each)) and declared.member(member))
            and not ((base := self.engine_base(each)) and member in self.facts.engine_members(base))
            for each in receiver.options
            if each.kind in (Kind.INSTANCE, Kind.ENGINE) and not member.endswith("init__")
        )

    def is_freeable(self, given: Type) -> bool:
        """Whether such a value may be an object that can be freed while others still hold it."""
        return any(map(self._is_freeable, given.options))

    def _is_freeable(self, given: Type) -> bool:
        declared = self.class_of(given)
        if given.kind in UNKNOWN or (declared and declared.flavour is Flavour.PROTOCOL):
            return True
        base = self.engine_base(given)
        return bool(base) and "RefCounted" not in self.facts.engine_ancestors(base)

    def engine_base(self, given: Type) -> str:
        """The engine class that such an object has, or "" for any other value."""
        declared = self.class_of(given)
        return declared.engine_base if declared else given.name if given.kind is Kind.ENGINE else ""

    def all_nodes(self) -> Iterator[ast.AST]:
        for module in self.modules.values():
            yield from module.source.nodes

    def nodes_of(self, *classes: type[_Node]) -> list[_Node]:
        """Those of exactly these classes, in the same order. It is much quicker than a `match`."""
        sources = [module.source for module in self.modules.values()]
        wanted = frozenset(classes)
        found = [each for source in sources for each in source.nodes if type(each) in wanted]
        return cast("list[_Node]", found)

    def all_classes(self) -> Iterator[Class]:
        for module in self.modules.values():
            yield from module.classes.values()

    def all_functions(self) -> Iterator[Function]:
        for module in self.modules.values():
            yield from module.functions.values()
        for each in self.all_classes():
            yield from each.functions
