"""Changes a module in place, so that all that refers to its classes and functions follows.

Functions are given their new code. Of the other statements only those run that have changed, or
that work a constant out from one that has. So a module's variables keep their values too.
"""

import __future__

import ast
import copy
import dataclasses
import gc
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from functools import partial
from types import CodeType, FunctionType, ModuleType
from typing import Any

from godot._debugging import outlines

_ABSENT = object()
_MAKER = "__godot_patch__"
_IMPLICIT = {"__qualname__", "__firstlineno__", "__static_attributes__", "__classdictcell__"}


class Patch:
    """Either all of it is applied, or `apply` raises and the module is as it was."""

    def __init__(self, module: ModuleType, old: bytes, new: bytes) -> None:
        self._names = vars(module)
        self._file: str = self._names["__file__"]
        self._old, self._old_code = self._read(old)
        self._new, self.code = (self._old, self._old_code) if new == old else self._read(new)
        self._stale: set[str] = set()
        self._undo: list[Callable[[], object]] = []
        self.rebound: set[str] = set()
        """The names of the module and of its classes that have other values now."""
        self.left_out: list[tuple[int, str]] = []
        """The line and the name of each class whose change takes a restart."""

    def _read(self, source: bytes) -> tuple[ast.Module, CodeType]:
        """It must give the code that the importer would."""
        # `ast.parse` would add a frame of its own to a syntax error's report.
        tree: Any = compile(source, self._file, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
        return tree, compile(tree, self._file, "exec", dont_inherit=True)

    def apply(self, rebound_elsewhere: set[str]) -> None:
        self._stale |= rebound_elsewhere
        before = self._names.copy()
        try:
            self._swap_code()
            self._update_module()
        except BaseException:
            for undo in reversed(self._undo):
                undo()
            for name in self._names.keys() - before.keys():
                del self._names[name]
            self._names.update(before)
            raise

    def _set(self, owner: Any, name: str, value: Any) -> None:
        is_class = isinstance(owner, type)
        old = vars(owner).get(name, _ABSENT) if is_class else getattr(owner, name, _ABSENT)
        _assign(owner, name, value)
        self._undo.append(partial(_assign, owner, name, old))

    def _swap_code(self) -> None:
        """This reaches decorated functions, closures and connected lambdas as well."""
        if self.code is self._old_code:
            return
        olds, news = _by_name(self._old_code), _by_name(self.code)
        successors = {
            old: new
            for name in olds
            if len(olds[name]) == len(news[name])  # Or one lambda might become its neighbour.
            for old, new in zip(olds[name], news[name], strict=True)
            if _interface(old) == _interface(new)
        }
        for function in gc.get_referrers(self._names):
            if type(function) is FunctionType and function.__globals__ is self._names:
                code = function.__code__
                twins = olds[code.co_qualname]
                new = successors.get(twins[0] if len(twins) == 1 else _twin(code, twins))
                if new is not None and _interface(new) == _interface(code):
                    self._set(function, "__code__", new)

    def _update_module(self) -> None:
        classes = {each.name: each for each in self._old.body if isinstance(each, ast.ClassDef)}
        known = {outlines.outline(each) for each in self._old.body}
        for statement in self._new.body:
            if isinstance(statement, ast.ClassDef) and statement.name in classes:
                self._update_class(classes[statement.name], statement)
            elif self._is_due(statement, known):
                before = self._names.copy()
                self._run(statement, self._names)
                for name, value in self._names.copy().items():
                    self._names[name] = self._merged(name, before.get(name, _ABSENT), value)

    def _is_due(self, statement: ast.stmt, known: set[str], *, in_class: bool = False) -> bool:
        if outlines.outline(statement) not in known:
            return True
        if isinstance(statement, ast.ImportFrom):
            return any(each.name in self._stale for each in statement.names)
        bound = list(outlines.names_bound(statement))
        is_constant = bool(bound) and all(name.isupper() for name in bound)
        is_declared = is_constant or in_class or isinstance(statement, outlines.Function)
        return is_declared and not self._stale.isdisjoint(outlines.names_needed(statement))

    def _merged(self, name: str, old: Any, new: Any) -> Any:
        """A plain function stays the same object, since others hold it."""
        if old is new:
            return old
        if self._is_own_function(old) and self._is_own_function(new):
            cells = old.__code__.co_freevars
            if cells == new.__code__.co_freevars and set(cells) <= {"__class__"}:
                for part in "code", "defaults", "kwdefaults", "annotations":
                    self._set(old, f"__{part}__", getattr(new, f"__{part}__"))
                return old
        if old is not _ABSENT:
            self.rebound.add(name)
            self._stale.add(name)
        return new

    def _is_own_function(self, value: object) -> bool:
        return type(value) is FunctionType and value.__globals__ is self._names

    def _run(self, statement: ast.stmt, scope: dict[str, Any]) -> None:
        flags = self.code.co_flags & __future__.annotations.compiler_flag
        module = ast.fix_missing_locations(ast.Module([statement], []))
        exec(compile(module, self._file, "exec", flags, dont_inherit=True), self._names, scope)

    def _update_class(self, old: ast.ClassDef, new: ast.ClassDef) -> None:
        if not isinstance(cls := self._names.get(new.name), type):
            return  # A decorator has put something else in its place.
        known = {outlines.outline(each) for each in old.body}
        due = [each for each in new.body if self._is_due(each, known, in_class=True)]
        gone = {name for each in old.body for name in outlines.names_bound(each)}
        gone -= {name for each in new.body for name in outlines.names_bound(each)}
        if not _can_change(cls, old, new, due):
            self.left_out.append((new.lineno, new.name))
            due = [each for each in due if isinstance(each, outlines.Function)]
            gone = set()
        for name in gone & vars(cls).keys():
            self._set(cls, name, _ABSENT)
        # A getter and its setter make one property, so they run together.
        names = {name for each in due for name in outlines.names_bound(each)}
        due = [each for each in new.body if names.intersection(outlines.names_bound(each))]
        if due:
            self._run_in_class(cls, new, due)
        self._give_new_attributes(cls, outlines.new_attributes(old, new))

    def _run_in_class(self, cls: type, node: ast.ClassDef, body: list[ast.stmt]) -> None:
        """As a class statement, which `super()` and private names need, whose metaclass is ours."""

        def make(name: str, bases: object, members: dict[str, Any]) -> type:
            if cell := members.pop("__classcell__", None):
                cell.cell_contents = cls
            for key, value in members.items():
                old = vars(cls).get(key, _ABSENT)
                if key not in _IMPLICIT and self._merged(key, old, value) is not old:
                    self._set(cls, key, value)
                    if hasattr(type(value), "__set_name__"):
                        value.__set_name__(cls, key)
            return cls

        vars(make)["__prepare__"] = lambda name, bases: dict(vars(cls))
        statement = copy.copy(node)
        statement.bases, statement.decorator_list, statement.body = [], [], body
        statement.keywords = [ast.keyword("metaclass", ast.Name(_MAKER, ast.Load()))]
        self._run(statement, {_MAKER: make})

    def _give_new_attributes(self, cls: type, attributes: list[tuple[str, ast.expr]]) -> None:
        """Objects that exist get what `__init__` would now give them, where that needs no more
        than `self`."""
        for name, value in attributes:
            code = compile(ast.Expression(value), self._file, "eval")
            for instance in gc.get_objects():
                if cls in type(instance).__mro__ and not hasattr(instance, name):
                    with suppress(NameError):
                        self._set(instance, name, eval(code, self._names | {"self": instance}))


def _assign(owner: object, name: str, value: object) -> None:
    if value is _ABSENT:
        delattr(owner, name)
    else:
        setattr(owner, name, value)


def _can_change(cls: type, old: ast.ClassDef, new: ast.ClassDef, due: list[ast.stmt]) -> bool:
    """A dataclass's or a named tuple's fields, and an enum's members, are fixed for good."""
    if outlines.heading(old) != outlines.heading(new):
        return False
    has_fields = dataclasses.is_dataclass(cls) or issubclass(cls, tuple | Enum)

    def fields(body: list[ast.stmt]) -> list[str]:
        return [ast.dump(each) for each in body if isinstance(each, ast.Assign | ast.AnnAssign)]

    has_inner_class = any(isinstance(each, ast.ClassDef) for each in due)
    are_fields_same = fields(old.body) == fields(new.body) and not fields(due)
    return not has_inner_class and (are_fields_same or not has_fields)


def _by_name(module_code: CodeType) -> defaultdict[str, list[CodeType]]:
    found = defaultdict(list)
    for code in outlines.nested(module_code):
        found[code.co_qualname].append(code)
    return found


def _twin(code: CodeType, candidates: list[CodeType]) -> Any:
    """Among those of one name, such as a function's lambdas."""
    places = list(code.co_positions())
    return next((each for each in candidates if list(each.co_positions()) == places), None)


def _interface(code: CodeType) -> tuple[object, ...]:
    """What a function's defaults and closure depend on."""
    count = code.co_argcount + code.co_kwonlyargcount
    return code.co_freevars, code.co_argcount, code.co_varnames[code.co_argcount : count]
