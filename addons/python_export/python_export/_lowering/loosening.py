"""Keep mypy from being too sure of code that leaves out annotations.

mypy takes `self.speed = 0` to mean an int for ever, and `[1, 2]` a list of nothing else. In such
code neither holds, so the text for mypy wraps those values in hints that say "anything". The
translator's tree does not have them. The engine's callbacks get the types that its API declares.
"""

import ast
import re
from collections.abc import Iterator, Sequence
from functools import cache

from python_export._analysis import syntax
from python_export._lowering import writing
from python_export._project import BINDING

HINTS_MODULE = "_hints"
HINTS_SOURCE = """
from typing import Any as Any
import godot as godot
def anything(value: Any) -> Any: ...
def any_list(value: list[Any]) -> list[Any]: ...
def any_dict(value: dict[Any, Any]) -> dict[Any, Any]: ...
def any_set(value: set[Any]) -> set[Any]: ...
"""
_CONTAINERS = {
    **dict.fromkeys(("List", "ListComp", "list", "sorted"), "any_list"),
    **dict.fromkeys(("Dict", "DictComp", "dict"), "any_dict"),
    **dict.fromkeys(("Set", "SetComp", "set"), "any_set"),
}
_RESULTS = {
    **dict.fromkeys(("__repr__", "__str__", "__format__"), "str"),
    **dict.fromkeys(("__len__", "__hash__", "__int__"), "int"),
    "__bool__": "bool",
    "__float__": "float",
}
_DECLARERS = ("export", "signal", "onready", "field", "TypeVar", "NewType", "auto")
_PLAIN_TYPES = ("int", "float", "bool", "str", "bytes", "list", "tuple", "dict", "Sequence")
_KEPT_ANNOTATIONS = ("ClassVar", "KW_ONLY", "InitVar", "TypeAlias")


def is_loose(nodes: Sequence[ast.AST]) -> bool:
    """Whether some function leaves out an annotation that mypy would not make up for."""
    for node in nodes:
        if isinstance(node, syntax.FunctionNode):
            own = [
                each
                for each, _ in syntax.parameters_of(node.args)
                if each.arg not in ("self", "cls")
            ]
            if not all(each.annotation for each in own) or not (node.returns or own):
                return True
    return False


def erase_distrusted(nodes: Sequence[ast.AST]) -> bool:
    """Drop the annotations that are no types, and give whether any was dropped.

    A function that asks if its `int` is an int expects other things too, and one that
    returns something under `-> None` may well give a result.
    """
    is_changed = False
    for node in nodes:
        match node:
            case ast.arg(_, ast.Tuple() | ast.List() as listed):  # As in `(int, int)`.
                node.annotation, is_changed = _parsed(f"{HINTS_MODULE}.Any", listed), True
            case ast.FunctionDef(returns=ast.Tuple() | ast.List() as listed):
                node.returns, is_changed = _parsed(f"{HINTS_MODULE}.Any", listed), True
            case ast.Return(ast.Call() | ast.Name() | ast.Attribute() | ast.Subscript()):
                match function := syntax.function_around(node):
                    case ast.FunctionDef(name, returns=ast.Constant(None) as nothing) if (
                        not name.startswith("__")
                    ):
                        function.returns = _parsed(f"{HINTS_MODULE}.Any", nothing)
                        is_changed = True
            case ast.Call(ast.Name("isinstance" | "type"), [ast.Name(name), *_]):
                for parameter in _parameters_around(node):
                    written = parameter.annotation
                    if (
                        parameter.arg == name
                        and written
                        and syntax.last_name(written) in _PLAIN_TYPES
                    ):
                        parameter.annotation = _parsed(f"{HINTS_MODULE}.Any", written)
                        is_changed = True
    return is_changed


def _parameters_around(node: ast.AST) -> list[ast.arg]:
    function = syntax.function_around(node)
    parameters = syntax.parameters_of(function.args) if function else []
    return [parameter for parameter, _ in parameters]


def import_hints(tree: ast.Module) -> None:
    if tree.body:
        writing.add_at_top(tree, writing.statements(f"import {HINTS_MODULE}", tree.body[0]))


def drop_hints(tree: ast.Module) -> None:
    tree.body = [each for each in tree.body if not _imports_hints(each)]
    writing.substitute(
        tree, lambda node: node.args[0] if isinstance(node, ast.Call) and _is_hint(node) else None
    )


def _imports_hints(node: ast.stmt) -> bool:
    return isinstance(node, ast.Import) and node.names[0].name == HINTS_MODULE


def _is_hint(node: ast.Call) -> bool:
    return (
        isinstance(node.func, ast.Attribute) and syntax.last_name(node.func.value) == HINTS_MODULE
    )


def loosen(tree: ast.Module, *, is_erased: bool) -> None:
    if is_erased:
        _erase(tree)
    assignments = list(_assignments(tree, None))
    outlines: dict[str, set[str]] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.AugAssign) and (name := _shared_name(node.target)):
            outlines.setdefault(name, set()).add("changed")
    outer = {
        name
        for node in ast.walk(tree)
        if isinstance(node, ast.Global | ast.Nonlocal)
        for name in node.names
    }
    for target, value, _, _ in assignments:
        outlines.setdefault(_shared_name(target), set()).add(_outline(value))
    hints: dict[ast.AST, str] = {}
    for target, value, whole, scope in assignments:
        name, outline = _shared_name(target), _outline(value)
        is_member = isinstance(target, ast.Attribute) or isinstance(scope, ast.ClassDef)
        is_unsteady = len(outlines[name]) > 1 or (outline == "number" and not name.isupper())
        if outline in _DECLARERS or isinstance(target, ast.Subscript) or name.startswith("__"):
            continue
        if (is_member or name in outer) and is_unsteady:
            hints[whole] = "anything"
        elif outline in _CONTAINERS.values():
            hints.setdefault(whole, outline)
    for node in ast.walk(tree):
        match node:
            case ast.Call(
                ast.Name("deque") | ast.Attribute(attr="deque"), [ast.List() as first, *_]
            ):
                hints[first] = "any_list"
            case ast.Assign([ast.Tuple()], ast.Tuple(parts)):  # mypy would take it for final.
                nothings = (each for each in parts if getattr(each, "value", 0) is None)
                hints |= dict.fromkeys(nothings, "anything")
    writing.substitute(tree, lambda node: _hinted(node, hints[node]) if node in hints else None)
    _annotate(tree)


def _hinted(node: ast.AST, hint: str) -> ast.expr:
    assert isinstance(node, ast.expr)
    if hint == "anything" and (inner := _outline(node)) in _CONTAINERS.values():
        node = _hinted(node, inner)
    (made,) = writing.statements(f"{HINTS_MODULE}.{hint}(VALUE)", node, VALUE=node)
    assert isinstance(made, ast.Expr)
    return made.value


def _shared_name(target: ast.expr) -> str:
    return syntax.last_name(target) if isinstance(target, ast.Name | ast.Attribute) else ""


_Assignment = tuple[ast.expr, ast.expr | None, ast.expr, ast.AST | None]


def _assignments(node: ast.AST, scope: ast.AST | None) -> Iterator[_Assignment]:
    """Each target, its value if that can be seen, the expression that holds it, and its scope."""
    if isinstance(node, ast.ClassDef) and any(
        syntax.last_name(each).endswith("Enum") for each in node.bases
    ):
        for each in node.body:
            if isinstance(each, syntax.FunctionNode):
                yield from _assignments(each, node)
        return
    if isinstance(node, ast.Assign):
        for target in node.targets:
            yield from ((*each, scope) for each in _paired(target, node.value))
    inner = node if isinstance(node, syntax.FunctionNode | ast.ClassDef) else scope
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from _assignments(child, inner)


def _paired(
    target: ast.expr, value: ast.expr
) -> Iterator[tuple[ast.expr, ast.expr | None, ast.expr]]:
    if not isinstance(target, ast.Tuple | ast.List):
        yield target, value, value
        return
    parts = value.elts if isinstance(value, ast.Tuple | ast.List) else []
    has_star = any(isinstance(each, ast.Starred) for each in (*parts, *target.elts))
    if len(parts) == len(target.elts) and not has_star:
        for pair in zip(target.elts, parts, strict=True):
            yield from _paired(*pair)
    else:
        yield from ((each, None, value) for each in target.elts)


def _outline(value: ast.expr | None) -> str:
    """The same for values that surely have one type. What may be any number or None is "number"."""
    match value:
        case ast.Constant(bool() | str() as constant):
            return type(constant).__name__
        case ast.JoinedStr():
            return "str"
        case ast.Call(ast.Name(name)) if (
            name in _CONTAINERS or name in _DECLARERS or name[0].isupper()
        ):
            return _CONTAINERS.get(name, name) if name.islower() else name
        case ast.Call(ast.Attribute(attr=name)) if name in _DECLARERS:
            return name
        case ast.Call(ast.Attribute(ast.Name("dict"), "fromkeys")):
            return "any_dict"
        case ast.BinOp(left, ast.Mult() | ast.Add(), right) if "any_list" in (
            _outline(left),
            _outline(right),
        ):
            return "any_list"
        case ast.Constant() | ast.BinOp() | ast.UnaryOp() | ast.Tuple() | ast.Lambda() | None:
            return "number"
    return _CONTAINERS.get(type(value).__name__, f"other {id(value)}")


def _erase(tree: ast.Module) -> None:
    """A class's annotations make its fields, so there they become `Any`."""
    handlers, restored = _passed_on(tree), _restored_types(tree)
    for node in ast.walk(tree):
        if isinstance(node, syntax.FunctionNode):
            node.returns = None
            for parameter, default in syntax.parameters_of(node.args):
                named = writing.names_in(parameter) if node.name in handlers else set()
                if named.isdisjoint(restored):
                    parameter.annotation = _erased(parameter.annotation, default)
        elif (
            isinstance(node, ast.AnnAssign)
            and syntax.last_name(node.annotation) not in _KEPT_ANNOTATIONS
            and _outline(node.value) not in ("export", "signal", "onready")
        ):
            kept = _erased(node.annotation, node.value)
            node.annotation = kept or _parsed(f"{HINTS_MODULE}.Any", node)
    for block in syntax.blocks(tree):
        block[:] = [
            each
            for each in block
            if "overload" not in map(syntax.last_name, getattr(each, "decorator_list", []))
        ]


def _passed_on(tree: ast.Module) -> set[str]:
    """The words that may name a function for the engine to call."""
    given = (each for call in ast.walk(tree) if isinstance(call, ast.Call) for each in call.args)
    return {
        str(each.value) if isinstance(each, ast.Constant) else syntax.last_name(each)
        for each in given
        if isinstance(each, ast.Constant | ast.Name | ast.Attribute)
    }


def _restored_types(tree: ast.Module) -> set[str]:
    """A handler that declares one gets it back from the engine's list, number or text."""
    classes = (each for each in ast.walk(tree) if isinstance(each, ast.ClassDef))
    lost = {"IntEnum", "StrEnum", "NamedTuple"}
    return {"tuple", *(each.name for each in classes if lost & writing.names_in(*each.bases))}


def _erased(annotation: ast.expr | None, value: ast.expr | None) -> ast.expr | None:
    """Sets and packed arrays stay known, so that a misuse is refused and does not stop the game."""
    name = syntax.last_name(annotation) if annotation else ""
    if annotation is None or isinstance(value, ast.Constant):
        return None
    if name in ("set", "Set"):
        return _parsed(f"set[{HINTS_MODULE}.Any]", annotation)
    return annotation if name.startswith("Packed") else None


def _parsed(text: str, place: ast.AST) -> ast.expr:
    (statement,) = writing.statements(text, place)
    assert isinstance(statement, ast.Expr)
    return statement.value


def _annotate(tree: ast.Module) -> None:
    bases: dict[str, str] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.AsyncFunctionDef) and not node.returns:
            node.returns = _parsed(f"{HINTS_MODULE}.Any", node)
        if isinstance(node, ast.ClassDef):
            base = syntax.last_name(node.bases[0]) if node.bases else ""
            bases[node.name] = bases.get(base, base)
            for each in node.body:
                if isinstance(each, syntax.FunctionNode):
                    _annotate_method(each, bases[node.name])


def _annotate_method(node: syntax.FunctionNode, base: str) -> None:
    if node.name in _RESULTS:
        node.returns = node.returns or _parsed(_RESULTS[node.name], node)
    declared = _callback(base, node.name) if base and node.name.startswith("_") else None
    if declared is None or len(declared) != len(node.args.args):
        return
    *parameters, result = declared
    reassigned = {
        each.id
        for each in ast.walk(node)
        if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)
    }
    for parameter, annotation in zip(node.args.args[1:], parameters, strict=True):
        if (
            annotation.isidentifier()
            and not parameter.annotation
            and parameter.arg not in reassigned
        ):
            prefix = f"{HINTS_MODULE}.godot." * (annotation[0].isupper() and annotation != "Any")
            parameter.annotation = (
                _parsed(prefix + annotation, parameter) if annotation != "Any" else None
            )
    gives_value = any(isinstance(each, ast.Return) and each.value for each in ast.walk(node))
    if result == "object" and not gives_value and isinstance(node, ast.FunctionDef):
        node.returns = node.returns or _parsed("None", node)


@cache
def _callback(engine_class: str, name: str) -> list[str] | None:
    """The types of a virtual method's parameters and of its result, from the engine's stubs."""
    text = _stub()
    heading = re.search(rf"^class {engine_class}(?:\((\w+)\))?:", text, re.MULTILINE)
    if heading is None:
        return None
    own = text[heading.end() : text.find("\nclass ", heading.end())]
    if found := re.search(rf"^    def {name}\(self(.*), /\) -> (.*): \.\.\.", own, re.MULTILINE):
        return [*re.split(r", \w+: ", found[1])[1:], found[2]]
    return _callback(heading[1], name) if heading[1] else None


@cache
def _stub() -> str:
    file = BINDING / "godot" / "_engine.pyi"
    return file.read_text("utf-8") if file.exists() else ""
