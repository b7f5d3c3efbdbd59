"""Matching arguments to parameters as the program runs, for `*` and `**` on either side."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass

from python_export._analysis import syntax, types
from python_export._analysis.program import Parameter
from python_export._translation import guards
from python_export._translation.body import Body
from python_export._translation.literals import quoted
from python_export._translation.values import Effect, Value


@dataclass(frozen=True)
class Signature:
    """What py_call.gd needs to know of a function."""

    function: str
    names: list[str]
    """Those of `*` and `**` parameters are "*" and "**". One that is positional-only has a "/"."""
    positional: int
    required: list[int]

    @classmethod
    def written(
        cls, node: syntax.FunctionNode | ast.Lambda, skipped: int, owner: str
    ) -> "Signature":
        """Without the first parameters that are `skipped`."""
        given = node.args
        stars = {given.vararg: "*", given.kwarg: "**"}
        parameters = syntax.parameters_of(given)[skipped:]
        return cls(
            ".".join(filter(None, [owner, getattr(node, "name", "<lambda>")])),
            [
                stars.get(each) or "/" * (each in given.posonlyargs) + each.arg
                for each, _ in parameters
            ],
            len(given.posonlyargs) + len(given.args) - skipped,
            [at for at, (each, default) in enumerate(parameters) if not (default or each in stars)],
        )

    @classmethod
    def of(cls, function: str, parameters: Sequence[Parameter]) -> "Signature":
        return cls(
            function,
            ["/" * each.positional_only + each.name for each in parameters],
            sum(not each.keyword_only for each in parameters),
            [at for at, each in enumerate(parameters) if not (each.default or each.factory)],
        )

    def bind(self, body: Body, node: ast.AST, given: Value) -> Value:
        """An array with a value for each parameter, or the mark of one that was left out."""
        names = f"[{', '.join(map(quoted, self.names))}]"
        parts = [quoted(self.function), names, str(self.positional), str(self.required)]
        passed = [given, *(Value(each, types.OBJECT) for each in parts)]
        return guards.helper(
            body, node, "PyCall.bind", passed, types.list_of(types.ANY), Effect.WRITES
        )
