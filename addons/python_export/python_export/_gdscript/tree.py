"""The statements of GDScript. Expressions are text: whatever can branch or fail is a statement."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field


@dataclass(eq=False)
class Statement:
    line: int = field(default=0, kw_only=True)
    """The Python line that this begins, or 0."""

    @property
    def blocks(self) -> list[Block]:
        """The blocks that run as part of this statement. A lambda's does not."""
        return []


Block = list[Statement]


@dataclass(eq=False)
class Lambda:
    """A function of several lines, which can only be the whole value of a variable."""

    parameters: list[str]
    body: Block
    name: str = ""


@dataclass(eq=False)
class Evaluate(Statement):
    code: str


@dataclass(eq=False)
class Declare(Statement):
    name: str
    annotation: str | None = ""
    value: str | Lambda = ""
    keyword: str = "var"
    inferred: bool = False
    """Whether the variable takes the type of its value."""
    comment: str = ""
    is_quiet: bool = False
    """Whether working out the value changes nothing."""
    is_present: bool = False
    """Whether the value is surely an object."""


@dataclass(eq=False)
class Assign(Statement):
    target: str
    value: str | Lambda
    operator: str = ""


@dataclass(eq=False)
class Return(Statement):
    value: str = ""
    is_failure: bool = False
    """Whether it leaves because an exception is pending."""


@dataclass(eq=False)
class Guard(Statement):
    """Leaves the function after a failure."""

    test: str
    actions: list[str]
    exit: Statement
    subject: str = ""
    """The variable that it finds to hold an object, if only an assignment can change that."""
    item: tuple[str, str] | None = None
    """The container and the index that it finds to be in range."""
    suspicion: str = ""
    """A quick test that comes first. A second `if` costs less than an `and`."""


@dataclass(eq=False)
class Yield(Statement):
    """Hands out an item. `resumable.py` turns it into what GDScript has."""

    value: str


class Break(Statement):
    pass


class Continue(Statement):
    pass


@dataclass(eq=False)
class If(Statement):
    test: str
    body: Block
    orelse: Block = field(default_factory=list)
    conjuncts: tuple[str, ...] = ()
    """The tests that make up this one, if it is a row of `and`s. Nested, they take half as long."""

    @property
    def blocks(self) -> list[Block]:
        return [self.body, self.orelse]


@dataclass(eq=False)
class While(Statement):
    test: str
    body: Block

    @property
    def blocks(self) -> list[Block]:
        return [self.body]


@dataclass(eq=False)
class For(Statement):
    variable: str
    annotation: str | None
    items: str
    body: Block
    limits: tuple[str, str] | None = None
    """The start and the stop, if it counts in ones."""

    @property
    def blocks(self) -> list[Block]:
        return [self.body]


@dataclass(eq=False)
class Function(Statement):
    name: str
    parameters: list[str]
    result: str
    body: Block
    is_static: bool = False
    documentation: str = ""


@dataclass(eq=False)
class Property(Statement):
    """A variable with accessors: either the names of methods, or functions of its own."""

    variable: Declare
    getter: str | Lambda = ""
    setter: str | Lambda = ""


@dataclass(eq=False)
class Signal(Statement):
    name: str
    parameters: list[str]


@dataclass(eq=False)
class Class(Statement):
    name: str
    base: str
    sections: list[Block]
    """The parts of its body, which blank lines set apart."""
    documentation: str = ""


@dataclass(eq=False)
class Script(Statement):
    """A whole file."""

    origin: str
    base: str
    sections: list[Block]
    documentation: str = ""


def apart(statements: Iterable[Statement]) -> list[Block]:
    """A section for each."""
    return [[statement] for statement in statements]


def walk(block: Block) -> Iterator[Statement]:
    """The statements of one function, each before those inside it."""
    for statement in block:
        yield statement
        for inner in statement.blocks:
            yield from walk(inner)


def typed(name: str, annotation: str | None) -> str:
    return f"{name}: {annotation}" if annotation else name


def has_failures(block: Block) -> bool:
    return any(
        isinstance(each, Guard) or (isinstance(each, Return) and each.is_failure)
        for each in walk(block)
    )


def is_quiet(block: Block) -> bool:
    """Whether it only works out values and looks at them."""
    return all(
        isinstance(each, Guard) or (isinstance(each, Declare) and each.is_quiet) for each in block
    )
