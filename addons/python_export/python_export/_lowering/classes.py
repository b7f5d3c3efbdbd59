"""Make classes plainer: at the top level, with no mangled names, and each method written out."""

import ast
from collections.abc import Iterator, Sequence

from python_export._analysis import syntax
from python_export._lowering import writing

_NAME_FIELDS: dict[type[ast.AST], str] = {
    ast.Name: "id",
    ast.Attribute: "attr",
    ast.arg: "arg",
    ast.FunctionDef: "name",
    ast.AsyncFunctionDef: "name",
}
# For `total_ordering`: the order in which it looks for a method, and each in terms of `<` and `==`.
_ORDERS = ("lt", "le", "gt", "ge")
_DERIVED = {
    "lt": {"le": "{0} or self == other", "gt": "not {0} and self != other", "ge": "not {0}"},
    "le": {"lt": "{0} and self != other", "gt": "not {0}", "ge": "not {0} or self == other"},
    "gt": {"lt": "not {0} and self != other", "le": "not {0}", "ge": "{0} or self == other"},
    "ge": {"lt": "not {0}", "le": "not {0} or self == other", "gt": "{0} and self != other"},
}


def rewrite(tree: ast.Module, nodes: Sequence[ast.AST]) -> bool:
    """Give whether anything has changed."""
    found = [node for node in nodes if isinstance(node, ast.ClassDef)]
    is_changed = any(map(_is_private, nodes))
    for node in reversed(found):
        if is_changed:
            _mangle(node)
    for node in found:
        is_changed |= (
            _write_out_aliases(node) | _write_out_orders(node) | _drop_metaclass(tree, node)
        )
    for node in found:
        if (unequal := _methods(node).get("__ne__")) and _is_default_inequality(unequal):
            node.body[node.body.index(unequal)] = ast.copy_location(ast.Pass(), unequal)
            is_changed = True
    if any(node not in tree.body for node in found):
        _hoist(tree)
        is_changed = True
    return is_changed


def _name_field(node: ast.AST) -> str:
    return _NAME_FIELDS.get(type(node), "")


def _is_private(node: ast.AST) -> bool:
    name = getattr(node, _name_field(node), "")
    return name.startswith("__") and not name.endswith("__")


def _mangle(declared: ast.ClassDef) -> None:
    for node in filter(_is_private, (each for part in declared.body for each in ast.walk(part))):
        field = _name_field(node)
        setattr(node, field, f"_{declared.name.lstrip('_')}{getattr(node, field)}")


def _methods(declared: ast.ClassDef) -> dict[str, syntax.FunctionNode]:
    return {each.name: each for each in declared.body if isinstance(each, syntax.FunctionNode)}


def _is_default_inequality(method: syntax.FunctionNode) -> bool:
    code = [ast.unparse(each) for each in method.body if not syntax.is_inert(each)]
    return code in (["return not self == other"], ["return not self.__eq__(other)"])


def _write_out_aliases(declared: ast.ClassDef) -> bool:
    """`__radd__ = __add__`."""
    methods, is_changed = _methods(declared), False
    for at, statement in enumerate(declared.body):
        name, value = syntax.simple_assignment(statement) or ("", None)
        if isinstance(value, ast.Name) and value.id in methods:
            text = ast.unparse(methods[value.id])
            (twin,) = writing.statements(text, methods[value.id])
            assert isinstance(twin, syntax.FunctionNode)
            twin.name, declared.body[at], is_changed = name, twin, True
    return is_changed


def _write_out_orders(declared: ast.ClassDef) -> bool:
    kept = [each for each in declared.decorator_list if syntax.last_name(each) != "total_ordering"]
    methods = _methods(declared)
    root = next((each for each in _ORDERS if f"__{each}__" in methods), None)
    if kept == declared.decorator_list or root is None:
        return False
    declared.decorator_list = kept
    for name, formula in _DERIVED[root].items():
        if f"__{name}__" not in methods:
            text = f"def __{name}__(self, other): return {formula.format('holds')}"
            (method,) = writing.statements(text, declared)
            assert isinstance(method, ast.FunctionDef)
            asking = f"holds = self.__{root}__(other)"
            method.body[:0] = writing.statements(asking, declared)
            declared.body.append(method)
    return True


def _drop_metaclass(tree: ast.Module, declared: ast.ClassDef) -> bool:
    """`metaclass=ABCMeta` is the same as the base `ABC`."""
    kept = [each for each in declared.keywords if syntax.last_name(each.value) != "ABCMeta"]
    if kept == declared.keywords:
        return False
    declared.keywords = kept
    declared.bases.append(ast.copy_location(ast.Name("ABC", ast.Load()), declared))
    writing.add_at_top(tree, writing.statements("from abc import ABC", declared))
    return True


def _hoist(tree: ast.Module) -> None:
    """Move a nested class before the definition that holds it, if nothing can tell."""
    for outer in list(tree.body):
        for holder, block, inner, path, hidden in list(_nested(outer, "", set())):
            others = [each for each in ast.walk(tree) if each is not inner]
            is_unique = inner.name not in (_bound_name(each) for each in others)
            own = {_bound_name(each) for each in ast.walk(inner)}
            if not is_unique or (writing.names_in(inner) - own) & hidden:
                continue
            block.remove(inner)
            block += [] if block else [ast.copy_location(ast.Pass(), inner)]
            writing.add_at_top(inner, writing.statements(f"__qualname__ = {path!r}", inner))
            tree.body.insert(tree.body.index(outer), inner)
            if isinstance(holder, ast.ClassDef):
                _shorten_paths(tree, inner.name)


_Nested = tuple[ast.AST, list[ast.stmt], ast.ClassDef, str, set[str]]


def _nested(holder: ast.stmt, path: str, hidden: set[str]) -> Iterator[_Nested]:
    """Each class inside, with its block, its full name and the locals that it can see."""
    if not isinstance(holder, syntax.FunctionNode | ast.ClassDef):
        return
    path += f"{holder.name}."
    if isinstance(holder, syntax.FunctionNode):
        path += "<locals>."
        inside = (each for each in holder.body if not isinstance(each, ast.ClassDef))
        bound = (_bound_name(each) for part in (holder.args, *inside) for each in ast.walk(part))
        hidden = hidden | set(bound)
    for each in holder.body:
        yield from _nested(each, path, hidden)
        if isinstance(each, ast.ClassDef):
            yield holder, holder.body, each, path + each.name, hidden


def _bound_name(node: ast.AST) -> str:
    match node:
        case ast.Name(name, ast.Store()) | ast.arg(name):
            return name
        case ast.alias(name, other):
            return other or name
    return node.name if isinstance(node, syntax.FunctionNode | ast.ClassDef) else ""


def _shorten_paths(tree: ast.Module, name: str) -> None:
    def shortened(node: ast.AST) -> ast.AST | None:
        if isinstance(node, ast.Attribute) and node.attr == name:
            return ast.copy_location(ast.Name(name, ast.Load()), node)
        if isinstance(node, ast.Constant) and str(node.value).endswith(f".{name}"):
            return ast.copy_location(ast.Constant(name), node) if node in annotations else None
        return None

    holders = (each for each in ast.walk(tree))
    written = (getattr(each, key, None) for each in holders for key in ("annotation", "returns"))
    annotations = {part for each in written if each for part in ast.walk(each)}
    writing.substitute(tree, shortened)
