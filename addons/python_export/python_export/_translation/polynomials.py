"""Several `+`, `-` and `*` on ints at once. If all operands are small, none needs a check."""

import ast
from collections.abc import Iterator
from dataclasses import replace

from python_export._analysis.types import Kind
from python_export._gdscript import tree
from python_export._translation import bounds, operators
from python_export._translation.body import Body
from python_export._translation.bounds import EVERY_INT, Bounds
from python_export._translation.values import Value

_LIMITS = (2**56, 2**40, 2**28, 2**18)


def is_polynomial(body: Body, node: ast.BinOp) -> bool:
    operands = list(_operands(node))
    return len(operands) > 2 and all(body.type_of(each).kind is Kind.INT for each in operands)


def polynomial(body: Body, node: ast.BinOp) -> Value:
    written = list(_operands(node))
    given = dict(zip(written, body.values(written), strict=True))
    are_ints = all(each.type.kind is Kind.INT for each in given.values())
    if are_ints and not _overflows(node, given):
        return _folded(
            body, node, dict(zip(written, body.shuffleable(*given.values()), strict=True))
        )
    given = dict(zip(written, body.reusable(*given.values()), strict=True))
    limit = next((each for each in _LIMITS if not _overflows(node, _small(given, each))), None)
    if not are_ints or limit is None or _overflows(node, given) < 2:
        return _folded(body, node, given)
    with body.aside() as checks:
        exact = _folded(body, node, given)
    large = (each for each in given.values() if not each.bounds.within(Bounds(-limit, limit - 1)))
    shifted = " | ".join(dict.fromkeys(f"{each.atom} + {limit}" for each in large))
    body.emit(tree.If(f"({shifted}) & -{2 * limit}", checks))
    return replace(_folded(body, node, _small(given, limit)), bounds=exact.bounds)


def _operands(node: ast.expr) -> Iterator[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub | ast.Mult):
        yield from (*_operands(node.left), *_operands(node.right))
    else:
        yield node


def _small(given: dict[ast.expr, Value], limit: int) -> dict[ast.expr, Value]:
    span = Bounds(-limit, limit - 1)
    return {
        node: each if each.bounds.within(span) else replace(each, bounds=span)
        for node, each in given.items()
    }


def _overflows(whole: ast.expr, given: dict[ast.expr, Value]) -> int:
    """How many of the steps may."""
    spans: list[Bounds] = []

    def span_of(node: ast.expr) -> Bounds:
        if node in given:
            return given[node].bounds
        assert isinstance(node, ast.BinOp)
        symbol = operators.symbol_of(node.op)
        span = bounds.of_operation(span_of(node.left), symbol, span_of(node.right))
        spans.append(span)
        return span.clipped

    span_of(whole)
    return sum(not each.within(EVERY_INT) for each in spans)


def _folded(body: Body, node: ast.expr, given: dict[ast.expr, Value]) -> Value:
    if node in given:
        return given[node]
    assert isinstance(node, ast.BinOp)
    left, right = _folded(body, node.left, given), _folded(body, node.right, given)
    return operators.binary(body, node, node.op, left, right, body.type_of(node))
