"""Types that only a `cast`, an annotation over `Any` or an outdated narrowing vouches for.

Typed GDScript would convert such a value, or read it as what it is not. So it is looked at first.
"""

import ast
from dataclasses import replace

from python_export._analysis import syntax, types
from python_export._analysis.narrowings import covers
from python_export._analysis.program import Flavour
from python_export._analysis.types import Kind, Type
from python_export._translation import guards
from python_export._translation.body import Body
from python_export._translation.literals import quoted
from python_export._translation.values import Value, item_at

_VARIANT_TYPES = {
    Kind.NONE: "TYPE_NIL",
    Kind.BOOL: "TYPE_BOOL",
    Kind.INT: "TYPE_INT",
    Kind.FLOAT: "TYPE_FLOAT",
    Kind.STR: "TYPE_STRING",
    Kind.BYTES: "TYPE_PACKED_BYTE_ARRAY",
    Kind.RANGE: "TYPE_ARRAY",
    Kind.SIGNAL: "TYPE_SIGNAL",
    Kind.CALLABLE: "TYPE_CALLABLE",
}
ANYTHING = "null"
_TAKING_NONE = ("print", "str", "repr", "bool", "isinstance", "callable", "type")


def shape(body: Body, given: Type, *, deep: bool = True) -> str:
    """The type as py_type.gd reads it. Unless `deep`, it leaves out what takes a loop to check."""

    def listed(word: str, *parts: Type) -> str:
        looks_inside = deep or word == "fixed"
        inner = (shape(body, part, deep=deep) if looks_inside else ANYTHING for part in parts)
        return f"[{', '.join([quoted(word), *inner])}]"

    match given.kind:
        case Kind.UNION:
            options = list(dict.fromkeys(shape(body, each, deep=deep) for each in given.args))
            if ANYTHING in options:
                return ANYTHING
            return options[0] if len(options) == 1 else f'["either", {", ".join(options)}]'
        case Kind.TUPLE if given.fixed:
            return listed("fixed", *given.args)
        case Kind.SEQUENCE if given.name == types.ITERABLE:
            return listed("iterable", given.item)
        case Kind.LIST | Kind.TUPLE | Kind.SEQUENCE | Kind.SET:
            return listed(given.kind.name.lower(), given.item)
        case Kind.DICT:
            return listed("dict", given.item, given.result)
        case Kind.VALUE:
            return f"TYPE_{given.name.upper()}"
        case Kind.INSTANCE if (
            found := body.program.class_of(given)
        ) and found.flavour is Flavour.PROTOCOL:
            names = [name for name in (*found.attributes, *found.methods) if name[:2] != "__"]
            members = (quoted(body.names.for_engine(name)) for name in names)
            return f'["having", {", ".join(members)}]' if names else ANYTHING
        case Kind.INSTANCE | Kind.ENGINE:
            return body.names.annotation(given) or ANYTHING
    return _VARIANT_TYPES.get(given.kind, ANYTHING)


def doubt(body: Body, value: Value, wanted: Type, *, deep: bool = True) -> str:
    """A quick test that is false for nearly every value that fits, or "" if there is none."""
    outline = shape(body, wanted, deep=deep)
    if wanted.fixed:
        parts = [
            doubt(body, item_at(value, at, part), part, deep=deep)
            for at, part in enumerate(wanted.args)
            if shape(body, part) != ANYTHING
        ]
        outside = [f"{value.code} is not Array", f"{value.code}.size() != {len(wanted.args)}"]
        tests = [*outside, f"not {value.code}.is_read_only()", *parts]
        return " or ".join(tests) if all(parts) else ""
    if wanted.kind is Kind.UNION and wanted.is_only(*types.NUMBERS, Kind.STR, Kind.VALUE):
        return " and ".join(doubt(body, value, each) for each in wanted.args)
    if outline == '["dict", null, null]':
        return f"{value.code} is not Dictionary or {value.code}.is_typed_value()"
    if outline.startswith("TYPE_"):
        return (
            f"{value.code} is not {body.names.annotation(wanted)}"
            if wanted.kind is not Kind.NONE
            else ""
        )
    if outline == '["list", null]':
        return f"{value.code} is not Array or {value.code}.is_read_only()"
    if wanted.without_none.kind in types.OBJECTS and body.names.annotation(wanted):
        outline = shape(body, wanted.without_none)
        return f"not ({value.code} and is_instance_of({value.code}, {outline}))"
    return ""


def claimed(body: Body, node: ast.AST, value: Value, wanted: Type, *, deep: bool = True) -> Value:
    outline = shape(body, wanted, deep=deep)
    if outline == ANYTHING:
        return value.as_type(wanted)
    if not (value.cheap and value.annotation == ""):
        value = body.keep(value.as_type(types.OBJECT))
    test = f"PyType.is_not({value.code}, {outline}, {quoted(str(wanted))})"
    guards.report_if(body, node, test, given=doubt(body, value, wanted, deep=deep))
    return replace(value, type=wanted, annotation="")


def is_unsure_generic(body: Body, owner: Type, declared: Type) -> bool:
    """Whether what generic code gives may not be of the type that mypy has worked out for it."""
    is_mapping = any(each.member("__mapping__") for each in body.program.classes_of(owner))
    return declared.mentions(Kind.OBJECT) and (is_mapping or body.translator.hazards.has_strays)


def is_unproven(given: Type, wanted: Type) -> bool:
    """Whether mypy lets such a value into such a place only because it knows too little."""
    for part, place in types.paired(given, wanted):
        is_vague = part.kind is Kind.ANY
        is_disguised = (
            part.kind is Kind.FLOAT and place.may_be(Kind.INT) and not place.may_be(Kind.FLOAT)
        )
        if (is_vague or is_disguised) and not place.may_be(*types.UNKNOWN):
            return True
    return False


def as_unseen(body: Body, value: Value, wanted: Type) -> Value:
    """In a module without annotations, mypy is not shown what is assigned to an attribute."""
    if not body.module.source.is_loose or covers(body.program, wanted, value.type):
        return value
    return replace(value, type=types.ANY, constant=None, parts=None)


def cast(body: Body, node: ast.Call, value: Value) -> Value:
    wanted = body.type_of(node)
    if wanted.may_be(*types.UNKNOWN) or set(value.type.options) <= set(wanted.options):
        return value.as_type(wanted)
    is_nullable = wanted.may_be(Kind.NONE, *types.OBJECTS)
    if is_nullable or not value.type.may_be(Kind.NONE, *types.UNKNOWN):
        return claimed(body, node, value, wanted)
    value = claimed(body, node, value, types.union([wanted, types.NONE]))
    return perhaps_none(body, node, value.as_type(wanted))


def narrowed(body: Body, node: ast.AST, value: Value, declared: Type) -> Value:
    """What other code may have changed since the test or the assignment that mypy goes by."""
    if value.type == declared or value.type.kind in (Kind.NONE, Kind.NEVER, Kind.ANY):
        return value
    wanted = declared.narrowed_to(value.type)
    outline = shape(body, wanted, deep=False)
    if outline == shape(body, declared, deep=False) or syntax.parent(node) is None:
        return value
    if outline == shape(body, declared.without_none, deep=False):
        return value if wanted.may_be(*types.OBJECTS) else perhaps_none(body, node, value)
    if declared.kind is not Kind.UNION and declared.kind not in (*types.OBJECTS, *types.UNKNOWN):
        return value
    if _takes_none(body, node) and declared.is_only(*types.NUMBERS, Kind.STR, Kind.NONE):
        return replace(value, type=declared, annotation="")
    return claimed(body, node, value, wanted, deep=False)


def perhaps_none(body: Body, node: ast.AST, value: Value) -> Value:
    """A value that may be None, although its type has no room for that."""
    if _takes_none(body, node):
        return replace(value, type=types.union([value.type, types.NONE]), annotation="")
    if not (value.cheap and value.annotation == ""):
        value = body.keep(value.as_type(types.OBJECT)).as_type(value.type)
    use = syntax.parent(node)
    name = use.attr if isinstance(use, ast.Attribute) else ""
    action = f"Py.absent({body.where(use if name and use else node).code}, null, {quoted(name)})"
    body.emit(guards.guard(body, f"{value.code} == null", action))
    return value


def _takes_none(body: Body, node: ast.AST) -> bool:
    """Whether the place of this expression does with None what Python does."""
    match syntax.parent(node):
        case ast.Compare(_, [ast.Is() | ast.IsNot() | ast.Eq() | ast.NotEq()]):
            return True
        case ast.If() | ast.While() | ast.Assert() | ast.UnaryOp(ast.Not()) | ast.Expr():
            return True
        case ast.IfExp(test) if test is node:
            return True
        case ast.FormattedValue():
            return True
        case ast.BoolOp() as chain:
            return _takes_none(body, chain) or (
                isinstance(chain.op, ast.Or) and node is not chain.values[-1]
            )
        case ast.Call(ast.Name(name), arguments):
            return name in _TAKING_NONE and node in arguments
        case ast.Assign([target]) | ast.AnnAssign(target) if target is not node:
            variable = body.program.scopes.variable.get(target)
            return variable is not None and (
                variable.may_be_none or variable.type.may_be(Kind.NONE)
            )
    return False
