"""The functions during which an object may be freed on the spot, their own among others."""

import ast

from python_export._analysis import syntax
from python_export._analysis.call_graph import CallGraph
from python_export._analysis.program import Function, Program
from python_export._analysis.routes import Routes


def find_freeing(program: Program, routes: Routes, graph: CallGraph) -> set[Function]:
    """That is all of them, if the engine may call something that frees."""
    functions = set(program.all_functions())
    if any(map(_has_engine_free, program.nodes_of(ast.Attribute, ast.Constant))):
        return functions
    if "free" not in program.identifiers:
        return set()
    freeing = graph.leading_to(each for each in functions if _frees(each.node))
    closures = (
        node
        for node in program.scopes.locals
        if isinstance(node, ast.Lambda) or node in program.scopes.variable
    )
    is_called_back = any(
        routes.is_called_back(each)
        or (each.owner and each.name.startswith("_"))
        or isinstance(each.node, ast.AsyncFunctionDef)
        for each in freeing
    ) or any(
        _frees(node) or not freeing.isdisjoint(graph.named_in(syntax.walk(node)))
        for node in closures
    )
    return functions if is_called_back else freeing


def _frees(code: ast.AST) -> bool:
    return any(
        isinstance(node, ast.Attribute) and node.attr == "free" for node in syntax.walk(code)
    )


def _has_engine_free(node: ast.AST) -> bool:
    """Whether this hands `free` to the engine, or asks it to free something at once."""
    match node:
        case ast.Attribute(attr="free"):
            return getattr(syntax.parent(node), "func", None) is not node
        case ast.Attribute(attr="unload_current_scene"):
            return True
        case ast.Constant("free" | "unload_current_scene"):
            return isinstance(syntax.parent(node), ast.Call)
    return False
