"""Apply the rewrites, and make a text for mypy whose nodes still know their first lines."""

import ast
import re
from dataclasses import dataclass, field

from python_export._analysis import syntax
from python_export._lowering import classes, decorators, imports, loosening, named_tuples

_IGNORE = re.compile(r"#\s*type: *ignore")
_WITHOUT_PLACES = ast.keyword | ast.comprehension | ast.withitem | ast.arguments | ast.match_case


@dataclass(frozen=True)
class Lowered:
    text: str
    tree: ast.Module
    first_lines: dict[int, int] = field(default_factory=dict)
    """For each line of a rewritten text, the one that was written."""
    is_loose: bool = False


def lower(
    text: str, tree: ast.Module, *, is_erased: bool = False, with_hints: bool = True
) -> Lowered:
    """The tree is used up. The hints are for mypy alone."""
    nodes = syntax.walk(tree)
    is_changed = imports.drop_main_block(tree)
    is_loose = is_erased or loosening.is_loose(syntax.walk(*tree.body) if is_changed else nodes)
    is_changed |= loosening.erase_distrusted(nodes)
    if named_tuples.rewrite(tree, nodes, is_loose=is_loose):
        is_changed, nodes = True, list(ast.walk(tree))
    is_changed |= classes.rewrite(tree, nodes)
    is_changed |= decorators.rewrite(tree, nodes)
    is_changed |= imports.redirect(tree, nodes)
    if is_loose and with_hints:
        loosening.loosen(tree, is_erased=is_erased)
    elif not is_changed:
        return Lowered(text, tree)
    loosening.import_hints(tree)
    rewritten = ast.unparse(ast.fix_missing_locations(tree))
    fresh = ast.parse(rewritten)
    first_lines = _give_places(fresh, tree)
    loosening.drop_hints(fresh)
    ignored = {at for at, line in enumerate(text.split("\n"), start=1) if _IGNORE.search(line)}
    lines = [
        f"{line}  # type: ignore" if first_lines.get(at) in ignored and '"""' not in line else line
        for at, line in enumerate(rewritten.split("\n"), start=1)
    ]
    return Lowered("\n".join(lines), fresh, first_lines, is_loose)


def _give_places(fresh: ast.Module, written: ast.Module) -> dict[int, int]:
    first_lines: dict[int, int] = {}
    for old, new in zip(_placed(written), _placed(fresh), strict=True):
        first_lines.setdefault(new.lineno, old.lineno)
        syntax.move(new, old)
        _move_unplaced(new, old)
    return first_lines


def _move_unplaced(node: ast.AST, model: ast.AST) -> None:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Constant | ast.keyword):
            syntax.move(child, model)
        if isinstance(child, _WITHOUT_PLACES):
            _move_unplaced(child, model)


def _placed(
    tree: ast.Module,
) -> list[ast.stmt | ast.expr | ast.pattern | ast.arg | ast.excepthandler]:
    """Constants are left out, because those in an f-string may be joined."""
    kinds = ast.stmt | ast.expr | ast.pattern | ast.arg | ast.excepthandler
    return [
        node
        for node in ast.walk(tree)
        if isinstance(node, kinds) and not isinstance(node, ast.Constant)
    ]
