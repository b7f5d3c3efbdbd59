"""Part of the mypy adapter: mends the types of operands, which a checker can leave vague."""

from collections.abc import Callable
from functools import partial

from mypy import nodes
from mypy import types as mypy
from mypy.operators import reverse_op_method_set
from mypy.plugin import MethodContext, Plugin

# Each type of number, and the type of its powers.
_NUMBERS = {
    "builtins.bool": "builtins.int",
    "builtins.int": "builtins.int",
    "builtins.float": "builtins.float",
}


class OperatorTypes(Plugin):
    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], mypy.Type] | None:
        owner, _, method = fullname.rpartition(".")
        if owner not in _NUMBERS and method not in reverse_op_method_set:
            return None
        is_power = owner in _NUMBERS and method in ("__pow__", "__rpow__")
        return partial(_result, power_of=_NUMBERS[owner] if is_power else "")


def _result(context: MethodContext, *, power_of: str) -> mypy.Type:
    _infer_right_operands(context)
    default = context.default_return_type
    given = mypy.get_proper_types([each for group in context.arg_types for each in group])
    is_vague = any(isinstance(each, mypy.AnyType) for each in mypy.flatten_nested_unions(given))
    if is_vague and isinstance(context.context, nodes.OpExpr | nodes.OperatorAssignmentStmt):
        return mypy.AnyType(mypy.TypeOfAny.special_form)  # `1 + x` need not be an int.
    # The library's stubs give `2 ** n` and `x ** 0.5` the type Any, on which nothing compiles.
    if power_of and isinstance(mypy.get_proper_type(default), mypy.AnyType):
        return context.api.named_generic_type(power_of, [])
    return default


def _infer_right_operands(context: MethodContext) -> None:
    """In `1 + abs(0.5)`, mypy first tries the right side as an int, and would keep that type."""
    match context.context:
        case nodes.OpExpr(right=right) | nodes.OperatorAssignmentStmt(rvalue=right):
            context.api.get_expression_type(right)
        case nodes.ComparisonExpr(operands=operands):
            for operand in operands[1:]:
                context.api.get_expression_type(operand)
