"""Apply the rewrites, and make a text for mypy whose nodes still know their first lines."""

import ast
import re
from dataclasses import dataclass, field

from python_export._analysis import syntax
from python_export._lowering.imports import redirect_imports

_IGNORE = re.compile(r"#\s*type: *ignore")


@dataclass(frozen=True)
class Lowered:
    text: str
    tree: ast.Module
    first_lines: dict[int, int] = field(default_factory=dict)
    """For each line of a rewritten text, the one that was written."""


def lower(text: str, tree: ast.Module) -> Lowered:
    """The tree is used up."""
    if not redirect_imports(tree):
        return Lowered(text, tree)
    rewritten = ast.unparse(ast.fix_missing_locations(tree))
    fresh = ast.parse(rewritten)
    first_lines: dict[int, int] = {}
    for old, new in zip(_placed(tree), _placed(fresh), strict=True):
        first_lines.setdefault(new.lineno, old.lineno)
        syntax.move(new, old)
    ignored = {at for at, line in enumerate(text.split("\n"), start=1) if _IGNORE.search(line)}
    lines = [
        f"{line}  # type: ignore" if first_lines.get(at) in ignored else line
        for at, line in enumerate(rewritten.split("\n"), start=1)
    ]
    return Lowered("\n".join(lines), fresh, first_lines)


def _placed(tree: ast.Module) -> list[ast.stmt | ast.expr | ast.pattern | ast.arg]:
    """Constants are left out, because those in an f-string may be joined."""
    kinds = ast.stmt | ast.expr | ast.pattern | ast.arg
    return [
        node
        for node in ast.walk(tree)
        if isinstance(node, kinds) and not isinstance(node, ast.Constant)
    ]
