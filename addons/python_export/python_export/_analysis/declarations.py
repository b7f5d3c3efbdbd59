"""Build the `Program` from syntax trees and mypy's facts."""

import ast
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from python_export._analysis import syntax, types
from python_export._analysis.class_rules import check_class
from python_export._analysis.doubts import doubt_complained_of
from python_export._analysis.program import (
    Attribute,
    Class,
    Field,
    Flavour,
    Function,
    Module,
    Parameter,
    Program,
    Role,
    Storage,
)
from python_export._analysis.scopes import Variable
from python_export._analysis.sources import Source
from python_export._analysis.subset import MARKER_BASES
from python_export._analysis.types import Kind
from python_export._lowering.decorators import EXPORTED
from python_export._problems import Report, problem_at

if TYPE_CHECKING:
    from python_export._analysis.mypy_adapter import Facts

_FLAVOURS = {
    "Enum": Flavour.ENUM,
    "IntEnum": Flavour.ENUM,
    "StrEnum": Flavour.ENUM,
    "Protocol": Flavour.PROTOCOL,
    "NamedTuple": Flavour.NAMED_TUPLE,
    "TypedDict": Flavour.TYPED_DICT,
}
_MIXED_IN = {"IntEnum": types.INT, "StrEnum": types.STR}
_ROLES = {
    "staticmethod": Role.STATIC_METHOD,
    "classmethod": Role.CLASS_METHOD,
    "property": Role.GETTER,
    "setter": Role.SETTER,
}
_HOLDING_NONE = (Kind.NONE, *types.OBJECTS, *types.UNKNOWN)
_DECLARERS = {
    "godot._declarations.export": Storage.EXPORT,
    "godot._declarations.onready": Storage.ONREADY,
    "godot._declarations.signal": Storage.SIGNAL,
}


def declare(
    sources: Sequence[Source], facts: "Facts", global_names: set[str], report: Report
) -> Program:
    program = Program(facts, global_names)
    for source in sources:
        program.scopes.add(source.tree)
        _note_names(program, source.tree, initialising=True)
        _ModuleReader(program, source, report).read()
    _type_locals(program)
    doubt_complained_of(program)
    for node in program.nodes_of(ast.Call, ast.Attribute):
        _note_writes(program, node)
    _find_mortals(program)
    for function in program.all_functions():
        for parameter in function.node.args.args[1:] if function.may_decline else []:
            program.scopes.variable[parameter].may_be_anything = True
    for each in program.all_classes():
        report.add(
            *(found.in_file(each.module.source.label) for found in check_class(program, each))
        )
    return program


def _note_names(program: Program, node: ast.AST, *, initialising: bool) -> None:
    match node:
        case ast.Name():
            program.identifiers.add(node.id)
        case ast.arg():
            program.identifiers.add(node.arg)
        case ast.Global(names):
            program.changing_attributes.update(names)
            program.rebound_globals.update(names)
        case ast.Attribute():
            receiver, name = node.value, node.attr
            program.identifiers.add(name)
            own = initialising and isinstance(receiver, ast.Name) and receiver.id == "self"
            if isinstance(node.ctx, ast.Store) and not own:
                program.changing_attributes.add(name)
                if program.facts.reference(node):
                    program.rebound_globals.add(name)
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
            program.identifiers.add(name)
            initialising = name == "__init__"
    for child in syntax.children(node):
        _note_names(program, child, initialising=initialising)


def _note_writes(program: Program, node: ast.AST) -> None:
    """Find the assignments that do not look like ones: by `setattr`, and of a component's owner."""
    match node:
        case ast.Call(ast.Name("setattr"), [_, ast.Constant(str(name)), _]):
            program.changing_attributes.add(name)
        case ast.Call(ast.Name("setattr")):
            names = (name for each in program.all_classes() for name in each.attributes)
            program.changing_attributes.update(names)
        case ast.Attribute(owner, name, context) if name in syntax.COMPONENTS:
            is_written = isinstance(context, ast.Store) or node in program.written_through
            if is_written and program.type_of(owner).may_be(Kind.VALUE, *types.UNKNOWN):
                _write_through(program, owner)


def _write_through(program: Program, owner: ast.expr) -> None:
    if not program.uses_engine:
        return
    program.written_through.add(owner)
    if variable := program.scopes.variable.get(owner):
        variable.stores += 1
        variable.changes_after_capture |= variable.captured
    elif isinstance(owner, ast.Name | ast.Attribute):
        program.changing_attributes.add(syntax.last_name(owner))
        if program.facts.reference(owner) and program.type_of(owner).kind is Kind.VALUE:
            program.rebound_globals.add(syntax.last_name(owner))


def _type_locals(program: Program) -> None:
    for variables in program.scopes.locals.values():
        for variable in variables:
            declared = map(program.facts.declared_type, variable.uses)
            known = [each for each in declared if each.kind is not Kind.ANY]
            variable.type = types.union(known) if known else types.ANY
            if variable.type.may_be(Kind.ANY):
                variable.type = types.ANY
    assignments: list[ast.Assign | ast.AnnAssign] = program.nodes_of(ast.Assign, ast.AnnAssign)
    for assignment in assignments:
        _note_doubt(program, assignment)
    for node in program.scopes.locals:
        if isinstance(node, ast.Lambda):
            _type_by_defaults(program, node)


def _find_mortals(program: Program) -> None:
    variables = program.scopes.variable
    for variable in variables.values():
        may_be_engines = variable.type.is_vague and program.uses_engine
        is_object = may_be_engines or variable.type.may_be(*types.OBJECTS)
        is_freeable = is_object and program.is_freeable(variable.type)
        variable.captured |= is_freeable and _is_given_to_generator(variable)
        variable.is_mortal = variable.captured and is_freeable
    for function in program.all_functions():
        for itself, _ in [] if function.is_static else syntax.parameters_of(function.node.args)[:1]:
            variables[itself].is_mortal = False


def _is_given_to_generator(variable: Variable) -> bool:
    """A generator's steps are a lambda, which captures the parameters."""
    first = variable.uses[0] if variable.uses else None
    listed = syntax.parent(first) if isinstance(first, ast.arg) else None
    function = syntax.parent(listed) if listed else None
    return isinstance(function, ast.FunctionDef) and syntax.is_generator(function)


def _note_doubt(program: Program, node: ast.Assign | ast.AnnAssign) -> None:
    target = node.targets[0] if isinstance(node, ast.Assign) else node.target
    variable, value = program.scopes.variable.get(target), node.value
    if variable is None or value is None or variable.type.may_be(*_HOLDING_NONE):
        return
    if isinstance(value, ast.Call) and program.facts.reference(value.func) == "typing.cast":
        value = value.args[-1] if value.args else value
    variable.may_be_none |= program.type_of(value).may_be(Kind.NONE, *types.UNKNOWN)


def _type_by_defaults(program: Program, node: ast.Lambda) -> None:
    """mypy takes the inner `n` of `lambda n=n: ...` for Any. Calls by name may pass it others."""
    assignment = syntax.parent(node)
    named = assignment.targets[0] if isinstance(assignment, ast.Assign) else node
    uses = program.scopes.variable[named].uses if named in program.scopes.variable else []
    calls = [c for use in uses if isinstance(c := syntax.parent(use), ast.Call) and c.func is use]
    for index, (parameter, default) in enumerate(syntax.parameters_of(node.args)):
        variable = program.scopes.variable[parameter]
        if default and variable.type.kind is Kind.ANY:
            passed = [each for call in calls for each in call.args[index : index + 1]]
            passed += filter(None, (syntax.keyword_argument(c, parameter.arg) for c in calls))
            variable.type = types.union(map(program.type_of, [default, *passed]))
            program.known_types |= dict.fromkeys(variable.uses, variable.type)


class _ModuleReader:
    def __init__(self, program: Program, source: Source, report: Report) -> None:
        self._program = program
        self._facts = program.facts
        self._report = report
        self._module = program.modules[source.name] = Module(source)

    def read(self) -> None:
        body = self._module.source.tree.body
        for node in body:
            if isinstance(node, syntax.FunctionNode):
                self._module.functions[node.name] = self._function(node, None)
            elif isinstance(node, ast.ClassDef):
                self._module.classes[node.name] = self._class(node)
        self._variables([s for s in body if not isinstance(s, syntax.FunctionNode | ast.ClassDef)])

    def _refuse(self, node: ast.AST, message: str, suggestion: str) -> None:
        self._report.add(problem_at(self._module.source.label, node, message, suggestion))

    def _variables(self, statements: list[ast.stmt]) -> None:
        module = self._module
        for name, declared in self._facts.variables(module.name).items():
            module.variables[name] = Attribute(name, declared, module)
        stores = Counter(
            node.id
            for node in syntax.walk(*statements)
            if isinstance(node, ast.Name)
            and isinstance(node.ctx, ast.Store)
            and node not in self._program.scopes.variable
        )
        for statement in statements:
            name, value = syntax.simple_assignment(statement) or ("", None)
            if name in module.variables and stores[name] == 1:
                module.variables[name].statement, module.variables[name].value = statement, value

    def _function(self, node: syntax.FunctionNode, owner: Class | None) -> Function:
        marked = [
            _ROLES[name] for name in map(syntax.last_name, node.decorator_list) if name in _ROLES
        ]
        role = marked[0] if marked else Role.METHOD if owner else Role.FUNCTION
        signature = self._facts.signature(
            self._module.name, owner.name if owner else "", node, node.name
        )
        written = syntax.parameters_of(node.args)
        declared, stars = iter(signature.args[:-1]), (node.args.vararg, node.args.kwarg)
        parameters = [
            Parameter(
                argument.arg,
                types.ANY if argument in stars else next(declared, types.ANY),
                self._module,
                default,
                keyword_only=argument in node.args.kwonlyargs,
                positional_only=argument in node.args.posonlyargs,
            )
            for argument, default in written
        ]
        result = signature.result if signature.args else types.ANY
        if isinstance(node, ast.AsyncFunctionDef) and result.kind is Kind.COROUTINE:
            result = result.result
        if node.name in ("__init__", "__post_init__"):
            result = types.NONE
        bound = role not in (Role.FUNCTION, Role.STATIC_METHOD)
        if bound and not (node.args.posonlyargs or node.args.args):
            self._refuse(node, f"`{node.name}` has no parameter for its object", "Add `self`")
        return Function(node, self._module, owner, role, parameters[bound:], result)

    def _class(self, node: ast.ClassDef) -> Class:
        declared = Class(node, self._module)
        for base in node.bases:
            self._inherit(declared, base.value if isinstance(base, ast.Subscript) else base)
        if declared.decorator("dataclass"):
            declared.flavour = Flavour.DATACLASS
        if declared.decorator("exposed"):
            if self._module.exposed:
                self._refuse(node, "A file can have only one @exposed class", "Move this one out")
            self._module.exposed = self._module.exposed or declared
        for statement in node.body:
            if isinstance(statement, syntax.FunctionNode):
                method = self._function(statement, declared)
                table = declared.setters if method.role is Role.SETTER else declared.methods
                table[method.name] = method
        self._attributes(declared)
        for name in declared.methods:
            if export := declared.attributes.pop(name + EXPORTED, None):
                declared.exported[name] = export
        return declared

    def _inherit(self, declared: Class, base: ast.expr) -> None:
        parent = self._program.resolve(base)
        name = self._facts.reference(base).rpartition(".")[2]
        if isinstance(parent, Class):
            if parent.flavour is not Flavour.PROTOCOL:
                declared.flavour, declared.mixed_in = parent.flavour, parent.mixed_in
                declared.base, declared.engine_base = parent, parent.engine_base
                declared.fields = dict(parent.fields)
                parent.subclasses.append(declared)
        elif (denoted := self._facts.denoted_type(base)) and denoted.kind is Kind.ENGINE:
            declared.engine_base = name
        elif (name := syntax.last_name(base)) in _FLAVOURS:
            declared.flavour, declared.mixed_in = _FLAVOURS[name], _MIXED_IN.get(name)
        elif name not in MARKER_BASES:
            hint = "Inherit from your own class or an engine class, and keep this in an attribute"
            self._refuse(base, f"A subclass of `{name}` cannot be exported", hint)

    def _attributes(self, declared: Class) -> None:
        found = self._facts.variables(self._module.name, declared.name)
        for name, type_ in found.items():
            if name not in declared.methods:
                declared.attributes[name] = Attribute(name, type_, self._module, declared)
        keyword_only = declared.option("kw_only")
        for statement in declared.node.body:
            name, value = syntax.simple_assignment(statement) or ("", None)
            annotation = (
                syntax.last_name(statement.annotation)
                if isinstance(statement, ast.AnnAssign)
                else ""
            )
            if annotation == "KW_ONLY":
                keyword_only = True
                declared.attributes.pop(name, None)
            elif attribute := declared.attributes.get(name):
                attribute.statement, attribute.value = statement, value
                is_record = (
                    declared.decorator("dataclass") or declared.flavour is Flavour.NAMED_TUPLE
                )
                if is_record and isinstance(statement, ast.AnnAssign) and annotation != "ClassVar":
                    declared.fields[name] = self._field(declared, attribute, keyword_only)
                elif value or annotation == "ClassVar":
                    attribute.storage = self._storage(declared, attribute)

    def _storage(self, declared: Class, attribute: Attribute) -> Storage:
        if declared.flavour is Flavour.ENUM and attribute.value:
            return Storage.ENUM_MEMBER
        called = attribute.value.func if isinstance(attribute.value, ast.Call) else None
        return _DECLARERS.get(self._facts.reference(called) if called else "", Storage.CLASS)

    def _field(self, owner: Class, attribute: Attribute, keyword_only: bool) -> Field:
        value = attribute.value
        if not (
            isinstance(value, ast.Call) and self._facts.reference(value.func) == "dataclasses.field"
        ):
            return Field(
                Parameter(attribute.name, attribute.type, self._module, value, None, keyword_only),
                owner,
            )
        default, factory = (
            syntax.keyword_argument(value, n) for n in ("default", "default_factory")
        )
        keyword_only = syntax.flag(value, "kw_only", keyword_only)
        parameter = Parameter(
            attribute.name, attribute.type, self._module, default, factory, keyword_only
        )
        options = [syntax.flag(value, name, default=True) for name in ("init", "repr", "compare")]
        in_init, in_repr, compared = options
        written = syntax.keyword_argument(value, "metadata")
        metadata = written and Parameter(attribute.name, types.ANY, self._module, written)
        return Field(parameter, owner, in_init, in_repr, compared, metadata or None)
