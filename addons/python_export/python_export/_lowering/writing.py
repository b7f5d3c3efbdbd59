"""Small tools for the rewrites. None keeps anything on a node, since the trees are changing."""

import ast
from collections.abc import Callable


def statements(text: str, place: ast.AST, **parts: ast.expr) -> list[ast.stmt]:
    """Parse code that stands where `place` does. The names in `parts` give way to those."""
    tree = ast.parse(text)
    for node in ast.walk(tree):
        ast.copy_location(node, place)
    substitute(tree, lambda node: parts.get(node.id) if isinstance(node, ast.Name) else None)
    return tree.body


def substitute(root: ast.AST, other: Callable[[ast.AST], ast.AST | None]) -> None:
    """Replace each node below the root for which there is another, inner ones first."""
    for name, value in ast.iter_fields(root):
        items = value if isinstance(value, list) else [value]
        for at, each in enumerate(items):
            if isinstance(each, ast.AST):
                substitute(each, other)
                items[at] = other(each) or each
        if not isinstance(value, list):
            setattr(root, name, items[0])


def add_at_top(tree: ast.Module | ast.ClassDef, added: list[ast.stmt]) -> None:
    """After the docstring and the imports from `__future__`."""
    at = int(ast.get_docstring(tree, clean=False) is not None)
    while at < len(tree.body) and getattr(tree.body[at], "module", "") == "__future__":
        at += 1
    tree.body[at:at] = added


def names_in(*roots: ast.AST) -> set[str]:

    nodes = (node for root in roots for node in ast.walk(root))
    return {node.id for node in nodes if isinstance(node, ast.Name)}
