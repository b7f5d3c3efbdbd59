"""The part of `dataclasses` that looks at a class as the program runs."""

from typing import Any

from python_export._library._native import native
from python_export._library.copy import deepcopy

MISSING: Any = object()


class Field:
    """Made from a row that _translation/reflection.py has written."""

    def __init__(self, row: list[Any]) -> None:
        self.name: str = row[0]
        self._type = row[1]
        self.default = row[2]
        self.default_factory = row[3]
        self.init: bool = row[4]
        self.repr: bool = row[5]
        self.compare: bool = row[6]
        self.kw_only: bool = row[7]
        self.metadata: dict[Any, Any] = {} if row[8] is None else row[8]

    @property
    def type(self) -> Any:
        if self._type is MISSING:
            raise NotImplementedError("a build has a field's type only if that is a plain class")
        return self._type


def is_dataclass(obj: Any) -> bool:
    return native("PyRecord.fields", obj, MISSING) is not None


def fields(class_or_instance: Any) -> tuple[Field, ...]:
    rows = native("PyRecord.fields", class_or_instance, MISSING)
    if rows is None:
        raise TypeError("must be called with a dataclass type or instance")
    return tuple([Field(row) for row in rows])


def asdict(obj: Any) -> dict[str, Any]:
    if not _is_instance(obj):
        raise TypeError("asdict() should be called on dataclass instances")
    return {each.name: _unfolded(getattr(obj, each.name), asdict) for each in fields(obj)}


def astuple(obj: Any) -> tuple[Any, ...]:
    if not _is_instance(obj):
        raise TypeError("astuple() should be called on dataclass instances")
    return tuple([_unfolded(getattr(obj, each.name), astuple) for each in fields(obj)])


def _is_instance(value: Any) -> bool:
    return is_dataclass(value) and not native("Py.is_class_value", value)


def _unfolded(value: Any, unfold: Any) -> Any:
    if isinstance(value, list):
        return [_unfolded(each, unfold) for each in value]
    if isinstance(value, tuple):
        return tuple([_unfolded(each, unfold) for each in value])
    if isinstance(value, dict):
        return {_unfolded(key, unfold): _unfolded(each, unfold) for key, each in value.items()}
    return unfold(value) if _is_instance(value) else deepcopy(value)
