"""The methods that `@dataclass` and `Enum` give a class."""

from collections.abc import Callable, Iterator
from functools import partial

from python_export._analysis import types
from python_export._analysis.program import Class, Field, Storage
from python_export._gdscript import tree
from python_export._gdscript.tree import Block, Declare, typed
from python_export._translation.arguments import default_value
from python_export._translation.body import Body, Translator, write_body
from python_export._translation.comparisons import equal
from python_export._translation.formatting import concatenated, text
from python_export._translation.functions import parameter_list
from python_export._translation.literals import literal
from python_export._translation.loops import ENUM_MEMBERS, ENUM_NAMES
from python_export._translation.references import CLASS_NAME
from python_export._translation.statements import reporting
from python_export._translation.values import Level, Value, all_of, array, member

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
            order = f"Py.{name}(__fields__(), other.__fields__())"
            yield [_one_liner(f"__{name}__", ["other"], "bool", order)]


def _one_liner(name: str, parameters: list[str], result: str, value: str) -> tree.Function:
    return tree.Function(name, parameters, result, [tree.Return(value)])


def _field(body: Body, receiver: Value, field: Field) -> Value:
    return member(receiver, body.names.instance_member(field.parameter.name), field.parameter.type)


def _initialiser(declared: Class, body: Body) -> None:
    _, parameters = declared.constructor() or (declared, [])
    names = {parameter: body.names.local(parameter.name) for parameter in parameters}
    declarations = [typed(name, body.names.annotation(each.type)) for each, name in names.items()]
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
    body.in_failure_message = True  # What cannot be shown is refused where it is asked for.
    pieces = [Value(f"self.{CLASS_NAME}()", types.STR)]
    shown = [field for field in declared.fields.values() if field.in_repr]
    for index, field in enumerate(shown):
        label = literal(f"{', ' if index else '('}{field.parameter.name}=")
        pieces += [label, text(body, declared.node, _field(body, _SELF, field), as_repr=True)]
    pieces.append(literal(")" if shown else "()"))
    body.emit(_one_liner("__repr__", [], "String", concatenated(pieces).code))


def _equality(declared: Class, body: Body) -> None:
    same_class = Value(
        "other is Object and other.get_script() == get_script()", types.BOOL, Level.AND
    )
    compared = [field for field in declared.fields.values() if field.compared]
    tests = [
        equal(body, _field(body, _SELF, field), _field(body, _OTHER, field)) for field in compared
    ]
    body.emit(_one_liner("__eq__", ["other"], "bool", all_of([same_class, *tests]).code))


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
