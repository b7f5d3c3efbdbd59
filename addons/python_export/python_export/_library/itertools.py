"""`itertools`."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

_T = TypeVar("_T")
_END: Any = object()


def count(start: Any = 0, step: Any = 1) -> Iterator[Any]:
    while True:
        yield start
        start = start + step


def cycle(iterable: Iterable[_T]) -> Iterator[_T]:
    seen = []
    for item in iterable:
        seen.append(item)
        yield item
    while seen:
        yield from seen


def repeat(object: _T, times: int | None = None) -> Iterator[_T]:
    while times is None:
        yield object
    for _ in range(times):
        yield object


class chain:
    def __init__(self, *iterables: Any) -> None:
        self._items: Iterator[Any] = (item for each in iterables for item in each)

    @staticmethod
    def from_iterable(iterable: Any) -> Iterator[Any]:
        return (item for each in iterable for item in each)

    def __iter__(self) -> Iterator[Any]:
        return self._items

    def __next__(self) -> Any:
        return next(self._items)


def accumulate(iterable: Any, func: Any = None, *, initial: Any = None) -> Iterator[Any]:
    source = iter(iterable)
    total = next(source, _END) if initial is None else initial
    if total is not _END:
        yield total
        for item in source:
            total = total + item if func is None else func(total, item)
            yield total


def compress(data: Iterable[_T], selectors: Any) -> Iterator[_T]:
    return (item for item, is_wanted in zip(data, selectors, strict=False) if is_wanted)


def dropwhile(predicate: Any, iterable: Iterable[_T]) -> Iterator[_T]:
    is_dropping = True
    for item in iterable:
        is_dropping = is_dropping and bool(predicate(item))
        if not is_dropping:
            yield item


def takewhile(predicate: Any, iterable: Iterable[_T]) -> Iterator[_T]:
    for item in iterable:
        if not predicate(item):
            return
        yield item


def filterfalse(predicate: Any, iterable: Iterable[_T]) -> Iterator[_T]:
    return (item for item in iterable if not (item if predicate is None else predicate(item)))


def starmap(function: Any, iterable: Any) -> Iterator[Any]:
    return (function(*arguments) for arguments in iterable)


def pairwise(iterable: Iterable[_T]) -> Iterator[tuple[_T, _T]]:
    earlier = _END
    for item in iterable:
        if earlier is not _END:
            yield earlier, item
        earlier = item


def islice(iterable: Iterable[_T], *limits: int | None) -> Iterator[_T]:
    start, stop, step = (None, *limits, None) if len(limits) == 1 else (*limits, None)[:3]
    if (start or 0) < 0 or (stop or 0) < 0 or (step is not None and step < 1):
        raise NotImplementedError("a build has no words for a negative bound of islice()")
    return _sliced(iter(iterable), start or 0, stop, step or 1)


def _sliced(source: Iterator[_T], start: int, stop: int | None, step: int) -> Iterator[_T]:
    at = 0
    while stop is None or at < max(start, stop):
        item = next(source, _END)
        if item is _END:
            return
        if at >= start and (at - start) % step == 0:
            yield item
        at += 1


def zip_longest(*iterables: Any, fillvalue: Any = None) -> Iterator[tuple[Any, ...]]:
    sources = [iter(each) for each in iterables]
    while True:
        row = [next(each, _END) for each in sources]
        if all(each is _END for each in row):
            return
        yield tuple([fillvalue if each is _END else each for each in row])


def tee(iterable: Iterable[_T], n: int = 2) -> tuple[Iterator[_T], ...]:
    source = iter(iterable)
    seen: list[_T] = []
    return tuple([_replayed(source, seen) for _ in range(n)])


def _replayed(source: Iterator[_T], seen: list[_T]) -> Iterator[_T]:
    at = 0
    while True:
        if at == len(seen):
            item = next(source, _END)
            if item is _END:
                return
            seen.append(item)
        yield seen[at]
        at += 1


class _Runs:
    """What `groupby` and its groups share: the source, and the item that has been looked at."""

    def __init__(self, iterable: Any, key: Any) -> None:
        self._source, self._key = iter(iterable), key
        self.item: Any = _END
        self.rank: Any = _END
        self.number = 0

    def has_item(self) -> bool:
        if self.item is _END:
            self.item = next(self._source, _END)
            if self.item is not _END:
                self.rank = self.item if self._key is None else self._key(self.item)
        return self.item is not _END

    def group(self, number: int, rank: Any) -> Iterator[Any]:
        while number == self.number and self.has_item() and self.rank == rank:
            item, self.item = self.item, _END
            yield item


def groupby(iterable: Any, key: Any = None) -> Iterator[tuple[Any, Iterator[Any]]]:
    runs = _Runs(iterable, key)
    while runs.has_item():
        rank = runs.rank
        yield rank, runs.group(runs.number, rank)
        runs.number += 1
        while runs.has_item() and runs.rank == rank:
            runs.item = _END


def product(*iterables: Any, repeat: int = 1) -> Iterator[tuple[Any, ...]]:
    return _product([list(each) for each in iterables] * repeat)


def _product(pools: list[list[Any]]) -> Iterator[tuple[Any, ...]]:
    places = [0] * len(pools)
    wheel = 0 if all(pools) else -1
    while wheel >= 0:
        yield tuple([pool[at] for pool, at in zip(pools, places, strict=True)])
        wheel = len(pools) - 1
        while wheel >= 0 and places[wheel] == len(pools[wheel]) - 1:
            places[wheel] = 0
            wheel -= 1
        if wheel >= 0:
            places[wheel] += 1


def permutations(iterable: Iterable[_T], r: int | None = None) -> Iterator[tuple[_T, ...]]:
    pool = list(iterable)
    return _permutations(pool, _count(len(pool) if r is None else r), ())


def _permutations(pool: list[_T], wanted: int, start: tuple[_T, ...]) -> Iterator[tuple[_T, ...]]:
    if wanted == 0:
        yield start
        return
    for at, item in enumerate(pool):
        if wanted == 1:
            yield (*start, item)
        else:
            yield from _permutations(pool[:at] + pool[at + 1 :], wanted - 1, (*start, item))


def combinations(iterable: Iterable[_T], r: int) -> Iterator[tuple[_T, ...]]:
    return _combinations(list(iterable), _count(r), 1)


def combinations_with_replacement(iterable: Iterable[_T], r: int) -> Iterator[tuple[_T, ...]]:
    return _combinations(list(iterable), _count(r), 0)


def _combinations(pool: list[_T], wanted: int, gap: int) -> Iterator[tuple[_T, ...]]:
    """Each place is at least `gap` after the one before it."""
    places = [gap * at for at in range(wanted)]
    wheel = -1 if places and places[-1] >= len(pool) else 0
    while wheel >= 0:
        yield tuple([pool[at] for at in places])
        wheel = wanted - 1
        while wheel >= 0 and places[wheel] + gap * (wanted - 1 - wheel) == len(pool) - 1:
            wheel -= 1
        if wheel >= 0:
            first = places[wheel] + 1
            places[wheel:] = [first + gap * at for at in range(wanted - wheel)]


def _count(wanted: int) -> int:
    if wanted < 0:
        raise ValueError("r must be non-negative")
    return wanted
