"""`copy`."""

from typing import Any, TypeVar

from python_export._library._native import native

_T = TypeVar("_T")


def copy(x: _T) -> _T:
    made: _T = native("PyCopy.shallow", x)
    return made


def deepcopy(x: _T) -> _T:
    copies: dict[Any, Any] = {}
    made: _T = native("PyCopy.deep", x, copies)
    return made
