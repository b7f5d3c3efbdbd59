"""Which of the standard library's modules a build has, as sources of our own in `_library`."""

import ast
import builtins
import re
from collections.abc import Iterable, Set
from functools import cache
from pathlib import Path

from python_export._analysis import syntax

FOLDER = Path(__file__).parent.parent / "_library"
PREFIX = "_library_"
ERRORS = f"{PREFIX}_errors"
NATIVE = f"{PREFIX}_native.native"
_CATCHING = ast.Try | ast.With
_ANNOTATED = ast.arg | ast.FunctionDef | ast.Subscript | ast.Tuple
# The translator knows these modules itself.
BUILT_IN = frozenset(
    {"__future__", "abc", "collections.abc", "dataclasses", "enum", "godot", "math", "types"}
    | {"typing"}
)


@cache
def modules() -> frozenset[str]:
    return frozenset(file.stem for file in FOLDER.glob("[a-z]*.py"))


def file_of(name: str) -> Path | None:
    file = FOLDER / f"{name.removeprefix(PREFIX)}.py"
    return file if name.startswith(PREFIX) and file.is_file() else None


@cache
def names_in(module: str) -> frozenset[str]:
    """What one of our modules defines."""
    body = ast.parse((FOLDER / f"{module}.py").read_bytes()).body
    defined = {each.name for each in body if isinstance(each, syntax.FunctionNode | ast.ClassDef)}
    return frozenset(defined | {found[0] for found in map(syntax.simple_assignment, body) if found})


@cache
def generic_functions(module: str) -> frozenset[str]:
    """Those whose result's type follows from that of their arguments."""
    body = ast.parse((FOLDER / f"{module}.py").read_bytes()).body
    functions = (each for each in body if isinstance(each, ast.FunctionDef) and each.returns)
    return frozenset(each.name for each in functions if "_T" in ast.unparse(each.returns or each))


def trim(tree: ast.Module, wanted: Set[str]) -> None:
    """Leave out of one of our modules the functions, classes and imports that nothing names."""
    for node in list(tree.body):
        if isinstance(node, ast.ImportFrom) and node.module != "__future__":
            node.names = [each for each in node.names if (each.asname or each.name) in wanted]
        is_unwanted = isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name not in wanted
        if is_unwanted or (isinstance(node, ast.ImportFrom) and not node.names):
            tree.body.remove(node)


def wanted_names(own_trees: Iterable[ast.Module], users: Iterable[ast.AST]) -> set[str]:
    """The words of the users' code, and those of each definition of ours that they lead to."""
    definitions: dict[str, list[ast.AST]] = {}
    waiting = list(users)
    for node in (node for tree in own_trees for node in tree.body):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            definitions.setdefault(node.name, []).append(node)
        elif not isinstance(node, ast.ImportFrom):
            waiting += syntax.walk(node)
    wanted: set[str] = set()
    for each in waiting:
        names: Iterable[str] = ()
        if isinstance(each, ast.Name):
            names = [each.id]
        elif isinstance(each, ast.Attribute):
            names = [each.attr]
        elif isinstance(each, ast.alias):
            names = definitions if each.name == "*" else [each.name]
        elif isinstance(each, ast.Constant) and isinstance(syntax.parent(each), _ANNOTATED):
            names = re.findall(r"\w+", each.value) if isinstance(each.value, str) else ()
        for name in names:
            if name not in wanted:
                wanted.add(name)
                waiting += syntax.walk(*definitions.get(name, []))
    return wanted


def stand_in(full_name: str) -> str:
    """Our class for a built-in exception. Any other name stays."""
    module, _, name = full_name.rpartition(".")
    return f"{ERRORS}.{name}" if module == "builtins" and name in names_in("_errors") else full_name


def catches(node: ast.AST) -> bool:
    """Whether this makes an exception something other than the end of the game."""
    match node:
        case ast.FunctionDef("__next__"):
            return True
        case ast.FunctionDef("__getitem__", returns=None):  # A loop over it ends in an IndexError.
            return True
    return isinstance(node, _CATCHING)


def needs_errors(node: ast.AST) -> bool:
    """Whether it takes the exceptions' classes. A plain `raise` needs only the name of one."""
    if not isinstance(node, ast.Name):
        return catches(node) or (isinstance(node, ast.Raise) and node.cause is not None)
    named = getattr(builtins, node.id, None)
    if not (isinstance(named, type) and issubclass(named, BaseException)):
        return False
    use = syntax.parent(node)
    if isinstance(use, ast.Call) and use.func is node and len(use.args) < 2:
        use = syntax.parent(use)
    return not isinstance(use, ast.Raise)
