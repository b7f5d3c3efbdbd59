"""`heapq`. The items move as they do under CPython, so a heap prints alike."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from python_export._library._native import native

_T = TypeVar("_T")


def heappush(heap: list[_T], item: _T, _is_native: bool = False) -> None:
    heap.append(item)
    native("PyHeap.rise", heap, 0, len(heap) - 1, _is_native)


def heappop(heap: list[_T], _is_native: bool = False) -> _T:
    if not heap:
        raise IndexError("index out of range")
    least: _T = native("PyHeap.take", heap, _is_native)
    return least


def heapreplace(heap: list[_T], item: _T) -> _T:
    if not heap:
        raise IndexError("index out of range")
    least, heap[0] = heap[0], item
    native("PyHeap.sink", heap, 0, False)
    return least


def heappushpop(heap: list[_T], item: _T) -> _T:
    least: Any = heap[0] if heap else None
    return heapreplace(heap, item) if heap and least < item else item


def heapify(x: list[_T]) -> None:
    for at in range(len(x) // 2 - 1, -1, -1):
        native("PyHeap.sink", x, at, False)


def nsmallest(n: int, iterable: Iterable[_T], key: Any = None) -> list[_T]:
    return sorted(iterable, key=key)[: max(n, 0)]


def nlargest(n: int, iterable: Iterable[_T], key: Any = None) -> list[_T]:
    return sorted(iterable, key=key, reverse=True)[: max(n, 0)]


def merge(*iterables: Any, key: Any = None, reverse: bool = False) -> Iterator[Any]:
    end = object()
    heads: list[list[Any]] = [
        [next(source, end), source] for source in [iter(each) for each in iterables]
    ]
    while heads := [head for head in heads if head[0] is not end]:
        ranks = [head[0] if key is None else key(head[0]) for head in heads]
        best = heads[ranks.index(max(ranks) if reverse else min(ranks))]
        yield best[0]
        best[0] = next(best[1], end)
