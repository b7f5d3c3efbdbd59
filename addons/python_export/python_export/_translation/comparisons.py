"""Equality, order, identity and membership: native where the types prove that it agrees."""

import ast
import re
from functools import partial

from python_export._analysis import syntax, types
from python_export._analysis.program import Flavour
from python_export._analysis.types import Kind, Type
from python_export._translation import arithmetic, claims, dynamic, guards, loops
from python_export._translation.body import Body
from python_export._translation.conditions import short_circuit
from python_export._translation.conversions import (
    as_bool,
    compares_by_value,
    number,
    plain,
    refuse_engine_types,
    require_known,
    truth,
    unsupported,
)
from python_export._translation.keys import key, table_for
from python_export._translation.literals import literal
from python_export._translation.operators import is_contested, special_method
from python_export._translation.values import (
    NULL,
    Effect,
    Given,
    Level,
    Value,
    all_of,
    array,
    call,
    choose,
    compare,
    infix,
    method,
    negation,
    unmarked,
)

_ORDERS: dict[type[ast.cmpop], tuple[str, str, str]] = {
    ast.Lt: ("<", "lt", "gt"),
    ast.LtE: ("<=", "le", "ge"),
    ast.Gt: (">", "gt", "lt"),
    ast.GtE: (">=", "ge", "le"),
}
_SELF_EQUAL = (Kind.BOOL, Kind.INT, Kind.STR, Kind.BYTES, Kind.SIGNAL, Kind.CALLABLE, Kind.CLASS)
_NAMED_TYPES = ("bool", "int", "float", "str", "bytes", "list", "tuple")
_LONGEST_SPELT_OUT = 4
_CONTAINER = re.compile(r"Array|Dictionary|(Packed|Pool)\w+Array|NodePath|StringName|EngineBytes")


def comparison(body: Body, node: ast.Compare) -> Value:
    """`a < b < c` is `a < b and b < c`, with `b` evaluated once."""
    operands: list[ast.expr] = [node.left, *node.comparators]
    _refuse_name_of_container(node)

    def link(index: int) -> Value:
        if index < len(node.ops) - 1:
            left, right = body.values(operands[index : index + 2])
            if not right.cheap:
                left, right = body.pin(left), body.keep(right)
            operands[index : index + 2] = Given(left, node), Given(right, node)
        return _compare(body, node, node.ops[index], *operands[index : index + 2])

    def chain(index: int) -> Value:
        first = link(index)
        is_last = index == len(node.ops) - 1
        return first if is_last else short_circuit(body, first, lambda: chain(index + 1), "and")

    return chain(0)


def _refuse_name_of_container(node: ast.Compare) -> None:
    """For `type(x).__name__ == "Array"`, the binding keeps its subclasses of list and dict."""
    parts = syntax.walk(node)
    texts = (str(each.value) for each in parts if isinstance(each, ast.Constant))
    if any(getattr(each, "attr", "") == "__name__" for each in parts) and any(
        map(_CONTAINER.fullmatch, texts)
    ):
        raise unsupported(node, "The name of an engine's container", "Test for `list` or `dict`")


def _compare(
    body: Body, node: ast.AST, operation: ast.cmpop, left: ast.expr, right: ast.expr
) -> Value:
    if isinstance(operation, ast.In | ast.NotIn):
        found = _membership(body, node, left, right)
        return found if isinstance(operation, ast.In) else negation(found)
    first, second = _type_names(body, left, right) or body.values([left, right])
    if special := _answered(body, node, operation, first, second):
        return special
    if isinstance(operation, ast.Eq | ast.NotEq):
        refuse_engine_types(node, [*first.type.walk(), *second.type.walk()])
        return equal(body, first, second, negated=isinstance(operation, ast.NotEq))
    if isinstance(operation, ast.Is | ast.IsNot):
        if first.type.may_be(Kind.VALUE) and second.type.may_be(Kind.VALUE):
            raise unsupported(node, f"`is` between values of {first.type.without_none}", "Use `==`")
        return identical(body, first, second, negated=isinstance(operation, ast.IsNot))
    return _order(body, node, operation, first, second)


def _answered(body: Body, node: ast.AST, operation: ast.cmpop, *operands: Value) -> Value | None:
    """The very result of a special method that may give something other than a bool."""
    _, *names = {**_ORDERS, ast.Eq: ("==", "eq", "eq")}.get(type(operation), ("", "", ""))
    odd = body.translator.hazards.odd_comparisons
    if (
        odd.isdisjoint(f"__{each}__" for each in names)
        or _is_only_tested(node)
        or not any(each.type.may_be(Kind.INSTANCE, *types.UNKNOWN) for each in operands)
    ):
        return None
    method_name = Value(f'&"__{names[0]}__"', types.OBJECT)
    answer = dynamic.helper(body, node, "PyCompare.answer", *operands, method_name)
    return claims.claimed(body, node, answer, body.program.type_of(node), deep=False)


def _is_only_tested(node: ast.AST) -> bool:
    use = syntax.parent(node)
    if isinstance(node, ast.Compare) and len(node.ops) > 1:
        return True
    if isinstance(use, ast.BoolOp):
        return _is_only_tested(use)
    is_test = getattr(use, "test", None) is node
    return is_test or isinstance(use, ast.UnaryOp | ast.comprehension | ast.match_case)


def _type_names(body: Body, left: ast.expr, right: ast.expr) -> list[Value]:
    """Built-in types are not values in GDScript, so `type(x) is int` compares their names."""
    library, _, name = body.reference(right).partition(".")
    if (
        library == "builtins"
        and name in _NAMED_TYPES
        and isinstance(left, ast.Call)
        and body.reference(left.func) == "builtins.type"
    ):
        return [call("Py.type_name", [body.value(left.args[0])], types.STR), literal(name)]
    return []


def identical(body: Body, left: Value, right: Value, *, negated: bool = False) -> Value:
    """To the engine's `==`, all freed objects are null."""
    objects = all(each.type.is_only(*types.OBJECTS, Kind.NONE) for each in (left, right))
    is_freeable = any(body.program.is_freeable(each.type) for each in (left, right))
    if (objects or NULL in (left, right)) and not is_freeable:
        return compare(left, "!=" if negated else "==", right)
    same = call("is_same", [left, right], types.BOOL)
    return negation(same) if negated else same


def equal(body: Body, left: Value, right: Value, *, negated: bool = False) -> Value:
    program, node = body.program, body.place
    if not (program.classes_of(left.type) and left.type == right.type):
        left, right = body.in_order([partial(plain, body, left), partial(plain, body, right)])
    both = types.union([left.type, right.type])
    by_hand = _has_own_equality(body, both)
    if not by_hand and (NULL in (left, right) or _is_by_identity(body, both)):
        return identical(body, left, right, negated=negated)
    numbers = both.is_only(Kind.INT, Kind.FLOAT, Kind.NONE)
    if numbers:
        left, right = arithmetic.comparable(body, node, left, right)
    if numbers or (not by_hand and equal_natively(body, left.type, right.type)):
        result = compare(unmarked(left), "!=" if negated else "==", unmarked(right))
        return result.at_least(Effect.READS) if left.type.may_be(*types.CONTAINERS) else result
    declared = program.class_of(left.type)
    if both.is_vague:
        result = dynamic.compared(body, node, left, "==", right, "PyCompare.equal")
    elif declared and declared.option("eq", default=True) and not by_hand:
        left, right = body.reusable(left, right)
        answer = call(
            "is_same", [method(left, "__eq__", [right], types.OBJECT), literal(True)], types.BOOL
        )
        result = choose(left, answer, call("is_same", [right, NULL], types.BOOL), types.BOOL)
        result = guards.checked(body, ast.copy_location(ast.Pass(), node), result)
    else:
        effect = Effect.WRITES if by_hand else Effect.READS
        result = guards.helper(body, node, "PyCompare.equal", [left, right], types.BOOL, effect)
    return negation(result) if negated else result


def _has_own_equality(body: Body, given: Type) -> bool:
    program = body.program
    classes = [each for part in given.walk() for each in program.classes_of(part)]
    if given.mentions(*types.UNKNOWN) or any(each.flavour is Flavour.PROTOCOL for each in classes):
        classes = list(program.all_classes())
    elif given.mentions(Kind.ENGINE):
        classes += (each for each in program.all_classes() if each.engine_base)
    return any(each.defines("__eq__") for each in classes)


def _is_by_identity(body: Body, given: Type) -> bool:
    classes = body.program.classes_of(given)
    by_value = any(compares_by_value(each) or each.mixed_in for each in classes)
    return given.is_only(*types.OBJECTS, Kind.NONE) and not by_value


def equal_natively(body: Body, left: Type, right: Type) -> bool:
    """Whether the engine agrees: it compares items by exact type, and objects by identity."""
    lefts, rights = left.without_none.options, right.without_none.options
    return all(_same_shape(body, first, second) for first in lefts for second in rights)


def _same_shape(body: Body, left: Type, right: Type) -> bool:
    if Kind.NEVER in (left.kind, right.kind):
        return True
    if left.kind in types.OBJECTS and right.kind in types.OBJECTS:
        both = types.union([left, right])
        classes = body.program.classes_of(both)
        if any(map(compares_by_value, classes)) or _has_own_equality(body, both):
            return False
        is_mixed = left != right and any(each.mixed_in for each in classes)
        return not is_mixed and not body.program.is_freeable(both)
    if left.kind is not right.kind:
        return False
    if left.kind in (Kind.LIST, Kind.TUPLE, Kind.DICT, Kind.SET):
        return all(equal_natively(body, *pair) for pair in types.paired_items(left, right))
    return left.kind in _SELF_EQUAL or (left.kind is Kind.VALUE and left == right)


def ordered_natively(given: Type) -> bool:
    """Whether the engine sorts such values as Python does. It would put all ints before floats."""
    if given.kind in (Kind.LIST, Kind.TUPLE):
        return all(map(ordered_natively, given.args))
    return given.kind in (*types.NUMBERS, Kind.STR, Kind.VALUE)


def _order(body: Body, node: ast.AST, operation: ast.cmpop, left: Value, right: Value) -> Value:
    symbol, name, reflected = _ORDERS[type(operation)]
    require_known(node, types.union([left.type, right.type]))
    is_settled = not is_contested(body, left, right, f"__{name}__", f"__{reflected}__")
    if is_settled and (special := special_method(body, node, left, f"__{name}__", right)):
        return special
    left, right = body.in_order([partial(number, body, left), partial(number, body, right)])
    both = types.union([left.type, right.type])
    if both.is_only(Kind.INT, Kind.FLOAT):
        left, right = arithmetic.comparable(body, node, left, right)
    if both.is_only(Kind.INT, Kind.FLOAT) or both.kind in (Kind.STR, Kind.VALUE):
        return compare(left, symbol, right)
    method_name = Value(f'&"__{name}__"', types.OBJECT)
    if both.is_vague:
        return dynamic.compared(body, node, left, symbol, right, "PyCompare.ordered", method_name)
    if both.is_only(Kind.SET):
        return guards.helper(body, node, f"PySet.{name}", [left, right], types.BOOL, Effect.READS)
    if left.parts is not None and right.parts is not None:
        left, right = unmarked(left), unmarked(right)
    effect = Effect.WRITES if both.mentions(Kind.INSTANCE) else Effect.READS
    passed = [left, right, method_name]
    return guards.helper(body, node, "PyCompare.ordered", passed, types.BOOL, effect)


def _membership(body: Body, node: ast.AST, left: ast.expr, right: ast.expr) -> Value:
    if short := _spelt_out(body, left, right):
        return short
    if syntax.last_name(right) == "keys" and (mapping := loops.viewed(body, right)):
        right = mapping
    is_lazy = loops.viewed(body, right) or body.type_of(right).kind is Kind.CLASS
    probe, container = body.in_order(
        [
            lambda: body.value(left),
            lambda: loops.as_array(body, right) if is_lazy else body.value(right),
        ]
    )
    return contains(body, node, container, probe)


def _spelt_out(body: Body, left: ast.expr, right: ast.expr) -> Value | None:
    """Membership of a short display or of a range needs no container."""
    match right:
        case ast.Tuple(items) | ast.List(items) | ast.Set(items) if (
            0 < len(items) <= _LONGEST_SPELT_OUT
        ):
            if not any(isinstance(item, ast.Starred) for item in items):
                probe, *candidates = body.reusable(*body.values([left, *items]))
                refuse_engine_types(left, [each.type for each in (probe, *candidates)])
                return _equals_any(body, probe, candidates)
        case ast.Call(function, [_] | [_, _] as bounds) if (
            body.reference(function) == "builtins.range"
        ):
            if body.type_of(left).kind is Kind.INT:
                probe, *limits = body.reusable(*body.values([left, *bounds]))
                low, high = (
                    guards.whole(body, left, number(body, limit))
                    for limit in [literal(0), *limits][-2:]
                )
                return all_of([compare(low, "<=", probe), compare(probe, "<", high)])
    return None


def _equals_any(body: Body, probe: Value, candidates: list[Value]) -> Value:
    if probe.type.may_hold_nan or _has_own_equality(body, probe.type):
        # Python takes an item to equal itself, even a NaN.
        return contains(body, body.place, array(candidates, types.list_of(types.OBJECT)), probe)
    found = equal(body, probe, candidates[0])
    for candidate in candidates[1:]:
        found = short_circuit(body, found, partial(equal, body, probe, candidate), "or")
    return found


def contains(body: Body, node: ast.AST, container: Value, probe: Value) -> Value:
    require_known(node, container.type)
    refuse_engine_types(node, probe.type.options)
    if body.program.classes_of(container.type):
        probe = body.pin(probe)
        if special := special_method(body, node, container, "__contains__", probe):
            return as_bool(truth(body, special))
    # What follows may emit statements, and Python has evaluated both by then.
    probe, container = body.in_order([lambda: probe, partial(plain, body, container)])
    if container.effect is Effect.WRITES:
        probe, container = body.pin(probe), body.pin(container)
    held = container.type.item
    if container.type.is_only(Kind.DICT, Kind.SET):
        probe, container = body.in_order(
            [lambda: probe, partial(table_for, body, container, probe.type)]
        )
        probe, native = key(body, node, probe, held, container), True
    elif container.type.is_only(Kind.STR):
        probe = plain(body, probe)
        native = isinstance(probe.constant, str) and bool(
            probe.constant
        )  # The engine finds "" in no string.
    else:
        may_be_text = container.type.may_be(Kind.SEQUENCE) and held.may_be(Kind.STR)
        is_array = container.type.is_only(*types.ARRAYS, Kind.SEQUENCE) and not may_be_text
        is_array &= not container.type.may_be_iterator
        native = is_array and equal_natively(body, held, probe.type) and not probe.type.may_hold_nan
    if not native:
        effect = (
            Effect.WRITES
            if container.type.may_be_iterator
            or _has_own_equality(body, types.union([held, probe.type]))
            else Effect.READS
        )
        return guards.helper(body, node, "PyLookup.is_in", [probe, container], types.BOOL, effect)
    found = infix(unmarked(probe), "in", unmarked(container), Level.IN, types.BOOL)
    return found.at_least(Effect.READS)
