"""Which of the standard library's modules a build has, as sources of our own in `_library`."""

import ast
import builtins
from functools import cache
from pathlib import Path

from python_export._analysis import syntax

FOLDER = Path(__file__).parent.parent / "_library"
PREFIX = "_library_"
ERRORS = f"{PREFIX}_errors"
# The translator knows these modules itself.
BUILT_IN = frozenset(
    {"__future__", "collections.abc", "dataclasses", "enum", "godot", "math", "types", "typing"}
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


def stand_in(full_name: str) -> str:
    """Our class for a built-in exception. Any other name stays."""
    module, _, name = full_name.rpartition(".")
    return f"{ERRORS}.{name}" if module == "builtins" and name in names_in("_errors") else full_name


def catches(node: ast.AST) -> bool:
    """Whether this makes an exception something other than the end of the game."""
    is_iterator = isinstance(node, ast.FunctionDef) and node.name == "__next__"
    return is_iterator or isinstance(node, ast.Try | ast.With)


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
