"""What differs between two versions of a module, apart from what its functions do."""

import ast
import copy
from collections.abc import Iterator
from types import CodeType

Function = ast.FunctionDef | ast.AsyncFunctionDef


def nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


def outline(statement: ast.AST) -> str:
    """The same for two statements if running one would declare just what the other does."""
    return ast.dump(_hollow(statement))


def _hollow(node: ast.AST) -> ast.AST:
    """A copy in which functions have no bodies."""
    hollow = copy.copy(node)
    if isinstance(hollow, Function):
        # A method that gains `super()` needs a cell that its old function lacks.
        cells = names_read(node) & {"super", "__class__"}
        hollow.body = [ast.Pass()] * bool(cells)
    elif not isinstance(node, ast.expr):
        for field, value in ast.iter_fields(node):
            if isinstance(value, list) and value and isinstance(value[0], ast.AST):
                setattr(hollow, field, [*map(_hollow, value)])
    return hollow


def heading(node: ast.ClassDef) -> str:
    """What goes into making the class, and so cannot be changed afterwards."""
    decorators = [each for each in node.decorator_list if "exposed" not in names_read(each)]
    return repr([ast.dump(each) for each in (*node.bases, *node.keywords, *decorators)])


def names_read(node: ast.AST) -> set[str]:
    found = set()
    for each in ast.walk(node):
        if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Load):
            found.add(each.id)
        elif isinstance(each, ast.Attribute):
            found.add(each.attr)
    return found


def names_needed(statement: ast.stmt) -> set[str]:
    """Those that running it reads. A function's body reads its own later."""
    return names_read(_hollow(statement))


def names_bound(statement: ast.AST) -> Iterator[str]:
    if isinstance(statement, Function | ast.ClassDef):
        yield statement.name
    elif isinstance(statement, ast.alias):
        yield statement.asname or statement.name.partition(".")[0]
    elif isinstance(statement, ast.Name) and isinstance(statement.ctx, ast.Store):
        yield statement.id
    elif not isinstance(statement, ast.Lambda | ast.comprehension):
        for child in ast.iter_child_nodes(statement):
            yield from names_bound(child)


def new_attributes(old: ast.ClassDef, new: ast.ClassDef) -> list[tuple[str, ast.expr]]:
    """Each `self.name = value` that `__init__` has gained."""
    known = dict(_attributes(old))
    return [(name, value) for name, value in _attributes(new) if name not in known]


def _attributes(cls: ast.ClassDef) -> Iterator[tuple[str, ast.expr]]:
    initialisers = (n for n in cls.body if isinstance(n, ast.FunctionDef) and n.name == "__init__")
    for statement in (each for function in initialisers for each in function.body):
        match statement:
            case ast.Assign([ast.Attribute(ast.Name("self"), name)], value) | ast.AnnAssign(
                ast.Attribute(ast.Name("self"), name), _, ast.expr() as value
            ):
                yield name, value
