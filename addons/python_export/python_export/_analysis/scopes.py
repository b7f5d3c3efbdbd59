"""Which local variable each name means, and which of them closures must share."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field

from python_export._analysis import syntax, types
from python_export._analysis.types import Type

_BINDING_FIELDS: dict[type[ast.AST], str] = {
    ast.arg: "arg",
    ast.FunctionDef: "name",
    ast.AsyncFunctionDef: "name",
    ast.ExceptHandler: "name",
    ast.MatchAs: "name",
    ast.MatchStar: "name",
    ast.MatchMapping: "rest",
}
_WITH_OWN_SCOPE = frozenset({ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef})


@dataclass(eq=False)
class Variable:
    name: str
    type: Type = types.ANY
    uses: list[ast.AST] = field(default_factory=list)
    stores: int = 0
    captured: bool = False
    changes_after_capture: bool = False
    changes_in_expression: bool = False
    is_mortal: bool = False
    """Whether it may hold an object that gets freed, which a lambda would take for null."""
    may_be_unset: bool = False
    may_be_anything: bool = False
    """Whether it is the operand of a method that may give NotImplemented."""
    may_be_none: bool = False
    """Whether `Any` or a `cast` can give it None, although its type says otherwise."""

    @property
    def is_shared(self) -> bool:
        """GDScript's lambdas copy what they capture, so such a variable lives in an array."""
        return self.captured and (self.changes_after_capture or self.is_mortal)


@dataclass(eq=False)
class _Scope:
    node: ast.AST
    parent: "_Scope | None"
    variables: dict[str, Variable]
    global_names: set[str] = field(default_factory=set)
    open_loops: int = 0

    @property
    def is_comprehension(self) -> bool:
        """One that runs where it stands, unlike a generator expression that is kept for later."""
        if isinstance(self.node, ast.GeneratorExp):
            return syntax.is_used_at_once(self.node) or isinstance(
                syntax.parent(self.node), ast.For | ast.comprehension
            )
        return isinstance(self.node, syntax.ComprehensionNode)


class Scopes:
    """The locals of every function, lambda and comprehension. Other names are not listed."""

    def __init__(self) -> None:
        self.variable: dict[ast.AST, Variable] = {}
        self.locals: dict[ast.AST, list[Variable]] = {}
        self.own_name: dict[ast.AST, ast.arg] = {}
        """A recursive nested function is handed itself. If it captured itself it would leak."""
        self._scope: _Scope | None = None

    def add(self, node: ast.AST) -> None:
        """Visit a tree in the order in which it runs."""
        match node:
            case ast.Name():
                self._use(node, node.id)
            case ast.Attribute() | ast.Call() | ast.Constant():  # The commonest come first.
                self._add_all(syntax.children(node))
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
                self._function(node)
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                self._comprehension(node)
            case ast.For():
                self.add(node.iter)
                self._loop([node.target, *node.body])
                self._add_all(node.orelse)
            case ast.While():
                self._loop([node.test, *node.body])
                self._add_all(node.orelse)
            case ast.ExceptHandler(wanted, str(caught), body):
                self._add_all([wanted] if wanted else [])
                self._use(node, caught)
                self._add_all(body)
            case ast.Assign(targets, value):
                self._add_all([value, *targets])
            case ast.AnnAssign(target, _, value):
                self._add_all([value, target] if value else [])
            case ast.AugAssign(target, _, value):
                self._add_all([value, target])
            case ast.NamedExpr(target, value):
                self._add_all([value, target])
                if variable := self.variable.get(target):
                    variable.changes_in_expression = True
            case _:
                self._add_all(syntax.children(node))
                if name := bound_name(node):
                    self._use(node, name)

    def _add_all(self, nodes: Sequence[ast.AST]) -> None:
        for node in nodes:
            self.add(node)

    def _loop(self, nodes: list[ast.AST]) -> None:
        scope = self._scope or _Scope(nodes[0], None, {})
        scope.open_loops += 1
        self._add_all(nodes)
        scope.open_loops -= 1

    def _function(self, node: syntax.FunctionNode | ast.Lambda) -> None:
        parameters = syntax.parameters_of(node.args)
        self._add_all([default for _, default in parameters if default])
        body: list[ast.AST] = [node.body] if isinstance(node, ast.Lambda) else list(node.body)
        inside = _own_nodes(body)
        outer = {n for each in inside if isinstance(each, ast.Nonlocal) for n in each.names}
        global_names = {n for each in inside if isinstance(each, ast.Global) for n in each.names}
        names = [*(parameter.arg for parameter, _ in parameters), *map(bound_name, inside)]
        itself = []
        if self._scope and isinstance(node, syntax.FunctionNode) and _calls_itself(node, names):
            self.own_name[node] = ast.arg(node.name)
            itself.append(self.own_name[node])
            names.append(node.name)
        not_own = outer | global_names
        scope = self._enter(node, [n for n in names if n and n not in not_own])
        scope.global_names = global_names
        self._add_all([*(parameter for parameter, _ in parameters), *itself, *body])
        self._scope = scope.parent
        if not isinstance(node, ast.Lambda):
            self._use(node, node.name)

    def _comprehension(self, node: syntax.ComprehensionNode) -> None:
        first, *others = node.generators
        self.add(first.iter)
        targets = [generator.target for generator in node.generators]
        scope = self._enter(node, sorted(syntax.stored_names(targets)))
        results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        later = [part for each in others for part in (each.iter, each.target, *each.ifs)]
        self._loop([first.target, *first.ifs, *later, *results])
        self._scope = scope.parent

    def _enter(self, node: ast.AST, names: list[str]) -> _Scope:
        self._scope = _Scope(node, self._scope, {name: Variable(name) for name in names})
        self.locals[node] = list(self._scope.variables.values())
        return self._scope

    def _use(self, node: ast.AST, name: str) -> None:
        scope, crossed_function, in_loop = self._scope, False, False
        while scope and name not in scope.variables and name not in scope.global_names:
            crossed_function |= not scope.is_comprehension
            in_loop |= scope.open_loops > 0
            scope = scope.parent
        if scope is None or name in scope.global_names:
            return
        variable = self.variable[node] = scope.variables[name]
        variable.uses.append(node)
        variable.captured |= crossed_function
        if bound_name(node):
            variable.stores += 1
            variable.changes_after_capture |= variable.captured or in_loop or scope.open_loops > 0


def bound_name(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return node.id if isinstance(node.ctx, ast.Store) else None
    field_name = _BINDING_FIELDS.get(type(node))
    return getattr(node, field_name) if field_name else None


def _calls_itself(node: syntax.FunctionNode, local_names: list[str | None]) -> bool:
    """Not with defaults: the function's own value is passed as a last argument."""
    has_defaults = any(default for _, default in syntax.parameters_of(node.args))
    if node.name in local_names or has_defaults or syntax.is_variadic(node):
        return False
    return any(isinstance(each, ast.Name) and each.id == node.name for each in syntax.walk(node))


def _own_nodes(roots: Sequence[ast.AST]) -> list[ast.AST]:
    """The trees in the order written, without what binds names in scopes of its own."""
    found, waiting = [], list(reversed(roots))
    while waiting:
        found.append(node := waiting.pop())
        if type(node) is ast.comprehension:
            waiting += [*reversed(node.ifs), node.iter]
        elif type(node) not in _WITH_OWN_SCOPE:
            waiting += reversed(syntax.children(node))
    return found
