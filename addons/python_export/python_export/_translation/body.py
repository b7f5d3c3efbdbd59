"""The GDScript function that is being written: its statements, locals and order of evaluation."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations, count
from typing import TypeVar

from python_export._analysis import syntax, types
from python_export._analysis.hazards import Hazards
from python_export._analysis.program import Class, Function, Module, Program
from python_export._analysis.scopes import Variable
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._gdscript.tree import Block, Lambda, Statement
from python_export._problems import Report
from python_export._translation import bounds
from python_export._translation.bounds import EVERY_INT, Bounds
from python_export._translation.literals import literal
from python_export._translation.names import Names
from python_export._translation.values import (
    NULL,
    Effect,
    Given,
    Level,
    Value,
    conflict,
    effect_of,
    tuple_value,
)

_Node = TypeVar("_Node", bound=ast.expr)
Step = Callable[[], Value]
_UNSET = "Py.ABSENT"


@dataclass(frozen=True)
class Translator:
    """What all bodies share. The functions let small stages recurse without importing them."""

    program: Program
    names: Names
    hazards: Hazards
    report: Report
    expression: Callable[["Body", ast.expr], Value]
    statement: Callable[["Body", ast.stmt], None]
    can_fail: Callable[["Translator", Function], bool]
    written: dict[Function, tree.Statement | None] = field(default_factory=dict)
    """None for one that is being written."""
    infallible: set[Function] = field(default_factory=set)


class Body:
    def __init__(self, translator: Translator, module: Module, owner: Class | None) -> None:
        self.translator = translator
        self.program = translator.program
        self.names = translator.names
        self.module = module
        self.owner = owner
        self.own_type = owner.type if owner else None
        self.block: Block = []
        self.place: ast.AST = module.source.tree
        """The expression or statement that is being translated."""
        self.result = types.NONE
        self.break_flags: list[str] = []

        self.bounds: dict[Variable, Bounds] = {}
        self.stored_bounds: dict[Variable, Bounds] = {}
        """For each local, the bounds of all that it has been given so far."""
        self.captured: set[Variable] = set()
        self.checks_ints = False
        self.changes = 0
        """How many operations so far may have changed a container."""
        self.runs_code = False
        """Whether this function calls anything that may be shipped code."""
        self.may_free = False
        """Whether an object may be freed on the spot while this function runs."""
        self.has_lines = not module.source.is_library
        """False in the library and in generated methods, whose failures their callers report."""
        self.handled: Value | None = None
        """The exception of the `except` clause that is being translated."""
        self.frame: Value | None = None
        """Where the generator that is being written keeps its state."""
        self.walks: dict[str, Value] = {}
        """For each variable that may walk along a growing chain, what is kept of its steps."""
        self.unused_result: ast.expr | None = None
        self.awaited: set[ast.expr] = set()
        self.in_failure_message = False
        self.checks_texts = True
        self.own_class = Value("get_script()", types.OBJECT, cheap=True)
        self.hoisted: set[Variable] = set()
        """Locals that outlive the block of their first assignment, so are declared at the top."""
        self._local_names: dict[Variable, str] = {}
        self._declared: list[set[Variable]] = [set()]
        self._serial = count(1)
        self.temporaries: set[str] = set()

    @property
    def may_lose_self(self) -> bool:
        return (
            self.may_free and self.own_type is not None and self.program.is_freeable(self.own_type)
        )

    def may_have_freed(self, call: ast.AST, changes: int) -> bool:
        """Whether its arguments may have, since that count of changes."""
        waits = any(isinstance(each, ast.Await) for each in ast.walk(call))
        return waits or (self.may_free and self.changes != changes)

    def value(self, node: ast.expr) -> Value:
        """Translate an expression. What needs statements is emitted ahead of its use."""
        if isinstance(node, Given):
            return node.value
        outer, self.place = self.place, node if hasattr(node, "lineno") else self.place
        value = self.translator.expression(self, node)
        is_looked_at = value == NULL and isinstance(syntax.parent(node), ast.Compare | ast.Expr)
        if node in self.program.doubted and not is_looked_at:
            value = replace(value, type=types.ANY, parts=None, constant=None)
        self.place = outer
        self.changes += value.effect is Effect.WRITES
        return value

    def statements(self, nodes: Iterable[ast.stmt]) -> None:
        for node in nodes:
            outer, self.place = self.place, node if node.lineno else self.place
            self.translator.statement(self, node)
            self.place = outer

    def finish(self, value: Value) -> Value:
        """A call that gives None becomes a statement: GDScript refuses to use a void result."""
        if value.type.kind is not Kind.NONE or value.cheap:
            return value
        self.run(value)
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
        """The Python line for a report. As in CPython, a method's call is at its name."""
        if not self.has_lines:
            return literal("")
        file = "/".join(self.module.source.label.replace("\\", "/").split("/")[-2:])
        named = node.func if isinstance(node, ast.Call) else node
        line = getattr(named, "end_lineno", 0) if isinstance(named, ast.Attribute) else 0
        return literal(f"{file}:{line or getattr(node, 'lineno', 1)}")

    def early_return(self) -> tree.Return:
        """After a failure, a function gives anything of the right type."""
        value = "" if self.result.kind is Kind.NONE else self.names.zero(self.result)
        return tree.Return(value, is_failure=True)

    def emit(self, *statements: Statement) -> None:
        self.block += statements

    def run(self, value: Value) -> None:
        """Evaluate a call for what it does."""
        self.changes += 1
        self.emit(tree.Evaluate(value.code))

    def discard(self, value: Value) -> None:
        """Evaluate anything for what it does."""
        is_call = value.level is Level.ATOM and value.code.endswith(")")
        if value.level is Level.AWAIT or (is_call and value.effect is Effect.WRITES):
            self.run(value)
        elif not value.cheap:
            self.keep(value.as_type(types.OBJECT), "unused")

    def assign(self, place: Value, value: Value) -> None:
        self.emit(tree.Assign(place.code, value.code))

    @contextmanager
    def aside(self, *, new_block: bool = True) -> Iterator[Block]:
        """Collect emitted statements, for the caller to place."""
        outer, self.block = self.block, []
        self._declared.append(set() if new_block else self._declared[-1])
        try:
            yield self.block
        finally:
            self.block = outer
            self._declared.pop()

    @contextmanager
    def when(self, test: Value, line: int = 0) -> Iterator[None]:
        with self.aside() as block:
            yield
        conjuncts = test.conjuncts if syntax.is_in_loop(self.place) else ()
        self.emit(tree.If(test.code, block, conjuncts=conjuncts, line=line))

    @contextmanager
    def otherwise(self) -> Iterator[None]:
        """The `else` of the `if` that was emitted last."""
        branch = self.block[-1]
        assert isinstance(branch, tree.If)
        with self.aside() as branch.orelse:
            yield

    # Order of evaluation

    def in_order(self, steps: Iterable[Step], *, shuffled: bool = False) -> list[Value]:
        """Translate operands so that they behave as if evaluated from left to right.

        Pass `shuffled` if the code that uses them may evaluate them in another order.
        """
        values: list[Value] = []
        for step in steps:
            with self.aside(new_block=False) as block:
                value = step()
            is_overtaken = block and (
                effect_of(values) is Effect.WRITES or not tree.is_quiet(block)
            )
            if is_overtaken or any(conflict(earlier, value, shuffled) for earlier in values):
                values = [self.pin(earlier) for earlier in values]
            self.emit(*block)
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
        is_quiet = value.effect is not Effect.WRITES
        self.changes += not is_quiet
        self.emit(
            tree.Declare(
                variable.code,
                _written(variable),
                value.code,
                is_quiet=is_quiet,
                is_present=value.is_present,
            )
        )
        return replace(variable, bounds=value.bounds, is_present=value.is_present)

    def unfolded(self, value: Value) -> Value:
        """Keep GDScript from working out, as it parses, what is done with a constant.

        A function has one place for equal constants, so a -0.0 there would replace its 0.0.
        """
        names = re.findall(r"(?<![\w.])[a-z_]\w*", value.code)
        return value if names else self.keep(value)

    def accumulator(self, initial: Value, hint: str) -> Value:
        """A new variable that will be assigned again, so that nothing is known of its value."""
        return replace(self.keep(initial, hint), bounds=EVERY_INT, is_present=False)

    def declare(self, variable: Value, initial: str | Lambda = "") -> None:
        self.emit(tree.Declare(variable.code, variable.annotation, initial))

    def new_variable(self, hint: str, given: Type) -> Value:
        """Name a variable, which the caller declares."""
        name = self._unused(f"_{hint}_{serial}" for serial in self._serial)
        self.temporaries.add(name)
        return Value(name, given, cheap=True, annotation=self.names.of_variable(given))

    # Locals

    @contextmanager
    def scope(self, node: ast.AST, parameters: Sequence[ast.arg] = ()) -> Iterator[list[str]]:
        """Open the scope of a function or a comprehension. Give the names of its parameters."""
        variables = self.program.scopes.locals[node]
        given = [self.program.scopes.variable[parameter] for parameter in parameters]
        for variable in (each for each in variables if each not in self._local_names):
            name = self.names.local(variable.name)
            # What a comprehension declares early stays in sight after it.
            is_left_over = isinstance(node, syntax.ComprehensionNode) and variable.is_shared
            if self.is_local(name) or is_left_over:
                name = self._unused(f"{name}_{serial}" for serial in self._serial)
            self._local_names[variable] = name
        self.stored_bounds |= dict.fromkeys(given, EVERY_INT)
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

    @property
    def locals(self) -> set[Variable]:
        return set(self._local_names)

    def is_local(self, name: str) -> bool:
        return name in self._local_names.values()

    def is_variable(self, name: str) -> bool:
        """Whether only this function's own statements can assign it."""
        return name in self.temporaries or self.is_local(name)

    def annotation_of(self, variable: Variable) -> str:
        is_untyped = variable.is_shared or self.names.is_untyped(variable)
        return "" if is_untyped else self.names.of_variable(variable.type)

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
            annotation=None if name == "self" else self.annotation_of(variable),
            bounds=self.bounds.get(variable, EVERY_INT),
        )

    def cell(self, variable: Variable) -> str:
        """What a lambda captures for it."""
        return self.load(variable, variable.type).code.removesuffix("[0]")

    def store(self, variable: Variable, value: Value | Lambda) -> None:
        is_new = self.claim(variable)
        place = self.load(variable, variable.type)
        if isinstance(value, Value):
            self.note_bounds(variable, value.bounds if value.type.kind is Kind.INT else EVERY_INT)
        if is_new and isinstance(value, Value):
            self.emit(
                tree.Declare(place.code, _written(place), value.code, is_present=value.is_present)
            )
        elif is_new and isinstance(value, Lambda):
            self.declare(place, value)
        elif isinstance(value, Lambda):
            self.emit(tree.Assign(place.code, value))
        else:
            self.emit(assignment(place.code, value))

    def note_bounds(self, variable: Variable, given: Bounds) -> None:
        span = bounds.spanning([given, self.stored_bounds.get(variable, given)])
        self.stored_bounds[variable] = span
        if variable.stores == 1:
            self.bounds[variable] = span

    def claim(self, variable: Variable) -> bool:
        """Whether a local is new. If so it belongs to this block, and the caller declares it."""
        is_new = not self._is_declared(variable)
        if is_new:
            self._declared[-1].add(variable)
        return is_new

    def _declare_early(self, variable: Variable, is_parameter: bool) -> str:
        """Declare what cannot wait for an assignment. Give the name for it as a parameter."""
        name = self._local_names[variable]
        if variable.is_shared:
            first = self.new_variable(variable.name, variable.type).code if is_parameter else _UNSET
            self.emit(tree.Declare(name, "Array", f"[{first}]"))
            name = first
        elif variable.may_be_unset and not is_parameter:
            self.emit(tree.Declare(name, "", _UNSET))
        elif variable in self.hoisted and not is_parameter:
            self.emit(tree.Declare(name, self.annotation_of(variable)))
        elif not is_parameter:
            return name
        self._declared[-1].add(variable)
        return name

    def _is_declared(self, variable: Variable) -> bool:
        return any(variable in block for block in self._declared)

    def _unused(self, candidates: Iterable[str]) -> str:
        return next(name for name in candidates if name not in self.program.identifiers)


def _written(variable: Value) -> str | None:
    """Without an annotation, the parser guesses a type from the first value, and holds to it."""
    is_open = variable.type.may_be(Kind.ANY, Kind.INSTANCE)
    return variable.annotation or "Variant" * is_open


def assignment(target: str, value: Value) -> Statement:
    """`x = x + y` is written `x += y`, unless it matters that GDScript then reads y first."""
    left, symbol, right = value.operation or ("", "", "")
    is_update = left == target and symbol in ("+", "-", "*") and " " not in right
    if is_update and value.effect is not Effect.WRITES:
        return tree.Assign(target, right, symbol)
    return tree.Assign(target, value.code)
