"""Find the variables and attributes that may be read before they have a value.

GDScript would give a zero, so these start out as a marker, and their reads are guarded.
"""

import ast
from collections.abc import Hashable, Iterable, Sequence

from python_export._analysis import syntax
from python_export._analysis.program import Attribute, Class, Function, Program, Role, Storage
from python_export._analysis.scopes import bound_name
from python_export._analysis.types import Kind

# What is surely assigned at some point, or None if that point is never reached.
_State = frozenset[Hashable] | None
_MOST_FOLLOWED = 50


def find_unset(program: Program) -> None:
    for module in program.modules.values():
        state = _Locals(program).block(module.source.tree.body, frozenset()) or frozenset()
        for name, variable in module.variables.items():
            variable.may_be_unset = name not in state
    for declared in program.all_classes():
        if declared.is_emitted:
            _Attributes(program, declared).judge()


def _common(states: Iterable[_State]) -> _State:
    reached = [state for state in states if state is not None]
    return frozenset.intersection(*reached) if reached else None


class _Walk:
    """Goes through code in the order in which it runs. Subclasses say what a node assigns."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._breaks: list[_State] = []
        self._returns: list[_State] = []

    def note(self, node: ast.AST, state: frozenset[Hashable]) -> _State:
        raise NotImplementedError

    def function(self, node: syntax.FunctionNode | ast.Lambda, state: _State) -> _State:
        outer, self._returns = self._returns, []
        parameters = [parameter for parameter, _ in syntax.parameters_of(node.args)]
        own_name = self._program.scopes.own_name.get(node)
        body = [node.body] if isinstance(node, ast.Lambda) else node.body
        end = self.block([*parameters, *filter(None, [own_name]), *body], state)
        ends, self._returns = [end, *self._returns], outer
        return _common(ends)

    def block(self, nodes: Sequence[ast.AST | None], state: _State) -> _State:
        for node in nodes:
            if node is not None and state is not None:
                state = self._step(node, state)
        return state

    def _step(self, node: ast.AST, state: frozenset[Hashable]) -> _State:
        match node:
            case ast.Name():
                return self.note(node, state)
            case ast.Attribute() | ast.Call() | ast.Constant():
                pass  # They are too common to be tried against every case.
            case ast.Assign(targets, value):
                return self.block([value, *targets], state)
            case ast.AnnAssign(target, _, value):
                return self.block([value, target], state) if value else state
            case ast.NamedExpr(target, value) | ast.AugAssign(target, _, value):
                return self.block([value, target], state)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
                self.block([*node.args.defaults, *node.args.kw_defaults], state)
                self.function(node, state)
                return self.note(node, state)
            case ast.BoolOp(_, [first, *others]):
                return self._perhaps(others, self._step(first, state))
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                clauses = [
                    p for each in node.generators for p in (each.iter, each.target, *each.ifs)
                ]
                results = [each for each in syntax.children(node) if isinstance(each, ast.expr)]
                return self._perhaps([*clauses, *results], state)
            case ast.IfExp(test, body, orelse):
                return self._either(test, [body], [orelse], state)
            case ast.stmt():
                return self._statement(node, state)
        after = self.block(syntax.children(node), state)
        return None if after is None else self.note(node, after)

    def _statement(self, node: ast.stmt, state: frozenset[Hashable]) -> _State:
        match node:
            case ast.If(test, body, orelse):
                return self._either(test, body, orelse, state)
            case ast.For(target, items, body, orelse):
                return self._loop([target, *body], orelse, self._step(items, state))
            case ast.While(test, body, orelse):
                is_endless = isinstance(test, ast.Constant) and bool(test.value)
                return self._loop(body, None if is_endless else orelse, self._step(test, state))
            case ast.Match(subject, cases):
                start = self._step(subject, state)
                ends = [self.block([each.pattern, each.guard, *each.body], start) for each in cases]
                last = cases[-1].pattern
                is_total = isinstance(last, ast.MatchAs) and not (last.pattern or cases[-1].guard)
                return _common(ends if is_total else [*ends, start])
            case ast.Try():
                return self._try(node, state)
            case ast.With(items, body):
                start = self.block(items, state)
                end = self.block(body, start)
                return _common([end, start]) if self._may_swallow else end
            case ast.Assert(test, message):
                return self._perhaps([message], self._step(test, state))
        after = self.block(syntax.children(node), state)
        if isinstance(node, ast.Break | ast.Return):
            (self._breaks if isinstance(node, ast.Break) else self._returns).append(after)
        never_ends = (
            isinstance(node, ast.Expr) and self._program.type_of(node.value).kind is Kind.NEVER
        )
        leaves = isinstance(node, ast.Break | ast.Continue | ast.Return | ast.Raise)
        return None if leaves or never_ends else after

    def _try(self, node: ast.Try, state: frozenset[Hashable]) -> _State:
        """The body may be left at any point, so a handler is sure only of what came before."""
        ends = [self.block([*node.body, *node.orelse], state)]
        for each in node.handlers:
            end = self.block([each.type, *each.body], self.note(each, state))
            ends.append(end and end - {self._program.scopes.variable.get(each)})
        end, last = _common(ends), self.block(node.finalbody, state)
        return None if end is None or last is None else end | (last - state)

    @property
    def _may_swallow(self) -> bool:
        exits = (each.methods.get("__exit__") for each in self._program.all_classes())
        return any(each and each.result.kind is not Kind.NONE for each in exits)

    def _perhaps(self, nodes: Sequence[ast.AST | None], state: _State) -> _State:
        self.block(nodes, state)
        return state

    def _either(
        self, test: ast.expr, body: Sequence[ast.AST], orelse: Sequence[ast.AST], state: _State
    ) -> _State:
        is_conjunction = isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And)
        if_true = self.block(syntax.children(test) if is_conjunction else [test], state)
        if_false = self.block([test], state) if is_conjunction else if_true
        return _common([self.block(body, if_true), self.block(orelse, if_false)])

    def _loop(
        self, body: Sequence[ast.AST], orelse: Sequence[ast.AST] | None, state: _State
    ) -> _State:
        outer, self._breaks = self._breaks, []
        self.block(body, state)
        breaks, self._breaks = self._breaks, outer
        return _common([*breaks, None if orelse is None else self.block(orelse, state)])


class _Locals(_Walk):
    """A module's own variables go by their names."""

    def note(self, node: ast.AST, state: frozenset[Hashable]) -> _State:
        variable = self._program.scopes.variable.get(node)
        name = bound_name(node)
        is_missing = variable and variable not in state
        if variable and is_missing and (not name or isinstance(syntax.parent(node), ast.AugAssign)):
            variable.may_be_unset = True
            self._program.unsure_reads.add(node)
        if variable and isinstance(getattr(node, "ctx", None), ast.Del):
            variable.may_be_unset, variable.changes_after_capture = True, True
            self._program.unsure_reads.update(variable.uses)
        return state | {variable or name} if name else state


class _Attributes(_Walk):
    """Follows the making of one class's instances, into the methods that it calls on `self`."""

    def __init__(self, program: Program, declared: Class) -> None:
        super().__init__(program)
        self._declared = declared
        self._open: list[Function] = []
        self._entered = 0
        self._unsure: set[str] = set()
        self._names = {
            name
            for each in declared.lineage()
            for name in each.attributes
            if all(_is_plain(owner.attributes.get(name)) for owner in declared.lineage())
        }

    def judge(self) -> None:
        if self._names:
            self._escape(self._construct(self._declared, frozenset()))
        root = list(self._declared.lineage())[-1]
        for owner in (root, *root.descendants()):
            for name in self._unsure & owner.attributes.keys():
                owner.attributes[name].may_be_unset = True

    def note(self, node: ast.AST, state: frozenset[Hashable]) -> _State:
        parent = syntax.parent(node)
        match node:
            case ast.Call(ast.Attribute(ast.Call(ast.Name("super")), name)):
                owner = self._open[-1].owner
                base = owner.base if owner else None
                if base and name == "__init__":
                    return self._construct(base, state)
                return self._enter(base.member(name) if base else None, state)
            case ast.Call(ast.Attribute(receiver, name)) if self._is_self(receiver):
                return self._enter(self._declared.member(name), state)
            case ast.Attribute(receiver, name, context) if self._is_self(receiver):
                is_called = isinstance(parent, ast.Call) and parent.func is node
                if isinstance(self._declared.member(name), Function) and not is_called:
                    self._escape(state)
                elif isinstance(context, ast.Store) and not isinstance(parent, ast.AugAssign):
                    return state | {name}
                self._unsure |= ({name} & self._names) - state
            case ast.Name() if self._is_self(node) and not isinstance(parent, ast.Attribute):
                self._escape(state)
        return state

    def _construct(self, declared: Class, state: frozenset[Hashable]) -> _State:
        provider, _ = declared.constructor() or (None, [])
        if provider is None:
            return state
        if "__init__" in provider.methods:
            return self._enter(provider.methods["__init__"], state)
        given = {
            name
            for name, field in provider.fields.items()
            if field.in_init or field.parameter.default or field.parameter.factory
        }
        return self._enter(self._declared.member("__post_init__"), state | given)

    def _enter(self, method: Attribute | Function | None, state: frozenset[Hashable]) -> _State:
        if not isinstance(method, Function) or method.role is not Role.METHOD:
            return state
        if self._names <= state or method in self._open:
            return state
        self._entered += 1
        if isinstance(method.node, ast.AsyncFunctionDef) or self._entered > _MOST_FOLLOWED:
            self._escape(state)
            return state
        self._open.append(method)
        after = self.function(method.node, state)
        self._open.pop()
        return after

    def _escape(self, state: _State) -> None:
        """Other code has the instance now, and may read anything."""
        if state is not None:
            self._unsure |= self._names - state

    def _is_self(self, node: ast.expr) -> bool:
        variables = self._program.scopes.variable
        first = syntax.parameters_of(self._open[-1].node.args)[:1]
        return any(variables.get(node) is variables[parameter] for parameter, _ in first)


def _is_plain(attribute: Attribute | None) -> bool:
    return attribute is None or attribute.storage is Storage.INSTANCE
