"""`collections.deque`, as a list with room before its first item."""

from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar

from python_export._library._native import native

_T = TypeVar("_T")
_LEAST_ROOM = 16


class deque(Generic[_T]):
    def __init__(self, iterable: Iterable[_T] = (), maxlen: int | None = None) -> None:
        native("PyInt.index", maxlen, True)
        if maxlen is not None and maxlen < 0:
            raise ValueError("maxlen must be non-negative")
        self.maxlen = maxlen
        self._slots: list[Any] = []
        self._first = 0
        self._changes = 0
        self.extend(iterable)

    def _items(self) -> list[Any]:
        return self._slots[self._first :]

    def _become(self, items: list[Any]) -> None:
        self._slots, self._first = items, 0
        self._changes += 1

    def append(self, x: _T) -> None:
        self._slots.append(x)
        self._changes += 1
        if self.maxlen is not None and len(self) > self.maxlen:
            self.popleft()

    def appendleft(self, x: _T) -> None:
        if self._first == 0:
            room: list[Any] = [None] * max(len(self._slots), _LEAST_ROOM)
            self._slots, self._first = room + self._slots, len(room)
        self._first -= 1
        self._slots[self._first] = x
        self._changes += 1
        if self.maxlen is not None and len(self) > self.maxlen:
            self.pop()

    def pop(self) -> _T:
        if self._first == len(self._slots):
            raise IndexError("pop from an empty deque")
        self._changes += 1
        last: _T = self._slots.pop()
        return last

    def popleft(self) -> _T:
        slots, at = self._slots, self._first
        if at == len(slots):
            raise IndexError("pop from an empty deque")
        first: _T = slots[at]
        slots[at] = None
        self._first += 1
        self._changes += 1
        if at > _LEAST_ROOM and at > 3 * (len(slots) - at):
            self._become(self._items())
        return first

    def extend(self, iterable: Iterable[_T]) -> None:
        for item in list(iterable):
            self.append(item)

    def extendleft(self, iterable: Iterable[_T]) -> None:
        for item in list(iterable):
            self.appendleft(item)

    def rotate(self, n: int = 1) -> None:
        if len(self) > 1:
            items, cut = self._items(), -n % len(self)
            self._become(items[cut:] + items[:cut])

    def reverse(self) -> None:
        self._become(self._items()[::-1])

    def clear(self) -> None:
        self._become([])

    def insert(self, index: int, value: _T) -> None:
        if len(self) == self.maxlen:
            raise IndexError("deque already at its maximum size")
        items = self._items()
        items.insert(index, value)
        self._become(items)

    def index(self, value: Any) -> int:
        if value not in self:
            raise ValueError(f"{value!r} is not in deque")
        return self._items().index(value)

    def remove(self, value: Any) -> None:
        del self[self.index(value)]

    def count(self, value: Any) -> int:
        return self._items().count(value)

    def copy(self) -> "deque[_T]":
        return deque(self._items(), self.maxlen)

    def __copy__(self) -> "deque[_T]":
        return self.copy()

    def _slot(self, index: int) -> int:
        if not -len(self) <= index < len(self):
            raise IndexError("deque index out of range")
        return index if index < 0 else self._first + index

    def __getitem__(self, index: int) -> _T:
        item: _T = self._slots[self._slot(index)]
        return item

    def __setitem__(self, index: int, value: _T) -> None:
        self._slots[self._slot(index)] = value

    def __delitem__(self, index: int) -> None:
        del self._slots[self._slot(index)]
        self._changes += 1

    def __len__(self) -> int:
        return len(self._slots) - self._first

    def __bool__(self) -> bool:
        return len(self._slots) > self._first

    def __contains__(self, value: Any) -> bool:
        return value in self._items()

    def __iter__(self) -> Iterator[_T]:
        return self._each(self._changes)

    def _each(self, changes: int) -> Iterator[_T]:
        at = self._first
        while changes == self._changes and at < len(self._slots):
            yield self._slots[at]
            at += 1
        if changes != self._changes:
            raise RuntimeError("deque mutated during iteration")

    def __reversed__(self) -> Iterator[_T]:
        return iter(self._items()[::-1])

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, deque) and self._items() == other._items()

    def __add__(self, other: "deque[_T]") -> "deque[_T]":
        return deque(self._items() + other._items(), self.maxlen)

    def __iadd__(self, other: Iterable[_T]) -> "deque[_T]":
        self.extend(other)
        return self

    def __repr__(self) -> str:
        limit = "" if self.maxlen is None else f", maxlen={self.maxlen}"
        return f"deque({self._items()!r}{limit})"
