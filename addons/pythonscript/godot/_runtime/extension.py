"""Engine classes that are written in Python: the language, its scripts, their loader and saver."""

from collections.abc import Callable
from typing import Any, ClassVar, Self

from godot import _api, _native
from godot._api import Spec
from godot._runtime import interface, objects
from godot._runtime.interface import ffi, gd, name_address

_classes: dict[int, type["Extension"]] = {}
_instances: dict[int, "Extension"] = {}  # By the engine object's address.
_virtuals: list[Spec] = []


class Extension:
    """The Python half of an engine object. Its `_methods` answer the base class's virtuals.

    A required virtual that is not written gives its type's zero value.
    """

    base: ClassVar[str]

    def __init_subclass__(cls, base: str = "") -> None:
        cls.base = base or cls.base

    def __init__(self, pointer: int) -> None:
        self.pointer = pointer
        self.instance_id = int(ffi.cast("int64_t", gd.object_get_instance_id(pointer)))

    @classmethod
    def create(cls) -> Self:
        """Make an object. If it is reference-counted, the first reference to it owns it."""
        made = cls.at(_create(id(cls), notify=True))
        assert made is not None
        return made

    @classmethod
    def at(cls, pointer: int) -> Self | None:
        found = _instances.get(pointer)
        return found if isinstance(found, cls) else None

    @classmethod
    def of(cls, engine_object: Any) -> Self | None:
        return None if engine_object is None else cls.at(interface.object_pointer(engine_object))

    @classmethod
    def living(cls) -> list[Self]:
        return [each for each in _instances.copy().values() if isinstance(each, cls)]

    def variant(self) -> _native.Variant:
        return interface.object_variant(self.pointer)

    def engine_object(self) -> Any:
        return objects.from_pointer(self.pointer)

    def freed(self) -> None:
        """Called when the engine object is destroyed."""

    @classmethod
    def register(cls) -> None:
        _classes[id(cls)] = cls
        _CLASS_INFO.class_userdata = interface.pointer(id(cls))
        names = name_address(cls.__name__), name_address(cls.base)
        gd.classdb_register_extension_class5(_native.LIBRARY, *names, _CLASS_INFO)

    @classmethod
    def unregister(cls) -> None:
        """An object that outlived its class would crash when freed, so then the class stays."""
        if not cls.living():
            gd.classdb_unregister_extension_class(_native.LIBRARY, name_address(cls.__name__))

    @classmethod
    def register_method(cls, name: str, method: Callable[..., Any]) -> None:
        """Give the engine class a method that takes and returns any Variants."""

        def call(_: int, pointer: int, arguments: Any, count: int, result: int, error: Any) -> None:
            error.error = 0
            given = [_native.read(interface.address_of(arguments[i])) for i in range(count)]
            interface.assign(result, method(_instances[pointer], *given))

        empty = interface.construct("String")
        returned = ffi.new("GDExtensionPropertyInfo *")
        returned.name = returned.class_name = interface.pointer(name_address(""))
        returned.hint_string = interface.pointer(_native.contents(empty))
        returned.usage = _api.constant("PROPERTY_USAGE_NIL_IS_VARIANT")
        info = interface.struct(
            "GDExtensionClassMethodInfo",
            {"call_func": call},
            name=interface.pointer(name_address(name)),
            method_flags=_api.constant("METHOD_FLAG_VARARG"),
            has_return_value=True,
            return_value_info=returned,
        )
        gd.classdb_register_extension_class_method(
            _native.LIBRARY, name_address(cls.__name__), info
        )


def _create(class_id: int, notify: bool) -> int:
    cls = _classes[class_id]
    pointer: int = gd.classdb_construct_object2(name_address(cls.base))
    _instances[pointer] = cls(pointer)
    gd.object_set_instance(pointer, name_address(cls.__name__), pointer)
    if notify:
        _notify_postinitialize(pointer)
    return pointer


def _notify_postinitialize(pointer: int) -> None:
    """By pointer, because a Variant would take the new object's first reference, and free it."""
    bind = interface.method_bind("Object", "notification")
    what, is_reversed = ffi.new("int64_t *", 0), ffi.new("GDExtensionBool *", False)
    gd.object_method_bind_ptrcall(bind, pointer, ffi.new("void *[]", [what, is_reversed]), 0)


def _free(class_id: int, pointer: int) -> None:
    _instances.pop(pointer).freed()


def _find_virtual(class_id: int, name_pointer: int, method_hash: int) -> int:
    """One more than the virtual's place in `_virtuals`, or 0 to leave it to the engine."""
    cls = _classes[class_id]
    name = _native.read_name(name_pointer)
    found = _api.find_method(cls.base, name)
    if found is None or not (found[1].get("is_required") or hasattr(cls, name)):
        return 0
    if found[1] not in _virtuals:
        _virtuals.append(found[1])
    return _virtuals.index(found[1]) + 1


def _call_virtual(pointer: int, _: int, number: int, arguments: Any, result: int) -> None:
    spec = _virtuals[number - 1]
    result_type = _api.result_type(spec)
    _zero(result_type, result)
    if method := getattr(_instances[pointer], spec["name"], None):
        types = [each["type"] for each in spec.get("arguments", [])]
        value = method(*(_read(each, arguments[i]) for i, each in enumerate(types)))
        if value is not None:
            _write(result_type, result, value)


def _read(engine_type: str, pointer: Any) -> Any:
    address = interface.address_of(pointer)
    if engine_type == "Variant":
        return _native.read(address)
    variant = interface.variant_from(_api.variant_type(engine_type), address)
    return _native.read(_native.address(variant))


def _scalar_slot(engine_type: str, address: int) -> Any:
    """A pointer to the result if it is a number or a bare pointer, else None."""
    if engine_type == "bool":
        return ffi.cast("GDExtensionBool *", address)
    if engine_type.endswith("*") or engine_type in ("Object", "ScriptLanguage"):
        return ffi.cast("uintptr_t *", address)
    is_int = _api.variant_type(engine_type) == _api.variant_type("int")
    return ffi.cast("int64_t *", address) if is_int else None


def _zero(engine_type: str, address: int) -> None:
    """The engine leaves such results uninitialised."""
    if (slot := _scalar_slot(engine_type, address)) is not None:
        slot[0] = 0


def _write(engine_type: str, address: int, value: Any) -> None:
    if (slot := _scalar_slot(engine_type, address)) is not None:
        slot[0] = value
    elif engine_type == "Variant":
        interface.assign(address, value)
    elif engine_type in _api.section("classes"):
        gd.ref_set_object(address, interface.object_pointer(value))
    else:
        interface.assign_bare(engine_type, address, value)


_CLASS_INFO = interface.struct(
    "GDExtensionClassCreationInfo4",
    {
        "create_instance_func": _create,
        "free_instance_func": _free,
        "get_virtual_call_data_func": _find_virtual,
        "call_virtual_with_data_func": _call_virtual,
    },
    is_exposed=True,
)
