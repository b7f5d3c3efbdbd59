"""A `.py` file as a script resource."""

import re
import sys
from types import ModuleType
from typing import Any, ClassVar

import godot
from godot import _components, _native
from godot._runtime import construction, instance_info, modules, paths, reflection, reporting
from godot._runtime.extension import Extension
from godot._runtime.host import Host
from godot._runtime.instance import ScriptInstance
from godot._runtime.reflection import Description, ScriptClass


class PythonScript(Extension, base="ScriptExtension"):
    """Its file is imported at the first question about its class. Unsaved text is never run."""

    language: ClassVar[Extension]

    def __init__(self, pointer: int) -> None:
        super().__init__(pointer)
        self.path = ""
        self.source = ""
        self.instances: set[ScriptInstance] = set()
        self.error: BaseException | None = None
        self.failed_source = ""
        self._signals_asked_for: set[str] = set()
        self._declared: ScriptClass | None = None  # Kept while broken, for its placeholders.
        self._is_valid_now: bool | None = None  # None until the file has been imported.

    @property
    def declared(self) -> ScriptClass | None:
        if self._is_valid_now is None:
            self.load_class()
        return self._declared

    @property
    def is_loaded(self) -> bool:
        return self._is_valid_now is not None

    def load_class(self) -> None:
        earlier, self.error = (repr(self.error), self.failed_source), None
        try:
            cls = self._find_class()
            if cls is not None:
                self._declared = ScriptClass(cls)
        except BaseException as error:
            cls, self.error, self.failed_source = None, error, self.source
            if (repr(error), self.source) != earlier:
                reporting.report(error, (self.path, 1))
        self._is_valid_now = cls is not None

    def use_class(self, cls: type) -> None:
        self._declared, self._is_valid_now = ScriptClass(cls), True

    def _find_class(self) -> type | None:
        if not self.path:
            module = ModuleType(f"<script {self.instance_id}>")
            exec(_components.compile_script(self.source, module.__name__), vars(module))
            return reflection.exposed_class(module)
        file = paths.to_file(self.path)
        modules.watch(file)
        # Merely opening a helper module in the editor must not run it.
        if b"exposed" not in file.read_bytes():
            return None
        return reflection.exposed_class(modules.import_file(file))

    def instantiate(self, owner: _native.Variant) -> ScriptInstance:
        """Attach an instance to `owner`. The caller runs its `__init__`."""
        declared = self.declared
        assert declared is not None
        return self._attach(Host.current.instance(self, declared, owner), owner)

    def create_instance(self) -> Any:
        # Named, because while the instance alone holds the object, another thread may drop both.
        owner = construction.instantiate(self._get_instance_base_type())
        return self.instantiate(owner).target()

    def _attach(self, instance: ScriptInstance, owner: _native.Variant) -> ScriptInstance:
        self.instances.add(instance)
        instance_info.attach(instance, owner)
        return instance

    def new(self, *arguments: Any) -> Any:
        if self.declared is None or not self._is_valid():
            raise TypeError(f"{self.path} has no working @exposed class")
        instance = self.create_instance()
        construction.guard(instance)
        instance.__init__(*arguments)
        return instance

    def line_of(self, member: str) -> int:
        pattern = rf"^[ \t]+(?:(?:async +)?def +)?{re.escape(member)} *[(:=]"
        found = re.search(pattern, self.source, re.MULTILINE)
        return self.source.count("\n", 0, found.start()) + 1 if found else -1

    def _is_valid(self) -> bool:
        return self.declared is not None and bool(self._is_valid_now)

    def _is_tool(self) -> bool:
        return self.declared is not None and self.declared.is_tool

    def _can_instantiate(self) -> bool:
        if godot.Engine.is_editor_hint():
            return self._is_tool() or not self._is_valid()
        if not self._is_valid() and self.error is None:
            self.error = TypeError("a script needs a class that is marked @exposed")
            reporting.report(self.error, (self.path, 1))
        return self._is_valid()

    def _instance_create(self, owner: Any) -> int:
        if not self._is_valid():
            return self._placeholder_instance_create(owner)
        base_type = self._get_instance_base_type()
        if not owner.is_class(base_type):
            message = f"this script is for a {base_type}, but is attached to a {owner.get_class()}"
            reporting.report(TypeError(message), (self.path, 1))
            return 0
        instance = self.instantiate(owner)
        instance.initialise()
        return instance.pointer

    def _instance_has(self, owner: Any) -> bool:
        return any(each.target() == owner for each in self.instances.copy())

    def _placeholder_instance_create(self, owner: Any) -> int:
        stand_in = Host.current.stand_in(self, owner)
        return 0 if stand_in is None else self._attach(stand_in, owner).pointer

    def _reload(self, keep_state: bool) -> int:
        if not self.path:
            self.load_class()
        else:
            Host.current.notice_changes()
        return godot.OK if self._is_valid() or self.error is None else godot.ERR_PARSE_ERROR

    def _editor_can_reload_from_file(self) -> bool:
        return False  # godot/_editor/reloading.py watches the files, and those that they import.

    def _get_language(self) -> int:
        return self.language.pointer

    def _has_source_code(self) -> bool:
        return bool(self.source)

    def _get_source_code(self) -> str:
        return self.source

    def _set_source_code(self, code: str) -> None:
        self.source = code

    def _get_instance_base_type(self) -> str:
        return self.declared.base_type if self.declared else ""

    def _get_global_name(self) -> str:
        if "global_name" not in self.source or self.declared is None:  # Asking would import it.
            return ""
        return str(vars(self.declared.cls).get("__godot_global_name__", ""))

    def _get_base_script(self) -> Any:
        parents = self.declared.cls.__mro__[1:] if self.declared else ()
        return next(
            (_load_script_of(each) for each in parents if reflection.is_exposed(each)), None
        )

    def _inherits_script(self, script: Any) -> bool:
        other = PythonScript.of(script)
        if other is None or other.declared is None or self.declared is None:
            return False
        return issubclass(self.declared.cls, other.declared.cls)

    def _has_method(self, name: str) -> bool:
        return self.declared is not None and name in self.declared.methods

    def _get_method_info(self, name: str) -> Description:
        return (
            self.declared.describe_method(name) if self.declared and self._has_method(name) else {}
        )

    def _get_script_method_list(self) -> list[Description]:
        return self.declared.method_list() if self.declared else []

    def _has_script_signal(self, name: str) -> bool:
        if self.instances and not self._is_valid():
            self._signals_asked_for.add(name)  # The engine asks before it connects one.
        return self.declared is not None and name in self.declared.signals

    def _get_script_signal_list(self) -> list[Description]:
        listed = self.declared.signal_list() if self.declared else []
        if self._is_valid():
            return listed
        # Saving a scene drops the connections of any signal that is not listed.
        owners = {each.declared.base_type for each in self.instances.copy()}
        unlisted = [
            name
            for name in sorted(self._signals_asked_for - {each["name"] for each in listed})
            if not any(godot.ClassDB.class_has_signal(owner, name) for owner in owners)
        ]
        return [*listed, *({"name": name} for name in unlisted)]

    def _get_script_property_list(self) -> list[Description]:
        return self.declared.properties() if self.declared else []

    def _has_property_default_value(self, name: str) -> bool:
        if self.declared is None or name not in self.declared.exports:
            return False
        # A running game must store what `__init__` may replace, as a build does.
        return godot.Engine.is_editor_hint() or not self.declared.is_named_in_init(name)

    def _get_property_default_value(self, name: str) -> Any:
        return self.declared.defaults().get(name) if self.declared else None

    def _get_doc_class_name(self) -> str:
        return self._get_global_name() or f'"{self.path.removeprefix("res://")}"'

    def _get_documentation(self) -> list[Description]:
        return Host.current.documentation(self)

    def _get_member_line(self, member: str) -> int:
        return self.line_of(member)


def _load_script_of(cls: type) -> Any:
    """The script resource of an exposed class, if it has a file in the project."""
    file = getattr(sys.modules.get(cls.__module__), "__file__", None) or ""
    # Loading a file that another importer has run, such as pytest's, would run it again.
    is_ours = paths.is_project_file(file) and file in modules.sources
    if not reflection.is_exposed(cls) or not is_ours:
        return None
    return godot.load(paths.to_resource(file))


def script_for(cls: type[Any]) -> PythonScript:
    """The script for a class that Python is instantiating. One with no file gets its own."""
    if PythonScript.of(vars(cls).get("__godot_script__")) is None:
        resource = _load_script_of(cls)
        script = PythonScript.of(resource)
        if script is None or script.declared is None or script.declared.cls is not cls:
            script = PythonScript.create()
            script.use_class(cls)
            resource = script.engine_object()
        if "__godot_script__" not in vars(cls):  # Of two threads, the first one wins.
            cls.__godot_script__ = resource
    script = PythonScript.of(cls.__godot_script__)
    assert script is not None
    return script
