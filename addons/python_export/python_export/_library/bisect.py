"""`bisect`."""

from typing import Any


def bisect_left(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
    high = _upper(a, lo, hi)
    while lo < high:
        middle = (lo + high) // 2
        if (a[middle] if key is None else key(a[middle])) < x:
            lo = middle + 1
        else:
            high = middle
    return lo


def bisect_right(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
    high = _upper(a, lo, hi)
    while lo < high:
        middle = (lo + high) // 2
        if x < (a[middle] if key is None else key(a[middle])):
            high = middle
        else:
            lo = middle + 1
    return lo


def bisect(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
    return bisect_right(a, x, lo, hi, key=key)


def insort_left(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    a.insert(bisect_left(a, x if key is None else key(x), lo, hi, key=key), x)


def insort_right(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    a.insert(bisect_right(a, x if key is None else key(x), lo, hi, key=key), x)


def insort(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    insort_right(a, x, lo, hi, key=key)


def _upper(items: Any, low: int, high: int | None) -> int:
    if isinstance(items, dict):
        raise TypeError("dict is not a sequence")
    if low < 0:
        raise ValueError("lo must be non-negative")
    return len(items) if high is None else high
