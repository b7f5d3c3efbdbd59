"""The base of the named tuples that _lowering/named_tuples.py makes classes of."""

from collections.abc import Iterator
from typing import Any

from python_export._library._native import native


class _NamedTuple:
    _fields: tuple[str, ...] = ()

    def __tuple__(self) -> tuple[Any, ...]:
        return ()

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self.__tuple__(), strict=True))

    def __len__(self) -> int:
        return len(self._fields)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.__tuple__())

    def __getitem__(self, index: int) -> Any:
        return self.__tuple__()[index]

    def __hash__(self) -> int:
        return hash(self.__tuple__())

    def __add__(self, other: Any) -> Any:
        return self.__tuple__() + _plain(other)

    def __eq__(self, other: Any) -> bool:
        return bool(self.__tuple__() == _plain(other))

    def __lt__(self, other: Any) -> bool:
        return bool(self.__tuple__() < _plain(other))

    def __le__(self, other: Any) -> bool:
        return bool(self.__tuple__() <= _plain(other))

    def __gt__(self, other: Any) -> bool:
        return bool(self.__tuple__() > _plain(other))

    def __ge__(self, other: Any) -> bool:
        return bool(self.__tuple__() >= _plain(other))


def _plain(value: Any) -> Any:
    return native("Py.plain_tuple", value)
