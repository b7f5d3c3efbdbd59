"""Run mypy and answer questions about the `ast` nodes of shipped code.

mypy's internals change between releases, so only the modules named `mypy_*` import it.
"""

import ast
import os
import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import cast

from mypy import build, nodes
from mypy import types as mypy_types
from mypy.errors import CompileError as MypyError
from mypy.modulefinder import BuildSource
from mypy.options import Options
from mypy.server.subexpr import get_subexpressions
from mypy.subtypes import find_member
from mypy.typevars import fill_typevars_with_any

from python_export._analysis import syntax, types
from python_export._analysis.complaints import Gravity, read_complaints
from python_export._analysis.mypy_plugin import OperatorTypes
from python_export._analysis.mypy_types import ENGINE_MODULE, TypeConverter
from python_export._analysis.sources import Source
from python_export._analysis.types import Kind, Type
from python_export._lowering import loosening
from python_export._problems import Problem, Report
from python_export._project import BINDING, Project

_HARMLESS_ERRORS = [
    "func-returns-value",
    "str-unpack",
    "var-annotated",
    "truthy-function",
    "unused-coroutine",
    "abstract",
    "type-abstract",
    "empty-body",
]
_TYPED_NODES = ast.expr | ast.MatchAs
_MYPY_GROUPS = {nodes.NameExpr: "name", nodes.CallExpr: "call", nodes.LambdaExpr: "lambda"}
_AST_GROUPS = {
    ast.Name: "name",
    ast.JoinedStr: "call",
    ast.MatchAs: "name",
    ast.Call: "call",
    ast.Lambda: "lambda",
}


def infer_types(project: Project, sources: Sequence[Source], report: Report) -> "Facts":
    if not (BINDING / "godot" / "_engine.pyi").exists():
        hint = "Run addons/pythonscript/install.py"
        report.add(Problem(sources[0].label, 1, 1, "The engine's stubs are missing", hint))
        report.raise_if_any()
    # Passing the text makes mypy check these modules afresh: its cache holds no expression types.
    inputs = [BuildSource(str(source.file), source.name, source.text) for source in sources]
    inputs.append(BuildSource(None, loosening.HINTS_MODULE, loosening.HINTS_SOURCE))
    try:
        options = _options(project, sources)
        result = build.build(inputs, options, extra_plugins=[OperatorTypes(options)])
    except MypyError as error:
        complaints = read_complaints(sources, error.messages, lambda *_: False)
        report.add(*(each.problem for each in complaints))
        report.raise_if_any()
        raise
    return Facts(result, sources)


def _options(project: Project, sources: Sequence[Source]) -> Options:
    options = Options()
    options.export_types = options.preserve_asts = True
    options.check_untyped_defs = options.check_unreachable = True
    options.allow_redefinition = True  # A variable that is given several types has their union.
    options.native_parser = False  # With Python's parser, positions are those of our own trees.
    options.mypy_path = [*map(str, project.search_paths), str(BINDING)]
    options.raise_exceptions = True  # Otherwise it prints its own faults, and exits.
    options.test_env = True  # Otherwise it turns the garbage collector back on.
    options.python_executable = None
    options.cache_dir = str(project.cache / "mypy")
    # What it would keep of shipped modules is never read.
    options.per_module_options = {each.name: {"cache_dir": os.devnull} for each in sources}
    options.disable_error_code = _HARMLESS_ERRORS
    options.show_absolute_path = options.show_column_numbers = True
    return options


def _match_expressions(source: Source, tree: nodes.MypyFile) -> dict[ast.AST, nodes.Expression]:
    """Pair the two syntax trees by position. Where mypy nests several nodes, the outer counts."""
    by_place: dict[tuple[object, ...], nodes.Expression] = {}
    for each in get_subexpressions(tree):
        group = _MYPY_GROUPS.get(type(each))
        end = () if group == "lambda" else (each.end_line, each.end_column)
        by_place.setdefault((group, each.line, each.column, *end), each)
    matched: dict[ast.AST, nodes.Expression] = {}
    for node in source.nodes:
        if isinstance(node, _TYPED_NODES) and node not in matched:
            group = _AST_GROUPS.get(type(node))
            place = syntax.checked_at(node)
            if found := by_place.get((group, *(place[:2] if group == "lambda" else place))):
                matched[node] = found
        if isinstance(node, ast.JoinedStr) and node in matched:
            matched.update(_match_fields(node, matched[node]))
    return matched


def _match_fields(
    node: ast.JoinedStr, rewritten: nodes.Expression
) -> Iterator[tuple[ast.AST, nodes.Expression]]:
    """mypy reads an f-string as `"".join([..., "{:{}}".format(x, spec)])`, and moves each x."""
    pieces = [rewritten]
    if len(node.values) > 1 and isinstance(rewritten, nodes.CallExpr):
        pieces = cast(nodes.ListExpr, rewritten.args[0]).items
    for field, piece in zip(node.values, pieces, strict=False):
        if isinstance(field, ast.FormattedValue) and isinstance(piece, nodes.CallExpr):
            yield from zip(filter(None, [field.value, field.format_spec]), piece.args, strict=False)


class Facts:
    """What mypy found out."""

    def __init__(self, result: build.BuildResult, sources: Sequence[Source]) -> None:
        self._files = result.files
        self._inferred = result.types
        converter = TypeConverter({source.name for source in sources})
        self._convert, self._shipped_name = converter.convert, converter.shipped_name
        self._expressions: dict[ast.AST, nodes.Expression] = {}
        for source in sources:
            self._expressions |= _match_expressions(source, result.files[source.name])
        self.engine_members = cache(self._engine_members)
        self.value_types_with = cache(self._value_types_with)
        self.complaints = list(read_complaints(sources, result.errors, self._engine_has))
        self.doubted_lines: dict[str, set[int]] = {}
        for each in self.complaints:
            if each.gravity is Gravity.WRONG_TYPE:
                self.doubted_lines.setdefault(each.source.name, set()).add(each.line)

    def type_of(self, node: ast.AST) -> Type:
        """An expression's type at that place, after narrowing."""
        if isinstance(node, ast.Constant) and isinstance(node.value, bool | None):
            return types.NONE if node.value is None else types.BOOL  # To mypy they are names.
        expression = self._expressions.get(node)
        inferred = self._inferred.get(expression) if expression else None
        if inferred is None and isinstance(expression, nodes.MemberExpr) and not expression.node:
            return self._member_type(expression)
        if inferred is None or isinstance(mypy_types.get_proper_type(inferred), _UNSETTLED):
            return self.declared_type(node)
        converted = self._convert(inferred)
        if converted.kind in _CONVERTED_ON_ASSIGNMENT and isinstance(expression, nodes.MemberExpr):
            # mypy expects back what was assigned, but an engine property gives its own type.
            declared = self._member_type(expression) if self._is_engines(expression) else converted
            return declared if declared.kind in _PLAIN_DATA else converted
        return converted

    def declared_type(self, node: ast.AST) -> Type:
        """The type of the variable or function that a name stands for."""
        return self._symbol_type(self._symbol(node))

    def declared_member(self, node: ast.Attribute) -> Type:
        """What may be assigned to it, whatever has been before."""
        member = self._expressions.get(node)
        declared = self._member_type(member) if isinstance(member, nodes.MemberExpr) else types.ANY
        return types.union([declared, types.NONE]) if declared.kind is Kind.ENGINE else declared

    def reference(self, node: ast.AST) -> str:
        """The full name of the module, or module-level thing, that a name stands for, or ""."""
        symbol = self._symbol(node)
        if isinstance(symbol, nodes.TypeAlias):
            target = mypy_types.get_proper_type(symbol.target)
            if isinstance(target, mypy_types.Instance):
                return self._shipped_name(target.type.fullname)
        expression = self._expressions.get(node)
        is_attribute = isinstance(expression, nodes.MemberExpr) and expression.kind is None
        return self._shipped_name(symbol.fullname) if symbol and not is_attribute else ""

    def denoted_type(self, node: ast.AST) -> Type | None:
        """The type that a class's name or an alias stands for."""
        symbol = self._symbol(node)
        if isinstance(symbol, nodes.TypeAlias):
            return self._convert(symbol.target)
        if isinstance(symbol, nodes.TypeInfo):
            return self._convert(fill_typevars_with_any(symbol))
        return None

    def is_new_type(self, node: ast.AST) -> bool:
        symbol = self._symbol(node)
        return isinstance(symbol, nodes.TypeInfo) and symbol.is_newtype

    def variables(self, module: str, class_name: str = "") -> dict[str, Type]:
        """A module's own variables, or the attributes that one of its classes declares."""
        owner = f"{module}.{class_name}" if class_name else module
        return {
            name: self._symbol_type(entry.node)
            for name, entry in self._table(module, class_name).items()
            if isinstance(entry.node, nodes.Var)
            and entry.node.fullname == f"{owner}.{name}"
            and not name.startswith("__")
        }

    def signature(self, module: str, class_name: str, node: ast.AST, name: str) -> Type:
        """The type of a function, of a method, or of one half of a property."""
        entry = self._table(module, class_name).get(name)
        symbol = entry.node if entry else None
        if isinstance(symbol, nodes.OverloadedFuncDef):
            parts = [*symbol.items, *filter(None, [symbol.impl])]
            line = syntax.checked_at(node)[0]
            symbol = next((part for part in reversed(parts) if part.line <= line), None)
        return self._symbol_type(symbol.func if isinstance(symbol, nodes.Decorator) else symbol)

    @cached_property
    def engine_names(self) -> frozenset[str]:
        """The engine's classes, singletons, constants and utility functions."""
        return frozenset(self._files[ENGINE_MODULE].names)

    def engine_ancestors(self, class_name: str) -> list[str]:
        """An engine class and its bases."""
        return [info.name for info in self._engine_bases(class_name)]

    def _engine_members(self, class_name: str) -> set[str]:
        return {name for info in self._engine_bases(class_name) for name in info.names}

    @cached_property
    def signal_members(self) -> set[str]:
        info = self._files["godot._signals"].names["Signal"].node
        assert isinstance(info, nodes.TypeInfo)
        return {name for name in info.names if not name.startswith("_")}

    def _value_types_with(self, member: str) -> dict[str, Type]:
        """The vectors, colours and the like whose instances have a member, and its type there."""
        found = {}
        for name in _VALUE_TYPES:
            instance = mypy_types.Instance(self._engine_bases(name)[0], [])
            if member.islower() and member[0] != "_" and member in instance.type.names:
                found[name] = self._convert(find_member(member, instance, instance))
        return found

    def _engine_has(self, owner: str, member: str) -> bool | None:
        stub = (BINDING / "godot" / "_engine.pyi").read_text("utf-8")
        if re.search(rf"^    (?:def )?{member}[(:]", stub, re.MULTILINE):
            return True
        is_object = owner in self.engine_names and "Object" in self.engine_ancestors(owner)
        return None if is_object else False

    def _member_type(self, member: nodes.MemberExpr) -> Type:
        """mypy records no type for the `a.b` of an `a.b += c` that works in place."""
        receivers = (
            mypy_types.flatten_nested_unions([self._inferred[member.expr]])
            if member.expr in self._inferred
            else []
        )
        found = []
        for receiver in mypy_types.get_proper_types(receivers):
            if isinstance(receiver, mypy_types.TypeVarType):
                receiver = mypy_types.get_proper_type(receiver.upper_bound)
            found.append(
                find_member(member.name, receiver, receiver)
                if isinstance(receiver, mypy_types.Instance)
                else None
            )
        return types.union(map(self._convert, found)) if found else types.ANY

    def _is_engines(self, member: nodes.MemberExpr) -> bool:
        receiver = mypy_types.get_proper_type(self._inferred.get(member.expr))
        found = (
            receiver.type.get(member.name) if isinstance(receiver, mypy_types.Instance) else None
        )
        return found is not None and (found.fullname or "").startswith(f"{ENGINE_MODULE}.")

    def _engine_bases(self, class_name: str) -> list[nodes.TypeInfo]:
        info = self._files[ENGINE_MODULE].names[class_name].node
        return info.mro[:-1] if isinstance(info, nodes.TypeInfo) else []

    def _table(self, module: str, class_name: str) -> nodes.SymbolTable:
        table = self._files[module].names
        if not class_name:
            return table
        info = table[class_name].node
        return info.names if isinstance(info, nodes.TypeInfo) else nodes.SymbolTable()

    def _symbol(self, node: ast.AST) -> nodes.SymbolNode | None:
        expression = self._expressions.get(node)
        return expression.node if isinstance(expression, nodes.RefExpr) else None

    def _symbol_type(self, symbol: nodes.SymbolNode | None) -> Type:
        if isinstance(symbol, nodes.Var | nodes.FuncDef | nodes.Decorator):
            return self._convert(symbol.type)
        return types.ANY


_VALUE_TYPES = (
    *(f"Vector{size}{whole}" for size in "234" for whole in ("", "i")),
    *("Color", "Rect2", "Rect2i", "Transform2D", "Transform3D", "Basis", "Quaternion", "Plane"),
    *("AABB", "Projection"),
)
_CONVERTED_ON_ASSIGNMENT = (Kind.BOOL, Kind.INSTANCE, Kind.TUPLE, Kind.RANGE, Kind.FOREIGN)
_PLAIN_DATA = (Kind.INT, Kind.FLOAT, Kind.STR, Kind.LIST)
_UNSETTLED = (mypy_types.PartialType, mypy_types.DeletedType)
