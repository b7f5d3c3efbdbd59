"""Find the values that pass for another type than their own.

Python lets an int stand where a float is declared, and it stays an int. The engine's JSON, a signal
or a tween can put a float where an int is declared. A typed GDScript variable would convert either,
so whatever they reach is retyped `int | float`, which leaves it untyped in the output.
"""

import ast
from collections.abc import Iterator

from python_export._analysis import syntax, types
from python_export._analysis.constants import constant_value
from python_export._analysis.flows import CALLABLE_RESULT, Flows, Slot
from python_export._analysis.program import Attribute, Parameter, Program
from python_export._analysis.types import Kind, Type

_PASSING_THROUGH = frozenset(
    f"builtins.{name}"
    for group in (
        "abs min max sum pow round divmod next iter map filter",
        "list tuple set frozenset dict sorted reversed enumerate zip",
    )
    for name in group.split()
) | {"typing.cast"}


def see_through_disguises(program: Program, flows: Flows) -> None:
    _FloatAsInt(program, flows).widen()
    _IntAsFloat(program, flows).widen()
    _BoolAsInt(program, flows).widen()


class Disguise:
    """Works out the slots and expressions that one kind of impostor can reach."""

    carriers: tuple[Kind, ...]
    """The kinds of type that it passes for."""
    starts_in_keys = False

    def __init__(self, program: Program, flows: Flows) -> None:
        self._program = program
        self._flows = flows
        self._type_of = program.type_of
        self._reached: set[Slot] = set(self.seeds())
        waiting = [
            flow
            for flow in flows.found
            if flow.expected.mentions(*self.carriers) and (self.starts_in_keys or not flow.is_key)
        ]
        self._reached |= {
            flow.slot
            for flow in waiting
            if self._poses(flow.given, flow.expected, is_key=flow.is_key)
        }
        while more := {
            flow.slot
            for flow in waiting
            if flow.slot not in self._reached
            and (self.reaches(flow.origin) if flow.origin else flow.source in self._reached)
        }:
            self._reached |= more

    def is_impostor(self, part: Type, place: Type) -> bool:
        raise NotImplementedError

    def seeds(self) -> Iterator[Slot]:
        yield from ()

    def survives(self, node: ast.BinOp) -> bool:
        """Whether arithmetic on numbers can give an impostor."""
        return False

    def comes_from_any_callable(self) -> bool:
        return CALLABLE_RESULT in self._reached

    def reaches(self, node: ast.expr) -> bool:
        own = self._type_of(node)
        if not own.mentions(*self.carriers):
            return False
        match node:
            case ast.Name() | ast.Attribute():
                slot = self._flows.slot(node)
                return slot is not None and slot in self._reached
            case ast.Call():
                return self._is_returned(node, own)
            case ast.BinOp() if own.is_only(*types.NUMBERS, Kind.STR):
                return self.survives(node)
            case ast.BinOp(first, _, second) | ast.IfExp(_, first, second):
                return self._brings(first, own) or self._brings(second, own)
            case ast.BoolOp(_, values):
                return any(self._brings(each, own) for each in values)
            case ast.List(items) | ast.Set(items):
                return any(self._brings(each, own.item) for each in items)
            case ast.ListComp(item) | ast.SetComp(item) | ast.GeneratorExp(item):
                return self._brings(item, own.item)
            case ast.Dict(keys, values):
                given = (self._type_of(each) for each in keys if each)
                in_keys = any(self._poses(each, own.item, is_key=True) for each in given)
                in_keys |= self.starts_in_keys and any(self.reaches(each) for each in keys if each)
                return in_keys or any(self._brings(each, own.result) for each in values)
            case ast.DictComp(key, value):
                in_keys = self.starts_in_keys and self._brings(key, own.item)
                return in_keys or self._brings(value, own.result)
            case ast.Subscript(container):
                return self.reaches(container)
            case ast.JoinedStr():
                return False
        children = syntax.children(node)
        return any(self.reaches(child) for child in children if isinstance(child, ast.expr))

    def _poses(self, given: Type, expected: Type, *, is_key: bool = False) -> bool:
        can_start = self.starts_in_keys or not is_key
        return can_start and any(self.is_impostor(*pair) for pair in types.paired(given, expected))

    def _brings(self, value: ast.expr, expected: Type) -> bool:
        if isinstance(value, ast.Starred):
            return self._poses(self._type_of(value.value).item, expected) or self.reaches(
                value.value
            )
        return self._poses(self._type_of(value), expected) or self.reaches(value)

    def _is_returned(self, node: ast.Call, own: Type) -> bool:
        name, callee, by_name = syntax.last_name(node.func), node.func, self._flows.by_name
        arguments = [*node.args, *(keyword.value for keyword in node.keywords)]
        receiver = self._type_of(callee.value) if isinstance(callee, ast.Attribute) else None
        if isinstance(callee, ast.Attribute) and receiver and receiver.may_be(*types.CONTAINERS):
            is_default = len(arguments) > 1 and self._brings(arguments[1], own)
            return name not in ("index", "count") and (is_default or self.reaches(callee.value))
        if self._program.facts.reference(callee) in _PASSING_THROUGH:
            return any(self._brings(each, own) for each in arguments)
        if (
            name in by_name
            and callee not in self._program.scopes.variable
            and self._flows.functions_named(callee)
        ):
            # A generic function hands back what it was given.
            generic = any(
                each.result.mentions(Kind.OBJECT) for each in self._flows.functions_named(callee)
            )
            passed = generic and any(self._brings(each, own) for each in arguments)
            return passed or ("result", name) in self._reached
        is_value = not receiver or any(
            owner.member(name) for owner in self._program.classes_of(receiver)
        )
        is_shipped = is_value and self._flows.is_shipped_callable(callee)
        return is_shipped and self.comes_from_any_callable()


class _Number(Disguise):
    more: Type | None = None

    def widen(self) -> None:
        program, kind = self._program, (self.carriers[0], self.more)
        reached = [node for node in self._flows.expressions if self.reaches(node)]
        program.known_types |= {node: self._type_of(node).widened(*kind) for node in reached}
        for variable in set(program.scopes.variable.values()) & self._reached:
            variable.type = variable.type.widened(*kind)
        for function in program.all_functions():
            if ("result", function.name) in self._reached:
                function.result = function.result.widened(*kind)
            for slot, parameter in self._flows.parameter_slots(function):
                if slot in self._reached:
                    parameter.type = parameter.type.widened(*kind)
        members: list[Attribute | Parameter] = [
            *(each for module in program.modules.values() for each in module.variables.values()),
            *(each for owner in program.all_classes() for each in owner.attributes.values()),
            *(each.parameter for owner in program.all_classes() for each in owner.fields.values()),
        ]
        for member in members:
            if ("member", member.name) in self._reached:
                member.type = member.type.widened(*kind)


class _IntAsFloat(_Number):
    carriers = (Kind.FLOAT,)
    starts_in_keys = True

    def is_impostor(self, part: Type, place: Type) -> bool:
        if part.kind is Kind.ANY or part == types.OBJECT:
            return place.mentions(Kind.FLOAT)
        is_whole = part.kind in (Kind.INT, Kind.BOOL)
        return is_whole and place.may_be(Kind.FLOAT) and not place.may_be(part.kind)

    def seeds(self) -> Iterator[Slot]:
        return (slot for slot, declared in self._flows.unchecked if declared.mentions(Kind.FLOAT))

    def reaches(self, node: ast.expr) -> bool:
        is_float = self._type_of(node).mentions(Kind.FLOAT)
        return is_float and (self._is_from_generic(node) or super().reaches(node))

    def _is_from_generic(self, node: ast.expr) -> bool:
        """Nothing follows what goes into a `deque[float]` or the like."""
        match node:
            case ast.Subscript(owner):
                return self._type_of(owner).may_be(Kind.INSTANCE, *types.UNKNOWN)
            case ast.Attribute(owner, name):
                members = (
                    each.member(name) for each in self._program.classes_of(self._type_of(owner))
                )
                declared = (
                    each.type if isinstance(each, Attribute) else each.result
                    for each in members
                    if each
                )
                return any(each.mentions(*types.UNKNOWN) for each in declared)
            case ast.Call(callee) if callee not in self._program.scopes.variable:
                called = self._flows.functions_named(callee)
                return any(each.result.mentions(*types.UNKNOWN) for each in called)
        return False

    def survives(self, node: ast.BinOp) -> bool:
        both = all(self._brings(each, types.FLOAT) for each in (node.left, node.right))
        return both and not isinstance(node.op, ast.Div)

    def comes_from_any_callable(self) -> bool:
        return True  # One that promises a float may be any function that returns an int.


class _BoolAsInt(_Number):
    """It comes last, so a float that it reaches may be an int by now."""

    carriers = (Kind.INT, Kind.FLOAT)
    more = types.BOOL

    def is_impostor(self, part: Type, place: Type) -> bool:
        return part.kind is Kind.BOOL and place.may_be(Kind.INT) and not place.may_be(Kind.BOOL)

    def _poses(self, given: Type, expected: Type, *, is_key: bool = False) -> bool:
        wanted = expected.widened()
        is_either = not is_key and any(self.is_impostor(each, wanted) for each in given.options)
        return is_either or super()._poses(given, wanted, is_key=is_key)

    def survives(self, node: ast.BinOp) -> bool:
        is_bitwise = isinstance(node.op, ast.BitAnd | ast.BitOr | ast.BitXor)
        return is_bitwise and all(self._brings(each, types.INT) for each in (node.left, node.right))

    def reaches(self, node: ast.expr) -> bool:
        variable = self._program.scopes.variable.get(node)
        is_narrowed = variable is not None and variable.type.is_vague
        return (is_narrowed and self._type_of(node).may_be(Kind.INT)) or super().reaches(node)


class _FloatAsInt(_Number):
    """Where none is foreseen, a check stops the build instead: see `_translation/claims.py`."""

    carriers = (Kind.INT,)

    def __init__(self, program: Program, flows: Flows) -> None:
        reads_json = any(
            isinstance(node, ast.Attribute)
            and node.attr in ("parse", "parse_string")
            and "JSON" in (syntax.last_name(node.value), program.type_of(node.value).name)
            for node in flows.expressions
        )
        is_loose = any(each.source.is_loose for each in program.modules.values())
        self._doubts_any = reads_json or is_loose
        super().__init__(program, flows)

    def is_impostor(self, part: Type, place: Type) -> bool:
        if part.kind is Kind.ANY:
            return self._doubts_any and place.mentions(Kind.INT)
        return part.kind is Kind.FLOAT and place.may_be(Kind.INT) and not place.may_be(Kind.FLOAT)

    def seeds(self) -> Iterator[Slot]:
        handed_out = self._flows.handed_out
        yield from (slot for slot, declared in handed_out if slot and declared.mentions(Kind.INT))
        # mypy goes round a loop only a few times, and may not see how far the float gets.
        for variable in set(self._program.scopes.variable.values()):
            if variable.stores > 1 and variable.type.may_be(Kind.FLOAT):
                whole = (use for use in variable.uses if self._type_of(use).may_be(Kind.INT))
                yield from [variable] * any(map(syntax.is_in_loop, whole))

    def survives(self, node: ast.BinOp) -> bool:
        exponent = constant_value(self._program, node.right)
        is_reciprocal = isinstance(node.op, ast.Pow) and isinstance(exponent, int) and exponent < 0
        return is_reciprocal or self.reaches(node.left) or self.reaches(node.right)

    def _is_returned(self, node: ast.Call, own: Type) -> bool:
        reference = self._program.facts.reference(node.func)
        if reference in _PASSING_THROUGH - {
            "typing.cast"
        }:  # A declared float would show in its type.
            return reference != "builtins.round" and any(map(self.reaches, node.args))
        return super()._is_returned(node, own)
