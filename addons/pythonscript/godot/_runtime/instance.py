"""Joins one engine object to the instance of its script's class."""

import weakref
from collections.abc import Callable, Coroutine
from typing import Any

import godot
from godot import _native
from godot._runtime import objects, reporting
from godot._runtime.arguments import restoring
from godot._runtime.reflection import Description, ScriptClass
from godot._signals import Signal

MISSING = object()
_SHORTCUTS, _TARGET = 2, 3
_EVERY_FRAME = ("_process", "_physics_process")


class ScriptInstance:
    is_placeholder = False

    def __init__(self, script: Any, declared: ScriptClass, owner: _native.Variant) -> None:
        self._join(script, declared, owner)
        self._kept: Any = _native.hold(declared.cls, owner)
        self.target: Callable[[], Any] = weakref.ref(self._kept)
        self.finder[_TARGET] = self.target
        objects.adopt(self._kept)

    def _join(self, script: Any, declared: ScriptClass, owner: _native.Variant) -> None:
        self.script = script
        # What native/callbacks.c reads. Its address is how the engine knows this instance.
        self.finder: list[Any] = [self.find_method, self.has_method, {}, None]
        self.declared = declared
        self.instance_id = _native.instance_id(owner)
        self.pointer = 0  # The engine's own record of this instance.
        self._script_reference = script.variant()

    @property
    def declared(self) -> ScriptClass:
        return self._declared

    @declared.setter
    def declared(self, declared: ScriptClass) -> None:
        self._declared = declared
        if type(self) is ScriptInstance:  # The editor's have methods of their own.
            self.finder[_SHORTCUTS] = declared.shortcuts

    def initialise(self) -> None:
        try:
            self.target().__init__()
        except BaseException as error:
            reporting.report(error, (self.script.path, 0))

    def detach(self) -> None:
        objects.forget(self.instance_id)
        del self.finder, self._script_reference
        self._kept = None

    def keep(self) -> None:
        self._kept = self.target()

    def keep_only_if_shared(self) -> None:
        """A reference-counted object and its instance hold each other. While the instance's
        reference is the only one, the engine lets go, and Python decides when both end."""
        kept, self._kept = self._kept, None  # First, or a `keep` on another thread could be undone.
        if _native.is_alive(kept) and kept.get_reference_count() > 1:
            self._kept = kept

    def find_method(self, name: str) -> Any:
        method = self._method(name)
        called = method if name in _EVERY_FRAME else restoring(method)
        if type(self) is ScriptInstance and name != "_ready":
            if name not in self.declared.methods:
                self.declared.shortcuts[name] = False
            elif method is not None and called is method:
                self.declared.shortcuts[name] = True
        return called

    def _method(self, name: str) -> Any:
        if name == "_ready" and self.declared.onready:
            return self._ready
        return getattr(self.target(), name, None) if name in self.declared.methods else None

    def has_method(self, name: str) -> bool:
        return self._method(name) is not None

    def _ready(self) -> Any:
        instance = self.target()
        # In the editor, nodes whose scripts are not tools have only their engine class.
        check_type = not godot.Engine.is_editor_hint()
        for each in self.declared.onready:
            try:
                each.fetch(instance, check_type=check_type)
            except (LookupError, TypeError) as error:
                reporting.report(error, (self.script.path, self.script.line_of(each.name)))
        return instance._ready()

    def get(self, name: str) -> Any:
        """A property's value, or MISSING to leave the name to the engine class."""
        instance, declared = self.target(), self.declared
        if instance is None:
            return MISSING
        if name in declared.exports:
            return declared.exports[name].type.to_engine(getattr(instance, name))
        if name in declared.signals:
            return Signal(instance, name)
        if name in vars(instance) or name in declared.members:
            return getattr(instance, name, None)
        value = instance._get(name) if "_get" in declared.methods else None
        return MISSING if value is None else value

    def set(self, name: str, value_address: int) -> bool:
        instance, declared = self.target(), self.declared
        if instance is None:
            return False
        if name in declared.exports:
            return self._set_export(name, _native.read(value_address))
        if name in vars(instance) or (name in declared.members and name not in declared.methods):
            setattr(instance, name, _native.read(value_address))
            return True
        return "_set" in declared.methods and bool(instance._set(name, _native.read(value_address)))

    def _set_export(self, name: str, value: Any) -> bool:
        try:
            converted = self.declared.exports[name].type.from_engine(value)
        except (TypeError, ValueError) as error:
            where = self.script.path, self.script.line_of(name)
            reporting.report(type(error)(f"{name}: {error}"), where)
            return False
        setattr(self.target(), name, converted)
        return True

    def properties(self) -> list[Description]:
        extra = self.find_method("_get_property_list")
        return [*self.declared.properties(), *(extra() if extra else [])]

    def notify(self, what: int, is_reversed: bool) -> None:
        instance, handlers = self.target(), self.declared.notification_handlers
        if instance is not None:
            for handler in reversed(handlers) if is_reversed else handlers:
                if isinstance(result := handler(instance, what), Coroutine):
                    godot.start(result)
