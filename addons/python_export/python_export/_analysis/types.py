"""The compiler's own view of a type: only what decides how a value is translated."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property


class Kind(Enum):
    NONE = auto()
    BOOL = auto()
    INT = auto()
    FLOAT = auto()
    STR = auto()
    BYTES = auto()
    LIST = auto()
    TUPLE = auto()
    RANGE = auto()
    SEQUENCE = auto()  # Iterable, Sequence and the like: anything iterable but a set.
    DICT = auto()
    SET = auto()
    LAZY = auto()  # An iterator or a dict's view.
    INSTANCE = auto()  # Of a shipped class.
    ENGINE = auto()  # An engine object.
    VALUE = auto()  # A vector, a colour or the like.
    SIGNAL = auto()
    CALLABLE = auto()
    COROUTINE = auto()
    CLASS = auto()
    UNION = auto()
    OBJECT = auto()  # Anything at all: `object`, or a type variable.
    ANY = auto()
    NEVER = auto()
    FOREIGN = auto()  # From outside the subset.

    __hash__ = object.__hash__  # Enum's own is written in Python, and slow.


NUMBERS = (Kind.BOOL, Kind.INT, Kind.FLOAT)
ARRAYS = (Kind.LIST, Kind.TUPLE, Kind.RANGE)
CONTAINERS = (*ARRAYS, Kind.SEQUENCE, Kind.DICT, Kind.SET)
INDEXED = (*ARRAYS, Kind.SEQUENCE, Kind.STR, Kind.BYTES)
OBJECTS = (Kind.INSTANCE, Kind.ENGINE)
UNKNOWN = (Kind.OBJECT, Kind.ANY)
NAMED_STRINGS = ("NodePath", "StringName")
ITERABLE = "Iterable"
"""The name of a sequence's type that iterators have too."""
VARIADIC = "variadic function"
"""The name of a callable's type that has `*` or `**` parameters, which its `args` leave out."""


@dataclass(frozen=True)
class Type:
    """Many expressions share each one, and every stage asks about it, so it keeps its answers."""

    kind: Kind
    args: tuple["Type", ...] = ()
    """Item types; a union's options; a callable's parameters and then its result."""
    name: str = ""
    """The full name of a shipped class, or the short name of an engine class."""
    fixed: bool = False
    """Whether a tuple has exactly one item for each of `args`."""
    labels: tuple[str | None, ...] = ()
    """The names of a callable's parameters."""
    required: int = field(default=0, compare=False)
    """How many of them have no default."""

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.kind, self.args, self.name))

    @cached_property
    def _kinds(self) -> frozenset[Kind]:
        return frozenset([option.kind for option in self.options])

    @cached_property
    def _mentioned(self) -> frozenset[Kind]:
        return frozenset([each.kind for each in self.walk()])

    @cached_property
    def is_vague(self) -> bool:
        """Whether such a value may be anything at all."""
        return self.may_be(*UNKNOWN)

    @property
    def may_be_iterator(self) -> bool:
        """Whether going through such a value may run code, fail, or never end."""
        is_iterable = any(each.name == ITERABLE for each in self.options)
        return is_iterable or not self.is_only(*CONTAINERS, Kind.STR, Kind.BYTES, Kind.NEVER)

    @cached_property
    def options(self) -> tuple["Type", ...]:
        return self.args if self.kind is Kind.UNION else (self,)

    @cached_property
    def is_for_engine(self) -> bool:
        """Whether this is a packed array, or a NodePath or StringName that has just been made.

        CPython's are lists and strings, and the engine's lack their operators and round their
        items. So shipped code may only hand one on.
        """
        return self.kind is Kind.FOREIGN and self.name.startswith(("Packed", *NAMED_STRINGS))

    @property
    def may_hold_nan(self) -> bool:
        return any(
            each.kind is Kind.FLOAT
            or (each.kind is Kind.VALUE and each.name != "RID" and each.name[-1] != "i")
            for each in self.walk()
        )

    def is_only(self, *kinds: Kind) -> bool:
        return self._kinds.issubset(kinds)

    def may_be(self, *kinds: Kind) -> bool:
        return not self._kinds.isdisjoint(kinds)

    def walk(self) -> Iterator["Type"]:
        """This type and those of everything that it holds."""
        yield self
        if self.kind not in (Kind.CALLABLE, Kind.CLASS, Kind.INSTANCE):
            for argument in self.args:
                yield from argument.walk()

    def mentions(self, *kinds: Kind) -> bool:
        return not self._mentioned.isdisjoint(kinds)

    @cached_property
    def without_none(self) -> "Type":
        if not self.may_be(Kind.NONE):
            return self
        return union(option for option in self.options if option.kind is not Kind.NONE)

    @cached_property
    def item(self) -> "Type":
        """What iterating gives."""
        match self.kind:
            case Kind.UNION:
                return union(option.item for option in self.args)
            case Kind.STR:
                return STR
            case Kind.BYTES | Kind.RANGE:
                return INT
            case Kind.TUPLE:
                return union(self.args)
            case Kind.ANY | Kind.INSTANCE | Kind.NONE:
                return ANY
        return self.args[0] if self.args else OBJECT

    @property
    def result(self) -> "Type":
        """A dict's values, or what a callable or a coroutine gives."""
        if self.kind is Kind.UNION:
            return union(option.result for option in self.args)
        return self.args[-1] if self.args else ANY if self.kind is Kind.ANY else OBJECT

    def narrowed_to(self, narrower: "Type") -> "Type":
        """What is found to be an int may still be a bool."""
        hides_bool = narrower.may_be(Kind.INT) and self.may_be(Kind.BOOL, *UNKNOWN)
        return union([narrower, BOOL]) if hides_bool else narrower

    def widened(self, kind: Kind = Kind.FLOAT, more: "Type | None" = None) -> "Type":
        """The same, with `int | float` for each `float`, or for each `int` that is not a key.

        With `more`, that is what they may be besides.
        """
        if self.kind is kind:
            return union([self, more]) if more else NUMBER
        if not self.args:
            return self
        keys = int(kind is Kind.INT and self.kind in (Kind.DICT, Kind.SET))
        arguments = (*self.args[:keys], *(each.widened(kind, more) for each in self.args[keys:]))
        return union(arguments) if self.kind is Kind.UNION else replace(self, args=arguments)

    def __str__(self) -> str:
        if self.kind is Kind.UNION:
            return " | ".join(map(str, self.args))
        spelled = {Kind.NONE: "None", Kind.ANY: "Any"}.get(self.kind, self.kind.name.lower())
        return self.name.rpartition(".")[2] or spelled


def union(types: Iterable[Type]) -> Type:
    options = [option for each in types for option in each.options]
    distinct = tuple(dict.fromkeys(each for each in options if each.kind is not Kind.NEVER))
    if len(distinct) > 1:
        return Type(Kind.UNION, distinct)
    return distinct[0] if distinct else NEVER


def list_of(item: Type) -> Type:
    return Type(Kind.LIST, (item,))


def tuple_of(items: Iterable[Type]) -> Type:
    return Type(Kind.TUPLE, tuple(items), fixed=True)


def paired(actual: Type, expected: Type) -> Iterator[tuple[Type, Type]]:
    """What each part of a value is, beside what the place that receives it declares."""
    for option in actual.options:
        if not (option.kind is Kind.BOOL and actual.may_be(Kind.INT)):
            yield option, expected
        for wanted in expected.options:
            if option.kind in CONTAINERS and wanted.kind in CONTAINERS:
                for pair in paired_items(option, wanted):
                    yield from paired(*pair)


def paired_items(actual: Type, expected: Type) -> Iterable[tuple[Type, Type]]:
    if (actual.fixed and expected.fixed) or actual.kind is expected.kind is Kind.DICT:
        return zip(actual.args, expected.args, strict=False)
    return [(actual.item, expected.item)]


NONE = Type(Kind.NONE)
BOOL = Type(Kind.BOOL)
INT = Type(Kind.INT)
FLOAT = Type(Kind.FLOAT)
STR = Type(Kind.STR)
BYTES = Type(Kind.BYTES)
RANGE = Type(Kind.RANGE)
OBJECT = Type(Kind.OBJECT)
ANY = Type(Kind.ANY)
NEVER = Type(Kind.NEVER)
NUMBER = Type(Kind.UNION, (INT, FLOAT))
