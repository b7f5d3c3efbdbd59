"""Find the values that lose what they were in a place of another type.

An IntEnum's member becomes an int there, and a NamedTuple a tuple. That is harmless until a program
looks, so looking is refused.
"""

import ast
from functools import cached_property

from python_export._analysis import syntax, types
from python_export._analysis.disguises import Disguise
from python_export._analysis.flows import Flows
from python_export._analysis.program import Class, Program
from python_export._analysis.types import Kind, Type
from python_export._problems import Report, problem_at

_LOOKING = frozenset({ast.FormattedValue, ast.Call, ast.BinOp, ast.Compare})
"""The parents that `_is_looked_at` has a case for."""


def refuse_looking_at_erased(program: Program, flows: Flows, report: Report) -> None:
    _MemberAsValue(program, flows).refuse_looking(report)
    _AsPlainTuple(program, flows).refuse_looking(report)


class _Erasure(Disguise):
    starts_in_keys = True
    what: str
    hint: str

    def shows_as_text(self, given: Type) -> bool:
        """Whether `str` gives it away, as `repr` always does."""
        return True

    def refuse_looking(self, report: Report) -> None:
        for module in self._program.modules.values():
            for node in module.source.nodes:
                if type(node) not in _LOOKING:
                    continue
                operands = [each for each in syntax.children(node) if isinstance(each, ast.expr)]
                for operand in filter(self._holds, filter(self._is_looked_at, operands)):
                    message = f"Looking at what may be {self.what} cannot be exported"
                    report.add(problem_at(module.source.label, operand, message, self.hint))

    def _holds(self, node: ast.expr) -> bool:
        is_shown = not isinstance(syntax.parent(node), ast.Compare)
        return (is_shown and self._is_in_field(self._type_of(node), set())) or self.reaches(node)

    def _is_in_field(self, given: Type, seen: set[Class]) -> bool:
        owners = {each for part in given.walk() for each in self._program.classes_of(part)} - seen
        seen |= owners
        return any(
            (held.mentions(*self.carriers) and ("member", name) in self._reached)
            or (held.mentions(Kind.OBJECT) and owner in self._given_to)
            or self._is_in_field(held, seen)
            for owner in owners
            for name, field in owner.fields.items()
            for held in [field.parameter.type]
        )

    @cached_property
    def _given_to(self) -> set[Class]:
        """The classes that are made with one, which a generic field may then hold."""
        return {
            found
            for call in self._program.nodes_of(ast.Call)
            if (found := self._program.class_of(self._type_of(call))) and found.fields
            if any(map(self.reaches, [*call.args, *(each.value for each in call.keywords)]))
        }

    def _is_looked_at(self, node: ast.expr) -> bool:
        match syntax.parent(node):
            case ast.FormattedValue(value, conversion) if value is node:
                return conversion == ord("r") or self.shows_as_text(self._type_of(node))
            case ast.Call(ast.Name("repr" | "type")) as call:
                return node in call.args
            case ast.Call(
                ast.Name("print" | "str" | "format") | ast.Attribute(attr="format")
            ) as call:
                return node in call.args and self.shows_as_text(self._type_of(node))
            case ast.BinOp(left, ast.Mod(), right) if right is node:
                is_text = self._type_of(left).kind is Kind.STR
                return is_text and self.shows_as_text(self._type_of(node).item)
            case ast.Call(ast.Name("isinstance"), [subject, wanted]) if subject is node:
                return self.is_tested_for(self._program.facts.denoted_type(wanted) or types.OBJECT)
            case ast.Compare(left, [ast.Is() | ast.IsNot()], [right]):
                return self.is_tested_for(self._type_of(right if left is node else left))
        return False

    def is_tested_for(self, wanted: Type) -> bool:
        return False


class _MemberAsValue(_Erasure):
    carriers = (Kind.INT, Kind.STR)
    what = "an enum's member in the place of its value"
    hint = "Declare the enum there, or pass the member's `.value`"

    def is_impostor(self, part: Type, place: Type) -> bool:
        is_member = part.kind is Kind.INSTANCE and self.is_tested_for(part)
        return is_member and place.may_be(*self.carriers) and not place.may_be(Kind.INSTANCE)

    def shows_as_text(self, given: Type) -> bool:
        return given.may_be(*types.CONTAINERS, Kind.INSTANCE)

    def is_tested_for(self, wanted: Type) -> bool:
        return any(each.mixed_in for each in self._program.classes_of(wanted))

    def _is_returned(self, node: ast.Call, own: Type) -> bool:
        """These may hand back the very object that they were given."""
        is_handed_back = syntax.last_name(node) in (
            "format",
            "partition",
            "rpartition",
            "union",
            "intersection",
            "symmetric_difference",
        )
        given = (part for each in node.args for part in self._type_of(each).walk())
        is_built_in = syntax.last_name(node) != "format" or isinstance(node.func, ast.Name)
        return (
            is_handed_back and is_built_in and any(map(self.is_tested_for, given))
        ) or super()._is_returned(node, own)


class _AsPlainTuple(_Erasure):
    carriers = (Kind.TUPLE, Kind.SEQUENCE, Kind.OBJECT)
    what = "a NamedTuple, a range or a set under another type"
    hint = "Write `tuple(...)` or `sorted(...)` around it where it is handed over"

    def is_impostor(self, part: Type, place: Type) -> bool:
        has_own_text = part.kind in (Kind.RANGE, Kind.SET) or (
            part.kind is Kind.TUPLE and part.name
        )
        is_kept = any((each.kind, each.name) == (part.kind, part.name) for each in place.options)
        return bool(has_own_text) and place.may_be(*self.carriers) and not is_kept

    def _is_returned(self, node: ast.Call, own: Type) -> bool:
        is_rebuilt = syntax.last_name(node.func) == "tuple" and not own.item.mentions(
            *self.carriers
        )
        return not is_rebuilt and super()._is_returned(node, own)
