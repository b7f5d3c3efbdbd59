"""Lead imports of the standard library to our own modules, and leave out the main block."""

import ast
import sys
from collections.abc import Sequence

from python_export._analysis import library, syntax
from python_export._lowering import writing

_OWN_PACKAGE = "python_export._library."
_STOP = f"""
from {_OWN_PACKAGE}_native import native as _native
return _native("Py.give_up", "RuntimeError", "a build leaves out what only the main block calls")
"""
_TYPING_NAMES = {
    "Counter": "Counter",
    "DefaultDict": "defaultdict",
    "Deque": "deque",
    "OrderedDict": "OrderedDict",
}


def drop_main_block(tree: ast.Module) -> bool:
    """Give whether there was one. What only it used goes with it, if a build lacks that."""
    guards = [each for each in tree.body if isinstance(each, ast.If) and syntax.is_main_guard(each)]
    for guard in guards:
        at = tree.body.index(guard)
        tree.body[at : at + 1] = guard.orelse
    dropped: list[ast.AST] = [*guards]
    for function in _only_called_by(guards, tree):
        if _needs_a_terminal(function, tree):
            dropped += function.body
            function.body = writing.statements(_STOP, function)
    unused = writing.names_in(*dropped) - writing.names_in(tree) if guards else set()
    for node in [each for each in tree.body if isinstance(each, ast.Import | ast.ImportFrom)]:
        node.names = [
            each
            for each in node.names
            if (each.asname or each.name).partition(".")[0] not in unused
            or (getattr(node, "module", each.name) or "").partition(".")[0]
            not in sys.stdlib_module_names
        ]
        if not node.names:
            tree.body.remove(node)
    return bool(guards)


def _only_called_by(guards: Sequence[ast.If], tree: ast.Module) -> list[ast.FunctionDef]:
    named = writing.names_in(*guards) - writing.names_in(tree) if guards else set()
    return [each for each in tree.body if isinstance(each, ast.FunctionDef) and each.name in named]


def _needs_a_terminal(function: ast.FunctionDef, tree: ast.Module) -> bool:
    """Whether it reads input or files, or uses a standard module that a build does not have."""
    lacking = sys.stdlib_module_names - library.modules() - library.BUILT_IN
    names = {"input", "open"}
    for node in (*tree.body, *ast.walk(function)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names |= {
                (each.asname or each.name).partition(".")[0]
                for each in node.names
                if (module := getattr(node, "module", each.name) or "") not in library.BUILT_IN
                and module.partition(".")[0] in lacking
            }
    return not names.isdisjoint(writing.names_in(function))


def redirect(tree: ast.Module, nodes: Sequence[ast.AST]) -> bool:
    """Give whether there were any."""
    is_changed = _redirect_shared_members(tree, nodes)
    for block in syntax.blocks(tree):
        for node in list(block):
            if isinstance(node, ast.Import | ast.ImportFrom) and (others := _redirected(node)):
                at = block.index(node)
                block[at : at + 1] = [ast.copy_location(each, node) for each in others]
                is_changed = True
    return is_changed


def _redirect_shared_members(tree: ast.Module, nodes: Sequence[ast.AST]) -> bool:
    """For `dataclasses.fields`, of a module that is partly the translator's and partly ours."""
    shared, used = library.modules() & library.BUILT_IN, set()
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name(module) as owner, name) if module in shared:
                if name in library.names_in(module):
                    owner.id = library.PREFIX + module
                    used.add(owner.id)
    for module in sorted(used):
        writing.add_at_top(tree, writing.statements(f"import {module}", tree.body[0]))
    return bool(used)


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
    if module == "typing":
        kept = [each for each in node.names if each.name not in _TYPING_NAMES]
        moved = [
            ast.alias(_TYPING_NAMES[each.name], each.asname or each.name)
            for each in node.names
            if each not in kept
        ]
        return _split(module, kept, "collections", moved)
    if node.level or not (module in library.modules() or module != node.module):
        return []
    is_shared = module in library.BUILT_IN
    moved = [each for each in node.names if not is_shared or each.name in library.names_in(module)]
    return _split(module, [each for each in node.names if each not in moved], module, moved)


def _split(module: str, kept: list[ast.alias], ours: str, moved: list[ast.alias]) -> list[ast.stmt]:
    parts = [(module, kept), (library.PREFIX + ours, moved)] if moved else []
    return [ast.ImportFrom(name, names, 0) for name, names in parts if names]
