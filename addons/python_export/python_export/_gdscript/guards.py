"""Passes over a function's guards, and over the ways out of it."""

from collections.abc import Callable

from python_export._gdscript import tree
from python_export._gdscript.tree import Block, Guard, Statement

_LEAVING = (tree.Return, tree.Break, tree.Continue)


def drop_repeated_guards(block: Block, present: frozenset[str] = frozenset()) -> None:
    """A variable that has been found to hold an object needs no second look until it changes."""
    kept = []
    for statement in block:
        if isinstance(statement, Guard) and statement.subject:
            if statement.subject in present:
                continue
            present |= {statement.subject}
        if present:
            present -= _assigned(statement)
        for inner in statement.blocks:
            drop_repeated_guards(inner, present)
        if isinstance(statement, tree.Declare) and statement.is_present:
            present |= {statement.name}
        kept.append(statement)
    block[:] = kept


def _assigned(statement: Statement) -> set[str]:
    names = set()
    for each in tree.walk([statement]):
        match each:
            case tree.Declare(name) | tree.For(name) | tree.Assign(name):
                names.add(name)
    return names


def drop_index_guards(block: Block, container: str, index: str) -> None:
    """For the body of a loop over a container's indexes, if that cannot change the container."""
    if all(_assigned(statement).isdisjoint((container, index)) for statement in block):
        for inner in [
            block,
            *(each for statement in tree.walk(block) for each in statement.blocks),
        ]:
            inner[:] = [
                each
                for each in inner
                if not (isinstance(each, Guard) and each.item == (container, index))
            ]


def end_with(block: Block, code: str) -> None:
    """Run `code` on every way out of a function."""
    for each in tree.walk(block):
        if isinstance(each, Guard) and isinstance(each.exit, tree.Return):
            each.actions.append(code)
    _precede(block, tree.Return, lambda: tree.Evaluate(code), into_loops=True)


def end_each_pass_with(block: Block, make: Callable[[], Statement]) -> None:
    """Put a statement wherever a loop's body goes back for the next item."""
    _precede(block, tree.Continue, make, into_loops=False)


def _precede(
    block: Block, kind: type[Statement], make: Callable[[], Statement], *, into_loops: bool
) -> None:
    def visit(inner: Block) -> None:
        for statement in inner:
            if into_loops or not isinstance(statement, tree.For | tree.While):
                for each in statement.blocks:
                    visit(each)
        inner[:] = [
            each for old in inner for each in ([make(), old] if isinstance(old, kind) else [old])
        ]

    visit(block)
    if not (block and isinstance(block[-1], _LEAVING)):
        block.append(make())
