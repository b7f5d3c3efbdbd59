"""The GDScript function that is being written: its lines, locals and order of evaluation."""

import ast
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, count
from typing import TypeVar

from python_export._analysis import types
from python_export._analysis.program import Class, Module, Program
from python_export._analysis.scopes import Variable
from python_export._analysis.types import Kind, Type
from python_export._problems import Report
from python_export._translation.literals import literal
from python_export._translation.names import Names, typed
from python_export._translation.values import NULL, Effect, Given, Value, call, tuple_value

_Node = TypeVar("_Node", bound=ast.expr)
Step = Callable[[], Value]
_LINE_MARK = "  # line "


@dataclass(frozen=True)
class Translator:
    """What all bodies share. The two functions let small stages recurse without importing them."""

    program: Program
    names: Names
    report: Report
    expression: Callable[["Body", ast.expr], Value]
    statement: Callable[["Body", ast.stmt], None]


class Body:
    def __init__(self, translator: Translator, module: Module, owner: Class | None) -> None:
        self.translator = translator
        self.program = translator.program
        self.names = translator.names
        self.module = module
        self.owner = owner
        self.own_type = owner.type if owner else None
        self.lines: list[str] = []
        self.result = types.NONE
        self.break_flags: list[str] = []
        self.open_loops = 0
        self.naturals: set[Variable] = set()
        self.unused_result: ast.expr | None = None
        self.awaited: set[ast.expr] = set()
        self.in_failure_message = False
        self.own_class = Value("get_script()", types.OBJECT, cheap=True)
        self.hoisted: set[Variable] = set()
        """Locals that outlive the block of their first assignment, so are declared at the top."""
        self._local_names: dict[Variable, str] = {}
        self._declared: list[set[Variable]] = [set()]
        self._serial = count(1)

    def value(self, node: ast.expr) -> Value:
        """Translate an expression. What needs statements is emitted ahead of its use."""
        return node.value if isinstance(node, Given) else self.translator.expression(self, node)

    def statements(self, nodes: Iterable[ast.stmt]) -> None:
        for node in nodes:
            self.translator.statement(self, node)

    def finish(self, value: Value) -> Value:
        """A call that gives None becomes a statement: GDScript refuses to use a void result."""
        if value.type.kind is not Kind.NONE or value.cheap:
            return value
        self.emit(value.code)
        return NULL

    def type_of(self, node: ast.expr) -> Type:
        return node.value.type if isinstance(node, Given) else self.program.type_of(node)

    def rewritten(self, original: ast.expr, replacement: _Node) -> _Node:
        """Give a new node the place and the type of the one that it stands for."""
        self.program.known_types[replacement] = self.type_of(original)
        return ast.copy_location(replacement, original)

    def reference(self, node: ast.expr) -> str:
        is_local = node in self.program.scopes.variable
        return "" if is_local else self.program.facts.reference(node)

    def where(self, node: ast.AST) -> Value:
        """The Python line, as an argument for a helper that may fail."""
        file = "/".join(self.module.source.label.replace("\\", "/").split("/")[-2:])
        return literal(f"{file}:{getattr(node, 'lineno', 1)}")

    def failure(self, node: ast.AST, exception: str, *message: Value) -> str:
        """The statement that ends the game as an uncaught exception would end a program."""
        return call("Py.fail", [self.where(node), literal(exception), *message], types.NONE).code

    def emit(self, *lines: str) -> None:
        self.lines += lines

    def emit_block(self, header: str, lines: Sequence[str]) -> None:
        self.emit(header, *indented(lines or ["pass"]))

    @contextmanager
    def aside(self, *, new_block: bool = True) -> Iterator[list[str]]:
        """Collect emitted lines, for the caller to place."""
        outer, self.lines = self.lines, []
        self._declared.append(set() if new_block else self._declared[-1])
        try:
            yield self.lines
        finally:
            self.lines = outer
            self._declared.pop()

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        with self.aside() as lines:
            yield
        self.emit_block(header, lines)

    @contextmanager
    def loop_body(self) -> Iterator[list[str]]:
        self.open_loops += 1
        try:
            with self.aside() as lines:
                yield lines
        finally:
            self.open_loops -= 1

    @contextmanager
    def otherwise(self) -> Iterator[None]:
        """An `else` block, which becomes `elif` if it holds one `if` and nothing more."""
        with self.aside() as lines:
            yield
        outermost = [line for line in lines if not line.startswith("\t")]
        if (
            lines
            and lines[0].startswith("if ")
            and all(line.startswith(("elif ", "else:")) for line in outermost[1:])
        ):
            self.emit(f"el{lines[0]}", *lines[1:])
        elif lines:
            self.emit_block("else:", lines)

    # Order of evaluation

    def in_order(self, steps: Iterable[Step], *, shuffled: bool = False) -> list[Value]:
        """Translate operands so that they behave as if evaluated from left to right.

        Pass `shuffled` if the code that uses them may evaluate them in another order.
        """
        values: list[Value] = []
        for step in steps:
            with self.aside(new_block=False) as lines:
                value = step()
            if lines or any(conflict(earlier, value, shuffled) for earlier in values):
                values = [self.pin(earlier) for earlier in values]
            self.emit(*lines)
            values.append(value)
        return values

    def values(self, nodes: Iterable[ast.expr], *, shuffled: bool = False) -> list[Value]:
        return self.in_order([partial(self.value, node) for node in nodes], shuffled=shuffled)

    def pin(self, value: Value) -> Value:
        """Evaluate now what could give another result later."""
        if value.parts is not None:
            return tuple_value(map(self.pin, value.parts)).as_type(value.type)
        return value if value.effect is Effect.NONE else self.keep(value)

    def shuffleable(self, *values: Value) -> list[Value]:
        """The same operands, in a form that may be evaluated in any order."""
        if any(conflict(first, second, shuffled=True) for first, second in combinations(values, 2)):
            return [self.pin(value) for value in values]
        return list(values)

    def reusable(self, *values: Value) -> list[Value]:
        """The same operands, in a form that may be repeated and reordered."""
        writes = any(value.effect is Effect.WRITES for value in values)
        return [
            value
            if value.cheap and not (writes and value.effect > Effect.NONE)
            else self.keep(value)
            for value in values
        ]

    def keep(self, value: Value, hint: str = "value") -> Value:
        """Put a value in a new variable."""
        variable = self.new_variable(hint, value.type)
        self.emit(f"var {typed(variable.code, variable.annotation)} = {value.code}")
        return replace(variable, natural=value.natural)

    def new_variable(self, hint: str, given: Type) -> Value:
        """Name a variable, which the caller declares."""
        name = self._unused(f"_{hint}_{serial}" for serial in self._serial)
        return Value(name, given, cheap=True, annotation=self.names.annotation(given))

    # Locals

    @contextmanager
    def scope(self, node: ast.AST, parameters: Sequence[ast.arg] = ()) -> Iterator[list[str]]:
        """Open the scope of a function or a comprehension. Give the names of its parameters."""
        variables = self.program.scopes.locals[node]
        given = [self.program.scopes.variable[parameter] for parameter in parameters]
        for variable in (each for each in variables if each not in self._local_names):
            name = self.names.local(variable.name)
            if self.is_local(name):
                name = self._unused(f"{name}_{serial}" for serial in self._serial)
            self._local_names[variable] = name
        arguments = {
            variable: self._declare_early(variable, variable in given) for variable in variables
        }
        try:
            yield [arguments[variable] for variable in given]
        finally:
            for variable in variables:
                self._local_names.pop(variable)

    def bind_self(self, parameter: ast.arg) -> None:
        variable = self.program.scopes.variable[parameter]
        self._local_names[variable] = "self"
        self._declared[-1].add(variable)

    def is_local(self, name: str) -> bool:
        return name in self._local_names.values()

    def annotation_of(self, variable: Variable) -> str:
        """A typed variable refuses a freed object, so one that is checked for that has no type."""
        untyped = variable.is_shared or variable in self.names.may_be_freed
        return "" if untyped else self.names.annotation(variable.type)

    def load(self, variable: Variable, narrowed: Type) -> Value:
        name = self._local_names[variable]
        if not self._is_declared(variable):
            self.hoisted.add(variable)
        changes = variable.is_shared or variable.changes_in_expression
        return Value(
            f"{name}[0]" if variable.is_shared else name,
            narrowed,
            effect=Effect.READS if changes else Effect.NONE,
            cheap=True,
            annotation=self.annotation_of(variable),
            natural=variable in self.naturals,
        )

    def store(self, variable: Variable, value: Value) -> None:
        if variable.stores == 1 and value.natural:
            self.naturals.add(variable)
        if declaration := self.declaration(variable):
            self.emit(f"var {declaration} = {value.code}")
        else:
            self.emit(assignment(self.load(variable, variable.type).code, value))

    def declaration(self, variable: Variable) -> str:
        """Declare a local in the current block and give `name: Type`, or "" if it exists."""
        if self._is_declared(variable):
            return ""
        self._declared[-1].add(variable)
        return typed(self._local_names[variable], self.annotation_of(variable))

    def _declare_early(self, variable: Variable, is_parameter: bool) -> str:
        """Declare what cannot wait for an assignment. Give the name for it as a parameter."""
        name = self._local_names[variable]
        if variable.is_shared:
            first = self.new_variable(variable.name, variable.type).code if is_parameter else "null"
            self.emit(f"var {name}: Array = [{first}]")
            name = first
        elif variable in self.hoisted and not is_parameter:
            self.emit(f"var {typed(name, self.annotation_of(variable))}")
        elif not is_parameter:
            return name
        self._declared[-1].add(variable)
        return name

    def _is_declared(self, variable: Variable) -> bool:
        return any(variable in block for block in self._declared)

    def _unused(self, candidates: Iterable[str]) -> str:
        return next(name for name in candidates if name not in self.program.identifiers)


def write_body(
    translator: Translator, module: Module, owner: Class | None, write: Callable[[Body], None]
) -> list[str]:
    """Write a function, and write it again if a local turns out to outlive its block."""
    hoisted: set[Variable] = set()
    while True:
        body = Body(translator, module, owner)
        body.hoisted |= hoisted
        write(body)
        if body.hoisted == hoisted:
            return body.lines
        hoisted = body.hoisted


def assignment(target: str, value: Value) -> str:
    """`x = x + y` is written `x += y`, unless it matters that GDScript then reads y first."""
    symbol, _, rest = value.code.removeprefix(f"{target} ").partition(" ")
    is_update = (
        value.code.startswith(f"{target} ") and symbol in ("+", "-", "*") and " " not in rest
    )
    if is_update and value.effect is not Effect.WRITES:
        return f"{target} {symbol}= {rest}"
    return f"{target} = {value.code}"


def marked(line: str, node: ast.AST) -> str:
    """A line of GDScript with a comment that says which Python line it came from."""
    number = getattr(node, "lineno", 0)
    return f"{line}{_LINE_MARK}{number}" if number and _LINE_MARK not in line else line


def indented(lines: Iterable[str]) -> list[str]:
    return [f"\t{line}" if line else line for line in lines]


def conflict(earlier: Value, later: Value, shuffled: bool) -> bool:
    effects = sorted([earlier.effect, later.effect])
    if shuffled:
        return effects[0] > Effect.NONE and effects[1] is Effect.WRITES
    return earlier.read_late and later.effect is Effect.WRITES
