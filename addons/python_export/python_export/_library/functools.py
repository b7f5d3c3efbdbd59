"""`functools`."""

from collections.abc import Iterable
from typing import Any

from python_export._library._native import native

_NOTHING: Any = object()


def reduce(function: Any, iterable: Iterable[Any], initial: Any = _NOTHING) -> Any:
    total = initial
    for item in iterable:
        total = item if total is _NOTHING else function(total, item)
    if total is _NOTHING:
        raise TypeError("reduce() of empty iterable with no initial value")
    return total


class partial:
    def __init__(self, func: Any, /, *args: Any, **keywords: Any) -> None:
        self.func, self.args, self.keywords = func, args, keywords

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        return self.func(*self.args, *args, **(self.keywords | keywords))


class _Renamed:
    """A function under another's name. Unlike a Callable, it can be given attributes."""

    def __init__(self, function: Any, model: Any) -> None:
        self._function = function
        native("PyMember.write", self, "__name__", model.__name__)
        native("PyMember.write", self, "__wrapped__", model)

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        return self._function(*args, **keywords)


def wraps(wrapped: Any) -> Any:
    return lambda wrapper: _Renamed(wrapper, wrapped)


class _CacheInfo:
    def __init__(self, hits: int, misses: int, maxsize: int | None, currsize: int) -> None:
        self.hits, self.misses, self.maxsize, self.currsize = hits, misses, maxsize, currsize

    def __repr__(self) -> str:
        sizes = f"maxsize={self.maxsize}, currsize={self.currsize}"
        return f"CacheInfo(hits={self.hits}, misses={self.misses}, {sizes})"


class _Cached(_Renamed):
    def __init__(self, function: Any, maxsize: int | None) -> None:
        super().__init__(function, function)
        self._maxsize = maxsize
        self._results: dict[Any, Any] = {}
        self._hits = self._misses = 0

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        key: Any = (*args, _NOTHING, *keywords.items()) if keywords else args
        if len(key) == 1 and type(key[0]) is int:  # To CPython's cache, 1 alone is not 1.0.
            key = key[0]
        result = self._results.get(key, _NOTHING)
        if result is _NOTHING:
            self._misses += 1
            result = self._function(*args, **keywords)
        else:
            self._hits += 1
        if self._maxsize is not None:
            self._results.pop(key, None)
        self._results[key] = result
        if self._maxsize is not None and len(self._results) > max(self._maxsize, 0):
            for oldest in self._results:
                del self._results[oldest]
                break
        return result

    def cache_info(self) -> _CacheInfo:
        return _CacheInfo(self._hits, self._misses, self._maxsize, len(self._results))

    def cache_clear(self) -> None:
        self._results.clear()
        self._hits = self._misses = 0


def lru_cache(maxsize: Any = 128) -> Any:
    if callable(maxsize):
        return _Cached(maxsize, 128)
    return lambda function: _Cached(function, maxsize)


def cache(user_function: Any) -> Any:
    return _Cached(user_function, None)


class _Compared:
    def __init__(self, obj: Any, compare: Any) -> None:
        self.obj, self._compare = obj, compare

    def __lt__(self, other: "_Compared") -> bool:
        return bool(self._compare(self.obj, other.obj) < 0)

    def __gt__(self, other: "_Compared") -> bool:
        return bool(self._compare(self.obj, other.obj) > 0)

    def __eq__(self, other: Any) -> bool:
        return bool(self._compare(self.obj, other.obj) == 0)


def cmp_to_key(mycmp: Any) -> Any:
    return lambda value: _Compared(value, mycmp)


def total_ordering(cls: Any) -> Any:
    """Where it decorates a class with one of the methods, _lowering/classes.py does its work."""
    raise NotImplementedError("a build needs total_ordering over the class with the comparison")


def cached_property(func: Any) -> Any:
    """Where it is a method's only decorator, _lowering/decorators.py does its work."""
    raise NotImplementedError("a build needs cached_property as a method's only decorator")
