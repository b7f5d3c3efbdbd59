"""Words for a fault of the compiler's own, at the line that it was working on."""

import ast
import traceback
from collections.abc import Sequence

from python_export._analysis.sources import Source
from python_export._problems import Problem, problem_at


def fault_of_compiler(error: BaseException, sources: Sequence[Source], label: str) -> Problem:
    """The innermost stage that holds a node of some source tells the place. Else it is `label`."""
    labels = {node: source.label for source in sources for node in source.nodes}
    held = [
        value
        for frame, _ in traceback.walk_tb(error.__traceback__)
        for value in frame.f_locals.values()
        if isinstance(value, ast.stmt | ast.expr) and value in labels
    ]
    node = held[-1] if held else ast.Pass()
    return fault_at(labels.get(node, label), node, error)


def fault_at(label: str, node: ast.AST, error: BaseException) -> Problem:
    message = f"The compiler failed on this code ({error!r})"
    return problem_at(label, node, message, "Write it another way, and report this")
