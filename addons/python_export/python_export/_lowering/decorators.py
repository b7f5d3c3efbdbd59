"""Write out the decorators that the translator does not know, as the calls that they are."""

import ast
from collections.abc import Sequence

from python_export._analysis import syntax
from python_export._lowering import writing

_KNOWN = frozenset(
    {"classmethod", "dataclass", "exposed", "final", "override", "property", "setter"}
    | {"staticmethod", "unique", "overload", "abstractmethod", "runtime_checkable"}
)
# py_call.gd takes it off a function's name again.
_UNDECORATED = "__undecorated"
EXPORTED = "__exported"
"""Ends the name under which an exported property's `export(...)` stands as an attribute."""
_CACHED_PROPERTY = """
@property
def {name}(self):
    if self.{name}__kept is None:
        self.{name}__kept = _hints.anything([self.{name}{plain}()])
    return self.{name}__kept[0]
@{name}.setter
def {name}(self, value):
    self.{name}__kept = [value]
{name}__kept = _hints.anything(None)
"""
_SAME_CLASS = """
if VALUE is not {name}:
    raise TypeError("a build cannot follow a decorator that gives another class")
"""


def rewrite(tree: ast.Module, nodes: Sequence[ast.AST]) -> bool:
    """Give whether there were any."""
    if not any(
        _own(node) for node in nodes if isinstance(node, syntax.FunctionNode | ast.ClassDef)
    ):
        return False
    bodies = [node.body for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    for block in syntax.blocks(tree):
        if not any(block is each for each in bodies):
            block[:] = [each for statement in block for each in _written_out(statement)]
    return True


def _own(node: syntax.FunctionNode | ast.ClassDef) -> list[ast.expr]:
    return [each for each in node.decorator_list if syntax.last_name(each) not in _KNOWN]


def _take_own(node: syntax.FunctionNode | ast.ClassDef) -> list[ast.expr]:
    own = _own(node)
    node.decorator_list = [each for each in node.decorator_list if each not in own]
    return own


def _applied(decorators: list[ast.expr], value: str, place: ast.stmt) -> ast.expr:
    (statement,) = writing.statements(f"_hints.anything({value})", place)
    assert isinstance(statement, ast.Expr)
    result = statement.value
    for decorator in reversed(decorators):
        result = ast.copy_location(ast.Call(decorator, [result], []), decorator)
    return result


def _written_out(node: ast.stmt) -> list[ast.stmt]:
    if isinstance(node, ast.ClassDef):
        return _class(node)
    if not isinstance(node, syntax.FunctionNode) or not _own(node):
        return [node]
    name, node.name = node.name, node.name + _UNDECORATED
    value = _applied(_take_own(node), node.name, node)
    return [node, *writing.statements(f"{name} = _hints.anything(VALUE)", node, VALUE=value)]


def _class(declared: ast.ClassDef) -> list[ast.stmt]:
    after: list[ast.stmt] = []
    for node in [each for each in declared.body if isinstance(each, syntax.FunctionNode)]:
        own, name = _take_own(node), node.name
        if [syntax.last_name(each) for each in own] == ["export"]:
            if "property" in map(syntax.last_name, node.decorator_list):
                declared.body += writing.statements(f"{name}{EXPORTED} = VALUE", node, VALUE=own[0])
        elif [syntax.last_name(each) for each in own] == ["cached_property"]:
            node.name += _UNDECORATED
            text = _CACHED_PROPERTY.format(name=name, plain=_UNDECORATED)
            declared.body += writing.statements(text, node)
        elif own:
            after += _method(declared, node, own)
    if own := _take_own(declared):
        value = _applied(own, declared.name, declared)
        after += writing.statements(_SAME_CLASS.format(name=declared.name), declared, VALUE=value)
    return [declared, *after]


def _method(
    declared: ast.ClassDef, node: syntax.FunctionNode, own: list[ast.expr]
) -> list[ast.stmt]:
    """The method calls what the decorators made of a function, which calls the body as written."""
    name, marks = node.name, [syntax.last_name(each) for each in node.decorator_list]
    plain = f"_{declared.name}_{name.strip('_')}{_UNDECORATED}"
    made = f"_{declared.name}_{name.strip('_')}_decorated"
    is_static, is_async = "staticmethod" in marks, isinstance(node, ast.AsyncFunctionDef)
    first, owner = ("", declared.name) if is_static else ("self, ", "self")
    rest = "" if "property" in marks else "*args, **kwargs"
    start, wait = "async " * is_async, "await " * is_async
    (outer,) = writing.statements(
        f"{start}def {name}({first}{rest}): return {wait}{made}({first}{rest})", node
    )
    assert isinstance(outer, syntax.FunctionNode)
    outer.decorator_list = node.decorator_list
    kept = [each for each in marks if each in ("staticmethod", "classmethod")]
    node.decorator_list = [ast.copy_location(ast.Name(each, ast.Load()), node) for each in kept]
    node.name = plain
    declared.body.insert(declared.body.index(node) + 1, outer)
    maker = f"""
def {made}_source():
    {start}def {name}({first}*args, **kwargs): return {wait}{owner}.{plain}(*args, **kwargs)
    return {name}
{made} = _hints.anything(VALUE)
"""
    return writing.statements(maker, node, VALUE=_applied(own, f"{made}_source()", node))
