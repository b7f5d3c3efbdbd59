"""Small questions about Python's syntax trees."""

import ast
from collections.abc import Iterator, Sequence

FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef
ComprehensionNode = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
COMPONENTS = frozenset(
    {"x", "y", "z", "w", "r", "g", "b", "a", "h", "s", "v", "r8", "g8", "b8", "a8", "d"}
    | {"position", "size", "end", "origin", "basis", "normal", "ok_hsl_h", "ok_hsl_s", "ok_hsl_l"}
)
"""The parts of vectors, colours and the like. The binding has the same list."""
_CONSUMERS = frozenset(
    {"all", "any", "dict", "frozenset", "list", "max", "min", "next", "set", "sorted", "sum"}
    | {"tuple", "join", "extend", "update"}
)
_LEAVES = frozenset({ast.Name, ast.Constant, ast.alias})
_WITH_OWN_YIELDS = FunctionNode | ast.Lambda
_YIELDS = ast.Yield | ast.YieldFrom
_CHILDREN = "_python_export_children"
_PARENT = "_python_export_parent"
_CHECKED_AT = "_python_export_checked_at"


def last_name(node: ast.expr) -> str:
    """`c` for `c`, `a.b.c`, `c(...)` and `c[...]`."""
    match node:
        case ast.Name():
            return node.id
        case ast.Attribute():
            return node.attr
        case ast.Call():
            return last_name(node.func)
        case ast.Subscript():
            return last_name(node.value)
    return ""


def keyword_argument(call: ast.expr, name: str) -> ast.expr | None:
    keywords = call.keywords if isinstance(call, ast.Call) else []
    return next((keyword.value for keyword in keywords if keyword.arg == name), None)


def flag(call: ast.expr, name: str, default: bool = False) -> bool:
    """The value of a keyword argument that is written as True or False."""
    value = keyword_argument(call, name)
    return bool(value.value) if isinstance(value, ast.Constant) else default


def is_type_checking(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and last_name(node.test) == "TYPE_CHECKING"


def is_main_guard(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"


def is_inert(statement: ast.stmt) -> bool:
    """Whether this is `pass`, `...`, a docstring, or the `type` statement of Python 3.12."""
    bare_constant = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return bare_constant or type(statement).__name__ in ("Pass", "TypeAlias")


def simple_assignment(statement: ast.stmt) -> tuple[str, ast.expr | None] | None:
    """The name and value of `name = value`, `name: T = value` or `name: T`."""
    match statement:
        case ast.Assign([ast.Name(name)], value):
            return name, value
        case ast.AnnAssign(target=ast.Name(name)):
            return name, statement.value
    return None


def parameters_of(arguments: ast.arguments) -> list[tuple[ast.arg, ast.expr | None]]:
    """Each parameter with its default, in the order written."""
    positional = [*arguments.posonlyargs, *arguments.args]
    defaults = [*[None] * (len(positional) - len(arguments.defaults)), *arguments.defaults]
    return [
        *zip(positional, defaults, strict=True),
        *([(arguments.vararg, None)] if arguments.vararg else []),
        *zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True),
        *([(arguments.kwarg, None)] if arguments.kwarg else []),
    ]


def is_variadic(node: FunctionNode | ast.Lambda) -> bool:
    return bool(node.args.vararg or node.args.kwarg)


def yields(node: ast.AST) -> bool:
    """Whether it has a `yield` of its own function's."""
    if isinstance(node, _WITH_OWN_YIELDS):
        return False
    return isinstance(node, _YIELDS) or any(map(yields, children(node)))


def is_generator(node: FunctionNode) -> bool:
    return any(map(yields, node.body))


def is_used_at_once(node: ast.GeneratorExp) -> bool:
    """Whether its place shows that nothing runs between its making and its last item."""
    match parent(node):
        case ast.Call(ast.Name(name) | ast.Attribute(attr="join" | "extend" | "update" as name)):
            return name in _CONSUMERS
        case ast.Starred():
            return True
    return False


def function_around(node: ast.AST | None) -> FunctionNode | None:
    while node and not isinstance(node, FunctionNode):
        node = parent(node)
    return node if isinstance(node, FunctionNode) else None


def is_in_loop(node: ast.AST | None) -> bool:
    while node and not isinstance(node, ast.For | ast.While | ComprehensionNode):
        node = parent(node)
    return node is not None


def is_spread(call: ast.Call) -> bool:
    """Whether it has a `*` or a `**`."""
    has_star = any(isinstance(each, ast.Starred) for each in call.args)
    return has_star or any(each.arg is None for each in call.keywords)


def move(node: ast.AST, model: ast.AST) -> None:
    """Give a node of a rewritten text the place of the one that was written."""
    node.__dict__[_CHECKED_AT] = checked_at(node)
    ast.copy_location(node, model)


def checked_at(node: ast.AST) -> tuple[int, ...]:
    """Its first line and column, and its last, in the text that mypy reads."""
    return node.__dict__.get(_CHECKED_AT) or (
        getattr(node, "lineno", 0),
        getattr(node, "col_offset", 0),
        getattr(node, "end_lineno", 0),
        getattr(node, "end_col_offset", 0),
    )


def blocks(node: ast.AST) -> Iterator[list[ast.stmt]]:
    """Every list of statements, inner ones first. Nothing is kept, so they may be changed."""
    for name in ("handlers", "cases", "body", "orelse", "finalbody"):
        if isinstance(block := getattr(node, name, None), list) and block:
            for each in list(block):
                yield from blocks(each)
            if isinstance(block[0], ast.stmt):
                yield block


def children(node: ast.AST) -> Sequence[ast.AST]:
    """Like `ast.iter_child_nodes`, but without operators and contexts. Every stage asks, so the
    answer is kept on the node."""
    found: Sequence[ast.AST] | None = getattr(node, _CHILDREN, None)
    if found is None:
        found = node.__dict__[_CHILDREN] = _find_children(node)
    return found


def _find_children(node: ast.AST) -> list[ast.AST]:
    found: list[ast.AST] = []
    for name in () if type(node) in _LEAVES else node._fields:
        value = getattr(node, name, None)
        if isinstance(value, list):
            found += [each for each in value if isinstance(each, ast.AST)] if value else ()
        elif name not in ("ctx", "op") and isinstance(value, ast.AST):
            found.append(value)
    for child in found:
        child.__dict__.setdefault(_PARENT, node)
    return found


def parent(node: ast.AST) -> ast.AST | None:
    """Known for the nodes of a source, all of which have been walked."""
    found: ast.AST | None = getattr(node, _PARENT, None)
    return found


def walk(*roots: ast.AST) -> list[ast.AST]:
    """The nodes and all below them, each after its parent."""
    nodes = list(roots)
    for node in nodes:
        found = getattr(node, _CHILDREN, None)  # It saves a call, in the busiest loop of all.
        nodes += children(node) if found is None else found
    return nodes


def stored_names(nodes: Sequence[ast.AST]) -> set[str]:
    return {
        node.id
        for node in walk(*nodes)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
