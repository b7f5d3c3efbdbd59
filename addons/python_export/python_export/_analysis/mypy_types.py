"""Part of the mypy adapter: turn mypy's types into the compiler's."""

from collections.abc import Collection
from dataclasses import replace

from mypy import nodes as mypy_nodes
from mypy import types as mypy
from mypy.maptype import map_instance_to_supertype

from python_export._analysis import library, types
from python_export._analysis.types import Kind, Type

ENGINE_MODULE = "godot._engine"
_KINDS = {
    "builtins.bool": Kind.BOOL,
    "builtins.int": Kind.INT,
    "builtins.float": Kind.FLOAT,
    "builtins.str": Kind.STR,
    "builtins.bytes": Kind.BYTES,
    "builtins.list": Kind.LIST,
    "builtins.tuple": Kind.TUPLE,
    "builtins.range": Kind.RANGE,
    "builtins.dict": Kind.DICT,
    "builtins.set": Kind.SET,
    "builtins.frozenset": Kind.SET,
    "builtins.function": Kind.CALLABLE,
    "builtins.type": Kind.CLASS,
    "godot._signals.Signal": Kind.SIGNAL,
    "godot._engine.Callable": Kind.CALLABLE,
    **{f"builtins.{name}": Kind.LAZY for name in ("enumerate", "filter", "map", "reversed", "zip")},
    "typing.Awaitable": Kind.COROUTINE,
    "typing.Iterator": Kind.LAZY,
    "typing.MappingView": Kind.LAZY,
    "typing.Mapping": Kind.DICT,
    "typing.AbstractSet": Kind.SET,
    "typing.MutableSequence": Kind.LIST,
    "typing.Iterable": Kind.SEQUENCE,
    "typing.Container": Kind.SEQUENCE,
}
_ANYTHING = ("builtins.object", "typing.Hashable", "typing.Sized", "types.TracebackType")
_SCALARS = (*types.NUMBERS, Kind.STR, Kind.BYTES, Kind.RANGE)


def _with_bool(given: Type) -> Type:
    """mypy drops `bool` from a union with `int`. In data such as JSON it is surely meant."""
    is_data = given.may_be(Kind.INT) and given.may_be(Kind.LIST, Kind.DICT)
    return types.union([types.BOOL, given]) if is_data else given


def _fits_built_ins(protocol: mypy_nodes.TypeInfo) -> bool:
    """Such as one that asks only for `__lt__`: its values need not be objects at all."""
    built_ins = (int, float, str, bytes, list, tuple, dict, set)
    return any(set(protocol.protocol_members) <= set(dir(each)) for each in built_ins)


class TypeConverter:
    def __init__(self, shipped_modules: Collection[str]) -> None:
        self._shipped = shipped_modules
        self._converted: dict[mypy.Type | None, Type] = {}
        self._open_aliases: list[mypy_nodes.TypeAlias | None] = []

    def shipped_name(self, full_name: str) -> str:
        return library.stand_in(full_name) if library.ERRORS in self._shipped else full_name

    def convert(self, given: mypy.Type | None) -> Type:
        if self._open_aliases:
            return self._convert(given)
        found = self._converted.get(given)
        if found is None:
            found = self._converted[given] = self._convert(given)
        return found

    def _convert(self, given: mypy.Type | None) -> Type:
        if isinstance(given, mypy.TypeAliasType):
            return self._alias(given)
        match mypy.get_proper_type(given):
            case mypy.Instance() as instance:
                return self._instance(instance)
            case mypy.NoneType():
                return types.NONE
            case mypy.UnionType(items=items):
                return _with_bool(types.union(map(self.convert, items)))
            case mypy.LiteralType(fallback=fallback):
                return self.convert(fallback)
            case mypy.TupleType(items=items, partial_fallback=fallback):
                name = fallback.type.fullname if fallback.type.is_named_tuple else ""
                return replace(types.tuple_of(map(self.convert, items)), name=name)
            case mypy.TypedDictType(items=fields):
                return Type(Kind.DICT, (types.STR, types.union(map(self.convert, fields.values()))))
            case mypy.FunctionLike() as function:
                return self._function(function)
            case mypy.TypeType(item=item):
                return Type(Kind.CLASS, (self.convert(item),))
            case mypy.TypeVarType() as variable:
                return self._variable(variable)
            case mypy.UninhabitedType():
                return types.NEVER
        return types.ANY

    def _alias(self, alias: mypy.TypeAliasType) -> Type:
        """A recursive alias is followed once; below that, values are examined as they run."""
        if alias.is_recursive and alias.alias in self._open_aliases:
            return Type(Kind.OBJECT, name=alias.alias.name if alias.alias else "")
        self._open_aliases.append(alias.alias)
        converted = self.convert(mypy.get_proper_type(alias))
        self._open_aliases.pop()
        return converted

    def _variable(self, variable: mypy.TypeVarType) -> Type:
        bound = self.convert(variable.upper_bound)
        if bound.kind in (Kind.OBJECT, Kind.FOREIGN):
            return Type(Kind.OBJECT, name=variable.name)
        return bound.widened()  # A variable bound by float may well stand for int.

    def _function(self, function: mypy.FunctionLike) -> Type:
        signature = function.items[0]
        if function.is_type_obj():
            return Type(Kind.CLASS, (self.convert(signature.ret_type),))
        if len(function.items) > 1:
            return Type(Kind.CALLABLE, (types.OBJECT,))
        named = [
            (name, self.convert(argument))
            for name, argument, kind in zip(
                signature.arg_names, signature.arg_types, signature.arg_kinds, strict=True
            )
            if not kind.is_star()
        ]
        arguments = (*(argument for _, argument in named), self.convert(signature.ret_type))
        labels = tuple(name for name, _ in named)
        is_variadic = len(named) < len(signature.arg_kinds)
        name = types.VARIADIC * is_variadic
        return Type(Kind.CALLABLE, arguments, name, labels=labels, required=signature.min_args)

    def _instance(self, instance: mypy.Instance) -> Type:
        info = instance.type
        if info.is_newtype or info.is_intersection:
            return self.convert(info.bases[-1])
        if info.is_protocol and info.module_name in self._shipped and _fits_built_ins(info):
            return types.ANY
        if info.module_name in self._shipped:
            return Type(Kind.INSTANCE, name=info.fullname)
        if (name := self.shipped_name(info.fullname)) != info.fullname:
            return Type(Kind.INSTANCE, name=name)
        if info.fullname in _ANYTHING:
            return types.OBJECT
        if info.fullname == "enum.Enum":  # A member of whichever enum.
            return types.ANY
        if info.fullname.startswith("godot._containers.Packed"):
            return Type(Kind.FOREIGN, name=info.name)
        known = next((base for base in info.mro if base.fullname in _KINDS), None)
        if known:
            return self._library_instance(instance, known)
        if info.module_name == ENGINE_MODULE:
            is_object = info.has_base(f"{ENGINE_MODULE}.Object")
            return Type(Kind.ENGINE if is_object else Kind.VALUE, name=info.name)
        is_open = info.is_protocol or info.fullname == "enum.Enum"
        return types.ANY if is_open else Type(Kind.FOREIGN, name=info.fullname)

    def _library_instance(self, instance: mypy.Instance, known: mypy_nodes.TypeInfo) -> Type:
        kind = _KINDS[known.fullname]
        if kind in _SCALARS:
            return Type(kind)
        if kind is Kind.LAZY:
            iterables = (base for base in instance.type.mro if base.fullname == "typing.Iterable")
            known = next(iterables, known)
        arguments = map_instance_to_supertype(instance, known).args
        if known.name == "enumerate":  # Its argument is the type of its source's items.
            return Type(kind, (types.tuple_of([types.INT, self.convert(arguments[0])]),))
        name = instance.type.name if known.name == "frozenset" else ""
        if kind is Kind.SEQUENCE and not instance.type.has_base("typing.Sequence"):
            name = types.ITERABLE
        return Type(kind, tuple(map(self.convert, arguments)), name)
