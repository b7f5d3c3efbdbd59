"""`collections`. The kinds of dict are classes here, with a dict inside."""

from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar

from python_export._library._deque import deque as deque
from python_export._library._native import native

_K = TypeVar("_K")
_V = TypeVar("_V")
_NOTHING: Any = object()


def namedtuple(typename: str, field_names: Any, *, defaults: Any = None) -> Any:
    """Where its arguments are written out, _lowering/named_tuples.py does its work."""
    raise NotImplementedError("a build needs `Name = namedtuple('Name', 'written out')`")


class _Mapping(Generic[_K, _V]):
    def __init__(self) -> None:
        self._entries: dict[_K, _V] = {}

    def __mapping__(self) -> dict[_K, _V]:
        return self._entries

    def __getitem__(self, key: _K) -> _V:
        return self._entries[key]

    def __setitem__(self, key: _K, value: _V) -> None:
        self._entries[key] = value

    def __delitem__(self, key: _K) -> None:
        del self._entries[key]

    def __contains__(self, key: Any) -> bool:
        return key in self._entries

    def __len__(self) -> int:
        return len(self._entries)

    def __iter__(self) -> Iterator[_K]:
        return iter(self._entries)

    def __reversed__(self) -> Iterator[_K]:
        return reversed(self._entries)

    def __eq__(self, other: Any) -> bool:
        return bool(native("Py.is_mapping", other) and self._entries == dict(other))

    def keys(self) -> Any:
        return self._entries.keys()

    def values(self) -> Iterable[_V]:
        return self._entries.values()

    def items(self) -> Iterable[tuple[_K, _V]]:
        return self._entries.items()

    def get(self, key: _K, default: Any = None) -> Any:
        return self._entries.get(key, default)

    def setdefault(self, key: _K, default: Any = None) -> _V:
        return self._entries.setdefault(key, default)

    def pop(self, key: _K, default: Any = _NOTHING) -> Any:
        return self._entries.pop(key) if default is _NOTHING else self._entries.pop(key, default)

    def popitem(self) -> tuple[_K, _V]:
        return self._entries.popitem()

    def update(self, other: Any = (), /, **named: Any) -> None:
        self._entries.update(other)
        more: Any = named
        self._entries.update(more)

    def clear(self) -> None:
        self._entries.clear()


class defaultdict(_Mapping[_K, _V]):
    def __init__(self, default_factory: Any = None, entries: Any = (), /, **named: Any) -> None:
        self._entries = dict(entries)
        self._entries.update(named)  # type: ignore[arg-type]
        self.default_factory = default_factory

    def __getitem__(self, key: _K) -> _V:
        if key not in self._entries and self.default_factory is not None:
            self._entries[key] = self.default_factory()
        return self._entries[key]

    def copy(self) -> "defaultdict[_K, _V]":
        return defaultdict(self.default_factory, self._entries)

    def __repr__(self) -> str:
        return f"defaultdict({self.default_factory!r}, {self._entries!r})"


class OrderedDict(_Mapping[_K, _V]):
    def __init__(self, entries: Any = (), /, **named: Any) -> None:
        self._entries = dict(entries, **named)

    def move_to_end(self, key: _K, last: bool = True) -> None:
        key = native("PyKey.within", self._entries, key, False)
        value = self._entries.pop(key)
        others = {} if last else self._entries.copy()
        if others:
            self._entries.clear()
        self._entries[key] = value
        self._entries.update(others)

    def popitem(self, last: bool = True) -> tuple[_K, _V]:
        for key in reversed(self._entries) if last else self._entries:
            return key, self._entries.pop(key)
        raise KeyError("dictionary is empty")

    def copy(self) -> "OrderedDict[_K, _V]":
        return OrderedDict(self._entries)

    def __eq__(self, other: Any) -> bool:
        is_reordered = isinstance(other, OrderedDict) and list(self) != list(other)
        return not is_reordered and super().__eq__(other)

    def __repr__(self) -> str:
        return f"OrderedDict({list(self._entries.items())!r})" if self._entries else "OrderedDict()"


class Counter(_Mapping[_K, Any]):
    def __init__(self, iterable: Any = (), /, **named: Any) -> None:
        self._entries = {}
        self._add(iterable, 1)
        self._add(named, 1)

    def _add(self, counted: Any, sign: int) -> None:
        entries = self._entries
        if native("Py.is_mapping", counted):
            for key, count in dict(counted).items():
                entries[key] = entries.get(key, 0) + sign * count
        elif counted is not None:
            for key in counted:
                entries[key] = entries.get(key, 0) + sign

    def update(self, other: Any = (), /, **named: Any) -> None:
        self._add(other, 1)
        self._add(named, 1)

    def subtract(self, other: Any = (), /, **named: Any) -> None:
        self._add(other, -1)
        self._add(named, -1)

    def __getitem__(self, key: _K) -> Any:
        return self._entries.get(key, 0)

    def __delitem__(self, key: _K) -> None:
        self._entries.pop(key, None)

    def most_common(self, n: int | None = None) -> list[tuple[_K, Any]]:
        ranked = sorted(self._entries.items(), key=lambda entry: entry[1], reverse=True)
        return ranked if n is None else ranked[: max(n, 0)]

    def elements(self) -> Iterator[_K]:
        return (key for key, count in self._entries.items() for _ in range(count))

    def total(self) -> Any:
        return sum(self._entries.values())

    def copy(self) -> "Counter[_K]":
        return Counter(self._entries)

    def _combined(self, other: "Counter[_K]", combine: Any) -> "Counter[_K]":
        counts = {key: combine(self[key], other[key]) for key in self._entries | other._entries}
        return Counter({key: count for key, count in counts.items() if count > 0})

    def __add__(self, other: "Counter[_K]") -> "Counter[_K]":
        return self._combined(other, lambda first, second: first + second)

    def __sub__(self, other: "Counter[_K]") -> "Counter[_K]":
        return self._combined(other, lambda first, second: first - second)

    def __or__(self, other: "Counter[_K]") -> "Counter[_K]":
        return self._combined(other, max)

    def __and__(self, other: "Counter[_K]") -> "Counter[_K]":
        return self._combined(other, min)

    def __iadd__(self, other: "Counter[_K]") -> "Counter[_K]":
        self._entries = (self + other)._entries
        return self

    def __isub__(self, other: "Counter[_K]") -> "Counter[_K]":
        self._entries = (self - other)._entries
        return self

    def __le__(self, other: "Counter[_K]") -> bool:
        return all(self[key] <= other[key] for key in self._entries | other._entries)

    def __ge__(self, other: "Counter[_K]") -> bool:
        return other <= self

    def __eq__(self, other: Any) -> bool:
        return self <= other <= self if isinstance(other, Counter) else super().__eq__(other)

    def __repr__(self) -> str:
        return f"Counter({dict(self.most_common())!r})" if self._entries else "Counter()"
