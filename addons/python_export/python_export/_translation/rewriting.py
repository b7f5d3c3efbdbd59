"""A function is written again for as long as writing it teaches something about its locals."""

from collections.abc import Callable

from python_export._analysis.program import Class, Module
from python_export._analysis.scopes import Variable
from python_export._gdscript import tree
from python_export._gdscript.copies import drop_copies
from python_export._gdscript.guards import drop_repeated_guards
from python_export._gdscript.tree import Block
from python_export._translation.body import Body, Translator
from python_export._translation.bounds import EVERY_INT, Bounds


def write_body(
    translator: Translator, module: Module, owner: Class | None, write: Callable[[Body], None]
) -> Block:
    """A local may turn out to outlive its block, or to stay within bounds that save checks."""
    hoisted: set[Variable] = set()
    proven: dict[Variable, Bounds] = {}
    while True:
        body = Body(translator, module, owner)
        body.hoisted |= hoisted
        body.bounds |= proven
        write(body)
        found = {
            variable: span
            for variable, span in body.stored_bounds.items()
            if variable.stores > 1 and span != EVERY_INT
        }
        if body.hoisted == hoisted and (proven or not found or not body.checks_ints):
            break
        hoisted, proven = body.hoisted, found
    for function in body.block:
        if isinstance(function, tree.Function):
            drop_copies(function.body, body.temporaries)
            drop_repeated_guards(function.body)
    return body.block
