"""Where values go: into variables, attributes, parameters and results, by way of the engine too.

Members and results are told apart by name alone, so there may be more flows than a run has.
"""

import ast
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from python_export._analysis import syntax, types
from python_export._analysis.call_graph import CallGraph
from python_export._analysis.program import Class, Function, Parameter, Program
from python_export._analysis.routes import NAMING_METHODS, Routes
from python_export._analysis.types import Kind, Type

Slot = Hashable
CALLABLE_RESULT = ("result", "<callable>")
_CALLABLE_ARGUMENT = ("argument", "<callable>")
STORING = (
    "append",
    "insert",
    "extend",
    "add",
    "update",
    "setdefault",
    "intersection_update",
    "symmetric_difference_update",
)


@dataclass(frozen=True)
class Flow:
    slot: Slot
    expected: Type
    given: Type = types.NEVER
    origin: ast.expr | None = None
    """The expression whose value, or a part of it, goes there."""
    source: Slot = None
    """Another slot, all of whose values go there."""
    is_key: bool = False


class Flows:
    def __init__(self, program: Program, routes: Routes, graph: CallGraph) -> None:
        self._graph = graph
        self._program = program
        self._routes = routes
        self._type_of = program.type_of
        self.found: list[Flow] = []
        self.unchecked: list[tuple[Slot, Type]] = []
        """The slots that the engine or a pattern fills, with values of types that nobody knows."""
        self.handed_out: list[tuple[Slot, Type]] = []
        """Those of the lists and dicts that go to a parameter with no annotation."""
        self.expressions: list[ast.expr] = []
        self.by_name: dict[str, list[Function]] = {}
        self._functions: dict[ast.AST, Function] = {
            each.node: each for each in program.all_functions()
        }
        self._emitted: dict[str, list[Sequence[ast.expr]]] = {}
        self._handlers: list[tuple[str, ast.expr]] = []
        for function in self._functions.values():
            self.by_name.setdefault(function.name, []).append(function)
        for module in program.modules.values():
            self._collect(module.source.tree, None)
        for declared in routes.passed_classes:
            self._fill_with_anything(self._constructor_slots(declared))
        for declared in program.all_classes():
            self._override(declared)
        for signal, handler in self._handlers:
            for arguments in self._emitted.get(signal, []):
                for slots in self._handler_slots(handler):
                    self._hand(arguments, slots)

    def slot(self, node: ast.expr) -> Slot:
        """Where a value lives. A container and its items share one slot."""
        match node:
            case ast.Name(name):
                return self._program.scopes.variable.get(node) or ("member", name)
            case ast.Attribute(receiver, name):
                owner = self._type_of(receiver)
                shipped = owner.may_be(Kind.INSTANCE, Kind.CLASS, Kind.TUPLE)
                shipped = shipped or self._program.may_be_any_class(owner, name)
                return ("member", name) if shipped or self._program.resolve(node) else None
            case ast.Subscript(inner) | ast.Starred(inner):
                return self.slot(inner)
        return None

    def parameter_slots(self, function: Function) -> Iterator[tuple[Slot, Parameter]]:
        variables = {each.name: each for each in self._program.scopes.locals[function.node]}
        return ((variables[parameter.name], parameter) for parameter in function.parameters)

    def is_shipped_callable(self, node: ast.expr) -> bool:
        is_library = self._program.facts.reference(node).startswith(
            ("builtins.", "godot.", "math.")
        )
        return self.slot(node) is not None and not is_library

    def _collect(self, node: ast.AST, function: ast.AST | None) -> None:
        match node:
            case ast.Name() | ast.Attribute() | ast.Constant():
                pass  # They are too common to be tried against every case.
            case ast.Assign(targets, value):
                for target in targets:
                    self._assign(target, value)
            case ast.AnnAssign(target, _, ast.expr() as value) | ast.NamedExpr(target, value):
                self._assign(target, value)
            case ast.AugAssign():
                self._update(node)
            case ast.For(target, items) | ast.comprehension(target, items):
                self._unpack(target, self._type_of(items).item, items)
            case ast.Match(subject, cases):
                for capture in syntax.walk(*[case.pattern for case in cases]):
                    self._capture(capture, subject)
            case ast.Return(ast.expr() as value) if isinstance(function, syntax.FunctionNode):
                self._return(function, value)
            case ast.Yield(ast.expr() as value) if function in self._functions:
                yielding = self._functions[function]
                self._flow(("result", yielding.name), yielding.result.item, value)
            case ast.Call():
                self._call(node)
                self._through_engine(node)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
                function = node
                self._parameters(node)
        if isinstance(node, ast.expr):
            self.expressions.append(node)
        for child in syntax.children(node):
            self._collect(child, function)

    def _override(self, declared: Class) -> None:
        """A subclass may give an int where its base, or a protocol, promises a float."""
        protocols = (each for each in self._program.all_classes() if not each.is_emitted)
        for base in filter(None, [declared.base, *protocols]):
            for name in (*declared.methods, *declared.attributes):
                own, promised = declared.member(name), base.member(name)
                if own and promised:
                    given, expected = (
                        each.result if isinstance(each, Function) else each.type
                        for each in (own, promised)
                    )
                    slots = [("member", name), ("result", name)]
                    self.found += [Flow(slot, expected, given) for slot in slots]

    def _flow(self, slot: Slot, expected: Type, value: ast.expr) -> None:
        if slot:
            self.found.append(Flow(slot, expected, self._type_of(value), value))

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        if isinstance(target, ast.Tuple | ast.List):
            items = value.elts if isinstance(value, ast.Tuple | ast.List) else []
            has_star = any(isinstance(each, ast.Starred) for each in (*target.elts, *items))
            if len(items) == len(target.elts) and not has_star:
                for pair in zip(target.elts, items, strict=True):
                    self._assign(*pair)
            else:
                self._unpack(target, self._type_of(value), value)
        else:
            self._flow(self.slot(target), self._declared(target), value)
        if isinstance(target, ast.Subscript) and self._type_of(target.value).kind is Kind.DICT:
            expected, key = self._type_of(target.value).item, target.slice
            self.found.append(
                Flow(self.slot(target), expected, self._type_of(key), key, is_key=True)
            )

    def _update(self, node: ast.AugAssign) -> None:
        slot, declared = self.slot(node.target), self._declared(node.target)
        if declared.may_be(*types.CONTAINERS):
            self._assign(node.target, node.value)
        elif declared.kind is Kind.INT:
            is_reciprocal = isinstance(node.op, ast.Pow) and isinstance(node.value, ast.UnaryOp)
            given = types.FLOAT if is_reciprocal else types.INT
            given = types.ANY if self._type_of(node.value).is_vague else given
            self.found.append(Flow(slot, declared, given, node.value))

    def _unpack(self, target: ast.expr, given: Type, origin: ast.expr) -> None:
        if isinstance(target, ast.Tuple | ast.List):
            aligned = given.fixed and len(given.args) == len(target.elts)
            for index, each in enumerate(target.elts):
                self._unpack(each, given.args[index] if aligned else given.item, origin)
        else:
            self.found.append(Flow(self.slot(target), self._declared(target), given, origin))

    def _capture(self, node: ast.AST, subject: ast.expr) -> None:
        if variable := self._program.scopes.variable.get(node):
            self.found.append(Flow(variable, variable.type, origin=subject))
            if self._type_of(subject).mentions(Kind.INSTANCE, *types.UNKNOWN):
                self.unchecked.append((variable, variable.type))

    def _return(self, node: syntax.FunctionNode, value: ast.expr) -> None:
        if function := self._functions.get(node):
            self._flow(("result", node.name), function.result, value)
            self._flow(("member", node.name), function.result, value)  # It may be a property.
        elif variable := self._program.scopes.variable.get(node):
            self._flow(CALLABLE_RESULT, variable.type.result, value)

    def _parameters(self, node: syntax.FunctionNode | ast.Lambda) -> None:
        function = self._functions.get(node)
        is_closure = isinstance(node, ast.Lambda) or node in self._program.scopes.variable
        routes = self._routes
        is_entry = (
            routes.is_entry(function) if function else is_closure and routes.is_closure_entry(node)
        )
        for argument, default in syntax.parameters_of(node.args):
            variable = self._program.scopes.variable[argument]
            if default:
                self._flow(variable, variable.type, default)
            if is_entry or not function:
                self.found.append(Flow(variable, variable.type, source=_CALLABLE_ARGUMENT))
            is_operator = function and function.name[:2] == "__" and "init__" not in function.name
            if is_entry or is_operator:
                self.unchecked.append((variable, variable.type))

    def _call(self, node: ast.Call) -> None:
        name = syntax.last_name(node.func)
        receiver = node.func.value if isinstance(node.func, ast.Attribute) else None
        callee = self._type_of(node.func)
        is_container = receiver is not None and self._type_of(receiver).may_be(*types.CONTAINERS)
        if receiver and name in STORING and node.args and is_container:
            held = self._type_of(receiver)
            expected = callee.args[-2] if callee.labels and not name.endswith("_update") else held
            self._flow(self.slot(receiver), expected, node.args[-1])
        elif self._program.facts.reference(node.func) == "dataclasses.replace":
            for owner in self._program.classes_of(self._type_of(node)):
                fields = [
                    (("member", each), field.parameter) for each, field in owner.fields.items()
                ]
                self._pass([], node.keywords, fields)
        elif callee.kind is Kind.CLASS:
            for owner in self._program.classes_of(callee.item):
                self._pass(node.args, node.keywords, self._constructor_slots(owner))
        elif node.func in self._program.scopes.variable or name not in self.by_name:
            if self.is_shipped_callable(node.func):
                for argument, expected in zip(node.args, callee.args[:-1], strict=False):
                    self._flow(_CALLABLE_ARGUMENT, expected, argument)
        else:
            for function in self.functions_named(node.func):
                self._pass(node.args, node.keywords, list(self.parameter_slots(function)))

    def functions_named(self, callee: ast.expr) -> Sequence[Function]:
        """The shipped functions that an expression may stand for."""
        found = self._program.resolve(callee)
        if isinstance(found, Function) and found.owner is None:
            return [found]
        if isinstance(callee, ast.Attribute) and syntax.last_name(callee.value) != "super":
            receiver = self._type_of(callee.value)
            if not receiver.may_be(*types.UNKNOWN):
                return self._graph.methods(receiver, callee.attr)
        return self.by_name.get(syntax.last_name(callee), [])

    def _through_engine(self, node: ast.Call) -> None:
        """What a call hands to a script by a name, a signal, `bind` or a tween."""
        if argument := self._routes.name_argument(node):
            name = self._routes.named_by(argument)
            values = node.args[node.args.index(argument) + 1 :] if argument in node.args else []
            if syntax.last_name(node.func) in NAMING_METHODS:
                for slots in self._handler_slots(ast.Name(name)):
                    self._hand(values, slots)
            else:
                for owner in self._program.all_classes():
                    if owner.engine_base and (found := owner.attributes.get(name)):
                        self._hand(values, [(("member", name), found.type)])
                    if owner.engine_base and (setter := owner.setters.get(name)):
                        self._hand(
                            values,
                            [(slot, each.type) for slot, each in self.parameter_slots(setter)],
                        )
        match node.func, node.args:
            case ast.Attribute(signal, "emit"), arguments:
                self._emitted.setdefault(syntax.last_name(signal), []).append(arguments)
            case ast.Attribute(_, "emit_signal"), [name_of_signal, *arguments]:
                self._emitted.setdefault(self._routes.named_by(name_of_signal), []).append(
                    arguments
                )
            case ast.Attribute(signal, "connect"), [handler, *_]:
                self._handlers.append((syntax.last_name(signal), handler))
            case ast.Attribute(_, "tween_method"), [handler, first, *_]:
                for slots in self._handler_slots(handler):
                    self._hand([first], slots)
            case ast.Attribute(handler, "bind" | "call" | "call_deferred" as route), arguments:
                for slots in self._handler_slots(handler):
                    self._hand(arguments, slots[-len(arguments) :] if route == "bind" else slots)

    def _handler_slots(self, handler: ast.expr) -> Iterator[list[tuple[Slot, Type]]]:
        """The parameters of each function that an expression may stand for."""
        variables = self._program.scopes.variable
        match handler:
            case ast.Call(ast.Attribute(inner, "bind")) | ast.Call(ast.Name("Callable"), [inner]):
                yield from self._handler_slots(inner)
            case _ if isinstance(handler, ast.Lambda) or handler in variables:
                for use in variables[handler].uses if handler in variables else [handler]:
                    if isinstance(use, syntax.FunctionNode | ast.Lambda):
                        own = [variables[each] for each, _ in syntax.parameters_of(use.args)]
                        yield [(variable, variable.type) for variable in own]
            case _:
                for function in self.functions_named(handler):
                    yield [(slot, each.type) for slot, each in self.parameter_slots(function)]

    def _hand(self, values: Sequence[ast.expr], slots: Sequence[tuple[Slot, Type]]) -> None:
        for value, (slot, expected) in zip(values, slots, strict=False):
            self._flow(slot, expected, value)

    def _pass(
        self,
        positional: Sequence[ast.expr],
        keywords: Sequence[ast.keyword],
        slots: Sequence[tuple[Slot, Parameter]],
    ) -> None:
        named = {keyword.arg: keyword.value for keyword in keywords}
        if None in named or any(isinstance(each, ast.Starred) for each in positional):
            self._fill_with_anything(slots)
        for index, (slot, parameter) in enumerate(slots):
            if value := positional[index] if index < len(positional) else named.get(parameter.name):
                self._flow(slot, parameter.type, value)
                given = self._type_of(value)
                if given.may_be(Kind.LIST, Kind.DICT) and parameter.type.mentions(*types.UNKNOWN):
                    self.unchecked.append((self.slot(value), given))  # It may put anything there.
                    if parameter.type.kind is Kind.ANY and not parameter.module.source.is_library:
                        self.handed_out.append((self.slot(value), given))

    def _fill_with_anything(self, slots: Sequence[tuple[Slot, Parameter]]) -> None:
        self.unchecked += [(slot, parameter.type) for slot, parameter in slots]

    def _constructor_slots(self, owner: Class) -> list[tuple[Slot, Parameter]]:
        provider, parameters = owner.constructor() or (owner, [])
        if written := provider.methods.get("__init__"):
            return list(self.parameter_slots(written))
        return [(("member", parameter.name), parameter) for parameter in parameters]

    def _declared(self, target: ast.expr) -> Type:
        if isinstance(target, ast.Subscript):
            container = self._type_of(target.value)
            return container.result if container.kind is Kind.DICT else container.item
        if isinstance(target, ast.Attribute):
            receiver = self._type_of(target.value)
            if self._program.may_be_any_class(receiver, target.attr):
                found = (each.attributes.get(target.attr) for each in self._program.all_classes())
                numbers = (each.type for each in found if each and each.type.kind in types.NUMBERS)
                return next(numbers, types.ANY)
            for owner in self._program.classes_of(receiver):
                member = owner.member(target.attr)
                if member and not isinstance(member, Function):
                    return member.type
        declared = self._program.facts.declared_type(target)
        return self._type_of(target) if declared.kind is Kind.ANY else declared
