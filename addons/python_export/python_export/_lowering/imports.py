"""Lead imports of the standard library to our own modules."""

import ast

from python_export._analysis import library, syntax

_OWN_PACKAGE = "python_export._library."


def redirect_imports(tree: ast.Module) -> bool:
    """Give whether there were any."""
    is_changed = False
    for block in syntax.blocks(tree):
        for node in list(block):
            if isinstance(node, ast.Import | ast.ImportFrom) and (others := _redirected(node)):
                at = block.index(node)
                block[at : at + 1] = [ast.copy_location(each, node) for each in others]
                is_changed = True
    return is_changed


def _redirected(node: ast.Import | ast.ImportFrom) -> list[ast.stmt]:
    ours = library.modules() - library.BUILT_IN
    if isinstance(node, ast.Import):
        names = [
            ast.alias(library.PREFIX + each.name, each.asname or each.name)
            if each.name in ours
            else each
            for each in node.names
        ]
        return [ast.Import(names)] if names != node.names else []
    module = (node.module or "").removeprefix(_OWN_PACKAGE)
    if node.level or not (module in library.modules() or module != node.module):
        return []
    # Some modules are partly the translator's and partly ours.
    is_shared = module in library.BUILT_IN
    moved = [each for each in node.names if not is_shared or each.name in library.names_in(module)]
    kept = [each for each in node.names if each not in moved]
    parts = [(module, kept), (library.PREFIX + module, moved)] if moved else []
    return [ast.ImportFrom(name, names, 0) for name, names in parts if names]
