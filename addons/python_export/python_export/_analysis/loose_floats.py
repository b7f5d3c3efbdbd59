"""Find the floats that may really be ints.

Python lets an int stand wherever a float is declared, and it stays an int: it prints as `1`, and
`isinstance` tells. A GDScript variable typed `float` would convert it. So every variable that an
int can reach is retyped `int | float`, which leaves it untyped in the output.
"""

import ast
from collections.abc import Callable, Hashable, Iterator, Sequence

from python_export._analysis import syntax, types
from python_export._analysis.program import Attribute, Class, Function, Parameter, Program, Storage
from python_export._analysis.types import Kind, Type

_PASSING_THROUGH = frozenset(
    f"builtins.{name}"
    for group in (
        "abs min max sum pow round divmod next iter map filter",
        "list tuple set frozenset dict sorted reversed enumerate zip",
    )
    for name in group.split()
) | {"typing.cast"}
_STORING = ("append", "insert", "extend", "add", "update", "setdefault")
_CALLABLE_RESULT = ("result", "<callable>")
_CALLABLE_ARGUMENT = ("argument", "<callable>")

# Members and functions are told apart by name alone, which errs towards untyped.
_Slot = Hashable


def widen_loose_floats(program: Program) -> None:
    flows = _Flows(program)
    for module in program.modules.values():
        flows.collect(module.source.tree, None)
    flows.settle()
    flows.widen()


def _poses_as_float(actual: Type, expected: Type) -> bool:
    return any(
        part.kind in (Kind.INT, Kind.BOOL)
        and place.may_be(Kind.FLOAT)
        and not place.may_be(part.kind)
        for part, place in types.paired(actual, expected)
    )


class _Flows:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._type_of = program.type_of
        self._loose: set[_Slot] = set()
        self._pending: list[tuple[_Slot, Callable[[], bool]]] = []
        self._expressions: list[ast.expr] = []
        self._functions = {function.node: function for function in program.all_functions()}
        self._by_name: dict[str, list[Function]] = {}
        for function in self._functions.values():
            self._by_name.setdefault(function.name, []).append(function)

    def settle(self) -> None:
        while reached := {s for s, test in self._pending if s not in self._loose and test()}:
            self._loose |= reached

    def widen(self) -> None:
        program = self._program
        loose = [node for node in self._expressions if self._is_loose(node)]
        program.known_types |= {node: self._type_of(node).widened() for node in loose}
        for variable in set(program.scopes.variable.values()) & self._loose:
            variable.type = variable.type.widened()
        for function in self._functions.values():
            if ("result", function.name) in self._loose:
                function.result = function.result.widened()
            for slot, parameter in self._parameter_slots(function):
                if slot in self._loose:
                    parameter.type = parameter.type.widened()
        members = [
            *(each for module in program.modules.values() for each in module.variables.values()),
            *(each for owner in program.all_classes() for each in owner.attributes.values()),
        ]
        fields = [f.parameter for owner in program.all_classes() for f in owner.fields.values()]
        # The binding converts what is given to an export, so that stays a float.
        declared: list[Attribute | Parameter] = [
            m for m in members if m.storage is not Storage.EXPORT
        ]
        for member in declared + fields:
            if ("member", member.name) in self._loose:
                member.type = member.type.widened()

    def collect(self, node: ast.AST, function: ast.AST | None) -> None:
        match node:
            case ast.Assign(targets, value):
                for target in targets:
                    self._assign(target, value)
            case ast.AnnAssign(target, _, ast.expr() as value) | ast.NamedExpr(target, value):
                self._assign(target, value)
            case ast.AugAssign(target, _, value) if self._declared(target).may_be(
                *types.CONTAINERS
            ):
                self._assign(target, value)
            case ast.For(target, items) | ast.comprehension(target, items):
                self._unpack(target, self._type_of(items).item, items)
            case ast.Match(subject, cases):
                for capture in syntax.walk(*[case.pattern for case in cases]):
                    self._capture(capture, subject)
            case ast.Return(ast.expr() as value) if isinstance(function, syntax.FunctionNode):
                self._return(function, value)
            case ast.Call():
                self._call(node)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
                function = node
                self._parameters(node)
        if isinstance(node, ast.expr) and self._type_of(node).mentions(Kind.FLOAT):
            self._expressions.append(node)
        for child in syntax.children(node):
            self.collect(child, function)

    def _flow(self, slot: _Slot, expected: Type, value: ast.expr) -> None:
        if slot and expected.mentions(Kind.FLOAT):
            self._pending.append((slot, lambda: self._brings_int(value, expected)))

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        if isinstance(target, ast.Tuple | ast.List):
            self._unpack(target, self._type_of(value), value)
        else:
            self._flow(self._slot(target), self._declared(target), value)

    def _unpack(self, target: ast.expr, given: Type, origin: ast.expr) -> None:
        if isinstance(target, ast.Tuple | ast.List):
            aligned = given.fixed and len(given.args) == len(target.elts)
            for index, each in enumerate(target.elts):
                self._unpack(each, given.args[index] if aligned else given.item, origin)
        elif (expected := self._declared(target)).mentions(Kind.FLOAT):
            poses = _poses_as_float(given, expected)
            self._pending.append((self._slot(target), lambda: poses or self._is_loose(origin)))

    def _capture(self, node: ast.AST, subject: ast.expr) -> None:
        variable = self._program.scopes.variable.get(node)
        if variable and variable.type.mentions(Kind.FLOAT):
            from_object = self._type_of(subject).mentions(Kind.INSTANCE, *types.UNKNOWN)
            self._pending.append((variable, lambda: from_object or self._is_loose(subject)))

    def _return(self, node: syntax.FunctionNode, value: ast.expr) -> None:
        if function := self._functions.get(node):
            self._flow(("result", node.name), function.result, value)
            self._flow(("member", node.name), function.result, value)  # It may be a property.
        elif variable := self._program.scopes.variable.get(node):
            self._flow(_CALLABLE_RESULT, variable.type.result, value)

    def _parameters(self, node: syntax.FunctionNode | ast.Lambda) -> None:
        for argument, default in syntax.parameters_of(node.args):
            variable = self._program.scopes.variable[argument]
            if default:
                self._flow(variable, variable.type, default)
            if node not in self._functions and variable.type.mentions(Kind.FLOAT):
                self._pending.append((variable, lambda: _CALLABLE_ARGUMENT in self._loose))

    def _call(self, node: ast.Call) -> None:
        name = syntax.last_name(node.func)
        receiver = node.func.value if isinstance(node.func, ast.Attribute) else None
        callee = self._type_of(node.func)
        if receiver and name in _STORING and node.args and self._is_container(receiver):
            self._flow(
                self._slot(receiver),
                callee.args[-2] if callee.labels else types.FLOAT,
                node.args[-1],
            )
        elif self._program.facts.reference(node.func) == "dataclasses.replace":
            for owner in self._program.classes_of(self._type_of(node)):
                self._pass([], node.keywords, _field_slots(owner))
        elif callee.kind is Kind.CLASS:
            for owner in self._program.classes_of(callee.item):
                self._pass(node.args, node.keywords, self._constructor_slots(owner))
        elif node.func in self._program.scopes.variable or name not in self._by_name:
            if self._is_shipped_callable(node.func):
                for argument, expected in zip(node.args, callee.args[:-1], strict=False):
                    self._flow(_CALLABLE_ARGUMENT, expected, argument)
        else:
            for function in self._by_name[name]:
                self._pass(node.args, node.keywords, list(self._parameter_slots(function)))

    def _pass(
        self,
        positional: Sequence[ast.expr],
        keywords: Sequence[ast.keyword],
        slots: Sequence[tuple[_Slot, Parameter]],
    ) -> None:
        named = {keyword.arg: keyword.value for keyword in keywords}
        for index, (slot, parameter) in enumerate(slots):
            if value := positional[index] if index < len(positional) else named.get(parameter.name):
                self._flow(slot, parameter.type, value)

    def _parameter_slots(self, function: Function) -> Iterator[tuple[_Slot, Parameter]]:
        variables = {each.name: each for each in self._program.scopes.locals[function.node]}
        return ((variables[parameter.name], parameter) for parameter in function.parameters)

    def _constructor_slots(self, owner: Class) -> list[tuple[_Slot, Parameter]]:
        provider, parameters = owner.constructor() or (owner, [])
        if written := provider.methods.get("__init__"):
            return list(self._parameter_slots(written))
        return [(("member", parameter.name), parameter) for parameter in parameters]

    def _is_container(self, node: ast.expr) -> bool:
        return self._type_of(node).may_be(*types.CONTAINERS)

    def _is_shipped_callable(self, node: ast.expr) -> bool:
        slot = self._slot(node)
        return slot is not None and not self._program.facts.reference(node).startswith(
            ("builtins.", "godot.", "math.")
        )

    def _slot(self, node: ast.expr) -> _Slot:
        """Where a value lives. A container and its items share one slot."""
        match node:
            case ast.Name(name):
                return self._program.scopes.variable.get(node) or ("member", name)
            case ast.Attribute(receiver, name):
                owner = self._type_of(receiver)
                shipped = owner.may_be(Kind.INSTANCE, Kind.CLASS, Kind.TUPLE)
                return ("member", name) if shipped or self._program.resolve(node) else None
            case ast.Subscript(inner) | ast.Starred(inner):
                return self._slot(inner)
        return None

    def _declared(self, target: ast.expr) -> Type:
        if isinstance(target, ast.Subscript):
            container = self._type_of(target.value)
            return container.result if container.kind is Kind.DICT else container.item
        if isinstance(target, ast.Attribute):
            for owner in self._program.classes_of(self._type_of(target.value)):
                member = owner.member(target.attr)
                if member and not isinstance(member, Function):
                    return member.type
        declared = self._program.facts.declared_type(target)
        return self._type_of(target) if declared.kind is Kind.ANY else declared

    def _brings_int(self, value: ast.expr, expected: Type) -> bool:
        return _poses_as_float(self._type_of(value), expected) or self._is_loose(value)

    def _is_loose(self, node: ast.expr) -> bool:
        own = self._type_of(node)
        if not own.mentions(Kind.FLOAT):
            return False
        match node:
            case ast.Name() | ast.Attribute():
                return self._slot(node) in self._loose
            case ast.Call():
                return self._returns_loose(node, own)
            case ast.BinOp(left, operation, right) if own.is_only(*types.NUMBERS):
                both = all(self._brings_int(each, types.FLOAT) for each in (left, right))
                return both and not isinstance(operation, ast.Div)
            case ast.BinOp(left, _, right):
                return any(self._brings_int(each, own) for each in (left, right))
            case ast.IfExp(_, body, orelse):
                return self._brings_int(body, own) or self._brings_int(orelse, own)
            case ast.BoolOp(_, values):
                return any(self._brings_int(each, own) for each in values)
            case ast.List(items) | ast.Set(items):
                return any(self._brings_int(each, own.item) for each in items)
            case ast.ListComp(item) | ast.SetComp(item) | ast.GeneratorExp(item):
                return self._brings_int(item, own.item)
            case ast.Dict(_, values):
                return any(self._brings_int(each, own.result) for each in values)
            case ast.DictComp(_, value):
                return self._brings_int(value, own.result)
        children = syntax.children(node)
        return any(self._is_loose(child) for child in children if isinstance(child, ast.expr))

    def _returns_loose(self, node: ast.Call, own: Type) -> bool:
        name = syntax.last_name(node.func)
        arguments = [*node.args, *(keyword.value for keyword in node.keywords)]
        if isinstance(node.func, ast.Attribute) and self._is_container(node.func.value):
            default_is_int = len(arguments) > 1 and self._brings_int(arguments[1], own)
            return default_is_int or self._is_loose(node.func.value)
        if self._program.facts.reference(node.func) in _PASSING_THROUGH:
            return any(self._brings_int(each, own) for each in arguments)
        if name in self._by_name and node.func not in self._program.scopes.variable:
            # A generic function hands back what it was given.
            generic = any(each.result.mentions(Kind.OBJECT) for each in self._by_name[name])
            passed = generic and any(self._brings_int(each, own) for each in arguments)
            return passed or ("result", name) in self._loose
        # A Callable that promises a float may be any function that returns an int.
        return self._is_shipped_callable(node.func) and self._is_callable_value(node.func)

    def _is_callable_value(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Attribute):
            owners = self._program.classes_of(self._type_of(node.value))
            return any(owner.member(node.attr) for owner in owners)
        return True


def _field_slots(owner: Class) -> list[tuple[_Slot, Parameter]]:
    return [(("member", name), field.parameter) for name, field in owner.fields.items()]
