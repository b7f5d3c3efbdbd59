"""The methods that `@dataclass` and `Enum` give a class."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from python_export._analysis import types
from python_export._analysis.program import Class, Field, Storage
from python_export._analysis.types import Kind, Type
from python_export._gdscript import tree
from python_export._gdscript.tree import Block, Declare, typed
from python_export._translation import entries, guards
from python_export._translation.arguments import default_value
from python_export._translation.body import Body, Step, Translator
from python_export._translation.comparisons import equal, equal_natively
from python_export._translation.conditions import short_circuit
from python_export._translation.formatting import concatenated, text
from python_export._translation.functions import parameter_list
from python_export._translation.iteration import ENUM_MEMBERS, ENUM_NAMES
from python_export._translation.literals import literal
from python_export._translation.references import CLASS_NAME
from python_export._translation.rewriting import write_body
from python_export._translation.statements import reporting
from python_export._translation.values import Effect, Value, array, member

_SELF = Value("self", types.OBJECT, cheap=True)
_OTHER = Value("other", types.OBJECT, cheap=True)
_ORDERS = ("lt", "le", "gt", "ge")


def dataclass_methods(translator: Translator, declared: Class) -> Iterator[Block]:
    wanted: list[tuple[bool, str, Callable[[Class, Body], None]]] = [
        (declared.option("init", default=True), "__init__", _initialiser),
        (declared.option("repr", default=True), "__repr__", _representation),
        (declared.option("eq", default=True), "__eq__", _equality),
        (declared.option("eq", default=True), "__fields__", _compared_fields),
    ]
    for is_wanted, name, write in wanted:
        if is_wanted and name not in declared.methods:
            yield write_body(translator, declared.module, declared, partial(write, declared))
    if declared.option("order"):
        for name in _ORDERS:
            order = f'PyCompare.ordered(__fields__(), other.__fields__(), &"__{name}__")'
            yield [tree.Function(f"__{name}__", ["other"], "", [_declining(), tree.Return(order)])]


def _declining() -> tree.Statement:
    is_alike = "typeof(other) == TYPE_OBJECT and other and other.get_script() == get_script()"
    return tree.If(f"not ({is_alike})", [tree.Return("Py.NOT_IMPLEMENTED")])


@contextmanager
def _generated(
    body: Body, declared: Class, name: str, parameters: list[str], result: Type
) -> Iterator[None]:
    """A method that looks into the fields. It has no lines of its own, so its caller reports."""
    body.has_lines, body.result = False, result
    with body.aside() as block:
        yield
        fields = types.union(field.parameter.type for field in declared.fields.values())
        if body.translator.hazards.forms_chains(declared, fields):
            entries.count_depth(body, declared.node, block, is_direct=False)
    body.emit(tree.Function(name, parameters, body.names.annotation(result), block))


def _one_liner(name: str, parameters: list[str], result: str, value: str) -> tree.Function:
    return tree.Function(name, parameters, result, [tree.Return(value)])


def _field(body: Body, receiver: Value, field: Field) -> Value:
    return member(receiver, body.names.instance_member(field.parameter.name), field.parameter.type)


def _initialiser(declared: Class, body: Body) -> None:
    _, parameters = declared.constructor() or (declared, [])
    names = {parameter: body.names.local(parameter.name) for parameter in parameters}
    declarations = [
        typed(
            name, "" if body.program.is_freeable(each.type) else body.names.of_variable(each.type)
        )
        for each, name in names.items()
    ]
    with reporting(body, declared.node):
        written = parameter_list(body, parameters, declarations)
        with body.aside() as block:
            for field in declared.fields.values():
                parameter = field.parameter
                if field.in_init or parameter.default or parameter.factory:
                    value = names.get(parameter) or default_value(body, parameter).code
                    body.emit(tree.Assign(_field(body, _SELF, field).code, value))
            if declared.member("__post_init__"):
                body.emit(tree.Evaluate("__post_init__()"))
        body.emit(tree.Function("_init", written, "void", block))


def _representation(declared: Class, body: Body) -> None:
    body.checks_texts = False  # What cannot be shown is refused where it is asked for.
    shown = [field for field in declared.fields.values() if field.in_repr]
    steps: list[Step] = [partial(Value, f"self.{CLASS_NAME}()", types.STR)]
    if (full_name := declared.note("__qualname__")) and not declared.member("__tuple__"):
        steps = [partial(body.value, full_name)]
    for index, field in enumerate(shown):
        steps.append(partial(literal, f"{', ' if index else '('}{field.parameter.name}="))
        steps.append(partial(text, body, declared.node, _field(body, _SELF, field), as_repr=True))
    with _generated(body, declared, "__repr__", [], types.STR):
        pieces = [*body.in_order(steps), literal(")" if shown else "()")]
        body.emit(tree.Return(concatenated(pieces).code))


def _equality(declared: Class, body: Body) -> None:
    with _generated(body, declared, "__eq__", ["other"], types.OBJECT):
        body.emit(_declining())
        result = literal(True)
        for field in (each for each in declared.fields.values() if each.compared):
            test = partial(_same_field, body, declared, field)
            result = test() if result.constant else short_circuit(body, result, test, "and")
        body.emit(tree.Return(result.code))


def _same_field(body: Body, declared: Class, field: Field) -> Value:
    pair = [_field(body, each, field) for each in (_SELF, _OTHER)]
    if field.parameter.type.mentions(Kind.INSTANCE, *types.UNKNOWN) and not equal_natively(
        body, pair[0].type, pair[1].type
    ):
        return guards.helper(
            body, declared.node, "PyCompare.matches", pair, types.BOOL, Effect.WRITES
        )
    return equal(body, *pair)


def _compared_fields(declared: Class, body: Body) -> None:
    compared = [_field(body, _SELF, field) for field in declared.fields.values() if field.compared]
    body.emit(_one_liner("__fields__", [], "Array", array(compared, types.OBJECT).code))


def enum_variables(translator: Translator, declared: Class) -> Block:
    """Members are singletons, which the module's initialiser makes."""
    names = translator.names
    members = [each for each in declared.attributes.values() if each.storage is Storage.ENUM_MEMBER]
    path = names.class_path(declared)
    variables: Block = [Declare(names.of(each), path, keyword="static var") for each in members]
    tables = {ENUM_MEMBERS: "[]", ENUM_NAMES: "{}"} if members else {}
    return variables + [
        Declare(name, "", empty, "static var", inferred=True) for name, empty in tables.items()
    ]


def enum_base(declared: Class) -> str:
    return f"PyEnum.{'Valued' if declared.mixed_in else 'Member'}"
