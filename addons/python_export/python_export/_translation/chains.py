"""The places where containers or lambdas may be linked into a long chain: see py_chain.gd.

Only a type that is partly open can hold its like, so most typed code has none of this.
"""

import ast
from collections.abc import Iterator
from contextlib import contextmanager

from python_export._analysis import syntax, types
from python_export._analysis.scopes import Variable
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._translation import guards
from python_export._translation.body import Body
from python_export._translation.values import Given, Value, array, call

_KEEPING = ast.AnnAssign | ast.Return | ast.Call | ast.keyword | ast.IfExp | ast.Lambda | ast.Yield
_STORING = ("append", "insert", "setdefault")


def _may_be_link(given: Type) -> bool:
    """mypy cuts short the type of a chain that it infers, and leaves a union."""
    is_open = given.mentions(Kind.NEVER, Kind.UNION, *types.UNKNOWN)
    return is_open and given.may_be(*types.CONTAINERS, *types.UNKNOWN)


def linked(body: Body, display: ast.List | ast.Tuple | ast.Dict, value: Value) -> Value:
    """A container that is written out, as in `(item, rest)`."""
    links = [each for each in _leaves(display) if _may_be_link(body.type_of(each))]
    if not links or not body.has_lines or not _is_kept(display):
        return value
    value = value if value.code.isidentifier() else body.keep(value)
    variables = [body.program.scopes.variable.get(each) for each in links]
    tests = [
        f"typeof({body.load(each, types.ANY).code}) >= TYPE_DICTIONARY" if each else "true"
        for each in variables
    ]
    with body.aside() as block:
        guards.helper(body, display, "PyChain.linked", [value], types.NONE)
    body.emit(*(block if "true" in tests else [tree.If(" or ".join(tests), block)]))
    return value


def remade(body: Body, target: ast.expr, source: ast.expr, value: Value) -> Value:
    """The new value of a variable that a call may have put the old one in: `chain = f(chain)`."""
    match source:
        case ast.Call(_, arguments, keywords):
            parts = [*arguments, *(each.value for each in keywords)]
        case ast.ListComp(part) | ast.DictComp(_, part):
            parts = [part]
        case _:
            return value
    if not (body.has_lines and _may_be_link(value.type)) or not any(
        not isinstance(each, Given) and ast.unparse(each) == ast.unparse(target)
        for part in parts
        for each in _leaves(part)
        if _may_be_link(body.type_of(each))
    ):
        return value
    value = body.keep(value)
    with body.when(Value(f"typeof({value.code}) >= TYPE_DICTIONARY", types.BOOL)):
        guards.helper(body, source, "PyChain.linked", [value], types.NONE)
    return value


def _leaves(node: ast.expr) -> Iterator[ast.expr]:
    match node:
        case ast.List(items) | ast.Tuple(items) | ast.Dict(_, items):
            for item in items:
                yield from _leaves(item)
        case ast.Name() | ast.Attribute() | ast.Subscript():
            yield node


def _is_kept(display: ast.expr) -> bool:
    match use := syntax.parent(display):
        case ast.Assign([ast.Tuple() | ast.List()]):
            return False
        case ast.Tuple():
            return isinstance(above := syntax.parent(use), ast.Assign) and not _is_kept(above.value)
    return isinstance(use, _KEEPING | ast.Assign | ast.NamedExpr | ast.ListComp)


@contextmanager
def watching(body: Body, loop: ast.For | ast.While) -> Iterator[None]:
    """Follow the variables of a loop such as that of `last.append(new); last = new`."""
    outer, nodes = body.walks, syntax.walk(*loop.body)
    stored = syntax.stored_names(loop.body) if body.has_lines else set()
    body.walks = dict(outer)
    for receiver, item in filter(None, map(_store_of, nodes)):
        if not _may_be_link(body.type_of(item)):
            continue
        for each in (receiver, item):
            name = each.id if isinstance(each, ast.Name) else ""
            is_new = name in stored and name not in body.walks
            if is_new and _is_passed_on(name, nodes, item if each is receiver else receiver):
                body.walks[name] = body.keep(Value("[null, 0, null]", types.OBJECT), "walk")
    try:
        yield
    finally:
        body.walks = outer


def _store_of(node: ast.AST) -> tuple[ast.expr, ast.expr] | None:
    match node:
        case ast.Assign([*_, ast.Subscript(receiver)] | [ast.Subscript(receiver), *_], item):
            return receiver, item
        case ast.Call(ast.Attribute(receiver, name), [*_, item]) if name in _STORING:
            return receiver, item
    return None


def _is_passed_on(name: str, nodes: list[ast.AST], other: ast.expr) -> bool:
    """Whether the variable is assigned from itself, or from the other side of the store."""
    sources = {name} | _names_in(other)
    return any(
        isinstance(each, ast.Assign)
        and name in syntax.stored_names(each.targets)
        and (each.value is other or not sources.isdisjoint(_names_in(each.value)))
        for each in nodes
    )


def _names_in(node: ast.AST) -> set[str]:
    return {each.id for each in syntax.walk(node) if isinstance(each, ast.Name)}


def stepped(body: Body, target: ast.Name, value: Value) -> Value:
    """A value on its way into a variable."""
    if target.id not in body.walks or not value.type.may_be(*types.CONTAINERS, *types.UNKNOWN):
        return value
    value = body.keep(value)
    guards.helper(body, target, "PyChain.stepped", [body.walks[target.id], value], types.NONE)
    return value


def cut(body: Body, closure: syntax.FunctionNode | ast.Lambda) -> tree.Block:
    """The last statement for a lambda that may capture another. Naming a value captures it."""
    use = syntax.parent(closure)
    if isinstance(use, ast.keyword) and use.arg == "key":
        return []
    variables, outer = body.program.scopes.variable, body.locals
    named = (variables.get(each) for each in syntax.walk(closure) if isinstance(each, ast.Name))
    return cut_at(body, [each for each in dict.fromkeys(named) if each and each in outer])


def cut_at(body: Body, captured: list[Variable]) -> tree.Block:
    kinds = (Kind.CALLABLE, Kind.LAZY, *types.UNKNOWN)
    return cut_of(body, [body.cell(each) for each in captured if each.type.mentions(*kinds)])


def cut_of(body: Body, cells: list[str]) -> tree.Block:
    if not cells:
        return []
    held = array([Value(each, types.OBJECT) for each in cells], types.OBJECT)
    made = body.keep(call("PyChain.cut", [held], types.OBJECT), "cut")
    return [tree.Evaluate(f"typeof({made.code})")]
