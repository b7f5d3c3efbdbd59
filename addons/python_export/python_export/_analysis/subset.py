"""The part of the subset that syntax alone decides. It is quick, and runs nothing."""

import ast
import re
import sys
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

from python_export._analysis import library, syntax
from python_export._lowering.lower import lower
from python_export._problems import Problem, problem_at

SPECIAL_METHODS = frozenset(
    f"__{name}__"
    for group in (
        "init post_init repr str eq hash lt le gt ge bool len contains getitem setitem call",
        "neg pos abs invert add sub mul truediv floordiv mod pow matmul and or xor lshift rshift",
        "radd rsub rmul rtruediv rfloordiv rmod",
        "iadd isub imul itruediv ifloordiv imod ior iand ixor",
        "tuple enter exit iter next reversed delitem format int float copy rpow rand ror rxor ipow",
    )
    for name in group.split()
)
MARKER_BASES = ("Generic", "Protocol", "ABC", "object", "Iterable", "Iterator")
_NOTES = ("__slots__", "__match_args__", "__qualname__")
_REFUSED_SYNTAX: dict[type[ast.AST], tuple[str, str]] = {
    ast.TryStar: ("`except*`", "Raise one exception at a time, and use `except`"),
    ast.AsyncWith: ("`async with`", "Use `try` and `finally` around the `await`"),
    ast.AsyncFor: ("`async for`", "Use `await` inside a plain loop"),
}
_NAME_THE_ATTRIBUTE = "Name the attribute in the code, or keep the values in a dict"
_REFUSED_CALLS = {
    **dict.fromkeys(("eval", "exec", "compile", "__import__"), "Write the code out"),
    **dict.fromkeys(("delattr", "vars", "globals", "locals", "dir"), _NAME_THE_ATTRIBUTE),
    **dict.fromkeys(("id", "hash"), "Compare with `is` or `==`, or use the value as a dict key"),
    "open": "Use the engine's FileAccess",
    "input": "Use the engine's input events",
    "breakpoint": "Remove it before exporting",
}

_NOT_IN_STRINGS = re.compile(r"[\0\ud800-\udfff]")
_DEEPEST = 200
_TOO_DEEP = "Code that is nested so deeply cannot be exported", "Split it into several statements"

_Finding = tuple[ast.AST, str, str]


def check_source(text: str, path: str, search_paths: Sequence[Path] = ()) -> list[Problem]:
    """Find what in one file's syntax would not export. Problems that need types are not seen.

    Without `search_paths`, any import from outside the standard library is taken to be shipped.
    """
    parsed = parse(text, path)
    if isinstance(parsed, Problem):
        return [parsed]
    return check_tree(lower(text, parsed, with_hints=False).tree, path, search_paths)


def parse(text: str | bytes, path: str) -> ast.Module | Problem:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text, path)
            if node := _too_deep(tree):
                return problem_at(path, node, *_TOO_DEEP)
            compile(tree, path, "exec", dont_inherit=True)  # It finds a stray `return` or `await`.
    except (RecursionError, MemoryError):
        return Problem(path, 1, 1, *_TOO_DEEP)
    except (SyntaxError, ValueError) as error:
        line, column = getattr(error, "lineno", 1) or 1, getattr(error, "offset", 1) or 1
        reason = getattr(error, "msg", str(error))
        return Problem(path, line, column, f"This is not valid Python: {reason}", "Correct it")
    return tree


def _too_deep(tree: ast.Module) -> ast.AST | None:
    """The stages recurse, as does the engine's parser."""
    level: list[ast.AST] = [tree]
    for _ in range(_DEEPEST):
        level = [child for node in level for child in syntax.children(node)]
        if not level:
            return None
    return next((node for node in level if hasattr(node, "lineno")), level[0])


def check_tree(tree: ast.Module, path: str, search_paths: Sequence[Path]) -> list[Problem]:
    nodes = syntax.walk(tree)
    checker = _Checker(tree, nodes, search_paths)
    return sorted(
        problem_at(path, node, f"{what} cannot be exported", suggestion)
        for each in nodes
        for node, what, suggestion in checker.findings(each)
    )


def locate(module: str, search_paths: Sequence[Path]) -> Path | None:
    """A module's file, or the folder of a package that has no `__init__.py`."""
    if _is_library(module):
        return None
    places = [root.joinpath(*module.split(".")) for root in search_paths]
    files = (file for place in places for file in (place / "__init__.py", place.with_suffix(".py")))
    return next(filter(Path.is_file, files), None) or next(filter(Path.is_dir, places), None)


def _is_library(module: str) -> bool:
    """The standard library and the binding come before the project's own files."""
    package = module.partition(".")[0]
    return package == "godot" or package in sys.stdlib_module_names


class _Checker:
    def __init__(
        self, tree: ast.Module, nodes: list[ast.AST], search_paths: Sequence[Path]
    ) -> None:
        self._search_paths = search_paths
        self._top_level = set(tree.body)
        functions = [node for node in nodes if isinstance(node, syntax.FunctionNode)]
        self._own_names = {node.name for node in functions if node in self._top_level}
        self._hashing = {
            each
            for each in syntax.walk(*[node for node in functions if node.name == "__hash__"])
            if isinstance(each, ast.Call) and syntax.last_name(each) == "hash"
        }

    def findings(self, node: ast.AST) -> Iterator[_Finding]:
        if refused := _REFUSED_SYNTAX.get(type(node)):
            yield node, *refused
        match node:
            case ast.Name() | ast.Attribute():
                if (node.id if isinstance(node, ast.Name) else node.attr) == "PackedByteArray":
                    yield node, "`PackedByteArray`", "Use `bytes`, which the engine takes and gives"
            case ast.Constant():
                yield from _constant(node, node.value)
            case ast.Call():
                yield from self._call(node)
            case ast.Import(names):
                for alias in names:
                    yield from self._import(node, alias.name)
            case ast.ImportFrom(module=str(module), level=0):
                yield from self._import(node, module)
            case ast.ClassDef():
                yield from self._class(node)
            case ast.AsyncFunctionDef() if syntax.is_generator(node):
                yield (
                    node,
                    "`yield` in a coroutine",
                    "Return a list, or emit a signal for each item",
                )
            case ast.Try(finalbody=last):
                for each in last:
                    yield from _continues(each)
            case ast.comprehension(is_async=1):
                yield node.target, *_REFUSED_SYNTAX[ast.AsyncFor]

    def _import(self, node: ast.AST, module: str) -> Iterator[_Finding]:
        if module == "godot.globals":
            yield node, "`godot.globals`", 'Fetch an autoload with `onready(Type, "/root/Name")`'
        elif not (
            module.startswith(library.PREFIX)
            or module in library.BUILT_IN
            or self._is_shipped(module)
        ):
            allowed = ", ".join(sorted((library.BUILT_IN | library.modules()) - {"__future__"}))
            yield node, f"An import of `{module}`", f"Import only your own modules and {allowed}"

    def _is_shipped(self, module: str) -> bool:
        if _is_library(module):
            return False
        return not self._search_paths or locate(module, self._search_paths) is not None

    def _class(self, node: ast.ClassDef) -> Iterator[_Finding]:
        bases = [name for name in map(syntax.last_name, node.bases) if name not in MARKER_BASES]
        if len(bases) > 1:
            hint = "Use IntEnum or StrEnum" if "Enum" in bases else "Keep one base, hold the other"
            yield node, "Multiple inheritance", hint
        if any(keyword.arg != "total" for keyword in node.keywords):
            yield node, "A metaclass or class keyword", "Use a plain base class"
        if node not in self._top_level:
            what = "A nested class that uses its function's variables, or shares its name,"
            yield node, what, "Move it to the top level of the module"
        for statement in node.body:
            yield from _class_member(statement)

    def _call(self, node: ast.Call) -> Iterator[_Finding]:
        name = syntax.last_name(node.func)
        if isinstance(node.func, ast.Name):
            if name in _REFUSED_CALLS and name not in self._own_names and node not in self._hashing:
                yield node, f"`{name}()`", _REFUSED_CALLS[name]
        elif name == "get_script":
            yield node, "`get_script()`", "Use `isinstance` with the script's class"


def _class_member(statement: ast.stmt) -> Iterator[_Finding]:
    assignment = syntax.simple_assignment(statement)
    if isinstance(statement, syntax.FunctionNode):
        name = statement.name
    elif assignment:
        name = assignment[0]
    else:
        if not syntax.is_inert(statement):
            yield statement, "This statement in a class body", "Move it to the module or a method"
        return
    allowed = SPECIAL_METHODS if isinstance(statement, syntax.FunctionNode) else _NOTES
    if name.startswith("__") and name not in allowed:
        yield statement, f"`{name}`", "Write an ordinary method and call it by name"


def _continues(node: ast.AST) -> Iterator[_Finding]:
    if isinstance(node, ast.Continue):
        yield node, "`continue` out of `finally`", "Move it after the `try`"
    elif not isinstance(node, ast.For | ast.While):
        for child in syntax.children(node):
            yield from _continues(child)


def _constant(node: ast.AST, value: object) -> Iterator[_Finding]:
    if isinstance(value, complex):
        yield node, "A complex number", "Use two floats or a Vector2"
    elif isinstance(value, int) and value > 2**63:
        yield node, "An integer of more than 64 bits", "Use a smaller number or a float"
    elif isinstance(value, str) and _NOT_IN_STRINGS.search(value):
        yield node, "A string with NUL or a surrogate", "Use bytes, or compare `ord()` values"
